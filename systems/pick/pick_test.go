package pick_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/pick"
)

func ExampleGroundHeight() {
	app := peteca.NewApp(1)
	app.Use(physics3d.Colliders)
	w := app.World
	ramp := ecs.AddAsset(w, "ramp", mesh.Prism(8, 2, 8).Grounded().Mesh())
	w.Spawn(ecs.With(components.At(0, 0, 0)), ecs.With(components.Model{Mesh: ramp}), ecs.With(physics3d.Static(physics3d.FromModel())))

	fmt.Println(pick.GroundHeight(w, 2, 1))
	fmt.Println(pick.GroundHeight(w, 5, 1))
	// Output:
	// 1 true
	// 0 false
}

var solid = ecs.With(physics3d.Static(physics3d.FromModel()))

// stage is seen head on, with one world unit for each pixel and the origin at (100, 100).
type stage struct {
	*gametest.Game
	taps []ecs.Entity
}

func start(t *testing.T) *stage {
	s := &stage{}
	s.Game = gametest.Start(t, func(app *peteca.App) {
		app.Use(pick.Plugin, physics3d.Colliders)
		app.World.Spawn(ecs.With(components.At(0, 0, 100)), ecs.With(components.Camera3D{Lens: render.Lens{Height: 200}}))
		app.OnTick(func(w *ecs.World) {
			for _, tap := range ecs.Events[pick.Tapped](w) {
				s.taps = append(s.taps, tap.Entity)
			}
		})
	}, gametest.Size(200, 200))
	return s
}

func (s *stage) put(shape mesh.Shape, at components.Transform, kind ecs.Value) ecs.Entity {
	model := components.Model{Mesh: ecs.AddAsset(s.World(), fmt.Sprint(s.Ticks()), shape.Mesh())}
	e := s.World().Spawn(ecs.With(at), ecs.With(model), kind)
	s.Step(1)
	return e
}

func (s *stage) want(t *testing.T, x float32, e ecs.Entity, padded bool) {
	t.Helper()
	if hit, ok := pick.At(s.World(), mgl32.Vec2{100 + x, 100}); hit.Entity != e || hit.Padded != padded || ok != (e != 0) {
		t.Errorf("at x = %v: got %+v, want entity %v, padded %v", x, hit, e, padded)
	}
}

func TestAnExactHitBeatsAPaddedOneThatIsNearer(t *testing.T) {
	s := start(t)
	door := s.put(mesh.Box(40, 40, 2), components.At(-25, 0, 0), ecs.With(pick.Target{Pad: 10}))
	key := s.put(mesh.Box(4, 4, 2), components.At(10, 0, 50), ecs.With(pick.Target{Pad: 5}))
	s.want(t, -6, door, false)
	s.want(t, -4, door, true)
	s.want(t, 4, key, true)
	s.want(t, 10, key, false)
	s.want(t, 31, key, true) // a finger's width, though the pad is less
	s.want(t, 33, 0, false)
	if area, _ := pick.Area(s.World(), key); area.W != pick.FingerSize || !area.Center().ApproxEqualThreshold(mgl32.Vec2{110, 100}, 1e-4) {
		t.Errorf("the key's area is %v", area)
	}
}

func TestSolidsHideWhatIsBehindThemAndNotWhatIsBefore(t *testing.T) {
	s := start(t)
	key := s.put(mesh.Box(4, 4, 2), components.At(0, 0, 0), ecs.With(pick.Target{Pad: 5}))
	s.put(mesh.Panel(200, 200), components.At(0, 0, -10), solid)
	s.want(t, 10, key, true)
	screen := s.put(mesh.Panel(10, 10), components.At(0, 0, 10), solid)
	s.want(t, 0, 0, false)
	s.want(t, 10, 0, false)
	ecs.Remove[physics3d.Body](s.World(), screen)
	s.want(t, 0, key, false)
	ecs.Get[pick.Target](s.World(), key).Disabled = true
	s.want(t, 0, 0, false)
}

func TestAMeshHasHolesAndABoxHasNone(t *testing.T) {
	s := start(t)
	at := components.At(0, 0, 0).WithScale(10)
	at.Rotation = mgl32.QuatRotate(mgl32.DegToRad(90), mgl32.Vec3{1, 0, 0})
	ring := s.put(mesh.Torus(4, 1, 16, 6), at, ecs.With(pick.Target{}))
	s.want(t, 0, 0, false)
	s.want(t, 40, ring, false)
	ecs.Get[pick.Target](s.World(), ring).Box = render.Bounds{Min: mgl32.Vec3{-1, -1, -1}, Max: mgl32.Vec3{1, 1, 1}}
	s.want(t, 0, ring, false)
	s.want(t, 40, 0, false)
}

func TestTapsAndHover(t *testing.T) {
	s := start(t)
	box := s.put(mesh.Box(20, 20, 20), components.At(0, 0, 0), ecs.With(pick.Target{}))
	on, off := mgl32.Vec2{100, 100}, mgl32.Vec2{10, 10}
	s.Tap(on)
	if hover := ecs.Resource[pick.Hover](s.World()); hover.Entity != box || hover.Point.Z() != 10 {
		t.Errorf("on the box, the hover is %+v", hover)
	}
	s.Drag(off, on)
	s.Tap(off)
	if !slices.Equal(s.taps, []ecs.Entity{box, 0}) || ecs.Resource[pick.Hover](s.World()).Entity != 0 {
		t.Errorf("taps: %v; hover: %v", s.taps, ecs.Resource[pick.Hover](s.World()))
	}
}

func TestGroundHeightAgreesWithEveryTriangleAndFollowsEdits(t *testing.T) {
	s := start(t)
	hills := s.put(mesh.Grid(80, 80, 40, 40).Jitter(0.6, 1), components.At(0, 3, 0), solid)
	m := ecs.Get[components.Model](s.World(), hills).Mesh.Get(s.World())
	agree := func(t *rapid.T) {
		x, z := rapid.Float32Range(-38, 38).Draw(t, "x"), rapid.Float32Range(-38, 38).Draw(t, "z")
		d, _ := render.Ray{Origin: mgl32.Vec3{x, 5, z}, Direction: mgl32.Vec3{0, -1, 0}}.HitMesh(m)
		if got, ok := pick.GroundHeight(s.World(), x, z); !ok || mgl32.Abs(got-(8-d)) > 1e-4 {
			t.Fatalf("the height is %v (%v), want %v", got, ok, 8-d)
		}
	}
	proptest.Check(t, agree)
	for i, v := range m.Vertices {
		m.Vertices[i].Position = mgl32.Vec3{v.Position[2], v.Position[1], v.Position[0]}
	}
	m.Invalidate()
	proptest.Check(t, agree)
	if n := testing.AllocsPerRun(10, func() { pick.GroundHeight(s.World(), 1, 2) }); n != 0 {
		t.Errorf("a query allocates %v times", n)
	}
}

func TestCastMeetsTheNearestOfTargetsAndSolids(t *testing.T) {
	s := start(t)
	key := s.put(mesh.Box(4, 4, 2), components.At(0, 0, 0), ecs.With(pick.Target{Pad: 50}))
	wall := s.put(mesh.Box(10, 10, 2), components.At(0, 0, -10), solid)
	for x, want := range map[float32]pick.Hit{
		0: {Entity: key, Point: mgl32.Vec3{0, 0, 1}, Distance: 19},
		4: {Entity: wall, Point: mgl32.Vec3{4, 0, -9}, Distance: 29},
		8: {},
	} {
		hit, ok := pick.Cast(s.World(), render.Ray{Origin: mgl32.Vec3{x, 0, 20}, Direction: mgl32.Vec3{0, 0, -1}})
		if hit.Entity != want.Entity || hit.Point.Sub(want.Point).Len() > 1e-3 || mgl32.Abs(hit.Distance-want.Distance) > 1e-3 || ok != (want.Entity != 0) {
			t.Errorf("at x = %v: got %+v, want %+v", x, hit, want)
		}
	}
}

func TestAColliderDoesNotHideItsOwnParts(t *testing.T) {
	s := start(t)
	door := s.put(mesh.Box(40, 40, 20), components.At(0, 0, 0), solid)
	handle := s.put(mesh.Box(4, 4, 2), components.At(0, 0, 5), ecs.With(pick.Target{}))
	s.want(t, 0, 0, false)
	s.World().SetParent(handle, door)
	s.want(t, 0, handle, false)
}
