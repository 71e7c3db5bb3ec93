package physics

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/vec"
)

// jointLink is to a Joint what link is to a Body. Its id is zero while the
// engine has no such joint.
type jointLink struct {
	id      engine.JointID `ecs:"id"`
	joint   Joint          `ecs:"joint"`
	serials [2]uint32      `ecs:"serials"`
	// angle is A's less B's when they were first joined. It outlasts the id.
	angle  float32 `ecs:"angle"`
	joined bool    `ecs:"joined"`
}

func (*jointLink) Describe() ecs.Description {
	return ecs.About[jointLink]{Name: "physics.jointLink", Unique: true}
}

var (
	unlinkedJoints = ecs.NewQuery[struct{ *Joint }](ecs.Not(ecs.Contains[jointLink]()))
	linkedJoints   = ecs.NewQuery[struct {
		*Joint
		*jointLink
	}]()
)

func (s *syncer) joints() (ecs.Entity, error) {
	for e := range unlinkedJoints.Each(s.world) {
		if ecs.Has[ecs.LocalEntity](s.world, e) {
			return e, errLocal
		}
		ecs.Add[jointLink](s.world, e)
	}
	// The engine drops a joint with its body, and may give the id to another: so
	// every stale id is forgotten before any joint is added.
	s.waiting, s.breakable = s.waiting[:0], false
	for chunk := range linkedJoints.Chunks(s.world) {
		joints, links := ecs.Column[Joint](chunk), ecs.Column[jointLink](chunk)
		for i, e := range chunk.Entities() {
			j, l := &joints[i], &links[i]
			if !s.ledger.settled || *j != l.joint {
				if err := s.updateJoint(j, l); err != nil {
					return e, err
				}
			}
			if s.breakable = s.breakable || j.BreakForce+j.BreakTorque != 0; l.id == 0 && !j.Broken {
				s.waiting = append(s.waiting, e)
			}
		}
	}
	s.ledger.settled = true
	for _, e := range s.waiting {
		if err := s.addJoint(ecs.Get[Joint](s.world, e), ecs.Get[jointLink](s.world, e)); err != nil {
			return e, err
		}
	}
	return 0, nil
}

func (s *syncer) updateJoint(j *Joint, l *jointLink) error {
	ids, serials, _ := s.ends(j)
	if *j == l.joint && serials == l.serials {
		return nil
	}
	if !(j.BreakForce >= 0 && j.BreakTorque >= 0) {
		return fmt.Errorf("it breaks at a force of %g and a torque of %g: use positive numbers, or zero for never", j.BreakForce, j.BreakTorque)
	}
	same := j.Kind == l.joint.Kind && j.A.Entity == l.joint.A.Entity && j.B.Entity == l.joint.B.Entity
	if same && serials == l.serials && !j.Broken {
		if err := s.to.SetJoint(l.id, s.jointDef(s.world, j, ids, l.angle)); err != nil {
			return err
		}
	} else {
		s.to.RemoveJoint(l.id)
		l.id = 0
	}
	l.joint, l.serials, l.joined = *j, serials, l.joined && same
	return nil
}

func (s *syncer) addJoint(j *Joint, l *jointLink) (err error) {
	ids, _, ok := s.ends(j)
	if !ok {
		return nil
	}
	if !l.joined {
		l.angle, l.joined = geom.Wrap(s.to.State(ids[0]).Angle-s.to.State(ids[1]).Angle), true
	}
	l.id, err = s.to.AddJoint(s.jointDef(s.world, j, ids, l.angle))
	return err
}

// ends finds a joint's bodies, and reports whether both exist.
func (s *simulation) ends(j *Joint) (ids [2]engine.BodyID, serials [2]uint32, ok bool) {
	for i, e := range [2]ecs.Entity{j.A.Entity, j.B.Entity} {
		if l, found := ecs.Lookup[link](s.world, e); found {
			ids[i], serials[i] = l.id, l.serial
		} else if e != 0 {
			return ids, [2]uint32{}, false
		}
	}
	return ids, serials, true
}

// reversed reports whether a joint's ends trade places in the engine, which wants the world at B.
func (j *Joint) reversed() bool { return j.A.Entity == 0 && j.Kind != engine.Wheel }

func (s space) jointDef(w *ecs.World, j *Joint, ids [2]engine.BodyID, angle float32) engine.JointDef {
	// How many of the game's units make one of the engine's, for what is linear or angular by the kind.
	force, torque := s.perNewton(), s.perNewton()*s.perMetre
	position, spring, speed, motor, most := s.perMetre, s.perMetre*s.perMetre, float32(1), torque, force
	switch j.Kind {
	case engine.Pivot:
		position, spring = 1, torque
	case engine.Slider:
		speed, motor = s.perMetre, force
	case engine.Motor:
		most = torque
	}
	def := engine.JointDef{
		Kind: j.Kind, A: ids[0], B: ids[1], AnchorA: s.metres(sized(w, j.A.Entity, j.A.Point)), AnchorB: s.metres(sized(w, j.B.Entity, j.B.Point)),
		Axis: vec.Normalize(sized(w, j.B.Entity, j.Axis)), Angle: angle, MinLength: j.MinLength / s.perMetre, Length: j.Length / s.perMetre,
		Limited: j.Limited, Min: j.Min / position, Max: j.Max / position, Rest: j.Rest / position,
		Stiffness: j.Stiffness / spring, Damping: j.Damping / spring,
		Speed: j.Speed / speed, MotorForce: j.MotorForce / motor, MaxForce: j.MaxForce / most, Collide: j.Collide,
	}
	if j.reversed() {
		def.A, def.B, def.AnchorA, def.AnchorB, def.Axis = def.B, 0, def.AnchorB, def.AnchorA, vec.Turn(def.Axis, -angle)
		def.Angle, def.Min, def.Max, def.Rest, def.Speed = -angle, -def.Max, -def.Min, -def.Rest, -def.Speed
	}
	return def
}

func (s space) load(j *Joint, load engine.Load) (force mgl32.Vec2, torque float32) {
	scale := s.perNewton()
	if j.reversed() {
		scale = -scale
	}
	return vec.Scale(load.Force, scale), float32(load.Torque * scale * s.perMetre)
}
