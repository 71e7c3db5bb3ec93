package physics3d_test

import (
	"slices"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

// tally counts the begins that have had no end, by their entities and shapes.
type tally struct{ Open []physics3d.Contact }

var rock = ecs.NamedAsset[render.Mesh]("rock")

// meddler is a game that does, at random, all that can be done to bodies and joints.
func meddler(app *peteca.App) {
	app.Use(physics3d.Plugin)
	app.OnStart(func(w *ecs.World) { rock.Set(w, mesh.Rock(0.6, 1).Mesh()) })
	app.OnTick(func(w *ecs.World) {
		random := peteca.Random(w, "meddling")
		var all []ecs.Entity
		for e := range ecs.Each[components.Transform](w) {
			all = append(all, e)
		}
		if len(all) < 24 {
			w.Spawn(ecs.With(anyPlace(random)), ecs.With(anyBody(random)))
			return
		}
		meddle(w, random, peteca.Choose(random, all), peteca.Choose(random, all))
	})
	app.On(peteca.Late, func(w *ecs.World) {
		open := &ecs.Resource[tally](w).Open
		for _, e := range ecs.Events[physics3d.Began](w) {
			*open = append(*open, physics3d.Contact{A: e.A, B: e.B, ShapeA: e.ShapeA, ShapeB: e.ShapeB})
		}
		for _, e := range ecs.Events[physics3d.Ended](w) {
			i := slices.Index(*open, e.Contact)
			*open = slices.Delete(*open, i, i+1) // which panics for an end with no begin
		}
	})
}

func anyPlace(random *peteca.Rand) components.Transform {
	return components.At(random.Range(-2, 2), random.Range(-1, 1), random.Range(-2, 2)).WithYaw(random.Range(0, 6)).WithScale(random.Range(0.8, 1.2))
}

func anyBody(random *peteca.Rand) physics3d.Body {
	shape := peteca.Choose(random, []physics3d.Shape{physics3d.Sphere(0.5), physics3d.Capsule(0.3, 2), physics3d.Box(2, 0.5, 1), physics3d.Mesh(rock)})
	kind := peteca.Choose(random, []func(...physics3d.Shape) physics3d.Body{
		physics3d.Static, physics3d.Dynamic, physics3d.Dynamic, physics3d.Kinematic, physics3d.Character, physics3d.Sensor,
	})
	body := kind(shape.WithReport(), physics3d.Sphere(0.2).At(1, 0, 0))
	body.Drag = 4
	return body
}

func meddle(w *ecs.World, random *peteca.Rand, e, other ecs.Entity) {
	switch place := ecs.Get[components.Transform](w, e); int(random.Range(0, 8)) {
	case 0:
		w.Despawn(e)
	case 1:
		ecs.Remove[physics3d.Body](w, e)
	case 2, 3:
		ecs.Set(w, e, anyBody(random))
	case 4:
		*place = anyPlace(random)
	case 5:
		place.Position[0] += 0.1
	case 6:
		if e != other && w.Parent(other) == 0 {
			w.SetParent(e, other)
		}
	case 7:
		if e != other {
			ecs.Set(w, e, physics3d.Rope(physics3d.Anchor{Entity: e}, physics3d.Anchor{Entity: other}, 3).WithBreak(50, 0))
		}
	}
}

func TestAnyEditsRollBackAndEachBeginHasItsEnd(t *testing.T) {
	for seed := range uint64(3) {
		g := gametest.Start(t, meddler, gametest.Seed(seed))
		g.Step(30)
		g.CheckRollback(func() { g.Step(200) })
		g.CheckSavedWorld(func() { g.Step(50) })
		w := g.World()
		if len(ecs.Resource[tally](w).Open) == 0 {
			t.Error("nothing touches")
		}
		for e := range ecs.Each[components.Transform](w) {
			w.Despawn(e)
		}
		if g.Step(1); len(ecs.Resource[tally](w).Open) > 0 {
			t.Errorf("with seed %d, these never ended: %v", seed, ecs.Resource[tally](w).Open)
		}
	}
}
