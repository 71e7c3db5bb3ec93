#include "textflag.h"

// Offsets in a components.Pose. A scale is loaded from one number early, to stay inside the struct.
#define NOW_POSITION 0
#define NOW_ROTATION 12
#define NOW_SCALE 24
#define BEFORE_POSITION 40
#define BEFORE_ROTATION 52
#define BEFORE_SCALE 64
#define POSE_SIZE 80
#define AFFINE_SIZE 48

// The lanes of a quaternion, and the shuffle that picks three of them.
#define QW 0
#define QX 1
#define QY 2
#define QZ 3
#define PICK(a, b, c) $(a | b<<2 | c<<4)

#define VECTOR(name, a, b, c) \
	DATA name+0(SB)/4, $(a); \
	DATA name+4(SB)/4, $(b); \
	DATA name+8(SB)/4, $(c); \
	GLOBL name(SB), RODATA|NOPTR, $16

VECTOR(npp<>, -1.0, 1.0, 1.0)
VECTOR(nnp<>, -1.0, -1.0, 1.0)
VECTOR(pnp<>, 1.0, -1.0, 1.0)
VECTOR(pnn<>, 1.0, -1.0, -1.0)
VECTOR(ppn<>, 1.0, 1.0, -1.0)
VECTOR(npn<>, -1.0, 1.0, -1.0)
VECTOR(unit0<>, 1.0, 0.0, 0.0)
VECTOR(unit1<>, 0.0, 1.0, 0.0)
VECTOR(unit2<>, 0.0, 0.0, 1.0)

DATA magnitude<>+0(SB)/8, $0x7fffffff7fffffff
DATA magnitude<>+8(SB)/8, $0x7fffffff7fffffff
GLOBL magnitude<>(SB), RODATA|NOPTR, $16

// LERP leaves now + (before - now)*rest in x.
#define LERP(before, now, x) \
	MOVUPS before(SI), x; \
	MOVUPS now(SI), X7;   \
	SUBPS  X7, x;         \
	MULPS  X12, x;        \
	ADDPS  X7, x

// TERM leaves the signed products of two picks of the quaternion in x.
#define TERM(first, second, signs, x) \
	PSHUFD first, X2, x;   \
	PSHUFD second, X2, X7; \
	MULPS  X7, x;          \
	MULPS  signs(SB), x

// ROW stores (unit + k*(X0 + X1)) * scale, and then the next lane of the position after it.
#define ROW(unit, offset) \
	ADDPS  X1, X0;            \
	MULPS  X3, X0;            \
	ADDPS  unit(SB), X0;      \
	MULPS  X4, X0;            \
	MOVUPS X0, offset(DI);    \
	MOVSS  X5, offset+12(DI); \
	PSRLO  $4, X5

// func blendPoses(out *poseBlock, poses []components.Pose, blend float32)
TEXT ·blendPoses(SB), NOSPLIT, $0-36
	MOVQ   out+0(FP), DI
	MOVQ   poses_base+8(FP), SI
	MOVQ   poses_len+16(FP), CX
	MOVSS  blend+32(FP), X11
	MOVSS  $(1.0), X12
	SUBSS  X11, X12
	PSHUFD $0, X11, X11          // blend
	PSHUFD $0, X12, X12          // rest
	MOVAPS X11, X13
	MULSS  X12, X13              // both
	MOVSS  $(0.5), X14
	SUBSS  X13, X14
	JMP    more

next:
	// X6 is the dot product of the two rotations.
	MOVUPS BEFORE_ROTATION(SI), X2
	MOVUPS NOW_ROTATION(SI), X8
	MOVAPS X2, X6
	MULPS  X8, X6
	PSHUFD $0x4e, X6, X7
	ADDPS  X7, X6
	PSHUFD $0xb1, X6, X7
	ADDPS  X7, X6

	// X3 is k = 1 / (0.5 - both + both*|dot|).
	MOVAPS X6, X7
	ANDPS  magnitude<>(SB), X7
	XORPS  X7, X6
	MULSS  X13, X7
	ADDSS  X14, X7
	MOVSS  $(1.0), X3
	DIVSS  X7, X3
	PSHUFD $0, X3, X3

	// X2 is the blended quaternion, the short way round.
	MULPS X12, X2
	MULPS X11, X8
	XORPS X6, X2
	ADDPS X8, X2

	LERP(BEFORE_POSITION, NOW_POSITION, X5)
	LERP(BEFORE_SCALE, NOW_SCALE, X4)
	PSRLO $4, X4

	TERM(PICK(QY, QX, QX), PICK(QY, QY, QZ), npp<>, X0)
	TERM(PICK(QZ, QZ, QY), PICK(QZ, QW, QW), nnp<>, X1)
	ROW(unit0<>, 0)
	TERM(PICK(QX, QX, QY), PICK(QY, QX, QZ), pnp<>, X0)
	TERM(PICK(QZ, QZ, QX), PICK(QW, QZ, QW), pnn<>, X1)
	ROW(unit1<>, 16)
	TERM(PICK(QX, QY, QX), PICK(QZ, QZ, QX), ppn<>, X0)
	TERM(PICK(QY, QX, QY), PICK(QW, QW, QY), npn<>, X1)
	ROW(unit2<>, 32)
	ADDQ $POSE_SIZE, SI
	ADDQ $AFFINE_SIZE, DI

more:
	DECQ CX
	JGE  next
	RET
