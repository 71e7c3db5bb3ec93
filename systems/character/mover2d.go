package character

import (
	"cmp"
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/character/internal/sweep"
	"github.com/peteca-engine/peteca/systems/internal/stepping"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// A 2D character is moved twice in a tick. The physics steps its dynamic body, which
// is how it pushes crates, weighs on a bridge and touches sensors. Then shape casts
// move it again from where it was, through the world as the step left it, and that
// is where it ends. Only while a joint or a dynamic body acts on it does the
// engine's answer stand. A kinematic body would be simpler, but nothing could push
// it, and it would raise no contacts with the level.

var (
	characters2D = ecs.Or(ecs.Contains[Platformer](), ecs.Contains[TopDown]())
	embodied2D   = ecs.NewQuery[struct {
		*physics.Body
		*components.Transform
	}](characters2D)
	bodiless = ecs.NewQuery[struct{}](characters2D, ecs.Not(ecs.Contains[physics.Body]()))

	errNoBody = errors.New("a character.Platformer or TopDown does nothing without a physics.Body: add one from physics.Character")
)

func movers2D(app *peteca.App) {
	ecs.Attach(app.World, new(moves2D))
	stepping.Of(app.World).Before = markStarts
	app.On(peteca.Physics, steerPlatformers).Before(physics.Step)
	app.On(peteca.Physics, groundPlatformers).After(physics.Step)
	app.OnCheck(func(w *ecs.World) {
		if bodiless.Count(w) > 0 {
			peteca.Warn(w, errNoBody)
		}
	})
}

// moves2D is scratch space, which holds nothing from one tick to the next.
type moves2D struct {
	starts []start2D
	mover  sweep.Mover
}

// start2D is a character as the step found it.
type start2D struct {
	entity       ecs.Entity
	local, world mgl32.Vec3
	velocity     mgl32.Vec2
	jointed      bool
}

func markStarts(w *ecs.World) {
	moves := ecs.Attached[moves2D](w)
	moves.starts = moves.starts[:0]
	for e, c := range embodied2D.Each(w) {
		moves.starts = append(moves.starts, start2D{entity: e, local: c.Position, world: transform.World(w, e).Position, velocity: c.Velocity})
	}
	if len(moves.starts) == 0 {
		return
	}
	for _, joint := range ecs.Each[physics.Joint](w) {
		for i := range moves.starts {
			s := &moves.starts[i]
			s.jointed = s.jointed || !joint.Broken && (joint.A.Entity == s.entity || joint.B.Entity == s.entity)
		}
	}
}

// steerPlatformers sets the velocity of each 2D character, of either kind.
func steerPlatformers(w *ecs.World) {
	clock := peteca.Clock(w)
	for e, p := range platformerQuery.Each(w) {
		if p.valid(w, e) {
			p.steer(w, e, clock)
		}
	}
	for e, t := range topDownQuery.Each(w) {
		if t.valid(w, e) {
			t.steer(clock.Delta)
		}
	}
}

// groundPlatformers moves each 2D character, of either kind.
func groundPlatformers(w *ecs.World) {
	moves := ecs.Attached[moves2D](w)
	if len(moves.starts) == 0 {
		return
	}
	step := stepping.Of(w)
	step.Finishing = true
	for _, start := range moves.starts {
		m := mover2D{Mover: &moves.mover, w: w, start2D: start}
		if !m.begin() {
			continue
		}
		if p, ok := ecs.Lookup[Platformer](w, m.entity); ok {
			p.move(&m)
		} else if t, ok := ecs.Lookup[TopDown](w, m.entity); ok {
			t.move(&m)
		}
		m.end()
	}
	moves.starts, step.Finishing = moves.starts[:0], false
}

// mover2D is one character's move in one tick.
type mover2D struct {
	*sweep.Mover
	start2D
	w      *ecs.World
	dt     float32
	second int // the index of the plane's second axis
	// gravity is the acceleration that acts on it.
	gravity mgl32.Vec2
	// solved is where the engine has left it, and at what velocity.
	solved struct{ at, velocity mgl32.Vec2 }
}

func (m *mover2D) begin() bool {
	body, ok := ecs.Lookup[physics.Body](m.w, m.entity)
	if m.dt = peteca.Clock(m.w).Delta; !ok || m.dt <= 0 || body.Kind != engine.Dynamic {
		return false
	}
	laws, placed := ecs.Resource[physics.Settings](m.w), transform.World(m.w, m.entity)
	var angle float32
	if m.second = 1; laws.Plane == components.Ground {
		m.second = 2
	} else if !body.Upright {
		angle = placed.Angle()
	}
	if !m.Become(m.w, m.entity, body.Shapes, m.flat(placed.Scale), angle, cmp.Or(laws.UnitsPerMeter, 1)) {
		return false
	}
	m.At, m.solved.at, m.solved.velocity = m.flat(m.world), m.flat(placed.Position), body.Velocity
	m.gravity = vec.Scale(laws.Gravity, 1-body.AntiGravity)
	m.velocity = vec.Scale(m.velocity, 1/(1+float32(body.Drag*m.dt)))
	m.Travel = float32(vec.Len(m.velocity) * m.dt)
	return true
}

func (m *mover2D) flat(v mgl32.Vec3) mgl32.Vec2 { return mgl32.Vec2{v[0], v[m.second]} }

func (m *mover2D) end() {
	place := m.world
	place[0], place[m.second] = m.At.Elem()
	if parent := m.w.Parent(m.entity); place == m.world {
		place = m.local
	} else if parent != 0 {
		place = components.At(place.Elem()).RelativeTo(transform.World(m.w, parent)).Position
	}
	t := ecs.Get[components.Transform](m.w, m.entity)
	t.Position[0], t.Position[m.second] = place[0], place[m.second]
	ecs.Get[physics.Body](m.w, m.entity).Velocity = m.velocity
}

// yield takes the engine's answer.
func (m *mover2D) yield() { m.At, m.velocity = m.solved.at, m.solved.velocity }

// escape leaves what has moved into the character, and notes whether it is caught.
func (m *mover2D) escape(crusher *ecs.Entity, lifts func(physics.Hit) bool) physics.Hit {
	left, by := m.Escape(lifts)
	if by != 0 && *crusher == 0 {
		ecs.Publish(m.w, Crushed{m.entity, by})
	}
	*crusher = by
	return left
}

// surfaceVelocity returns how fast the surface that was hit is moving.
func (m *mover2D) surfaceVelocity(hit physics.Hit) mgl32.Vec2 {
	return m.bodyVelocity(hit.Entity, hit.Point, hit.Normal).Add(hit.Belt)
}

// bodyVelocity returns how fast a point of a body's surface is moving. A dynamic body's
// spin counts only along the normal: feet do not brake it, so a ball would throw them.
func (m *mover2D) bodyVelocity(e ecs.Entity, point, normal mgl32.Vec2) mgl32.Vec2 {
	v := physics.VelocityAt(m.w, e, point)
	if b, ok := ecs.Lookup[physics.Body](m.w, e); ok && b.Kind == engine.Dynamic && b.Spin != 0 {
		return vec.AddScaled(b.Velocity, normal, vec.Dot(v.Sub(b.Velocity), normal))
	}
	return v
}

// approach returns how much speed a wall takes away. One that comes nearer gives none:
// it moves the character by its place alone, and so does not throw it. A dynamic
// body takes none: the next step shares it out.
func (m *mover2D) approach(hit physics.Hit) float32 {
	if sweep.Dynamic(m.w, hit.Entity) {
		return 0
	}
	receding := min(vec.Dot(physics.VelocityAt(m.w, hit.Entity, hit.Point), hit.Normal), 0)
	return max(receding-vec.Dot(m.velocity, hit.Normal), 0)
}

// rebound turns the velocity round if the character bounces off what it has hit.
func (m *mover2D) rebound(hit physics.Hit) bool {
	bounce := m.Bounce
	if b, ok := ecs.Lookup[physics.Body](m.w, hit.Entity); ok && hit.Shape < len(b.Shapes) {
		bounce = max(bounce, b.Shapes[hit.Shape].Bounce)
	}
	if bounce == 0 {
		return false
	}
	speed := m.approach(hit)
	if speed <= m.Slop*(engine.BounceSpeed/engine.Slop) {
		return false
	}
	m.velocity = vec.AddScaled(m.velocity, hit.Normal, (1+bounce)*speed)
	return true
}

// orShare returns a length that a game has set: a share of a size for zero, and none for less.
func orShare(length, size, share float32) float32 {
	return max(cmp.Or(length, float32(size*share)), 0)
}
