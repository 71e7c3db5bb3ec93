package physics3d_test

import (
	"math"
	"slices"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

func TestQueriesAgreeWithBruteForceThroughEveryEdit(t *testing.T) {
	y, random := newYard(t), peteca.NewRand(1)
	y.w.Despawn(y.floor)
	point := func() v3 { return v3{random.Range(-5, 5), random.Range(-5, 5), random.Range(-5, 5)} }
	var balls []ecs.Entity
	for round := range 400 {
		switch chosen := int(random.Range(0, float32(len(balls)))); {
		case len(balls) < 40:
			balls = append(balls, y.put(components.At(point().Elem()), physics3d.Static(physics3d.Sphere(random.Range(0.3, 1)))))
		case round%4 == 0:
			y.w.Despawn(balls[chosen])
			balls = slices.Delete(balls, chosen, chosen+1)
		case round%4 == 1:
			y.place(balls[chosen]).Position = point()
		case round%4 == 2:
			y.body(balls[chosen]).Shapes[0].Radius = random.Range(0.3, 1)
		}
		if round%7 == 0 {
			y.Step(1)
		}
		from, to := point().Add(v3{0, 12, 0}), point()
		ray, _ := physics3d.Raycast(y.w, from, to, 0)
		cast, _ := physics3d.Shapecast(y.w, physics3d.Sphere(0.4), from, to, physics3d.Filter{})
		all, overlapping := slices.Collect(physics3d.RaycastAll(y.w, from, to, physics3d.Filter{})), slices.Collect(physics3d.Overlapping(y.w, physics3d.Sphere(1), to))
		nearest, _ := physics3d.Nearest(y.w, from, 40, physics3d.Filter{})

		crossed, first := y.crossings(balls, from, to, 0)
		_, firstCast := y.crossings(balls, from, to, 0.4)
		y.want("a ray's length", ray.Distance, first, 0.005)
		y.want("a cast's length", cast.Distance, firstCast, 0.01)
		y.want("the hits of a ray", float32(len(all)), float32(crossed), 0)
		least := float32(math.MaxFloat32)
		for _, e := range balls {
			centre, radius := y.place(e).Position, y.body(e).Shapes[0].Radius
			least = min(least, centre.Sub(from).Len()-radius)
			if gap := centre.Sub(to).Len() - radius - 1; gap*gap > 1e-4 && slices.Contains(overlapping, e) != (gap < 0) {
				t.Fatalf("round %d: with a gap of %v to %v, the overlaps are %v", round, gap, e, overlapping)
			}
		}
		y.want("the least gap", nearest.Distance, least, 0.002)
	}
}

// crossings returns how many balls, grown by a margin, a line enters, and how far off the first is.
func (y *yard) crossings(balls []ecs.Entity, from, to v3, margin float32) (count int, first float32) {
	way := to.Sub(from).Normalize()
	for _, e := range balls {
		centre, radius := y.place(e).Position.Sub(from), y.body(e).Shapes[0].Radius+margin
		inside := radius*radius - centre.Sub(way.Mul(centre.Dot(way))).LenSqr()
		if at := centre.Dot(way) - float32(math.Sqrt(float64(inside))); at >= 0 && at <= to.Sub(from).Len() {
			if count++; count == 1 || at < first {
				first = at
			}
		}
	}
	return count, first
}

func TestFiltersPassThroughLayersSensorsAndTheAsker(t *testing.T) {
	y, ball := newYard(t), physics3d.Sphere(0.4)
	sensor := y.put(components.At(0, 4, 0), physics3d.Sensor(ball))
	asker := y.put(components.At(0, 3, 0), physics3d.Static(ball))
	glass := y.put(components.At(0, 2, 0), physics3d.Static(ball.WithLayer(2)))
	picky := y.put(components.At(0, 1, 0), physics3d.Static(ball.WithIgnore(4)))
	for _, c := range []struct {
		shape  physics3d.Shape
		filter physics3d.Filter
		want   []ecs.Entity
	}{
		{ball, physics3d.Filter{}, []ecs.Entity{asker, glass, picky, y.floor}},
		{ball, physics3d.Filter{Sensors: true, Skip: asker, Ignore: 2}, []ecs.Entity{sensor, picky, y.floor}},
		{ball.WithLayer(4).WithIgnore(2), physics3d.Filter{}, []ecs.Entity{asker, y.floor}},
	} {
		var got []ecs.Entity
		for hit := range physics3d.ShapecastAll(y.w, c.shape, v3{0, 6, 0}, v3{0, -1, 0}, c.filter) {
			got = append(got, hit.Entity)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("with %+v: got %v, want %v", c.filter, got, c.want)
		}
		y.Step(1)
	}
	near := slices.Collect(physics3d.Nearby(y.w, ball, v3{0, 1.3, 0}, 0.1, physics3d.Filter{}))
	if len(near) != 2 || near[0].Entity != picky || near[1].Entity != glass {
		t.Fatalf("nearby are %+v", near)
	}
	y.want("the overlap", near[0].Distance, -0.5, 1e-3)
	if n := testing.AllocsPerRun(10, func() { y.top(0, 0) }); n != 0 {
		t.Errorf("a ray allocates %v times", n)
	}
}
