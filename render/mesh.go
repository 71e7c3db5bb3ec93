package render

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render/internal/cull"
	"github.com/peteca-engine/peteca/vec"
)

// MaxJoints is the most joints that one skinned mesh can have.
const MaxJoints = 256

// Vertex is one corner of a mesh. It is 36 bytes, with no padding.
type Vertex struct {
	Position mgl32.Vec3
	Normal   mgl32.Vec3
	// UV is the place in the texture: (0, 0) is its top left and (1, 1) its bottom right.
	UV mgl32.Vec2
	// Color multiplies the material's. The zero value counts as white.
	Color Color
}

// Influence binds a vertex to up to four joints. The weights add up to 1.
type Influence struct {
	Joints  [4]uint8
	Weights [4]float32
}

// Primitive says how a mesh's indices are grouped.
type Primitive uint8

// A [Scene] turns lines and points into unlit quads, so a renderer only ever sees triangles.
const (
	Triangles Primitive = iota // three indices each, anticlockwise when seen from the front
	Lines                      // two indices each
	Points                     // one index each
)

// Mesh is geometry as a plain Go value. A renderer uploads it when it first draws it, and again
// after [Mesh.Invalidate].
type Mesh struct {
	Vertices []Vertex
	Indices  []uint32
	// Influences is empty, or has one entry for each vertex of a skinned mesh.
	Influences []Influence
	// Targets are the shapes that an [Object]'s Weights blend in, before any skinning.
	Targets   []MorphTarget
	Primitive Primitive
	// Caster, if set, is a simpler mesh of triangles that draws this one's shadow and silhouette.
	// It should not stand out of this one, which it would shade, and may use only this one's joints.
	Caster *Mesh

	version  uint64
	released bool
	measured bool
	bounds   Bounds
	center   mgl32.Vec3
	radius   float32
	joints   int           // the length of the shortest palette that the influences can use
	limbs    []cull.Sphere // around the vertices that each joint moves; the radius is negative for none
}

// Bounds is a box aligned with the axes.
type Bounds struct{ Min, Max mgl32.Vec3 }

// Center returns the middle of the box.
func (b Bounds) Center() mgl32.Vec3 { return vec.Scale(b.Min.Add(b.Max), 0.5) }

// Size returns the box's width, height and depth.
func (b Bounds) Size() mgl32.Vec3 { return b.Max.Sub(b.Min) }

// Invalidate must be called after editing a mesh that has been drawn or measured.
func (m *Mesh) Invalidate() {
	m.version++
	m.measured = false
}

// Version counts the calls of [Mesh.Invalidate], so that a renderer can tell that its copy is stale.
func (m *Mesh) Version() uint64 { return m.version }

// Release lets renderers free their copies of the mesh. Drawing it again uploads it again.
func (m *Mesh) Release() { m.released = true }

// Released reports whether [Mesh.Release] has been called since the mesh was last added to a scene.
func (m *Mesh) Released() bool { return m.released }

// Bounds returns the smallest box around the vertices, before any skinning.
func (m *Mesh) Bounds() Bounds {
	if !m.measured {
		m.measure()
	}
	return m.bounds
}

// Validate reports an index or a count that would make drawing the mesh panic.
func (m *Mesh) Validate() error {
	if m.Primitive > Points {
		return fmt.Errorf("render: mesh has unknown primitive %d", m.Primitive)
	}
	if each := 3 - int(m.Primitive); len(m.Indices)%each != 0 {
		return fmt.Errorf("render: mesh has %d indices, which is not a multiple of %d", len(m.Indices), each)
	}
	if n := len(m.Influences); n != 0 && n != len(m.Vertices) {
		return fmt.Errorf("render: mesh has %d influences for %d vertices: give one for each, or none", n, len(m.Vertices))
	}
	for i, target := range m.Targets {
		for _, n := range [...]int{len(target.Positions), len(target.Normals)} {
			if n != 0 && n != len(m.Vertices) {
				return fmt.Errorf("render: morph target %d has %d offsets for %d vertices: give one for each, or none", i, n, len(m.Vertices))
			}
		}
	}
	for i, index := range m.Indices {
		if uint64(index) >= uint64(len(m.Vertices)) {
			return fmt.Errorf("render: mesh index %d is %d, but there are only %d vertices", i, index, len(m.Vertices))
		}
	}
	return m.validateCaster()
}

func (m *Mesh) validateCaster() error {
	switch c := m.Caster; {
	case c == nil:
		return nil
	case c.Caster != nil || c.Primitive != Triangles:
		return errors.New("render: a mesh's Caster must be triangles, with no Caster of its own")
	case highestJoint(c) > highestJoint(m) || (len(c.Influences) > 0) != (len(m.Influences) > 0):
		return errors.New("render: a mesh's Caster is skinned differently: bind it to the joints of the mesh")
	}
	return m.Caster.Validate()
}

func (m *Mesh) measure() {
	if err := m.Validate(); err != nil {
		panic(err)
	}
	m.bounds, m.radius, m.joints, m.measured = Bounds{}, 0, highestJoint(m)+1, true
	for i := range m.Vertices {
		p := m.Vertices[i].Position
		if i == 0 {
			m.bounds = Bounds{p, p}
		}
		for axis, x := range p {
			m.bounds.Min[axis] = min(m.bounds.Min[axis], x)
			m.bounds.Max[axis] = max(m.bounds.Max[axis], x)
		}
	}
	m.center = m.bounds.Center()
	m.radius = vec.Len(m.bounds.Size()) / 2
	m.measureLimbs()
	if m.Caster != nil {
		m.Caster.measure()
	}
}

// highestJoint returns -1 for a mesh that is not skinned.
func highestJoint(m *Mesh) int {
	highest := -1
	for _, influence := range m.Influences {
		for i, joint := range influence.Joints {
			if influence.Weights[i] != 0 {
				highest = max(highest, int(joint))
			}
		}
	}
	return highest
}

func (m *Mesh) measureLimbs() {
	m.limbs = m.limbs[:0]
	for range m.joints {
		m.limbs = append(m.limbs, cull.Sphere{Radius: -1})
	}
	for i, influence := range m.Influences {
		p := m.Vertices[i].Position
		for k, joint := range influence.Joints {
			if influence.Weights[k] != 0 {
				m.limbs[joint] = m.limbs[joint].With(cull.Sphere{X: p[0], Y: p[1], Z: p[2], Radius: 0})
			}
		}
	}
}

// MorphTarget is a change of shape that an [Object]'s weight blends into its mesh. Each list is
// empty, or has what is added to every vertex at a weight of 1.
type MorphTarget struct{ Positions, Normals []mgl32.Vec3 }

// morphs holds a mesh for each morphed object of a frame. The nth object has the nth mesh in every
// frame, so one whose weights rest is neither blended nor uploaded again.
type morphs struct {
	all  []*morphed
	used int
}

type morphed struct {
	Mesh
	source        *Mesh
	sourceVersion uint64
	weights       []float32
}

// reset frees the meshes that the last frame did not need.
func (p *morphs) reset() {
	for _, m := range p.all[p.used:] {
		m.Release()
	}
	p.all, p.used = slices.Delete(p.all, p.used, len(p.all)), 0
}

func (p *morphs) blend(source *Mesh, weights []float32) *Mesh {
	weights = weights[:min(len(weights), len(source.Targets))]
	if p.used == len(p.all) {
		p.all = append(p.all, &morphed{})
	}
	m := p.all[p.used]
	p.used++
	if !slices.ContainsFunc(weights, func(weight float32) bool { return weight != 0 }) {
		return source
	}
	if m.source == source && m.sourceVersion == source.version && slices.Equal(m.weights, weights) {
		return &m.Mesh
	}
	m.source, m.sourceVersion, m.weights = source, source.version, append(m.weights[:0], weights...)
	m.Vertices = append(m.Vertices[:0], source.Vertices...)
	m.Indices, m.Influences, m.Primitive = source.Indices, source.Influences, source.Primitive
	for t, weight := range weights {
		if weight == 0 {
			continue
		}
		for i, offset := range source.Targets[t].Positions {
			m.Vertices[i].Position = vec.AddScaled(m.Vertices[i].Position, offset, weight)
		}
		for i, offset := range source.Targets[t].Normals {
			m.Vertices[i].Normal = vec.AddScaled(m.Vertices[i].Normal, offset, weight)
		}
	}
	m.Invalidate()
	m.measure()
	return &m.Mesh
}
