package main

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

const ms = time.Millisecond

var (
	pluck   = audio.Tone{Wave: audio.Triangle, Envelope: audio.Envelope{Decay: 250 * ms}}
	blip    = audio.Synth(audio.Notes(pluck, 60*ms, "E5 A5:2")...)
	ready   = audio.Synth(audio.Notes(pluck, countdown/3, "C5 C5 C5 G5")...)
	fanfare = audio.Synth(audio.Notes(pluck, 110*ms, "C5 E5 G5 C6:2 G5 C6:5")...)
	whoosh  = audio.Synth(audio.Tone{Wave: audio.Triangle, Pitch: 220, SlideTo: 620, Length: 110 * ms})
	thud    = audio.Synth(audio.Tone{Pitch: 190, SlideTo: 70, Length: 90 * ms, Volume: 0.6})
	plunge  = audio.Synth(audio.Tone{Pitch: 700, SlideTo: 120, Length: 260 * ms}, audio.Tone{Wave: audio.Noise, Start: 120 * ms, Volume: 0.12, Envelope: audio.Envelope{Decay: 400 * ms}})

	sparks   = particles.Effect{Life: 350 * ms, Spread: 420, Drag: 7, Size: 11, Variety: 0.5, Color: render.Hex(0xFFC83D)}
	powder   = particles.Effect{Life: 450 * ms, Spread: 110, Drag: 4, Size: 17, Variety: 0.5, Color: render.Hex(0xA9D8F2).Fade(0.9)}
	spray    = particles.Effect{Life: 650 * ms, Spread: 170, Velocity: mgl32.Vec3{0, -260}, Gravity: mgl32.Vec3{0, 900}, Size: 13, EndSize: 4, Variety: 0.5}
	confetti = particles.Effect{Life: 2600 * ms, Spread: 620, Velocity: mgl32.Vec3{0, -260}, Gravity: mgl32.Vec3{0, 330}, Drag: 1.3, Size: 13, EndSize: 7, Variety: 0.5}
)

// effects adds what is only seen and heard. Online, a tick that runs again repeats none of it.
func effects(app *peteca.App) {
	app.Use(particles.Plugin, camera.Plugin)
	app.OnStart(spawnCamera)
	app.On(peteca.Late, showDashes, showBumps, showSplashes)
	peteca.OnEnter(app, Countdown, func(w *ecs.World) { peteca.Audio(w).Play(ready) })
	peteca.OnEnter(app, Won, celebrate)
}

func spawnCamera(w *ecs.World) {
	w.Spawn(ecs.With(components.At2D(0, 28)), ecs.With(components.Camera2D{Fit: mgl32.Vec2{690, 740}}))
}

func showDashes(w *ecs.World) {
	for _, d := range ecs.Events[Dashed](w) {
		trail := powder
		trail.Velocity = vec.Scale(d.Way, -120).Vec3(0)
		particles.Burst(w, trail, d.At.Vec3(0), 12)
		peteca.Audio(w).Play(whoosh)
	}
}

func showBumps(w *ecs.World) {
	for _, bump := range ecs.Events[physics.Began](w) {
		if bump.Speed > 120 {
			peteca.Audio(w).Play(thud)
		}
		if bump.Speed > 380 {
			particles.Burst(w, sparks, bump.Point.Vec3(0), 14)
			for lens := range ecs.Each[components.Camera2D](w) {
				camera.Shake(w, lens, bump.Speed/130, 220*ms)
			}
		}
	}
}

func showSplashes(w *ecs.World) {
	for _, fell := range ecs.Events[Fell](w) {
		particles.Burst(w, spray, fell.At.Vec3(0), 26)
		peteca.Audio(w).Play(plunge)
	}
}

func celebrate(w *ecs.World) {
	peteca.Audio(w).Play(fanfare)
	for _, look := range looks {
		paper := confetti
		paper.Color = look.color
		particles.Burst(w, paper, mgl32.Vec3{0, -80}, 60)
	}
}
