package physics

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// Outline is the edge of one shape, for a tool to draw.
type Outline struct {
	Entity ecs.Entity
	Kind   engine.Kind
	Sensor bool
	// Points is a closed loop in world space, valid until the next outline.
	Points []mgl32.Vec3
}

// Outlines yields the outline of every shape of every body. It changes nothing,
// so a draw system may call it, and in a game with no physics it yields nothing.
func Outlines(w *ecs.World) iter.Seq[Outline] {
	return func(yield func(Outline) bool) {
		if ecs.Attached[simulation](w) == nil {
			return
		}
		space := spaceOf(w)
		plane := space.plane
		var flat []mgl32.Vec2
		var points []mgl32.Vec3
		for e, b := range ecs.Each[Body](w) {
			t := transform.World(w, e)
			position, angle := plane.flatten(t, b.Upright)
			for i := range b.Shapes {
				shape := space.scaled(b.Shapes[i], plane.scale(&t))
				flat, points = appendEdge(flat[:0], &shape), points[:0]
				for _, p := range flat {
					point := t.Position
					point[0], point[plane.second()] = position.Add(vec.Turn(p, angle)).Elem()
					points = append(points, point)
				}
				if !yield(Outline{e, b.Kind, b.Shapes[i].Sensor, points}) {
					return
				}
			}
		}
	}
}

// appendEdge draws a round shape as half a circle about each of its ends.
func appendEdge(dst []mgl32.Vec2, s *Shape) []mgl32.Vec2 {
	const steps = 12
	points := s.Points[:min(max(s.Count, 0), engine.MaxPoints)]
	if s.Radius == 0 || len(points) == 0 {
		return append(dst, points...)
	}
	ends := [2]mgl32.Vec2{points[len(points)-1], points[0]}
	axis := ends[0].Sub(ends[1])
	start := portable.Atan2(float64(axis[1]), float64(axis[0])) - math.Pi/2
	for half, end := range ends {
		for i := range steps + 1 {
			sin, cos := portable.Sincos(start + float64(math.Pi*(float64(half)+float64(i)/steps)))
			dst = append(dst, vec.AddScaled(end, mgl32.Vec2{float32(cos), float32(sin)}, s.Radius))
		}
	}
	return dst
}
