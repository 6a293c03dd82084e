//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// func prefetch(address, bytes uintptr)
TEXT ·prefetch(SB), NOSPLIT, $0-16
	MOVQ address+0(FP), AX
	MOVQ bytes+8(FP), BX
	ADDQ AX, BX
	ANDQ $-64, AX

line:
	PREFETCHT1 (AX)
	ADDQ       $64, AX
	CMPQ       AX, BX
	JLT        line
	RET

// SPAN fetches the bytes from AX to BX.
#define SPAN(label) \
label:                 \
	PREFETCHT1 (AX);    \
	ADDQ       $64, AX; \
	CMPQ       AX, BX;  \
	JLT        label

// OF fetches the record of body AX.
#define OF(buffer, bytes) \
	IMUL3Q     $bytes, AX, BX;  \
	ADDQ       buffer(DI), BX; \
	PREFETCHT1 (BX)

// func prefetchMembers(s *store, first, ahead int)
TEXT ·prefetchMembers(SB), NOSPLIT, $0-24
	MOVQ   s+0(FP), DI
	MOVQ   first+8(FP), DX
	IMUL3Q $const_guessBytes, DX, AX
	ADDQ   state_Guesses(DI), AX
	LEAQ   (const_lanes*const_guessBytes)(AX), BX
	SPAN(guesses)
	IMUL3Q $const_memberBytes, DX, SI
	ADDQ   state_Members(DI), SI
	MOVQ   ahead+16(FP), AX
	IMUL3Q $const_memberBytes, AX, AX
	ADDQ   SI, AX
	LEAQ   (const_lanes*const_memberBytes)(AX), BX
	SPAN(members)
	MOVQ   $const_lanes, CX

member:
	MOVLQSX (SI), AX
	TESTQ   AX, AX
	JLT     next
	OF(state_Motions, const_motionBytes)
	OF(state_Starts, const_startBytes)
	OF(state_SolverBodies, const_solverBodyBytes)

next:
	ADDQ $const_memberBytes, SI
	DECQ CX
	JNZ  member
	RET

// TRANSPOSE turns the quads of Y0 to Y3 over.
#define TRANSPOSE \
	VUNPCKLPS Y1, Y0, Y4; \
	VUNPCKLPS Y3, Y2, Y5; \
	VUNPCKHPS Y1, Y0, Y6; \
	VUNPCKHPS Y3, Y2, Y7; \
	VUNPCKLPD Y5, Y4, Y0; \
	VUNPCKHPD Y5, Y4, Y1; \
	VUNPCKLPD Y7, Y6, Y2; \
	VUNPCKHPD Y7, Y6, Y3

// ROW loads the quad at offset DX of two records that lie four lanes apart.
#define ROW(lane, x, y) \
	MOVQ        (8*lane)(SI), AX;    \
	MOVQ        (8*lane+32)(SI), BX; \
	VMOVUPS     (AX)(DX*1), x;       \
	VINSERTF128 $1, (BX)(DX*1), y, y

// func gatherRuns(to *column, records *[lanes]uintptr, runs []layout.Run)
TEXT ·gatherRuns(SB), NOSPLIT, $0-40
	MOVQ to+0(FP), DI
	MOVQ records+8(FP), SI
	MOVQ runs_base+16(FP), R8
	MOVQ runs_len+24(FP), CX

run:
	MOVL      (R8), DX
	ROW(0, X0, Y0)
	ROW(1, X1, Y1)
	ROW(2, X2, Y2)
	ROW(3, X3, Y3)
	TRANSPOSE
	VMOVUPS   Y0, (DI)
	VMOVUPS   Y1, 32(DI)
	VMOVUPS   Y2, 64(DI)
	VMOVUPS   Y3, 96(DI)
	MOVL      4(R8), DX
	SHLQ      $5, DX
	ADDQ      DX, DI
	ADDQ      $8, R8
	DECQ      CX
	JNZ       run
	VZEROUPPER
	RET

DATA places<>+0(SB)/8, $0x0000000100000000
DATA places<>+8(SB)/8, $0x0000000300000002
GLOBL places<>(SB), RODATA|NOPTR, $16

// PUT is the reverse of ROW, for the words that Y8 has set.
#define PUT(lane, y) \
	ROW(lane, X4, Y4);         \
	VBLENDVPS    Y8, y, Y4, Y4; \
	VMOVUPS      X4, (AX)(DX*1); \
	VEXTRACTF128 $1, Y4, (BX)(DX*1)

// func scatterRuns(from *column, records *[lanes]uintptr, runs []layout.Run)
TEXT ·scatterRuns(SB), NOSPLIT, $0-40
	MOVQ           from+0(FP), DI
	MOVQ           records+8(FP), SI
	MOVQ           runs_base+16(FP), R8
	MOVQ           runs_len+24(FP), CX
	VBROADCASTF128 places<>(SB), Y9

run:
	VMOVUPS      (DI), Y0
	VMOVUPS      32(DI), Y1
	VMOVUPS      64(DI), Y2
	VMOVUPS      96(DI), Y3
	TRANSPOSE
	VPBROADCASTD 4(R8), Y8
	VPCMPGTD     Y9, Y8, Y8
	MOVL         (R8), DX
	PUT(0, Y0)
	PUT(1, Y1)
	PUT(2, Y2)
	PUT(3, Y3)
	MOVL         4(R8), DX
	SHLQ         $5, DX
	ADDQ         DX, DI
	ADDQ         $8, R8
	DECQ         CX
	JNZ          run
	VZEROUPPER
	RET
