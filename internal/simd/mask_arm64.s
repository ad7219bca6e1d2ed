//go:build !purego

#include "textflag.h"

// MEMBER turns each byte c of v into all ones if c is in the set, and into zero if not.
// The two rows are one table of 32 bytes, at c>>7<<4 | c&15.
#define MEMBER(v) \
	VUSHR  $3, v.B16, V4.B16                  \
	VBIT   V19.B16, v.B16, V4.B16             \
	VTBL   V4.B16, [V16.B16, V17.B16], V4.B16 \
	VUSHR  $4, v.B16, v.B16                   \
	VTBL   v.B16, [V18.B16], v.B16            \
	VCMTST V4.B16, v.B16, v.B16

// func maskNEON(dst *uint64, src *byte, blocks int, rows *[2][16]byte)
TEXT ·maskNEON(SB), NOSPLIT, $0-32
	MOVD  dst+0(FP), R0
	MOVD  src+8(FP), R1
	MOVD  blocks+16(FP), R2
	MOVD  rows+24(FP), R3
	VLD1  (R3), [V16.B16, V17.B16]
	MOVD  $0x8040201008040201, R3
	VDUP  R3, V18.D2               // byte i is 1 << (i&7)
	VMOVI $15, V19.B16

block:
	// Lane i of V0 to V3 gets bytes 4i to 4i+3.
	VLD4.P 64(R1), [V0.B16, V1.B16, V2.B16, V3.B16]
	MEMBER(V0)
	MEMBER(V1)
	MEMBER(V2)
	MEMBER(V3)

	// NEON cannot gather one bit from each byte. So each lane's four answers are shifted into both
	// of its halves, and each pair of lanes gives its middle eight bits.
	VSRI    $1, V0.B16, V1.B16
	VSRI    $1, V2.B16, V3.B16
	VSRI    $2, V1.B16, V3.B16
	VSRI    $4, V3.B16, V3.B16
	VUSHR   $4, V3.H8, V3.H8
	VUZP1   V3.B16, V3.B16, V3.B16
	FMOVD.P F3, 8(R0)
	SUBS    $1, R2
	BNE     block
	RET
