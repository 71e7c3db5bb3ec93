package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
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
	}
	return &s.pass
}

func (s *Scene) batchCasters() {
	shadow := &s.pass.Shadow
	shadow.Size, shadow.Casters = 0, shadow.Casters[:0]
	for _, g := range s.groups.all[:s.groups.used] {
		if !s.shadows || !g.casts || len(g.copies.list)+len(g.casters) == 0 || len(cmp.Or(g.mesh.Caster, g.mesh).Indices) == 0 {
			continue
		}
		b := s.batch(g, g.withCopies(&g.casters))
		b.Mesh = cmp.Or(g.mesh.Caster, g.mesh)
		if b.Material.DoubleSided {
			b.Winding = EitherWinding
		}
		shadow.Size, shadow.Casters = s.shadowSize, append(shadow.Casters, b)
	}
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
		return cmp.Or(cmp.Compare(a.depth, b.depth), cmp.Compare(a.index, b.index))
	})
	for _, g := range order {
		if g.silhouette.A == 0 {
			s.emit(s.batch(g, g.withCopies(&g.seen)))
		}
	}
	for _, g := range order {
		if g.silhouette.A != 0 {
			s.emit(s.silhouette(g))
		}
	}
	for _, g := range order {
		if g.silhouette.A != 0 {
			s.emit(s.batch(g, g.withCopies(&g.seen)))
		}
	}
}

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
		if m.Alpha >= AlphaBlend {
			s.pass.Batches = append(s.pass.Batches, back, b)
		} else {
			s.pass.Batches = append(s.pass.Batches, b, back)
		}
	}
}

func (s *Scene) batch(g *group, instances []Instance) MeshBatch {
	b := MeshBatch{Mesh: g.mesh, Instances: instances, Joints: s.palette(&g.groupKey), NormalSign: 1}
	if g.material != nil {
		b.Material = *g.material
	}
	m := &b.Material
	m.Color, m.Cutoff, m.UVTransform = m.Color.orWhite(), cmp.Or(m.Cutoff, 0.5), cmp.Or(m.UVTransform, mgl32.Ident3())
	b.Color, b.Emissive = encoded(m.Color), encoded(m.Emissive).Vec3()
	if g.blends {
		m.Alpha, b.Depth = max(m.Alpha, AlphaBlend), DepthTest
	}
	if g.mirrored {
		b.Winding, b.NormalSign = Clockwise, -1
	}
	b.Fogged = !m.NoFog && s.pass.Fog.Plane != mgl32.Vec4{}
	b.Shadowed = s.pass.Shadow.Size > 0 && m.Shading != Unlit && !m.NoReceiveShadow
	b.ShadowOffset = s.shadowLift
	return b
}

func (s *Scene) silhouette(g *group) MeshBatch {
	b := s.batch(g, g.withCopies(&g.seen))
	b.Material = Material{Color: g.silhouette, Shading: Unlit, DoubleSided: b.Material.DoubleSided, UVTransform: mgl32.Ident3()}
	b.Mesh = cmp.Or(g.mesh.Caster, g.mesh)
	b.Color, b.Emissive = encoded(g.silhouette), mgl32.Vec3{}
	b.Depth, b.Shadowed, b.Fogged = DepthHidden, false, false
	return b
}

func (w Winding) opposite() Winding { return Clockwise - w }
