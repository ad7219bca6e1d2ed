// The instructions that Go's assembler lacks, on four lanes of 32 bits. Operands are the numbers of
// vector registers, in Go's order: FSUB(m, n, d) sets Vd to Vn - Vm.
// To read them back, use llvm-objdump: go tool objdump does not know SDOT.

#define ENCODE(op, m, n, d) WORD $((op) | (m)<<16 | (n)<<5 | (d))

#define FADD(m, n, d)   ENCODE(0x4E20D400, m, n, d)
#define FSUB(m, n, d)   ENCODE(0x4EA0D400, m, n, d)
#define FMUL(m, n, d)   ENCODE(0x6E20DC00, m, n, d)
#define FMAX(m, n, d)   ENCODE(0x4E20F400, m, n, d)
#define FMIN(m, n, d)   ENCODE(0x4EA0F400, m, n, d)
#define FMINNM(m, n, d) ENCODE(0x4EA0C400, m, n, d) // a quiet NaN gives way
#define FADDP(m, n, d)  ENCODE(0x6E20D400, m, n, d) // adds neighbouring lanes
#define FMAXV(n, d)     ENCODE(0x6E30F800, 0, n, d) // Fd is the greatest lane
#define FMINV(n, d)     ENCODE(0x6EB0F800, 0, n, d) // Fd is the least lane
#define SCVTF(n, d)     ENCODE(0x4E21D800, 0, n, d) // integer to float
#define FCVTNS(n, d)    ENCODE(0x4E21A800, 0, n, d) // float to the nearest integer

// SDOT adds to each lane of Vd its four signed bytes of Vn times those of Vm's given lane.
#define SDOT(m, lane, n, d) ENCODE(0x4F80E000 | ((lane)&1)<<21 | ((lane)>>1)<<11, m, n, d)

// Go has these, but FOUR and its like need to count their registers.
#define FMLA(m, n, d) ENCODE(0x4E20CC00, m, n, d) // Vd += Vn * Vm
#define IADD(m, n, d) ENCODE(0x4EA08400, m, n, d)
#define OR(m, n, d)   ENCODE(0x4EA01C00, m, n, d)
#define XOR(m, n, d)  ENCODE(0x6E201C00, m, n, d)
#define SHL23(n, d)   ENCODE(0x4F375400, 0, n, d) // to a float's exponent

// SUM_LANES sets every lane of Vd to the sum of them all.
#define SUM_LANES(d) FADDP(d, d, d); FADDP(d, d, d)

// FOUR applies op to four registers in a row from n, and as many from d.
#define FOUR(op, n, d) op(n, d); op(n+1, d+1); op(n+2, d+2); op(n+3, d+3)

// FOUR_BY does so with Vm as the first operand of each.
#define FOUR_BY(op, m, n, d) op(m, n, d); op(m, n+1, d+1); op(m, n+2, d+2); op(m, n+3, d+3)

// FOUR_BY_FOUR does so with four registers from m.
#define FOUR_BY_FOUR(op, m, n, d) op(m, n, d); op(m+1, n+1, d+1); op(m+2, n+2, d+2); op(m+3, n+3, d+3)

// Lists of four registers, for loads and stores.
#define V0_3   [V0.S4, V1.S4, V2.S4, V3.S4]
#define V4_7   [V4.S4, V5.S4, V6.S4, V7.S4]
#define V8_11  [V8.S4, V9.S4, V10.S4, V11.S4]
#define V12_15 [V12.S4, V13.S4, V14.S4, V15.S4]
#define V16_19 [V16.S4, V17.S4, V18.S4, V19.S4]
#define V20_23 [V20.S4, V21.S4, V22.S4, V23.S4]
#define V24_27 [V24.S4, V25.S4, V26.S4, V27.S4]
#define V28_31 [V28.S4, V29.S4, V30.S4, V31.S4]
