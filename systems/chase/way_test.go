package chase_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/navigation"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/tilemap"
)

func (y yard) wall(x, z, width, depth float32) ecs.Entity {
	return y.World.Spawn(ecs.With(components.At(x, 0, z)), ecs.With(physics.Static(physics.Box(width, depth))))
}

// cup spawns a U that is open toward -X.
func (y yard) cup() {
	y.wall(4, 0, 1, 11)
	y.wall(0, -5, 9, 1)
	y.wall(0, 5, 9, 1)
}

// race returns how far a chaser walks to arrive, and fails if that takes over some seconds.
func (y yard) race(t *testing.T, dog ecs.Entity, seconds int) (walked float32) {
	t.Helper()
	for tick := 0; y.state(dog) != chase.Arrived; tick++ {
		if tick > seconds*peteca.TickRate {
			t.Fatalf("it is still at %v, in the state %v", y.at(dog), y.state(dog))
		}
		y.run(1)
		walked += ecs.Get[chase.Chaser](y.World, dog).Velocity.Len() / peteca.TickRate
	}
	return walked
}

func TestItLeavesAUByTheShortestWay(t *testing.T) {
	y := newYard(8, 1)
	y.cup()
	dog := y.dog(3, 1, chase.Chaser{Speed: 4, Radius: 0.5, Stop: 0.5})
	// To (-5, 4), (-5, 6), (5, 6), and the target.
	if walked, want := y.race(t, dog, 7), float32(8.544+2+10+5.831-0.5); mgl32.Abs(walked-want) > 0.1 {
		t.Errorf("it walked %g, want %g", walked, want)
	}
}

func TestAFastChaserDoesNotPassThroughAThinWall(t *testing.T) {
	y := newYard(3, 0)
	y.World.Spawn(ecs.With(physics.Static(physics.Segment(mgl32.Vec2{0, -50}, mgl32.Vec2{0, 50}, 0))))
	dog := y.dog(-1, 0, chase.Chaser{Speed: 600, Stop: 5})
	if y.run(4); y.at(dog).X() > 0 || y.state(dog) != chase.Chasing {
		t.Errorf("it is at %v, in the state %v", y.at(dog), y.state(dog))
	}
	y.race(t, dog, 1)
}

func TestADoorBlocksItUntilItOpens(t *testing.T) {
	y := newYard(0, 0)
	y.cup()
	door := y.World.Spawn(ecs.With(components.At(-4, 0, 0)), ecs.With(physics.Kinematic(physics.Box(0.2, 11))))
	dog := y.dog(-12, 3, chase.Chaser{Speed: 4, Radius: 0.5, Stop: 1})
	if y.run(180); y.state(dog) != chase.Blocked || y.at(dog).Sub(mgl32.Vec2{-4.6, 0}).Len() > 0.01 {
		t.Fatalf("it waits at %v, in the state %v", y.at(dog), y.state(dog))
	}
	ecs.Get[physics.Body](y.World, door).Velocity = mgl32.Vec2{0, 4}
	y.race(t, dog, 3)
}

func TestItArrivesAtATargetAgainstAWallOrWithABody(t *testing.T) {
	for name, c := range map[string]struct {
		body physics.Body
		x    float32
	}{
		"against a wall": {physics.Sensor(physics.Circle(1)), 3.45},
		"kinematic":      {physics.Kinematic(physics.Circle(3)), 0},
		"a tower":        {physics.Static(physics.Circle(0.4)), 0},
	} {
		t.Run(name, func(t *testing.T) {
			y := newYard(c.x, 0)
			y.cup()
			ecs.Set(y.World, y.prey, c.body)
			dog := y.dog(8, 0, chase.Chaser{Speed: 9, Radius: 0.5, Stop: 1.1 - c.x/3.45})
			ecs.Set(y.World, dog, physics.Kinematic(physics.Circle(0.5)))
			if y.run(1); y.state(dog) != chase.Chasing {
				t.Errorf("it sets off in the state %v", y.state(dog))
			}
			if y.race(t, dog, 4); y.at(dog).Sub(y.at(y.prey)).Len() > 1.11 {
				t.Errorf("it has arrived at %v", y.at(dog))
			}
		})
	}
}

func TestAPackGetsThroughOneDoorway(t *testing.T) {
	y := newYard(20, 4)
	y.wall(0, 30.6, 1, 60)
	y.wall(0, -30.6, 1, 60)
	var pack []ecs.Entity
	for i := range 40 {
		pack = append(pack, y.dog(-3-float32(i%5), float32(i/5)-4, chase.Chaser{Speed: 4, Radius: 0.4, Stop: 2}))
	}
	y.run(15 * peteca.TickRate)
	for _, dog := range pack {
		if y.at(dog).X() < 5 {
			t.Errorf("one is left at %v", y.at(dog))
		}
	}
}

func TestACrowdAmongRocksWalksPathsThatAreNearlyShortest(t *testing.T) {
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 0))
		anywhere := func() (x, z float32) { return 50*random.Float32() - 25, 50*random.Float32() - 25 }
		y := newYard(anywhere())
		for i := range 120 {
			x, z := anywhere()
			shape := [...]physics.Shape{physics.Circle(0.3 + random.Float32()), physics.Box(0.3, 7*random.Float32()+0.1)}[i%2]
			y.World.Spawn(ecs.With(components.At(x, 0, z).WithYaw(7*random.Float32())), ecs.With(physics.Static(shape)))
		}
		due := map[ecs.Entity]int{} // the tick by which each should be there
		for range 40 {
			x, z := anywhere()
			path := navigation.For(y.World, navigation.Agent{}).Path(mgl32.Vec3{x, 0, z}, ecs.Get[components.Transform](y.World, y.prey).Position)
			if path.Reaches {
				due[y.dog(x, z, chase.Chaser{Speed: 12})] = int(1.02*path.Length()/12*peteca.TickRate) + 3
			}
		}
		for tick := 1; len(due) > 0; tick++ {
			y.run(1)
			for dog, last := range due {
				if y.state(dog) == chase.Arrived {
					delete(due, dog)
				} else if tick > last {
					t.Fatalf("seed %d: at tick %d one is at %v, and its target at %v", seed, tick, y.at(dog), y.at(y.prey))
				}
			}
		}
	}
}

var maze = []string{
	"###########",
	"#.#.....#.#",
	"#.#.###.#.#",
	"#.#.#...#.#",
	"#.#.#.###.#",
	"#...#.....#",
	"###########",
}

// mazeGame has a chaser at one end of a tile map's maze, and its target at the other.
func mazeGame(app *peteca.App) {
	cells := strings.NewReplacer("#", "1,", ".", "0,").Replace(strings.Join(maze, ""))
	app.Use(tilemap.Plugin, chase.Plugin, assets.From(fstest.MapFS{"maze.tmx": {Data: fmt.Appendf(nil, `<map width="11" height="7" tilewidth="16" tileheight="16">
		<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="1"><image source="wall.png"/></tileset>
		<layer name="walls" width="11" height="7"><properties><property name="solid" type="bool" value="true"/></properties>
		<data encoding="csv">%s</data></layer></map>`, strings.TrimSuffix(cells, ","))}, "wall.png": {Data: wallImage()}}))
	app.OnStart(func(w *ecs.World) {
		tilemap.Spawn(w, tilemap.Tilemap{Map: assets.Load(w, tilemap.Read, "maze.tmx")})
		target := w.Spawn(ecs.With(components.At2D(152, 24)))
		w.Spawn(ecs.With(components.At2D(24, 24)), ecs.With(chase.Chaser{Target: target, Speed: 100, Radius: 8}))
	})
}

func wallImage() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 16, 16))) // a buffer takes everything
	return file.Bytes()
}

func TestItThreadsATileMapsMazeAndSeesATileChange(t *testing.T) {
	g := gametest.Start(t, mazeGame)
	w := g.World()
	dog, _, _ := ecs.First[chase.Chaser](w)
	state := func() chase.State { return ecs.Get[chase.Chaser](w, dog).State }
	if g.Within(5*time.Second, func() bool { return state() == chase.Arrived }); g.Ticks() < 260 || g.Ticks() > 275 { // 28 tiles take 269
		t.Fatalf("after %d ticks it is at %v, with the warnings %v", g.Ticks(), ecs.Get[components.Transform](w, dog).XY(), g.Warnings())
	}
	level, _, _ := ecs.First[tilemap.Tilemap](w)
	tilemap.SetTile(w, tilemap.FindLayer(w, level, "walls"), image.Pt(9, 3), 1)
	ecs.Set(w, dog, components.At2D(24, 24))
	if g.Step(3); state() != chase.Blocked {
		t.Errorf("with the way walled up its state is %v", state())
	}
}

type runner struct{}

// busyYard has packs of three sizes after a target that circles among rocks, and a door that slides.
func busyYard(app *peteca.App) {
	app.Use(chase.Plugin, physics.Plugin)
	app.OnStart(func(w *ecs.World) {
		r, target := peteca.Random(w, "yard"), w.Spawn(ecs.With(components.At2D(0, 0)), ecs.With(runner{}))
		anywhere := func() ecs.Value { return ecs.With(components.At2D(r.Range(-20, 20), r.Range(-20, 20))) }
		for i := range 60 {
			w.Spawn(anywhere(), ecs.With(physics.Static(physics.Box(r.Range(0.5, 6), r.Range(0.5, 2)))))
			w.Spawn(anywhere(), ecs.With(chase.Chaser{Target: target, Speed: 5, Stop: 1, Radius: 0.2 * float32(1+i%3)}))
		}
		door := physics.Kinematic(physics.Box(1, 12))
		door.Velocity[0] = 3
		w.Spawn(ecs.With(components.At2D(-8, 0)), ecs.With(door))
	})
	app.OnTick(func(w *ecs.World) {
		e, _, _ := ecs.First[runner](w)
		ecs.Set(w, e, components.At2D(peteca.Polar(12, float32(peteca.Clock(w).Tick)/90).Elem()))
	})
}

func TestAChaseIsTheSameAfterARollbackOrALoad(t *testing.T) {
	g := gametest.Start(t, busyYard)
	g.Step(20)
	g.CheckRollback(func() { g.Step(40) })
	g.CheckSavedWorld(func() { g.Step(40) })
}

func TestTheInspectorIsGivenEachPathInTheColourOfItsState(t *testing.T) {
	y := newYard(0, 0)
	y.cup()
	y.dog(8, 1, chase.Chaser{Radius: 0.5})
	outlines := y.Outlines[slices.IndexFunc(y.Outlines, func(o peteca.Outlines) bool { return o.Label == "Chasers' paths" })]
	for _, open := range []bool{true, false} {
		if !open {
			y.wall(-4, 0, 1, 11)
		}
		y.run(1)
		path, legs := navigation.For(y.World, navigation.Agent{Radius: 0.5}).Path(mgl32.Vec3{8, 0, 1}, mgl32.Vec3{}), 0
		for leg, color := range outlines.Each(y.World) {
			if !slices.Equal(leg, path.Points[legs:legs+2]) || (color.G > color.R) != open {
				t.Errorf("a leg of %v is %v, in %v", path, leg, color)
			}
			legs++
		}
		if legs == 0 || legs != len(path.Points)-1 {
			t.Errorf("%v has %d legs", path, legs)
		}
	}
}
