// Package linkage takes joints apart into what an engine solves: at most one pin,
// which holds the anchors at one point, and a few rows, which each hold one number.
package linkage

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// Role is the job of one part of a joint. Parts are best solved in this order, so
// that those which must hold have the last word.
type Role uint8

// The roles. All but Pin are rows.
const (
	Spring Role = iota
	Motor
	Limit
	Angle // keeps the bodies from turning against each other
	Line  // keeps anchor A on its axis, or at its distance
	Pin
	Roles
)

// Set has a bit for each role.
type Set uint8

// Has reports whether the set holds a role.
func (s Set) Has(role Role) bool { return s>>role&1 != 0 }

var rolesOfKind = [...]Set{
	engine.Pivot: 1 << Pin, engine.Distance: 1 << Line, engine.Spring: 1 << Spring, engine.Motor: 1 << Motor,
	engine.Slider: 1<<Angle | 1<<Line, engine.Weld: 1<<Angle | 1<<Pin, engine.Wheel: 1 << Line,
}

// RolesOf returns a joint's parts. If neither of its bodies can turn, it leaves out
// the rows that could only turn them.
func RolesOf(def *engine.JointDef, turns bool) Set {
	roles := rolesOfKind[def.Kind]
	if def.Kind == engine.Pivot || def.Kind == engine.Slider || def.Kind == engine.Wheel {
		for role, has := range [...]bool{Spring: def.Stiffness+def.Damping > 0, Motor: def.MotorForce > 0, Limit: def.Limited} {
			if has {
				roles |= 1 << role
			}
		}
	}
	for role := range Pin {
		if row := RowOf(def, role); !turns && row.Turns() {
			roles &^= 1 << role
		}
	}
	return roles
}

// Row holds one position of A against B: its distance along an axis, or its angle.
type Row struct {
	Axis mgl32.Vec2 // in B's coordinates
	// Low and High bound the position. For a spring both are where it is slack.
	Low, High float32
	Speed     float32 // of a motor
	MaxForce  float32 // zero is no limit
	Free      bool    // the axis is the way from anchor B to anchor A
}

// Turns reports whether the row's position is an angle.
func (r *Row) Turns() bool { return !r.Free && r.Axis == mgl32.Vec2{} }

// RowOf returns one of a joint's rows.
func RowOf(def *engine.JointDef, role Role) (row Row) {
	switch def.Kind {
	case engine.Distance:
		if row = (Row{Free: true, Low: def.MinLength, High: def.Length, MaxForce: def.MaxForce}); row.Low == 0 && row.High > 0 {
			row.Low = -4 * engine.Limit // a rope never pushes
		}
		return row
	case engine.Spring:
		return Row{Free: true, Low: def.Length, High: def.Length}
	case engine.Motor:
		return Row{Speed: def.Speed, MaxForce: def.MaxForce}
	case engine.Slider, engine.Wheel:
		row.Axis = def.Axis
	}
	switch role {
	case Spring:
		row.Low, row.High = def.Rest, def.Rest
	case Motor:
		if row.Speed, row.MaxForce = def.Speed, def.MotorForce; def.Kind == engine.Wheel {
			row.Axis = mgl32.Vec2{}
		}
	case Limit:
		row.Low, row.High = def.Min, def.Max
	case Angle:
		row.Axis = mgl32.Vec2{}
	case Line:
		row.Axis = mgl32.Vec2{-def.Axis[1], def.Axis[0]}
	}
	return row
}

// Middle returns the position within half a turn of which a joint's angle is taken to lie.
func Middle(def *engine.JointDef) float32 {
	switch {
	case def.Kind != engine.Pivot:
		return 0
	case def.Limited:
		return geom.Mul(def.Min+def.Max, 0.5)
	}
	return def.Rest
}

// AngleOf returns how far a joint is turned, given the angles of its bodies.
func AngleOf(def *engine.JointDef, a, b float32) float32 {
	middle := Middle(def)
	return middle + geom.Wrap(a-b-def.Angle-middle)
}

// Drives reports whether a joint has a motor that is trying to move.
func Drives(def *engine.JointDef) bool {
	return def.Speed != 0 && (def.Kind == engine.Motor || def.MotorForce > 0)
}
