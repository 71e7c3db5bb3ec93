package physics

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// colliders shows the bodies to the systems that ask what is solid.
type colliders struct{ world *ecs.World }

func offerColliders(w *ecs.World) {
	solid.OfferFlat(w, colliders{w})
	solid.OfferAdopter(w, colliders{w}.adopt)
}

func (c colliders) Plane() components.Plane { return ecs.Resource[Settings](c.world).Plane }

func (c colliders) passes(e ecs.Entity, b *Body, f solid.Filter) bool {
	return b.Kind == engine.Dynamic && (f.Scenery || f.Things && b.Upright) || f.Excepts(c.world, e)
}

func stops(s *Shape, f solid.Filter) bool { return !s.Sensor && s.Layers()&f.Ignore == 0 }

func (c colliders) Cast(from, to mgl32.Vec2, radius float32, f solid.Filter) (solid.FlatHit, bool) {
	if radius == 0 { // the first hit is mostly the answer, and costs far less than them all
		hit, ok := Raycast(c.world, from, to, f.Ignore)
		if !ok || !c.passes(hit.Entity, ecs.Get[Body](c.world, hit.Entity), f) {
			return solid.FlatHit{Entity: hit.Entity, Point: hit.Point, Normal: hit.Normal, Fraction: hit.Fraction}, ok
		}
	}
	return firstCrossing(c.PiecesAlong(from, to, radius, f), from, to, radius)
}

func firstCrossing(pieces iter.Seq[solid.Piece], from, to mgl32.Vec2, radius float32) (first solid.FlatHit, found bool) {
	for piece := range pieces {
		if s, ok := piece.Crossing(from, to.Sub(from), radius); ok && s.Enter >= 0 && s.Enter <= 1 && (!found || s.Enter < first.Fraction) {
			point := vec.AddScaled(vec.Lerp(from, to, s.Enter), s.Normal, -radius)
			first, found = solid.FlatHit{Entity: piece.Entity, Point: point, Normal: s.Normal, Fraction: s.Enter}, true
		}
	}
	return first, found
}

func (c colliders) PiecesAlong(from, to mgl32.Vec2, radius float32, f solid.Filter) iter.Seq[solid.Piece] {
	return func(yield func(solid.Piece) bool) {
		sim, s := simulationOf(c.world), spaceOf(c.world)
		radius = max(radius, s.perMetre*engine.Slop)
		swept := Circle(radius)
		if vec.Distance(from, to) > s.perMetre*(2*engine.Slop) {
			swept = Segment(mgl32.Vec2{}, to.Sub(from), radius)
		}
		swept.Ignore = f.Ignore
		found := sim.present.appendOverlaps(sim.parts[:0], engine.Area{Shape: s.shape(swept), Position: s.metres(from)})
		sim.parts = nil // the loop's body may ask too
		for _, part := range found {
			e := ecs.Entity(part.Tag)
			b, ok := ecs.Lookup[Body](c.world, e)
			if ok && int(part.Shape) < len(b.Shapes) && stops(&b.Shapes[part.Shape], f) && !c.passes(e, b, f) &&
				!yield(c.placing(e, b).piece(&b.Shapes[part.Shape])) {
				break
			}
		}
		sim.parts = found
	}
}

func (c colliders) Colliders(f solid.Filter) iter.Seq[solid.Collider] {
	return func(yield func(solid.Collider) bool) {
		for e, b := range ecs.Each[Body](c.world) {
			if c.passes(e, b, f) {
				continue
			}
			if stamp, some := stampShapes(b.Shapes, f); some {
				place := transform.World(c.world, e)
				stamp.Place(&place)
				if !yield(solid.Collider{Entity: e, Moves: b.Kind != engine.Static, Stamp: uint64(stamp)}) {
					return
				}
			}
		}
	}
}

func stampShapes(shapes []Shape, f solid.Filter) (stamp solid.Stamp, some bool) {
	for i := range shapes {
		if s := &shapes[i]; stops(s, f) {
			// A stamp of its own lets the processor work on several shapes at once.
			own := solid.Stamp(s.Layer) << 32
			own.Word(pair(&s.Count)) // and the Radius
			own.Word(pair(&s.OneWay[0]))
			for k := range min(max(s.Count, 0), engine.MaxPoints) {
				own.Word(pair(&s.Points[k][0]))
			}
			stamp.Word(uint64(own))
			some = true
		}
	}
	return stamp, some
}

func (c colliders) AppendPieces(dst []solid.Piece, e ecs.Entity, f solid.Filter) []solid.Piece {
	b, ok := ecs.Lookup[Body](c.world, e)
	if !ok || c.passes(e, b, f) {
		return dst
	}
	at := c.placing(e, b)
	for i := range b.Shapes {
		if stops(&b.Shapes[i], f) {
			dst = append(dst, at.piece(&b.Shapes[i]))
		}
	}
	return dst
}

func (c colliders) AppendPiecesIn(dst []solid.Piece, area render.Rect, f solid.Filter) []solid.Piece {
	for e, b := range ecs.Each[Body](c.world) {
		if c.passes(e, b, f) {
			continue
		}
		at := c.placing(e, b)
		for i := range b.Shapes {
			if !stops(&b.Shapes[i], f) {
				continue
			}
			piece := at.piece(&b.Shapes[i])
			if box := piece.Box(); box.X <= area.Right() && box.Right() >= area.X && box.Y <= area.Bottom() && box.Bottom() >= area.Y {
				dst = append(dst, piece)
			}
		}
	}
	return dst
}

// placing takes a body's shapes to where they are on the plane.
type placing struct {
	entity                ecs.Entity
	space                 space
	position, axis, scale mgl32.Vec2
}

func (c colliders) placing(e ecs.Entity, b *Body) placing {
	s, placed := spaceOf(c.world), transform.World(c.world, e)
	position, angle := s.plane.flatten(placed, b.Upright)
	return placing{e, s, position, vec.Turn(mgl32.Vec2{1, 0}, angle), s.plane.scale(&placed)}
}

func (p placing) turn(v mgl32.Vec2) mgl32.Vec2 {
	return vec.AddScaled(vec.Scale(p.axis, v[0]), mgl32.Vec2{-p.axis[1], p.axis[0]}, v[1])
}

func (p placing) piece(shape *Shape) solid.Piece {
	s := p.space.scaled(*shape, p.scale)
	piece := solid.Piece{Entity: p.entity, Count: int(min(max(s.Count, 0), engine.MaxPoints)), Radius: s.Radius, OneWay: p.turn(s.OneWay)}
	for i, point := range s.Points[:piece.Count] {
		piece.Points[i] = p.position.Add(p.turn(point))
	}
	return piece
}

func (c colliders) adopt(file *ecs.World, e ecs.Entity, former solid.FormerShape) bool {
	if former.Plane != c.Plane() {
		return false
	}
	x, y := vec.Scale(former.Size, 0.5).Elem()
	var shapes []Shape
	switch {
	case x > 0 && y > 0:
		shapes = append(shapes, Box(former.Size.Elem()))
		for _, sign := range [...]float32{1, -1} {
			if corner := vec.Scale(mgl32.Vec2{x, y}, sign); former.Radius > 0 {
				shapes = append(shapes, Segment(corner, mgl32.Vec2{-corner[0], corner[1]}, former.Radius), Segment(corner, mgl32.Vec2{corner[0], -corner[1]}, former.Radius))
			}
		}
	case x > 0 || y > 0:
		shapes = append(shapes, Segment(mgl32.Vec2{-x, -y}, mgl32.Vec2{x, y}, former.Radius))
	case former.Radius > 0:
		shapes = append(shapes, Circle(former.Radius))
	}
	if len(shapes) > 0 && !ecs.Has[Body](file, e) {
		ecs.Set(file, e, Static(shapes...))
	}
	return true
}
