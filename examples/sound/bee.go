package main

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/sound"
	"github.com/peteca-engine/peteca/vec"
)

var buzz = audio.Score{
	Tones: []audio.Tone{{Wave: audio.Saw, Pitch: 190, Vibrato: 40, Length: time.Second, Volume: 0.2, Filter: audio.Filter{Cutoff: 1500}}},
	Loop:  time.Second,
}.Sound()

// bee circles the board. The camera is the listener.
func bee(app *peteca.App) {
	app.Use(draw.Plugin, sound.Plugin)
	app.OnStart(func(w *ecs.World) {
		w.Spawn(ecs.With(components.Camera2D{Fit: mgl32.Vec2{0, 720}}))
		w.Spawn(ecs.With(sound.Source{Sound: ecs.AddAsset(w, "buzz", buzz)}),
			ecs.With(components.Sprite{Image: ecs.AddAsset(w, "bee", render.NewDrawing(80, 80, paintBee))}))
	})
	app.OnTick(fly)
}

func fly(w *ecs.World) {
	for e, source := range ecs.Each[sound.Source](w) {
		angle := peteca.Clock(w).Seconds()
		*ecs.Get[components.Transform](w, e) = components.At2D(vec.Turn(mgl32.Vec2{0, -310}, angle).Elem()).WithAngle(angle)
		source.Paused = !ecs.Resource[settings](w).Bee
	}
}

func paintBee(c *render.Canvas) {
	dark, wing := render.Hex(0x2B2118), render.White.Fade(0.7)
	c.Ellipse(34, 20, 11, 18, wing)
	c.Ellipse(34, 60, 11, 18, wing)
	c.Polygon(dark, 2, 40, 14, 36, 14, 44)
	c.Ellipse(38, 40, 26, 15, render.Hex(0xFFC83D))
	c.RoundRect(render.XYWH(23, 27, 6, 26), 3, dark)
	c.RoundRect(render.XYWH(37, 25, 6, 30), 3, dark)
	c.Circle(62, 40, 11, dark.Lighten(0.15))
	c.Circle(66, 35, 2.5, render.White)
	c.Circle(66, 45, 2.5, render.White)
}
