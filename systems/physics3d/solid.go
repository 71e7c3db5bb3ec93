package physics3d

import (
	"cmp"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
	"github.com/peteca-engine/peteca/vec"
)

// colliders shows the bodies to the systems that ask what is solid.
type colliders struct{ *simulation }

func offerColliders(s *simulation) {
	solid.OfferSpace(s.world, func() solid.Space {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.look()
		return colliders{s}
	})
}

// probeOf returns a capsule that is thinner by a skin. A cast that stops that far
// short leaves the whole capsule just touching, and the thin one never inside anything.
func probeOf(c solid.Capsule) (probe solver.Probe, skin float32) {
	probe.Position, skin = vec.Lerp(c.A, c.B, 0.5), min(0.01, c.Radius/4)
	switch axis := c.B.Sub(c.A); {
	case c.Radius <= 0:
	case axis == mgl32.Vec3{}:
		probe.Shape = solver.Sphere(c.Radius - skin)
	default:
		probe.Shape = solver.Capsule(c.Radius-skin, vec.Len(axis))
		if way := vec.Normalize(axis); way[0] != 0 || way[2] != 0 {
			probe.Rotation = vec.QuatNormalize(mgl32.Quat{W: 1 + way[1], V: mgl32.Vec3{way[2], 0, -way[0]}})
		}
	}
	return probe, skin
}

func solidHit(h *solver.Hit, skin float32) solid.Hit {
	return solid.Hit{
		Entity: ecs.Entity(h.Tag), Point: h.Point, Normal: h.Normal, Fraction: h.Fraction,
		Face: h.Face, Depth: skin - h.Gap, Loose: h.Kind == solver.Dynamic,
	}
}

func (c colliders) Cast(capsule solid.Capsule, by mgl32.Vec3, f solid.Filter) (solid.Hit, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	probe, skin := probeOf(capsule)
	hit := c.ask(f, false).first(probe, by, skin)
	return solidHit(&hit, skin), hit.Found
}

func (c colliders) AppendOverlaps(dst []solid.Hit, capsule solid.Capsule, f solid.Filter) []solid.Hit {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	probe, skin := probeOf(capsule)
	for _, hit := range c.ask(f, false).near(probe, skin) {
		dst = append(dst, solidHit(&hit, skin))
	}
	return dst
}

func (c colliders) Colliders(f solid.Filter) iter.Seq[solid.Collider] {
	return func(yield func(solid.Collider) bool) {
		stops := func(s Shape) bool { return !s.Sensor && cmp.Or(s.Layer, 1)&f.Ignore == 0 }
		for e, b := range ecs.Each[Body](c.world) {
			_, l := c.holder(e)
			if l.id == 0 || !c.admits(e, &f) || !slices.ContainsFunc(b.Shapes, stops) {
				continue
			}
			stamp := solid.Stamp(l.stamp)
			stamp.Floats(l.position[0], l.position[1], l.position[2], l.rotation.W, l.rotation.V[0], l.rotation.V[1], l.rotation.V[2])
			if !yield(solid.Collider{Entity: e, Moves: b.Kind != engine.Static, Stamp: uint64(stamp)}) {
				return
			}
		}
	}
}

func (c colliders) Revision() uint64 {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.drafts.revision == 0 {
		sum := uint64(1)
		for collider := range c.Colliders(solid.Filter{Scenery: true}) {
			stamp := solid.Stamp(collider.Stamp)
			stamp.Word(uint64(collider.Entity))
			sum += uint64(stamp)
		}
		c.drafts.revision = sum
	}
	return c.drafts.revision
}

func (c colliders) Surfaces(e ecs.Entity, f solid.Filter) iter.Seq[solid.Surface] {
	return func(yield func(solid.Surface) bool) {
		all := c.triangles(e, f)
		var surface solid.Surface
		for i, t := range all {
			surface.Triangles, surface.Convex = append(surface.Triangles, t.Corners), t.Convex
			if i+1 == len(all) || all[i+1].Shape != t.Shape {
				if !yield(surface) {
					return
				}
				surface.Triangles = surface.Triangles[:0]
			}
		}
	}
}

func (c colliders) triangles(e ecs.Entity, f solid.Filter) []solver.Triangle {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	holder, l := c.holder(e)
	if l.id == 0 || !c.admits(e, &f) {
		return nil
	}
	low, high := holder.Bounds(l.id)
	own := solver.Filter{Ignore: f.Ignore, Accept: func(p solver.Part) bool { return p.Tag == uint64(e) }}
	return slices.SortedStableFunc(holder.Triangles(low, high, own), func(a, b solver.Triangle) int { return cmp.Compare(a.Shape, b.Shape) })
}

func (c colliders) Gravity() float32 { return max(-ecs.Resource[Settings](c.world).Gravity[1], 0) }

func (c colliders) Moved(e ecs.Entity) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.drafts.some = c.drafts.Notice(e)
}
