package solver

import (
	"cmp"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
)

// Queries see bodies where they are now, even if no step has run since they moved, and change
// nothing that a snapshot holds. Ties go to the lowest tag and shape. A query that is not
// valid, such as one with a NaN, finds nothing.

// Filter says which shapes a query passes through. The zero value passes only sensors.
type Filter struct {
	Ignore  Layers          // those on any of these layers
	Layer   Layers          // those that ignore any of these
	Skip    BodyID          // those of this body
	Kinds   uint8           // if it is not zero, those of bodies whose bit 1<<Kind is not set
	Sensors bool            // makes it see sensors
	Accept  func(Part) bool // if it is not nil, those that it refuses; it must not call the engine
}

func (e *Engine) sees(f *Filter, id int32) bool {
	s := &e.shapes.All[id]
	return s.layers&f.Ignore == 0 && s.ignore&f.Layer == 0 && BodyID(s.body) != f.Skip && (f.Sensors || !s.sensor) &&
		(f.Kinds == 0 || f.Kinds>>e.bodies.All[s.body].kind&1 != 0) && (f.Accept == nil || f.Accept(e.partOf(id)))
}

// Ray is a query along a line segment.
type Ray struct {
	From, To mgl32.Vec3
	Filter
}

// Probe is a placed convex shape, of which only the geometry counts.
type Probe struct {
	Shape    Shape
	Position mgl32.Vec3
	Rotation mgl32.Quat // zero is none
	Filter
}

func (p *Probe) solid() (placed solid.Solid, ok bool) {
	local, err := p.Shape.solid(geom3.All(1))
	if err != nil || local.Form == solid.Triangles || !geom3.Of(p.Position).Within(Limit) || !validRotation(p.Rotation) {
		return placed, false
	}
	turn := quatOf(p.Rotation).Mat()
	placed = local
	placed.Place(&local, geom3.Of(p.Position), &turn)
	return placed, true
}

// Hit is where a query meets a shape. The zero value is a miss.
type Hit struct {
	Part
	Body     BodyID
	Kind     Kind
	Point    mgl32.Vec3 // on the shape
	Normal   mgl32.Vec3 // out of it, toward the ray or the probe
	Face     mgl32.Vec3 // the normal of the face there that is nearest to Normal
	Fraction float32    // of a ray or a cast
	Gap      float32    // between a probe and the shape; negative if they overlap
	Found    bool
	Sensor   bool
}

func (e *Engine) hitOf(id int32, h *solid.Hit) Hit {
	if id == 0 {
		return Hit{}
	}
	body := e.shapes.All[id].body
	return Hit{e.partOf(id), BodyID(body), e.bodies.All[body].kind, h.Point.Array(), h.Normal.Array(), h.Face.Array(), h.Fraction, h.Gap, true, e.shapes.All[id].sensor}
}

// order sorts shapes in a way that does not depend on the trees.
func (e *Engine) order(a, b int32) int {
	p, q := e.partOf(a), e.partOf(b)
	return cmp.Or(cmp.Compare(p.Tag, q.Tag), cmp.Compare(p.Shape, q.Shape), cmp.Compare(a, b))
}

func (e *Engine) commitTrees() {
	e.fixed.Commit()
	e.moving.Commit()
}

// CastRay returns the first hit of a ray. It passes out of convex shapes that it starts in.
func (e *Engine) CastRay(ray Ray) Hit {
	from := geom3.Of(ray.From)
	run := geom3.Of(ray.To).Sub(from)
	if !from.Within(Limit) || !run.Within(2*Limit) || run.Square() < 1e-20 {
		return Hit{}
	}
	first, hit := int32(0), solid.Hit{Fraction: 1}
	visit := func(id int32) float32 {
		if e.sees(&ray.Filter, id) {
			t, n, ok := e.shapes.All[id].world.Ray(from, run, hit.Fraction)
			if ok && (first == 0 || t < hit.Fraction || e.order(id, first) < 0) {
				first, hit.Fraction, hit.Normal = id, t, n
			}
		}
		return hit.Fraction
	}
	e.commitTrees()
	e.fixed.Cast(geom3.Box{Min: from, Max: from}, run, 1, visit)
	e.moving.Cast(geom3.Box{Min: from, Max: from}, run, hit.Fraction, visit)
	hit.Point, hit.Face = from.Along(run, hit.Fraction), hit.Normal
	return e.hitOf(first, &hit)
}

// CastShape moves a probe until it is skin short of a shape. It passes what it only grazes. What
// it starts within skin of, or inside, stops it at once, but only if it moves further in.
func (e *Engine) CastShape(p Probe, by mgl32.Vec3, skin float32) Hit {
	mover, ok := p.solid()
	cast := solid.Cast{Run: geom3.Of(by), Limit: 1, Skin: skin, Graze: Graze}
	if !ok || !cast.Run.Within(2*Limit) || cast.Run.Square() < 1e-20 || !within(skin, 0, Limit) {
		return Hit{}
	}
	var first int32
	var hit solid.Hit
	visit := func(id int32) float32 {
		if e.sees(&p.Filter, id) {
			h, ok := e.collider.Cast(&e.shapes.All[id].world, &mover, cast)
			if ok && (first == 0 || h.Fraction < hit.Fraction || e.order(id, first) < 0) {
				first, hit, cast.Limit = id, h, h.Fraction
			}
		}
		return cast.Limit
	}
	e.commitTrees()
	e.fixed.Cast(mover.Bounds().Grow(skin), cast.Run, 1, visit)
	e.moving.Cast(mover.Bounds().Grow(skin), cast.Run, cast.Limit, visit)
	return e.hitOf(first, &hit)
}

func (e *Engine) appendOverlaps(dst []int32, box geom3.Box) []int32 {
	return e.fixed.AppendOverlaps(e.moving.AppendOverlaps(dst, box), box)
}

// around returns, in order, the shapes that a filter sees near a box.
func (e *Engine) around(room []int32, box geom3.Box, f *Filter) []int32 {
	e.commitTrees()
	found := slices.DeleteFunc(e.appendOverlaps(room[:0], box), func(id int32) bool { return !e.sees(f, id) })
	slices.SortFunc(found, e.order)
	return found
}

// AppendOverlaps appends each shape that overlaps a probe.
func (e *Engine) AppendOverlaps(dst []Part, p Probe) []Part {
	mover, ok := p.solid()
	if !ok {
		return dst
	}
	e.found = e.around(e.found, mover.Bounds(), &p.Filter)
	for _, id := range e.found {
		if e.collider.Gap(&e.shapes.All[id].world, &mover, 0) < 0 {
			dst = append(dst, e.partOf(id))
		}
	}
	return dst
}

// AppendNear appends a hit for each convex shape and each triangle within a margin of a probe,
// and none for a mesh's inner edges. Moving the probe by Normal times -Gap makes it just touch.
// Between two shapes with corners, a gap may be less than their distance.
func (e *Engine) AppendNear(dst []Hit, p Probe, margin float32) []Hit {
	mover, ok := p.solid()
	if !ok || !within(margin, 0, Limit) {
		return dst
	}
	box := mover.Bounds().Grow(margin)
	e.found = e.around(e.found, box, &p.Filter)
	for _, id := range e.found {
		if s := &e.shapes.All[id].world; s.Bounds().Overlaps(box) {
			e.near = e.collider.AppendNear(e.near[:0], s, &mover, margin)
			for i := range e.near {
				dst = append(dst, e.hitOf(id, &e.near[i]))
			}
		}
	}
	return dst
}

func (e *Engine) shapesOf(id BodyID) iter.Seq[*shape] {
	return func(yield func(*shape) bool) {
		if b := e.lookup(id); b != nil {
			for s := b.firstShape; s != 0 && yield(&e.shapes.All[s]); {
				s = e.shapes.All[s].next
			}
		}
	}
}

// Bounds returns the corners of a box around a body's shapes. With no shapes, low is above high.
func (e *Engine) Bounds(id BodyID) (low, high mgl32.Vec3) {
	box := geom3.Nowhere()
	for s := range e.shapesOf(id) {
		box = box.Union(s.world.Bounds())
	}
	return box.Min.Array(), box.Max.Array()
}

// Triangle is a piece of a shape's surface, anticlockwise as seen from outside.
type Triangle struct {
	Part
	Body    BodyID
	Corners [3]mgl32.Vec3
	Convex  bool // the shape is, and all its triangles come together
}

// Triangles yields the surface of the shapes that reach into a box. Of a mesh, it yields only
// what is near the box. The loop may query the engine, but not change it.
func (e *Engine) Triangles(low, high mgl32.Vec3, f Filter) iter.Seq[Triangle] {
	return func(yield func(Triangle) bool) {
		box := geom3.Box{Min: geom3.Of(low), Max: geom3.Of(high)}
		for _, id := range e.around(nil, box, &f) {
			s := &e.shapes.All[id]
			if s.world.Bounds().Overlaps(box) && !s.world.EachTriangle(box, func(a, b, c vec) bool {
				return yield(Triangle{e.partOf(id), BodyID(s.body), [3]mgl32.Vec3{a.Array(), b.Array(), c.Array()}, !s.isMesh()})
			}) {
				return
			}
		}
	}
}

// Wires yields lines that show a body, each with the index of its shape.
func (e *Engine) Wires(id BodyID) iter.Seq2[int32, [2]mgl32.Vec3] {
	return func(yield func(int32, [2]mgl32.Vec3) bool) {
		for s := range e.shapesOf(id) {
			if !s.world.EachWire(func(a, b vec) bool { return yield(s.index, [2]mgl32.Vec3{a.Array(), b.Array()}) }) {
				return
			}
		}
	}
}

// AppendCrossed appends the first hit of a ray on each shape that it enters, in no order.
func (e *Engine) AppendCrossed(dst []Hit, ray Ray) []Hit {
	from := geom3.Of(ray.From)
	run := geom3.Of(ray.To).Sub(from)
	if !from.Within(Limit) || !run.Within(2*Limit) || run.Square() < 1e-20 {
		return dst
	}
	e.along(geom3.Box{Min: from, Max: from}, run, &ray.Filter, func(id int32) {
		if t, n, ok := e.shapes.All[id].world.Ray(from, run, 1); ok {
			dst = append(dst, e.hitOf(id, &solid.Hit{Point: from.Along(run, t), Normal: n, Face: n, Fraction: t}))
		}
	})
	return dst
}

// AppendSwept is AppendCrossed for a probe that moves.
func (e *Engine) AppendSwept(dst []Hit, p Probe, by mgl32.Vec3) []Hit {
	mover, ok := p.solid()
	cast := solid.Cast{Run: geom3.Of(by), Limit: 1, Graze: Graze}
	if !ok || !cast.Run.Within(2*Limit) || cast.Run.Square() < 1e-20 {
		return dst
	}
	e.along(mover.Bounds(), cast.Run, &p.Filter, func(id int32) {
		if hit, ok := e.collider.Cast(&e.shapes.All[id].world, &mover, cast); ok {
			dst = append(dst, e.hitOf(id, &hit))
		}
	})
	return dst
}

// along visits the shapes that a filter sees near the way of a box.
func (e *Engine) along(box geom3.Box, run vec, f *Filter, visit func(id int32)) {
	each := func(id int32) float32 {
		if e.sees(f, id) {
			visit(id)
		}
		return 1
	}
	e.commitTrees()
	e.fixed.Cast(box, run, 1, each)
	e.moving.Cast(box, run, 1, each)
}
