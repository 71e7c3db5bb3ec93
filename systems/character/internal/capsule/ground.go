package capsule

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/vec"
)

// Stand finds the ground that the capsule was on at the end of the last tick.
func (m *Mover) Stand() {
	start := m.At
	hit, landed := m.advance(mgl32.Vec3{0, -float32(m.Figure.Radius/8) - touching, 0})
	m.Grounded = landed && m.findFooting(hit, true)
	if m.Support = m.footing; !m.Grounded || mgl32.Abs(start[1]-m.At[1]) < touching && m.At[1] != m.floor {
		m.At = start
	}
}

// follow keeps to the ground after a pace of some length, from some height.
func (m *Mover) follow(from, length float32) {
	start := m.At
	hit, landed := m.advance(mgl32.Vec3{0, -m.stepHeight - tolerance - float32(2*length*m.steepness), 0})
	landed = landed && m.findFooting(hit, m.At[1] >= from-tiny)
	// Level ground that is more than a step down is a drop.
	if m.Grounded = landed && (m.footing.Face[1] < 0.999 || m.Support.Face[1] < 0.999 || m.above(m.footing.Point) >= -m.stepHeight-tolerance); m.Grounded {
		m.Support = m.footing
	} else {
		m.At = start
	}
}

// Rise makes a vertical move through the air, which may end on the ground or at a ceiling.
func (m *Mover) Rise(by float32) {
	const roof = -0.7 // the Y of the normal of the steepest ceiling that ends a jump
	move, start, first := mgl32.Vec3{0, by, 0}, m.At, up
	if m.At[1] < m.floor && by > 0 {
		m.At[1] = m.floor
	}
	for i := range mostSlides {
		hit, stopped := m.advance(move)
		switch {
		case !stopped:
			return
		case by > 0 && hit.Normal[1] < roof:
			m.Overhead = hit.Entity
			return
		case by < 0 && m.findFooting(hit, false):
			m.Grounded, m.Support = true, m.footing
			return
		}
		left := vec.Scale(move, 1-hit.Fraction)
		if move = along(left, hit.Normal); i > 0 && vec.Dot(move, first) < 0 { // along the crease of the two
			crease := vec.Normalize(vec.Cross(first, hit.Normal))
			move = vec.Scale(crease, vec.Dot(left, crease))
		}
		first = hit.Normal
		if wedged := i == mostSlides-1 || move[1]*by <= float32(by*by)/100; wedged && i > 0 {
			m.wedge(by, start, &hit)
			return
		}
	}
}

// wedge ends a vertical move between steep faces. What holds the capsule up is ground, or it could never jump out.
func (m *Mover) wedge(by float32, start mgl32.Vec3, hit *solid.Hit) {
	if by > 0 {
		m.Overhead = hit.Entity
	} else if start[1]-m.At[1] < -by/4 {
		m.Grounded, m.Support = true, solid.Hit{Entity: hit.Entity, Point: m.raised(m.Figure.Foot), Normal: up, Face: up}
	}
}

// above returns the height of a point over the plane of the ground.
func (m *Mover) above(point mgl32.Vec3) float32 {
	return vec.Dot(point.Sub(m.Support.Point), m.Support.Face) / m.Support.Face[1]
}

// findFooting looks for something to stand on where a move down has stopped. The
// cast names one of the things that it touches, and another may be the ground.
func (m *Mover) findFooting(hit solid.Hit, climbing bool) bool {
	if m.standOn(hit, climbing) {
		return true
	}
	for _, near := range m.overlaps(tolerance) {
		if near.Normal != hit.Normal && m.standOn(near, climbing) {
			return true
		}
	}
	if m.At[1] <= m.floor+tolerance {
		m.footing = solid.Hit{Point: m.raised(m.Figure.Foot), Normal: up, Face: up}
		return true
	}
	return false
}

// standOn makes a hit the footing if it is on ground that is gentle enough, or on the
// edge of a stair. The round foot meets that edge at any angle. It holds while the
// capsule climbs, or if the stair below is near: otherwise it is the edge of a cliff.
func (m *Mover) standOn(hit solid.Hit, climbing bool) bool {
	const sheer = 0.02
	if hit.Normal[1] < sheer {
		return false
	}
	if m.walkable(hit.Normal) && !onEdge(&hit) {
		m.footing = hit
		return true
	}
	top, found := m.topOf(&hit)
	switch {
	case m.walkable(hit.Normal) && !found:
		top = solid.Hit{Point: hit.Point, Face: up}
	case !found, !m.walkable(hit.Normal) && !climbing && !m.stairBelow(top.Point):
		return false
	}
	m.footing = solid.Hit{Entity: hit.Entity, Point: top.Point, Normal: hit.Normal, Face: top.Face, Loose: hit.Loose}
	return true
}

// topOf looks for ground just behind an edge, and then behind a bevel.
func (m *Mover) topOf(hit *solid.Hit) (solid.Hit, bool) {
	inward, r := vec.Scale(level(hit.Normal), -1), m.Figure.Radius
	for _, reach := range [...]float32{r / 32, r / 3} {
		from, rise := vec.AddScaled(hit.Point, inward, reach), float32(reach*max(m.steepness, 1))+touching
		from[1] += rise
		if top, found := m.ray(from, rise+rise); found && m.walkable(top.Normal) {
			top.Face = top.Normal
			return top, true
		}
	}
	return solid.Hit{}, false
}

// stairBelow looks for ground within a step of a stair's top, half way from there to
// the capsule's middle, and then under that middle.
func (m *Mover) stairBelow(top mgl32.Vec3) bool {
	middle := mgl32.Vec3{m.At[0], top[1], m.At[2]}
	for _, from := range [...]mgl32.Vec3{vec.Lerp(top, middle, 0.5), middle} {
		if _, found := m.ray(from, m.stepHeight+tolerance); found {
			return true
		}
	}
	return top[1]-m.stepHeight-tolerance <= m.floor+m.Figure.Foot
}
