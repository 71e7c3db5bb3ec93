package character

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// Walker makes an entity with no parent walk, run and jump in a 3D game, and face
// the way that it is steered.
//
// In a game with physics3d it slides along colliders, climbs their stairs and
// slopes, rides those that move and pushes those that are loose. Its size and layers
// are those of its physics3d.Character body, and it is given a person's if it has
// none. With a [physics.Character] body instead, and 2D physics on the plane
// [components.Ground], bodies stop it whatever its height.
type Walker struct {
	// Speed and RunSpeed are in units a second. With no RunSpeed it only walks.
	Speed, RunSpeed float32
	// Acceleration is in units a second squared, and TurnRate in radians a
	// second. Zero is at once, and less is never.
	Acceleration, TurnRate float32
	// A jump rises JumpSpeed² / (2 × Gravity). A Gravity of zero means that of
	// physics3d; with neither, its height is left alone.
	JumpSpeed, Gravity float32
	// ShortJump, unless zero, makes a jump's height follow JumpHeld: once that is
	// false, the jump rises only this share of what it had left.
	ShortJump float32
	// JumpBuffer is how long before landing a jump may be asked for, and
	// LedgeGrace how long after running off a ledge. Zero forgives nothing.
	JumpBuffer, LedgeGrace time.Duration
	// StepHeight is the highest step that it climbs. Zero means a sixth of its height, and less none.
	StepHeight float32
	// MaxSlope is the steepest ground that it stands on, in radians. Zero means 50 degrees.
	MaxSlope float32
	// Strength is the most force with which it pushes a dynamic body. Zero is enough
	// for about five times its own mass, and less is none.
	Strength float32
	// Floor is a height that it never falls below. A Floor of zero is for a game whose ground
	// is no collider: a walker that first stands on a collider has none, and falls into pits.
	Floor float32
	// Bounds, unless empty, is the area of X and Z that it stays in.
	Bounds render.Rect

	// Move is for the game to set, as an input axis gives it: X is to the camera's
	// right and Y toward the camera. With no camera, or with Absolute, they are X and Z.
	Move     mgl32.Vec2
	Absolute bool
	// Camera is the entity whose Transform steers it. Zero means the main 3D camera. Online,
	// where each machine has its own, zero and an [ecs.LocalEntity] both mean none.
	Camera ecs.Entity
	// Run and Jump are for the game to set. Jump is cleared in each tick.
	Run, Jump bool
	// JumpHeld is for the game to set while the button is down, if there is a ShortJump.
	JumpHeld bool

	// Velocity is how it moved in the last tick, apart from what carried it: none,
	// against a wall. The game may set it, for a bounce or a blow.
	Velocity mgl32.Vec3
	// Airborne is whether it stands on nothing.
	Airborne bool
	// Ground is the collider that it stands on, and Wall and Ceiling are those that
	// stopped it in the last tick. Each may be zero.
	Ground, Wall, Ceiling ecs.Entity

	groundPlace components.Transform `ecs:"groundPlace"` // where Ground was, after the last tick
	lastPlace   mgl32.Vec3           `ecs:"lastPlace"`   // where it was itself
	drift       mgl32.Vec3           `ecs:"drift"`       // the velocity that its last ground gave it
	crushed     bool                 `ecs:"crushed"`
	firstGround firstGround          `ecs:"firstGround"`
	wanted      peteca.Timer         `ecs:"wanted"`  // runs while a jump that was asked for may still be made
	allowed     peteca.Timer         `ecs:"allowed"` // runs from when it leaves the ground
	jumping     bool                 `ecs:"jumping"` // it is on the way up from a jump that may be cut short
}

// firstGround is what a walker first stood on.
type firstGround uint8

const (
	nothingYet firstGround = iota
	theFloor
	aCollider
)

// Describe has it bring a Transform.
func (*Walker) Describe() ecs.Description {
	return ecs.About[Walker]{Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "character.Plugin"}
}

// Pace returns the speed over the ground.
func (k *Walker) Pace() float32 { return vec.Len(mgl32.Vec2{k.Velocity[0], k.Velocity[2]}) }

type walker struct {
	*Walker
	*components.Transform
	Flat *physics.Body `ecs:"optional"`
}

var walkerQuery = ecs.NewQuery[walker]()

// walkers orders its systems by name, so as to link neither engine.
func walkers(app *peteca.App) {
	app.On(peteca.Physics, steerWalkers).BeforeNamed("physics.Step")
	app.On(peteca.Physics, moveWalkers).AfterNamed("physics.Step").AfterNamed("physics3d.Step")
	app.OnCheck(checkSteerers)
	app.OnStart(func(w *ecs.World) {
		if solid.FlatOf(w) == nil { // a version 1 world with a character has these, if only empty
			w.Forget("physics.Settings", "physics.ledger", "physics.simulation")
		}
	})
}

func steerWalkers(w *ecs.World) {
	dt := peteca.Clock(w).Delta
	for e, k := range walkerQuery.Each(w) {
		if !k.valid(w, e) {
			continue
		}
		way := k.way(w)
		k.turn(way, dt)
		velocity := k.accelerate(way, dt)
		if k.Flat != nil {
			k.Flat.Velocity = velocity
		}
		k.Velocity[0], k.Velocity[2] = velocity.Elem()
	}
}

// way turns Move into X and Z, no longer than 1.
func (k walker) way(w *ecs.World) mgl32.Vec2 {
	push := vec.Scale(k.Move, 1/max(1, vec.Len(k.Move)))
	if k.Absolute || push == (mgl32.Vec2{}) {
		return push
	}
	camera := k.steerer(w)
	if !w.Alive(camera) {
		return push
	}
	// The camera's right stays level even when it looks straight down.
	right := vec.Rotate(transform.World(w, camera).Rotation, mgl32.Vec3{1, 0, 0})
	x := vec.Normalize(mgl32.Vec2{right[0], right[2]})
	return vec.AddScaled(vec.Scale(x, push[0]), mgl32.Vec2{-x[1], x[0]}, push[1])
}

func (k walker) turn(way mgl32.Vec2, dt float32) {
	if way == (mgl32.Vec2{}) {
		return
	}
	yaw := k.Yaw()
	gap := float32(math.Remainder(portable.Atan2(float64(way[0]), float64(way[1]))-float64(yaw), 2*math.Pi))
	most := mostChange(k.TurnRate, dt)
	*k.Transform = k.WithYaw(yaw + mgl32.Clamp(gap, -most, most))
}

func (k walker) accelerate(way mgl32.Vec2, dt float32) mgl32.Vec2 {
	now, wanted := mgl32.Vec2{k.Velocity[0], k.Velocity[2]}, vec.Scale(way, k.topSpeed())
	if k.Flat != nil {
		now = k.Flat.Velocity
	}
	if gap, most := wanted.Sub(now), mostChange(k.Acceleration, dt); vec.Len(gap) > most {
		return vec.AddScaled(now, gap, most/vec.Len(gap))
	}
	return wanted
}

func (k *Walker) topSpeed() float32 {
	if k.Run && k.RunSpeed > 0 {
		return k.RunSpeed
	}
	return k.Speed
}

func (k *Walker) valid(w *ecs.World, entity ecs.Entity) bool {
	var check setting.Check
	check.Amount("Speed", k.Speed)
	check.Amount("RunSpeed", k.RunSpeed)
	check.Amount("JumpSpeed", k.JumpSpeed)
	check.Amount("Gravity", k.Gravity)
	check.Within("ShortJump", k.ShortJump, 1, "from 0 to 1")
	check.Duration("JumpBuffer", k.JumpBuffer)
	check.Duration("LedgeGrace", k.LedgeGrace)
	check.Number("Acceleration", k.Acceleration)
	check.Number("TurnRate", k.TurnRate)
	check.Finite("StepHeight", k.StepHeight)
	check.Within("MaxSlope", k.MaxSlope, 1.5, "from 0 to 1.5 radians")
	check.Number("Strength", k.Strength)
	check.Number("Floor", k.Floor)
	check.Number("Bounds.X", k.Bounds.X)
	check.Number("Bounds.Y", k.Bounds.Y)
	check.Number("Bounds.W", k.Bounds.W)
	check.Number("Bounds.H", k.Bounds.H)
	check.Vec2("Move", k.Move)
	check.Vec3("Velocity", k.Velocity)
	return check.Passes(w, entity, "character.Walker")
}
