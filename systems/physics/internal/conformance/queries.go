package conformance

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// doubt is how near two things must be for a query to answer either way.
const doubt = 2 * engine.Slop

func (s suite) queries(t *testing.T) {
	t.Run("rays agree with brute force", func(t *testing.T) {
		proptest.Check(t, func(t *rapid.T) {
			l := s.lab(t)
			figures := scatter(t, l)
			for range 20 {
				checkRay(l, figures, engine.Ray{From: drawPoint(t), To: drawPoint(t), Ignore: drawLayers(t)})
			}
		})
	})
	t.Run("overlaps agree with brute force", func(t *testing.T) {
		proptest.Check(t, func(t *rapid.T) {
			l := s.lab(t)
			figures := scatter(t, l)
			for range 10 {
				checkArea(l, figures, engine.Area{Shape: drawShape(t), Position: drawPoint(t), Angle: between(t, -4, 4)})
			}
		})
	})
	s.run(t, "a bad query finds nothing", func(l *lab) {
		l.floor()
		nan := float32(math.NaN())
		l.want(l.cast(engine.Ray{From: vec{0, 1}, To: vec{nan, -1}}) == engine.Hit{}, "a NaN ray hit")
		l.want(l.cast(engine.Ray{}) == engine.Hit{}, "a ray of no length hit")
		l.want(len(l.AppendOverlaps(nil, engine.Area{})) == 0, "an area with no shape overlaps")
		l.want(len(l.AppendOverlaps(nil, engine.Area{Shape: engine.Circle(1), Angle: nan})) == 0, "a NaN area overlaps")
		l.CastRays(nil, nil)
	})
}

func (l *lab) cast(ray engine.Ray) engine.Hit {
	hits := []engine.Hit{{Found: true}}
	l.CastRays([]engine.Ray{ray}, hits)
	return hits[0]
}

func between(t *rapid.T, low, high float32) float32 {
	// Scrambled, because rapid favours small numbers, which would crowd one corner.
	share := rapid.Uint16().Draw(t, "share") * 40503
	return low + (high-low)*float32(share)/math.MaxUint16
}

func drawPoint(t *rapid.T) vec { return vec{between(t, -8, 8), between(t, -8, 8)} }

func drawLayers(t *rapid.T) engine.Layers {
	return rapid.SampledFrom([]engine.Layers{0, 0, 0, 1, 2, 4, 6}).Draw(t, "layers")
}

func drawShape(t *rapid.T) engine.Shape {
	size := between(t, 0.1, 2)
	var s engine.Shape
	switch sides := rapid.IntRange(1, engine.MaxPoints).Draw(t, "sides"); sides {
	case 1:
		s = engine.Circle(size)
	case 2:
		s = engine.Segment(vec{-size, 0}, vec{size, 1}, between(t, 0.05, 1))
	default:
		p, squash := make([]vec, sides), between(t, 0.3, 1)
		for i := range p {
			p[i] = turned(vec{size, 0}, -2*math.Pi*float32(i)/float32(sides))
			p[i][1] *= squash
		}
		s = engine.Polygon(p[0], p[1], p[2], p[3:]...)
	}
	s.Layer, s.Ignore = drawLayers(t), drawLayers(t)
	return s.At(between(t, -1, 1), 0)
}

func drawState(t *rapid.T) engine.State {
	return engine.State{Position: drawPoint(t), Velocity: drawPoint(t), Angle: between(t, -4, 4), Spin: between(t, -4, 4)}
}

func drawBody(t *rapid.T) engine.BodyDef {
	def := engine.BodyDef{State: drawState(t), Kind: engine.Kind(rapid.IntRange(0, 2).Draw(t, "kind"))}
	def.Shapes = rapid.SliceOfN(rapid.Custom(drawShape), 1, 2).Draw(t, "shapes")
	def.Shapes[0].Sensor = len(def.Shapes) > 1 && rapid.Bool().Draw(t, "sensor")
	if def.Kind == engine.Static && rapid.Bool().Draw(t, "thin") {
		def.Shapes = append(def.Shapes, engine.Segment(vec{-3, 0}, vec{3, 1}, 0))
	}
	return def
}

// scatter adds bodies, steps, then moves and removes some, and returns what is left.
func scatter(t *rapid.T, l *lab) []figure {
	defs := rapid.SliceOfN(rapid.Custom(drawBody), 5, 20).Draw(t, "bodies")
	ids := make([]engine.BodyID, len(defs))
	for i, def := range defs {
		ids[i] = l.add(def)
	}
	l.steps(rapid.IntRange(0, 5).Draw(t, "steps"))
	var figures []figure
	for i, id := range ids {
		switch rapid.IntRange(0, 5).Draw(t, "fate") {
		case 4:
			l.set(id, drawState(t))
		case 5:
			l.RemoveBody(id)
			continue
		}
		state := l.State(id)
		for k, shape := range defs[i].Shapes {
			figures = append(figures, place(engine.Part{Tag: l.tags[id], Shape: int32(k)}, shape, state.Position, state.Angle))
		}
	}
	return figures
}

// checkRay wants the hit on the surface of its shape, and the way to it clear.
func checkRay(l *lab, figures []figure, ray engine.Ray) {
	hit, along := l.cast(ray), ray.To.Sub(ray.From)
	if along.Len() < 0.1 {
		return
	}
	reach, known := along.Len(), !hit.Found
	if hit.Found {
		reach *= hit.Fraction
		l.near("the hit's distance from its fraction", ray.From.Add(along.Mul(hit.Fraction)).Sub(hit.Point).Len(), 0, doubt)
	}
	way := line(ray.From, ray.From.Add(along.Normalize().Mul(reach-doubt)))
	for _, f := range figures {
		start := f.distance(ray.From)
		visible := !f.Sensor && f.Layers()&ray.Ignore == 0 && start > -doubt
		if hit.Found && f.Part == hit.Part {
			known = true
			l.want(visible, "%+v hit %+v, which it should pass", ray, f)
			l.near("the hit's distance from the surface", f.distance(hit.Point), 0, doubt)
			l.near("the distance from the surface along the normal", f.distance(hit.Point.Add(hit.Normal)), 1, doubt)
			l.want(hit.Normal.Dot(along) <= doubt, "the normal %v does not face the ray", hit.Normal)
		} else if visible && start > doubt && reach > 2*doubt && f.distance(way.Points[1]) > doubt {
			l.want(gap(way, &f) > -doubt || grazes(way, &f), "%+v gave %+v, but passes through %+v", ray, hit, f)
		} else if visible && start > doubt {
			l.want(f.distance(way.Points[1]) > -doubt, "%+v gave %+v, which is inside %+v", ray, hit, f)
		}
	}
	l.want(known, "%+v hit %+v, which does not exist", ray, hit)
}

// grazes tells whether a small shift would part two figures that overlap.
func grazes(f, g *figure) bool {
	for i := range 8 {
		shifted := place(f.Part, f.Shape, turned(vec{doubt, 0}, float32(i)*math.Pi/4), 0)
		if gap(&shifted, g) > 0 {
			return true
		}
	}
	return false
}

func checkArea(l *lab, figures []figure, area engine.Area) {
	found := l.AppendOverlaps(nil, area)
	probe := place(engine.Part{}, area.Shape, area.Position, area.Angle)
	left := len(found)
	for _, f := range figures {
		got, apart := slices.Contains(found, f.Part), gap(&probe, &f)
		if got {
			left--
		}
		if f.Layers()&area.Shape.Ignore != 0 {
			l.want(!got, "%+v overlaps %+v, which it ignores", area, f)
		} else if got != (apart < 0) {
			l.want(mgl32.Abs(apart) < doubt || !got && grazes(&probe, &f), "%+v and %+v are %g apart, but the query says %t", area, f, apart, got)
		}
	}
	l.want(left == 0, "%+v holds unknown or repeated shapes", found)
}
