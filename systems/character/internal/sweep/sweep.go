// Package sweep moves a body's shapes through the 2D physics by shape casts,
// without changing the world. It knows nothing of gravity or of ground.
//
// A mover comes to rest half of [engine.Slop] inside what it meets. That is deep
// enough for every engine to report the contact, and too shallow for a cast to
// catch on the seam between two tiles.
package sweep

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/vec"
)

// Mover is a body on its way. One value serves any number of bodies in turn.
type Mover struct {
	At     mgl32.Vec2
	Filter physics.Filter
	// Slop is [engine.Slop] in the game's units.
	Slop float32
	// Min and Max are the corners of the box around its shapes, from At.
	Min, Max mgl32.Vec2
	Round    bool // a shape has a radius
	Bounce   float32
	// Travel is about how far it is to go. A good guess saves queries, and changes no result.
	Travel float32

	w       *ecs.World
	shoving bool // casts pass through dynamic bodies
	shapes  []physics.Shape
	hits    []Hit
	near    []physics.Hit
	survey  survey
}

// Hit is a shape in a mover's way. Its Distance is how far the mover can go before
// it rests against it, which is negative if it is a little too deep already.
type Hit struct {
	physics.Hit
	Left float32 // the share of the move that could not be made
}

// Become takes the solid shapes of an entity's body, scaled and then turned. It
// reports whether they are large enough to cast.
func (m *Mover) Become(w *ecs.World, e ecs.Entity, shapes []physics.Shape, scale mgl32.Vec2, angle, unitsPerMeter float32) bool {
	*m = Mover{
		w: w, Filter: physics.Filter{Skip: e}, Slop: float32(engine.Slop * unitsPerMeter),
		Min: mgl32.Vec2{mgl32.InfPos, mgl32.InfPos}, Max: mgl32.Vec2{mgl32.InfNeg, mgl32.InfNeg},
		shapes: m.shapes[:0], hits: m.hits, near: m.near, survey: survey{hits: m.survey.hits},
	}
	for _, s := range shapes {
		if s.Sensor {
			continue
		}
		if scale != (mgl32.Vec2{1, 1}) {
			s = s.Scaled(scale)
		}
		if angle != 0 {
			s = s.Turned(angle)
		}
		for _, p := range s.Points[:s.Count] {
			for axis, x := range p {
				m.Min[axis], m.Max[axis] = min(m.Min[axis], x-s.Radius), max(m.Max[axis], x+s.Radius)
			}
		}
		m.shapes, m.Round, m.Bounce = append(m.shapes, s), m.Round || s.Radius > 0, max(m.Bounce, s.Bounce)
	}
	return min(m.Size()[0], m.Size()[1]) > 4*m.Slop
}

// Size returns the width and the height of the mover.
func (m *Mover) Size() mgl32.Vec2 { return m.Max.Sub(m.Min) }

// Ahead lists what is in the way along a unit vector, nearest first, for a length and
// a little more. The list is valid until the next cast.
func (m *Mover) Ahead(way mgl32.Vec2, length float32) []Hit {
	// Starting a little back measures the depth of what it rests in, and ending a
	// little on finds what a short move would only graze.
	margin := float32(2 * m.Slop)
	from, to := vec.AddScaled(m.At, way, -margin), vec.AddScaled(m.At, way, length+margin)
	if m.hits = m.hits[:0]; m.free(way, length) {
		return m.hits
	}
	for i := range m.shapes {
		for hit := range physics.ShapecastAll(m.w, m.shapes[i], from, to, m.Filter) {
			facing := -vec.Dot(way, hit.Normal)
			if passing := hit.OneWay != (mgl32.Vec2{}) && hit.Fraction == 0; passing || facing < 1e-3 || !hit.Stops() || m.shoving && Dynamic(m.w, hit.Entity) {
				continue
			}
			if hit.Fraction > 0 {
				hit.Distance += m.Slop/2/facing - margin
			}
			m.hits = append(m.hits, Hit{Hit: hit})
		}
	}
	slices.SortStableFunc(m.hits, func(a, b Hit) int { return cmp.Compare(a.Distance, b.Distance) })
	return m.hits
}

// Advance moves until something is in the way, and returns that.
func (m *Mover) Advance(by mgl32.Vec2) (hit Hit, blocked bool) {
	length := vec.Len(by)
	if length < m.Slop/1000 {
		return Hit{}, false
	}
	hits := m.Ahead(vec.Scale(by, 1/length), length)
	if len(hits) == 0 || hits[0].Distance >= length {
		m.At = m.At.Add(by)
		return Hit{}, false
	}
	// A slanting move into a wall of tiles also meets the side of the next tile, which
	// is inside the wall. So it is the surface that is touched first that turns the move.
	hit = slices.MinFunc(hits, func(a, b Hit) int {
		return cmp.Or(cmp.Compare(a.Fraction, b.Fraction), cmp.Compare(vec.Dot(by, b.Normal), vec.Dot(by, a.Normal)))
	})
	made := max(hits[0].Distance, 0) / length
	m.At, hit.Left = vec.AddScaled(m.At, by, made), 1-made
	return hit, true
}

// Touching returns what the mover leans on in the direction of a unit vector.
func (m *Mover) Touching(way mgl32.Vec2) (Hit, bool) {
	if hits := m.Ahead(way, m.Slop); len(hits) > 0 && hits[0].Distance < 2*m.Slop {
		return hits[0], true
	}
	return Hit{}, false
}

// Along returns v without the part that leads into a surface.
func Along(v, normal mgl32.Vec2) mgl32.Vec2 {
	return vec.AddScaled(v, normal, -min(vec.Dot(v, normal), 0))
}

// MostTurns is how many surfaces one move may meet.
const MostTurns = 6

// Slide moves along whatever is in the way.
func (m *Mover) Slide(by mgl32.Vec2) {
	var last mgl32.Vec2
	for range MostTurns {
		hit, blocked := m.Advance(by)
		by = Along(vec.Scale(by, hit.Left), hit.Normal)
		if !blocked || vec.Dot(by, last) < 0 {
			return
		}
		last = hit.Normal
	}
}
