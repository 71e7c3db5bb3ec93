// Package character moves the figures that a player steers. A game says what
// the player wants, in a component, and the plugin works out the motion.
//
// A [Platformer] runs and jumps in a 2D game, and a [Walker] in a 3D one. A
// [TopDown] walks in a 2D game that is seen from above.
package character

import (
	"math"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
)

// Plugin moves every character. It brings no physics: the game chooses that, and
// links only the engine that it uses.
func Plugin(app *peteca.App) {
	app.Use(movers2D, walkers)
	app.World.Register(ecs.TypeOf[Platformer](), ecs.TypeOf[TopDown](), ecs.TypeOf[Walker]())
}

// Jumped is the event of a character leaving the ground.
type Jumped struct{ Entity ecs.Entity }

// Landed is the event of a character reaching the ground, at a speed of fall.
type Landed struct {
	Entity ecs.Entity
	Speed  float32
}

// Crushed is the event of a character being caught between a body and another,
// with no way out. It comes once, until the character has been free again.
type Crushed struct{ Entity, By ecs.Entity }

// defaultSlope is the steepest ground, in radians, of a character with no MaxSlope.
const defaultSlope = 50 * math.Pi / 180

// mostChange returns how much a rate allows in a step. Zero sets no limit, and a
// negative rate allows nothing.
func mostChange(rate, dt float32) float32 {
	if rate == 0 {
		return math.MaxFloat32
	}
	return float32(max(rate, 0) * dt)
}
