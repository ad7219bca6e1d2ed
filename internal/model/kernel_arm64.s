//go:build !purego

// The encoder's kernels for arm64. Each one's contract is on its twin in kernel_portable.go.

#include "go_asm.h"
#include "textflag.h"
#include "kernel_arm64.h"

// multiply and product hold a tile of sums in V16 to V31: four rows of 16 columns.
#define CLEAR_TILE \
	FOUR_BY_FOUR(XOR, 16, 16, 16) \
	FOUR_BY_FOUR(XOR, 20, 20, 20) \
	FOUR_BY_FOUR(XOR, 24, 24, 24) \
	FOUR_BY_FOUR(XOR, 28, 28, 28)

#define DOT_ROW(inputs, group, sums) \
	SDOT(inputs, group, 4, sums)   \
	SDOT(inputs, group, 5, sums+1) \
	SDOT(inputs, group, 6, sums+2) \
	SDOT(inputs, group, 7, sums+3)

// DOT_GROUP adds one of the four groups of inputs in V0 to V3, times the next weights, to the tile.
#define DOT_GROUP(group) \
	VLD1.P 64(R8), V4_7   \
	DOT_ROW(0, group, 16) \
	DOT_ROW(1, group, 20) \
	DOT_ROW(2, group, 24) \
	DOT_ROW(3, group, 28)

// STORE_ROW writes (sum*step + middle*total)*scale + bias, and leaves the block after the last row.
#define STORE_ROW(row, sums, list) \
	FLDPS  (8*row)(R3), (F0, F1)          \
	FMADDS F2, F0, F1, F0                 \
	VDUP   V0.S[0], V0.S4                 \
	VDUP   V1.S[0], V1.S4                 \
	FOUR(SCVTF, sums, sums)               \
	FOUR_BY(FMUL, 1, sums, sums)          \
	FOUR_BY(FMLA, 0, 8, sums)             \
	FOUR_BY_FOUR(FMUL, 4, sums, sums)     \
	FOUR_BY_FOUR(FADD, 12, sums, sums)    \
	VST1.P list, (R10)(R1)                \
	CMP    $(row+1), R4                   \
	BEQ    stored

// SDOT takes only signed bytes. So 128 is taken from each input, which makes it a number of steps
// from the middle of its row's range, least + 128*step.
TEXT ·multiplyNEON(SB), NOSPLIT, $0-112
	MOVD dst_base+0(FP), R0
	MOVD stride+24(FP), R1
	MOVD src_base+32(FP), R2
	MOVD ranges_base+56(FP), R3
	MOVD ranges_len+64(FP), R4
	MOVD panel_base+80(FP), R5
	MOVD panel_len+88(FP), R6
	MOVD ahead+104(FP), R7
	LSL  $2, R1
	SUB  $const_panelHeader, R6
	LSR  $6, R6                     // inputs, as a panel has 64 channels
	ADD  R5, R7                     // what to prefetch
	ADD  $const_panelHeader, R5, R8 // the weights
	MOVD $(const_panelWidth/const_blockWidth), R9

	// R2 and R11 to R13 are the rows. A short tile repeats its last, and does not store the repeats.
	ADD  R6, R2, R11
	CMP  $1, R4
	CSEL GT, R11, R2, R11
	ADD  R6, R11, R12
	CMP  $2, R4
	CSEL GT, R12, R11, R12
	ADD  R6, R12, R13
	CMP  $3, R4
	CSEL GT, R13, R12, R13

block:
	CLEAR_TILE
	VMOVI $128, V8.B16
	MOVD  R6, R10

inputs:
	FMOVQ.P 16(R2), F0
	FMOVQ.P 16(R11), F1
	FMOVQ.P 16(R12), F2
	FMOVQ.P 16(R13), F3
	FOUR_BY(XOR, 8, 0, 0)
	DOT_GROUP(0)
	DOT_GROUP(1)
	DOT_GROUP(2)
	DOT_GROUP(3)

	// A tile prefetches half a panel, so even a passage of two tiles has the next one ready.
	PRFM (R7), PLDL2KEEP
	PRFM 64(R7), PLDL2KEEP
	ADD  $128, R7
	SUBS $16, R10
	BNE  inputs

	ADD    $(4*const_panelWidth), R5, R10
	VLD1   (R10), V8_11                   // totals
	ADD    $(4*const_panelWidth), R10
	VLD1   (R10), V12_15                  // biases
	VLD1.P 64(R5), V4_7                   // scales
	FMOVS  $128.0, F2
	MOVD   R0, R10
	STORE_ROW(0, 16, V16_19)
	STORE_ROW(1, 20, V20_23)
	STORE_ROW(2, 24, V24_27)
	STORE_ROW(3, 28, V28_31)

stored:
	SUB  R6, R2
	SUB  R6, R11
	SUB  R6, R12
	SUB  R6, R13
	ADD  $64, R0
	SUBS $1, R9
	BNE  block
	RET

TEXT ·productNEON(SB), NOSPLIT, $0-120
	MOVD dst_base+0(FP), R0
	MOVD dstStride+24(FP), R1
	MOVD a_base+32(FP), R2
	MOVD aStride+56(FP), R3
	MOVD b_base+64(FP), R4
	MOVD bStride+88(FP), R5
	MOVD rows+96(FP), R6
	MOVD columns+104(FP), R7
	LSL  $2, R1
	LSL  $2, R3
	LSL  $2, R5

fourRows:
	MOVD $0, R8 // the column

tile:
	CLEAR_TILE
	MOVD R2, R10
	ADD  R3, R10, R11
	ADD  R3, R11, R12
	ADD  R3, R12, R13
	ADD  R8<<2, R4, R14
	MOVD depth+112(FP), R9

term:
	VLD1R.P 4(R10), [V0.S4]
	VLD1R.P 4(R11), [V1.S4]
	VLD1R.P 4(R12), [V2.S4]
	VLD1R.P 4(R13), [V3.S4]
	VLD1.P  (R14)(R5), V4_7
	FOUR_BY(FMLA, 0, 4, 16)
	FOUR_BY(FMLA, 1, 4, 20)
	FOUR_BY(FMLA, 2, 4, 24)
	FOUR_BY(FMLA, 3, 4, 28)
	SUBS    $1, R9
	BNE     term

	ADD    R8<<2, R0, R10
	VST1.P V16_19, (R10)(R1)
	VST1.P V20_23, (R10)(R1)
	VST1.P V24_27, (R10)(R1)
	VST1   V28_31, (R10)
	ADD    $16, R8
	CMP    R7, R8
	BLT    tile

	ADD  R1<<2, R0
	ADD  R3<<2, R2
	SUBS $4, R6
	BGT  fourRows
	RET

// FOLD leaves in Vd the result of op over four registers from d.
#define FOLD(op, d) op(d+1, d, d); op(d+3, d+2, d+2); op(d+2, d, d)

TEXT ·quantizeNEON(SB), NOSPLIT, $0-56
	MOVD dst_base+0(FP), R0
	MOVD r+24(FP), R1
	MOVD src_base+32(FP), R2
	MOVD src_len+40(FP), R3
	VLD1 (R2), V4_7
	VLD1 (R2), V8_11
	MOVD R2, R4
	MOVD R3, R5

bounds:
	VLD1.P 64(R4), V0_3
	FOUR_BY_FOUR(FMIN, 0, 4, 4)
	FOUR_BY_FOUR(FMAX, 0, 8, 8)
	SUBS   $16, R5
	BGT    bounds

	FOLD(FMIN, 4)
	FOLD(FMAX, 8)
	FMINV(4, 4)
	FMAXV(8, 8)
	FSUBS F4, F8
	FMOVS ·leastSpread(SB), F0
	FMAXS F0, F8
	FMOVS $255.0, F0
	FDIVS F0, F8, F5
	FSTPS (F4, F5), (R1)
	FDIVS F8, F0, F5
	VDUP  V4.S[0], V4.S4 // least
	VDUP  V5.S[0], V5.S4 // 1/step

round:
	VLD1.P 64(R2), V0_3
	FOUR_BY(FSUB, 4, 0, 0)
	FOUR_BY(FMUL, 5, 0, 0)
	FOUR(FCVTNS, 0, 0)
	VUZP1  V1.H8, V0.H8, V0.H8
	VUZP1  V3.H8, V2.H8, V2.H8
	VUZP1  V2.B16, V0.B16, V0.B16
	VST1.P [V0.B16], 16(R0)
	SUBS   $16, R3
	BGT    round
	RET

// The sum and the sum of squares are taken in one pass. Their difference loses little, because a
// row's mean is small beside its spread.
TEXT ·normalizeNEON(SB), NOSPLIT, $0-72
	MOVD state_base+0(FP), R0
	MOVD delta_base+24(FP), R1
	MOVD norm_base+48(FP), R2
	FOUR_BY_FOUR(XOR, 16, 16, 16)
	FOUR_BY_FOUR(XOR, 20, 20, 20)
	MOVD R0, R3
	MOVD R1, R4
	MOVD $const_width, R5

add:
	VLD1.P 64(R3), V0_3
	VLD1   (R4), V4_7
	FOUR_BY_FOUR(FADD, 4, 0, 0)
	VST1.P V0_3, 64(R4)
	FOUR_BY_FOUR(FADD, 0, 16, 16)
	FOUR_BY_FOUR(FMLA, 0, 0, 20)
	SUBS   $16, R5
	BGT    add

	FOLD(FADD, 16)
	FOLD(FADD, 20)
	SUM_LANES(16)
	SUM_LANES(20)
	MOVD   $const_width, R5
	SCVTFS R5, F0
	FDIVS  F0, F16
	FDIVS  F0, F20
	FMSUBS F16, F20, F16, F20
	FMOVS  ·normEpsilon(SB), F0
	FMAXS  F0, F20
	FSQRTS F20, F20
	FMOVS  $1.0, F0
	FDIVS  F20, F0, F20
	VDUP   V16.S[0], V16.S4 // the mean
	VDUP   V20.S[0], V20.S4 // 1/deviation
	ADD    R5<<2, R2, R3    // the shifts

scale:
	VLD1   (R1), V0_3
	VLD1.P 64(R2), V4_7
	VLD1.P 64(R3), V8_11
	FOUR_BY(FSUB, 16, 0, 0)
	FOUR_BY(FMUL, 20, 0, 0)
	FOUR_BY_FOUR(FMLA, 0, 4, 8)
	VST1.P V0_3, 64(R1)
	VST1.P V8_11, 64(R0)
	SUBS   $16, R5
	BGT    scale
	RET

// SPLAT sets every lane of v to a constant.
#define SPLAT(value, f, v) FMOVS $value, f; VDUP v.S[0], v.S4

// COPY sets four registers from d to Vc.
#define COPY(c, d) OR(c, c, d); OR(c, c, d+1); OR(c, c, d+2); OR(c, c, d+3)

// HORNER sets four registers from d to those from p times those from x, plus Vc.
#define HORNER(p, x, c, d) COPY(c, d); FOUR_BY_FOUR(FMLA, x, p, d)

TEXT ·geluNEON(SB), NOSPLIT, $0-24
	MOVD    row_base+0(FP), R0
	MOVD    row_len+8(FP), R1
	MOVD    $·geluPolynomial(SB), R2
	VLD4R.P 16(R2), V20_23
	VLD2R   (R2), [V24.S4, V25.S4]
	SPLAT(0.5, F26, V26)
	FMOVS   ·geluLimit(SB), F27
	FNEGS   F27, F28
	VDUP    V27.S[0], V27.S4
	VDUP    V28.S[0], V28.S4

next:
	VLD1   (R0), V0_3
	FOUR_BY(FMIN, 27, 0, 4)
	FOUR_BY(FMAX, 28, 4, 4)
	FOUR_BY_FOUR(FMUL, 4, 4, 8)
	COPY(21, 12)
	FOUR_BY(FMLA, 20, 8, 12)
	HORNER(12, 8, 22, 16)
	HORNER(16, 8, 23, 12)
	HORNER(12, 8, 24, 16)
	HORNER(16, 8, 25, 12)
	HORNER(12, 4, 26, 16)
	FOUR_BY_FOUR(FMUL, 16, 0, 0)
	VST1.P V0_3, 64(R0)
	SUBS   $16, R1
	BGT    next
	RET

// 2^x is the polynomial of x's distance from the nearest integer, with that integer added to its exponent.
TEXT ·softmaxNEON(SB), NOSPLIT, $0-48
	MOVD    scores_base+0(FP), R0
	MOVD    scores_len+8(FP), R1
	MOVD    limits_base+24(FP), R2
	MOVD    limits_len+32(FP), R3
	MOVD    $·exp2Polynomial(SB), R4
	VLD4R.P 16(R4), V20_23
	VLD1R   (R4), [V24.S4]
	MOVD    $·exp2Floor(SB), R4
	VLD1R   (R4), [V25.S4]
	ADD     R3<<2, R0, R3            // where the row ends

row:
	MOVD   R0, R4
	MOVD   R2, R5
	SPLAT(-3.4028234e38, F26, V26)

limit:
	VLD1   (R4), V0_3
	VLD1.P 64(R5), V4_7
	FOUR_BY_FOUR(FMINNM, 4, 0, 0)
	VST1.P V0_3, 64(R4)
	FOLD(FMAX, 0)
	FMAX(0, 26, 26)
	CMP    R3, R4
	BLO    limit

	FMAXV(26, 26)
	VDUP V26.S[0], V26.S4
	XOR(27, 27, 27)
	MOVD R0, R4

power:
	VLD1   (R4), V0_3
	FOUR_BY(FSUB, 26, 0, 0)
	FOUR_BY(FMAX, 25, 0, 0)
	FOUR(FCVTNS, 0, 4)
	FOUR(SCVTF, 4, 8)
	FOUR_BY_FOUR(FSUB, 8, 0, 0)
	COPY(21, 12)
	FOUR_BY(FMLA, 20, 0, 12)
	HORNER(12, 0, 22, 8)
	HORNER(8, 0, 23, 12)
	HORNER(12, 0, 24, 8)
	FOUR(SHL23, 4, 4)
	FOUR_BY_FOUR(IADD, 4, 8, 8)
	VST1.P V8_11, 64(R4)
	FOLD(FADD, 8)
	FADD(8, 27, 27)
	CMP    R3, R4
	BLO    power

	SUM_LANES(27)
	FMOVS $1.0, F0
	FDIVS F27, F0, F27
	VDUP  V27.S[0], V27.S4
	MOVD  R0, R4

divide:
	VLD1   (R4), V0_3
	FOUR_BY(FMUL, 27, 0, 0)
	VST1.P V0_3, 64(R4)
	CMP    R3, R4
	BLO    divide

	ADD  $(4*const_maxTokens), R0
	ADD  $(4*const_maxTokens), R3
	SUBS $const_maxTokens, R1
	BGT  row
	RET
