// Package physics moves entities as rigid bodies in two dimensions: on the
// screen of a 2D game, or on the ground of a 3D one.
//
// Give an entity a [components.Transform] and a [Body]. The plugin keeps the
// transform and the body's velocity up to date, and notices when the game
// changes either. Every length, speed and force is in the game's own units.
//
// By task:
//   - Set gravity, units and the plane: [With], [Settings].
//   - Make bodies: [Static], [Dynamic], [Kinematic], [Character], [OneWay], [Sensor].
//   - Move them: [Body].Velocity, [Body.Push], [PushAt], or write the transform.
//   - Join them: [Joint], [Measure], [Broke].
//   - React: [Touches], [Began], [Ended], [Contacts].
//   - Look around: [Raycast], [RaycastAll], [Shapecast], [Nearest], [Nearby], [Overlapping], [Outlines].
//
// An [Engine] does the simulating: the one in package solver, unless the run
// chooses another, as -physics does, or the program calls [UseEngine].
package physics

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/stepping"
	"github.com/peteca-engine/peteca/systems/internal/touch"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver"
	"github.com/peteca-engine/peteca/systems/transform"
)

// Engine simulates rigid bodies. Packages solver and chipmunk each make one.
type Engine = engine.Engine

// Settings is the resource that applies to every body. It may change at any time.
type Settings struct {
	// Gravity is in units a second squared. In a 2D game, down is +Y.
	Gravity mgl32.Vec2
	// UnitsPerMeter is how many of the game's units make a metre; zero means 1.
	// In a game of pixels, choose it so that a person is from 1 to 2 metres high.
	UnitsPerMeter float32
	Plane         components.Plane
	// StayAwake keeps simulating the bodies that have come to rest.
	StayAwake bool
}

// Plugin simulates bodies in the stage [peteca.Physics]: in metres, on the XY
// plane and with no gravity, until the [Settings] say otherwise.
func Plugin(app *peteca.App) {
	app.Use(transform.Plugin)
	w := app.World
	sim := &simulation{world: w, step: stepping.Of(w), ended: map[shapePair]int{}}
	sim.present = newPresent(sim)
	ecs.Attach(w, sim)
	chooseEngine(app)
	ecs.Resource[Settings](w)
	w.Register(ecs.TypeOf[Body](), ecs.TypeOf[Joint]())
	w.OnSave(100, sim.save)
	w.OnLoad(100, sim.load)
	followBodies(w)
	offerColliders(w)
	app.On(peteca.Physics, Step)
	sim.watched.Warn(app, "physics", reports)
	app.Outlines = append(app.Outlines, peteca.Outlines{Label: "Collider outlines", Each: coloredOutlines})
}

// With returns [Plugin] with settings.
func With(settings Settings) peteca.Plugin {
	return func(app *peteca.App) {
		app.Use(Plugin)
		*ecs.Resource[Settings](app.World) = settings
	}
}

// simulation is the plugin's attachment. It puts the engine in snapshots;
// its slices are only scratch space.
type simulation struct {
	step      *stepping.Step
	world     *ecs.World
	lastID    engine.BodyID // the highest that the engine has given out
	motions   []engine.Motion
	arrivals  []engine.Motion
	moves     moves
	shapes    []engine.Shape
	contacts  []engine.Contact
	parts     []engine.Part
	hits      []engine.Hit
	loose     []looseChild
	waiting   []ecs.Entity // joints that the engine lacks
	breakable bool         // some joint was, when this step began
	present   *present
	ray       [1]engine.Ray
	hit       [1]engine.Hit
	ended     map[shapePair]int // by its place among the step's events
	silent    []bool            // for each of those
	watched   touch.Pairs
}

// Describe leaves the engine's part of a saved world to the plugin's hooks.
func (*simulation) Describe() ecs.Description {
	return ecs.About[simulation]{Class: ecs.Derived, Name: "physics.simulation"}
}

func simulationOf(w *ecs.World) *simulation {
	s := ecs.Attached[simulation](w)
	if s == nil {
		panic("physics: the plugin is missing: add it with app.Use(physics.Plugin)")
	}
	return s
}

func (s *simulation) engine() Engine { return ecs.Attached[chosen](s.world).engine }

func (s *simulation) AppendBinary(b []byte) ([]byte, error) { return s.engine().AppendBinary(b) }

func (s *simulation) UnmarshalBinary(b []byte) error { return s.engine().UnmarshalBinary(b) }

// Remember spares a rollback the encoding. It takes no engine but the solver itself, as one
// that embeds it may have more state.
func (s *simulation) Remember(spare ecs.Memento) ecs.Memento {
	e, ok := s.engine().(*solver.Engine)
	if !ok {
		return nil
	}
	m, _ := spare.(*solver.Memento)
	if m == nil {
		m = new(solver.Memento)
	}
	e.Remember(m)
	return m
}

// Step is the plugin's system. It ends the game with an error that names the
// entity if a body or a joint is not valid.
func Step(w *ecs.World) {
	if before := simulationOf(w).step.Before; before != nil {
		before(w)
	}
	if err := Sync(w); err != nil {
		peteca.Fail(w, err)
		return
	}
	ecs.Resource[ledger](w).rota.advance()
	sim := simulationOf(w)
	e, dt := sim.engine(), peteca.Clock(w).Delta
	err := sim.beginGlides(dt)
	e.Step(dt)
	moved := e.Moved()
	if err = errors.Join(err, sim.endGlides(moved)); err != nil {
		peteca.Fail(w, fmt.Errorf("physics: %w", err))
	}
	sim.writeBack(moved)
	sim.publish(e.Events())
	if sim.breakable {
		sim.breakJoints()
	}
}
