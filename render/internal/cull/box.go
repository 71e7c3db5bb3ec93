package cull

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Box is a bounding volume that is aligned with the axes.
type Box struct{ Min, Max mgl32.Vec3 }

// NoBox returns a box that holds nothing, for [Box.Add] to grow.
func NoBox() Box {
	const most = math.MaxFloat32
	return Box{mgl32.Vec3{most, most, most}, mgl32.Vec3{-most, -most, -most}}
}

// Empty reports whether the box holds no point.
func (b *Box) Empty() bool {
	return !(b.Min[0] <= b.Max[0] && b.Min[1] <= b.Max[1] && b.Min[2] <= b.Max[2])
}

// Center returns the middle of the box.
func (b *Box) Center() mgl32.Vec3 { return b.Min.Add(b.Max).Mul(0.5) }

// Half returns how far the box reaches from its middle, along a unit vector.
func (b *Box) Half(along mgl32.Vec3) float32 {
	size := b.Max.Sub(b.Min)
	return (size[0]*abs(along[0]) + size[1]*abs(along[1]) + size[2]*abs(along[2])) / 2
}

// Add grows b round another box, which is centred as s is and moved by a transform. It leaves out
// what is not a number.
func (b *Box) Add(s Sphere, half mgl32.Vec3, a *Rows) {
	for axis := range a {
		row := &a[axis]
		middle, reach := s.Above(row), half[0]*abs(row[0])+half[1]*abs(row[1])+half[2]*abs(row[2])
		if low := middle - reach; low < b.Min[axis] {
			b.Min[axis] = low
		}
		if high := middle + reach; high > b.Max[axis] {
			b.Max[axis] = high
		}
	}
}

// AddBox is [Box.Add] for a Box.
func (b *Box) AddBox(other *Box, a *Rows) {
	center := other.Center()
	b.Add(Sphere{X: center[0], Y: center[1], Z: center[2]}, other.Max.Sub(center), a)
}

// Join grows b round another box.
func (b *Box) Join(other *Box) {
	for axis := range 3 {
		b.Min[axis], b.Max[axis] = min(b.Min[axis], other.Min[axis]), max(b.Max[axis], other.Max[axis])
	}
}

// Touches reports whether a sphere meets the box.
func (b *Box) Touches(s Sphere) bool {
	var squared float32
	for axis, at := range [3]float32{s.X, s.Y, s.Z} {
		gap := max(b.Min[axis]-at, at-b.Max[axis], 0)
		squared += gap * gap
	}
	return squared <= s.Radius*s.Radius
}

// Meets is false for a box that is wholly outside.
func (f *Frustum) Meets(b *Box) bool {
	center := b.Center().Vec4(1)
	for _, plane := range f {
		if plane.Dot(center) < -b.Half(plane.Vec3()) {
			return false
		}
	}
	return true
}

func abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }
