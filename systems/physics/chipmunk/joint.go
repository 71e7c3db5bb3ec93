//go:build chipmunk && cgo

package chipmunk

// #include "binding.h"
import "C"

import (
	"errors"
	"slices"

	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/internal/linkage"
)

type joint struct {
	def   engine.JointDef
	parts [linkage.Roles]*C.Constraint
}

func (j *joint) ends() [2]engine.BodyID { return [2]engine.BodyID{j.def.A, j.def.B} }

func (s *space) kindOf(id engine.BodyID) (engine.Kind, bool) {
	if b := s.bodies.get(id); b != nil {
		return b.kind, true
	}
	return 0, false
}

func (s *space) AddJoint(def engine.JointDef) (engine.JointID, error) {
	var j joint
	if err := def.Validate(s.kindOf); err != nil {
		return 0, err
	}
	if err := s.define(&j, &def); err != nil {
		return 0, err
	}
	id := s.joints.add(j)
	for _, end := range j.ends() {
		if b := s.bodies.get(end); b != nil {
			b.joints = append(b.joints, id)
		}
	}
	return id, nil
}

func (s *space) SetJoint(id engine.JointID, def engine.JointDef) error {
	j := s.joints.get(id)
	if j == nil {
		return nil
	}
	if err := def.ValidateChange(&j.def, s.kindOf); err != nil {
		return err
	}
	return s.define(j, &def)
}

// define makes, changes and drops a joint's parts.
func (s *space) define(j *joint, def *engine.JointDef) error {
	base := s.bodies.get(def.B)
	roles := linkage.RolesOf(def, s.bodies.get(def.A).turns || base != nil && base.turns)
	row := C.RowDef{
		a: C.uint32_t(def.A), b: C.uint32_t(def.B), anchorA: mirror[C.Vec](def.AnchorA), anchorB: mirror[C.Vec](def.AnchorB),
		angle: C.float(def.Angle), middle: C.float(linkage.Middle(def)), stiffness: C.float(def.Stiffness), damping: C.float(def.Damping),
		collide: C.bool(def.Collide),
	}
	if roles.Has(linkage.Pin) && (bool(C.outOfReach(s.world(), row.a, row.anchorA)) || base != nil && bool(C.outOfReach(s.c, row.b, row.anchorB))) {
		return errors.New("an anchor is a million times farther away than its body is wide: bring it closer")
	}
	j.def = *def
	for role := range linkage.Roles {
		part := linkage.RowOf(def, role)
		switch {
		case role == linkage.Pin && roles.Has(role):
			part = linkage.Row{MaxForce: def.MaxForce}
		case role == linkage.Line && roles == 0:
			// A joint that can do nothing still joins: an endless rope stands in.
			part = linkage.Row{Free: true, Low: -8 * engine.Limit, High: 8 * engine.Limit}
		case !roles.Has(role):
			s.drop(&j.parts[role])
			continue
		}
		row.role, row.row = C.uint8_t(role), mirror[C.Range](part)
		j.parts[role] = C.constraintSet(s.world(), j.parts[role], row)
	}
	return nil
}

func (s *space) drop(part **C.Constraint) {
	if *part != nil {
		C.constraintRemove(s.world(), *part)
		C.constraintFree(*part)
		*part = nil
	}
}

func (s *space) RemoveJoint(id engine.JointID) {
	j := s.joints.get(id)
	if j == nil {
		return
	}
	for _, end := range j.ends() {
		if b := s.bodies.get(end); b != nil {
			b.joints = slices.DeleteFunc(b.joints, func(other engine.JointID) bool { return other == id })
		}
	}
	for role := range j.parts {
		s.drop(&j.parts[role])
	}
	s.joints.remove(id)
}

func (s *space) JointLoad(id engine.JointID) (sum engine.Load) {
	if j := s.joints.get(id); j != nil {
		for _, part := range j.parts {
			if part != nil {
				load := mirror[engine.Load](C.constraintLoad(s.world(), part))
				sum.Force, sum.Torque = sum.Force.Add(load.Force), sum.Torque+load.Torque
			}
		}
	}
	return sum
}
