package capsule

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/vec"
)

// Walk makes a level move. On the ground it climbs steps and slopes, and follows them down.
func (m *Mover) Walk(by mgl32.Vec3) {
	const mostPaces = 16
	length := vec.Len(by)
	switch {
	case m.Space == nil || m.Figure.Radius == 0:
		m.At = m.At.Add(by)
		return
	case length < tiny:
		return
	}
	// A pace is short enough to meet each stair.
	paces := int(min(math.Ceil(float64(2*length/m.Figure.Radius)), mostPaces))
	for range paces {
		m.pace(vec.Scale(by, 1/float32(paces)))
	}
}

func (m *Mover) pace(by mgl32.Vec3) {
	start := m.At
	wall, blocked := m.slide(by)
	if blocked && m.Grounded && m.stepHeight > 0 {
		slid := m.At
		m.At = start
		higher, stillBlocked, climbed := m.stepUp(by)
		if gain := vec.Dot(m.At.Sub(slid), by); climbed && gain > vec.LenSqr(by)/1000 {
			if stillBlocked {
				m.Blocker = higher
			}
			m.Support = m.footing
			return
		}
		m.At = slid
	}
	if blocked {
		m.Blocker = wall
	}
	if m.Grounded {
		m.follow(start[1], vec.Len(by))
	}
}

// stepUp tries a move from a step's height above, and comes down again.
func (m *Mover) stepUp(by mgl32.Vec3) (wall solid.Hit, blocked, climbed bool) {
	start := m.At[1]
	m.advance(mgl32.Vec3{0, m.stepHeight + tolerance, 0})
	wall, blocked = m.slide(by)
	hit, landed := m.advance(mgl32.Vec3{0, start - m.At[1] - tolerance, 0})
	return wall, blocked, landed && m.findFooting(hit, true) && m.above(m.footing.Point) <= m.stepHeight+tolerance
}

// slide makes a level move, up what it can stand on and along what it cannot.
func (m *Mover) slide(by mgl32.Vec3) (wall solid.Hit, blocked bool) {
	var walls [mostSlides]mgl32.Vec3
	way, ramp, left := by, up, float32(1)
	for i := range mostSlides {
		move := vec.Scale(way, left)
		if vec.Len(move) < tiny {
			break
		}
		move[1] = max(-vec.Dot(move, ramp)/ramp[1], 0)
		hit, stopped := m.advance(move)
		if !stopped {
			break
		}
		left = float32(left * (1 - hit.Fraction))
		if m.isRamp(&hit) {
			ramp = hit.Normal
			continue
		}
		if !blocked || !wall.Loose {
			wall, blocked = hit, true
		}
		if walls[i] = level(hit.Normal); walls[i] == (mgl32.Vec3{}) { // a ceiling, met on the way up
			break
		}
		way = along(m.pastLip(by, &hit), walls[i])
		for _, earlier := range walls[:i] {
			if vec.Dot(way, earlier) < -vec.Len(by)/1000 { // a corner
				return wall, true
			}
		}
	}
	return wall, blocked
}

func (m *Mover) isRamp(hit *solid.Hit) bool {
	return !m.Level && m.walkable(hit.Normal) && (!m.Grounded || !onEdge(hit) || m.above(hit.Point) <= m.stepHeight+tolerance)
}

// pastLip returns the part of a move that runs along a wall, if the hit is on an edge
// that juts a little out of that wall, such as a door's frame. The rest of the move
// would hold the capsule in the notch.
func (m *Mover) pastLip(by mgl32.Vec3, hit *solid.Hit) mgl32.Vec3 {
	const (
		lip   = 0.85 // the cosine of the angle between the edge's normal and the wall's
		aside = 0.005
	)
	if !onEdge(hit) {
		return by
	}
	// A hit on a mesh may name either face of the edge, so rays find them.
	normal := level(hit.Normal)
	for _, side := range [...]float32{aside, -aside} {
		from := vec.AddScaled(vec.AddScaled(hit.Point, hit.Normal, 4*aside), vec.Cross(normal, up), side)
		wall, _ := m.Space.Cast(solid.Capsule{A: from, B: from}, vec.Scale(hit.Normal, -8*aside), m.filter)
		face := level(wall.Normal)
		if beside := along(by, face); vec.Dot(face, normal) > lip && vec.Dot(beside, normal) < 0 {
			return beside
		}
	}
	return by
}
