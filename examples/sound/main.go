// Sound is a board of effects and a tune, all synthesised from a few lines, and a bee that is heard from where it flies.
package main

import (
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

func main() { launch.Main(game) }

const beat = 200 * time.Millisecond

var (
	effects = []struct {
		name  string
		icon  ui.Icon
		sound *audio.Sound
	}{
		{"Coin", ui.IconStar, audio.Synth(audio.Notes(audio.Tone{Wave: audio.Square, Volume: 0.15}, 80*time.Millisecond, "B5 E6:3")...)},
		{"Jump", ui.IconUp, audio.Synth(audio.Tone{Wave: audio.Triangle, Pitch: 220, SlideTo: 660})},
		{"Blast", ui.IconWarning, audio.Synth(audio.Tone{
			Wave: audio.Noise, Length: 3 * beat, Volume: 0.7,
			Envelope: audio.Envelope{Decay: 3 * beat}, Filter: audio.Filter{Cutoff: 3000, SweepTo: 80},
		})},
	}
	pluck = audio.Tone{Wave: audio.Triangle, Volume: 0.2, Envelope: audio.Envelope{Decay: 2 * beat, Sustain: 0.2, Release: beat}}
	tune  = audio.Score{
		Tones:  audio.Notes(pluck, beat, "C3+E4 G4 C5 G4 | A2+E4 A4 C5 A4 | F2+F4 A4 C5 A4 | G2+D4 G4 B4 G4"),
		Reverb: 0.3, Loop: 16 * beat,
	}.Sound()
)

type settings struct{ Music, Bee bool }

func game(app *peteca.App) {
	app.Title, app.Background = "Sound", render.Hex(0x232959)
	app.Use(ui.Plugin, peteca.MuteKey, bee)
	app.OnUI(showBoard, playMusic)
}

func showBoard(w *ecs.World) {
	u := ui.For(w)
	u.Anchor(ui.Middle).Do(func() {
		u.Panel().Width(280).Do(func() {
			u.Heading("Sound board")
			for _, effect := range effects {
				if u.Button(effect.name).Icon(effect.icon).Clicked() {
					peteca.Audio(w).PlayWith(effect.sound, audio.Playback{Duck: 0.6})
				}
			}
			u.Toggle("Music", &ecs.Resource[settings](w).Music)
			u.Toggle("Bee", &ecs.Resource[settings](w).Bee)
			u.Toggle("Mute (M)", &ecs.Resource[peteca.Mute](w).On)
		})
	})
}

func playMusic(w *ecs.World) {
	var music *audio.Sound // nil fades to silence
	if ecs.Resource[settings](w).Music {
		music = tune
	}
	peteca.Audio(w).PlayMusic(music, beat)
}
