package camera

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// Follow keeps a 2D camera on a target. The camera's [components.Camera2D] says
// where on the screen that is, with Anchor, and what the view never leaves, with
// Bounds. The camera cuts to a new target, and stays still if its target is gone.
type Follow struct {
	Target ecs.Entity
	// Offset is added to the target's position.
	Offset mgl32.Vec2
	// DeadZone is the size of a box, about the camera, in which the target moves freely.
	DeadZone mgl32.Vec2
	// Lag is how long the camera takes to make up two thirds of the way. Zero is rigid.
	Lag time.Duration

	following ecs.Entity `ecs:"following"`
}

// Describe has it bring a Transform.
func (*Follow) Describe() ecs.Description { return rig[Follow]() }

// Cut has the camera jump to its target in the next tick, as after a teleport.
func (f *Follow) Cut() { f.following = 0 }

var followerQuery = ecs.NewQuery[struct {
	*Follow
	*components.Transform
}]()

func follow(w *ecs.World) {
	for e, c := range followerQuery.Each(w) {
		c.place(w, e, c.Transform)
	}
}

func (f *Follow) place(w *ecs.World, camera ecs.Entity, t *components.Transform) {
	if !f.valid(w, camera) || !w.Alive(f.Target) {
		return
	}
	gap := transform.World(w, f.Target).XY().Add(f.Offset).Sub(t.XY())
	if f.following == f.Target {
		gap = f.catchUp(gap, peteca.Clock(w).Step)
	} else {
		f.following = f.Target
		transform.Snap(w, camera)
	}
	t.Translate2D(gap)
}

// catchUp returns the part of a gap that the camera closes in one step.
func (f *Follow) catchUp(gap mgl32.Vec2, step time.Duration) mgl32.Vec2 {
	for axis, size := range f.DeadZone {
		gap[axis] -= mgl32.Clamp(gap[axis], -size/2, size/2)
	}
	if f.Lag <= 0 {
		return gap
	}
	return vec.Scale(gap, 1-peteca.Exp(-float32(step)/float32(f.Lag)))
}

func (f *Follow) valid(w *ecs.World, entity ecs.Entity) bool {
	var check setting.Check
	check.Vec2("Offset", f.Offset)
	check.Limit("DeadZone[0]", f.DeadZone[0])
	check.Limit("DeadZone[1]", f.DeadZone[1])
	check.Duration("Lag", f.Lag)
	return check.Passes(w, entity, "camera.Follow")
}
