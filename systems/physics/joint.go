package physics

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// Joint is the component that joins two bodies, of which at least one is
// dynamic. Any entity may hold it, and any field may change at any time. It
// does nothing while one of its ends has no body. Start from [Pivot], [Rod],
// [Rope], [Spring] or [Motor].
type Joint struct {
	Kind engine.JointKind
	A, B Anchor

	MinLength, Length float32
	Stiffness         float32 // a spring's force for each unit of stretch
	Damping           float32 // a spring's force for each unit a second
	Speed             float32 // a motor's, in radians a second
	// MaxForce limits the force of a pivot, a rod or a rope, or the torque of a
	// motor. Zero is no limit.
	MaxForce float32
	// Collide lets the two bodies collide with each other.
	Collide bool
}

// Describe names the plugin that a joint needs.
func (*Joint) Describe() ecs.Description { return ecs.About[Joint]{Plugin: "physics.Plugin"} }

// Anchor is a point in the coordinates of an entity's body or, with no entity,
// a fixed point of the world.
type Anchor struct {
	Entity ecs.Entity
	Point  mgl32.Vec2
}

// Pivot returns a joint that keeps two anchors at one point. To drag a body,
// limit its MaxForce and move the anchor in the world.
func Pivot(a, b Anchor) Joint { return Joint{Kind: engine.Pivot, A: a, B: b} }

// Rod returns a joint that keeps two anchors at one distance.
func Rod(a, b Anchor, length float32) Joint {
	return Joint{Kind: engine.Distance, A: a, B: b, MinLength: length, Length: length}
}

// Rope returns a joint that keeps two anchors within a distance.
func Rope(a, b Anchor, length float32) Joint {
	return Joint{Kind: engine.Distance, A: a, B: b, Length: length}
}

// Spring returns a damped spring with a length at rest.
func Spring(a, b Anchor, length, stiffness, damping float32) Joint {
	return Joint{Kind: engine.Spring, A: a, B: b, Length: length, Stiffness: stiffness, Damping: damping}
}

// Motor returns a joint that spins a wheel against a base, or against the
// world if base is zero. It does not hold the wheel in place: add a [Pivot].
func Motor(wheel, base ecs.Entity, radiansPerSecond float32) Joint {
	return Joint{Kind: engine.Motor, A: Anchor{Entity: wheel}, B: Anchor{Entity: base}, Speed: radiansPerSecond}
}

// jointLink is to a Joint what link is to a Body. Its id is zero while the
// engine has no such joint.
type jointLink struct {
	id      engine.JointID `ecs:"id"`
	joint   Joint          `ecs:"joint"`
	serials [2]uint32      `ecs:"serials"`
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
	for _, j := range linkedJoints.Each(s.world) {
		if _, serials, _ := s.ends(j.Joint); *j.Joint != j.joint || serials != j.serials {
			s.to.RemoveJoint(j.id)
			*j.jointLink = jointLink{joint: *j.Joint, serials: serials}
		}
	}
	for e, j := range linkedJoints.Each(s.world) {
		if j.id != 0 {
			continue
		}
		if ids, _, ok := s.ends(j.Joint); ok {
			var err error
			if j.id, err = s.to.AddJoint(s.jointDef(j.Joint, ids)); err != nil {
				return e, err
			}
		}
	}
	return 0, nil
}

// ends finds a joint's bodies, and reports whether both exist.
func (s *syncer) ends(j *Joint) (ids [2]engine.BodyID, serials [2]uint32, ok bool) {
	for i, e := range [2]ecs.Entity{j.A.Entity, j.B.Entity} {
		if l, found := ecs.Lookup[link](s.world, e); found {
			ids[i], serials[i] = l.id, l.serial
		} else if e != 0 {
			return ids, [2]uint32{}, false
		}
	}
	return ids, serials, true
}

func (s space) jointDef(j *Joint, ids [2]engine.BodyID) engine.JointDef {
	mass := s.perMetre * s.perMetre
	def := engine.JointDef{
		Kind: j.Kind, A: ids[0], B: ids[1], AnchorA: s.metres(j.A.Point), AnchorB: s.metres(j.B.Point),
		MinLength: j.MinLength / s.perMetre, Length: j.Length / s.perMetre,
		Stiffness: j.Stiffness / mass, Damping: j.Damping / mass,
		Speed: j.Speed, MaxForce: j.MaxForce / (mass * s.perMetre), Collide: j.Collide,
	}
	if j.Kind == engine.Motor {
		def.MaxForce /= s.perMetre
	}
	if def.A == 0 { // an engine wants the world at B
		def.A, def.B, def.AnchorA, def.AnchorB, def.Speed = def.B, 0, def.AnchorB, def.AnchorA, -def.Speed
	}
	return def
}
