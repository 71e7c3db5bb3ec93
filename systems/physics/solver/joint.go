package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/internal/linkage"
)

// joint starts with the fields that a step reads of a plain pivot.
type joint struct {
	effort
	roles linkage.Set
	// A is zero if the id is unused. The anchors are from the centres of mass.
	engine.JointDef
	nextA, nextB int32 // the next joint on each body
}

// effort is what a joint last did to its A.
type effort struct {
	rows   [linkage.Pin]float32 // these and pin are the impulses of the last substep
	pin    geom.Vec
	force  geom.Vec
	torque float32
}

func (j *joint) ends() [2]int32 { return [2]int32{int32(j.A), int32(j.B)} }

func (j *joint) other(body int32) int32 { return int32(j.A+j.B) - body }

func (j *joint) nextOn(body int32) *int32 {
	if body == int32(j.A) {
		return &j.nextA
	}
	return &j.nextB
}

func (e *Engine) kindOf(id engine.BodyID) (engine.Kind, bool) {
	if b := e.lookup(id); b != nil {
		return b.kind, true
	}
	return engine.Static, false
}

// lookupJoint returns the joint with an id, or nil.
func (e *Engine) lookupJoint(id engine.JointID) *joint {
	if uint64(id) < uint64(len(e.joints.All)) && e.joints.All[id].A != 0 {
		return &e.joints.All[id]
	}
	return nil
}

// AddJoint joins two bodies and wakes them.
func (e *Engine) AddJoint(def engine.JointDef) (engine.JointID, error) {
	if err := def.Validate(e.kindOf); err != nil {
		return 0, err
	}
	id := e.joints.Add(joint{})
	e.define(&e.joints.All[id], &def)
	e.attach(id)
	e.disturb(&e.joints.All[id])
	return engine.JointID(id), nil
}

// SetJoint changes a joint, which keeps its grip, and wakes its bodies.
func (e *Engine) SetJoint(id engine.JointID, def engine.JointDef) error {
	j := e.lookupJoint(id)
	if j == nil {
		return nil
	}
	if err := def.ValidateChange(&j.JointDef, e.kindOf); err != nil {
		return err
	}
	if def.Collide != j.Collide {
		e.disturb(j)
	}
	e.define(j, &def)
	for _, body := range j.ends() {
		e.wake(body)
	}
	return nil
}

func (e *Engine) define(j *joint, def *engine.JointDef) {
	j.JointDef = *def
	j.AnchorA = vec2(vecOf(def.AnchorA).Sub(e.bodies.All[def.A].localCentre))
	j.AnchorB = vec2(vecOf(def.AnchorB).Sub(e.bodies.All[def.B].localCentre))
	j.roles = e.rolesOf(j)
	for role := range linkage.Pin {
		if !j.roles.Has(role) {
			j.rows[role] = 0
		}
	}
}

func (s *state) rolesOf(j *joint) linkage.Set {
	return linkage.RolesOf(&j.JointDef, s.bodies.All[j.A].invInertia+s.bodies.All[j.B].invInertia > 0)
}

// JointLoad returns what a joint did in the last step in which it was awake.
func (e *Engine) JointLoad(id engine.JointID) engine.Load {
	if j := e.lookupJoint(id); j != nil {
		return engine.Load{Force: vec2(j.force), Torque: j.torque}
	}
	return engine.Load{}
}

// attach puts a joint on its bodies' lists. The world keeps no list.
func (e *Engine) attach(id int32) {
	j := &e.joints.All[id]
	for _, body := range j.ends() {
		if b := &e.bodies.All[body]; body != 0 {
			*j.nextOn(body), b.firstJoint = b.firstJoint, id
		}
	}
}

// RemoveJoint removes a joint and wakes its bodies.
func (e *Engine) RemoveJoint(id engine.JointID) {
	j := e.lookupJoint(id)
	if j == nil {
		return
	}
	for _, body := range j.ends() {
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
	for _, id := range j.ends() {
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
		if !j.Collide && j.other(a) == b {
			return true
		}
		id = *j.nextOn(a)
	}
	return false
}
