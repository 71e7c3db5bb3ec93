// Probe shows on its screen what the platform tells it.
package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/platform/storage"
	"github.com/peteca-engine/peteca/systems/ui"
)

type player struct{ Name string }

type seen struct {
	Wheel      float32
	Motion     [2]float32
	Escapes    int
	SaveFailed bool
}

func main() { launch.Main(probe) }

func probe(app *peteca.App) {
	app.Name = "probe"
	app.Use(ui.Plugin)
	peteca.Persist(app, storage.Format[player]{Name: "player", Autosave: time.Hour})
	app.OnStart(func(w *ecs.World) {
		peteca.Audio(w).PlayMusic(audio.Synth(audio.Tone{Length: time.Second}), 0)
	})
	app.OnTick(func(w *ecs.World) {
		in, s := peteca.Input(w), ecs.Resource[seen](w)
		if in.KeyDown(input.KeyF2) || in.PointerLocked {
			peteca.LockPointer(w)
		}
		if s.Motion = in.Motion().Add(s.Motion); in.KeyPressed(input.KeyEscape) {
			s.Escapes++
		}
	})
	app.OnUI(func(w *ecs.World) { show(app, w) })
}

func show(app *peteca.App, w *ecs.World) {
	u, in, s, p := ui.For(w), peteca.Input(w), ecs.Resource[seen](w), ecs.Resource[player](w)
	s.Wheel, s.SaveFailed = s.Wheel+in.Raw.Wheel.Y(), s.SaveFailed || in.SaveFailed
	var held []string
	for key := input.KeyA; key <= input.PadRightStickDown; key++ {
		if in.Raw.Down(key) {
			held = append(held, key.String())
		}
	}
	u.Anchor(ui.TopLeft).Do(func() {
		if u.TextField("Name", &p.Name, ui.Field{}).Submitted() {
			u.Announce(p.Name)
			app.Title = p.Name
			peteca.SaveNow(w)
		}
		u.Labelf("Hello, %s!", p.Name)
		u.Label(fmt.Sprintf("held %v wheel %v failed %v", held, s.Wheel, s.SaveFailed))
		u.Label(fmt.Sprintf("%+v", in.Environment))
		u.Labelf("named %s %s", in.KeyName(input.KeyW), in.KeyName(input.KeyQuote))
		u.Label(fmt.Sprintf("motion %v escapes %v", s.Motion, s.Escapes))
		if u.Button("Panic").Clicked() {
			panic(strings.ToUpper("<b>boom</b>"))
		}
		if u.Button("Die").Clicked() {
			go func() { panic("on another goroutine") }()
		}
	})
}
