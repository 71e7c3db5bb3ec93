#include "go_asm.h"
#include "textflag.h"

// LOAD fills a register from two instances, the nth and the one four after it.
#define LOAD(offset, n, x, y) \
	VMOVUPS     (offset+n*Instance__size)(SI), x; \
	VINSERTF128 $1, (offset+(n+4)*Instance__size)(SI), y, y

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

// ROW leaves the four numbers of one row of eight transforms in a, b, c and d.
#define ROW(offset, xa, a, xb, b, xc, c, xd, d) \
	LOAD(offset, 0, xa, a); \
	LOAD(offset, 1, xb, b); \
	LOAD(offset, 2, xc, c); \
	LOAD(offset, 3, xd, d); \
	TRANSPOSE(a, b, c, d)

// TINT makes an unset tint white, and keeps in BX the bits that all have.
#define TINT(n) \
	MOVL    (Instance_Tint+n*Instance__size)(SI), DX; \
	TESTL   DX, DX;                                   \
	CMOVLEQ R8, DX;                                   \
	MOVL    DX, (Instance_Tint+n*Instance__size)(SI); \
	ANDL    DX, BX

// DOT leaves in y the product of the origins, in Y3, Y7 and Y11, with four numbers that are step apart.
#define DOT(offset, step, y) \
	VBROADCASTSS (offset+3*step)(DI), y;   \
	VBROADCASTSS (offset)(DI), Y12;        \
	VFMADD231PS  Y12, Y3, y;               \
	VBROADCASTSS (offset+step)(DI), Y12;   \
	VFMADD231PS  Y12, Y7, y;               \
	VBROADCASTSS (offset+2*step)(DI), Y12; \
	VFMADD231PS  Y12, Y11, y

// SIDE sets the sign of a lane of Y0 if limit² - q² is negative, for the depths in Y1.
#define SIDE(i) \
	DOT(PlainView_columns+4*i, 16, Y2);         \
	VBROADCASTSS (PlainView_slope+4*i)(DI), Y4; \
	VBROADCASTSS (PlainView_reach+4*i)(DI), Y5; \
	VFMADD213PS  Y5, Y1, Y4;                    \
	VMULPS       Y4, Y4, Y4;                    \
	VFNMADD231PS Y2, Y2, Y4;                    \
	VORPS        Y4, Y0, Y0

// func plainEights(v *PlainView, list []Instance, nearest float32) int
TEXT ·plainEights(SB), NOSPLIT, $0-48
	MOVQ         v+0(FP), DI
	MOVQ         list_base+8(FP), SI
	MOVQ         list_len+16(FP), CX
	VBROADCASTSS nearest+32(FP), Y14
	VBROADCASTSS PlainView_far(DI), Y15
	MOVL         $0xffffffff, R8
	XORQ         AX, AX

next:
	SUBQ $8, CX
	JLT  done
	ROW(Instance_Transform, X0, Y0, X1, Y1, X2, Y2, X3, Y3)
	ROW(Instance_Transform+16, X4, Y4, X5, Y5, X6, Y6, X7, Y7)
	ROW(Instance_Transform+32, X8, Y8, X9, Y9, X10, Y10, X11, Y11)

	// Alpha is the top byte of a tint.
	MOVL R8, BX
	TINT(0); TINT(1); TINT(2); TINT(3); TINT(4); TINT(5); TINT(6); TINT(7)
	CMPL BX, $0xff000000
	JCS  done

	// Y0 is the determinant. From here on, its sign marks an instance that is not plain.
	VMULPS       Y5, Y10, Y12
	VFNMADD231PS Y6, Y9, Y12
	VMULPS       Y12, Y0, Y0
	VMULPS       Y6, Y8, Y12
	VFNMADD231PS Y4, Y10, Y12
	VFMADD231PS  Y12, Y1, Y0
	VMULPS       Y4, Y9, Y12
	VFNMADD231PS Y5, Y8, Y12
	VFMADD231PS  Y12, Y2, Y0

	// The comparisons are "not at least" and "not less", which a NaN also passes.
	DOT(PlainView_ahead, 4, Y1)
	VCMPPS $9, Y14, Y1, Y2
	VCMPPS $5, Y15, Y1, Y4
	VORPS  Y2, Y0, Y0
	VORPS  Y4, Y0, Y0
	SIDE(0); SIDE(1); SIDE(2); SIDE(3)
	VTESTPS Y0, Y0
	JNE     done
	ADDQ    $8, AX
	ADDQ    $(8*Instance__size), SI
	JMP     next

done:
	VZEROUPPER
	MOVQ AX, ret+40(FP)
	RET
