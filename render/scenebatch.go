package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render/internal/cull"
)

// blendedInstance is a translucent instance that waits to be sorted.
type blendedInstance struct {
	depth           float32
	group, instance int32
}

// Pass returns the scene ready to draw, or nil if it has not begun.
func (s *Scene) Pass() *ScenePass {
	if !s.begun {
		return nil
	}
	if !s.prepared {
		s.cullAll()
		s.prepared = true
		s.pass.Batches = s.pass.Batches[:0]
		s.prepareLighting()
		s.batchCasters()
		s.batchSolids()
		s.pass.Solid = len(s.pass.Batches)
		s.batchBlended()
		markCrowds(s.pass.Batches)
		s.findReach()
	}
	return &s.pass
}

// batchSolids draws from front to back. Objects with a silhouette come last, after their
// silhouettes, so that only other things count as hiding them.
func (s *Scene) batchSolids() {
	order := s.order[:0]
	for _, g := range s.groups.all[:s.groups.used] {
		if len(g.copies.list)+len(g.seen) > 0 && !g.blends {
			order = append(order, g)
		}
	}
	s.order = order
	slices.SortFunc(order, func(a, b *group) int {
		if a.crowd != b.crowd {
			a, b = a.crowd, b.crowd
		}
		return cmp.Or(cmp.Compare(a.depth, b.depth), cmp.Compare(a.index, b.index))
	})
	s.emitSolids(false, (*Scene).solid)
	s.emitSolids(true, (*Scene).silhouette)
	s.emitSolids(true, (*Scene).solid)
}

// emitSolids adds a batch for each group that has a silhouette, or for each that has none.
func (s *Scene) emitSolids(outlined bool, batch func(*Scene, *group) MeshBatch) {
	for i, g := range s.order {
		if outlined != (g.silhouette.A != 0) {
			continue
		}
		s.emit(batch(s, g))
		if i+1 == len(s.order) || s.order[i+1].crowd != g.crowd {
			s.pass.Batches, s.backs = append(s.pass.Batches, s.backs...), s.backs[:0]
		}
	}
}

func (s *Scene) solid(g *group) MeshBatch { return s.batch(g, g.withCopies(&g.seen)) }

// batchBlended draws from back to front, with one batch for each run of one group.
func (s *Scene) batchBlended() {
	slices.SortFunc(s.blended, func(a, b blendedInstance) int {
		if a.depth != b.depth {
			return cmp.Compare(b.depth, a.depth)
		}
		return cmp.Or(cmp.Compare(a.group, b.group), cmp.Compare(a.instance, b.instance))
	})
	s.sorted = slices.Grow(s.sorted[:0], len(s.blended))
	start := 0
	for i, item := range s.blended {
		g := s.groups.all[item.group]
		s.sorted = append(s.sorted, g.seen[item.instance])
		if i+1 == len(s.blended) || s.blended[i+1].group != item.group {
			s.emit(s.batch(g, s.sorted[start:]))
			start = i + 1
		}
	}
}

// emit adds a batch to the pass. A lit double-sided one becomes two, so that light can be computed
// for each vertex, and a translucent one too, so that its back is drawn before its front.
func (s *Scene) emit(b MeshBatch) {
	if len(b.Mesh.Indices) == 0 {
		return
	}
	m := &b.Material
	switch {
	case !m.DoubleSided:
		s.pass.Batches = append(s.pass.Batches, b)
	case m.Shading == Unlit && m.Alpha != AlphaBlend:
		b.Winding = EitherWinding
		s.pass.Batches = append(s.pass.Batches, b)
	default:
		back := b
		back.Winding, back.NormalSign = b.Winding.opposite(), -b.NormalSign
		back.Material.NormalScale = -m.NormalScale
		if m.Alpha >= AlphaBlend {
			s.pass.Batches = append(s.pass.Batches, back, b)
		} else {
			s.pass.Batches, s.backs = append(s.pass.Batches, b), append(s.backs, back)
		}
	}
}

func (s *Scene) batch(g *group, instances []Instance) MeshBatch {
	b := MeshBatch{Mesh: g.mesh, Instances: instances, Joints: s.palette(&g.groupKey), NormalSign: 1, group: g.index, crowd: g.crowd.index}
	if g.material != nil {
		b.Material = *g.material
	}
	m := &b.Material
	m.Color, m.Cutoff, m.UVTransform = m.Color.orWhite(), cmp.Or(m.Cutoff, 0.5), cmp.Or(m.UVTransform, mgl32.Ident3())
	m.NormalScale = cmp.Or(m.NormalScale, 1)
	b.Color, b.Emissive = encoded(m.Color), encoded(m.Emissive).Vec3()
	if g.blends {
		m.Alpha, b.Depth = max(m.Alpha, AlphaBlend), DepthTest
	}
	if g.mirrored {
		b.Winding, b.NormalSign = Clockwise, -1
	}
	b.Fogged = !m.NoFog && s.pass.Fog.Plane != mgl32.Vec4{}
	b.Shadowed = s.pass.Shadow.Size > 0 && m.Shading != Unlit && !m.NoReceiveShadow
	b.ShadowOffset = s.shadowPlan.lift
	return b
}

func (s *Scene) silhouette(g *group) MeshBatch {
	b := s.solid(g)
	b.Material = Material{Color: g.silhouette, Shading: Unlit, DoubleSided: b.Material.DoubleSided, UVTransform: mgl32.Ident3()}
	b.Mesh = cmp.Or(g.mesh.Caster, g.mesh)
	b.Color, b.Emissive = encoded(g.silhouette), mgl32.Vec3{}
	b.Depth, b.Shadowed, b.Fogged = DepthHidden, false, false
	return b
}

// markCrowds sets each batch's Crowd.
func markCrowds(batches []MeshBatch) {
	for i := len(batches) - 1; i >= 0; i-- {
		b := &batches[i]
		if b.Crowd = 1; i+1 == len(batches) || len(b.Joints) == 0 {
			continue
		}
		if next := &batches[i+1]; next.crowd == b.crowd && len(next.Joints) > 0 && next.Winding == b.Winding && next.Depth == b.Depth {
			b.Crowd += next.Crowd
		}
	}
}

// findReach spares each draw call the point lights and the shadows that reach no part of it.
func (s *Scene) findReach() {
	const most = 64 // instances, past which looking costs more than it is likely to save
	for rest := s.pass.Batches; len(rest) > 0; rest = rest[rest[0].Crowd:] {
		call := rest[:rest[0].Crowd]
		lit, shadowed := len(s.lights) > 0 && call[0].Material.Shading != Unlit, call[0].Shadowed
		if (lit || shadowed) && len(call)*len(call[0].Instances) <= most {
			box := cull.NoBox()
			for i := range call {
				own := s.groups.all[call[i].group].boxOf(call[i].Instances)
				box.Join(&own)
			}
			lit = lit && slices.ContainsFunc(s.lights, func(l placedLight) bool { return box.Touches(l.bounds) })
			shadowed = shadowed && (len(s.pass.Shadow.Wider) > 0 || s.shadowPlan.widest.Meets(&box))
		}
		for i := range call {
			call[i].PointLit, call[i].Shadowed = lit, shadowed
		}
	}
}

func (w Winding) opposite() Winding { return Clockwise - w }
