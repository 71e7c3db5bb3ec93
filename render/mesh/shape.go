// Package mesh builds low-poly models in code.
//
// Start from a primitive ([Box], [BeveledBox], [Plane], [Grid], [Panel],
// [Sphere],
// [Capsule], [Cylinder], [Cone], [Prism], [Rock], [Torus], [Rod]) or from an
// outline ([Extrude], [Lathe], [Polygon]), colour and place it, [Merge] the
// parts, and call [Shape.Mesh]:
//
//	tree := mesh.Merge(
//		mesh.Cylinder(0.2, 1, 6).Color(bark).Grounded(),
//		mesh.Cone(0.9, 2, 7).Color(leaf).Move(0, 2, 0),
//	).Mesh()
//
// Primitives are white, faceted and centred on the origin. Y is up, a model
// faces +Z, and angles are in radians. A size that is not positive, or too few
// sides, is a programmer's mistake and panics.
package mesh

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/vec"
)

// A Shape is a set of coloured triangles. Its methods return a changed copy,
// so one part can be used many times. The zero Shape is empty.
type Shape struct {
	faces []face
}

// A face is a triangle that runs anticlockwise when seen from outside.
type face struct {
	corners [3]corner
	joint   uint8
	bound   bool
	smooth  bool
}

type corner struct {
	at    mgl32.Vec3
	uv    mgl32.Vec2
	color mgl32.Vec4 // sRGB from 0 to 1, with straight alpha
}

func cornerAt(at mgl32.Vec3, u, v float32) corner {
	return corner{at: at, uv: mgl32.Vec2{u, v}, color: mgl32.Vec4{1, 1, 1, 1}}
}

// cross is the face's normal, scaled by twice its area.
func (f *face) cross() mgl32.Vec3 {
	a, b, c := &f.corners[0].at, &f.corners[1].at, &f.corners[2].at
	ux, uy, uz, vx, vy, vz := b[0]-a[0], b[1]-a[1], b[2]-a[2], c[0]-a[0], c[1]-a[1], c[2]-a[2]
	return mgl32.Vec3{float32(uy*vz) - float32(uz*vy), float32(uz*vx) - float32(ux*vz), float32(ux*vy) - float32(uy*vx)}
}

func (f *face) centre() mgl32.Vec3 {
	return vec.Scale(f.corners[0].at.Add(f.corners[1].at).Add(f.corners[2].at), 1.0/3)
}

func (f *face) flip() { f.corners[1], f.corners[2] = f.corners[2], f.corners[1] }

// addFan adds a convex polygon, leaving out the triangles that have no area.
func (s *Shape) addFan(corners ...corner) {
	for i := 2; i < len(corners); i++ {
		f := face{corners: [3]corner{corners[0], corners[i-1], corners[i]}}
		if f.cross() != (mgl32.Vec3{}) {
			s.faces = append(s.faces, f)
		}
	}
}

func (s Shape) withFaces(change func(*face)) Shape {
	faces := slices.Clone(s.faces)
	for i := range faces {
		change(&faces[i])
	}
	return Shape{faces}
}

func (s Shape) withCorners(change func(*corner)) Shape {
	return s.withFaces(func(f *face) {
		for i := range f.corners {
			change(&f.corners[i])
		}
	})
}

// Merge joins parts into one shape, which then costs one draw call.
func Merge(parts ...Shape) Shape {
	count := 0
	for _, part := range parts {
		count += len(part.faces)
	}
	merged := Shape{make([]face, 0, count)}
	for _, part := range parts {
		merged.faces = append(merged.faces, part.faces...)
	}
	return merged
}

// Repeat merges part(0) to part(n-1): the ribs of a container, the posts of a fence.
func Repeat(n int, part func(i int) Shape) Shape {
	parts := make([]Shape, max(n, 0))
	for i := range parts {
		parts[i] = part(i)
	}
	return Merge(parts...)
}

// Bounds returns the box around s, which is zero if s is empty.
func (s Shape) Bounds() render.Bounds {
	if len(s.faces) == 0 {
		return render.Bounds{}
	}
	low, high := s.faces[0].corners[0].at, s.faces[0].corners[0].at
	for i := range s.faces {
		for k := range 3 {
			for axis, v := range &s.faces[i].corners[k].at {
				if v < low[axis] { // in a browser, min and max are calls
					low[axis] = v
				} else if v > high[axis] {
					high[axis] = v
				}
			}
		}
	}
	return render.Bounds{Min: low, Max: high}
}

// Joint makes s follow one joint of a skeleton, rigidly. Place the part where it
// stands in the rest pose. In a merged shape, parts with no joint follow joint 0.
func (s Shape) Joint(index int) Shape {
	if index < 0 || index > math.MaxUint8 {
		panic(fmt.Sprintf("mesh: joint %d is out of range: use 0 to %d", index, math.MaxUint8))
	}
	return s.withFaces(func(f *face) { f.joint, f.bound = uint8(index), true })
}

// Smooth shades s as a curved surface. Edges sharper than 65 degrees, such as
// the rim of a cylinder, stay sharp.
func (s Shape) Smooth() Shape {
	return s.withFaces(func(f *face) { f.smooth = true })
}

// Inverted turns s inside out, for a room or a dome that is seen from within.
func (s Shape) Inverted() Shape { return s.withFaces((*face).flip) }

// TwoSided gives every face a back, for a leaf or a flag.
func (s Shape) TwoSided() Shape { return Merge(s, s.Inverted()) }

func needPositive(primitive string, sizes ...float32) {
	for _, size := range sizes {
		if !(size > 0) || math.IsInf(float64(size), 0) {
			panic(fmt.Sprintf("mesh: %s has a size of %v: give it positive, finite sizes", primitive, size))
		}
	}
}

func needAtLeast(primitive string, least, count int, what string) {
	if count < least {
		panic(fmt.Sprintf("mesh: %s has %d %s: give it at least %d", primitive, count, what, least))
	}
}
