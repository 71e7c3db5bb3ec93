#include "go_asm.h"
#include "textflag.h"

// Both loops use only SSE2, and keep these.
#define BODY SI
#define TRANSFORM DI
#define LINK BX
#define DONE CX

// AHEAD is how many bodies early their memory is asked for.
#define AHEAD 12

#define NEXT \
	ADDQ $Body__size, BODY;              \
	ADDQ $const_transformSize, TRANSFORM; \
	ADDQ $link__size, LINK;              \
	INCQ DONE

// DIFFER leaves in x the bits in which sixteen bytes differ from those of the link.
#define DIFFER(mine, linked, x) MOVUPS mine, x; MOVUPS linked(LINK), X3; XORPS X3, x

// FOLD is fold(AX, b), into AX.
#define FOLD(b) MOVQ b, DX; XORQ R12, AX; XORQ R13, DX; MULQ DX; XORQ DX, AX

// func untouchedRun(entities []ecs.Entity, bodies []Body, transforms []components.Transform, links []link, second int) int
TEXT ·untouchedRun(SB), NOSPLIT, $0-112
	MOVQ    bodies_base+24(FP), BODY
	MOVQ    transforms_base+48(FP), TRANSFORM
	MOVQ    links_base+72(FP), LINK
	MOVQ    second+96(FP), R15
	MOVQ    $const_foldFirst, R12
	MOVQ    $const_foldSecond, R13
	XORL    DONE, DONE
	PCMPEQB X5, X5
	MOVL    $0xffff0000, AX
	MOVQ    AX, X4
	XORPS   X5, X4              // all of Traits but its padding
	PSRLDQ  $4, X5              // a velocity and a spin
	XORPS   X6, X6
	JMP     more

next:
	LEAQ       AHEAD(DONE), AX
	CMPQ       AX, entities_len+8(FP)
	JGE        compare
	MOVQ       (AHEAD*Body__size+Body_Shapes)(BODY), AX
	PREFETCHT0 (AX)
	PREFETCHT0 const_shapeSensor(AX)
	PREFETCHT0 (2*AHEAD*Body__size)(BODY)
	PREFETCHT0 (2*AHEAD*link__size)(LINK)

compare:
	DIFFER((TRANSFORM), link_position, X0)
	DIFFER(const_transformRotation(TRANSFORM), link_rotation, X1)
	ORPS     X1, X0
	DIFFER(Body_Velocity(BODY), link_velocity, X1)
	DIFFER(Body_Traits(BODY), link_traits, X2)
	ANDPS    X5, X1
	ANDPS    X4, X2
	ORPS     X1, X0
	ORPS     X2, X0
	PCMPEQB  X6, X0
	PMOVMSKB X0, AX
	XORL     $0xffff, AX
	MOVL     const_transformScale(TRANSFORM), DX
	MOVL     const_transformScale(TRANSFORM)(R15*4), R8
	XORL     Body_scale(BODY), DX
	XORL     (Body_scale+4)(BODY), R8
	ORL      DX, AX
	ORL      R8, AX
	MOVQ     entities_base+0(FP), DX
	MOVQ     (DX)(DONE*8), DX
	XORQ     Body_owner(BODY), DX
	ORQ      DX, AX
	JNE      end

	// AX is stampOf the shapes from R8, of which R9 are left.
	MOVQ Body_Shapes(BODY), R8
	MOVQ (Body_Shapes+8)(BODY), R9
	LEAQ -1(R9), DX
	CMPQ DX, $(const_bulky-1)
	JCC  end                       // for none too

shape:
	MOVQ    const_shapeCount(R8), R11
	XORQ    R11, AX
	FOLD((R8))
	MOVWLZX const_shapeSensor(R8), R10
	SHLQ    $17, R10
	ADDQ    AX, R10
	MOVQ    const_shapeDensity(R8), AX
	FOLD(const_shapeLayer(R8))
	ADDQ    AX, R10
	MOVQ    const_shapeBounce(R8), AX
	FOLD(const_shapeOneWay(R8))
	ADDQ    R10, AX
	MOVL    $1, R10
	CMPL    R11, R10
	JGT     points

stamped:
	ADDQ $const_shapeSize, R8
	DECQ R9
	JNE  shape
	ORQ  $(1<<16), AX
	MOVW (Body_Shapes+8)(BODY), AX
	CMPQ AX, link_shapes(LINK)
	JNE  end
	NEXT

more:
	CMPQ DONE, entities_len+8(FP)
	JLT  next

end:
	MOVQ DONE, ret+104(FP)
	RET

points:
	CMPL R11, $const_mostPoints
	JGT  end

point:
	FOLD((R8)(R10*8))
	INCL R10
	CMPL R10, R11
	JLT  point
	JMP  stamped

// func placeWide(moved []engine.Motion, bodies []Body, transforms []components.Transform, links []link, second int, turn *[6][4]float32, perMetre float32) int
TEXT ·placeWide(SB), NOSPLIT, $0-128
	MOVQ   moved_base+0(FP), R8
	MOVQ   moved_len+8(FP), R9
	MOVQ   bodies_base+24(FP), BODY
	MOVQ   transforms_base+48(FP), TRANSFORM
	MOVQ   links_base+72(FP), LINK
	MOVQ   second+96(FP), R10
	MOVQ   turn+104(FP), AX
	MOVUPS 0(AX), X4
	MOVUPS 16(AX), X5
	MOVUPS 32(AX), X6
	MOVUPS 48(AX), X7
	MOVUPS 64(AX), X8
	MOVUPS 80(AX), X9
	MOVSS  $(1.0), X10
	MOVSS  $(9.869604401089358), X11 // π²
	MOVSS  perMetre+112(FP), X12
	SHUFPS $0, X12, X12
	XORL   DONE, DONE
	JMP    more

next:
	PREFETCHT0 (2*AHEAD*Body__size)(BODY)
	PREFETCHT0 (2*AHEAD*link__size)(LINK)
	PREFETCHT0 (2*AHEAD*const_transformSize)(TRANSFORM)
	MOVL       const_motionBody(R8), AX
	CMPL       AX, link_id(LINK)
	JNE        end
	MOVSS      const_motionAngle(R8), X0
	SHUFPS     $0, X0, X0
	MOVAPS     X0, X1
	MULPS      X1, X1
	UCOMISS    X11, X1
	JHI        end

	MOVUPS const_motionPosition(R8), X2
	MULPS  X12, X2
	PSHUFD $1, X2, X3
	MOVL   const_motionSpin(R8), AX
	MOVSS  X2, (TRANSFORM)
	MOVSS  X3, (TRANSFORM)(R10*4)
	MOVHPS X2, Body_Velocity(BODY)
	MOVL   AX, Body_Spin(BODY)
	MOVSS  X2, link_position(LINK)
	MOVSS  X3, link_position(LINK)(R10*4)
	MOVHPS X2, link_velocity(LINK)
	MOVL   AX, link_spin(LINK)
	CMPB   (Body_Traits+Traits_Upright)(BODY), $0
	JNE    placed

	// This is halfTurn of X1, times 1 for the cosine and the angle for the sine.
	MOVAPS X1, X2
	MULPS  X8, X2
	ADDPS  X7, X2
	MOVAPS X1, X3
	MULPS  X1, X3
	MULPS  X3, X2
	MOVAPS X1, X3
	MULPS  X6, X3
	ADDPS  X5, X3
	ADDPS  X3, X2
	MULPS  X1, X2
	ADDPS  X4, X2
	ANDPS  X9, X0
	ORPS   X10, X0
	MULPS  X2, X0
	MOVUPS X0, const_transformRotation(TRANSFORM)
	MOVUPS X0, link_rotation(LINK)

placed:
	ADDQ $const_motionSize, R8
	NEXT

more:
	CMPQ DONE, R9
	JLT  next

end:
	MOVQ DONE, ret+120(FP)
	RET
