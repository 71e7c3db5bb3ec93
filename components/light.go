package components

import "github.com/peteca-engine/peteca/render"

// Light is a 3D light at its entity's pose: a point light, or with an Angle a spot light. It
// shines along the entity's -Z, as a camera looks, so [Transform.LookingAt] aims it. Only the sun
// casts shadows.
type Light struct {
	Color     render.Color // left out, it is white
	Intensity float32
	// Range is the distance at which it has faded to nothing.
	Range float32
	// Angle is from the axis of a spot light to its edge, in radians. The light is full up to
	// InnerAngle, and fades from there.
	Angle, InnerAngle float32
	// InverseSquare makes it fall off as real light does. Intensity is then what arrives one unit away.
	InverseSquare bool
	// Directional makes it reach everything from one direction. The brightest such light takes the
	// place of the [Environment]'s sun, with its shadows.
	Directional bool
	Hidden      bool
}

// Environment is the resource that holds the 3D world's sky, fog, ambient light and sun.
type Environment render.Environment

// SetDefaults makes it [render.Daylight].
func (e *Environment) SetDefaults() { *e = Environment(render.Daylight()) }
