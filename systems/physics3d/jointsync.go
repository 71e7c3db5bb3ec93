package physics3d

import (
	"cmp"
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
	"github.com/peteca-engine/peteca/vec"
)

// jointLink is to a Joint what link is to a Body. Its id is zero while the engine has no such joint.
type jointLink struct {
	id    solver.JointID `ecs:"id"`
	joint Joint          `ecs:"joint"`
	ends  [2]jointEnd    `ecs:"ends"`
	// turn is B's rotation as A saw it when they were joined, at which an angle is zero.
	turn mgl32.Quat `ecs:"turn"`
}

func (*jointLink) Describe() ecs.Description {
	return ecs.About[jointLink]{Name: "physics3d.jointLink", Unique: true}
}

type jointEnd struct {
	serial uint32 `ecs:"serial"`
	stamp  uint64 `ecs:"stamp"` // which changes with the scale, as the anchor does
}

type linkedJoint struct {
	*Joint
	*jointLink
}

var (
	unlinkedJoints = ecs.NewQuery[struct{ *Joint }](ecs.Not(ecs.Contains[jointLink]()))
	linkedJoints   = ecs.NewQuery[linkedJoint]()

	errNoAxis = errors.New("its Axis has no direction")
	errNoA    = errors.New("its anchor A has no entity: give the body first, and the point of the world second")
)

func unlinkJointsOnRemoval(s *simulation) {
	ecs.OnRemove(s.world, func(e ecs.Entity, _ *Joint) { ecs.Remove[jointLink](s.world, e) })
	ecs.OnRemove(s.world, func(_ ecs.Entity, l *jointLink) { s.engine.RemoveJoint(l.id) })
}

func (s *simulation) syncJoints() (ecs.Entity, error) {
	for e := range unlinkedJoints.Each(s.world) {
		if ecs.Has[ecs.LocalEntity](s.world, e) {
			return e, errLocal
		}
		ecs.Add[jointLink](s.world, e)
	}
	// The engine drops a joint with its body, and may give the id to another: so
	// every stale id is forgotten before any joint is added.
	for _, j := range linkedJoints.Each(s.world) {
		_, ends, _ := s.ends(j.Joint)
		if j.A.Entity != j.joint.A.Entity || j.B.Entity != j.joint.B.Entity || j.Kind != j.joint.Kind {
			j.turn = mgl32.Quat{}
		}
		if j.Broken || j.turn == (mgl32.Quat{}) || ends[0].serial != j.ends[0].serial || ends[1].serial != j.ends[1].serial {
			s.engine.RemoveJoint(j.id)
			j.id = 0
		}
	}
	for e, j := range linkedJoints.Each(s.world) {
		if err := s.updateJoint(j); err != nil {
			return e, err
		}
	}
	return 0, nil
}

func (s *simulation) updateJoint(j linkedJoint) error {
	ids, ends, ok := s.ends(j.Joint)
	switch {
	case j.A.Entity == 0:
		return errNoA
	case !ok || j.Broken || j.id != 0 && *j.Joint == j.joint && ends == j.ends:
		return nil
	}
	def, err := s.jointDef(j, ids)
	switch {
	case err != nil:
	case j.id != 0:
		err = s.engine.SetJoint(j.id, def)
	default:
		j.id, err = s.engine.AddJoint(def)
	}
	j.joint, j.ends = *j.Joint, ends
	return err
}

// ends finds a joint's bodies, and reports whether both exist and one is dynamic.
func (s *simulation) ends(j *Joint) (ids [2]solver.BodyID, ends [2]jointEnd, ok bool) {
	for i, e := range [2]ecs.Entity{j.A.Entity, j.B.Entity} {
		if l, found := ecs.Lookup[link](s.world, e); found && l.id != 0 {
			ids[i], ends[i], ok = l.id, jointEnd{l.serial, l.stamp}, ok || l.mass > 0
		} else if e != 0 {
			return ids, [2]jointEnd{}, false
		}
	}
	if !ok {
		return ids, [2]jointEnd{}, false
	}
	return ids, ends, true
}

func (s *simulation) jointDef(j linkedJoint, ids [2]solver.BodyID) (solver.JointDef, error) {
	a, b, axis := frameOf(s.world, j.A.Entity), frameOf(s.world, j.B.Entity), j.Axis
	if j.Kind == WeldJoint || j.Kind == DistanceJoint {
		axis = mgl32.Vec3{1, 0, 0}
	}
	if axis = vec.Normalize(axis); !(vec.Len(axis) > 0.5) {
		return solver.JointDef{}, errNoAxis
	}
	j.turn = cmp.Or(j.turn, vec.QuatMul(vec.QuatInverse(a.Rotation), b.Rotation))
	frame := frameAlong(axis)
	def := solver.JointDef{
		Kind: solver.JointKind(j.Kind), A: ids[0], B: ids[1], AnchorA: scaled(j.A.Point, a.Scale), AnchorB: scaled(j.B.Point, b.Scale),
		FrameA: vec.QuatNormalize(vec.QuatMul(j.turn, frame)), FrameB: frame,
		Limited: j.Limited, Cone: j.Cone, Steer: j.Steer, Speed: j.Speed, MaxMotor: j.MotorForce,
		Stiffness: j.Stiffness, Damping: j.Damping, Rest: j.Rest, BreakForce: j.BreakForce, BreakTorque: j.BreakTorque, Collide: j.Collide,
	}
	if j.Limited {
		def.Min, def.Max = j.Min, j.Max
		if j.Kind == DistanceJoint && j.Max == 0 { // to the engine that is no limit
			def.Max = solver.Slop
		}
	}
	return def, nil
}

func scaled(v, by mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{v[0] * by[0], v[1] * by[1], v[2] * by[2]} }

// frameAlong returns the rotation whose X is a unit vector, and whose Y is as near to up as it can be.
func frameAlong(x mgl32.Vec3) mgl32.Quat {
	return vec.QuatEuler(peteca.Atan2(-x[2], x[0]), 0, peteca.Atan2(x[1], vec.Len(mgl32.Vec2{x[0], x[2]})))
}

func (s *simulation) noteBroken() {
	if len(s.engine.Broken()) == 0 {
		return
	}
	for e, j := range linkedJoints.Each(s.world) {
		if j.id != 0 && s.engine.Joint(j.id).Broken {
			j.Broken = true
			last := s.engine.Joint(j.id)
			ecs.Publish(s.world, Broke{e, j.A.Entity, j.B.Entity, last.Force, last.Torque})
		}
	}
	for _, j := range linkedJoints.Each(s.world) {
		if j.Broken { // at once, so that a game which repairs it in this tick gets a new one
			s.engine.RemoveJoint(j.id)
			j.id = 0
		}
	}
}
