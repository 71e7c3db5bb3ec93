package sound_test

import (
	"fmt"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/sound"
)

func Example() {
	app := peteca.NewApp(1)
	app.Use(draw.Plugin, sound.Plugin)
	w := app.World
	w.Spawn(ecs.With(components.Camera3D{}))
	hum := ecs.AddAsset(w, "hum", audio.Synth(audio.Tone{Pitch: 110, Length: time.Second}))
	w.Spawn(ecs.With(components.At(5, 0, 0)), ecs.With(sound.Source{Sound: hum}))

	err := app.Tick(&input.Tick{Environment: input.Environment{Viewport: mgl32.Vec2{1280, 720}}})
	heard := peteca.Audio(w).Render(100 * time.Millisecond)[4000]
	fmt.Printf("the left ear gets %.2f of the right's; %v\n", heard[0]/heard[1], err)
	// Output: the left ear gets 0.15 of the right's; <nil>
}
