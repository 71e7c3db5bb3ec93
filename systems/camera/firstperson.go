package camera

import (
	"math"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/transform"
)

// FirstPerson keeps a 3D camera at its target's eyes, which the Offset gives, and turns the target
// to face the way that it looks. Lag smooths only rises and falls, as on stairs. Add a [Look]
// for the player to turn it.
type FirstPerson struct {
	Focus
	// Pitch is how far the camera looks down, and Yaw how far it is turned to
	// the left from looking along -Z, in radians. The game may change both.
	Pitch, Yaw float32
	// Passenger leaves the target's heading to the game. A camera that is an [ecs.LocalEntity]
	// always does, as it must not change the simulation, and so does one whose target has a parent.
	Passenger bool
}

// Describe has it bring a Transform.
func (*FirstPerson) Describe() ecs.Description { return rig[FirstPerson]() }

var firstPersons = ecs.NewQuery[struct {
	*FirstPerson
	*components.Transform
}]()

func ride(w *ecs.World) {
	for e, c := range firstPersons.Each(w) {
		c.place(w, e, c.Transform)
	}
}

func (c *FirstPerson) place(w *ecs.World, camera ecs.Entity, t *components.Transform) {
	body, found := ecs.Lookup[components.Transform](w, c.Target)
	if !c.valid(w, camera) || !found {
		return
	}
	if !c.Passenger && !ecs.Has[ecs.LocalEntity](w, camera) && w.Parent(c.Target) == 0 {
		*body = body.WithYaw(c.Yaw + math.Pi) // a model's front is +Z, and a camera's -Z
	}
	feet := transform.World(w, c.Target).Position
	c.track(w, camera, feet)
	c.at[0], c.at[2] = feet[0]+c.Offset[0], feet[2]+c.Offset[2]
	t.Position, t.Rotation = c.at, heading(c.Yaw, c.Pitch)
}

func (c *FirstPerson) valid(w *ecs.World, entity ecs.Entity) bool {
	var check setting.Check
	check.Vec3("Offset", c.Offset)
	check.Duration("Lag", c.Lag)
	check.Finite("Pitch", c.Pitch)
	check.Finite("Yaw", c.Yaw)
	return check.Passes(w, entity, "camera.FirstPerson")
}
