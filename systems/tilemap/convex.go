package tilemap

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/internal/convex"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

// slack is the smallest detail of an outline that is kept, in pixels. A hand
// leaves smaller ones, which an engine would refuse.
const slack = 0.1

// shapesOf turns an object's outline into convex shapes. A polygon that cannot
// be filled, as one that crosses itself, collides along its edges.
func shapesOf(kind tiled.Shape, outline []mgl32.Vec2) []physics.Shape {
	if kind == tiled.Polyline {
		return convex.Chain(outline, slack)
	}
	if kind == tiled.Ellipse {
		centre := vec.Scale(outline[0].Add(outline[len(outline)/2]), 0.5)
		radius := vec.Distance(outline[0], centre)
		if radius > slack && !slices.ContainsFunc(outline, func(p mgl32.Vec2) bool { return mgl32.Abs(vec.Distance(p, centre)-radius) > radius/20 }) {
			return []physics.Shape{physics.Circle(radius).At(centre.Elem())}
		}
	}
	if len(outline) == 0 {
		return nil
	}
	if shapes, err := convex.Fill(outline, slack); err == nil {
		return shapes
	}
	return convex.Chain(append(outline, outline[0]), slack)
}

// uprightBox returns the rectangle that a shape is, or an empty one.
func uprightBox(s *physics.Shape) render.Rect {
	a, b, c, d := s.Points[0], s.Points[1], s.Points[2], s.Points[3]
	if b[0] == a[0] {
		b, d = d, b
	}
	if s.Count != 4 || b != (mgl32.Vec2{c[0], a[1]}) || d != (mgl32.Vec2{a[0], c[1]}) {
		return render.Rect{}
	}
	return render.XYWH(min(a[0], c[0]), min(a[1], c[1]), mgl32.Abs(c[0]-a[0]), mgl32.Abs(c[1]-a[1]))
}
