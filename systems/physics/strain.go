package physics

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/internal/linkage"
	"github.com/peteca-engine/peteca/vec"
)

// JointState is how a joint stands after a step.
type JointState struct {
	// Force and Torque are what the joint did to its A, as the mean over the step,
	// with its motor, spring and limits. B got the opposite.
	Force  mgl32.Vec2
	Torque float32
	// Position is a slider's or a wheel's travel, the length of a rod, a rope or a
	// spring, and else the angle by which A has turned against B.
	Position float32
}

// Measure returns the state of an entity's joint as of the last step. It is zero
// for one that is broken or lacks a body.
func Measure(w *ecs.World, joint ecs.Entity) (state JointState) {
	l, found := ecs.Lookup[jointLink](w, joint)
	if !found || l.id == 0 {
		return state
	}
	sim, s := simulationOf(w), spaceOf(w)
	ids, _, ok := sim.ends(&l.joint)
	if !ok {
		return state
	}
	state.Force, state.Torque = s.load(&l.joint, sim.engine().JointLoad(l.id))
	def := s.jointDef(w, &l.joint, ids, l.angle)
	a, b := sim.engine().State(def.A), sim.engine().State(def.B)
	span := s.units(a.Position.Add(vec.Turn(def.AnchorA, a.Angle)).Sub(b.Position.Add(vec.Turn(def.AnchorB, b.Angle))))
	switch def.Kind {
	case engine.Distance, engine.Spring:
		state.Position = vec.Len(span)
		return state
	case engine.Slider, engine.Wheel:
		state.Position = vec.Dot(span, vec.Turn(def.Axis, b.Angle))
	default:
		state.Position = linkage.AngleOf(&def, a.Angle, b.Angle)
	}
	if l.joint.reversed() {
		state.Position = -state.Position
	}
	return state
}

// Broke is the event of a joint breaking. Its entity keeps the [Joint], with Broken set.
type Broke struct {
	Joint ecs.Entity
	A, B  ecs.Entity
	// Force and Torque are what it bore in its last step, as in a [JointState].
	Force  mgl32.Vec2
	Torque float32
}

// breakJoints breaks those that bore too much in the step that has just run.
func (sim *simulation) breakJoints() {
	w, s, to := sim.world, spaceOf(sim.world), sim.engine()
	for e, j := range linkedJoints.Each(w) {
		if j.id == 0 || j.BreakForce+j.BreakTorque == 0 {
			continue
		}
		force, torque := s.load(j.Joint, to.JointLoad(j.id))
		if j.BreakForce > 0 && vec.Len(force) > j.BreakForce || j.BreakTorque > 0 && mgl32.Abs(torque) > j.BreakTorque {
			to.RemoveJoint(j.id)
			j.id, j.Broken, j.joint.Broken = 0, true, true
			ecs.Publish(w, Broke{e, j.A.Entity, j.B.Entity, force, torque})
		}
	}
}
