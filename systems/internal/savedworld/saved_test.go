package savedworld_test

import (
	"os"
	"testing"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/dragdrop"
	"github.com/peteca-engine/peteca/systems/inventory"
	"github.com/peteca-engine/peteca/systems/model"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

// visit leaves the fair with a name typed, a toast showing, the ball in its basket and a question open.
func visit(g *gametest.Game) {
	g.Press(input.KeyEnter)
	g.Click("Name")
	g.Type("Inês")
	for _, label := range []string{"Ticket", "Ball", "Basket", "Cheer"} {
		g.Click(label)
	}
	g.Press(input.KeyM, input.KeyQ)
}

func TestAWorldWithEverySystemLoadsIntoAGameThatHasJustStarted(t *testing.T) {
	g := gametest.Start(t, fair)
	visit(g)
	g.CheckSavedWorld(func() {
		g.Click("4")
		g.Monkey(1, 300)
	})
}

func loadFixture(t *testing.T, name string) *gametest.Game {
	file, err := os.Open("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	g := gametest.Start(t, fair)
	if err := g.World().Load(file); err != nil {
		t.Fatal(err)
	}
	return g
}

func one[T any](g *gametest.Game) *T { return ecs.Get[T](g.World(), first[T](g.World())) }

// Each file is the fair after a visit. If this fails, the worlds that users have saved
// do not load either. Never write one again.
func TestTheWorldsOfEveryVersionLoadAndPlayOn(t *testing.T) {
	// A Friction that is left out means none in version 1.
	for name, friction := range map[string]float32{"fair-v1.json": -1, "fair-v2.json": 0} {
		t.Run(name, func(t *testing.T) {
			g := loadFixture(t, name)
			clown := first[humanoid.Kit](g.World())
			if skin := ecs.Get[components.Skin](g.World(), clown); len(skin.Joints) != 16 {
				t.Errorf("before any tick the clown has %d joints", len(skin.Joints))
			}
			g.Step(1)
			g.WantText("Fair", "2 + 2?")
			g.CheckSavedWorld(func() {
				g.Click("4")
				g.UntilSees("Yes")
				g.Step(150)
			})

			bag, ball, runner := one[inventory.Inventory](g), one[dragdrop.Item](g), one[character.Platformer](g)
			if _, selected := bag.Selection(); !selected || bag.Slots[0].Count != 3 || ball.Phase != dragdrop.Placed {
				t.Errorf("the bag is %+v, and the ball %+v", bag, ball)
			}
			if !runner.Grounded() || runner.Acceleration != 50 || runner.Friction != friction {
				t.Errorf("the runner is %+v", runner)
			}
			if flag, ok := ecs.Lookup[physics3d.Body](g.World(), first[model.Instance](g.World())); !ok || flag.Shapes[0].Form != physics3d.TrianglesForm {
				t.Errorf("the flag, which stopped picks and cameras, has the collider %+v", flag)
			}
			walk := ecs.Get[animate.Animator](g.World(), clown).Base.Clip()
			if turn := one[camera.Turn](g); turn.Side() != 1 || turn.Moving() || walk != one[humanoid.Kit](g).Walk {
				t.Errorf("the camera is %+v, and the clown plays %v", turn, walk)
			}
		})
	}
}
