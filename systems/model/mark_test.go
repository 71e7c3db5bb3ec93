package model_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/internal/gltfwrite"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/model"
)

type heard struct {
	Names []string
	Ticks []uint64
}

func listen(w *ecs.World) {
	h := ecs.Resource[heard](w)
	for _, m := range ecs.Events[animate.Marked](w) {
		h.Names, h.Ticks = append(h.Names, m.Name), append(h.Ticks, peteca.Clock(w).Tick)
	}
}

func TestTheMarksInAFileAreRaisedAtTheirTimes(t *testing.T) {
	f := triangle()
	f.Clip("swing", gltfwrite.Channel{Path: "translation", Times: []float32{2, 3}, Values: make([]float32, 6)})
	f.At("animations", 0)["extras"] = object{"marks": object{"step": []float32{2.105, 2.605}, "hit": 2.405, "note": "no time", "none": nil}}
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(model.Plugin, assets.From(fstest.MapFS{"hero.glb": {Data: f.GLB()}}))
		app.OnStart(func(w *ecs.World) {
			model.Play(w, model.Spawn(w, assets.Load(w, model.Read, "hero.glb"), components.At(0, 0, 0)), "swing", 0)
		})
		app.On(peteca.Last, listen)
	})
	g.CheckSavedWorld(func() { g.Step(70) })
	h := ecs.Resource[heard](g.World())
	if !slices.Equal(h.Names, []string{"step", "hit", "step", "step"}) || !slices.Equal(h.Ticks, []uint64{7, 25, 37, 67}) {
		t.Errorf("the game heard %+v", h)
	}
}

func TestTheFoxBlendsItsGaitsAndMarksItsSteps(t *testing.T) {
	samples := os.Getenv("PETECA_SAMPLES")
	if samples == "" {
		t.Skip("PETECA_SAMPLES does not name a folder of sample files")
	}
	fox, speed := ecs.NamedAsset[model.Model]("Fox.glb"), float32(0)
	walk, run := model.Clip(fox, "Walk"), model.Clip(fox, "Run")
	gaits := animate.Blend{{Clip: model.Clip(fox, "Survey")}, {Clip: walk, At: 1, Stride: 1}, {Clip: run, At: 5, Stride: 2}}
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(model.Plugin, assets.From(os.DirFS(filepath.Join(samples, "gltf", "Fox", "glTF-Binary"))))
		app.OnStart(func(w *ecs.World) {
			animate.SetMarks(w, walk, animate.Mark{Name: "walk"})
			animate.SetMarks(w, run, animate.Mark{Name: "run"})
			model.Spawn(w, assets.Load(w, model.Read, "Fox.glb"), components.At(0, 0, 0))
		})
		app.OnTick(listen, func(w *ecs.World) {
			_, a, _ := ecs.First[animate.Animator](w)
			a.Base.Blend(w, gaits, speed, 200*time.Millisecond)
		})
	})
	h := ecs.Resource[heard](g.World())
	for _, c := range []struct {
		speed float32
		name  string
		ticks uint64 // in a lap: 60 strides over the speed
	}{{1, "walk", 60}, {2, "walk", 37}, {4, "run", 26}, {8, "run", 15}} {
		speed = c.speed
		g.Step(30)
		*h = heard{}
		g.Step(130)
		for i := range max(len(h.Ticks)-1, 1) {
			if len(h.Ticks) < 2 || h.Names[i] != c.name || h.Ticks[i+1]-h.Ticks[i]-c.ticks > 1 {
				t.Fatalf("at a speed of %v the game heard %+v", speed, h)
			}
		}
	}
}
