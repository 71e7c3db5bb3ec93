package physics

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/transform"
)

// link is the component that ties a Body to the engine's. It holds what the
// two last agreed on: comparing with that finds the game's changes, with no
// need for the game to announce them.
type link struct {
	id       engine.BodyID `ecs:"id"`
	serial   uint32        `ecs:"serial"` // unlike the id, never used again
	position mgl32.Vec3    `ecs:"position"`
	rotation mgl32.Quat    `ecs:"rotation"`
	velocity mgl32.Vec2    `ecs:"velocity"`
	spin     float32       `ecs:"spin"`
	traits   Traits        `ecs:"traits"`
	shapes   uint64        `ecs:"shapes"` // their stamp
}

func (*link) Describe() ecs.Description { return ecs.About[link]{Name: "physics.link", Unique: true} }

// ledger is the resource that holds what else the engine has been told.
type ledger struct {
	settings Settings `ecs:"settings"`
	started  bool     `ecs:"started"`
	serial   uint32   `ecs:"serial"`
	rota     rota     `ecs:"rota"`
	// settled says that no body has been built or removed since the joints last looked for theirs.
	settled bool `ecs:"settled"`

	departures []departure `ecs:"departures"` // since the last step
	drifts     []drift     `ecs:"drifts"`     // of the last step, by entity
}

func (*ledger) Describe() ecs.Description { return ecs.About[ledger]{Name: "physics.ledger"} }

var errLocal = errors.New("it is a LocalEntity, and physics is of the simulation: spawn it without that tag")

type linked struct {
	*Body
	*components.Transform
	*link
}

var (
	unlinked = ecs.NewQuery[struct{ *Body }](ecs.Not(ecs.And(ecs.Contains[link](), ecs.Contains[components.Transform]())))
	roots    = ecs.NewQuery[linked](ecs.Not(ecs.HasParent()))
	children = ecs.NewQuery[linked](ecs.HasParent())

	childBodies = ecs.NewQuery[struct{ *Body }](ecs.HasParent(), ecs.Contains[link]())
)

func followBodies(w *ecs.World) {
	ecs.OnAdd(w, func(e ecs.Entity, b *Body) { // so that a push before the first step knows its mass
		placed := transform.World(w, e)
		b.scale = spaceOf(w).plane.scale(&placed)
	})
	ecs.OnRemove(w, func(e ecs.Entity, _ *Body) { ecs.Remove[link](w, e) })
	ecs.OnRemove(w, func(e ecs.Entity, _ *Joint) { ecs.Remove[jointLink](w, e) })
	ecs.OnRemove(w, func(_ ecs.Entity, l *link) {
		simulationOf(w).engine().RemoveBody(l.id)
		ecs.Resource[ledger](w).settled = false
	})
	ecs.OnRemove(w, func(_ ecs.Entity, l *jointLink) { simulationOf(w).engine().RemoveJoint(l.id) })
}

// syncer carries the game's changes to the engine.
type syncer struct {
	*simulation
	space
	to     Engine
	ledger *ledger
	rota   rota // as it was before this Sync, which counts again
}

// Sync tells the engine of the bodies and joints that were added, moved or
// changed, and returns what is wrong with any of them. Each step starts with it, and
// ends the game on an error: call it first, outside any query loop, to handle that
// yourself. Queries do not need it.
func Sync(w *ecs.World) error {
	s := syncer{simulation: simulationOf(w), space: spaceOf(w), ledger: ecs.Resource[ledger](w)}
	s.to, s.rota, s.ledger.rota.shapes = s.engine(), s.ledger.rota, 0
	if err := s.settings(); err != nil {
		return fmt.Errorf("physics: %w", err)
	}
	if e, err := s.bodies(); err != nil {
		return fmt.Errorf("physics: the body of entity %v: %w", e, err)
	}
	if e, err := s.joints(); err != nil {
		return fmt.Errorf("physics: the joint of entity %v: %w", e, err)
	}
	return nil
}

func (s *syncer) settings() error {
	now := *ecs.Resource[Settings](s.world)
	if s.ledger.started && now == s.ledger.settings {
		return nil
	}
	if valid := s.perMetre > 0 && s.perMetre <= engine.Limit; !valid {
		return fmt.Errorf("UnitsPerMeter is %g: use a positive number", s.perMetre)
	}
	if err := s.to.Configure(engine.Settings{Gravity: s.metres(now.Gravity), Sleep: !now.StayAwake}); err != nil {
		return err
	}
	if s.space != s.ledger.settings.space() {
		for _, b := range ecs.Each[Body](s.world) {
			b.Rebuild()
		}
	}
	s.ledger.settings, s.ledger.started = now, true
	return nil
}

func (s *syncer) bodies() (ecs.Entity, error) {
	s.motions = s.motions[:0]
	for chunk := range roots.Chunks(s.world) {
		entities, bodies, transforms, links := chunk.Entities(), ecs.Column[Body](chunk), ecs.Column[components.Transform](chunk), ecs.Column[link](chunk)
		for i := 0; ; i++ {
			if i += s.plane.untouched(entities[i:], bodies[i:], transforms[i:], links[i:]); i == len(entities) {
				break
			}
			if err := s.update(entities[i], &bodies[i], &transforms[i], &links[i]); err != nil {
				return entities[i], err
			}
		}
	}
	for e, b := range children.Each(s.world) {
		placed := transform.World(s.world, e)
		if err := s.update(e, b.Body, &placed, b.link); err != nil {
			return e, err
		}
	}
	for e, b := range unlinked.Each(s.world) {
		if !ecs.Has[components.Transform](s.world, e) {
			return e, errors.New("it has no Transform: add components.At or At2D")
		}
		if ecs.Has[ecs.LocalEntity](s.world, e) {
			return e, errLocal
		}
		var l link
		placed := transform.World(s.world, e)
		if err := s.build(e, b.Body, &placed, &l); err != nil {
			return e, err
		}
		s.ledger.rota.count(b.Body)
		ecs.Set(s.world, e, l)
	}
	if len(s.motions) == 0 {
		return 0, nil
	}
	return 0, s.to.SetStates(s.motions)
}

func (s *syncer) update(e ecs.Entity, b *Body, t *components.Transform, l *link) error {
	s.ledger.rota.count(b)
	if !l.fits(e, b, s.plane.scale(t), s.rota) {
		s.depart(e, l)
		return s.build(e, b, t, l)
	}
	var state engine.State
	switch {
	case !l.isAt(t):
		s.depart(e, l)
		state = s.state(b, t)
	case b.Velocity != l.velocity || b.Spin != l.spin:
		// The transform has the engine's place only to within rounding, which would count as a teleport.
		state = s.moving(b, s.to.State(l.id))
	default:
		return nil
	}
	if err := state.Validate(); err != nil {
		return err
	}
	s.motions = append(s.motions, engine.Motion{Body: l.id, State: state})
	l.agree(b, t)
	return nil
}

func (s *syncer) build(e ecs.Entity, b *Body, t *components.Transform, l *link) error {
	id, err := s.to.AddBody(s.bodyDef(s.space, e, b, t))
	if err != nil {
		return err
	}
	s.to.RemoveBody(l.id)
	s.ledger.serial, s.ledger.settled = s.ledger.serial+1, false
	s.lastID = max(s.lastID, id)
	b.owner, b.scale = e, s.plane.scale(t)
	l.id, l.serial, l.traits, l.shapes = id, s.ledger.serial, b.Traits, stampOf(b.Shapes)
	l.agree(b, t)
	return nil
}

// bodyDef is valid until the next one.
func (sim *simulation) bodyDef(s space, e ecs.Entity, b *Body, t *components.Transform) engine.BodyDef {
	sim.shapes = s.appendShapes(sim.shapes[:0], b.Shapes, s.plane.scale(t))
	return engine.BodyDef{
		State: s.state(b, t), Tag: uint64(e), Shapes: sim.shapes,
		Kind: b.Kind, Upright: b.Upright, AntiGravity: b.AntiGravity, Drag: b.Drag, SpinDrag: b.SpinDrag,
	}
}

func (s space) state(b *Body, t *components.Transform) engine.State {
	position, angle := s.plane.flatten(*t, b.Upright)
	return s.moving(b, engine.State{Position: s.metres(position), Angle: angle})
}

// moving returns a state with a body's velocities.
func (s space) moving(b *Body, state engine.State) engine.State {
	if state.Velocity, state.Spin = s.metres(b.Velocity), b.Spin; b.Upright {
		state.Spin = 0
	}
	return state
}

// fits reports whether the engine's body was made from this one, at this scale.
func (l *link) fits(e ecs.Entity, b *Body, scale mgl32.Vec2, r rota) bool {
	return b.owner == e && b.scale == scale && b.Traits == l.traits && r.sameShapes(b, l)
}

// isAt reports whether the engine's body is where a transform is.
func (l *link) isAt(t *components.Transform) bool {
	return t.Position == l.position && (l.traits.Upright || t.Rotation == l.rotation)
}

func (l *link) agree(b *Body, t *components.Transform) {
	l.position, l.rotation, l.velocity, l.spin = t.Position, t.Rotation, b.Velocity, b.Spin
}
