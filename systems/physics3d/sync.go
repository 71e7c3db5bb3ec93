package physics3d

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
	"github.com/peteca-engine/peteca/vec"
)

// link is the component that ties a Body to the engine's. It holds what the two last
// agreed on: comparing with that finds the game's changes. Its id is zero while the
// body is absent.
type link struct {
	id       solver.BodyID `ecs:"id"`
	serial   uint32        `ecs:"serial"` // unlike the id it outlasts a change of shape, and is never used again
	stamp    uint64        `ecs:"stamp"`
	position mgl32.Vec3    `ecs:"position"`
	rotation mgl32.Quat    `ecs:"rotation"`
	velocity mgl32.Vec3    `ecs:"velocity"`
	spin     mgl32.Vec3    `ecs:"spin"`
	mass     float32       `ecs:"mass"`
}

func (*link) Describe() ecs.Description { return ecs.About[link]{Name: "physics3d.link", Unique: true} }

func (l *link) isAt(place *components.Transform) bool {
	return place.Position == l.position && place.Rotation == l.rotation
}

func (l *link) agree(b *Body, place *components.Transform) {
	l.position, l.rotation, l.velocity, l.spin = place.Position, place.Rotation, b.Velocity, b.Spin
}

// ledger is the resource that holds what else the engine has been told.
type ledger struct {
	settings Settings `ecs:"settings"`
	started  bool     `ecs:"started"`
	serial   uint32   `ecs:"serial"`
}

func (*ledger) Describe() ecs.Description { return ecs.About[ledger]{Name: "physics3d.ledger"} }

var (
	errLocal    = errors.New("it is a LocalEntity, and physics is of the simulation: spawn it without that tag")
	errNoSolver = errors.New("it is dynamic, has a velocity or reports contacts, and physics3d.Colliders alone does none of that: use physics3d.Plugin")
)

type linked struct {
	*Body
	*components.Transform
	*link
}

var (
	unlinked = ecs.NewQuery[struct{ *Body }](ecs.Not(ecs.Contains[link]()))
	roots    = ecs.NewQuery[linked](ecs.Not(ecs.HasParent()))
	children = ecs.NewQuery[linked](ecs.HasParent())
)

func unlinkOnRemoval(s *simulation) {
	ecs.OnRemove(s.world, func(e ecs.Entity, _ *Body) {
		s.drafts.revision = 0
		ecs.Remove[link](s.world, e)
	})
	ecs.OnRemove(s.world, func(_ ecs.Entity, l *link) { s.engine.RemoveBody(l.id) })
}

// sync tells the engine of the game's changes, before a step of dt seconds.
func (s *simulation) sync(dt float32) error {
	s.rebind()
	if now, told := *ecs.Resource[Settings](s.world), ecs.Resource[ledger](s.world); !told.started || now != told.settings {
		if err := s.engine.Configure(solver.Settings{Gravity: now.Gravity, Sleep: !now.StayAwake}); err != nil {
			return err
		}
		told.settings, told.started = now, true
	}
	if e, err := s.syncBodies(dt); err != nil {
		return fmt.Errorf("the body of entity %v: %w", e, err)
	}
	if s.join != nil {
		if e, err := s.join(s); err != nil {
			return fmt.Errorf("the joint of entity %v: %w", e, err)
		}
	}
	return nil
}

func (s *simulation) syncBodies(dt float32) (ecs.Entity, error) {
	for e := range unlinked.Each(s.world) {
		if ecs.Has[ecs.LocalEntity](s.world, e) {
			return e, errLocal
		}
		ecs.Add[link](s.world, e)
	}
	s.motions, s.glides, s.pushed = s.motions[:0], s.glides[:0], s.pushed[:0]
	for e, b := range roots.Each(s.world) {
		b.Complete()
		if err := s.update(e, b, b.placed(*b.Transform), dt); err != nil {
			return e, err
		}
	}
	for e, b := range children.Each(s.world) {
		if err := s.update(e, b, placeOf(s.world, e, b.Body), dt); err != nil {
			return e, err
		}
	}
	if err := s.engine.SetStates(s.motions); err != nil {
		return s.refused()
	}
	for _, e := range s.pushed {
		if err := s.push(ecs.Get[Body](s.world, e), ecs.Get[link](s.world, e)); err != nil {
			return e, err
		}
	}
	return 0, nil
}

// refused finds the motion that the engine would not take.
func (s *simulation) refused() (ecs.Entity, error) {
	for i := range s.motions {
		if err := s.engine.SetStates(s.motions[i : i+1]); err != nil {
			return ecs.Entity(s.motions[i].Tag), err
		}
	}
	return 0, nil
}

func (s *simulation) update(e ecs.Entity, b linked, place components.Transform, dt float32) error {
	if b.impulse != (mgl32.Vec3{}) || b.twist != (mgl32.Vec3{}) {
		s.pushed = append(s.pushed, e)
	}
	if s.advance == nil && b.needsSolver() {
		return errNoSolver
	}
	if stamp := s.stamp(e, b.Body, place.Scale); stamp != b.stamp {
		return s.build(e, b, &place, stamp)
	}
	still := b.Velocity == b.velocity && b.Spin == b.spin
	if b.id == 0 || still && b.isAt(&place) {
		return nil
	}
	motion := solver.Motion{Tag: uint64(e), Body: b.id, State: stateOf(b.Body, &place)}
	if b.followsTransform() && dt > 0 && vec.Distance(place.Position, b.position) <= longestGlide {
		s.glides = append(s.glides, motion)
		motion.State = s.glide(b.link, &place, dt)
	}
	s.motions = append(s.motions, motion)
	b.agree(b.Body, &place)
	return nil
}

func (b *Body) needsSolver() bool {
	for i := range b.Shapes {
		if b.Shapes[i].Report {
			return true
		}
	}
	return b.Kind == engine.Dynamic || b.Velocity != mgl32.Vec3{} || b.Spin != mgl32.Vec3{}
}

// longestGlide is the longest move of a kinematic body's transform, in a tick, that is no teleport.
const longestGlide = 0.5

func (b *Body) followsTransform() bool {
	return b.Kind == engine.Kinematic && b.Velocity == mgl32.Vec3{} && b.Spin == mgl32.Vec3{}
}

// glide returns the state that takes a body from where it was to a place, in a step.
func (s *simulation) glide(l *link, to *components.Transform, dt float32) solver.State {
	state := solver.State{Position: l.position, Rotation: l.rotation, Velocity: vec.Scale(to.Position.Sub(l.position), 1/dt)}
	if to.Rotation == l.rotation {
		return state
	}
	turn := vec.QuatMul(to.Rotation, vec.QuatInverse(l.rotation))
	if turn.W < 0 { // the short way around
		turn = vec.QuatScale(turn, -1)
	}
	state.Spin = vec.Scale(vec.Normalize(turn.V), 2*peteca.Atan2(vec.Len(turn.V), turn.W)/dt)
	_, centre := s.engine.Mass(l.id)
	arm := centre.Sub(l.position)
	state.Velocity = vec.AddScaled(state.Velocity, vec.Rotate(turn, arm).Sub(arm), 1/dt)
	return state
}

func (s *simulation) build(e ecs.Entity, b linked, place *components.Transform, stamp uint64) error {
	if stamp == 0 {
		s.engine.RemoveBody(b.id)
		*b.link = link{}
		return nil
	}
	def, err := s.define(e, b.Body, place)
	if err != nil {
		return err
	}
	var id solver.BodyID
	if b.id != 0 {
		id, err = s.engine.ReplaceBody(b.id, def)
	} else if id, err = s.engine.AddBody(def); err == nil {
		told := ecs.Resource[ledger](s.world)
		told.serial++
		b.serial = told.serial
	}
	if err != nil {
		return err
	}
	b.id, b.stamp = id, stamp
	b.mass, _ = s.engine.Mass(id)
	b.agree(b.Body, place)
	return nil
}

// push applies the impulses that a body has gathered. Those of an absent body wait for it.
func (s *simulation) push(b *Body, l *link) error {
	var check setting.Check
	check.Vec3("a push", b.impulse)
	check.Vec3("a twist", b.twist)
	if !check.OK() {
		return errors.New(check.String())
	}
	if l.id != 0 {
		_, centre := s.engine.Mass(l.id)
		s.engine.Push(l.id, b.impulse, centre)
		s.engine.Twist(l.id, b.twist)
		b.impulse, b.twist = mgl32.Vec3{}, mgl32.Vec3{}
	}
	return nil
}
