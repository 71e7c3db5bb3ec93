package chase

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/vec"
)

// crowd is where the chasers were as a tick began. Each decides from that, so their order does not matter.
type crowd struct {
	places []mgl32.Vec2
	radii  []float32
	// feet and heads are heights, by which chasers on a bridge and under it pass each other.
	feet, heads []float32
	tiers       tiers
}

func (c *crowd) reset() {
	c.places, c.radii, c.feet, c.heads = c.places[:0], c.radii[:0], c.feet[:0], c.heads[:0]
	c.tiers.reset()
}

func (c *crowd) add(place mgl32.Vec2, radius, feet, head float32) {
	c.tiers.add(len(c.places), place, radius)
	c.places, c.radii, c.feet, c.heads = append(c.places, place), append(c.radii, radius), append(c.feet, feet), append(c.heads, head)
}

func (c *crowd) build() {
	usual := c.tiers.usual()
	c.tiers.build(func(radius float32) float32 { return radius + usual })
}

// overlaps returns the step that would take chaser i out of its neighbours, the largest first.
func (c *crowd) overlaps(i int) (push mgl32.Vec2) {
	const mostNeighbours = 15 // so that a crush costs no more than a crowd
	seen := 0
	for tier := range c.tiers {
		t := &c.tiers[tier]
		if t.largest == 0 && c.radii[i] == 0 {
			continue // points never overlap, however many share a spot
		}
		for member := range t.index.Near(c.places[i], c.radii[i]+t.largest) {
			j := int(t.members[member])
			away := c.places[i].Sub(c.places[j])
			gap := length(away)
			overlap := c.radii[i] + c.radii[j] - gap
			if !(overlap > 0) || j == i || c.feet[i] > c.heads[j] || c.feet[j] > c.heads[i] {
				continue
			}
			if gap == 0 { // two on one spot part in a direction of their own
				away, gap = peteca.Polar(float32(cmp.Compare(i, j)), float32(i+j)), 1
			}
			push = vec.AddScaled(push, away, overlap/gap/2)
			if seen++; seen == mostNeighbours {
				return push
			}
		}
	}
	return push
}

// separation returns the step that chaser i takes out of its neighbours.
func (c *crowd) separation(i int, stride float32) mgl32.Vec2 {
	push := c.overlaps(i)
	// Half as fast again as walking, so that it wins against pressing forward.
	if size := length(push); size > 1.5*stride {
		return vec.Scale(push, 1.5*stride/size)
	}
	return push
}

// length is several times faster than Vec2.Len, which guards against overflow.
func length(v mgl32.Vec2) float32 {
	return float32(math.Sqrt(float64(float32(v[0]*v[0]) + float32(v[1]*v[1]))))
}
