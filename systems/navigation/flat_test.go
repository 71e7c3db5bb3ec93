package navigation_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/navigation"
	"github.com/peteca-engine/peteca/systems/physics"
)

func Example() {
	app := peteca.NewApp(1)
	app.Use(physics.Plugin)
	w := app.World
	w.Spawn(ecs.With(components.At2D(100, 20)), ecs.With(physics.Static(physics.Box(20, 100))))

	path := navigation.For(w, navigation.Agent{Radius: 8}).Path(mgl32.Vec3{0, 0, 0}, mgl32.Vec3{200, 0, 0})
	fmt.Printf("%.0f %v\n", path.Points, path.Reaches)
	// Output: [[0 0 0] [82 -38 0] [118 -38 0] [200 0 0]] true
}

type yard struct{ *peteca.App }

func newYard() yard {
	app := peteca.NewApp(1)
	app.Use(physics.Plugin)
	return yard{app}
}

func (y yard) wall(x, z, width, height float32) ecs.Entity {
	return y.World.Spawn(ecs.With(components.At2D(x, z)), ecs.With(physics.Static(physics.Box(width, height))))
}

func (y yard) path(radius, x0, y0, x1, y1 float32) navigation.Path {
	return navigation.For(y.World, navigation.Agent{Radius: radius}).Path(mgl32.Vec3{x0, y0}, mgl32.Vec3{x1, y1})
}

func (y yard) tick(t *testing.T) {
	t.Helper()
	if err := y.Tick(&input.Tick{}); err != nil {
		t.Fatal(err)
	}
}

// room walls in the square from -5 to 5, but for a doorway of some width in the middle of its side at X = 5.
func (y yard) room(doorway float32) {
	y.wall(-5, 0, 1, 11)
	y.wall(0, -5, 11, 1)
	y.wall(0, 5, 11, 1)
	y.wall(5, doorway/2+2.5, 1, 5)
	y.wall(5, -doorway/2-2.5, 1, 5)
}

func TestAnAgentPassesAGapOfItsOwnWidthAndNoLess(t *testing.T) {
	y := newYard()
	y.room(1)
	for radius, want := range map[float32]bool{0: true, 0.3: true, 0.5: true, 0.51: false, 2: false} {
		if path := y.path(radius, 0, 2, 9, 3); path.Reaches != want {
			t.Errorf("with a radius of %g the path is %v", radius, path)
		}
	}
}

func TestAnAgentPassesBetweenTwoCorners(t *testing.T) {
	y := newYard()
	y.wall(-50.4, -50.4, 100, 100)
	y.wall(50.4, 50.4, 100, 100) // 1.13 away
	if small, large := y.path(0.5, -3, 3, 3, -3), y.path(0.6, -3, 3, 3, -3); small.Length() > 8.5 || large.Length() < 200 {
		t.Errorf("the paths are %v and %v", small, large)
	}
}

func TestAPathToWhatIsOutOfReachEndsAsNearAsItCan(t *testing.T) {
	y := newYard()
	y.room(0)
	y.tick(t)
	for name, c := range map[string]struct {
		path    navigation.Path
		end     mgl32.Vec3
		reaches bool
	}{
		"in a closed room":       {y.path(0.5, -20, 0, 3, 1), mgl32.Vec3{6, 1}, false},
		"inside a wall":          {y.path(0.5, 0, 0, 4.9, 1), mgl32.Vec3{4, 1}, false},
		"against a wall":         {y.path(0.5, 0, 0, 4.4, 1), mgl32.Vec3{4, 1}, true},
		"in a corner":            {y.path(0.5, 0, 0, 4.45, 4.45), mgl32.Vec3{4, 4}, true},
		"just behind a wall":     {y.path(2, 20, 0, 4.4, 1), mgl32.Vec3{7.5, 1}, false},
		"far beyond every wall":  {y.path(0.5, 9, 0, 1e6, 0), mgl32.Vec3{1e6, 0}, true},
		"from inside a wall":     {y.path(0.5, 4.6, 0, 0, 0), mgl32.Vec3{}, true},
		"where the agent stands": {y.path(0.5, 1, 1, 1, 1), mgl32.Vec3{1, 1}, true},
	} {
		if p := c.path; len(p.Points) < 2 || p.Reaches != c.reaches || p.Points[len(p.Points)-1].Sub(c.end).Len() > 0.01 {
			t.Errorf("%s: %v, want it to end at %v", name, p, c.end)
		}
	}
}

func TestAPathChangesWhenADoorCloses(t *testing.T) {
	y := newYard()
	y.room(2)
	open := y.path(0.4, 0, 0, 9, 0)
	door := y.World.Spawn(ecs.With(components.At2D(5, 0)), ecs.With(physics.Kinematic(physics.Box(0.2, 2))))
	if shut := y.path(0.4, 0, 0, 9, 0); !open.Reaches || len(open.Points) != 2 || shut.Reaches {
		t.Errorf("open, the path is %v, and shut %v", open, shut)
	}
	ecs.Get[components.Transform](y.World, door).Position[1] = 2
	if again := y.path(0.4, 0, 0, 9, 0); !slices.Equal(again.Points, open.Points) {
		t.Errorf("with the door slid aside it is %v", again)
	}
}

func TestOnlySolidSceneryIsInTheWay(t *testing.T) {
	ghostly := physics.Box(1, 9)
	ghostly.Layer = 4
	for name, body := range map[string]physics.Body{
		"a sensor": physics.Sensor(physics.Box(1, 9)), "a crate": physics.Dynamic(physics.Box(1, 9)), "an ignored layer": physics.Static(ghostly),
	} {
		y := newYard()
		y.World.Spawn(ecs.With(body))
		y.tick(t)
		from, to := mgl32.Vec3{-3}, mgl32.Vec3{3}
		if path := navigation.For(y.World, navigation.Agent{Ignore: 4}).Path(from, to); len(path.Points) != 2 || !navigation.Clear(y.World, from, to, 4) {
			t.Errorf("%s is in the way: %v", name, path)
		}
	}
}

func TestEyesHaveNoHeightIn2D(t *testing.T) {
	y := newYard()
	y.wall(0, 0, 1, 1)
	if navigation.Sees(y.World, y.World.Spawn(ecs.With(components.At2D(-5, 0))), y.World.Spawn(ecs.With(components.At2D(5, 0))), 1.6, 0) {
		t.Error("it sees past a short wall")
	}
}

func TestLineOfSight(t *testing.T) {
	y := newYard()
	y.room(2)
	figure := func(x, z float32) ecs.Entity {
		return y.World.Spawn(ecs.With(components.At2D(x, z)), ecs.With(physics.Kinematic(physics.Circle(0.5))))
	}
	guard, atTheDoor, behindTheWall := figure(0, 0), figure(9, 1), figure(9, 4)
	y.tick(t)
	if !navigation.Sees(y.World, guard, atTheDoor, 0, 0) || navigation.Sees(y.World, guard, behindTheWall, 0, 0) {
		t.Error("the guard should see through the doorway, and not through the wall")
	}
	if y.World.Despawn(atTheDoor); navigation.Sees(y.World, guard, atTheDoor, 0, 0) {
		t.Error("the guard sees what has gone")
	}
}

func TestBadNumbers(t *testing.T) {
	y, nan := newYard(), float32(math.NaN())
	y.room(2)
	for _, v := range []float32{nan, mgl32.InfPos, -1e30} {
		if y.path(0.4, 0, 0, v, 1).Reaches || len(y.path(0.4, v, v, 0, 0).Points) < 2 {
			t.Errorf("a path to or from %v is wrong", v)
		}
	}
	defer func() {
		if message := fmt.Sprint(recover()); !strings.Contains(message, "Radius is NaN") {
			t.Errorf("the panic is %q", message)
		}
	}()
	y.path(nan, 0, 0, 1, 1)
}

// rock is a convex polygon, grown by a radius.
type rock struct {
	corners []mgl32.Vec2
	radius  float32
}

func (r rock) distance(p mgl32.Vec2) float32 {
	least, inside := mgl32.InfPos, len(r.corners) > 2
	for i, a := range r.corners {
		side, to := r.corners[(i+1)%len(r.corners)].Sub(a), p.Sub(a)
		least = min(least, to.Sub(side.Mul(mgl32.Clamp(to.Dot(side)/max(side.LenSqr(), 1e-9), 0, 1))).Len())
		inside = inside && side[0]*to[1] > side[1]*to[0]
	}
	if inside {
		least = -least
	}
	return least - r.radius
}

func clearance(rocks []rock, p mgl32.Vec2) float32 {
	least := mgl32.InfPos
	for _, r := range rocks {
		least = min(least, r.distance(p))
	}
	return least
}

func anywhere(random *rand.Rand, reach float32) mgl32.Vec2 {
	return mgl32.Vec2{reach * (2*random.Float32() - 1), reach * (2*random.Float32() - 1)}
}

// scatter spawns boxes that are upright or turned, and if round, circles and capsules too.
func (y yard) scatter(random *rand.Rand, count int, reach float32, round bool) (rocks []rock, entities []ecs.Entity) {
	for range count {
		shape := physics.Box(0.2+2*random.Float32(), 0.2+6*random.Float32())
		at := components.At2D(anywhere(random, reach).Elem()).WithAngle(7 * random.Float32())
		switch kind := random.IntN(4); {
		case kind == 0:
			shape, at = physics.Box(float32(1+random.IntN(5)), float32(1+random.IntN(2))), components.At2D(float32(int(at.Position[0])), float32(int(at.Position[1])))
		case kind == 1 && round:
			shape = physics.Circle(0.1 + 2*random.Float32())
		case kind == 2 && round:
			shape = physics.Segment(mgl32.Vec2{-2, 0}, mgl32.Vec2{2, 0}, 0.3*float32(random.IntN(3)))
		}
		r := rock{radius: shape.Radius}
		for _, p := range shape.Points[:shape.Count] {
			r.corners = append(r.corners, at.Apply(p.Vec3(0)).Vec2())
		}
		rocks, entities = append(rocks, r), append(entities, y.World.Spawn(ecs.With(at), ecs.With(physics.Static(shape))))
	}
	return rocks, entities
}

func TestPathsKeepTheirDistanceFromEveryCollider(t *testing.T) {
	for seed := range uint64(12) {
		y, random := newYard(), rand.New(rand.NewPCG(seed, 1))
		rocks, _ := y.scatter(random, 90, 18, true)
		radius := float32(seed%4) / 4
		for range 8 {
			from, to := anywhere(random, 20), anywhere(random, 20)
			path := y.path(radius, from[0], from[1], to[0], to[1])
			for i, b := range path.Points[1:] {
				a := path.Points[i]
				for k := range 20 {
					if p := a.Add(b.Sub(a).Mul(float32(k) / 20)).Vec2(); clearance(rocks, p) < radius-0.002 {
						t.Fatalf("seed %d: %v passes %g from a collider, at %v", seed, path, clearance(rocks, p), p)
					}
				}
			}
		}
	}
}

// crosses reports whether a line passes through the inside of a polygon.
func (r rock) crosses(from, to mgl32.Vec2) bool {
	enter, leave := float32(0), float32(1)
	for i, a := range r.corners {
		side := r.corners[(i+1)%len(r.corners)].Sub(a).Normalize()
		depth := func(p mgl32.Vec2) float32 { return side[0]*(p[1]-a[1]) - side[1]*(p[0]-a[0]) - 1e-4 }
		switch first, last := depth(from), depth(to); {
		case first <= 0 && last <= 0:
			return false
		case first < 0:
			enter = max(enter, first/(first-last))
		case last < 0:
			leave = min(leave, first/(first-last))
		}
	}
	return enter < leave
}

// shortest returns the distance from the first point to each, by Dijkstra's search of every line between them.
func shortest(rocks []rock, points []mgl32.Vec2) []float32 {
	distances, done := slices.Repeat([]float32{mgl32.InfPos}, len(points)), make([]bool, len(points))
	distances[0] = 0
	for range points {
		at := -1
		for i, d := range distances {
			if !done[i] && (at < 0 || d < distances[at]) {
				at = i
			}
		}
		done[at] = true
		for i, p := range points {
			if d := distances[at] + p.Sub(points[at]).Len(); d < distances[i] && !slices.ContainsFunc(rocks, func(r rock) bool { return r.crosses(points[at], p) }) {
				distances[i] = d
			}
		}
	}
	return distances
}

func TestPathsAreAsShortAsBruteForceFinds(t *testing.T) {
	for seed := range uint64(10) {
		y, random := newYard(), rand.New(rand.NewPCG(seed, 2))
		rocks, _ := y.scatter(random, 60, 15, false)
		var points []mgl32.Vec2
		for len(points) < 40 {
			if p := anywhere(random, 18); clearance(rocks, p) > 0.01 {
				points = append(points, p)
			}
		}
		for _, r := range rocks {
			points = append(points, r.corners...)
		}
		finder := navigation.For(y.World, navigation.Agent{})
		for i, want := range shortest(rocks, points)[:40] {
			path := finder.Path(points[0].Vec3(0), points[i].Vec3(0))
			if path.Reaches != (want < mgl32.InfPos) || path.Reaches && (path.Length() < want-0.01 || path.Length() > 1.01*want+0.01) {
				t.Errorf("seed %d: %v is %g long, want %g", seed, path, path.Length(), want)
			}
		}
	}
}

func TestWhatWasAskedBeforeChangesNoPath(t *testing.T) {
	used, fresh := newYard(), newYard()
	var kept []ecs.Entity
	for _, y := range []yard{used, fresh} {
		random := rand.New(rand.NewPCG(3, 3))
		_, kept = y.scatter(random, 150, 25, true)
		for _, e := range kept[:40] {
			if y == used {
				y.path(0.3, -20, -20, 20, 20)
			}
			ecs.Set(y.World, e, components.At2D(anywhere(random, 40).Elem()))
			y.World.Despawn(kept[40+random.IntN(110)])
		}
	}
	random := rand.New(rand.NewPCG(4, 4))
	for range 100 {
		from, to := anywhere(random, 30), anywhere(random, 30)
		if a, b := used.path(0.3, from[0], from[1], to[0], to[1]), fresh.path(0.3, from[0], from[1], to[0], to[1]); !slices.Equal(a.Points, b.Points) {
			t.Fatalf("one world has %v, and the other %v", a, b)
		}
	}
}
