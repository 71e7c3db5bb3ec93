package navigation_test

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/model"
	"github.com/peteca-engine/peteca/systems/navigation"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

var person = navigation.Agent{Radius: 0.4}

// newCourt returns a 3D world with a square of ground at y = 0, unless its side is zero.
func newCourt(side float32) yard {
	y := yard{peteca.NewApp(1)}
	if y.Use(physics3d.Plugin); side > 0 {
		y.block(0, -1, 0, side, 1, side)
	}
	return y
}

// block spawns a box whose base is at a place.
func (y yard) block(x, base, z, width, height, depth float32) ecs.Entity {
	return y.World.Spawn(ecs.With(components.At(x, base, z)), ecs.With(physics3d.Static(physics3d.Box(width, height, depth).Grounded())))
}

// ramp spawns a wedge, 2 wide, that rises along X from one place to another.
func (y yard) ramp(foot, top, height float32) {
	var corners []mgl32.Vec3
	for _, z := range []float32{-1, 1} {
		corners = append(corners, mgl32.Vec3{foot, 0, z}, mgl32.Vec3{top, 0, z}, mgl32.Vec3{top, height, z})
	}
	y.World.Spawn(ecs.With(physics3d.Static(physics3d.Hull(corners...))))
}

func (y yard) walk(agent navigation.Agent, from, to mgl32.Vec3) navigation.Path {
	return navigation.For(y.World, agent).Path(from, to)
}

func highest(p navigation.Path) (y float32) {
	for _, point := range p.Points {
		y = max(y, point[1])
	}
	return y
}

func TestAPathGoesUpARampThatIsNotTooSteep(t *testing.T) {
	y := newCourt(40)
	y.ramp(-4, 0, 3) // 37°
	y.block(2, 0, 0, 4, 3, 4)
	from, to := mgl32.Vec3{-9, 0, 0}, mgl32.Vec3{3, 3, 0}
	path := y.walk(person, from, to)
	for i, want := range []mgl32.Vec3{from, {-4, 0, 0}, {0, 3, 0}, to} {
		if !path.Reaches || len(path.Points) != 4 || path.Points[i].Sub(want).Len() > 0.15 {
			t.Fatalf("the path is %v", path)
		}
	}
	if round := y.walk(person, mgl32.Vec3{9, 0, 0}, to); !round.Reaches || round.Length() < 20 || round.Length() > 23 {
		t.Errorf("from behind the platform it is %v, %g long", round, round.Length())
	}
	if wary := y.walk(navigation.Agent{Radius: 0.4, MaxSlope: math.Pi / 6}, from, to); wary.Reaches || highest(wary) > 0.4 {
		t.Errorf("for an agent that climbs 30° it is %v", wary)
	}
}

func TestABridgeIsWalkedOverAndUnder(t *testing.T) {
	y := newCourt(60)
	y.ramp(-9, -3, 2.5)
	y.ramp(9, 3, 2.5)
	y.block(0, 2.2, 0, 6, 0.3, 2)
	beneath, above := mgl32.Vec3{0, 0, 0}, mgl32.Vec3{0, 2.5, 0}
	if under := y.walk(person, mgl32.Vec3{0, 0, -9}, mgl32.Vec3{0, 0, 9}); !under.Reaches || len(under.Points) != 2 {
		t.Errorf("under it the path is %v", under)
	}
	if over := y.walk(person, mgl32.Vec3{-6, 1.25, 0}, mgl32.Vec3{6, 1.25, 0}); !over.Reaches || mgl32.Abs(highest(over)-2.5) > 0.01 || over.Length() > 12.6 {
		t.Errorf("over it the path is %v", over)
	}
	if up := y.walk(person, beneath, above); !up.Reaches || up.Length() < 17 || up.Length() > 20 || up.Points[len(up.Points)-1].Sub(above).Len() > 1e-5 {
		t.Errorf("from beneath it to above it the path is %v, %g long", up, up.Length())
	}
	if edge := y.walk(person, beneath, mgl32.Vec3{0, 2.5, 0.95}); !edge.Reaches || highest(edge) < 2.4 {
		t.Errorf("to its edge the path is %v", edge)
	}
	if giant := y.walk(navigation.Agent{Radius: 0.4, Height: 2.4}, mgl32.Vec3{0, 0, -9}, mgl32.Vec3{0, 0, 9}); !giant.Reaches || giant.Length() < 24 {
		t.Errorf("for a giant the path is %v", giant)
	}
}

func TestStairsAreClimbedUpToAStepHeight(t *testing.T) {
	y := newCourt(30)
	for i := range 8 {
		y.block(0.3*float32(i)+2, 0, 0, 4-0.6*float32(i)/2, 0.25*float32(i+1), 2)
	}
	for step, want := range map[float32]bool{0: true, 0.25: true, 0.2: false, -1: false} {
		if path := y.walk(navigation.Agent{Radius: 0.4, StepHeight: step}, mgl32.Vec3{-5, 0, 0}, mgl32.Vec3{4, 2, 0}); path.Reaches != want {
			t.Errorf("with a StepHeight of %g the path is %v", step, path)
		}
	}
}

func TestADoorwayLetsThroughWhatFitsAtAnyAngle(t *testing.T) {
	for turn := range 8 {
		y, at := newCourt(12), components.At(0.013*float32(turn), 0, 0).WithYaw(0.2*float32(turn))
		y.World.Spawn(ecs.With(at), ecs.With(physics3d.Static(physics3d.Box(0.2, 3, 10).At(0, 1.5, 5.55), physics3d.Box(0.2, 3, 10).At(0, 1.5, -5.55))))
		for radius, want := range map[float32]bool{0.4: true, 0.62: false} {
			if path := y.walk(navigation.Agent{Radius: radius}, at.Apply(mgl32.Vec3{-3, 0, 2}), at.Apply(mgl32.Vec3{3, 0, 2})); path.Reaches != want {
				t.Errorf("turned by %d, with a radius of %g the path is %v", turn, radius, path)
			}
		}
	}
}

func TestADoorClosesIn3DAndBlocksSight(t *testing.T) {
	y := newCourt(20)
	y.block(0, 0, 6, 1, 3, 10)
	y.block(0, 0, -6, 1, 3, 10)
	door := y.World.Spawn(ecs.With(components.At(0, 3, 0)), ecs.With(physics3d.Kinematic(physics3d.Box(0.2, 1.2, 2).Grounded())))
	guard, thief := y.World.Spawn(ecs.With(components.At(-5, 0, 0)), ecs.With(physics3d.Character())), y.World.Spawn(ecs.With(components.At(5, 0, 0)), ecs.With(physics3d.Character()))
	for _, height := range []float32{3, 0, 3} {
		ecs.Get[components.Transform](y.World, door).Position[1] = height
		y.tick(t)
		path := y.walk(person, mgl32.Vec3{-5, 0, 0}, mgl32.Vec3{5, 0, 0})
		if open := height > 0; path.Reaches != open || navigation.Sees(y.World, guard, thief, 1, 0) != open || !navigation.Sees(y.World, guard, thief, 1.6, 0) {
			t.Errorf("with the door at %g the path is %v", height, path)
		}
	}
}

func TestWallsWithNoFloorAreWalkedRoundAtTheAgentsHeight(t *testing.T) {
	y := newCourt(0)
	y.block(0, 0, 1, 1, 2, 6)
	y.block(0, 0, -5, 1, 0.2, 6) // a kerb
	if path := y.walk(person, mgl32.Vec3{-3, 0, 0}, mgl32.Vec3{3, 0, 0}); !path.Reaches || len(path.Points) != 4 || path.Points[1].Sub(mgl32.Vec3{-0.9, 0, -2.4}).Len() > 0.02 {
		t.Errorf("the path is %v", path)
	}
}

func TestAPathCrossesBevelledBlocksAndAHugeGround(t *testing.T) {
	y := newCourt(0)
	tile := ecs.AddAsset(y.World, "tile", mesh.BeveledBox(2, 1, 2, 0.12).Scale(1, 2, 1).Move(0, -1, 0).Mesh()) // its bevels slope by 63°
	for i := range 4 {
		y.World.Spawn(ecs.With(components.At(2*float32(i), 0, 0)), ecs.With(physics3d.Static(physics3d.Mesh(tile))))
	}
	if path := y.walk(person, mgl32.Vec3{}, mgl32.Vec3{6, 0, 0}); !path.Reaches {
		t.Errorf("across the blocks the path is %v", path)
	}
	y = newCourt(0)
	y.World.Spawn(ecs.With(physics3d.Static(physics3d.Mesh(ecs.AddAsset(y.World, "plain", mesh.Plane(400, 400).Mesh())))))
	if path := y.walk(person, mgl32.Vec3{-190, 0, 7}, mgl32.Vec3{300, 0, 7}); path.Reaches || len(path.Points) != 2 || mgl32.Abs(path.Points[1][0]-199.6) > 0.2 {
		t.Errorf("across the plain the path is %v", path)
	}
}

func TestAPathFollowsATerrainAndGoesRoundItsCliffs(t *testing.T) {
	y, heights := newCourt(0), physics3d.Heights{Columns: 25}
	for i := range 25 * 25 {
		x, z := float64(i%25-12), float64(i/25-12)
		heights.Values = append(heights.Values, float32(math.Sin(x/3)+12*math.Exp(-(x*x+z*z)/6)))
	}
	y.World.Spawn(ecs.With(physics3d.Static(physics3d.HeightField(ecs.AddAsset(y.World, "hills", &heights)))))
	path := y.walk(person, mgl32.Vec3{-10, 0.2, 0}, mgl32.Vec3{10, 0, 0})
	for _, p := range path.Points {
		hit, _ := physics3d.Raycast(y.World, p.Add(mgl32.Vec3{0, 30, 0}), p.Sub(mgl32.Vec3{0, 30, 0}), 0)
		if !path.Reaches || path.Length() > 25 || p[1] > 3 || mgl32.Abs(hit.Point[1]-p[1]) > 0.01 {
			t.Fatalf("the ground is at %v under %v of %v", hit.Point, p, path)
		}
	}
}

func TestPathsAmongRandomBlocksKeepClearAndIgnoreTheirHistory(t *testing.T) {
	used, fresh := newCourt(24), newCourt(24)
	var rocks []rock
	for _, y := range []yard{used, fresh} {
		random := rand.New(rand.NewPCG(5, 5))
		rocks = nil
		for i := range 24 {
			at, size := anywhere(random, 11), anywhere(random, 1).Add(mgl32.Vec2{1.2, 1.2})
			e, place := y.block(0, 0, 0, 2*size[0], 2, size[1]), components.At(at[0], 0, at[1]).WithYaw(7*random.Float32())
			if y == used && i%4 == 0 {
				y.walk(person, mgl32.Vec3{}, mgl32.Vec3{})
			}
			ecs.Set(y.World, e, place)
			var r rock
			for _, corner := range []mgl32.Vec2{{-1, -0.5}, {1, -0.5}, {1, 0.5}, {-1, 0.5}} {
				p := place.Apply(mgl32.Vec3{corner[0] * size[0], 0, corner[1] * size[1]})
				r.corners = append(r.corners, mgl32.Vec2{p[0], p[2]})
			}
			rocks = append(rocks, r)
		}
	}
	random := rand.New(rand.NewPCG(6, 6))
	for range 40 {
		a, b := anywhere(random, 11), anywhere(random, 11)
		from, to := mgl32.Vec3{a[0], 0, a[1]}, mgl32.Vec3{b[0], 0, b[1]}
		path := used.walk(person, from, to)
		if other := fresh.walk(person, from, to); !slices.Equal(path.Points, other.Points) {
			t.Fatalf("one world has %v, and the other %v", path, other)
		}
		for i, end := range path.Points[1:] {
			for k := range 20 {
				if p := path.Points[i].Add(end.Sub(path.Points[i]).Mul(float32(k) / 20)); p[1] != 0 || clearance(rocks, mgl32.Vec2{p[0], p[2]}) < 0.8*person.Radius {
					t.Fatalf("%v passes %g from a block, at %v", path, clearance(rocks, mgl32.Vec2{p[0], p[2]}), p)
				}
			}
		}
	}
}

func TestAPathCrossesKenneysPlatforms(t *testing.T) {
	samples := os.Getenv("PETECA_SAMPLES")
	if samples == "" {
		t.Skip("PETECA_SAMPLES does not name a folder of sample files")
	}
	y := newCourt(0)
	y.Use(model.Plugin, assets.From(os.DirFS(filepath.Join(samples, "gltf", "KenneyPlatformer"))))
	var first ecs.Entity
	for i := range 3 {
		first = model.Spawn(y.World, assets.Load(y.World, model.Read, "platform.glb"), components.At(4-2*float32(i), 0, 0))
		ecs.Set(y.World, first, physics3d.Static(physics3d.FromModel()))
	}
	y.tick(t)
	top := model.Bounds(y.World, first).Max[1]
	if path := y.walk(navigation.Agent{Radius: 0.3}, mgl32.Vec3{0, top, 0}, mgl32.Vec3{4, top, 0}); !path.Reaches || mgl32.Abs(highest(path)-top) > 0.06 {
		t.Errorf("on %v the path is %v", model.Bounds(y.World, first), path)
	}
}

func TestALooseDoorHidesAndACharacterDoesNot(t *testing.T) {
	flat, court := newYard(), newCourt(20)
	for _, c := range []struct {
		yard
		between ecs.Value
		sees    bool
	}{
		{flat, ecs.With(physics.Dynamic(physics.Box(0.2, 2))), false},
		{flat, ecs.With(physics.Character(physics.Box(1, 2))), true},
		{court, ecs.With(physics3d.Dynamic(physics3d.Box(0.2, 2, 2).Grounded())), false},
		{court, ecs.With(physics3d.Character()), true},
	} {
		w := c.World
		guard, thief := w.Spawn(ecs.With(components.At(-5, 0, 0))), w.Spawn(ecs.With(components.At(5, 0, 0)))
		thing := w.Spawn(c.between)
		if navigation.Sees(w, guard, thief, 0.5, 0) != c.sees || !navigation.Sees(w, guard, thing, 0.5, 0) {
			t.Errorf("past %v, the guard's sight is wrong", c.between)
		}
		w.Despawn(thing)
	}
}
