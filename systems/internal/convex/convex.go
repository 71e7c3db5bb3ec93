// Package convex turns outlines into the convex shapes that a 2D engine takes. A
// slack is the smallest detail that is kept.
package convex

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/vec"
)

// maxFilled is the most corners of an outline that is filled, which takes cubic time.
const maxFilled = 256

// Fill returns polygons that together cover a closed outline.
func Fill(outline []mgl32.Vec2, slack float64) ([]engine.Shape, error) {
	switch {
	case len(outline) > maxFilled:
		return nil, fmt.Errorf("the outline has %d corners, and at most %d can be filled: split it, or use Chain", len(outline), maxFilled)
	case crossesItself(outline):
		return nil, errors.New("the outline crosses itself: list its corners in order round it")
	}
	if shapes := fill(slices.Clone(outline), slack); len(shapes) > 0 {
		return shapes, nil
	}
	return nil, errors.New("the outline encloses no area, or touches itself")
}

// Chain returns the segments of a path, less those no longer than the slack.
func Chain(path []mgl32.Vec2, slack float32) (shapes []engine.Shape) {
	for from, to := 0, 1; to < len(path); to++ {
		if vec.Distance(path[to], path[from]) > slack {
			shapes, from = append(shapes, engine.Segment(path[from], path[to], 0)), to
		}
	}
	return shapes
}

// turn is twice the area of a triangle, and positive if it runs clockwise.
func turn(a, b, c mgl32.Vec2) float64 {
	ab, ac := b.Sub(a), c.Sub(a)
	return float64(float64(ab[0])*float64(ac[1])) - float64(float64(ab[1])*float64(ac[0]))
}

// flat reports whether a triangle is thinner than the slack.
func flat(a, b, c mgl32.Vec2, slack float64) bool {
	return math.Abs(turn(a, b, c)) <= slack*float64(max(vec.Distance(b, a), vec.Distance(c, b), vec.Distance(a, c)))
}

func crossesItself(ring []mgl32.Vec2) bool {
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		for j := i + 2; j < len(ring); j++ {
			if c, d := ring[j], ring[(j+1)%len(ring)]; turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0 {
				return true
			}
		}
	}
	return false
}

// fill cuts convex pieces off a ring until nothing is left. It returns nil if it gets stuck.
func fill(ring []mgl32.Vec2, slack float64) (shapes []engine.Shape) {
	var area float64
	for i := 2; i < len(ring); i++ {
		area += turn(ring[0], ring[i-1], ring[i])
	}
	if area < 0 {
		slices.Reverse(ring)
	}
	for tried := 0; len(ring) >= 3; tried++ {
		n := convexRun(ring, slack)
		switch {
		case flat(ring[0], ring[1], ring[2], slack):
			ring, tried = slices.Delete(ring, 1, 2), 0
		case n > 0:
			shapes = append(shapes, engine.Polygon(ring[0], ring[1], ring[2], ring[3:n]...))
			ring, tried = slices.Delete(ring, 1, n-1), 0
		case tried > len(ring):
			return nil
		default:
			ring = append(ring[1:], ring[0])
		}
	}
	return shapes
}

// convexRun returns how many corners from the start of a ring make a convex
// piece that holds none of the others, or 0.
func convexRun(ring []mgl32.Vec2, slack float64) (n int) {
	bends := func(a, b, c mgl32.Vec2) bool { return turn(a, b, c) > 0 && !flat(a, b, c, slack) }
	for end := 2; end < min(len(ring), engine.MaxPoints); end++ {
		a, b, c := ring[0], ring[end-1], ring[end]
		inside := func(p mgl32.Vec2) bool {
			return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0
		}
		if !bends(a, b, c) || !bends(ring[end-2], b, c) || !bends(c, a, ring[1]) || slices.ContainsFunc(ring[end+1:], inside) {
			break
		}
		n = end + 1
	}
	return n
}
