// Package particles shows sparks, dust and confetti, in 2D and 3D. An
// [Emitter] holds its particles itself, so they cost no entities, and they are
// this machine's own, so their number and looks change no hash.
package particles

import (
	"errors"
	"math"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// layer is the sprite layer that 2D particles are drawn under.
const layer = 100

// maxParticles is the most particles that one emitter holds.
const maxParticles = 100_000

// Plugin moves and draws every [Emitter]'s particles.
func Plugin(app *peteca.App) {
	app.World.Register(ecs.TypeOf[Emitter]())
	ecs.Attach(app.World, newDots())
	draw.OnMaskedLayer(app, components.AllMasks, layer, drawFlat)
	draw.OnScene(app, components.AllMasks, drawSolid)
	app.On(peteca.Late, advance)
	app.World.OnLoad(0, func(f *ecs.File) error {
		f.Then(func() { endBursts(app.World) })
		return nil
	})
}

// endBursts clears away what happened in the world that a load has replaced.
func endBursts(w *ecs.World) {
	for entity, e := range ecs.Each[Emitter](w) {
		if e.transient {
			w.Despawn(entity)
		}
	}
}

// Effect is how particles look and move, in world units and seconds.
type Effect struct {
	// In3D puts the particles in the 3D scene rather than on the 2D canvas,
	// where they are over the sprites of layers below 100.
	In3D bool
	// Image in 2D, and Mesh in 3D, is what each looks like; without it, a dot.
	// A mesh should be about one unit across.
	Image ecs.Asset[render.Image]
	Mesh  ecs.Asset[render.Mesh]
	Life  time.Duration
	// Each starts within Area of the emitter on each axis, with Velocity plus
	// up to Spread in a random direction.
	Area, Velocity mgl32.Vec3
	Spread         float32
	// Gravity accelerates them, and Drag is the rate at which they slow.
	Gravity mgl32.Vec3
	Drag    float32
	// Spin is the fastest that one turns, in radians a second.
	Spin float32
	// Size goes to EndSize over a life, and Color to EndColor. With no Color
	// they are white; with no EndColor they keep their colour.
	Size, EndSize   float32
	Color, EndColor render.Color
	// Variety, from 0 to 1, is how much shorter-lived and smaller some are.
	Variety float32
}

// Emitter is the component that gives off particles from its entity's place.
// They stay behind when it moves. It holds up to 100,000, and a saved world keeps
// the emitter without them.
type Emitter struct {
	Effect Effect
	// Rate is how many it gives off in a second.
	Rate float32

	due       float32    `ecs:"-"`
	transient bool       `ecs:"transient"` // despawn when the last particle has gone
	particles []particle `ecs:"-"`
}

// Describe makes it local and saved, and has it bring a Transform.
func (*Emitter) Describe() ecs.Description {
	return ecs.About[Emitter]{
		Class: ecs.Local, Saved: true,
		Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "particles.Plugin",
	}
}

type particle struct {
	position, velocity mgl32.Vec3
	age, life          float32
	scale, spin        float32
}

// Emit gives off n particles at the emitter's next update.
func (e *Emitter) Emit(n int) { e.due += float32(max(n, 0)) }

// Len returns how many of the emitter's particles are alive.
func (e *Emitter) Len() int { return len(e.particles) }

// Burst gives off n particles at a place, from an [ecs.LocalEntity] that goes
// with the last of them.
func Burst(w *ecs.World, effect Effect, at mgl32.Vec3, n int) ecs.Entity {
	return w.Spawn(ecs.With(ecs.LocalEntity{}), ecs.With(components.At(at.Elem())), ecs.With(Emitter{Effect: effect, due: float32(n), transient: true}))
}

func advance(w *ecs.World) {
	delta := peteca.Clock(w).Delta
	for entity, e := range ecs.Each[Emitter](w) {
		if !e.valid(w, entity) {
			continue
		}
		slowing, pull := peteca.Exp(-e.Effect.Drag*delta), vec.Scale(e.Effect.Gravity, delta)
		for i := range e.particles {
			p := &e.particles[i]
			p.velocity = vec.Scale(p.velocity, slowing).Add(pull)
			p.position = vec.AddScaled(p.position, p.velocity, delta)
			p.age += delta
		}
		e.particles = slices.DeleteFunc(e.particles, func(p particle) bool { return p.age >= p.life })
		if e.due = min(e.due+float32(e.Rate*delta), float32(maxParticles-len(e.particles))); e.due >= 1 {
			if e.Effect.Life <= 0 || e.Effect.Size == 0 && e.Effect.EndSize == 0 {
				peteca.Warn(w, errUnseen)
			}
			origin, random := transform.World(w, entity).Position, peteca.LocalRandom(w)
			for ; e.due >= 1; e.due-- {
				e.particles = append(e.particles, e.Effect.newParticle(origin, random))
			}
		}
		if e.transient && len(e.particles) == 0 {
			w.Despawn(entity)
		}
	}
}

var errUnseen = errors.New("a particles.Effect shows nothing: give it a Life and a Size")

func (e *Effect) newParticle(origin mgl32.Vec3, r *peteca.Rand) particle {
	for axis, reach := range e.Area {
		origin[axis] += r.Range(-reach, reach)
	}
	var z float32
	if e.In3D {
		z = r.Range(-1, 1) // even in z is even over the sphere
	}
	angle, ring := float64(r.Range(0, 2*math.Pi)), math.Sqrt(float64(1-float32(z*z)))
	direction := mgl32.Vec3{float32(ring * portable.Cos(angle)), float32(ring * portable.Sin(angle)), z}
	return particle{
		position: origin,
		velocity: vec.AddScaled(e.Velocity, direction, e.Spread*r.Range(0.3, 1)),
		life:     float32(e.Life.Seconds()) * (1 - float32(e.Variety*r.Float32())),
		scale:    1 - float32(e.Variety*r.Float32()),
		spin:     r.Range(-e.Spin, e.Spin),
	}
}

func (e *Emitter) valid(w *ecs.World, entity ecs.Entity) bool {
	var check setting.Check
	check.Amount("Rate", e.Rate)
	check.Amount("Effect.Size", e.Effect.Size)
	check.Amount("Effect.EndSize", e.Effect.EndSize)
	check.Duration("Effect.Life", e.Effect.Life)
	check.Vec3("Effect.Area", e.Effect.Area)
	check.Vec3("Effect.Velocity", e.Effect.Velocity)
	check.Vec3("Effect.Gravity", e.Effect.Gravity)
	check.Finite("Effect.Spread", e.Effect.Spread)
	check.Finite("Effect.Drag", e.Effect.Drag)
	check.Finite("Effect.Spin", e.Effect.Spin)
	check.Within("Effect.Variety", e.Effect.Variety, 1, "from 0 to 1")
	return check.Passes(w, entity, "particles.Emitter")
}
