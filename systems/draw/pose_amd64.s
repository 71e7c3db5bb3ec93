#include "go_asm.h"
#include "textflag.h"

// LOAD fills a register from two poses, the nth and the one four after it.
#define LOAD(offset, n, x, y) \
	VMOVUPS     (offset+n*const_poseSize)(SI), x; \
	VINSERTF128 $1, (offset+(n+4)*const_poseSize)(SI), y, y

// TRANSPOSE turns four registers of two vectors each into one for each coordinate, or back. It uses Y12 and Y13.
#define TRANSPOSE(a, b, c, d) \
	VUNPCKLPS b, a, Y12; \
	VUNPCKHPS b, a, Y13; \
	VUNPCKLPS d, c, a;   \
	VUNPCKHPS d, c, b;   \
	VUNPCKLPD b, Y13, c; \
	VUNPCKHPD b, Y13, d; \
	VUNPCKHPD a, Y12, b; \
	VUNPCKLPD a, Y12, a

#define LOAD8(offset, xa, a, xb, b, xc, c, xd, d) \
	LOAD(offset, 0, xa, a); \
	LOAD(offset, 1, xb, b); \
	LOAD(offset, 2, xc, c); \
	LOAD(offset, 3, xd, d)

#define REST Y15
#define BLEND Y14

// LERP leaves now + (before - now)*rest in before.
#define LERP(before, now) \
	VSUBPS      now, before, before; \
	VFMADD213PS now, REST, before

// TOWARD leaves before, with the sign in Y9, less now.
#define TOWARD(before, now) VXORPS Y9, before, before; VSUBPS now, before, before

// LERP8 leaves the four coordinates of eight blended vectors in Y0 to Y3.
#define LERP8(before, now) \
	LOAD8(before, X0, Y0, X1, Y1, X2, Y2, X3, Y3); \
	LOAD8(now, X4, Y4, X5, Y5, X6, Y6, X7, Y7);    \
	LERP(Y0, Y4); LERP(Y1, Y5); LERP(Y2, Y6); LERP(Y3, Y7); \
	TRANSPOSE(Y0, Y1, Y2, Y3)

// What waits on the stack.
#define POSITION(axis) (32*axis)(SP)
#define SCALE(axis) (96+32*axis)(SP)
#define ONE 192(SP)
#define BOTH 224(SP) // blend*rest/2
#define HALF 256(SP)
#define SIGN 288(SP)

// The blended quaternion, and its vector times k.
#define QW Y0
#define QX Y1
#define QY Y2
#define QZ Y3
#define KX Y4
#define KY Y5
#define KZ Y6

// These leave 1 - a*b - c*d, a*b + c*d and a*b - c*d in y.
#define DIAGONAL(a, b, c, d, y) VMOVUPS ONE, y; VFNMADD231PS a, b, y; VFNMADD231PS c, d, y
#define SUM(a, b, c, d, y) VMULPS a, b, y; VFMADD231PS c, d, y
#define DIFFERENCE(a, b, c, d, y) VMULPS a, b, y; VFNMADD231PS c, d, y

#define STORE(row, n, x, y) \
	VMOVUPS      x, (row*const_rowSize+n*const_affineSize)(DI); \
	VEXTRACTF128 $1, y, (row*const_rowSize+(n+4)*const_affineSize)(DI)

// ROW scales a row of the rotations, in Y8 to Y10, and stores it with the position.
#define ROW(row) \
	VMULPS  SCALE(0), Y8, Y8;   \
	VMULPS  SCALE(1), Y9, Y9;   \
	VMULPS  SCALE(2), Y10, Y10; \
	VMOVUPS POSITION(row), Y11; \
	TRANSPOSE(Y8, Y9, Y10, Y11); \
	STORE(row, 0, X8, Y8); STORE(row, 1, X9, Y9); STORE(row, 2, X10, Y10); STORE(row, 3, X11, Y11)

// func blendEights(out *poseBlock, poses []components.Pose, blend float32)
TEXT ·blendEights(SB), NOSPLIT, $320-36
	MOVQ         out+0(FP), DI
	MOVQ         poses_base+8(FP), SI
	MOVQ         poses_len+16(FP), CX
	MOVSS        $(1.0), X0
	MOVSS        $(0.5), X1
	VBROADCASTSS X0, Y0
	VBROADCASTSS X1, Y1
	VBROADCASTSS blend+32(FP), BLEND
	VSUBPS       BLEND, Y0, REST
	VMULPS       BLEND, REST, Y2
	VMULPS       Y1, Y2, Y2
	VPCMPEQD     Y3, Y3, Y3
	VPSLLD       $31, Y3, Y3
	VMOVUPS      Y0, ONE
	VMOVUPS      Y1, HALF
	VMOVUPS      Y2, BOTH
	VMOVUPS      Y3, SIGN
	JMP          more

next:
	LERP8(const_beforePosition, const_nowPosition)
	VMOVUPS Y0, POSITION(0)
	VMOVUPS Y1, POSITION(1)
	VMOVUPS Y2, POSITION(2)
	LERP8(const_beforeScale, const_nowScale)
	VMOVUPS Y1, SCALE(0)
	VMOVUPS Y2, SCALE(1)
	VMOVUPS Y3, SCALE(2)

	// Y8 is the dot product of the two rotations, and Y9 its sign.
	LOAD8(const_beforeRotation, X0, Y0, X1, Y1, X2, Y2, X3, Y3)
	LOAD8(const_nowRotation, X4, Y4, X5, Y5, X6, Y6, X7, Y7)
	TRANSPOSE(Y0, Y1, Y2, Y3)
	TRANSPOSE(Y4, Y5, Y6, Y7)
	SUM(Y0, Y4, Y1, Y5, Y8)
	SUM(Y2, Y6, Y3, Y7, Y9)
	VADDPS Y9, Y8, Y8
	VANDPS SIGN, Y8, Y9

	// Y0 to Y3 go from now to before, the short way round.
	TOWARD(Y0, Y4); TOWARD(Y1, Y5); TOWARD(Y2, Y6); TOWARD(Y3, Y7)

	// Y8 is k = 1 / (0.5 - both * their squared length).
	SUM(Y0, Y0, Y1, Y1, Y8)
	SUM(Y2, Y2, Y3, Y3, Y9)
	VADDPS       Y9, Y8, Y8
	VMOVUPS      HALF, Y9
	VFNMADD231PS BOTH, Y8, Y9
	VMOVUPS      ONE, Y10
	VDIVPS       Y9, Y10, Y8

	VFMADD213PS Y4, REST, QW
	VFMADD213PS Y5, REST, QX
	VFMADD213PS Y6, REST, QY
	VFMADD213PS Y7, REST, QZ
	VMULPS Y8, QX, KX
	VMULPS Y8, QY, KY
	VMULPS Y8, QZ, KZ

	DIAGONAL(KY, QY, KZ, QZ, Y8)
	DIFFERENCE(KX, QY, KZ, QW, Y9)
	SUM(KX, QZ, KY, QW, Y10)
	ROW(0)
	SUM(KX, QY, KZ, QW, Y8)
	DIAGONAL(KX, QX, KZ, QZ, Y9)
	DIFFERENCE(KY, QZ, KX, QW, Y10)
	ROW(1)
	DIFFERENCE(KX, QZ, KY, QW, Y8)
	SUM(KY, QZ, KX, QW, Y9)
	DIAGONAL(KX, QX, KY, QY, Y10)
	ROW(2)
	ADDQ $(8*const_poseSize), SI
	ADDQ $(8*const_affineSize), DI

more:
	SUBQ $8, CX
	JGE  next
	VZEROUPPER
	RET
