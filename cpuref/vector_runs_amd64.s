//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// func siftInEights(t *entries, b *box, runs []run, found *uint32) int
TEXT ·siftInEights(SB), NOSPLIT, $0-56
	MOVQ         t+0(FP), AX
	MOVQ         entries_words(AX), R8
	MOVQ         entries_stride(AX), R9
	SHLQ         $2, R9
	LEAQ         (R9)(R9*2), R10 // three columns
	MOVQ         b+8(FP), AX
	VBROADCASTSS (AX), Y0
	VBROADCASTSS 4(AX), Y1
	VBROADCASTSS 8(AX), Y2
	VBROADCASTSS 12(AX), Y3
	VBROADCASTSS 16(AX), Y4
	VBROADCASTSS 20(AX), Y5
	MOVQ         runs_base+16(FP), SI
	MOVQ         runs_len+24(FP), R11
	MOVQ         found+40(FP), DI
	LEAQ         ·packings(SB), R12
	VPMOVZXBD    (8*255)(R12), Y6 // 0 to 7
	TESTQ        R11, R11
	JZ           done

run:
	MOVL         run_first(SI), CX
	VPBROADCASTD run_end(SI), Y7
	VPSUBD       Y6, Y7, Y7
	VPBROADCASTD run_level(SI), Y8
	VPBROADCASTD run_row(SI), Y9
	VPBROADCASTD run_below(SI), Y10

eight:
	VMOVD        CX, X11
	VPBROADCASTD X11, Y11
	VPCMPGTD     Y11, Y7, Y11              // within the run
	LEAQ         (R8)(CX*4), AX
	VCMPPS       $13, (AX), Y3, Y12        // high ≥ their low
	VCMPPS       $13, (AX)(R9*1), Y4, Y13
	VCMPPS       $13, (AX)(R9*2), Y5, Y14
	VPAND        Y12, Y11, Y11
	VPAND        Y14, Y13, Y13
	VPAND        Y13, Y11, Y11
	ADDQ         R10, AX
	VCMPPS       $2, (AX), Y0, Y12         // low ≤ their high
	VCMPPS       $2, (AX)(R9*1), Y1, Y13
	VCMPPS       $2, (AX)(R9*2), Y2, Y14
	VPAND        Y12, Y11, Y11
	VPAND        Y14, Y13, Y13
	VPAND        Y13, Y11, Y11
	ADDQ         R10, AX
	VPCMPGTD     (AX), Y10, Y12
	VPCMPEQD     (AX)(R9*1), Y8, Y13
	VPCMPEQD     (AX)(R9*2), Y9, Y14
	VPAND        Y12, Y11, Y11
	VPAND        Y14, Y13, Y13
	VPAND        Y13, Y11, Y11
	VMOVMSKPS    Y11, BX
	VPMOVZXBD    (R12)(BX*8), Y12
	VPERMD       (AX), Y12, Y12
	VMOVDQU      Y12, (DI)
	POPCNTL      BX, BX
	LEAQ         (DI)(BX*4), DI
	ADDL         $8, CX
	CMPL         CX, run_end(SI)
	JCS          eight
	ADDQ         $run__size, SI
	DECQ         R11
	JNZ          run

done:
	SUBQ found+40(FP), DI
	SHRQ $2, DI
	MOVQ DI, ret+48(FP)
	VZEROUPPER
	RET
