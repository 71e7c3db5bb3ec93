package character

import (
	"cmp"
	"errors"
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
// entity needs a [physics.Character] body. It rides moving platforms, and stands
// on slopes of up to 50 degrees.
type Platformer struct {
	Speed float32 // units a second
	// Acceleration is in units a second squared: zero is at once, and less is never.
	// Friction, unless zero, takes its place while Move is zero.
	Acceleration, Friction float32
	JumpSpeed              float32 // a jump rises JumpSpeed² / (2 × gravity)
	// JumpBuffer is how long before landing a jump may be asked for, and
	// LedgeGrace how long after running off a ledge. Zero forgives nothing.
	JumpBuffer, LedgeGrace time.Duration

	// Move is for the game to set: from -1, to run left, to 1.
	Move float32
	// Jump is for the game to set, and is cleared in each tick.
	Jump bool

	// Ground is what the entity stands on, or zero while it is in the air.
	Ground ecs.Entity

	down      mgl32.Vec2   `ecs:"down"`      // the ground's normal, into it
	fallSpeed float32      `ecs:"fallSpeed"` // before the last step
	resting   bool         `ecs:"resting"`   // it should stay at restingAt
	restingAt mgl32.Vec3   `ecs:"restingAt"`
	wanted    peteca.Timer `ecs:"wanted"`
	allowed   peteca.Timer `ecs:"allowed"`
}

// Describe has it bring a Transform. Its body is for the game to shape.
func (*Platformer) Describe() ecs.Description {
	return ecs.About[Platformer]{
		Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "character.Plugin",
		Version: 2, Migrations: map[int]ecs.Migration{1: ecs.Migrate(upgradePlatformer)},
	}
}

// platformerV1 has the same fields, but a rate of zero means never.
type platformerV1 Platformer

func upgradePlatformer(old platformerV1) Platformer {
	old.Acceleration, old.Friction = cmp.Or(old.Acceleration, -1), cmp.Or(old.Friction, -1)
	return Platformer(old)
}

// Grounded reports whether the entity stands on something.
func (p *Platformer) Grounded() bool { return p.Ground != 0 }

// steepest is the cosine of the steepest slope that counts as ground.
const steepest = 0.64

type platformer struct {
	*Platformer
	*physics.Body
	*components.Transform
}

var (
	platformerQuery = ecs.NewQuery[platformer]()
	bodiless        = ecs.NewQuery[struct{ *Platformer }](ecs.Not(ecs.Contains[physics.Body]()))

	errNoBody = errors.New("a character.Platformer does nothing without a physics.Body: add one from physics.Character")
)

func platformers(app *peteca.App) {
	app.Use(physics.Plugin)
	app.On(peteca.Physics, steerPlatformers).Before(physics.Step)
	app.On(peteca.Physics, groundPlatformers).After(physics.Step)
	app.OnCheck(func(w *ecs.World) {
		if bodiless.Count(w) > 0 {
			peteca.Warn(w, errNoBody)
		}
	})
}

func steerPlatformers(w *ecs.World) {
	clock := peteca.Clock(w)
	for e, p := range platformerQuery.Each(w) {
		if !p.valid(w, e) {
			continue
		}
		floor := velocityOf(w, p.Ground)
		p.run(floor, clock.Delta)
		if p.takesOff(clock.Step) && p.JumpSpeed > 0 {
			p.Velocity[1] = min(floor[1], 0) - p.JumpSpeed
			p.Ground, p.resting = 0, false
			ecs.Publish(w, Jumped{e})
		}
		p.fallSpeed = p.Velocity[1]
	}
}

func velocityOf(w *ecs.World, e ecs.Entity) mgl32.Vec2 {
	if b, ok := ecs.Lookup[physics.Body](w, e); ok {
		return b.Velocity
	}
	return mgl32.Vec2{}
}

// run changes the speed along the ground, or across the air.
func (p platformer) run(floor mgl32.Vec2, dt float32) {
	along := mgl32.Vec2{1, 0}
	if p.Grounded() {
		along = mgl32.Vec2{p.down[1], -p.down[0]}
	}
	rate := p.Acceleration
	if p.Move == 0 {
		rate = cmp.Or(p.Friction, rate)
	}
	gap := float32(mgl32.Clamp(p.Move, -1, 1)*p.Speed) - vec.Dot(p.Velocity.Sub(floor), along)
	most := mostChange(rate, dt)
	change := mgl32.Clamp(gap, -most, most)
	p.Velocity = vec.AddScaled(p.Velocity, along, change)

	onSlope := mgl32.Abs(along[1]) > 0.01
	p.resting, p.restingAt = onSlope && p.Move == 0 && change == gap && floor == mgl32.Vec2{}, p.Position
}

func (p platformer) takesOff(step time.Duration) bool {
	wanted, allowed := p.Jump || p.wanted.Running(), p.Grounded() || p.allowed.Running()
	p.wanted.Advance(step)
	p.allowed.Advance(step)
	if p.Jump {
		p.wanted, p.Jump = peteca.After(p.JumpBuffer), false
	}
	if p.Grounded() {
		p.allowed = peteca.After(p.LedgeGrace)
	}
	if wanted && allowed {
		p.wanted, p.allowed = peteca.Timer{}, peteca.Timer{}
	}
	return wanted && allowed
}

func groundPlatformers(w *ecs.World) {
	for e, p := range platformerQuery.Each(w) {
		airborne := !p.Grounded()
		p.findGround(w, e)
		if airborne && p.Grounded() {
			ecs.Publish(w, Landed{e, max(p.fallSpeed, 0)})
		}
		// With no friction, each step slides the body a little down a slope.
		if p.resting && p.Grounded() && vec.Distance(p.Position, p.restingAt) < p.Speed*peteca.Clock(w).Delta/4 {
			p.Position, p.Velocity = p.restingAt, mgl32.Vec2{}
		}
	}
}

// findGround picks the flattest contact underfoot. A step finds its contacts
// before it moves the bodies, so the one that a jump is leaving is still listed.
func (p platformer) findGround(w *ecs.World, e ecs.Entity) {
	p.Ground, p.down = 0, mgl32.Vec2{0, steepest}
	for c := range physics.Contacts(w, e) {
		leaving := vec.Dot(p.Velocity.Sub(velocityOf(w, c.B)), c.Normal) < -max(p.JumpSpeed, p.Speed)/4
		if c.Normal[1] > p.down[1] && !leaving {
			p.Ground, p.down = c.B, c.Normal
		}
	}
}

func (p *Platformer) valid(w *ecs.World, entity ecs.Entity) bool {
	var check setting.Check
	check.Amount("Speed", p.Speed)
	check.Amount("JumpSpeed", p.JumpSpeed)
	check.Number("Acceleration", p.Acceleration)
	check.Number("Friction", p.Friction)
	check.Number("Move", p.Move)
	check.Duration("JumpBuffer", p.JumpBuffer)
	check.Duration("LedgeGrace", p.LedgeGrace)
	return check.Passes(w, entity, "character.Platformer")
}
