#include "textflag.h"

// Go's assembler lacks most floating-point vector instructions. These take register numbers,
// with the destination first, and work on four floats.
#define OP(code, d, n, m) WORD $(code | (m)<<16 | (n)<<5 | (d))
#define FADD4(d, n, m)    OP(0x4e20d400, d, n, m)
#define FSUB4(d, n, m)    OP(0x4ea0d400, d, n, m)
#define FMUL4(d, n, m)    OP(0x6e20dc00, d, n, m)
#define FDIV4(d, n, m)    OP(0x6e20fc00, d, n, m)
#define FMAX4(d, n, m)    OP(0x4e20f400, d, n, m)
#define FMIN4(d, n, m)    OP(0x4ea0f400, d, n, m)
#define FADDP4(d, n, m)   OP(0x6e20d400, d, n, m)
#define FMAXP4(d, n, m)   OP(0x6e20f400, d, n, m)
#define FABS4(d, n)       OP(0x4ea0f800, d, n, 0)
#define FCVTNS4(d, n)     OP(0x4e21a800, d, n, 0)
#define SCVTF4(d, n)      OP(0x4e21d800, d, n, 0)

// FMLANE adds n times one lane of m to d.
#define FMLANE(d, n, m, lane) OP(0x4f801000 | ((lane)&1)<<21 | ((lane)>>1)<<11, d, n, m)

// The product keeps six rows of sixteen sums in V8-V31, four steps of a's rows in V0-V5, and
// half a row of b in V6 and V7.
#define COLUMN(sum, b, lane) \
	FMLANE(sum, b, 0, lane);    \
	FMLANE(sum+4, b, 1, lane);  \
	FMLANE(sum+8, b, 2, lane);  \
	FMLANE(sum+12, b, 3, lane); \
	FMLANE(sum+16, b, 4, lane); \
	FMLANE(sum+20, b, 5, lane)

#define STEP(lane) \
	FLDPQ (R14), (F6, F7);   \
	COLUMN(8, 6, lane);      \
	COLUMN(9, 7, lane);      \
	FLDPQ 32(R14), (F6, F7); \
	COLUMN(10, 6, lane);     \
	COLUMN(11, 7, lane);     \
	ADD   R5, R14

// NEXTROW points to row i of a, or to the row before when fewer rows are left. Such a row is
// computed and not stored.
#define NEXTROW(i, before, row) \
	ADD  R3, before, row; \
	CMP  $i, R7;          \
	CSEL GT, row, before, row

#define STOREROW(w, x, y, z) \
	VST1 [w.S4, x.S4, y.S4, z.S4], (R0); \
	ADD  R1, R0;                         \
	SUB  $1, R7;                         \
	CBZ  R7, done

// func floatsNEON(c []float32, ldc int, a []float32, lda int, b []float32, ldb, next int, bias []float32, rows, depth int)
TEXT ·floatsNEON(SB), NOSPLIT, $0-144
	MOVD c_base+0(FP), R0
	MOVD ldc+24(FP), R1
	MOVD a_base+32(FP), R2
	MOVD lda+56(FP), R3
	MOVD b_base+64(FP), R4
	MOVD ldb+88(FP), R5
	MOVD bias_base+104(FP), R6
	MOVD rows+128(FP), R7
	LSL  $2, R1
	LSL  $2, R3
	LSL  $2, R5
	CBZ  R7, done

tile:
	MOVD R2, R8
	NEXTROW(1, R8, R9)
	NEXTROW(2, R9, R10)
	NEXTROW(3, R10, R11)
	NEXTROW(4, R11, R12)
	NEXTROW(5, R12, R13)
	ADD  R3, R13, R2
	MOVD R4, R14
	MOVD depth+136(FP), R15
	VLD1 (R6), [V8.S4, V9.S4, V10.S4, V11.S4]
	VLD1 (R6), [V12.S4, V13.S4, V14.S4, V15.S4]
	VLD1 (R6), [V16.S4, V17.S4, V18.S4, V19.S4]
	VLD1 (R6), [V20.S4, V21.S4, V22.S4, V23.S4]
	VLD1 (R6), [V24.S4, V25.S4, V26.S4, V27.S4]
	VLD1 (R6), [V28.S4, V29.S4, V30.S4, V31.S4]

four:
	CMP     $4, R15
	BLT     one
	FMOVQ.P 16(R8), F0
	FMOVQ.P 16(R9), F1
	FMOVQ.P 16(R10), F2
	FMOVQ.P 16(R11), F3
	FMOVQ.P 16(R12), F4
	FMOVQ.P 16(R13), F5
	STEP(0)
	STEP(1)
	STEP(2)
	STEP(3)
	SUB     $4, R15
	B       four

one:
	CBZ     R15, store
	FMOVS.P 4(R8), F0
	FMOVS.P 4(R9), F1
	FMOVS.P 4(R10), F2
	FMOVS.P 4(R11), F3
	FMOVS.P 4(R12), F4
	FMOVS.P 4(R13), F5
	STEP(0)
	SUB     $1, R15
	B       one

store:
	STOREROW(V8, V9, V10, V11)
	STOREROW(V12, V13, V14, V15)
	STOREROW(V16, V17, V18, V19)
	STOREROW(V20, V21, V22, V23)
	STOREROW(V24, V25, V26, V27)
	STOREROW(V28, V29, V30, V31)
	B tile

done:
	RET

// The rest walk R3 over x, which runs from R0 to R1, four elements at a time.
#define WHILE_MORE(loop) CMP R1, R3; BLO loop

#define TERMS \
	VLD4R.P 16(R2), [V16.S4, V17.S4, V18.S4, V19.S4]; \
	VLD4R.P 16(R2), [V20.S4, V21.S4, V22.S4, V23.S4]

// POLYNOMIAL sets V2 to the polynomial in V1 whose coefficients are V16-V22.
#define HORNER(term, from, to) VMOV term.B16, to.B16; VFMLA V1.S4, from.S4, to.S4
#define POLYNOMIAL \
	HORNER(V17, V16, V3); \
	HORNER(V18, V3, V2);  \
	HORNER(V19, V2, V3);  \
	HORNER(V20, V3, V2);  \
	HORNER(V21, V2, V3);  \
	HORNER(V22, V3, V2)

// func geluNEON(x []float32, c *[10]float32)
TEXT ·geluNEON(SB), NOSPLIT, $0-32
	MOVD  x_base+0(FP), R3
	MOVD  x_len+8(FP), R1
	MOVD  c+24(FP), R2
	ADD   R1<<2, R3, R1
	TERMS
	VLD2R (R2), [V24.S4, V25.S4]

loop:
	VLD1   (R3), [V0.S4]
	FABS4(1, 0)
	FMIN4(1, 1, 23)
	POLYNOMIAL
	FMUL4(2, 2, 2)
	FMUL4(2, 2, 2)
	FMUL4(2, 2, 2)
	FMUL4(2, 2, 2)
	FDIV4(1, 1, 2)
	FMAX4(0, 0, 25)
	VFMLS  V24.S4, V1.S4, V0.S4
	VST1.P [V0.S4], 16(R3)
	WHILE_MORE(loop)
	RET

// func softmaxNEON(x []float32, scale float32, c *[8]float32)
TEXT ·softmaxNEON(SB), NOSPLIT, $0-40
	MOVD  x_base+0(FP), R0
	MOVD  x_len+8(FP), R1
	FMOVS scale+24(FP), F6
	MOVD  c+32(FP), R2
	ADD   R1<<2, R0, R1
	VDUP  V6.S[0], V6.S4
	TERMS
	VLD1  (R0), [V4.S4]
	MOVD  R0, R3

largest:
	VLD1.P 16(R3), [V0.S4]
	FMAX4(4, 4, 0)
	WHILE_MORE(largest)
	FMAXP4(4, 4, 4)
	FMAXP4(4, 4, 4)
	VEOR   V5.B16, V5.B16, V5.B16
	MOVD   R0, R3

powers:
	VLD1 (R3), [V1.S4]
	FSUB4(1, 1, 4)
	FMUL4(1, 1, 6)
	FMAX4(1, 1, 23)
	FCVTNS4(7, 1)
	SCVTF4(0, 7)
	FSUB4(1, 1, 0)
	POLYNOMIAL

	// Adding to the exponent field multiplies by a whole power of 2.
	VSHL   $23, V7.S4, V7.S4
	VADD   V7.S4, V2.S4, V2.S4
	FADD4(5, 5, 2)
	VST1.P [V2.S4], 16(R3)
	WHILE_MORE(powers)
	FADDP4(5, 5, 5)
	FADDP4(5, 5, 5)
	FDIV4(5, 22, 5)
	MOVD   R0, R3

divide:
	VLD1   (R3), [V0.S4]
	FMUL4(0, 0, 5)
	VST1.P [V0.S4], 16(R3)
	WHILE_MORE(divide)
	RET

// func addNormNEON(x, y, gain, bias []float32, eps float32)
TEXT ·addNormNEON(SB), NOSPLIT, $0-100
	MOVD   x_base+0(FP), R0
	MOVD   x_len+8(FP), R1
	MOVD   y_base+24(FP), R4
	MOVD   gain_base+48(FP), R5
	MOVD   bias_base+72(FP), R6
	FMOVS  eps+96(FP), F7
	SCVTFS R1, F6
	ADD    R1<<2, R0, R1
	VEOR   V4.B16, V4.B16, V4.B16
	VEOR   V5.B16, V5.B16, V5.B16
	MOVD   R0, R3

add:
	VLD1   (R3), [V0.S4]
	VLD1.P 16(R4), [V1.S4]
	FADD4(0, 0, 1)
	FADD4(4, 4, 0)
	VST1.P [V0.S4], 16(R3)
	WHILE_MORE(add)
	FADDP4(4, 4, 4)
	FADDP4(4, 4, 4)
	FDIVS  F6, F4
	VDUP   V4.S[0], V4.S4
	MOVD   R0, R3

variance:
	VLD1.P 16(R3), [V0.S4]
	FSUB4(0, 0, 4)
	VFMLA  V0.S4, V0.S4, V5.S4
	WHILE_MORE(variance)
	FADDP4(5, 5, 5)
	FADDP4(5, 5, 5)
	FDIVS  F6, F5
	FADDS  F7, F5
	FSQRTS F5, F5
	FMOVS  $1.0, F0
	FDIVS  F5, F0, F5
	VDUP   V5.S[0], V5.S4
	MOVD   R0, R3

scale:
	VLD1   (R3), [V0.S4]
	VLD1.P 16(R5), [V1.S4]
	VLD1.P 16(R6), [V2.S4]
	FSUB4(0, 0, 4)
	FMUL4(1, 1, 5)
	VFMLA  V0.S4, V1.S4, V2.S4
	VST1.P [V2.S4], 16(R3)
	WHILE_MORE(scale)
	RET
