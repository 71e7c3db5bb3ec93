package soft

import (
	"image"
	"math"

	"github.com/peteca-engine/peteca/render"
)

type pointLight struct {
	position, color vec
	falloff         float32 // 1/range²
	cone            form
	inverseSquare   bool
}

// arrives returns the unit way from a place to the light, and the share of its colour that gets there.
func (p *pointLight) arrives(at vec) (from vec, share float32) {
	from = p.position.sub(at)
	squared := from.dot(from) + 1e-12
	left := 1 - squared*p.falloff
	if !(left > 0) {
		return from, 0
	}
	if share = left * left; p.inverseSquare {
		share = left * (2 - left) / squared
	}
	from = from.scale(1 / sqrt(squared))
	cone := unit(p.cone.at(from))
	return from, share * cone * cone
}

// findPoints lists the lights that may reach a rectangle of a picture.
func (s *shader) findPoints(tiles *render.LightTiles, r image.Rectangle, size image.Point) {
	if s.inTile = s.inTile[:0]; len(s.points) == 0 {
		return
	}
	var all render.LightSet
	for row := (size.Y - r.Max.Y) * tiles.Rows / size.Y; row*size.Y < (size.Y-r.Min.Y)*tiles.Rows; row++ {
		for column := r.Min.X * tiles.Columns / size.X; column*size.X < r.Max.X*tiles.Columns; column++ {
			for i, word := range &tiles.Sets[row*tiles.Columns+column] {
				all[i] |= word
			}
		}
	}
	for i := range all.All() {
		s.inTile = append(s.inTile, &s.points[i])
	}
}

// narrowPoints lists the lights that reach a line. It returns the share of the line along which
// they change nearly linearly, which is a fraction of the distance to the nearest, or of its range.
func (s *shader) narrowPoints(from, to vec) (evenShare float32) {
	const fraction = 0.15
	along := to.sub(from)
	inverse, nearest := 1/along.dot(along), float32(math.MaxFloat32)
	s.inSpan = s.inSpan[:0]
	for _, p := range s.inTile {
		gap := p.position.sub(from)
		gap = gap.sub(along.scale(unit(gap.dot(along) * inverse)))
		squared := gap.dot(gap)
		if !(squared*p.falloff < 1) {
			continue
		}
		// The edge of a cone is narrower than its distance, by about the slope of its Cone.
		slope := p.cone.slope()
		s.inSpan, nearest = append(s.inSpan, p), min(nearest, 0.25/p.falloff, squared/(1+slope.dot(slope)/4))
	}
	return fraction * sqrt(nearest*inverse)
}

// pointsAt returns the light on a matte surface, whose normal has length 1.
func (s *shader) pointsAt(position, normal vec) (sum vec) {
	for _, p := range s.inSpan {
		from, share := p.arrives(position)
		if share *= normal.dot(from); share > 0 {
			sum = sum.add(p.color.scale(share))
		}
	}
	return sum
}
