// Package probe answers the casts and the searches of package engine, for an engine
// that can list its shapes by place. Every engine so gives the same answers.
package probe

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// Target is a shape, where it is in the world.
type Target struct {
	engine.Part
	Hull           geom.Hull
	Layers, Ignore engine.Layers
	OneWay         geom.Vec
	Belt           float32
	Sensor         bool
}

// Describe fills in an empty hit, at a point of the target.
func (t *Target) Describe(hit *engine.Hit, point, normal geom.Vec, fraction, distance float32) {
	hit.Tag, hit.Shape, hit.Fraction, hit.Distance, hit.Sensor, hit.Found = t.Tag, t.Shape, fraction, distance, t.Sensor, true
	hit.Point[0], hit.Point[1], hit.Normal[0], hit.Normal[1] = point.X, point.Y, normal.X, normal.Y
	if hit.OneWay[0], hit.OneWay[1] = t.OneWay.X, t.OneWay.Y; t.Belt != 0 {
		hit.Belt = vec2(normal.Perp().Scale(t.Belt))
	}
}

// Source lists an engine's shapes.
type Source interface {
	// Offer calls p.Meet, in any order, once with each shape that may reach into a box.
	Offer(p *Probe, box geom.Box)
}

// Probe runs one query at a time. The zero value is ready.
type Probe struct {
	query     engine.Query
	mover     geom.Hull // about at
	corners   [geom.MaxCorners]geom.Corner
	between   geom.Difference
	at, run   geom.Vec
	casting   bool
	low, high float32 // the fractions of the run that are being searched
	hits      []engine.Hit
}

// maxLegs is the most boxes with which a cast covers its way. One box about a long,
// slanted way would hold many shapes that are nowhere near it.
const maxLegs = 32

// Cast appends the shapes that a query's shape meets on its way to a point, nearest first.
func (p *Probe) Cast(dst []engine.Hit, from Source, query *engine.Query, to mgl32.Vec2) []engine.Hit {
	if !(&engine.Ray{From: query.Position, To: to}).Valid() || !p.start(dst, query) {
		return dst
	}
	p.run, p.casting = vecOf(to).Sub(p.at), true
	bounds := p.bounds(engine.Slop)
	legs := int(min(p.run.Len()/(bounds.Girth()+2), maxLegs-1)) + 1
	for leg := 0; leg < legs && (!query.First || len(p.hits) == len(dst)); leg++ {
		p.low, p.high = float32(leg)/float32(legs), float32(leg+1)/float32(legs)
		behind := p.run.Scale(p.low)
		from.Offer(p, geom.Box{Min: bounds.Min.Add(behind), Max: bounds.Max.Add(behind)}.Sweep(p.run.Scale(p.high-p.low)))
	}
	return p.finish(len(dst))
}

// Near appends the shapes within reach of a query's shape, nearest first.
func (p *Probe) Near(dst []engine.Hit, from Source, query *engine.Query, reach float32) []engine.Hit {
	if !(reach >= 0) || !p.start(dst, query) {
		return dst
	}
	p.casting, p.high = false, min(reach, 4*engine.Limit)
	from.Offer(p, p.bounds(p.high))
	return p.finish(len(dst))
}

func (p *Probe) start(dst []engine.Hit, query *engine.Query) bool {
	shape := &query.Shape
	if p.holds(query) {
		if (&engine.State{Position: query.Position}).Validate() != nil {
			return false
		}
	} else {
		if query.Validate() != nil {
			return false
		}
		p.place(shape, query.Angle)
	}
	p.query, p.at, p.hits = *query, vecOf(query.Position), dst
	if p.mover = (geom.Hull{Corners: p.corners[:1]}); shape.Count > 0 {
		p.mover = geom.Hull{Corners: p.corners[:shape.Count], Radius: shape.Radius}
	}
	return true
}

// holds reports whether the last query had the same shape, as those of a character do. It tells
// 0 from -0, so that no bit of an answer depends on what was asked before.
func (p *Probe) holds(query *engine.Query) bool {
	last := &p.query
	if query.Shape.Count == 0 || query.Shape != last.Shape {
		return false
	}
	differing := math.Float32bits(query.Angle) ^ math.Float32bits(last.Angle)
	for i, point := range query.Shape.Points[:query.Shape.Count] {
		was := last.Shape.Points[i]
		differing |= (math.Float32bits(point[0]) ^ math.Float32bits(was[0])) | (math.Float32bits(point[1]) ^ math.Float32bits(was[1]))
	}
	return differing == 0
}

func (p *Probe) place(shape *engine.Shape, angle float32) {
	p.corners[0] = geom.Corner{}
	if corners := p.corners[:shape.Count]; len(corners) > 0 {
		turn := geom.RotOf(geom.Wrap(angle))
		for i := range corners {
			corners[i].P = turn.Turn(vecOf(shape.Points[i]))
		}
		geom.SetNormals(corners)
	}
}

func (p *Probe) bounds(margin float32) geom.Box {
	box := p.mover.Bounds().Grow(margin)
	return geom.Box{Min: box.Min.Add(p.at), Max: box.Max.Add(p.at)}
}

func (p *Probe) finish(known int) []engine.Hit {
	hits := p.hits
	p.hits = nil
	slices.SortFunc(hits[known:], func(a, b engine.Hit) int {
		return cmp.Or(cmp.Compare(a.Distance, b.Distance), cmp.Compare(a.Tag, b.Tag), cmp.Compare(a.Shape, b.Shape))
	})
	if p.query.First {
		return hits[:min(len(hits), known+1)]
	}
	return hits
}

// Meet tries the query on one shape.
func (p *Probe) Meet(t *Target) {
	q := &p.query
	if t.Layers&(q.Ignore|q.Shape.Ignore) != 0 || t.Sensor && !q.Sensors ||
		q.SkipOneWay && t.OneWay != (geom.Vec{}) || q.Shape.Count > 0 && t.Ignore&q.Shape.Layers() != 0 ||
		q.Skip != nil && q.Skip.Skips(t.Tag) {
		return
	}
	if p.casting {
		p.cast(t)
		return
	}
	p.between.Set(&t.Hull, &p.mover, p.at)
	if normal, gap := p.between.Gap(); gap <= p.high {
		t.Describe(p.newHit(), geom.TouchPoint(&t.Hull, &p.mover, p.at, normal), normal, 0, gap)
	}
}

func (p *Probe) cast(t *Target) {
	var fraction float32
	var normal geom.Vec
	var hit bool
	if p.query.Shape.Count == 0 {
		fraction, normal, hit = t.Hull.Ray(p.at, p.run, 1)
	} else {
		p.between.Set(&t.Hull, &p.mover, p.at)
		fraction, normal, hit = p.between.Cast(p.run, min(engine.Slop, geom.Mul(p.mover.Inradius(), 0.5)))
	}
	// A shape in several legs' boxes counts in the leg where it is met.
	if !hit || fraction > p.high || fraction <= p.low && p.low > 0 {
		return
	}
	point := p.at.Along(p.run, fraction)
	if p.query.Shape.Count > 0 {
		point = geom.TouchPoint(&t.Hull, &p.mover, point, normal)
	}
	t.Describe(p.newHit(), point, normal, fraction, geom.Mul(fraction, p.run.Len()))
}

func (p *Probe) newHit() *engine.Hit {
	p.hits = append(p.hits, engine.Hit{})
	return &p.hits[len(p.hits)-1]
}

func vecOf(v mgl32.Vec2) geom.Vec { return geom.Vec{X: v[0], Y: v[1]} }
func vec2(v geom.Vec) mgl32.Vec2  { return mgl32.Vec2{v.X, v.Y} }
