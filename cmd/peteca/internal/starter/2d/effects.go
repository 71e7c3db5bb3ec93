package main

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/transform"
)

const ms = time.Millisecond

var (
	pluck   = audio.Tone{Wave: audio.Triangle, Envelope: audio.Envelope{Decay: 250 * ms}}
	hop     = audio.Synth(audio.Tone{Wave: audio.Triangle, Pitch: 280, SlideTo: 560})
	ouch    = audio.Synth(audio.Notes(pluck, 70*ms, "E4 C4 A3:3")...)
	chime   = audio.Synth(audio.Notes(pluck, 60*ms, "B5 E6:3")...)
	fanfare = audio.Synth(audio.Notes(pluck, 90*ms, "C5 E5 G5 C6:4")...)

	sparks = particles.Effect{Life: 600 * ms, Spread: 300, Drag: 4, Size: 10, Variety: 0.5, Color: render.Hex(0xFFE27A)}
	dust   = particles.Effect{Life: 350 * ms, Spread: 110, Drag: 5, Size: 12, Variety: 0.5, Color: render.White.Fade(0.7)}
)

// The frames of art/hero.png.
var (
	resting = components.SpriteClip{First: 0, Count: 2, FPS: 2}
	running = components.SpriteClip{First: 2, Count: 6, FPS: 14}
	rising  = components.SpriteClip{First: 8, Count: 1}
	falling = components.SpriteClip{First: 9, Count: 1}
)

// effects adds what is only seen and heard.
func effects(app *peteca.App) {
	app.Use(particles.Plugin)
	app.On(peteca.Late, poseHero, kickUpDust)
}

func poseHero(w *ecs.World) {
	for e, hero := range heroes.Each(w) {
		clip := falling
		switch {
		case hero.Grounded() && hero.Move == 0:
			clip = resting
		case hero.Grounded():
			clip = running
		case ecs.Get[physics.Body](w, e).Velocity.Y() < 0:
			clip = rising
		}
		ecs.Get[components.SpriteAnimation](w, e).Play(clip)
		if hero.Move != 0 {
			ecs.Get[components.Sprite](w, e).FlipX = hero.Move < 0
		}
	}
}

func kickUpDust(w *ecs.World) {
	for range ecs.Events[character.Jumped](w) {
		peteca.Audio(w).Play(hop)
	}
	for _, landed := range ecs.Events[character.Landed](w) {
		if landed.Speed > jumpSpeed/2 {
			particles.Burst(w, dust, transform.World(w, landed.Entity).Position, 8)
		}
	}
}

func sparkle(w *ecs.World, at ecs.Entity, sound *audio.Sound) {
	peteca.Audio(w).Play(sound)
	particles.Burst(w, sparks, transform.World(w, at).Position, 20)
}

func light(w *ecs.World, lantern ecs.Entity) {
	ecs.Get[components.Sprite](w, lantern).Image = assets.Load(w, assets.Image, "art/lantern-lit.png")
	peteca.Audio(w).Play(fanfare)
	particles.Burst(w, sparks, transform.World(w, lantern).Apply(mgl32.Vec3{0, -96}), 20)
}
