package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// sphere is a bounding volume. Its fields are scalars so that it travels in registers.
type sphere struct{ x, y, z, radius float32 }

// frustum is the six planes of a view volume, with unit normals that point inwards.
type frustum [6]mgl32.Vec4

func frustumOf(clip mgl32.Mat4) (f frustum) {
	for axis := range 3 {
		f[2*axis] = clip.Row(3).Add(clip.Row(axis))
		f[2*axis+1] = clip.Row(3).Sub(clip.Row(axis))
	}
	for i, plane := range f {
		f[i] = plane.Mul(1 / plane.Vec3().Len())
	}
	return f
}

// touches is false for a sphere that is wholly outside, or that has a NaN in it.
func (f *frustum) touches(s sphere) bool {
	return s.above(&f[0]) >= -s.radius && s.above(&f[1]) >= -s.radius &&
		s.above(&f[2]) >= -s.radius && s.above(&f[3]) >= -s.radius &&
		s.above(&f[4]) >= -s.radius && s.above(&f[5]) >= -s.radius
}

// crosses is false for a box, centred as s is and turned by a transform, that is wholly outside.
// It is dearer than touches, and much tighter round a flat or a long mesh.
func (f *frustum) crosses(s sphere, half mgl32.Vec3, a *Affine) bool {
	for i := range f {
		plane := &f[i]
		above := s.above(plane)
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

// reaches is false for a sphere that is outside, and stays so however far it goes in a direction.
func (f *frustum) reaches(s sphere, direction mgl32.Vec3) bool {
	enter, leave := float32(0), float32(math.MaxFloat32)
	for i := range f {
		switch inside, rate := s.above(&f[i])+s.radius, f[i].Vec3().Dot(direction); {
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

// above returns the signed distance from a plane to the sphere's centre.
func (s sphere) above(plane *mgl32.Vec4) float32 {
	return plane[0]*s.x + plane[1]*s.y + plane[2]*s.z + plane[3]
}

// moved returns a sphere round s after a transform whose axes are at right angles.
func (s sphere) moved(a *Affine) sphere {
	stretch := a[0][0]*a[0][0] + a[1][0]*a[1][0] + a[2][0]*a[2][0]
	if y := a[0][1]*a[0][1] + a[1][1]*a[1][1] + a[2][1]*a[2][1]; y > stretch {
		stretch = y
	}
	if z := a[0][2]*a[0][2] + a[1][2]*a[1][2] + a[2][2]*a[2][2]; z > stretch {
		stretch = z
	}
	return sphere{s.above(&a[0]), s.above(&a[1]), s.above(&a[2]), s.radius * float32(math.Sqrt(float64(stretch)))}
}

// with returns the least sphere round s and another. One with a negative radius is empty.
func (s sphere) with(o sphere) sphere {
	way := mgl32.Vec3{o.x - s.x, o.y - s.y, o.z - s.z}
	apart := way.Len()
	switch {
	case s.radius < 0 || apart+s.radius <= o.radius:
		return o
	case apart+o.radius <= s.radius:
		return s
	}
	radius := (apart + s.radius + o.radius) / 2
	way = way.Mul((radius - s.radius) / apart)
	return sphere{s.x + way[0], s.y + way[1], s.z + way[2], radius}
}

// posedBounds returns a sphere round the limbs of a mesh, however its points are shared among them.
func posedBounds(limbs []sphere, joints []Affine) sphere {
	all := sphere{radius: -1}
	for i, limb := range limbs {
		if limb.radius >= 0 {
			all = all.with(limb.moved(&joints[i]))
		}
	}
	return all
}

// mirrors reports whether the transform turns a right hand into a left.
func (a *Affine) mirrors() bool {
	x, y, z := &a[0], &a[1], &a[2]
	return x[0]*(y[1]*z[2]-y[2]*z[1])+x[2]*(y[0]*z[1]-y[1]*z[0]) < x[1]*(y[0]*z[2]-y[2]*z[0])
}
