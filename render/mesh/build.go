package mesh

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// Mesh returns s as a new mesh to draw. It is skinned if any part has a [Shape.Joint].
func (s Shape) Mesh() *render.Mesh {
	type key struct {
		vertex render.Vertex
		joint  uint8
	}
	var (
		m       = render.Mesh{Indices: make([]uint32, 0, 3*len(s.faces))}
		known   = newNumbering[key](3 * len(s.faces))
		normals = s.normals()
		skinned = slices.ContainsFunc(s.faces, func(f face) bool { return f.bound })
	)
	for i := range s.faces {
		f := &s.faces[i]
		if normals.flat[i] == (mgl32.Vec3{}) { // flattened, as by a taper to a point
			continue
		}
		for k := range f.corners {
			c := &f.corners[k]
			v := render.Vertex{Position: c.at, Normal: normals.at(f, i, k), UV: c.uv, Color: vertexColor(c.color)}
			index, _ := known.number(&key{v, f.joint}, mix(hashOf(v.Position), hashOf(v.Normal), uint32(v.Color.G)))
			m.Indices = append(m.Indices, index)
		}
	}
	m.Vertices = make([]render.Vertex, len(known.keys))
	for i, k := range known.keys {
		if m.Vertices[i] = k.vertex; skinned {
			m.Influences = append(m.Influences, render.Influence{Joints: [4]uint8{k.joint}, Weights: [4]float32{1}})
		}
	}
	return &m
}

// hashOf leaves out the signs, as 0 and -0 are equal.
func hashOf(v mgl32.Vec3) uint32 {
	return mix(math.Float32bits(v[0])<<1, math.Float32bits(v[1])<<1, math.Float32bits(v[2])<<1)
}

func vertexColor(c mgl32.Vec4) render.Color {
	channel := func(v float32) uint8 { return uint8(float32(mgl32.Clamp(v, 0, 1)*255) + 0.5) }
	color := render.Color{R: channel(c[0]), G: channel(c[1]), B: channel(c[2]), A: channel(c[3])}
	if color == (render.Color{}) { // which a vertex takes as opaque white
		return render.Transparent
	}
	return color
}
