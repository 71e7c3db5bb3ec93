package solid_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics"
)

func tick(t *testing.T, app *peteca.App) {
	t.Helper()
	if err := app.Tick(&input.Tick{}); err != nil {
		t.Fatal(err)
	}
}

func TestBodiesOnTheGroundAreAsHighAsTheirModels(t *testing.T) {
	app := peteca.NewApp(1)
	app.Use(physics.With(physics.Settings{Plane: components.Ground}))
	w := app.World
	model := ecs.With(components.Model{Mesh: ecs.AddAsset(w, "wall", mesh.Box(2, 3, 2).Grounded().Mesh())})
	w.Spawn(ecs.With(components.At(2, 0, 0)), ecs.With(physics.Static(physics.Circle(0.5)))) // it has no height
	crate := w.Spawn(ecs.With(components.At(5, 0, 0)), model, ecs.With(physics.Dynamic(physics.Box(2, 2))))
	wall := w.Spawn(ecs.With(components.At(10, 0, 0).WithYaw(math.Pi/4)), model, ecs.With(physics.Static(physics.Box(2, 2))))
	tick(t, app)
	for name, c := range map[string]struct {
		from, to mgl32.Vec3
		radius   float32
		filter   solid.Filter
		want     solid.Hit
	}{
		"a ray":         {mgl32.Vec3{0, 1, 0}, mgl32.Vec3{20, 1, 0}, 0, solid.Filter{}, solid.Hit{Entity: crate, Point: mgl32.Vec3{4, 1, 0}, Normal: mgl32.Vec3{-1, 0, 0}}},
		"a ball":        {mgl32.Vec3{0, 1, 0}, mgl32.Vec3{20, 1, 0}, 0.5, solid.Filter{Scenery: true}, solid.Hit{Entity: wall, Point: mgl32.Vec3{10 - math.Sqrt2, 1, 0}, Normal: mgl32.Vec3{-1, 0, 0}}},
		"from above":    {mgl32.Vec3{5, 9, 0.5}, mgl32.Vec3{5, 0, 0.5}, 0, solid.Filter{}, solid.Hit{Entity: crate, Point: mgl32.Vec3{5, 3, 0.5}, Normal: mgl32.Vec3{0, 1, 0}}},
		"over them":     {mgl32.Vec3{0, 3.1, 0}, mgl32.Vec3{20, 3.1, 0}, 0, solid.Filter{}, solid.Hit{}},
		"out of a body": {mgl32.Vec3{5, 1, 0}, mgl32.Vec3{20, 1, 0}, 0, solid.Filter{Except: wall}, solid.Hit{}},
	} {
		got, _ := solid.Cast(w, c.from, c.to, c.radius, c.filter)
		if got.Entity != c.want.Entity || got.Point.Sub(c.want.Point).Len() > 1e-3 || got.Normal.Sub(c.want.Normal).Len() > 1e-3 {
			t.Errorf("%s: %+v, want %+v", name, got, c.want)
		}
	}
}

func TestFlatCollidersShowTheirPiecesAndChanges(t *testing.T) {
	app := peteca.NewApp(1)
	app.Use(physics.Plugin)
	w := app.World
	door := w.Spawn(ecs.With(components.At2D(5, 0)), ecs.With(physics.Kinematic(physics.Box(2, 4), physics.Circle(1).At(0, 9))))
	w.Spawn(ecs.With(physics.Sensor(physics.Circle(9))))
	tick(t, app)
	flat := solid.FlatOf(w)
	if pieces := flat.AppendPiecesIn(nil, render.XYWH(0, -1, 5, 2), solid.Filter{}); len(pieces) != 1 || pieces[0].Box() != render.XYWH(4, -2, 2, 4) {
		t.Errorf("the pieces are %v", pieces)
	}
	if hit, _ := flat.Cast(mgl32.Vec2{0, 9}, mgl32.Vec2{10, 9}, 1, solid.Filter{}); hit.Entity != door || mgl32.Abs(hit.Fraction-0.3) > 1e-4 {
		t.Errorf("the cast found %+v", hit)
	}
	shut := slices.Collect(flat.Colliders(solid.Filter{}))
	ecs.Get[components.Transform](w, door).Position[1]++
	if open := slices.Collect(flat.Colliders(solid.Filter{})); len(open) != 1 || open[0].Stamp == shut[0].Stamp {
		t.Errorf("shut, the colliders are %v, and open %v", shut, open)
	}
}
