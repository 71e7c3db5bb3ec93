package character

import (
	"cmp"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

// Platformer makes an entity run and jump in a 2D game, where down is +Y. The
// entity needs a [physics.Character] body. It keeps to slopes and stairs, rides
// whatever it stands on, and pushes dynamic bodies. The game may set the body's
// Velocity at any time, for a knock-back or a spring.
type Platformer struct {
	Speed float32 // units a second, along the ground
	// Acceleration is in units a second squared: zero is at once, and less is never.
	// Friction, unless zero, takes its place while Move is zero.
	Acceleration, Friction float32
	JumpSpeed              float32 // a jump rises JumpSpeed² / (2 × gravity)
	// ShortJump, unless zero, makes a jump's height follow JumpHeld: once that is
	// false, the jump rises only this share of what it had left.
	ShortJump float32
	// JumpBuffer is how long before landing a jump may be asked for, and
	// LedgeGrace how long after running off a ledge. Zero forgives nothing.
	JumpBuffer, LedgeGrace time.Duration
	// MaxSlope is the steepest ground, in radians. Zero is 50 degrees.
	MaxSlope float32
	// StepHeight is the highest step that it walks up. Zero is an eighth of its
	// height, and less is none.
	StepHeight float32
	// CornerSlip is how far it goes aside so that a jump clears the corner of a
	// ceiling. Zero is a fifth of its width, and less is none.
	CornerSlip float32

	// Move is for the game to set: from -1, to run left, to 1.
	Move float32
	// Jump and Drop are for the game to set, and are cleared in each tick. Drop falls
	// through the one-way platform underfoot, and then takes the place of a Jump.
	Jump, Drop bool
	// JumpHeld is for the game to set while the button is down, if there is a ShortJump.
	JumpHeld bool

	// Ground is what the entity stands on, or zero while it is in the air.
	Ground ecs.Entity
	// LeftWall, RightWall and Ceiling are what it touches on those sides, or zero.
	LeftWall, RightWall, Ceiling ecs.Entity
	// Crusher is the body that it is caught in, or zero. See [Crushed].
	Crusher ecs.Entity

	down     mgl32.Vec2 `ecs:"down"`     // the ground's normal, into it
	foothold mgl32.Vec2 `ecs:"foothold"` // where it touches the ground, from its position
	floor    mgl32.Vec2 `ecs:"floor"`    // the velocity of the ground's surface
	belt     mgl32.Vec2 `ecs:"belt"`     // a conveyor's part in that
	oneWay   bool       `ecs:"oneWay"`   // only one-way shapes are underfoot
	place    mgl32.Vec2 `ecs:"place"`    // where its last move ended
	fall     float32    `ecs:"fall"`     // and the Y of its velocity then
	jumping  bool       `ecs:"jumping"`  // it is rising from a jump that can be cut short

	through ecs.Entity `ecs:"through"` // the platform that it is dropping through
	sunk    float32    `ecs:"sunk"`    // and how far it has got

	wanted  peteca.Timer `ecs:"wanted"`
	allowed peteca.Timer `ecs:"allowed"`
}

// Describe has it bring a Transform. Its body is for the game to shape.
func (*Platformer) Describe() ecs.Description {
	return ecs.About[Platformer]{
		Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "character.Plugin",
		Version: 2, Migrations: map[int]ecs.Migration{1: ecs.Migrate(upgradePlatformer)},
		Dropped: formerPlatformerFields,
	}
}

var formerPlatformerFields = []string{"fallSpeed", "resting", "restingAt"}

// platformerV1 has the same fields, but a rate of zero means never.
type platformerV1 Platformer

func (*platformerV1) Describe() ecs.Description {
	return ecs.About[platformerV1]{Dropped: formerPlatformerFields}
}

func upgradePlatformer(old platformerV1) Platformer {
	old.Acceleration, old.Friction = cmp.Or(old.Acceleration, -1), cmp.Or(old.Friction, -1)
	return Platformer(old)
}

// Grounded reports whether the entity stands on something.
func (p *Platformer) Grounded() bool { return p.Ground != 0 }

type platformer struct {
	*Platformer
	*physics.Body
}

var platformerQuery = ecs.NewQuery[platformer]()

// along returns the direction to the right on the ground whose inward normal is down.
func along(down mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{down[1], -down[0]} }

func (p platformer) steer(w *ecs.World, e ecs.Entity, clock *peteca.Time) {
	p.run(clock.Delta)
	if p.Drop && p.Grounded() && p.oneWay {
		p.through, p.sunk, p.Ground = p.Ground, 0, 0
		p.Jump, p.wanted, p.allowed = false, peteca.Timer{}, peteca.Timer{}
	}
	p.Drop = false
	// A velocity that the game has set is not the jump's to cut.
	p.jumping = p.jumping && p.Velocity[1] < 0 && p.Velocity[1] >= p.fall
	if p.takesOff(clock.Step) && p.JumpSpeed > 0 {
		speed := -p.JumpSpeed
		if p.Grounded() { // it also clears a slope that it is running up faster than that
			speed = min(speed+min(p.floor[1], 0), p.fall-float32(p.JumpSpeed/2))
		}
		p.Velocity[1], p.Ground, p.jumping = speed, 0, p.ShortJump > 0
		ecs.Publish(w, Jumped{e})
	}
	if p.jumping && !p.JumpHeld {
		p.Velocity[1] *= float32(math.Sqrt(float64(p.ShortJump)))
		p.jumping = false
	}
}

// run changes the speed along the ground, or across the air.
func (p platformer) run(dt float32) {
	way, floor := mgl32.Vec2{1, 0}, mgl32.Vec2{}
	if p.Grounded() && p.Velocity[1] >= min(p.fall, 0) {
		way, floor = along(p.down), p.floor
	}
	rate := p.Acceleration
	if p.Move == 0 {
		rate = cmp.Or(p.Friction, rate)
	}
	gap := float32(mgl32.Clamp(p.Move, -1, 1)*p.Speed) - vec.Dot(p.Velocity.Sub(floor), way)
	most := mostChange(rate, dt)
	change := vec.Scale(way, mgl32.Clamp(gap, -most, most))
	p.Velocity = p.Velocity.Add(change)
	p.fall += change[1]
}

func (p platformer) takesOff(step time.Duration) bool {
	pressed := p.Jump
	p.Jump = false
	return jumpTiming{&p.wanted, &p.allowed, p.JumpBuffer, p.LedgeGrace}.takesOff(step, pressed, p.Grounded())
}

func (p *Platformer) valid(w *ecs.World, entity ecs.Entity) bool {
	var check setting.Check
	check.Amount("Speed", p.Speed)
	check.Amount("JumpSpeed", p.JumpSpeed)
	check.Within("ShortJump", p.ShortJump, 1, "from 0 to 1")
	check.Within("MaxSlope", p.MaxSlope, 1.5, "from 0 to 1.5 radians")
	check.Finite("StepHeight", p.StepHeight)
	check.Finite("CornerSlip", p.CornerSlip)
	check.Number("Acceleration", p.Acceleration)
	check.Number("Friction", p.Friction)
	check.Number("Move", p.Move)
	check.Duration("JumpBuffer", p.JumpBuffer)
	check.Duration("LedgeGrace", p.LedgeGrace)
	return check.Passes(w, entity, "character.Platformer")
}
