package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

type joint struct {
	kind             engine.JointKind
	collide          bool
	a, b             int32    // bodies; a is zero if the id is unused
	nextA, nextB     int32    // the next joint on each
	anchorA, anchorB geom.Vec // from the centre of mass, in the body's coordinates

	minLength, length, stiffness, damping, speed, maxForce float32

	// impulse is that of the last substep. Only a pivot uses both components.
	impulse geom.Vec

	// The rest is set at the start of each step.
	endA, endB         end
	armA, armB, offset geom.Vec // offset goes from A's centre to B's
}

func (j *joint) other(body int32) int32 { return j.a + j.b - body }

func (j *joint) nextOn(body int32) *int32 {
	if body == j.a {
		return &j.nextA
	}
	return &j.nextB
}

// AddJoint joins two bodies and wakes them.
func (e *Engine) AddJoint(def engine.JointDef) (engine.JointID, error) {
	err := def.Validate(func(id engine.BodyID) (engine.Kind, bool) {
		if b := e.lookup(id); b != nil {
			return b.kind, true
		}
		return engine.Static, false
	})
	if err != nil {
		return 0, err
	}
	id := e.joints.Add(joint{
		kind: def.Kind, collide: def.Collide, a: int32(def.A), b: int32(def.B),
		anchorA:   vecOf(def.AnchorA).Sub(e.bodies.All[def.A].localCentre),
		anchorB:   vecOf(def.AnchorB).Sub(e.bodies.All[def.B].localCentre),
		minLength: def.MinLength, length: def.Length, stiffness: def.Stiffness, damping: def.Damping,
		speed: def.Speed, maxForce: def.MaxForce,
	})
	e.attach(id)
	e.disturb(&e.joints.All[id])
	return engine.JointID(id), nil
}

// attach puts a joint on its bodies' lists. The world keeps no list.
func (e *Engine) attach(id int32) {
	j := &e.joints.All[id]
	for _, body := range [2]int32{j.a, j.b} {
		if b := &e.bodies.All[body]; body != 0 {
			*j.nextOn(body), b.firstJoint = b.firstJoint, id
		}
	}
}

// RemoveJoint removes a joint and wakes its bodies.
func (e *Engine) RemoveJoint(id engine.JointID) {
	if uint64(id) >= uint64(len(e.joints.All)) || e.joints.All[id].a == 0 {
		return
	}
	j := &e.joints.All[id]
	for _, body := range [2]int32{j.a, j.b} {
		if body == 0 {
			continue
		}
		link := &e.bodies.All[body].firstJoint
		for *link != int32(id) {
			link = e.joints.All[*link].nextOn(body)
		}
		*link = *j.nextOn(body)
	}
	e.disturb(j)
	e.joints.Release(int32(id))
}

// disturb wakes a joint's bodies and has their contacts compared again, since
// the joint decides whether they collide.
func (e *Engine) disturb(j *joint) {
	for _, id := range [2]int32{j.a, j.b} {
		if e.wake(id); e.bodies.All[id].status == awake {
			e.stirs[id].travel = teleport
		}
	}
	e.awakeStale = true
}

// joinedApart reports whether a joint keeps two bodies from colliding.
func (e *Engine) joinedApart(a, b int32) bool {
	for id := e.bodies.All[a].firstJoint; id != 0; {
		j := &e.joints.All[id]
		if !j.collide && j.other(a) == b {
			return true
		}
		id = *j.nextOn(a)
	}
	return false
}

func (e *Engine) prepareJoints() {
	for _, id := range e.awakeJoints {
		j := &e.joints.All[id]
		a, b := &e.bodies.All[j.a], &e.bodies.All[j.b]
		j.endA, j.endB = a.end(), b.end()
		j.armA, j.armB, j.offset = a.rot.Turn(j.anchorA), b.rot.Turn(j.anchorB), b.centre.Sub(a.centre)
		if !(j.impulse.Len() < 1e18) {
			j.impulse = geom.Vec{}
		}
	}
}
