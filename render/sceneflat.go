package render

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// strokeWidth is the width of a mesh's lines, and half that of its points, in logical pixels.
const strokeWidth = 1.5

// Billboard is a rectangle that always faces the camera.
type Billboard struct {
	Position mgl32.Vec3 // of its centre
	Size     mgl32.Vec2
	// Angle turns it anticlockwise, in radians.
	Angle float32
	// Upright keeps it vertical, as for a tree, instead of tilting with the camera.
	Upright bool
	// Material may be nil, for a plain unlit colour. A cut-out or a puff of smoke wants Unlit, with
	// AlphaMask or AlphaBlend.
	Material *Material
	Tint     Color
}

// flats is what billboards and lines are drawn with.
type flats struct {
	quad  Mesh
	plain Material
}

func newFlats() *flats {
	corner := func(u, v float32) Vertex {
		return Vertex{Position: mgl32.Vec3{u - 0.5, 0.5 - v, 0}, Normal: mgl32.Vec3{0, 0, 1}, UV: mgl32.Vec2{u, v}}
	}
	return &flats{
		quad:  Mesh{Vertices: []Vertex{corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)}, Indices: []uint32{0, 1, 2, 0, 2, 3}},
		plain: Material{Shading: Unlit, NoCastShadow: true},
	}
}

// Billboard draws a rectangle that faces the camera.
func (s *Scene) Billboard(b Billboard) {
	right, up := s.right, s.up
	if b.Upright {
		up = mgl32.Vec3{0, 1, 0}
	}
	if b.Angle != 0 {
		sin, cos := math.Sincos(float64(b.Angle))
		right, up = right.Mul(float32(cos)).Add(up.Mul(float32(sin))), up.Mul(float32(cos)).Sub(right.Mul(float32(sin)))
	}
	s.addFlat(b.Position, right.Mul(b.Size[0]), up.Mul(b.Size[1]), b.Material, b.Tint)
}

// Line draws an unlit line whose width is in world units. It is turned to face the camera, so one
// that lies on a surface should be raised by half its width.
func (s *Scene) Line(from, to mgl32.Vec3, width float32, color Color) {
	along, middle := to.Sub(from), from.Add(to).Mul(0.5)
	toEye := s.camera.Position.Sub(middle)
	if s.camera.orthographic() {
		toEye = s.ahead.Vec3().Mul(-1)
	}
	across := toEye.Cross(along)
	if length := across.Len(); length > 0 && color.A > 0 {
		// Square caps close the corners where lines meet.
		s.addFlat(middle, along.Mul(1+width/along.Len()), across.Mul(width/length), nil, color)
	}
}

func (s *Scene) addFlat(center, x, y mgl32.Vec3, material *Material, tint Color) {
	if s.flats == nil {
		s.flats = newFlats()
	}
	z := x.Cross(y)
	if length := z.Len(); length > 0 {
		z = z.Mul(min(x.Len(), y.Len()) / length)
		s.Add(&Object{Mesh: &s.flats.quad, Material: cmp.Or(material, &s.flats.plain), Tint: tint, Transform: Affine{
			{x[0], y[0], z[0], center[0]}, {x[1], y[1], z[1], center[1]}, {x[2], y[2], z[2], center[2]},
		}})
	}
}

// addStrokes draws a mesh of lines or points as quads of a steady size on the screen.
func (s *Scene) addStrokes(mesh *Mesh, material *Material, o *Instance) {
	tint := o.Tint.orWhite()
	if material != nil {
		tint = modulate(tint, material.Color)
	}
	step := 3 - int(mesh.Primitive)
	for i := 0; i < len(mesh.Indices); i += step {
		first, last := &mesh.Vertices[mesh.Indices[i]], &mesh.Vertices[mesh.Indices[i+step-1]]
		from, to := o.Transform.Apply(first.Position), o.Transform.Apply(last.Position)
		width, color := strokeWidth*s.pixel, modulate(tint, first.Color)
		if !s.camera.orthographic() {
			near, _ := s.camera.depths()
			width *= max(s.ahead.Dot(from.Add(to).Mul(0.5).Vec4(1)), near)
		}
		if mesh.Primitive == Lines {
			s.Line(from, to, width, color)
		} else {
			s.Billboard(Billboard{Position: from, Size: mgl32.Vec2{2 * width, 2 * width}, Tint: color})
		}
	}
}

// modulate multiplies a colour by another, which may be unset.
func modulate(c, by Color) Color {
	by = by.orWhite()
	mul := func(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }
	return Color{mul(c.R, by.R), mul(c.G, by.G), mul(c.B, by.B), mul(c.A, by.A)}
}
