package physics

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/vec"
)

// A kinematic body whose transform the game has moved glides to its new place
// during the step, so that it carries and pushes what it meets. Past these
// limits for one step, the move is a teleport.
const (
	longestGlide = 0.5 // metres
	widestGlide  = 0.5 // radians
)

// departure is where a static or kinematic body was when the game moved it, in metres.
type departure struct {
	entity   ecs.Entity `ecs:"entity"`
	position mgl32.Vec2 `ecs:"position"`
	angle    float32    `ecs:"angle"`
}

// drift is the game's move of a body before a step, as a velocity in metres.
type drift struct {
	entity   ecs.Entity `ecs:"entity"`
	velocity mgl32.Vec2 `ecs:"velocity"`
	spin     float32    `ecs:"spin"`
}

// depart notes where a body is, before the engine is told of its new state.
func (s *syncer) depart(e ecs.Entity, l *link) {
	if l.traits.Kind != engine.Dynamic {
		was := s.to.State(l.id)
		s.ledger.departures = append(s.ledger.departures, departure{e, was.Position, was.Angle})
	}
}

// beginGlides takes the kinematic bodies that the game has moved back to where
// they were, with the velocity that brings them to where they are.
func (sim *simulation) beginGlides(dt float32) error {
	book := ecs.Resource[ledger](sim.world)
	book.drifts, sim.arrivals, sim.motions = book.drifts[:0], sim.arrivals[:0], sim.motions[:0]
	slices.SortStableFunc(book.departures, func(a, b departure) int { return cmp.Compare(a.entity, b.entity) })
	for _, from := range slices.CompactFunc(book.departures, func(a, b departure) bool { return a.entity == b.entity }) {
		l, ok := ecs.Lookup[link](sim.world, from.entity)
		if !ok || dt <= 0 {
			continue
		}
		to := sim.engine().State(l.id)
		way, turn := to.Position.Sub(from.position), float32(math.Remainder(float64(to.Angle-from.angle), 2*math.Pi))
		// A body with a velocity of its own is only being put somewhere else.
		if way == (mgl32.Vec2{}) && turn == 0 || to.Velocity != (mgl32.Vec2{}) || to.Spin != 0 ||
			vec.Len(way) > longestGlide || mgl32.Abs(turn) > widestGlide {
			continue
		}
		start := engine.State{Position: from.position, Angle: from.angle, Velocity: vec.Scale(way, 1/dt), Spin: turn / dt}
		book.drifts = append(book.drifts, drift{from.entity, start.Velocity, start.Spin})
		if l.traits.Kind == engine.Kinematic && start.Validate() == nil {
			sim.motions = append(sim.motions, engine.Motion{Body: l.id, State: start})
			sim.arrivals = append(sim.arrivals, engine.Motion{Body: l.id, State: to})
		}
	}
	book.departures = book.departures[:0]
	if len(sim.motions) == 0 {
		return nil
	}
	return sim.engine().SetStates(sim.motions)
}

// endGlides stops the gliding bodies exactly where the game put them, and takes
// them out of the motions that are to be written back.
func (sim *simulation) endGlides(moved []engine.Motion) error {
	if len(sim.arrivals) == 0 {
		return nil
	}
	sim.moves.reset(moved)
	for _, arrival := range sim.arrivals {
		if m := sim.moves.of(arrival.Body); m != nil {
			m.Body = 0
		}
	}
	return sim.engine().SetStates(sim.arrivals)
}

// VelocityAt returns how fast a point of the world, taken as part of an entity's
// body, moved in the last step. That includes a move of up to half a metre that
// the game made by the transform of a static or kinematic body.
func VelocityAt(w *ecs.World, e ecs.Entity, point mgl32.Vec2) mgl32.Vec2 {
	l, ok := ecs.Lookup[link](w, e)
	if !ok {
		return mgl32.Vec2{}
	}
	s, drifts := spaceOf(w), ecs.Resource[ledger](w).drifts
	velocity, spin := l.velocity, l.spin
	if i, found := slices.BinarySearchFunc(drifts, e, func(d drift, e ecs.Entity) int { return cmp.Compare(d.entity, e) }); found {
		velocity, spin = s.units(drifts[i].velocity), drifts[i].spin
	} else if l.traits.Kind == engine.Static {
		return mgl32.Vec2{}
	}
	if spin == 0 || l.traits.Upright {
		return velocity
	}
	state := simulationOf(w).engine().State(l.id)
	arm := point.Sub(s.units(state.Position))
	if l.traits.Kind == engine.Dynamic {
		arm = arm.Sub(vec.Turn(ecs.Get[Body](w, e).mass().Center, state.Angle))
	}
	return vec.AddScaled(velocity, mgl32.Vec2{-arm[1], arm[0]}, spin)
}
