// Package capsule moves an upright capsule among colliders as a person walks. It is
// made of shape casts, apart from the solver, so nothing but its own steps moves it.
//
// A level move and a vertical one are kept apart. In a level move whatever is too
// steep counts as an upright wall, so no push against a cliff ever lifts the capsule.
package capsule

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/vec"
)

// Lengths, in metres.
const (
	tiny      = 1e-5  // a move that is not worth a cast
	touching  = 0.002 // an overlap, or a gap, that is left alone
	tolerance = 0.005 // on the height of a step
	abyss     = 1000  // how far down a collider makes a floor at zero give way
)

// mostSlides is how many surfaces one move may be turned by.
const mostSlides = 5

var up = mgl32.Vec3{0, 1, 0}

// Mover is a capsule in the course of one tick.
type Mover struct {
	// Space is nil in a world with no colliders, where there is only the floor.
	Space  solid.Space
	Figure solid.Figure
	// At is the position of its entity.
	At mgl32.Vec3
	// Level keeps it at its height.
	Level bool

	// Support is what it stands on, if it is Grounded. Its Point is on the top of that, and its Face the top's normal.
	Support  solid.Hit
	Grounded bool
	// Blocker is what last stopped or turned a level move, and Overhead what stopped a rise.
	Blocker  solid.Hit
	Overhead ecs.Entity

	filter     solid.Filter
	stepHeight float32
	flatness   float32 // the least Y of the normal of ground that it stands on
	steepness  float32 // the greatest rise of such ground for each unit across
	floor      float32
	footing    solid.Hit // what findFooting last found
	near       []solid.Hit
}

// Start puts a figure at a position, standing on nothing.
func (m *Mover) Start(space solid.Space, figure solid.Figure, filter solid.Filter, at mgl32.Vec3) {
	*m = Mover{Space: space, Figure: figure, At: at, filter: filter, near: m.near}
}

// NoFloor is a floor that is never reached.
const NoFloor = -math.MaxFloat32

// Limit sets the highest step, the steepest slope, and the floor. A floor at zero gives way where a collider is as low.
func (m *Mover) Limit(stepHeight, slope, floor float32) {
	const slack = 1e-3 // so that a ramp of just that angle is ground
	m.stepHeight, m.flatness, m.steepness, m.floor = stepHeight, peteca.Cos(slope)-slack, peteca.Tan(slope), floor
	if floor != 0 || m.Space == nil {
		return
	}
	if below, found := m.ray(m.capsule().A, abyss); found && below.Point[1] < touching || m.At[1] < -stepHeight-touching {
		m.floor = NoFloor
	}
}

func (m *Mover) capsule() solid.Capsule {
	f := &m.Figure
	return solid.Capsule{A: m.raised(f.Foot + f.Radius), B: m.raised(f.Foot + f.Height - f.Radius), Radius: f.Radius}
}

func (m *Mover) raised(by float32) mgl32.Vec3 { return mgl32.Vec3{m.At[0], m.At[1] + by, m.At[2]} }

// ray looks straight down from a point.
func (m *Mover) ray(from mgl32.Vec3, length float32) (solid.Hit, bool) {
	return m.Space.Cast(solid.Capsule{A: from, B: from}, mgl32.Vec3{0, -length, 0}, m.filter)
}

// advance moves the capsule until a collider or the floor stops it.
func (m *Mover) advance(by mgl32.Vec3) (hit solid.Hit, stopped bool) {
	if m.Space != nil && m.Figure.Radius > 0 {
		hit, stopped = m.Space.Cast(m.capsule(), by, m.filter)
	}
	if !stopped {
		hit.Fraction = 1
	}
	if y := m.At[1] + float32(by[1]*hit.Fraction); by[1] < 0 && y <= m.floor {
		share := max((m.floor-m.At[1])/by[1], 0)
		m.At = vec.AddScaled(m.At, by, share)
		m.At[1] = m.floor
		return solid.Hit{Point: m.raised(m.Figure.Foot), Normal: up, Face: up, Fraction: share}, true
	}
	m.At = vec.AddScaled(m.At, by, hit.Fraction)
	return hit, stopped
}

// overlaps returns what is within a margin of the capsule.
func (m *Mover) overlaps(margin float32) []solid.Hit {
	if m.Space == nil || m.Figure.Radius == 0 {
		return nil
	}
	c := m.capsule()
	c.Radius += margin
	m.near = m.Space.AppendOverlaps(m.near[:0], c, m.filter)
	return m.near
}

// Carry moves the capsule with its ground. Anything else may stop it.
func (m *Mover) Carry(by mgl32.Vec3, ground ecs.Entity) {
	m.filter.Also = ground
	for range mostSlides {
		hit, stopped := m.advance(by)
		if by = along(vec.Scale(by, 1-hit.Fraction), hit.Normal); !stopped || vec.Len(by) < tiny {
			break
		}
	}
	m.filter.Also = 0
}

// Free takes the capsule out of what has moved into it. If there is no way out, it
// stays where it was, and Free returns what presses on it most.
func (m *Mover) Free() (crusher ecs.Entity) {
	const tries = 8
	start := m.At
	for try := range tries {
		deepest, found := m.deepest()
		if !found || try == tries-1 && deepest.Depth < m.Figure.Radius/4 {
			if m.passedThrough(start) {
				break
			}
			return 0
		}
		if try == 0 {
			crusher = deepest.Entity
		}
		if m.walkable(deepest.Normal) { // straight up, or it would creep down a slope
			m.At[1] += deepest.Depth / deepest.Normal[1]
		} else {
			m.At = vec.AddScaled(m.At, deepest.Normal, deepest.Depth)
		}
		m.At[1] = max(m.At[1], min(m.floor, start[1]))
	}
	m.At = start
	return crusher
}

// passedThrough reports whether the capsule's middle has crossed a surface on its way from a
// position. The nearest way out of a wall may be down through the ground.
func (m *Mover) passedThrough(from mgl32.Vec3) bool {
	by := m.At.Sub(from)
	if vec.Len(by) <= m.Figure.Radius {
		return false
	}
	middle := m.raised(m.Figure.Foot + float32(m.Figure.Height/2)).Sub(by)
	_, crossed := m.Space.Cast(solid.Capsule{A: middle, B: middle}, by, m.filter)
	return crossed
}

// deepest leaves out the loose bodies that it does not stand on: the solver moves those away.
func (m *Mover) deepest() (deepest solid.Hit, found bool) {
	for _, o := range m.overlaps(0) {
		if o.Depth > max(deepest.Depth, touching) && (!o.Loose || m.walkable(o.Normal)) {
			deepest, found = o, true
		}
	}
	return deepest, found
}

func (m *Mover) walkable(normal mgl32.Vec3) bool { return normal[1] >= m.flatness }

// along returns a move without the part of it that goes into a surface.
func along(move, normal mgl32.Vec3) mgl32.Vec3 {
	return vec.AddScaled(move, normal, -min(vec.Dot(move, normal), 0))
}

// level returns the level direction of a vector, or zero.
func level(v mgl32.Vec3) mgl32.Vec3 {
	const upright = 1e-3
	if v[1] = 0; vec.Len(v) < upright {
		return mgl32.Vec3{}
	}
	return vec.Normalize(v)
}

// onEdge reports whether a hit is on an edge or a corner, and not on a face.
func onEdge(hit *solid.Hit) bool { return vec.Dot(hit.Normal, hit.Face) < 0.9995 }
