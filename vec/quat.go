package vec

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/portable"
)

// QuatRotate returns the rotation by an angle around an axis of length 1.
func QuatRotate(radians float32, axis mgl32.Vec3) mgl32.Quat {
	sin, cos := sincos(radians / 2)
	return mgl32.Quat{W: cos, V: Scale(axis, sin)}
}

// QuatEuler returns the rotation that rolls around Z, then pitches around X, then yaws around Y.
func QuatEuler(yaw, pitch, roll float32) mgl32.Quat {
	sy, cy := portable.Sincos(float64(yaw / 2))
	sp, cp := portable.Sincos(float64(pitch / 2))
	sr, cr := portable.Sincos(float64(roll / 2))
	return mgl32.Quat{W: float32(float64(cy*cp*cr) + float64(sy*sp*sr)), V: mgl32.Vec3{
		float32(float64(cy*sp*cr) + float64(sy*cp*sr)),
		float32(float64(sy*cp*cr) - float64(cy*sp*sr)),
		float32(float64(cy*cp*sr) - float64(sy*sp*cr)),
	}}
}

// Rotate returns v turned by the rotation q.
func Rotate(q mgl32.Quat, v mgl32.Vec3) mgl32.Vec3 {
	x, y, z, w := q.V[0], q.V[1], q.V[2], q.W+q.W
	cx := float32(y*v[2]) - float32(z*v[1])
	cy := float32(z*v[0]) - float32(x*v[2])
	cz := float32(x*v[1]) - float32(y*v[0])
	x, y, z = x+x, y+y, z+z
	return mgl32.Vec3{
		v[0] + float32(cx*w) + (float32(y*cz) - float32(z*cy)),
		v[1] + float32(cy*w) + (float32(z*cx) - float32(x*cz)),
		v[2] + float32(cz*w) + (float32(x*cy) - float32(y*cx)),
	}
}

// QuatMul returns the rotation b followed by a.
func QuatMul(a, b mgl32.Quat) mgl32.Quat {
	ax, ay, az, bx, by, bz := a.V[0], a.V[1], a.V[2], b.V[0], b.V[1], b.V[2]
	return mgl32.Quat{W: float32(a.W*b.W) - (float32(ax*bx) + float32(ay*by) + float32(az*bz)), V: mgl32.Vec3{
		float32(ay*bz) - float32(az*by) + float32(bx*a.W) + float32(ax*b.W),
		float32(az*bx) - float32(ax*bz) + float32(by*a.W) + float32(ay*b.W),
		float32(ax*by) - float32(ay*bx) + float32(bz*a.W) + float32(az*b.W),
	}}
}

// QuatDot returns the dot product, which is negative if b lies the long way around from a.
func QuatDot(a, b mgl32.Quat) float32 {
	return float32(a.W*b.W) + float32(a.V[0]*b.V[0]) + float32(a.V[1]*b.V[1]) + float32(a.V[2]*b.V[2])
}

// QuatScale returns each part of q times s. By -1, it is the same rotation the other way around.
func QuatScale(q mgl32.Quat, s float32) mgl32.Quat {
	return mgl32.Quat{W: float32(q.W * s), V: mgl32.Vec3{float32(q.V[0] * s), float32(q.V[1] * s), float32(q.V[2] * s)}}
}

// QuatInverse returns the rotation that undoes q.
func QuatInverse(q mgl32.Quat) mgl32.Quat { return QuatScale(q.Conjugate(), 1/QuatDot(q, q)) }

// QuatNormalize returns q with length 1. The zero Quat gives no rotation.
func QuatNormalize(q mgl32.Quat) mgl32.Quat {
	length := float32(math.Sqrt(float64(QuatDot(q, q))))
	switch length {
	case 1:
		return q
	case 0:
		return mgl32.QuatIdent()
	}
	return mgl32.Quat{W: q.W / length, V: Scale(q.V, 1/length)}
}

// QuatNlerp blends from a to b, more quickly and less evenly than [QuatSlerp].
func QuatNlerp(a, b mgl32.Quat, t float32) mgl32.Quat {
	return QuatNormalize(a.Add(QuatScale(b.Sub(a), t)))
}

// QuatSlerp turns from a to b at an even speed, the long way around if [QuatDot] is negative.
func QuatSlerp(a, b mgl32.Quat, t float32) mgl32.Quat {
	const tooClose = 0.9995 // for the arc to have a direction
	a, b = QuatNormalize(a), QuatNormalize(b)
	dot := max(QuatDot(a, b), -1)
	if dot > tooClose {
		return QuatNlerp(a, b, t)
	}
	sin, cos := sincos(float32(portable.Acos(float64(dot))) * t)
	across := QuatNormalize(b.Sub(QuatScale(a, dot)))
	return QuatScale(a, cos).Add(QuatScale(across, sin))
}

// QuatMat4 returns the matrix of a rotation.
func QuatMat4(q mgl32.Quat) mgl32.Mat4 {
	w, x, y, z := q.W, q.V[0], q.V[1], q.V[2]
	xx, yy, zz := float32(2*x*x), float32(2*y*y), float32(2*z*z)
	xy, xz, yz := float32(2*x*y), float32(2*x*z), float32(2*y*z)
	wx, wy, wz := float32(2*w*x), float32(2*w*y), float32(2*w*z)
	return mgl32.Mat4{
		1 - yy - zz, xy + wz, xz - wy, 0,
		xy - wz, 1 - xx - zz, yz + wx, 0,
		xz + wy, yz - wx, 1 - xx - yy, 0,
		0, 0, 0, 1,
	}
}
