package gametest_test

import (
	"flag"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/games/testdata/testgame"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

// witness is a test that notes its failure instead of failing.
type witness struct {
	testing.TB
	failure string
}

func (w *witness) Errorf(format string, args ...any) { w.failure += fmt.Sprintf(format, args...) }
func (w *witness) Fatal(args ...any)                 { w.Fatalf("%s", fmt.Sprint(args...)) }

func (w *witness) Fatalf(format string, args ...any) {
	w.Errorf(format, args...)
	runtime.Goexit()
}

func failureOf(t *testing.T, game peteca.Plugin, test func(*gametest.Game)) string {
	w, done := &witness{TB: t}, make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil {
				w.Errorf("%v", cause)
			}
		}()
		test(gametest.Start(w, game, gametest.Size(200, 150)))
	}()
	<-done
	return w.failure
}

func walk(w *ecs.World) *testgame.Walk { return ecs.Resource[testgame.Walk](w) }

func TestEachCheckCatchesItsFault(t *testing.T) {
	if flag.Lookup("update").Value.String() == "true" {
		t.Skip("the faulty game must not become the golden image")
	}
	t.Setenv("TMPDIR", t.TempDir())
	outside := 0
	leaky := func(app *peteca.App) {
		app.OnTick(func(w *ecs.World) {
			outside++
			walk(w).Jumps = outside
		})
	}
	for want, c := range map[string]struct {
		fault peteca.Plugin
		test  func(*gametest.Game)
	}{
		`want the text "Stop"; the screen shows ["Start"]`: {test: func(g *gametest.Game) { g.WantText("Stop") }},
		`want no text "Start"`:                             {test: func(g *gametest.Game) { g.WantNoText("Start") }},
		`want "A coin" to be announced`:                    {test: func(g *gametest.Game) { g.WantAnnounced("A coin") }},
		`in vain for "Coins"`:                              {test: func(g *gametest.Game) { g.Patience = 0; g.UntilSees("Coins") }},
		"go test -update writes it":                        {test: func(g *gametest.Game) { g.WantGolden("missing") }},
		`nothing is labelled "Stop"`:                       {test: func(g *gametest.Game) { g.Rect("Stop") }},
		"diverges at tick 1":                               {leaky, (*gametest.Game).CheckReplay},
		"tick 2 came out differently":                      {leaky, func(g *gametest.Game) { g.CheckRollback(func() { g.Step(5) }) }},
		"after loading the save of tick 4, tick 5 came out differently": {func(app *peteca.App) {
			type unsaved struct {
				Ticks int `ecs:"-"`
			}
			app.OnTick(func(w *ecs.World) {
				ecs.Resource[unsaved](w).Ticks++
				walk(w).Coins = ecs.Resource[unsaved](w).Ticks
			})
		}, func(g *gametest.Game) {
			g.Step(3)
			g.CheckSavedWorld(func() { g.Step(1) })
		}},
		"diverges at tick 6": {test: func(g *gametest.Game) {
			walk(g.World()).Coins = 3
			g.Step(5)
			g.CheckReplay()
		}},
		`the button "Tiny" is 20x20`: {func(app *peteca.App) {
			app.OnUI(func(w *ecs.World) { ui.For(w).Place(render.XYWH(150, 50, 20, 20)).Clickable("Tiny") })
		}, (*gametest.Game).WantTouchTargets},
		`overlaps "Under"`: {func(app *peteca.App) {
			app.OnUI(func(w *ecs.World) {
				ui.For(w).Place(render.XYWH(100, 50, 50, 50)).Clickable("Under")
				ui.For(w).Place(render.XYWH(140, 90, 50, 50)).Clickable("Over")
			})
		}, func(g *gametest.Game) { g.WantApart("Under", "Over") }},
		"see got.png and difference.png": {func(app *peteca.App) {
			app.OnStart(func(w *ecs.World) { walk(w).X = 2 })
		}, func(g *gametest.Game) { g.WantGolden("start") }},
		`would not show the shader "glow", as tests run no GLSL: give the shader a Twin`: {func(app *peteca.App) {
			glow := &render.Shader{Name: "glow", Source: "vec4 effect(vec4 color, vec2 uv) { return color.bgra; }"}
			app.OnDraw(peteca.DrawWorld, func(_ *ecs.World, f *render.Frame) {
				f.Canvas.Save()
				f.Canvas.Shade(glow, [4]float32{})
				f.Canvas.Rect(render.XYWH(0, 0, 1, 1), render.White)
				f.Canvas.Restore()
			})
		}, func(g *gametest.Game) { g.WantGolden("start") }},
		"a draw system must only read": {func(app *peteca.App) {
			app.OnDraw(peteca.DrawWorld, func(w *ecs.World, _ *render.Frame) { walk(w).X++ })
		}, func(g *gametest.Game) { g.Frame() }},
		"testgame.Walk": {func(app *peteca.App) {
			app.OnTick(func(w *ecs.World) { walk(w).X++ }).Reads(ecs.TypeOf[testgame.Walk]())
		}, func(*gametest.Game) {}},
		"run the game with -replay": {func(app *peteca.App) {
			app.OnTick(func(*ecs.World) { panic("ouch") }).If(func(w *ecs.World) bool { return peteca.Input(w).KeyDown(input.KeyS) })
		}, func(g *gametest.Game) { g.Monkey(1, 600) }},
		"the bot panicked at tick 1: ouch": {func(app *peteca.App) {
			app.Autoplay(func(*peteca.Player) { panic("ouch") })
		}, (*gametest.Game).Autoplay},
	} {
		game := peteca.Plugin(testgame.Game)
		if c.fault != nil {
			game = with(c.fault)
		}
		if got := failureOf(t, game, c.test); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
