package conformance

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

func (s suite) casts(t *testing.T) {
	t.Run("casts and searches agree with brute force", func(t *testing.T) {
		proptest.Check(t, func(t *rapid.T) {
			l := s.lab(t)
			figures := scatter(t, l)
			for range 4 {
				query := drawQuery(t)
				checkCast(l, figures, query, drawPoint(t))
				checkNear(l, figures, query, between(t, 0, 4))
			}
		})
	})
	for _, a := range samples() {
		s.run(t, "a cast "+a.name+" slides over seams, up to a wall", func(l *lab) { castOverTiles(l, a.shape) })
	}
	s.run(t, "a hit tells what it is on", describesHits)
	s.run(t, "capsules in line are as far apart as their ends", func(l *lab) {
		rod := engine.Capsule(3, 1)
		for i := range 20 {
			angle := 0.37 * float32(i)
			id := l.add(engine.BodyDef{State: engine.State{Angle: angle}, Shapes: []engine.Shape{rod}})
			query := engine.Query{Area: engine.Area{Shape: rod, Position: turned(vec{5, 0}, angle), Angle: angle}}
			l.near("the gap", l.AppendNear(nil, query, 9)[0].Distance, 2, 1e-4)
			l.near("the cast", l.AppendCast(nil, query, vec{})[0].Distance, 2, 1e-4)
			l.RemoveBody(id)
		}
	})
	s.run(t, "a bad cast finds nothing", func(l *lab) {
		l.floor()
		nan, above := float32(math.NaN()), engine.Query{Area: engine.Area{Position: vec{0, 1}}}
		bent := engine.Query{Area: engine.Area{Shape: engine.Circle(-1)}}
		hits := slices.Concat(l.AppendCast(nil, above, vec{nan, -1}), l.AppendCast(nil, above, above.Position),
			l.AppendCast(nil, bent, vec{0, -1}), l.AppendNear(nil, bent, 9), l.AppendNear(nil, above, nan))
		l.want(len(hits) == 0, "the hits are %+v", hits)
		l.want(len(l.AppendNear(nil, above, float32(math.Inf(1)))) == 1, "an endless reach misses the floor")
	})
}

func drawQuery(t *rapid.T) engine.Query {
	query := engine.Query{Area: engine.Area{Position: drawPoint(t), Angle: between(t, -4, 4)}, Ignore: drawLayers(t), Sensors: rapid.Bool().Draw(t, "sensors")}
	if between(t, 0, 1) < 0.8 {
		query.Shape = drawShape(t)
	}
	return query
}

func placeQuery(q engine.Query, at vec) *figure {
	q.Shape.Count = max(q.Shape.Count, 1)
	f := place(engine.Part{}, q.Shape, at, q.Angle)
	return &f
}

// hitsOn calls check for each figure that a query can meet, with its hit or nil.
func hitsOn(l *lab, figures []figure, q engine.Query, hits []engine.Hit, check func(*figure, *engine.Hit)) {
	l.want(slices.IsSortedFunc(hits, func(a, b engine.Hit) int { return int(math.Copysign(1, float64(a.Distance-b.Distance))) }), "%+v is not in order", hits)
	left := len(hits)
	for _, f := range figures {
		if f.Sensor && !q.Sensors || f.Layers()&(q.Ignore|q.Shape.Ignore) != 0 || q.Shape.Count > 0 && f.Ignore&q.Shape.Layers() != 0 {
			continue
		}
		i := slices.IndexFunc(hits, func(h engine.Hit) bool { return h.Part == f.Part })
		if i < 0 {
			check(&f, nil)
			continue
		}
		left--
		l.want(hits[i].Sensor == f.Sensor && hits[i].Found, "%+v is not a hit on %+v", hits[i], f)
		check(&f, &hits[i])
	}
	l.want(left == 0, "%+v holds hidden, unknown or repeated shapes", hits)
}

// wantTouch wants a query that is placed at a point to touch a figure as a hit says.
func wantTouch(l *lab, q engine.Query, at vec, f *figure, hit *engine.Hit) {
	l.near("the gap after a step along the normal", gap(placeQuery(q, at.Add(hit.Normal)), f), 1, 1e-3)
	l.near("the point's distance from the shape", f.distance(hit.Point), 0, 1e-3)
	l.near("the point's distance from the query", placeQuery(q, at).distance(hit.Point), 0, doubt)
}

func checkCast(l *lab, figures []figure, q engine.Query, to vec) {
	hits, run := l.AppendCast(nil, q, to), to.Sub(q.Position)
	hitsOn(l, figures, q, hits, func(f *figure, hit *engine.Hit) {
		if gap(placeQuery(q, q.Position), f) < doubt {
			return
		}
		if hit != nil {
			l.near("the distance", hit.Distance, hit.Fraction*run.Len(), 1e-3)
			l.want(hit.Normal.Dot(run) < 0, "the normal %v does not face the cast", hit.Normal)
			wantTouch(l, q, q.Position.Add(run.Mul(hit.Fraction)), f, hit)
			return
		}
		// No step along the way is longer than the room that there is.
		for gone := float32(0); gone < run.Len(); {
			mover := placeQuery(q, q.Position.Add(run.Mul(gone/run.Len())))
			room := gap(mover, f)
			l.want(room > -doubt || grazes(mover, f), "%+v passes through %+v on its way to %v", q, f, to)
			gone += max(room, 0.02)
		}
	})
	q.First = true
	l.want(slices.Equal(l.AppendCast(nil, q, to), hits[:min(len(hits), 1)]), "the first hit is not that of %+v", hits)
}

func checkNear(l *lab, figures []figure, q engine.Query, reach float32) {
	hitsOn(l, figures, q, l.AppendNear(nil, q, reach), func(f *figure, hit *engine.Hit) {
		apart := gap(placeQuery(q, q.Position), f)
		if hit == nil {
			l.want(apart > reach-1e-3, "%+v misses %+v, which is %g away", q, f, apart)
			return
		}
		l.want(hit.Distance <= reach && (hit.Distance < 1e-3 || apart > 0), "%+v finds %+v, but the gap is %g", q, hit, apart)
		wantTouch(l, q, q.Position.Sub(hit.Normal.Mul(hit.Distance)), f, hit)
		for i := 0; i < 12 && hit.Distance < -doubt; i++ {
			less := turned(vec{-hit.Distance - 2e-3, 0}, float32(i)*math.Pi/6)
			l.want(gap(placeQuery(q, q.Position.Add(less)), f) <= 0, "%v is a shorter way out than %+v", less, hit)
		}
	})
}

func castOverTiles(l *lab, shape engine.Shape) {
	for i := range 100 {
		l.static(float32(i), -0.5, engine.Box(1, 1))
	}
	wall := l.static(90, 2, engine.Segment(vec{0, -3}, vec{0, 2}, 0))
	for _, sunk := range []float32{0, engine.Slop / 2} {
		q := engine.Query{Area: engine.Area{Shape: shape, Position: vec{3, 0.5 - sunk}}}
		hits := l.AppendCast(nil, q, vec{95, 0.5 - sunk})
		l.want(len(hits) == 1 && hits[0].Tag == l.tags[wall] && hits[0].Normal == vec{-1, 0}, "the hits are %+v, want the wall", hits)
		l.near("the point's X", hits[0].Point[0], 90, 1e-4)
		l.want(len(l.AppendCast(nil, q, vec{4, 3})) == 0, "the floor holds it down")
		hits = l.AppendCast(nil, q, vec{4, 0})
		l.want(len(hits) > 0 && hits[0].Fraction == 0 && hits[0].Normal[1] > 0.999, "pressed down, its hits are %+v", hits)
	}
}

type skipped uint64

func (s skipped) Skips(tag uint64) bool { return tag == uint64(s) }

func describesHits(l *lab) {
	own := l.static(0, 5, engine.Circle(1))
	l.add(engine.BodyDef{State: engine.State{Position: vec{0, 2}, Angle: math.Pi}, Shapes: []engine.Shape{engine.Box(4, 1).WithOneWay()}})
	l.static(0, -1, engine.Box(9, 2).WithBelt(3))
	q := engine.Query{Area: engine.Area{Shape: engine.Box(1, 1), Position: vec{0, 9}}, Skip: skipped(l.tags[own])}
	hits := l.AppendCast(nil, q, vec{0, -9})
	l.want(len(hits) == 2, "the hits are %+v", hits)
	l.near("the platform's solid side", hits[0].OneWay[1], 1, 1e-5)
	l.want(hits[1].Belt == vec{-3, 0} && hits[1].Point == vec{} && hits[1].OneWay == vec{}, "the hit on the belt is %+v", hits[1])
	q.SkipOneWay = true
	l.want(slices.Equal(l.AppendCast(nil, q, vec{0, -9}), hits[1:]), "the platform was not skipped")
	ray := l.cast(engine.Ray{From: vec{3, 9}, To: vec{3, -9}})
	l.want(ray.Belt == vec{-3, 0} && ray.Distance == 9, "the ray's hit is %+v", ray)
	l.near("the solid side, for a ray", l.cast(engine.Ray{From: vec{1.5, 9}, To: vec{1.5, 0}}).OneWay[1], 1, 1e-5)
}
