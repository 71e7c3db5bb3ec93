// Package geom is the plane geometry of the solver: convex hulls, where they
// touch, and where rays and sweeps meet them.
//
// Go may fuse a product into the addition that follows it, which rounds once
// instead of twice and so changes the result on arm64. A conversion forbids
// that. Every product here that can reach a sum is therefore converted, or goes
// through [Mul].
package geom

import "math"

// Mul returns a·b, rounded, so that it cannot be fused into a sum.
func Mul(a, b float32) float32 { return float32(a * b) }

// Abs returns x without its sign.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Clamp returns x held within low and high.
func Clamp(x, low, high float32) float32 { return min(max(x, low), high) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Vec is a point or a direction. It is a struct because the compiler keeps
// structs in registers, and arrays such as mgl32.Vec2 in memory.
type Vec struct{ X, Y float32 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Neg returns -v.
func (v Vec) Neg() Vec { return Vec{-v.X, -v.Y} }

// Scale returns k·v.
func (v Vec) Scale(k float32) Vec { return Vec{float32(v.X * k), float32(v.Y * k)} }

// Along returns v + k·w.
func (v Vec) Along(w Vec, k float32) Vec { return Vec{v.X + float32(w.X*k), v.Y + float32(w.Y*k)} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float32 { return float32(v.X*w.X) + float32(v.Y*w.Y) }

// Cross returns the Z of the cross product.
func (v Vec) Cross(w Vec) float32 { return float32(v.X*w.Y) - float32(v.Y*w.X) }

// Perp returns v after a quarter turn from X towards Y.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Len returns the length.
func (v Vec) Len() float32 { return sqrt(v.Dot(v)) }

// Unit returns the direction and the length of v. A vector too short to have a
// direction gets that of the Y axis.
func (v Vec) Unit() (Vec, float32) {
	length := v.Len()
	if length > 1e-12 {
		return Vec{v.X / length, v.Y / length}, length
	}
	return Vec{0, 1}, length
}

// Rot is a rotation, as the cosine and sine of its angle.
type Rot struct{ C, S float32 }

// Turn returns v rotated.
func (r Rot) Turn(v Vec) Vec {
	return Vec{float32(r.C*v.X) - float32(r.S*v.Y), float32(r.S*v.X) + float32(r.C*v.Y)}
}

// Wrap returns the same angle between -π and π.
func Wrap(angle float32) float32 {
	if Abs(angle) <= math.Pi {
		return angle
	}
	return float32(math.Remainder(float64(angle), 2*math.Pi))
}

// RotOf returns the rotation by an angle between -π and π. Package math would
// be slower, and fuses its products on arm64.
func RotOf(angle float32) Rot {
	// The series for half the angle reach a float32's precision in these terms.
	x := float64(angle) / 2
	xx := float64(x * x)
	s := 1.0/362880 - float64(xx*(1.0/39916800))
	s = -1.0/5040 + float64(xx*s)
	s = 1.0/120 + float64(xx*s)
	s = -1.0/6 + float64(xx*s)
	s = float64(x * (1 + float64(xx*s)))
	c := -1.0/3628800 + float64(xx*(1.0/479001600))
	c = 1.0/40320 + float64(xx*c)
	c = -1.0/720 + float64(xx*c)
	c = 1.0/24 + float64(xx*c)
	c = -1.0/2 + float64(xx*c)
	c = 1 + float64(xx*c)
	return Rot{float32(float64(c*c) - float64(s*s)), float32(2 * s * c)}
}
