package chase_test

import (
	"os"
	"strings"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/physics"
)

// The file has a chaser at (-6, 0) after a target at (6, 0), on the ground. Between them are two
// Obstacles: a box of 2 by 10 at the origin, and a circle of radius 2 at (0, 6). Never write it again.
func loadObstacles(t *testing.T, plugins ...peteca.Plugin) (yard, error) {
	file, err := os.Open("testdata/obstacles-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	y := yard{App: peteca.NewApp(1)}
	y.Use(append(plugins, chase.Plugin)...)
	y.run(1)
	return y, y.World.Load(file)
}

func TestTheObstaclesOfAVersion1WorldLoadAsColliders(t *testing.T) {
	for name, plugin := range map[string]peteca.Plugin{
		"simulated": physics.With(physics.Settings{Plane: components.Ground}),
		"scenery": func(app *peteca.App) {
			app.Use(physics.Scenery)
			ecs.Resource[physics.Settings](app.World).Plane = components.Ground
		},
	} {
		t.Run(name, func(t *testing.T) {
			y, err := loadObstacles(t, plugin)
			if err != nil {
				t.Fatal(err)
			}
			dog, _, _ := ecs.First[chase.Chaser](y.World)
			// Round the end of the box that the circle is not at: by (-1.5, -5.5) and (1.5, -5.5).
			if walked := y.race(t, dog, 6); walked < 17 || walked > 17.3 || ecs.NewQuery[struct{ *physics.Body }]().Count(y.World) != 2 {
				t.Errorf("it walked %g", walked)
			}
		})
	}
}

func TestAGameWithNoCollidersRefusesAWorldWithObstacles(t *testing.T) {
	if _, err := loadObstacles(t); err == nil || !strings.Contains(err.Error(), "physics.Scenery") {
		t.Errorf("the error is %v", err)
	}
}
