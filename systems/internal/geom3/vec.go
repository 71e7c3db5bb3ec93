// Package geom3 is the arithmetic of space for the 3D solver: vectors, boxes,
// matrices and rotations. As in package geom, every product that can reach a sum
// is converted, so that all processors give the same bits.
package geom3

import (
	"math"

	"github.com/peteca-engine/peteca/systems/internal/geom"
)

// Sqrt returns the square root.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Vec is a point or a direction. It is a struct because the compiler keeps
// structs in registers, and arrays such as mgl32.Vec3 in memory.
type Vec struct{ X, Y, Z float32 }

// All returns the vector with x on every axis.
func All(x float32) Vec { return Vec{x, x, x} }

// Of converts from an array, such as an mgl32.Vec3.
func Of(v [3]float32) Vec { return Vec{v[0], v[1], v[2]} }

// Array undoes Of.
func (v Vec) Array() [3]float32 { return [3]float32{v.X, v.Y, v.Z} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Neg returns -v.
func (v Vec) Neg() Vec { return Vec{-v.X, -v.Y, -v.Z} }

// Scale returns k·v.
func (v Vec) Scale(k float32) Vec { return Vec{float32(v.X * k), float32(v.Y * k), float32(v.Z * k)} }

// Times multiplies axis by axis.
func (v Vec) Times(w Vec) Vec { return Vec{float32(v.X * w.X), float32(v.Y * w.Y), float32(v.Z * w.Z)} }

// Along returns v + k·w.
func (v Vec) Along(w Vec, k float32) Vec {
	return Vec{v.X + float32(w.X*k), v.Y + float32(w.Y*k), v.Z + float32(w.Z*k)}
}

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float32 { return float32(v.X*w.X) + float32(v.Y*w.Y) + float32(v.Z*w.Z) }

// Cross returns the cross product.
func (v Vec) Cross(w Vec) Vec {
	return Vec{float32(v.Y*w.Z) - float32(v.Z*w.Y), float32(v.Z*w.X) - float32(v.X*w.Z), float32(v.X*w.Y) - float32(v.Y*w.X)}
}

// Square returns the square of the length.
func (v Vec) Square() float32 { return float32(v.X*v.X) + float32(v.Y*v.Y) + float32(v.Z*v.Z) }

// Len returns the length.
func (v Vec) Len() float32 { return Sqrt(v.Square()) }

// Unit returns the direction and the length of v. A vector too short to have a
// direction gets that of the Y axis.
func (v Vec) Unit() (Vec, float32) {
	length := v.Len()
	if length > 1e-18 {
		return v.Scale(1 / length), length
	}
	return Vec{Y: 1}, length
}

// Perp returns a unit vector at a right angle to a unit vector.
func (v Vec) Perp() Vec {
	if float32(v.X*v.X) > 0.5 {
		k := 1 / Sqrt(1-float32(v.Z*v.Z))
		return Vec{float32(v.Y * k), float32(-v.X * k), 0}
	}
	k := 1 / Sqrt(1-float32(v.X*v.X))
	return Vec{0, float32(v.Z * k), float32(-v.Y * k)}
}

// Abs returns v without its signs.
func (v Vec) Abs() Vec { return Vec{geom.Abs(v.X), geom.Abs(v.Y), geom.Abs(v.Z)} }

// Min returns the lesser on each axis.
func (v Vec) Min(w Vec) Vec { return Vec{min(v.X, w.X), min(v.Y, w.Y), min(v.Z, w.Z)} }

// Max returns the greater on each axis.
func (v Vec) Max(w Vec) Vec { return Vec{max(v.X, w.X), max(v.Y, w.Y), max(v.Z, w.Z)} }

// Within reports whether no component is NaN or beyond ±limit.
func (v Vec) Within(limit float32) bool {
	return geom.Abs(v.X) <= limit && geom.Abs(v.Y) <= limit && geom.Abs(v.Z) <= limit
}

// Box is a cuboid whose sides follow the axes.
type Box struct{ Min, Max Vec }

// Nowhere returns the box that overlaps nothing and adds nothing to a union.
func Nowhere() Box { return Box{All(math.MaxFloat32), All(-math.MaxFloat32)} }

// Around returns the box that reaches so far from a centre.
func Around(centre, half Vec) Box { return Box{centre.Sub(half), centre.Add(half)} }

// Centre returns the middle.
func (b Box) Centre() Vec { return b.Min.Add(b.Max).Scale(0.5) }

// Half returns half of each side.
func (b Box) Half() Vec { return b.Max.Sub(b.Min).Scale(0.5) }

// Overlaps reports whether the boxes share a point.
func (b Box) Overlaps(o Box) bool {
	return b.Min.X <= o.Max.X && o.Min.X <= b.Max.X && b.Min.Z <= o.Max.Z && o.Min.Z <= b.Max.Z && b.Min.Y <= o.Max.Y && o.Min.Y <= b.Max.Y
}

// Holds reports whether o lies wholly within b.
func (b Box) Holds(o Box) bool {
	return b.Min.X <= o.Min.X && o.Max.X <= b.Max.X && b.Min.Y <= o.Min.Y && o.Max.Y <= b.Max.Y && b.Min.Z <= o.Min.Z && o.Max.Z <= b.Max.Z
}

// Union returns the least box that holds both.
func (b Box) Union(o Box) Box { return Box{b.Min.Min(o.Min), b.Max.Max(o.Max)} }

// With returns the least box that also holds a point.
func (b Box) With(p Vec) Box { return Box{b.Min.Min(p), b.Max.Max(p)} }

// Grow returns the box with a margin on every side.
func (b Box) Grow(by float32) Box {
	return Box{Vec{b.Min.X - by, b.Min.Y - by, b.Min.Z - by}, Vec{b.Max.X + by, b.Max.Y + by, b.Max.Z + by}}
}

// Sweep returns what the box covers as it moves by an offset.
func (b Box) Sweep(by Vec) Box { return b.Union(Box{b.Min.Add(by), b.Max.Add(by)}) }

// Girth returns the sum of the three sides.
func (b Box) Girth() float32 { return (b.Max.X - b.Min.X) + (b.Max.Y - b.Min.Y) + (b.Max.Z - b.Min.Z) }
