package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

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
			m.Vertices[i].Position = m.Vertices[i].Position.Add(offset.Mul(weight))
		}
		for i, offset := range source.Targets[t].Normals {
			m.Vertices[i].Normal = m.Vertices[i].Normal.Add(offset.Mul(weight))
		}
	}
	m.Invalidate()
	m.measure()
	return &m.Mesh
}
