package character_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/route"
)

type xy = mgl32.Vec2

var sideView = physics.With(physics.Settings{Gravity: xy{0, 1500}, UnitsPerMeter: 32})

// spawnRunner puts a platformer, 30 wide and 40 high, with its feet at the origin. Its
// step is 5 high, and it slips 6 round a corner.
func spawnRunner(w *ecs.World) ecs.Entity {
	return w.Spawn(
		ecs.With(components.At2D(0, -20)),
		ecs.With(physics.Character(physics.Box(30, 40))),
		ecs.With(character.Platformer{Speed: 300, Acceleration: 1200, Friction: 1800, JumpSpeed: 600}),
	)
}

// ledge has its top at Y = 0, from X = -300 to 300.
func ledge() physics.Body { return physics.Static(block(-300, 0, 300, 100)) }

func block(left, top, right, bottom float32) physics.Shape {
	return physics.Box(right-left, bottom-top).At((left+right)/2, (top+bottom)/2)
}

// terrain returns the ground under a line that runs from left to right.
func terrain(line ...xy) physics.Body {
	var shapes []physics.Shape
	for i, b := range line[1:] {
		if a := line[i]; a[0] < b[0] {
			shapes = append(shapes, physics.Polygon(a, b, xy{b[0], 2000}, xy{a[0], 2000}))
		}
	}
	return physics.Static(shapes...)
}

func tan(degrees float64) float32 { return float32(math.Tan(degrees * math.Pi / 180)) }

type footwork struct{ Jumps, Landings, Crushes int }

type course struct {
	*gametest.Game
	t             *testing.T
	runner, floor ecs.Entity
}

func countFootwork(app *peteca.App) {
	app.Use(character.Plugin, route.Plugin)
	app.On(peteca.Late, func(w *ecs.World) {
		ecs.Resource[footwork](w).Jumps += len(ecs.Events[character.Jumped](w))
		ecs.Resource[footwork](w).Landings += len(ecs.Events[character.Landed](w))
		ecs.Resource[footwork](w).Crushes += len(ecs.Events[character.Crushed](w))
	})
}

func onCourse(t *testing.T, floor physics.Body, angle float32, test func(course), plugins ...peteca.Plugin) {
	gametest.EachPhysics(t, func(t *testing.T, engine gametest.Option) {
		g := gametest.Start(t, func(app *peteca.App) {
			app.Use(sideView, countFootwork)
			app.Use(plugins...)
		}, engine)
		c := course{g, t, spawnRunner(g.World()), g.World().Spawn(ecs.With(components.At2D(0, 0).WithAngle(angle)), ecs.With(floor))}
		if angle != 0 {
			c.place(c.runner).Position[1] -= 15
		}
		c.settle()
		test(c)
	})
}

// onFeet is onCourse for a box and for a capsule.
func onFeet(t *testing.T, floor physics.Body, test func(course)) {
	for name, shape := range map[string]physics.Shape{"box": physics.Box(30, 40), "capsule": physics.Capsule(30, 40)} {
		t.Run(name, func(t *testing.T) {
			onCourse(t, floor, 0, func(c course) {
				ecs.Set(c.World(), c.runner, physics.Character(shape))
				c.settle()
				test(c)
			})
		})
	}
}

func (c course) settle() {
	c.Step(30)
	*ecs.Resource[footwork](c.World()) = footwork{}
}

func (c course) spawn(x, y float32, body physics.Body, more ...ecs.Value) ecs.Entity {
	return c.World().Spawn(append(more, ecs.With(components.At2D(x, y)), ecs.With(body))...)
}

func (c course) legs() *character.Platformer {
	return ecs.Get[character.Platformer](c.World(), c.runner)
}

func (c course) place(e ecs.Entity) *components.Transform {
	return ecs.Get[components.Transform](c.World(), e)
}

func (c course) body(e ecs.Entity) *physics.Body { return ecs.Get[physics.Body](c.World(), e) }

func (c course) at() xy { return c.place(c.runner).XY() }

func (c course) feet() float32 { return c.at().Y() + 20 }

// run steers for some ticks, and fails if the runner leaves the ground or goes faster than its Speed.
func (c course) run(move float32, ticks int) {
	c.t.Helper()
	for range ticks {
		from := c.at()
		c.legs().Move = move
		c.Step(1)
		if !c.legs().Grounded() {
			c.t.Fatalf("it has left the ground between %v and %v", from, c.at())
		}
		if across := mgl32.Abs(c.at().X() - from.X()); across > c.legs().Speed/60+0.6 {
			c.t.Fatalf("it has gone %g across in a tick, from %v", across, from)
		}
	}
}

// jump returns how high a jump goes, with the button held for some ticks.
func (c course) jump(held int) (height float32) {
	start := c.feet()
	c.legs().Jump = true
	for tick := range 70 {
		c.legs().JumpHeld = tick < held
		c.Step(1)
		height = max(height, start-c.feet())
	}
	return height
}

func (c course) near(what string, got, want, tolerance float32) {
	c.t.Helper()
	if ok := mgl32.Abs(got-want) <= tolerance; !ok {
		c.t.Fatalf("%s is %g, want %g ± %g", what, got, want, tolerance)
	}
}

func (c course) wantStill() {
	c.t.Helper()
	from := c.at()
	c.Step(120)
	c.near("the creep", c.at().Sub(from).Len(), 0, 0.01)
}

func (c course) wantFootwork(want footwork) {
	c.t.Helper()
	if got := *ecs.Resource[footwork](c.World()); got != want {
		c.t.Fatalf("got %+v, want %+v", got, want)
	}
}
