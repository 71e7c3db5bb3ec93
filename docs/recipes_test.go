package docs_test

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/netplay"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/route"
	"github.com/peteca-engine/peteca/systems/ui"
)

type (
	Hero   struct{ Player int }
	Screen int
)

const (
	Playing Screen = iota
	Title
)

func Game(app *peteca.App) {
	app.Use(physics.With(physics.Settings{Gravity: mgl32.Vec2{0, 1500}, UnitsPerMeter: 40}), character.Plugin, draw.Plugin, ui.Plugin)
	app.OnStart(func(w *ecs.World) {
		white.Set(w, render.NewDrawing(8, 8, func(c *render.Canvas) { c.Rect(render.XYWH(0, 0, 8, 8), render.White) }))
		peteca.Input(w).BindAxis("move", input.WASD(), input.Arrows(), input.LeftStick())
		peteca.Input(w).Bind("jump", input.KeySpace, input.KeyEnter, input.PadA)
	})
	peteca.OnEnter(app, Playing, spawnHeroes)
	app.OnTick(steer)
}

var white = ecs.NamedAsset[render.Image]("white")

// block spawns a coloured box, which lasts until the level ends.
func block(w *ecs.World, r render.Rect, color uint32, body func(...physics.Shape) physics.Body) ecs.Entity {
	return w.Spawn(
		ecs.With(components.At2D(r.Center().Elem())),
		ecs.With(components.Sprite{Image: white, Size: mgl32.Vec2{r.W, r.H}, Tint: render.Hex(color)}),
		ecs.With(body(physics.Box(r.W, r.H))),
		ecs.With(peteca.During[Screen]{State: Playing}),
	)
}

func spawnHeroes(w *ecs.World) {
	block(w, render.XYWH(-2000, 600, 5000, 400), 0x5FA052, physics.Static)
	for p := range peteca.Input(w).Players() {
		hero := block(w, render.XYWH(float32(200-60*p.Index()), 560, 30, 40), 0xF2704F, physics.Character)
		w.Insert(hero, ecs.With(Hero{p.Index()}), ecs.With(character.Platformer{Speed: 300, JumpSpeed: 600}))
	}
}

func steer(w *ecs.World) {
	for e, hero := range ecs.Each[Hero](w) {
		p, legs := peteca.Input(w).Player(hero.Player), ecs.Get[character.Platformer](w, e)
		legs.Move, legs.Jump = p.Axis("move").X(), p.Pressed("jump")
	}
}

func MovingPlatform(app *peteca.App) {
	app.Use(route.Plugin)
	peteca.OnEnter(app, Playing, func(w *ecs.World) {
		platform := block(w, render.XYWH(0, 0, 160, 16), 0xFFC93D, physics.Kinematic)
		ecs.Set(w, platform, route.Follower{Points: []mgl32.Vec3{{400, 540}, {700, 300}}, Speed: 120, Wait: 2 * time.Second})
	})
}

type (
	Progress struct{ Level int }
	Door     struct{}
)

var doors = []render.Rect{{X: 900, Y: 520, W: 50, H: 80}, {X: 40, Y: 420, W: 50, H: 80}}

func Levels(app *peteca.App) {
	peteca.OnEnter(app, Playing, func(w *ecs.World) {
		level := ecs.Resource[Progress](w).Level
		ecs.Add[Door](w, block(w, doors[level%len(doors)], 0x6FC3FF, physics.Sensor))
	})
	app.OnTick(func(w *ecs.World) {
		for _, door := range physics.Touches[Hero, Door](w) {
			if w.Alive(door) { // two heroes may touch it in one tick
				w.Despawn(door)
				ecs.Resource[Progress](w).Level++
				peteca.SetState(w, Playing, peteca.Fade(400*time.Millisecond))
			}
		}
	})
}

func Continue(app *peteca.App) {
	app.Name = "recipes" // the saves are kept under this name
	app.OnStart(func(w *ecs.World) { peteca.SetState(w, Title) })
	peteca.OnEnter(app, Playing, func(w *ecs.World) { peteca.SaveSlot(w, "auto") })
	app.OnUI(showTitle).If(peteca.In(Title))
}

func showTitle(w *ecs.World) {
	u := ui.For(w)
	u.Anchor(ui.Middle).Do(func() {
		if peteca.HasSlot(w, "auto") && u.Button("Continue").Clicked() {
			if err := peteca.LoadSlot(w, "auto"); err != nil {
				u.Toast(err.Error())
			}
		}
		if u.Button("New game").Clicked() {
			peteca.SetState(w, Playing)
		}
	})
}

func SplitScreen(app *peteca.App) {
	app.Use(camera.Plugin)
	app.OnStart(func(w *ecs.World) {
		peteca.Input(w).Player(0).Use(input.KeyboardLeft | input.Pad(0))
		peteca.Input(w).Player(1).Use(input.KeyboardRight | input.Pad(1))
	})
	peteca.OnEnter(app, Playing, func(w *ecs.World) {
		for e, hero := range ecs.Each[Hero](w) {
			w.Spawn(
				ecs.With(components.Camera2D{}),
				ecs.With(components.View{Viewport: render.XYWH(float32(hero.Player)*0.502, 0, 0.498, 1)}),
				ecs.With(camera.Follow{Target: e, Offset: mgl32.Vec2{0, -120}}),
				ecs.With(peteca.During[Screen]{State: Playing}),
			)
		}
	})
}

func Online(app *peteca.App) {
	app.Use(netplay.Plugin, camera.Plugin)
	eye := app.World.Spawn(ecs.With(ecs.LocalEntity{}), ecs.With(components.Camera2D{}), ecs.With(camera.Follow{}))
	app.OnUI(func(w *ecs.World) {
		for e, hero := range ecs.Each[Hero](w) {
			if hero.Player == peteca.Input(w).LocalPlayer().Index() {
				ecs.Get[camera.Follow](w, eye).Target = e
			}
		}
	})
}

func TestTheRecipesOnThePageAreThoseThatArePlayed(t *testing.T) {
	for _, code := range blocks(read("recipes.md"), "go") {
		if !quoted(code, "recipes_test.go") && code != "func main() { launch.Main(Game, online.Flags()) }\n" {
			t.Errorf("recipes_test.go lacks these lines of recipes.md:\n%s", code)
		}
	}
}

func with(recipes ...peteca.Plugin) peteca.Plugin {
	return func(app *peteca.App) {
		app.Use(Game)
		app.Use(recipes...)
	}
}

func heroAt(g *gametest.Game, player int) (at mgl32.Vec2) {
	for e, hero := range ecs.Each[Hero](g.World()) {
		if hero.Player == player {
			at = ecs.Get[components.Transform](g.World(), e).Position.Vec2()
		}
	}
	return at
}

func TestRecipeAMovingPlatformCarriesTheHero(t *testing.T) {
	g := gametest.Start(t, with(MovingPlatform))
	g.Wait(8 * time.Second) // until it is back
	g.Press(input.KeySpace)
	g.Hold(input.KeyRight)
	g.Until(func() bool { return heroAt(g, 0).X() > 380 })
	g.ReleaseAll()
	if !g.Within(7*time.Second, func() bool { at := heroAt(g, 0); return at.X() > 650 && at.Y() < 280 }) {
		t.Errorf("the hero is at %v", heroAt(g, 0))
	}
}

func TestRecipeContinueGoesOnFromTheSecondLevel(t *testing.T) {
	g := gametest.Start(t, with(Levels, Continue))
	g.WantNoText("Continue")
	g.Click("New game")
	g.Hold(input.KeyRight)
	g.Until(func() bool { return ecs.Resource[Progress](g.World()).Level == 1 })
	g.ReleaseAll()
	g.Wait(time.Second)
	g.Restart()
	g.Click("Continue")
	g.Wait(time.Second)
	w := g.World()
	door, _, _ := ecs.First[Door](w)
	if at := ecs.Get[components.Transform](w, door).Position.Vec2(); at != doors[1].Center() || ecs.Count[Hero](w) != 1 || heroAt(g, 0).X() > 300 || peteca.InTransition(w) {
		t.Errorf("the door is at %v, and one of %d heroes at %v", at, ecs.Count[Hero](w), heroAt(g, 0))
	}
}

// follows reports whether the view at a point of the screen is centred on a player's hero.
func follows(g *gametest.Game, middle mgl32.Vec2, player int) bool {
	view, _ := draw.View2DAt(g.World(), middle)
	return mgl32.Abs(view.ToWorld(middle).X()-heroAt(g, player).X()) < 2
}

func TestRecipeEachHalfOfASplitScreenFollowsItsPlayer(t *testing.T) {
	g := gametest.Start(t, with(SplitScreen))
	g.Hold(input.KeyD, input.KeyLeft)
	g.Wait(time.Second)
	g.ReleaseAll()
	g.Step(5)
	if heroAt(g, 0).X() < 450 || heroAt(g, 1).X() > 0 || !follows(g, mgl32.Vec2{319, 360}, 0) || !follows(g, mgl32.Vec2{961, 360}, 1) {
		t.Errorf("the heroes are at %v and %v", heroAt(g, 0), heroAt(g, 1))
	}
}

func TestRecipeOnlinePeersReachTheSecondLevelTogether(t *testing.T) {
	m := gametest.StartMatch(t, with(MovingPlatform, Levels, Online), 2, transport.Conditions{RoundTrip: 100 * time.Millisecond, Loss: 0.05})
	m.Peers[0].Hold(input.KeyRight)
	m.Until(func() bool { return ecs.Resource[Progress](m.Peers[1].World()).Level == 1 })
	m.Peers[0].ReleaseAll()
	m.Wait(time.Second)
	m.Stop()
	for i, g := range m.Peers {
		if !follows(g, peteca.Input(g.World()).Viewport.Mul(0.5), i) || ecs.Count[Hero](g.World()) != 2 {
			t.Errorf("peer %d does not follow its hero, of %d", i, ecs.Count[Hero](g.World()))
		}
	}
}
