package physics

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/convex"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/vec"
)

// Concave returns convex shapes that fill an outline of up to 256 corners, listed in
// either direction. It drops details under a two-thousandth of the outline's size.
// An outline that crosses itself, or has no area, is an error.
func Concave(corners ...mgl32.Vec2) ([]Shape, error) {
	var size float32
	for i, p := range corners {
		if !(vec.Len(p) <= engine.Limit*engine.Limit) {
			return nil, fmt.Errorf("physics: corner %d of the outline is %v: use finite numbers", i, p)
		}
		size = max(size, vec.Distance(p, corners[0]))
	}
	shapes, err := convex.Fill(corners, float64(size)/2000)
	if err != nil {
		return nil, fmt.Errorf("physics: %w", err)
	}
	return shapes, nil
}

// Chain returns segments that join points in turn, as for the ground of a static
// body. To close it, repeat the first point. It has no inside, and no mass.
func Chain(points ...mgl32.Vec2) []Shape { return convex.Chain(points, 0) }
