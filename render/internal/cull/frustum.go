// Package cull tests whether an object can be seen, by a camera or by the sun.
//
//peteca:presentation
package cull

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Rows is the top three rows of a transform.
type Rows = [3]mgl32.Vec4

// Sphere is a bounding volume. Its fields are scalars so that it travels in registers.
type Sphere struct{ X, Y, Z, Radius float32 }

// Frustum is the six planes of a view volume, with unit normals that point inwards.
type Frustum [6]mgl32.Vec4

// FrustumOf returns what a matrix to clip space sees.
func FrustumOf(clip mgl32.Mat4) (f Frustum) {
	for axis := range 3 {
		f[2*axis] = clip.Row(3).Add(clip.Row(axis))
		f[2*axis+1] = clip.Row(3).Sub(clip.Row(axis))
	}
	for i, plane := range f {
		f[i] = plane.Mul(1 / plane.Vec3().Len())
	}
	return f
}

// Touches is false for a sphere that is wholly outside, or that has a NaN in it.
func (f *Frustum) Touches(s Sphere) bool {
	return s.Above(&f[0]) >= -s.Radius && s.Above(&f[1]) >= -s.Radius &&
		s.Above(&f[2]) >= -s.Radius && s.Above(&f[3]) >= -s.Radius &&
		s.Above(&f[4]) >= -s.Radius && s.Above(&f[5]) >= -s.Radius
}

// Crosses is false for a box, centred as s is and turned by a transform, that is wholly outside.
// It costs more than Touches, and much tighter round a flat or a long mesh.
func (f *Frustum) Crosses(s Sphere, half mgl32.Vec3, a *Rows) bool {
	for i := range f {
		plane := &f[i]
		above := s.Above(plane)
		if above >= 0 {
			continue
		}
		for axis, size := range half {
			above += size * mgl32.Abs(plane[0]*a[0][axis]+plane[1]*a[1][axis]+plane[2]*a[2][axis])
		}
		if above < 0 {
			return false
		}
	}
	return true
}

// Reaches is false for a sphere that is outside, and stays so however far it goes in a direction.
func (f *Frustum) Reaches(s Sphere, direction mgl32.Vec3) bool {
	enter, leave := float32(0), float32(math.MaxFloat32)
	for i := range f {
		switch inside, rate := s.Above(&f[i])+s.Radius, f[i].Vec3().Dot(direction); {
		case rate > 0:
			enter = max(enter, -inside/rate)
		case inside < 0:
			return false
		case rate < 0:
			leave = min(leave, -inside/rate)
		}
	}
	return enter <= leave
}

// Above returns the signed distance from a plane to the sphere's centre.
func (s Sphere) Above(plane *mgl32.Vec4) float32 {
	return plane[0]*s.X + plane[1]*s.Y + plane[2]*s.Z + plane[3]
}

// Moved returns a sphere round s after a transform whose axes are at right angles.
func (s Sphere) Moved(a *Rows) Sphere {
	stretch := a[0][0]*a[0][0] + a[1][0]*a[1][0] + a[2][0]*a[2][0]
	if y := a[0][1]*a[0][1] + a[1][1]*a[1][1] + a[2][1]*a[2][1]; y > stretch {
		stretch = y
	}
	if z := a[0][2]*a[0][2] + a[1][2]*a[1][2] + a[2][2]*a[2][2]; z > stretch {
		stretch = z
	}
	return Sphere{s.Above(&a[0]), s.Above(&a[1]), s.Above(&a[2]), s.Radius * float32(math.Sqrt(float64(stretch)))}
}

// With returns the least sphere round s and another. One with a negative radius is empty.
func (s Sphere) With(o Sphere) Sphere {
	way := mgl32.Vec3{o.X - s.X, o.Y - s.Y, o.Z - s.Z}
	apart := way.Len()
	switch {
	case s.Radius < 0 || apart+s.Radius <= o.Radius:
		return o
	case apart+o.Radius <= s.Radius:
		return s
	}
	radius := (apart + s.Radius + o.Radius) / 2
	way = way.Mul((radius - s.Radius) / apart)
	return Sphere{s.X + way[0], s.Y + way[1], s.Z + way[2], radius}
}

// PosedBounds returns a sphere and a box, with one centre, round the limbs of a mesh, however its
// points are shared among them.
func PosedBounds[J ~Rows](limbs []Sphere, joints []J) (all Sphere, half mgl32.Vec3) {
	box := NoBox()
	for i, limb := range limbs {
		if joint := Rows(joints[min(i, len(joints)-1)]); limb.Radius >= 0 {
			limb = limb.Moved(&joint)
			box.Add(limb, mgl32.Vec3{limb.Radius, limb.Radius, limb.Radius}, &Rows{{1}, {1: 1}, {2: 1}})
		}
	}
	if box.Empty() {
		return Sphere{Radius: -1}, half
	}
	center := box.Center()
	half = box.Max.Sub(center)
	return Sphere{center[0], center[1], center[2], half.Len()}, half
}

// Mirrors reports whether the transform turns a right hand into a left.
func Mirrors(a *Rows) bool {
	x, y, z := &a[0], &a[1], &a[2]
	return x[0]*(y[1]*z[2]-y[2]*z[1])+x[2]*(y[0]*z[1]-y[1]*z[0]) < x[1]*(y[0]*z[2]-y[2]*z[0])
}
