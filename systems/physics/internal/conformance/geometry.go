package conformance

import (
	"math"

	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// figure is a shape placed in the world. Its methods are the slow, plain
// geometry that the engines' queries are compared with.
type figure struct {
	engine.Part
	engine.Shape
}

func place(part engine.Part, shape engine.Shape, position vec, angle float32) figure {
	for i := range shape.Count {
		shape.Points[i] = turned(shape.Points[i], angle).Add(position)
	}
	return figure{part, shape}
}

func cross(a, b vec) float32 { return a[0]*b[1] - a[1]*b[0] }

func (f *figure) edge(i int32) (a, b vec) { return f.Points[i], f.Points[(i+1)%f.Count] }

// distance is negative inside the figure.
func (f *figure) distance(p vec) float32 {
	nearest, inside := float32(math.Inf(1)), f.Count > 2
	for i := range f.Count {
		a, b := f.edge(i)
		along, to := b.Sub(a), p.Sub(a)
		inside = inside && cross(along, to) > 0
		if a != b {
			to = to.Sub(along.Mul(min(max(to.Dot(along)/along.Dot(along), 0), 1)))
		}
		nearest = min(nearest, to.Len())
	}
	if inside {
		return -nearest
	}
	return nearest - f.Radius
}

// gap is the distance between two figures, or a negative number if they overlap.
func gap(f, g *figure) float32 {
	nearest := float32(math.Inf(1))
	for i := range f.Count {
		a, b := f.edge(i)
		nearest = min(nearest, g.distance(a)-f.Radius)
		for k := range g.Count {
			c, d := g.edge(k)
			nearest = min(nearest, f.distance(c)-g.Radius)
			if cross(b.Sub(a), c.Sub(a))*cross(b.Sub(a), d.Sub(a)) < 0 && cross(d.Sub(c), a.Sub(c))*cross(d.Sub(c), b.Sub(c)) < 0 {
				return -1
			}
		}
	}
	return nearest
}

func line(from, to vec) *figure { return &figure{Shape: engine.Segment(from, to, 0)} }
