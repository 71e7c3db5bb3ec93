package camera

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// Focus is what a 3D rig looks at. The camera cuts to a new target, and stays
// put if its target is gone.
type Focus struct {
	Target ecs.Entity
	// Offset is added to the target's position: to look at its head, say.
	Offset mgl32.Vec3
	// Lag is how long the camera takes to make up two thirds of the way. Zero is rigid.
	Lag time.Duration

	following ecs.Entity `ecs:"following"`
	at        mgl32.Vec3 `ecs:"at"`
}

// Cut has the camera jump to its target in the next tick, as after a teleport.
func (f *Focus) Cut() { f.following = 0 }

// track moves the focus toward a point, and reports whether it cut to it.
func (f *Focus) track(w *ecs.World, camera ecs.Entity, point mgl32.Vec3) (cut bool) {
	point = point.Add(f.Offset)
	if f.following != f.Target {
		f.following, f.at = f.Target, point
		transform.Snap(w, camera)
		return true
	}
	f.at = vec.Lerp(f.at, point, closing(w, f.Lag))
	return false
}

// closing returns the share of a gap that a lag closes in this tick.
func closing(w *ecs.World, lag time.Duration) float32 {
	if lag <= 0 {
		return 1
	}
	return 1 - peteca.Exp(-float32(peteca.Clock(w).Step)/float32(lag))
}

// Chase keeps a 3D camera behind a target, and pulls it in when a collider comes
// between them. Dynamic bodies and characters do not count, nor the target's own.
type Chase struct {
	Focus
	Distance float32
	// Pitch is how far the camera looks down, and Yaw how far it is turned to
	// the left from looking along -Z, in radians. The game may change both.
	Pitch, Yaw float32
	// Swing, if set, is the lag with which Yaw comes around behind the target.
	Swing time.Duration
	// Clearance is the room that the camera keeps from colliders, and
	// MinDistance the nearest that they can push it. With no MinDistance, a camera
	// that is pushed within a third of its Distance rises, and looks down.
	Clearance, MinDistance float32
	// Ignore holds the layers of the colliders that it passes through.
	Ignore engine.Layers

	reach float32 `ecs:"reach"` // the distance now
	// unswung is how much longer Swing waits, as the player has turned the camera.
	unswung time.Duration `ecs:"unswung"`
}

// Describe has it bring a Transform.
func (*Chase) Describe() ecs.Description { return rig[Chase]() }

// backOut is the lag with which a camera returns once an obstacle has passed.
// It pulls in at once, or it would be inside the obstacle meanwhile.
const backOut = 300 * time.Millisecond

// TopDown keeps a 3D camera high over a target. It does not turn with the
// target, rise with its jumps, or mind obstacles.
type TopDown struct {
	Focus
	// Height is above the ground, at y = 0.
	Height float32
	// Tilt leans the view from straight down toward the horizon, and Yaw turns it
	// to the left from having -Z at the top, in radians.
	Tilt, Yaw float32
}

// Describe has it bring a Transform.
func (*TopDown) Describe() ecs.Description { return rig[TopDown]() }

var (
	chaseQuery = ecs.NewQuery[struct {
		*Chase
		*components.Transform
	}]()
	topDownQuery = ecs.NewQuery[struct {
		*TopDown
		*components.Transform
	}]()
)

func chase(w *ecs.World) {
	look(w)
	for e, c := range chaseQuery.Each(w) {
		c.place(w, e, c.Transform)
	}
	ride(w)
}

func (c *Chase) place(w *ecs.World, camera ecs.Entity, t *components.Transform) {
	if !c.valid(w, camera) || !w.Alive(c.Target) {
		return
	}
	target := transform.World(w, c.Target)
	cut := c.track(w, camera, target.Position)
	if c.unswung = max(c.unswung-peteca.Clock(w).Step, 0); c.Swing > 0 && (cut || c.unswung == 0) {
		gap := float32(math.Remainder(float64(target.Yaw()-c.Yaw)+math.Pi, 2*math.Pi))
		if !cut {
			gap = float32(gap * closing(w, c.Swing))
		}
		c.Yaw += gap
	}
	t.Rotation = heading(c.Yaw, c.Pitch)
	scenery := solid.Filter{Ignore: c.Ignore, Except: c.Target, Scenery: true}
	free := max(c.MinDistance, room(w, c.at, t.Front(), c.Distance, c.Clearance, scenery))
	if cut || free < c.reach {
		c.reach = free
	}
	c.reach += float32((free - c.reach) * closing(w, backOut))
	t.Position = vec.AddScaled(c.at, t.Front(), c.reach)
	if c.MinDistance == 0 {
		c.rise(w, t, scenery)
	}
}

// rise lifts a camera that a wall would push into its target, as far as a ceiling lets it.
func (c *Chase) rise(w *ecs.World, t *components.Transform, scenery solid.Filter) {
	near := float32(c.Distance / 3)
	if c.reach >= near {
		return
	}
	away := t.Position.Sub(c.at)
	height := min(away[1]+near-c.reach, room(w, c.at, mgl32.Vec3{0, 1, 0}, near, c.Clearance, scenery))
	if height > away[1] {
		t.Position[1] = c.at[1] + height
		t.Rotation = heading(c.Yaw, peteca.Atan2(height, vec.Len(mgl32.Vec2{away[0], away[2]})))
	}
}

func hover(w *ecs.World) {
	for e, c := range topDownQuery.Each(w) {
		c.place(w, e, c.Transform)
	}
}

func (c *TopDown) place(w *ecs.World, camera ecs.Entity, t *components.Transform) {
	if !c.valid(w, camera) || !w.Alive(c.Target) {
		return
	}
	target := transform.World(w, c.Target).Position
	c.track(w, camera, mgl32.Vec3{target[0], 0, target[2]})
	t.Rotation = heading(c.Yaw, math.Pi/2-c.Tilt)
	back := t.Front()
	t.Position = vec.AddScaled(c.at, back, (c.Height-c.at[1])/max(back[1], 0.01))
}

func heading(yaw, pitch float32) mgl32.Quat {
	return vec.QuatEuler(yaw, -pitch, 0)
}

func (c *Chase) valid(w *ecs.World, entity ecs.Entity) bool {
	var check setting.Check
	check.Vec3("Offset", c.Offset)
	check.Duration("Lag", c.Lag)
	check.Duration("Swing", c.Swing)
	check.Amount("Distance", c.Distance)
	check.Amount("Clearance", c.Clearance)
	check.Amount("MinDistance", c.MinDistance)
	check.Finite("Pitch", c.Pitch)
	check.Finite("Yaw", c.Yaw)
	return check.Passes(w, entity, "camera.Chase")
}

func (c *TopDown) valid(w *ecs.World, entity ecs.Entity) bool {
	var check setting.Check
	check.Vec3("Offset", c.Offset)
	check.Duration("Lag", c.Lag)
	check.Finite("Height", c.Height)
	check.Finite("Tilt", c.Tilt)
	check.Finite("Yaw", c.Yaw)
	return check.Passes(w, entity, "camera.TopDown")
}
