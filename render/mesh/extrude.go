package mesh

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/vec"
)

// Extrude draws an outline in X and Y out along Z, half of depth each way: the
// side of a van, a key, a gable. The outline may be concave and may run either
// way around. It panics if the outline crosses itself.
func Extrude(depth float32, outline []mgl32.Vec2) Shape {
	needPositive("Extrude", depth)
	outline = anticlockwise(outline)
	lid := Polygon(outline)
	s := Merge(lid.Move(0, 0, depth/2), lid.Inverted().Move(0, 0, -depth/2))
	loop := append(outline, outline[0])
	along, length := distances(loop)
	for i := range outline {
		a, b, from, to := loop[i], loop[i+1], along[i]/length, along[i+1]/length
		s.addFan(cornerAt(a.Vec3(depth/2), from, 0), cornerAt(a.Vec3(-depth/2), from, 1),
			cornerAt(b.Vec3(-depth/2), to, 1), cornerAt(b.Vec3(depth/2), to, 0))
	}
	return s
}

// Polygon fills an outline in X and Y, as [Extrude] does, with one side that
// faces +Z. Turn it by -π/2 about X to lay it on the ground.
func Polygon(outline []mgl32.Vec2) Shape {
	left := anticlockwise(outline)
	low, high := left[0], left[0]
	for _, p := range left {
		low = mgl32.Vec2{min(low.X(), p.X()), min(low.Y(), p.Y())}
		high = mgl32.Vec2{max(high.X(), p.X()), max(high.Y(), p.Y())}
	}
	at := func(p mgl32.Vec2) corner {
		return cornerAt(p.Vec3(0), fraction(p.X(), low.X(), high.X()), fraction(p.Y(), high.Y(), low.Y()))
	}
	// Clip ears: corners whose triangle holds no other point of the outline.
	var s Shape
	for i, tried := 0, 0; len(left) > 3 && tried < len(left); tried++ {
		i %= len(left)
		a, b, c := left[(i+len(left)-1)%len(left)], left[i], left[(i+1)%len(left)]
		if !isEar(a, b, c, left) {
			i++
			continue
		}
		s.addFan(at(a), at(b), at(c))
		left, tried = slices.Delete(left, i, i+1), -1
	}
	if len(left) == 3 { // any longer remainder lies on one line
		s.addFan(at(left[0]), at(left[1]), at(left[2]))
	}
	return s
}

func isEar(a, b, c mgl32.Vec2, outline []mgl32.Vec2) bool {
	return turn(a, b, c) > 0 && !slices.ContainsFunc(outline, func(p mgl32.Vec2) bool {
		return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0
	})
}

// anticlockwise returns a checked copy of outline with no repeated points.
func anticlockwise(outline []mgl32.Vec2) []mgl32.Vec2 {
	outline = slices.Compact(slices.Clone(outline))
	if n := len(outline); n > 1 && outline[0] == outline[n-1] {
		outline = outline[:n-1]
	}
	needAtLeast("an outline", 3, len(outline), "distinct points")
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		for j := i + 2; j < len(outline); j++ {
			c, d := outline[j], outline[(j+1)%len(outline)]
			if turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0 {
				panic(fmt.Sprintf("mesh: an outline crosses itself after %v and %v: list its points in order round the edge", a, c))
			}
		}
	}
	if area(outline) < 0 {
		slices.Reverse(outline)
	}
	return outline
}

// turn is positive if a, b, c bend to the left.
func turn(a, b, c mgl32.Vec2) float64 {
	ab, ac := b.Sub(a), c.Sub(a)
	return float64(float64(ab.X())*float64(ac.Y())) - float64(float64(ab.Y())*float64(ac.X()))
}

// area is positive for an outline that runs anticlockwise.
func area(outline []mgl32.Vec2) (sum float64) {
	for i := 2; i < len(outline); i++ {
		sum += turn(outline[0], outline[i-1], outline[i])
	}
	return sum / 2
}

// distances measures the way along a path to each of its points.
func distances(path []mgl32.Vec2) (along []float32, length float32) {
	along = make([]float32, len(path))
	for i := 1; i < len(path); i++ {
		length += vec.Distance(path[i], path[i-1])
		along[i] = length
	}
	return along, length
}
