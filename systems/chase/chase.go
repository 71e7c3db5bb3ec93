// Package chase makes entities pursue others. A [Chaser] sets off when its target is
// within sight, finds its way among the colliders of the 2D or the 3D physics, turns
// to where it is going, keeps apart from other chasers, and stops at a distance.
//
// Chasers are placed by their Transforms, and have no parents. They move in 2D, unless
// the [Settings] put them on the ground. Package navigation offers the paths themselves.
package chase

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/navmesh"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/navigation"
)

// Plugin moves every [Chaser], in the stage Update.
func Plugin(app *peteca.App) {
	w := app.World
	w.Register(ecs.TypeOf[Chaser](), ecs.TypeOf[savedObstacle]())
	w.OnLoad(0, func(f *ecs.File) error { return adoptObstacles(w, f) })
	ecs.Attach(w, newHunt(w))
	app.OnTick(Pursue)
	app.Outlines = append(app.Outlines, peteca.Outlines{Label: "Chasers' paths", Each: pathOutlines})
}

// Settings is the resource that applies to every chaser.
type Settings struct {
	// Plane is where they move. On XY a chaser faces with its +X, and on the Ground with its +Z.
	Plane components.Plane
}

// With returns [Plugin] with settings.
func With(settings Settings) peteca.Plugin {
	return func(app *peteca.App) {
		app.Use(Plugin)
		*ecs.Resource[Settings](app.World) = settings
	}
}

// Chaser is the component of a pursuer. Distances are between centres, on the plane.
//
// Every static and kinematic collider is in its way, except those of chasers and the kinematic
// ones of their targets. Among 3D colliders its position is that of its feet, and follows the floor.
type Chaser struct {
	Target ecs.Entity
	// Speed is in units a second.
	Speed float32
	// Sight is how near the target must be; zero is any distance, and less is none.
	Sight float32
	// Stop is the distance at which it halts, unless a wall is between them.
	Stop float32
	// TurnRate is in radians a second; zero is at once, and less is never.
	TurnRate float32
	// Radius is the room that it keeps from walls and other chasers.
	Radius float32
	// Height, StepHeight, MaxSlope and Ignore are those of a [navigation.Agent].
	Height, StepHeight, MaxSlope float32
	Ignore                       navigation.Layers

	// State and Velocity tell what it did in the last tick.
	State    State
	Velocity mgl32.Vec2

	// It walks on to corner, with no search, while plan is that of its mesh.
	corner mgl32.Vec2 `ecs:"corner"`
	plan   uint64     `ecs:"plan"`
}

// Describe has it bring a Transform.
func (*Chaser) Describe() ecs.Description {
	return ecs.About[Chaser]{Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "chase.Plugin"}
}

// Agent returns the chaser's size, for [navigation.For].
func (c *Chaser) Agent() navigation.Agent {
	return navigation.Agent{Radius: c.Radius, Height: c.Height, StepHeight: c.StepHeight, MaxSlope: c.MaxSlope, Ignore: c.Ignore}
}

// State is what a chaser is doing.
type State uint8

// The states.
const (
	Idle    State = iota // the target is gone or out of sight
	Chasing              // on its way
	Arrived              // within Stop, or beside a target that is against a wall, and facing it
	Blocked              // no way leads to the target: it goes as near as it can, and waits there
)

func (c *Chaser) check(check *setting.Check) bool {
	check.Amount("Speed", c.Speed)
	check.Amount("Stop", c.Stop)
	check.Number("Sight", c.Sight)
	check.Number("TurnRate", c.TurnRate)
	agent := navmesh.Agent(c.Agent())
	agent.Check(check)
	return check.OK()
}
