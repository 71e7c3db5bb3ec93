package transform_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/transform"
)

func Example() {
	w := ecs.NewWorld()
	cart := w.Spawn(ecs.With(components.At2D(100, 0).WithScale(2)))
	wheel := w.SpawnChild(cart, ecs.With(components.At2D(5, 3)))
	fmt.Println(transform.World(w, wheel).XY())
	// Output: [110 6]
}

func TestChildrenFollowAndInterpolate(t *testing.T) {
	app := peteca.NewApp(1)
	app.Use(transform.Plugin)
	w := app.World
	sun := w.Spawn(ecs.With(components.At2D(10, 0)))
	moon := w.SpawnChild(w.SpawnChild(sun), ecs.With(components.At2D(4, 0)))
	wantHalfway := func(what string, x, y float32) {
		t.Helper()
		if err := app.Tick(&input.Tick{}); err != nil {
			t.Fatal(err)
		}
		if got := ecs.Get[components.Pose](w, moon).At(0.5).XY(); got.Sub(mgl32.Vec2{x, y}).Len() > 1e-4 {
			t.Errorf("%s: the child is drawn at %v, want %v, %v", what, got, x, y)
		}
	}
	wantHalfway("new", 14, 0)
	ecs.Set(w, sun, components.At2D(10, 0).WithAngle(math.Pi/2).WithScale(2))
	wantHalfway("turning", 12, 4)
	wantHalfway("at rest", 10, 8)
	ecs.Set(w, sun, components.At2D(500, 0))
	transform.Snap(w, sun)
	wantHalfway("snapped", 504, 0)
}

func TestCombiningAgreesWithMatrices(t *testing.T) {
	child := components.At(1, 2, 3).LookingAt(mgl32.Vec3{4, -1, 2}).WithScale(0.5)
	for _, scale := range []mgl32.Vec3{{2, 2, 2}, {-2, 2, 2}, {2, -2, -2}} {
		parent := components.At(5, 0, -1).WithYaw(0.7)
		parent.Scale = scale
		got, want := parent.Mul(child).Matrix(), parent.Matrix().Mul4(child.Matrix())
		if !got.ApproxFuncEqual(want, func(a, b float32) bool { return mgl32.Abs(a-b) < 1e-4 }) {
			t.Errorf("with the scale %v:\n%v\nwant\n%v", scale, got, want)
		}
	}
	if sight := child.Front().Mul(-1); sight.Sub(mgl32.Vec3{3, -3, -1}.Normalize()).Len() > 1e-5 {
		t.Errorf("a camera looks along %v", sight)
	}
}

func TestEveryLinkOfAChainIsWhereWorldPutsIt(t *testing.T) {
	w := ecs.NewWorld()
	link := w.Spawn(ecs.With(components.At2D(5, 0)))
	for i := range 50 {
		if link = w.SpawnChild(link, ecs.With(components.At2D(1, 0).WithAngle(0.1))); i%7 == 0 {
			w.SpawnChild(w.SpawnChild(link), ecs.With(components.At2D(0, 1)))
		}
	}
	for range 2 {
		transform.Propagate(w)
		for e, pose := range ecs.Each[components.Pose](w) {
			if want := transform.World(w, e); pose.Now != want {
				t.Errorf("entity %v is at %v, want %v", e, pose.Now, want)
			}
		}
	}
}

func TestReparentingLeavesAnEntityWhereItIs(t *testing.T) {
	w := ecs.NewWorld()
	mirrored := components.At(3, -1, 2).WithYaw(0.7).WithScale(2)
	mirrored.Scale[0] = -2
	hand := w.SpawnChild(w.Spawn(ecs.With(mirrored)), ecs.With(components.At(1, 2, 3).WithAngle(1.1).WithScale(0.25)))
	cart := w.Spawn(ecs.With(components.At(-8, 0, 1).WithAngle(-2)))
	start := components.At(5, 6, 7).LookingAt(mgl32.Vec3{}).WithScale(3)
	sword := w.Spawn(ecs.With(start))
	for _, parent := range []ecs.Entity{hand, cart, 0} {
		transform.Reparent(w, sword, parent)
		now := transform.World(w, sword)
		for _, corner := range []mgl32.Vec3{{}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}} {
			if got, want := now.Apply(corner), start.Apply(corner); got.Sub(want).Len() > 1e-4 || w.Parent(sword) != parent {
				t.Errorf("under %v, the point %v is at %v, want %v", parent, corner, got, want)
			}
		}
	}
}
