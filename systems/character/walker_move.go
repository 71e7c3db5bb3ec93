package character

import (
	"cmp"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/character/internal/capsule"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

const (
	// strengthPerMass pushes five times the walker's mass over ground of the default friction.
	strengthPerMass = 30
	// clutter is the share of its own mass below which a body does not stop a walker, which kicks it aside.
	clutter = 1.0 / 8
	// longestRide is how far its ground may go in a tick, in units, and still carry a walker.
	longestRide = 2
)

// journey is one walker's motion in one tick.
type journey struct {
	walker
	world  *ecs.World
	entity ecs.Entity
	dt     float32
	*capsule.Mover
}

// walkerScratch is the attachment that keeps a mover's memory between ticks.
type walkerScratch struct{ capsule.Mover }

func moveWalkers(w *ecs.World) {
	dt := peteca.Clock(w).Delta
	if dt <= 0 || ecs.Count[Walker](w) == 0 {
		return
	}
	if ecs.Attached[walkerScratch](w) == nil {
		ecs.Attach(w, &walkerScratch{})
	}
	space, mover := solid.SpaceOf(w), &ecs.Attached[walkerScratch](w).Mover
	for e, k := range walkerQuery.Each(w) {
		if j := (journey{k, w, e, dt, mover}); k.valid(w, e) && j.prepare(space) {
			j.travel()
		}
		k.Jump = false
	}
}

func (j journey) prepare(space solid.Space) bool {
	var figure solid.Figure
	if j.Flat != nil {
		j.Velocity[0], j.Velocity[2] = j.Flat.Velocity.Elem()
		space = nil
	} else if space != nil {
		var steerable bool
		if figure, steerable = space.Figure(j.entity); !steerable {
			peteca.Fail(j.world, fmt.Errorf("entity %v has a character.Walker and a dynamic body: use physics3d.Character", j.entity))
			return false
		}
		if !ecs.Has[ecs.LocalEntity](j.world, j.entity) {
			space.Embody(j.entity)
		}
	}
	filter := solid.Filter{Except: j.entity, Layer: figure.Layer, Ignore: figure.Ignore, Lighter: figure.Mass * clutter}
	j.Start(space, figure, filter, j.Position)
	floor := j.Floor
	if floor == 0 && j.firstGround == aCollider {
		floor = capsule.NoFloor
	}
	j.Limit(max(cmp.Or(j.StepHeight, figure.Height/6), 0), cmp.Or(j.MaxSlope, defaultSlope), floor)
	return true
}

func (j journey) travel() {
	gravity := j.Gravity
	if gravity == 0 && j.Space != nil {
		gravity = j.Space.Gravity()
	}
	j.ride()
	crusher := j.Free()
	if crusher != 0 && !j.crushed {
		ecs.Publish(j.world, Crushed{j.entity, crusher})
	}
	j.crushed = crusher != 0

	if gravity > 0 {
		j.fly(gravity)
	} else {
		j.Level = true
		j.walk()
		j.Ground, j.drift = 0, mgl32.Vec3{}
	}
	j.Position, j.Wall, j.Ceiling = j.At, j.Blocker.Entity, j.Overhead
	j.confine()
	j.lastPlace = j.Position
	if j.Ground != 0 {
		j.groundPlace = transform.World(j.world, j.Ground)
	}
	if j.Space != nil {
		j.Space.Moved(j.entity)
	}
}

// ride moves and turns the walker as its ground has moved since the last tick.
func (j journey) ride() {
	if vec.Distance(j.At, j.lastPlace) > longestRide { // the game has put it elsewhere
		j.Ground, j.drift = 0, mgl32.Vec3{}
	}
	if j.Airborne {
		return
	}
	j.drift = mgl32.Vec3{}
	if j.Space == nil || !j.world.Alive(j.Ground) {
		return
	}
	now := transform.World(j.world, j.Ground)
	if now == j.groundPlace {
		return
	}
	by := now.Apply(components.At(j.At.Elem()).RelativeTo(j.groundPlace).Position).Sub(j.At)
	if !(vec.Len(by) <= longestRide) {
		return
	}
	j.Carry(by, j.Ground)
	j.drift = vec.Scale(by, 1/j.dt)
	if turn := vec.QuatMul(now.Rotation, j.groundPlace.Rotation.Conjugate()); now.Rotation != j.groundPlace.Rotation {
		aboutY := vec.QuatNormalize(mgl32.Quat{W: turn.W, V: mgl32.Vec3{0, turn.V[1], 0}})
		j.Rotation = vec.QuatNormalize(vec.QuatMul(aboutY, j.Rotation))
	}
}

// fly is a tick under gravity: on the ground, or through the air.
func (j journey) fly(gravity float32) {
	wasAirborne := j.Airborne
	j.leap()
	if !wasAirborne && j.Velocity[1] <= 0 {
		j.Stand()
	}
	j.walk()
	if !j.Grounded {
		rise := float32((j.Velocity[1] - float32(gravity*j.dt/2)) * j.dt)
		j.Velocity[1] -= float32(gravity * j.dt)
		if j.Rise(rise); j.Overhead != 0 {
			j.Velocity[1] = min(j.Velocity[1], 0)
		}
	}
	j.Airborne, j.Ground = !j.Grounded, 0
	if j.Grounded {
		if wasAirborne {
			ecs.Publish(j.world, Landed{j.entity, max(-j.Velocity[1], 0)})
		}
		j.rest()
	}
}

// leap starts a jump, or cuts one short.
func (j journey) leap() {
	if j.Velocity[1] > 0 { // the game has thrown it, or it has jumped already
		j.allowed = peteca.Timer{}
	}
	timing := jumpTiming{&j.wanted, &j.allowed, j.JumpBuffer, j.LedgeGrace}
	if timing.takesOff(peteca.Clock(j.world).Step, j.Jump, !j.Airborne && j.Velocity[1] <= 0) && j.JumpSpeed > 0 {
		j.Velocity[1], j.jumping = j.JumpSpeed+max(j.drift[1], 0), j.ShortJump > 0
		ecs.Publish(j.world, Jumped{j.entity})
	}
	if j.jumping = j.jumping && j.Velocity[1] > 0; j.jumping && !j.JumpHeld {
		j.Velocity[1] *= float32(math.Sqrt(float64(j.ShortJump)))
		j.jumping = false
	}
}

// rest ends a tick on the ground.
func (j journey) rest() {
	const rounding = 1e-4
	if mgl32.Abs(j.At[1]-j.Floor) < rounding { // on a collider that is level with the floor
		j.At[1] = j.Floor
	}
	j.Velocity[1], j.Ground = 0, j.Support.Entity
	if j.Ground == 0 {
		j.firstGround = cmp.Or(j.firstGround, theFloor)
		return
	}
	j.firstGround = cmp.Or(j.firstGround, aCollider)
	if j.Support.Loose && !ecs.Has[ecs.LocalEntity](j.world, j.entity) {
		j.Space.Weigh(j.Ground, j.Support.Point, j.Figure.Mass*j.Space.Gravity()*j.dt)
	}
}

// walk moves the walker over the ground, or across the air.
func (j journey) walk() {
	if j.Flat != nil { // its body has moved it
		return
	}
	velocity, from := mgl32.Vec3{j.Velocity[0], 0, j.Velocity[2]}, j.At
	var drift mgl32.Vec3
	if j.Airborne { // in the tick that it left, its ground still carried it
		drift = mgl32.Vec3{j.drift[0], 0, j.drift[2]}
	}
	j.Walk(j.within(vec.Scale(velocity.Add(drift), j.dt)))
	if j.Blocker.Entity == 0 {
		return
	}
	j.shove()
	if j.Airborne {
		j.drift = mgl32.Vec3{}
	}
	j.Velocity[0], j.Velocity[2] = (j.At[0]-from[0])/j.dt, (j.At[2]-from[2])/j.dt
}

func (j journey) shove() {
	if !j.Blocker.Loose || j.Strength < 0 || ecs.Has[ecs.LocalEntity](j.world, j.entity) {
		return
	}
	into := vec.Normalize(mgl32.Vec2{-j.Blocker.Normal[0], -j.Blocker.Normal[2]})
	if speed := float32(vec.Dot(j.way(j.world), into) * j.topSpeed()); speed > 0 {
		force := min(cmp.Or(j.Strength, j.Figure.Mass*strengthPerMass), math.MaxFloat32)
		j.Space.Shove(j.Blocker.Entity, j.Blocker.Point, mgl32.Vec3{into[0], 0, into[1]}, speed, force*j.dt)
	}
}

// within shortens a move that would leave the bounds, and ends the velocity that way.
func (j journey) within(by mgl32.Vec3) mgl32.Vec3 {
	wanted := j.At.Add(by)
	for axis, inside := range j.bounded(wanted) {
		if inside != wanted[axis] {
			by[axis], j.Velocity[axis] = inside-j.At[axis], 0
		}
	}
	return by
}

func (j journey) confine() {
	for axis, inside := range j.bounded(j.Position) {
		if inside != j.Position[axis] {
			j.Position[axis], j.Velocity[axis] = inside, 0
		}
	}
	if j.Flat != nil {
		j.Flat.Velocity = mgl32.Vec2{j.Velocity[0], j.Velocity[2]}
	}
}

func (k *Walker) bounded(p mgl32.Vec3) mgl32.Vec3 {
	if !k.Bounds.Empty() {
		p[0], p[2] = mgl32.Clamp(p[0], k.Bounds.X, k.Bounds.Right()), mgl32.Clamp(p[2], k.Bounds.Y, k.Bounds.Bottom())
	}
	return p
}
