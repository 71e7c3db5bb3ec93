package viewer

import (
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/model"
)

const clipFade = 150 * time.Millisecond

// exhibit is the resource that holds the model and what is chosen of it.
type exhibit struct {
	Asset         ecs.Asset[model.Model]
	Model, Camera ecs.Entity
	// Clip counts from 1, and 0 is the rest pose.
	Clip   int
	Paused bool
	// Size is the model's own, at rest, before it is scaled to the stage.
	Size [3]float32
	// Framed is false until the stage has been fitted to the model.
	Framed bool
}

func (e *exhibit) clips(w *ecs.World) []string { return e.Asset.Get(w).Clips() }

type modelReport struct {
	peteca.Outcome
	Clips []string `json:"clips"`
	Clip  string   `json:"clip"`
}

func viewModel(app *peteca.App, f file) {
	asset, ok := load(app.World, model.ReadPhysical, f)
	if !ok {
		return
	}
	app.Use(model.Plugin)
	app.OnStart(func(w *ecs.World) {
		e := exhibit{Asset: asset, Clip: 1, Model: model.Spawn(w, asset, components.At(0, 0, 0))}
		e.Camera = w.Spawn(ecs.With(components.At(0, 0, 1)), ecs.With(components.Camera3D{}))
		*ecs.Resource[exhibit](w) = e
	})
	app.OnTick(chooseClip)
	app.OnUI(frameModel, orbitCamera, func(w *ecs.World) { showModelPanels(w, f) }, announceReloads[model.Model](f))
	app.OnDraw(peteca.DrawWorld, floorDrawer())
	app.Autoplay(tourClips)
	peteca.Report(app, reportModel)
}

func chooseClip(w *ecs.World) {
	e, in := ecs.Resource[exhibit](w), peteca.Input(w)
	clips := e.clips(w)
	choices := len(clips) + 1
	if in.KeyPressed(input.Letter('n')) {
		e.Clip++
	}
	if in.KeyPressed(input.Letter('p')) {
		e.Clip += choices - 1
	}
	if e.Clip %= choices; in.KeyPressed(input.KeySpace) {
		e.Paused = !e.Paused
	}
	var clip ecs.Asset[animate.Clip]
	if e.Clip > 0 {
		clip = model.Clip(e.Asset, clips[e.Clip-1])
	}
	layer := &ecs.Get[animate.Animator](w, e.Model).Base
	layer.Play(clip, clipFade)
	if layer.SetSpeed(1); e.Paused {
		layer.SetSpeed(0)
	}
	for range ecs.Events[assets.Reloaded[model.Model]](w) {
		e.Framed = false
	}
}

// tourClips turns the model, and plays each clip for a second.
func tourClips(p *peteca.Player) {
	p.Step(1)
	p.Hold(input.KeyRight)
	for range max(len(ecs.Resource[exhibit](p.World()).clips(p.World())), 1) {
		p.Wait(time.Second)
		p.Press(input.KeyN)
	}
}

// reportModel counts a model as finished when it is shown at rest, where the tour ends.
func reportModel(w *ecs.World) modelReport {
	e := ecs.Resource[exhibit](w)
	report := modelReport{Outcome: peteca.Outcome{Finished: e.Clip == 0}, Clips: append([]string{}, e.clips(w)...)}
	if e.Clip > 0 {
		report.Clip = report.Clips[e.Clip-1]
	}
	return report
}
