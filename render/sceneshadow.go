//peteca:presentation

package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render/internal/cull"
	"github.com/peteca-engine/peteca/render/internal/sunmap"
)

// shadowPlan is how a scene places the sun's maps.
type shadowPlan struct {
	sun     sunmap.Sun
	regions []sunmap.Region
	lift    float32 // of the first map
	// fitted is whether the regions are to cover the view, and so wait for the boxes around all that
	// casts and receives shadows.
	fitted             bool
	casters, receivers cull.Box
	wider              []Shadow
	picked             []Instance // those of each map, when fitted
	widest             cull.Frustum
}

// beginShadows settles all that does not depend on what the scene holds.
func (s *Scene) beginShadows(settings qualitySettings) {
	sun, plan := s.environment.Sun, &s.shadowPlan
	s.shadows = sun.ShadowRadius > 0 && sun.Intensity > 0 && sun.Direction != mgl32.Vec3{}
	s.pass.Shadow, s.sunView = Shadow{Casters: s.pass.Shadow.Casters[:0]}, cull.Frustum{}
	if plan.fitted = s.shadows && sun.ShadowRadius > WholeView/1000; !s.shadows {
		return
	}
	s.shadowSize, s.pass.Shadow.Soft, s.pass.Shadow.Rough = s.mapSide(settings.shadowSize), settings.softShadows, settings.roughShadows
	plan.sun.Right, plan.sun.Up, plan.sun.Along = Camera{}.LookingAt(sun.Direction).Axes()
	plan.casters, plan.receivers = cull.NoBox(), cull.NoBox()
	if !plan.fitted {
		const depth = 4 // radii
		center := s.eye.World(mgl32.Vec3{0, 0, cmp.Or(sun.ShadowAhead, 0.75*sun.ShadowRadius)})
		plan.regions = append(plan.regions[:0], sunmap.Region{Center: center, Radius: sun.ShadowRadius, Depth: depth})
		s.pass.Shadow.Matrix = plan.sun.Matrix(plan.regions[0], s.shadowSize)
		s.sunView = cull.FrustumOf(s.pass.Shadow.Matrix)
	}
}

// mapSide shrinks the sun's map with the view, so that a split screen has as many texels for each
// pixel as a whole one. It goes by steps, so that a view that changes its size rarely needs a new map.
func (s *Scene) mapSide(whole int) int {
	const step = 256
	side := float64(whole) * math.Sqrt(float64(cmp.Or(s.share, 1)))
	return step * max(int(math.Ceil(side/step-0.1)), 2)
}

// measure grows the boxes around the instances of a group that have not been culled yet.
func (p *shadowPlan) measure(g *group) {
	receives := g.material == nil || g.material.Shading != Unlit && !g.material.NoReceiveShadow
	if !receives && !g.casts {
		return
	}
	box := g.boxOf(g.copies.list[g.culled:])
	if receives {
		p.receivers.Join(&box)
	}
	if g.casts {
		p.casters.Join(&box)
	}
}

func (s *Scene) batchCasters() {
	first, plan := &s.pass.Shadow, &s.shadowPlan
	first.Size, first.Casters, first.Wider = 0, first.Casters[:0], nil
	if !s.shadows {
		return
	}
	if plan.fitted {
		eye := s.eye
		if fog := s.environment.Fog; fog.Far > max(fog.Near, eye.Near) {
			eye.Far = min(eye.Far, fog.Far)
		}
		plan.regions, plan.picked = plan.sun.Cover(plan.regions[:0], &eye, &plan.casters, &plan.receivers), plan.picked[:0]
	}
	s.order = s.order[:0]
	for _, g := range s.groups.all[:s.groups.used] {
		if g.casts && len(g.copies.list)+len(g.casters) > 0 && len(cmp.Or(g.mesh.Caster, g.mesh).Indices) > 0 {
			s.order = append(s.order, g)
		}
	}
	slices.SortFunc(s.order, func(a, b *group) int { return int(cmp.Or(a.crowd.index-b.crowd.index, a.index-b.index)) })
	batches := s.fillMap(first, plan.regions[0], s.shadowSize, nil)
	plan.lift, first.Lift = first.Lift, 1
	sharper := first
	for i, region := range plan.regions[1:] {
		if plan.wider == nil {
			plan.wider = make([]Shadow, sunmap.MaxRegions-1)
		}
		m := &plan.wider[i]
		batches += s.fillMap(m, region, s.shadowSize/2, sharper)
		m.Soft, m.Rough, m.Lift = first.Soft, first.Rough, m.Lift/plan.lift
		first.Wider, sharper = plan.wider[:i+1], m
	}
	if plan.widest = cull.FrustumOf(sharper.Matrix); batches == 0 {
		first.Size, first.Wider = 0, nil
	}
}

// fillMap frames a region and lists its casters, and returns how many batches those are.
func (s *Scene) fillMap(m *Shadow, region sunmap.Region, size int, sharper *Shadow) int {
	m.Size, m.Matrix, m.Casters = size, s.shadowPlan.sun.Matrix(region, size), m.Casters[:0]
	m.Lift, m.Bias = region.Clearance(size, s.pass.Shadow.Soft)
	for _, g := range s.order {
		instances := g.withCopies(&g.casters)
		if s.shadowPlan.fitted {
			instances = s.shadowPlan.pick(g, instances, m, sharper)
		}
		if len(instances) == 0 {
			continue
		}
		b := s.batch(g, instances)
		b.Mesh = cmp.Or(g.mesh.Caster, g.mesh)
		if b.Material.DoubleSided {
			b.Winding = EitherWinding
		}
		m.Casters = append(m.Casters, b)
	}
	markCrowds(m.Casters)
	return len(m.Casters)
}

// pick returns the instances that are in a map, without those whose whole shadow a sharper one shows.
func (p *shadowPlan) pick(g *group, instances []Instance, m, sharper *Shadow) []Instance {
	view, from := cull.FrustumOf(m.Matrix), len(p.picked)
	var inner cull.Frustum
	if sharper != nil {
		inner = cull.FrustumOf(mgl32.Scale3D(1.2, 1.2, 2).Mul4(sharper.Matrix))
	}
	for i := range instances {
		bounds := g.bounds.Moved((*cull.Rows)(&instances[i].Transform))
		core := cull.Sphere{X: bounds.X, Y: bounds.Y, Z: bounds.Z, Radius: -bounds.Radius} // touches only if all of bounds is inside
		if view.Touches(bounds) && (sharper == nil || !inner.Touches(core)) {
			p.picked = append(p.picked, instances[i])
		}
	}
	return p.picked[from:]
}
