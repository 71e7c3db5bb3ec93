#include "go_asm.h"
#include "textflag.h"

#define VECTOR(name, a, b, c, d) \
	DATA name+0(SB)/4, $(a);  \
	DATA name+4(SB)/4, $(b);  \
	DATA name+8(SB)/4, $(c);  \
	DATA name+12(SB)/4, $(d); \
	GLOBL name(SB), RODATA|NOPTR, $16

// The z of a rotation, and the scale after it, in a transform that does not bend.
VECTOR(straight<>, 0, 1.0, 1.0, 0)
VECTOR(straightLanes<>, -1, -1, -1, 0)
VECTOR(negateHi<>, 0, 0, 0x80000000, 0x80000000)
VECTOR(half<>, 0.515625, 0.515625, 0, 0)
VECTOR(round8<>, 0x00800080, 0x00800080, 0, 0)
VECTOR(by255<>, 0x01010101, 0x01010101, 0, 0)

#define SPRITE SI
#define POSE R8
#define LOOK R10
#define LAYER R11
#define QUAD R12
#define XY X3

// MATCH finds the look in slot BX, and tests whether its key is Y0.
#define MATCH \
	IMUL3Q $look__size, BX, LOOK;                \
	LEAQ   spriteDrawer_looks(DI)(LOOK*1), LOOK; \
	VPXOR  look_key(LOOK), Y0, Y1;               \
	VPTEST Y1, Y1

// func addUprightWide(d *spriteDrawer, list []components.Sprite, poses *components.Pose, entities *ecs.Entity) int
TEXT ·addUprightWide(SB), NOSPLIT, $0-56
	MOVQ         d+0(FP), DI
	MOVQ         list_base+8(FP), SPRITE
	MOVQ         list_len+16(FP), CX
	MOVQ         poses+32(FP), POSE
	MOVQ         entities+40(FP), R9
	MOVQ         $const_lookHash, R13
	VBROADCASTSS spriteDrawer_rest(DI), X14
	VBROADCASTSS spriteDrawer_cos(DI), X13
	VMOVDQU      straight<>(SB), X12
	VMOVDQU      straightLanes<>(SB), X11
	VMOVDQU      negateHi<>(SB), X10
	VMOVQ        spriteDrawer_origin(DI), X9
	VMOVQ        spriteDrawer_gridOrigin(DI), X8
	XORQ         AX, AX

next:
	VPXOR  const_nowScale(POSE), X12, X0
	VPXOR  const_beforeScale(POSE), X12, X1
	VPOR   X1, X0, X0
	VPTEST X11, X0
	JNE    done

	// BX is lookKey.slot.
	MOVQ    (const_spriteKey+8)(SPRITE), BX
	LEAQ    (BX)(BX*2), BX
	ADDQ    const_spriteKey(SPRITE), BX
	MOVQ    (const_spriteKey+16)(SPRITE), DX
	LEAQ    (DX)(DX*4), DX
	ADDQ    DX, BX
	MOVQ    (const_spriteKey+24)(SPRITE), DX
	LEAQ    (DX)(DX*8), DX
	ADDQ    DX, BX
	IMULQ   R13, BX
	SHRQ    $(64-const_lookBits), BX
	VMOVDQU const_spriteKey(SPRITE), Y0
	MATCH
	JNE     second

found:
	VMOVQ  const_nowPosition(POSE), X2
	VMOVQ  const_beforePosition(POSE), XY
	VMOVQ  look_quad(LOOK), X4
	VSUBPS X2, XY, XY
	VMULPS X14, XY, XY
	VADDPS X2, XY, XY
	VMULPS X13, XY, XY
	VADDPS X4, XY, XY

	// It is in sight if (x, y, -x, -y) > (lo, -hi).
	VMOVDDUP  XY, X4
	VXORPS    X10, X4, X4
	VXORPS    look_lo(LOOK), X10, X5
	VCMPPS    $1, X4, X5, X4
	VMOVMSKPS X4, DX
	CMPL      DX, $15
	JNE       skip

	MOVQ  look_layer(LOOK), LAYER
	CMPL  look_variant(LOOK), $0
	JNE   done
	MOVQ  layer_texture(LAYER), DX
	CMPQ  DX, look_texture(LOOK)
	JNE   done
	TESTQ DX, DX
	JEQ   done
	MOVL  (const_nowPosition+8)(POSE), DX
	CMPL  DX, layer_z(LAYER)
	JNE   done
	MOVQ  (layer_quads+8)(LAYER), BX
	CMPQ  BX, (layer_ranks+8)(LAYER)
	JGE   done

	MOVL    (R9)(AX*8), DX
	MOVQ    layer_ranks(LAYER), QUAD
	MOVL    DX, (QUAD)(BX*4)
	LEAQ    1(BX), DX
	MOVQ    DX, (layer_quads+8)(LAYER)
	IMUL3Q  $const_quadSize, BX, QUAD
	ADDQ    layer_quads(LAYER), QUAD
	VMOVDQU (look_quad+const_quadSize-32)(LOOK), Y0
	VMOVQ   (look_quad+const_quadWidth)(LOOK), X1
	VMOVQ   XY, (QUAD)
	VMOVQ   X1, const_quadWidth(QUAD)
	VMOVDQU Y0, (const_quadSize-32)(QUAD)
	CMPL    (SPRITE), $0
	JNE     tint

tinted:
	MOVQ const_nowPosition(POSE), DX
	CMPQ DX, const_beforePosition(POSE)
	JEQ  snap

skip:
	ADDQ $const_spriteSize, SPRITE
	ADDQ $const_poseSize, POSE
	INCQ AX
	CMPQ AX, CX
	JLT  next

done:
	VZEROUPPER
	MOVQ AX, ret+48(FP)
	RET

second:
	XORQ $1, BX
	MATCH
	JEQ  found
	JMP  done

tint:
	// The look's own alpha is 0 if it adds, and otherwise 255.
	VMOVD     (SPRITE), X0
	VPMOVZXBW X0, X0
	VPSHUFLW  $0xff, X0, X2
	VPMULLW   X2, X0, X0
	VPADDW    round8<>(SB), X0, X0
	VPMULHUW  by255<>(SB), X0, X0
	VPACKUSWB X0, X0, X0
	VMOVD     X0, const_quadColor(QUAD)
	MOVBLZX   3(SPRITE), DX
	ANDB      (look_quad+const_quadColor+3)(LOOK), DX
	MOVB      DX, (const_quadColor+3)(QUAD)
	JMP       tinted

snap:
	// XY and X1 are the start and length of snapSpan, and X4 and X5 its from and to.
	VINSERTPS  $0x1c, (look_quad+const_quadHeight)(LOOK), X1, X1
	VSUBPS     X9, XY, XY
	VADDPS     X8, XY, XY
	VADDPS     X1, XY, X5
	VADDPS     half<>(SB), XY, X4
	VADDPS     half<>(SB), X5, X5
	VROUNDPS   $1, X4, X4
	VROUNDPS   $1, X5, X5
	VCMPPS     $0, X4, X5, X6
	VSUBPS     X4, X5, X5
	VBLENDVPS  X6, XY, X4, X4
	VBLENDVPS  X6, X1, X5, X5
	VMOVQ      X4, (QUAD)
	VMOVSS     X5, const_quadWidth(QUAD)
	VEXTRACTPS $1, X5, const_quadHeight(QUAD)
	JMP        skip
