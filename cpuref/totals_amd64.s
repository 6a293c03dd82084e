//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// By a link's side: what to flip in the quad of the impulse and the weight.
DATA flips<>+0(SB)/8, $0x8000000080000000
DATA flips<>+8(SB)/8, $0x0000000080000000
DATA flips<>+16(SB)/8, $0
DATA flips<>+24(SB)/8, $0
GLOBL flips<>(SB), RODATA|NOPTR, $32

// All bits but the weight's sign.
DATA unsigned<>+0(SB)/8, $0xffffffffffffffff
DATA unsigned<>+8(SB)/8, $0x7fffffffffffffff
GLOBL unsigned<>(SB), RODATA|NOPTR, $16

// A layout.Push and a layout.Total are three quads each.
//
// func sumShortLists(s *store, first, end int, most, endLink uint32)
TEXT ·sumShortLists(SB), NOSPLIT, $0-32
	MOVQ    s+0(FP), DI
	MOVQ    first+8(FP), CX
	MOVQ    state_LinkStarts(DI), R8
	MOVQ    state_Links(DI), R9
	MOVQ    state_Pushes(DI), R10
	IMUL3Q  $48, CX, R11
	ADDQ    store_totals(DI), R11
	LEAQ    flips<>(SB), R12
	VMOVUPS unsigned<>(SB), X6
	MOVL    endLink+28(FP), R13
	VXORPS  X7, X7, X7

body:
	VXORPS X0, X0, X0 // impulse, weight
	VXORPS X1, X1, X1 // torque, tension
	VXORPS X2, X2, X2 // strict, in the last lane
	VXORPS X3, X3, X3 // heaviest, in the last lane
	MOVL   (R8)(CX*4), SI
	MOVL   4(R8)(CX*4), DX
	MOVL   DX, AX
	SUBL   SI, AX
	JEQ    done
	CMPL   AX, most+24(FP)
	JHI    done

link:
	MOVL    (R9)(SI*4), AX
	CMPL    AX, R13
	JCC     done
	MOVL    AX, BX
	ANDL    $1, BX
	SHLL    $4, BX
	SHRL    $1, AX
	IMUL3Q  $48, AX, AX
	ADDQ    R10, AX
	VMOVUPS 16(AX), X4
	VADDPS  (AX)(BX*2), X1, X1
	VMINPS  X7, X4, X5
	VSUBPS  X5, X2, X2
	VXORPS  (R12)(BX*1), X4, X4
	VANDPS  X6, X4, X4
	VADDPS  X4, X0, X0
	VMAXPS  X4, X3, X3
	INCL    SI
	CMPL    SI, DX
	JNE     link

done:
	VINSERTPS $0xce, X3, X7, X3
	VINSERTPS $0xd0, X1, X3, X3
	VBLENDPS  $8, X2, X1, X1
	VMOVUPS   X0, (R11)
	VMOVUPS   X1, 16(R11)
	VMOVUPS   X3, 32(R11)
	ADDQ      $48, R11
	INCQ      CX
	CMPQ      CX, end+16(FP)
	JLT       body
	RET
