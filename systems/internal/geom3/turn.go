package geom3

import "github.com/peteca-engine/peteca/systems/internal/geom"

// Mat is a linear map, as its three columns.
type Mat struct{ X, Y, Z Vec }

// Diagonal returns the map that scales each axis.
func Diagonal(v Vec) Mat { return Mat{Vec{X: v.X}, Vec{Y: v.Y}, Vec{Z: v.Z}} }

// Apply returns m·v.
func (m *Mat) Apply(v Vec) Vec {
	return Vec{
		float32(m.X.X*v.X) + float32(m.Y.X*v.Y) + float32(m.Z.X*v.Z),
		float32(m.X.Y*v.X) + float32(m.Y.Y*v.Y) + float32(m.Z.Y*v.Z),
		float32(m.X.Z*v.X) + float32(m.Y.Z*v.Y) + float32(m.Z.Z*v.Z),
	}
}

// Project returns the transpose of m times v, which undoes a rotation.
func (m *Mat) Project(v Vec) Vec { return Vec{m.X.Dot(v), m.Y.Dot(v), m.Z.Dot(v)} }

// Extent returns the half sides of the box that holds a mapped box.
func (m *Mat) Extent(half Vec) Vec {
	return m.X.Abs().Scale(half.X).Along(m.Y.Abs(), half.Y).Along(m.Z.Abs(), half.Z)
}

// Mul returns the map n followed by m.
func (m *Mat) Mul(n *Mat) Mat { return Mat{m.Apply(n.X), m.Apply(n.Y), m.Apply(n.Z)} }

// Plus returns m + k·n.
func (m *Mat) Plus(n *Mat, k float32) Mat {
	return Mat{m.X.Along(n.X, k), m.Y.Along(n.Y, k), m.Z.Along(n.Z, k)}
}

// Transposed returns m with its rows as columns.
func (m *Mat) Transposed() Mat {
	return Mat{Vec{m.X.X, m.Y.X, m.Z.X}, Vec{m.X.Y, m.Y.Y, m.Z.Y}, Vec{m.X.Z, m.Y.Z, m.Z.Z}}
}

// Carry returns a tensor, such as an inertia, as it is after the map.
func (m *Mat) Carry(tensor *Mat) Mat {
	mapped, rows := m.Mul(tensor), m.Transposed()
	return mapped.Mul(&rows)
}

// Det returns the determinant, which is negative for a mirror.
func (m *Mat) Det() float32 { return m.X.Dot(m.Y.Cross(m.Z)) }

// Dual returns the transpose of the inverse. Its Apply maps normals, and its
// Project undoes m.
func (m *Mat) Dual() Mat {
	x := m.Y.Cross(m.Z)
	k := 1 / m.X.Dot(x)
	return Mat{x.Scale(k), m.Z.Cross(m.X).Scale(k), m.X.Cross(m.Y).Scale(k)}
}

// Outer returns v times the transpose of v.
func Outer(v Vec) Mat { return Mat{v.Scale(v.X), v.Scale(v.Y), v.Scale(v.Z)} }

// Quat is a rotation.
type Quat struct {
	V Vec
	W float32
}

// Turning returns the rotation about a vector by as many radians as it is long.
func Turning(v Vec) Quat {
	square := v.Square()
	if square > 0.25 {
		axis, angle := v.Unit()
		half := geom.RotOf(geom.Wrap(float32(angle * 0.5)))
		return Quat{axis.Scale(half.S), half.C}
	}
	sin := 0.5 + float32(square*(-1.0/48+float32(square*(1.0/3840))))
	cos := 1 + float32(square*(-1.0/8+float32(square*(1.0/384-float32(square*(1.0/46080))))))
	return Quat{v.Scale(sin), cos}
}

// Mul returns the rotation r followed by q.
func (q Quat) Mul(r Quat) Quat {
	return Quat{q.V.Cross(r.V).Along(r.V, q.W).Along(q.V, r.W), float32(q.W*r.W) - q.V.Dot(r.V)}
}

// Back returns the rotation that undoes q.
func (q Quat) Back() Quat { return Quat{q.V.Neg(), q.W} }

// Unit returns q with length 1, or as it is if only rounding parts it from that.
// The zero Quat gives no rotation.
func (q Quat) Unit() Quat {
	square := q.V.Square() + float32(q.W*q.W)
	if geom.Abs(square-1) < 1e-6 {
		return q
	}
	if !(square > 1e-30) {
		return Quat{W: 1}
	}
	k := 1 / Sqrt(square)
	return Quat{q.V.Scale(k), float32(q.W * k)}
}

// Turn returns v rotated.
func (q Quat) Turn(v Vec) Vec {
	t := q.V.Cross(v.Add(v))
	return v.Along(t, q.W).Add(q.V.Cross(t))
}

// Mat returns the rotation's matrix.
func (q Quat) Mat() Mat {
	twice := q.V.Add(q.V)
	d, w := q.V.Times(twice), twice.Scale(q.W)
	xy, xz, yz := float32(q.V.X*twice.Y), float32(q.V.X*twice.Z), float32(q.V.Y*twice.Z)
	return Mat{Vec{1 - d.Y - d.Z, xy + w.Z, xz - w.Y}, Vec{xy - w.Z, 1 - d.X - d.Z, yz + w.X}, Vec{xz + w.Y, yz - w.X, 1 - d.X - d.Y}}
}
