// Package physics3d moves entities as rigid bodies in three dimensions, and makes
// them solid to characters, cameras, picks and chasers. It reads as package physics does.
//
// Give an entity a [Body]. The plugin keeps its transform and its velocity up to
// date, and notices when the game changes either, or its shapes. A unit is a metre.
//
// By task:
//   - Set gravity: [With], [Settings].
//   - Make bodies: [Static], [Dynamic], [Kinematic], [Character], [Sensor].
//   - Shape them: [FromModel], [Box], [Sphere], [Capsule], [Cylinder], [Hull], [Mesh], [HeightField].
//   - Move them: [Body].Velocity, [Body.Push], [PushAt], or write the transform.
//   - Join them: [Joint].
//   - React: [Touches], [Began], [Ended], [Contacts].
//   - Look around: [Raycast], [Shapecast], [Overlapping], [Nearby].
package physics3d

import (
	"fmt"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/touch"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
	"github.com/peteca-engine/peteca/systems/transform"
)

// Settings is the resource that applies to every body. It may change at any time.
type Settings struct {
	// Gravity is in metres a second squared.
	Gravity mgl32.Vec3
	// StayAwake keeps simulating the bodies that have come to rest.
	StayAwake bool
}

// SetDefaults gives the gravity of the Earth.
func (s *Settings) SetDefaults() { s.Gravity = mgl32.Vec3{0, -9.8, 0} }

// Plugin simulates bodies in the stage [peteca.Physics], under the gravity of the
// Earth until the [Settings] say otherwise.
func Plugin(app *peteca.App) {
	app.Use(Colliders)
	sim := simulationOf(app.World)
	sim.engine.SetWorkers(app.World.Workers())
	sim.advance = (*simulation).step
	sim.watched.Warn(app, "physics3d", reports)
	app.World.Register(ecs.TypeOf[Joint]())
	sim.join = (*simulation).syncJoints
	unlinkJointsOnRemoval(sim)
}

// Colliders is the part of [Plugin] that makes bodies solid to queries, characters,
// cameras, picks and chasers. Alone it moves no body and raises no events, which
// spares a small game the size of the solver.
func Colliders(app *peteca.App) {
	app.Use(transform.Plugin)
	w := app.World
	sim := &simulation{world: w, engine: solver.New(), meshes: meshCache{made: map[source]*cooked{}}}
	sim.drafts.start(sim)
	ecs.Attach(w, sim)
	ecs.Resource[Settings](w)
	w.Register(ecs.TypeOf[Body]())
	unlinkOnRemoval(sim)
	offerColliders(sim)
	adoptFormer(w)
	app.On(peteca.Physics, Step)
	app.Outlines = append(app.Outlines, peteca.Outlines{Label: "3D collider outlines", Each: outlines})
}

// With returns [Plugin] with settings, in which a zero Gravity means none.
func With(settings Settings) peteca.Plugin {
	return func(app *peteca.App) {
		app.Use(Plugin)
		*ecs.Resource[Settings](app.World) = settings
	}
}

// simulation is the plugin's attachment. It puts the engine in snapshots and saved
// worlds; all else in it is a cache, or scratch space.
type simulation struct {
	world  *ecs.World
	engine *solver.Engine
	// These are nil under [Colliders] alone, so that the linker drops them.
	advance func(*simulation, float32)
	join    func(*simulation) (ecs.Entity, error)

	restored bool // the engine may lack meshes
	meshes   meshCache
	watched  touch.Pairs

	mutex     sync.Mutex // over queries, which systems may make side by side
	drafts    drafts
	asking    question
	searching search
	parts     []solver.Part
	found     []solver.Hit
	hits      []Hit

	shapes   []solver.Shape
	motions  []solver.Motion
	glides   []solver.Motion
	pushed   []ecs.Entity
	places   []int32
	family   []descendant
	contacts []solver.Contact
}

func (*simulation) Describe() ecs.Description {
	return ecs.About[simulation]{Name: "physics3d.simulation"}
}

func simulationOf(w *ecs.World) *simulation {
	s := ecs.Attached[simulation](w)
	if s == nil {
		panic("physics3d: the plugin is missing: add it with app.Use(physics3d.Plugin)")
	}
	return s
}

func (s *simulation) AppendBinary(b []byte) ([]byte, error) { return s.engine.AppendBinary(b) }

func (s *simulation) UnmarshalBinary(b []byte) error {
	s.restored = true
	return s.engine.UnmarshalBinary(b)
}

// Step is the plugin's system. It ends the game with an error that names the
// entity if a body or a joint is not valid.
func Step(w *ecs.World) {
	s, dt := simulationOf(w), peteca.Clock(w).Delta
	if s.advance == nil {
		dt = 0
	}
	if err := s.sync(dt); err != nil {
		peteca.Fail(w, fmt.Errorf("physics3d: %w", err))
		return
	}
	if dt > 0 {
		s.advance(s, dt)
	}
	s.meshes.age()
}

func (s *simulation) step(dt float32) {
	s.engine.Step(dt)
	s.writeBack(s.engine.Moved())
	s.publish()
	_ = s.engine.SetStates(s.glides) // each is within a glide of a state that the engine took
}

// placeOf returns where a body is in the world.
func placeOf(w *ecs.World, e ecs.Entity, b *Body) components.Transform {
	return b.placed(transform.World(w, e))
}
