package main

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/transform"
)

// Hero is the component of the player's character, whose position is between its feet.
type Hero struct {
	Home ecs.Entity // where a hazard sends it back to
}

var heroes = ecs.NewQuery[struct {
	*Hero
	*components.Transform
	*character.Platformer
}]()

const left, right, jump, drop, pause input.Action = "left", "right", "jump", "drop", "pause"

func bindControls(w *ecs.World) {
	in := peteca.Input(w)
	in.Bind(left, input.KeyLeft, input.KeyA, input.PadLeft, input.PadLeftStickLeft)
	in.Bind(right, input.KeyRight, input.KeyD, input.PadRight, input.PadLeftStickRight)
	in.Bind(jump, input.KeySpace, input.KeyUp, input.KeyW, input.PadA)
	in.Bind(drop, input.KeyDown, input.KeyS, input.PadDown, input.PadLeftStickDown)
	in.Bind(pause, input.KeyEscape, input.KeyP, input.PadStart)
}

func spawnHero(w *ecs.World, start ecs.Entity) ecs.Entity {
	const grace = 100 * time.Millisecond // for a jump that is pressed a little early, or late
	return w.SpawnChild(w.Parent(start),
		ecs.With(Hero{Home: start}),
		ecs.With(*ecs.Get[components.Transform](w, start)),
		ecs.With(physics.Character(physics.Capsule(36, 62).At(0, -31))),
		ecs.With(character.Platformer{
			Speed: runSpeed, Acceleration: acceleration, JumpSpeed: jumpSpeed,
			ShortJump: 0.3, JumpBuffer: grace, LedgeGrace: grace,
		}),
		ecs.With(components.Sprite{Image: assets.Load(w, assets.Image, "art/hero.png"), Columns: 10, Anchor: mgl32.Vec2{0, 0.47}, Layer: 1}),
		ecs.With(components.SpriteAnimation{}),
	)
}

// steerHero says what the player wants, and the Platformer works out the motion.
func steerHero(w *ecs.World) {
	in := peteca.Input(w).Player(0)
	for _, hero := range heroes.Each(w) {
		hero.Move = 0
		if in.Down(left) {
			hero.Move--
		}
		if in.Down(right) {
			hero.Move++
		}
		hero.Jump, hero.JumpHeld, hero.Drop = in.Pressed(jump), in.Down(jump), in.Pressed(drop)
	}
}

func stopHero(w *ecs.World) {
	for _, hero := range heroes.Each(w) {
		hero.Move = 0
	}
}

func sendHome(w *ecs.World, hero ecs.Entity) {
	home := ecs.Get[Hero](w, hero).Home
	ecs.Get[components.Transform](w, hero).Position = ecs.Get[components.Transform](w, home).Position
	ecs.Get[physics.Body](w, hero).Velocity = mgl32.Vec2{}
	transform.Snap(w, hero)
}
