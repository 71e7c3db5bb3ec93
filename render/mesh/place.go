package mesh

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/vec"
)

// Transform applies a matrix to s. One that mirrors keeps the faces outward.
func (s Shape) Transform(m mgl32.Mat4) Shape {
	mirrors := vec.Det(m) < 0
	return s.withFaces(func(f *face) {
		for k := range f.corners {
			p := &f.corners[k].at
			x, y, z := p[0], p[1], p[2]
			for axis := range p {
				p[axis] = float32(m[axis]*x) + float32(m[4+axis]*y) + float32(m[8+axis]*z) + m[12+axis]
			}
		}
		if mirrors {
			f.flip()
		}
	})
}

// Move shifts s.
func (s Shape) Move(x, y, z float32) Shape { return s.Transform(mgl32.Translate3D(x, y, z)) }

// Scale stretches s about the origin.
func (s Shape) Scale(x, y, z float32) Shape { return s.Transform(mgl32.Scale3D(x, y, z)) }

// TurnX turns s about the X axis, from +Y toward +Z.
func (s Shape) TurnX(angle float32) Shape { return s.Transform(rotation(angle, 1, 2)) }

// TurnY turns s about the Y axis, from +Z toward +X.
func (s Shape) TurnY(angle float32) Shape { return s.Transform(rotation(angle, 2, 0)) }

// TurnZ turns s about the Z axis, from +X toward +Y.
func (s Shape) TurnZ(angle float32) Shape { return s.Transform(rotation(angle, 0, 1)) }

// rotation turns from one axis toward another.
func rotation(angle float32, from, toward int) mgl32.Mat4 {
	sin, cos := portable.Sincos(float64(angle))
	m := mgl32.Ident4()
	m[4*from+from], m[4*from+toward] = float32(cos), float32(sin)
	m[4*toward+from], m[4*toward+toward] = float32(-sin), float32(cos)
	return m
}

// MirrorX reflects s from left to right, as one arm is of the other.
func (s Shape) MirrorX() Shape { return s.Scale(-1, 1, 1) }

// MirrorZ reflects s from front to back.
func (s Shape) MirrorZ() Shape { return s.Scale(1, 1, -1) }

// PairX is s and its [Shape.MirrorX] together: both eyes from one.
func (s Shape) PairX() Shape { return Merge(s, s.MirrorX()) }

// PairZ is s and its [Shape.MirrorZ] together.
func (s Shape) PairZ() Shape { return Merge(s, s.MirrorZ()) }

// Grounded lifts or lowers s until its lowest point is at y = 0.
func (s Shape) Grounded() Shape {
	return s.Move(0, -s.Bounds().Min.Y(), 0)
}

// Warp moves every point of s to where move says: hills from a [Grid], a bent trunk.
func (s Shape) Warp(move func(mgl32.Vec3) mgl32.Vec3) Shape {
	return s.withCorners(func(c *corner) { c.at = move(c.at) })
}

// Taper scales the top of s by x and z about its middle. The bottom keeps its size.
func (s Shape) Taper(x, z float32) Shape {
	box := s.Bounds()
	middle := box.Center()
	return s.Warp(func(p mgl32.Vec3) mgl32.Vec3 {
		up := fraction(p.Y(), box.Min.Y(), box.Max.Y())
		p[0] = middle.X() + float32((p.X()-middle.X())*(1+float32((x-1)*up)))
		p[2] = middle.Z() + float32((p.Z()-middle.Z())*(1+float32((z-1)*up)))
		return p
	})
}

// Jitter moves each point by up to amount along each axis, with no cracks
// between faces. The same seed gives the same shape.
func (s Shape) Jitter(amount float32, seed uint64) Shape {
	return s.Warp(func(p mgl32.Vec3) mgl32.Vec3 { return vec.AddScaled(p, noise(p, seed), amount) })
}

// fraction says how far v is from low to high.
func fraction(v, low, high float32) float32 {
	if high == low {
		return 0
	}
	return (v - low) / (high - low)
}
