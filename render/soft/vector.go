package soft

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// A vec is a direction, a position or a colour. It is a struct because Go keeps
// those in registers, and mgl32's arrays in memory.
type vec struct{ x, y, z float32 }

func vecOf(v mgl32.Vec3) vec { return vec{v[0], v[1], v[2]} }

func (a vec) add(b vec) vec       { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) sub(b vec) vec       { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) mul(b vec) vec       { return vec{a.x * b.x, a.y * b.y, a.z * b.z} }
func (a vec) scale(k float32) vec { return vec{a.x * k, a.y * k, a.z * k} }
func (a vec) dot(b vec) float32   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) cross(b vec) vec     { return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x} }
func (a vec) clamped() vec        { return vec{unit(a.x), unit(a.y), unit(a.z)} }
func (a vec) mix(b vec, t float32) vec {
	return vec{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t, a.z + (b.z-a.z)*t}
}

func (a vec) normalised() vec { return a.scale(1 / sqrt(a.dot(a)+1e-30)) }

// pixel packs a colour whose channels are from 0 to 1.
func (a vec) pixel(alpha float32) pixel {
	return pixel(int32(a.x*255+0.5) | int32(a.y*255+0.5)<<8 | int32(a.z*255+0.5)<<16 | int32(alpha*255+0.5)<<24)
}

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// unit clamps to the range from 0 to 1, and turns NaN into 0.
func unit(v float32) float32 {
	if v > 1 {
		return 1
	}
	if v > 0 {
		return v
	}
	return 0
}

// A form is a linear function of a position: one row of a matrix.
type form struct{ x, y, z, w float32 }

func formOf(v mgl32.Vec4) form { return form{v[0], v[1], v[2], v[3]} }

func (f *form) at(p vec) float32 { return f.x*p.x + f.y*p.y + f.z*p.z + f.w }

// slope is the way that f grows fastest.
func (f *form) slope() vec { return vec{f.x, f.y, f.z} }

// after returns the form that gives what f does, once a has moved the position.
func (f form) after(a *render.Affine) form {
	return form{
		f.x*a[0][0] + f.y*a[1][0] + f.z*a[2][0],
		f.x*a[0][1] + f.y*a[1][1] + f.z*a[2][1],
		f.x*a[0][2] + f.y*a[1][2] + f.z*a[2][2],
		f.x*a[0][3] + f.y*a[1][3] + f.z*a[2][3] + f.w,
	}
}

func moved(a *render.Affine, p vec) vec {
	return vec{
		a[0][0]*p.x + a[0][1]*p.y + a[0][2]*p.z + a[0][3],
		a[1][0]*p.x + a[1][1]*p.y + a[1][2]*p.z + a[1][3],
		a[2][0]*p.x + a[2][1]*p.y + a[2][2]*p.z + a[2][3],
	}
}

// turned returns the normal n of a surface that a moves, at any length.
func turned(a *render.Affine, n vec) vec {
	x, y, z := vec{a[0][0], a[0][1], a[0][2]}, vec{a[1][0], a[1][1], a[1][2]}, vec{a[2][0], a[2][1], a[2][2]}
	return vec{y.cross(z).dot(n), z.cross(x).dot(n), x.cross(y).dot(n)}
}

// skin returns the weighted sum of a vertex's joints, in sum if it has several.
func skin(joints []render.Affine, influence *render.Influence, sum *render.Affine) *render.Affine {
	if influence.Weights == [4]float32{1} {
		return &joints[influence.Joints[0]]
	}
	*sum = render.Affine{}
	for i, weight := range influence.Weights {
		if weight == 0 {
			continue
		}
		joint := &joints[influence.Joints[i]]
		for row := range sum {
			to, from := &sum[row], &joint[row]
			to[0], to[1], to[2], to[3] = to[0]+from[0]*weight, to[1]+from[1]*weight, to[2]+from[2]*weight, to[3]+from[3]*weight
		}
	}
	return sum
}
