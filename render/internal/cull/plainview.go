package cull

import "github.com/go-gl/mathgl/mgl32"

// Instance is laid out as a render.Instance is.
type Instance struct {
	Transform Rows
	Tint      struct{ R, G, B, A uint8 }
}

// PlainView is the space that both the camera and the sun see, laid out so that a point is tested
// against all its sides at once. With q the point's (x, y) in the camera's clip space and then in
// the sun's, the point is inside if no |q[i]| exceeds slope[i]*depth + reach[i].
type PlainView struct {
	columns      [4]mgl32.Vec4 // q = columns * (x, y, z, 1)
	slope, reach mgl32.Vec4
	ahead        mgl32.Vec4
	far          float32
}

// PlainViewOf takes the matrices to the camera's and the sun's clip space, the plane
// whose distances are depths, and the greatest depth.
func PlainViewOf(eye, sun *mgl32.Mat4, ahead mgl32.Vec4, far float32, orthographic bool) PlainView {
	v := PlainView{ahead: ahead, far: far, slope: mgl32.Vec4{1, 1, 0, 0}, reach: mgl32.Vec4{0, 0, 1, 1}}
	if orthographic {
		v.slope, v.reach = mgl32.Vec4{}, mgl32.Vec4{1, 1, 1, 1}
	}
	for i := range v.columns {
		e, s := eye.Col(i), sun.Col(i)
		v.columns[i] = mgl32.Vec4{e[0], e[1], s[0], s[1]}
	}
	return v
}

// Run counts the leading instances that need no closer look: they are opaque, not
// mirrored, no nearer than a given depth, and have their origin inside v. It makes the unset tints
// that it meets white.
func (v *PlainView) Run(list []Instance, nearest float32) int {
	const trial = 3 // most runs are either shorter than this, or long
	n := plainRunScalar(v, list[:min(trial, len(list))], nearest)
	if n < trial {
		return n
	}
	n += plainWide(v, list[n:], nearest)
	return n + plainRunScalar(v, list[n:], nearest)
}

func plainRunScalar(v *PlainView, list []Instance, nearest float32) int {
	for i := range list {
		instance := &list[i]
		if t := &instance.Tint; t.R|t.G|t.B|t.A == 0 {
			t.R, t.G, t.B, t.A = 255, 255, 255, 255
		}
		m := &instance.Transform
		origin := Sphere{X: m[0][3], Y: m[1][3], Z: m[2][3]}
		depth := origin.Above(&v.ahead)
		if !(depth >= nearest && depth < v.far) || instance.Tint.A != 255 || Mirrors(m) {
			return i
		}
		for side := range 4 {
			q := v.columns[0][side]*origin.X + v.columns[1][side]*origin.Y + v.columns[2][side]*origin.Z + v.columns[3][side]
			if limit := v.slope[side]*depth + v.reach[side]; q*q > limit*limit {
				return i
			}
		}
	}
	return len(list)
}
