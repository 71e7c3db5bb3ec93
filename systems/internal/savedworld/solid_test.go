package savedworld_test

import (
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/pick"
)

// The file has a walker in mid-jump and, every 10 along X: a roof that is a pick.Solid, one that is
// a camera.Obstacle, such an obstacle with a Box, and a square and a round chase.Obstacle.
func TestEachObstacleOfVersion1BecomesACollider(t *testing.T) {
	file, err := os.Open("testdata/lot-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(draw.Plugin, physics3d.Colliders, character.Plugin, camera.Plugin, pick.Plugin, chase.With(chase.Settings{Plane: components.Ground}))
		ecs.AddAsset(app.World, "roof", mesh.Prism(2, 1, 2).Grounded().Mesh())
	})
	w := g.World()
	if err := w.Load(file); err != nil {
		t.Fatal(err)
	}
	g.CheckSavedWorld(func() { g.Step(90) })
	for x, want := range map[float32]float32{10.5: 0.5, 20.5: 1, 31.9: 6, 32.1: 0, 40.9: 2, 41.1: 0, 50.9: 2, 51.1: 0} {
		if height, _ := pick.GroundHeight(w, x, 0); mgl32.Abs(height-want) > 1e-3 {
			t.Errorf("at x = %v the height is %v, want %v", x, height, want)
		}
	}
	if at := ecs.Get[components.Transform](w, first[character.Walker](w)).Position; at.Sub(mgl32.Vec3{4, 0, 0}).Len() > 1e-4 {
		t.Errorf("the walker is at %v, and not on its floor at the edge of its bounds", at)
	}
}
