package peteca_test

import (
	"bytes"
	"testing"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render"
)

type room int

func whiteRooms(app *peteca.App) { app.Background = render.White }

// sides returns how bright the left and the right of the screen are.
func sides(g *gametest.Game) [2]uint8 {
	shot := g.Screenshot()
	return [2]uint8{shot.RGBAAt(2, 5).R, shot.RGBAAt(17, 5).R}
}

func TestAStateChangesBehindItsTransitionEvenInAPause(t *testing.T) {
	for transition, want := range map[peteca.Transition][2][2]uint8{
		peteca.Fade(time.Second):                         {{127, 127}, {127, 127}},
		peteca.Wipe(time.Second):                         {{0, 255}, {255, 0}},
		{Duration: time.Second, Toward: peteca.Leftward}: {{255, 0}, {0, 255}},
	} {
		g := gametest.Start(t, whiteRooms, gametest.Size(20, 10))
		w := g.World()
		peteca.Clock(w).Paused = true
		var seen [2][2]uint8
		for i := range 30 { // asking in every tick does not hold it back
			peteca.SetState(w, room(1), transition)
			if g.Step(1); i == 14 {
				seen[0] = sides(g)
			}
		}
		before := peteca.State[room](w)
		if g.Step(1); before != 0 || peteca.State[room](w) != 1 || sides(g) != [2]uint8{} {
			t.Errorf("%+v: the state went from %d to %d, at a brightness of %v", transition, before, peteca.State[room](w), sides(g))
		}
		g.Step(15)
		if seen[1] = sides(g); seen != want || !peteca.InTransition(w) {
			t.Errorf("%+v: half way in and half way out it shows %v, want %v", transition, seen, want)
		}
		if g.Step(16); sides(g) != [2]uint8{255, 255} || peteca.InTransition(w) {
			t.Errorf("%+v: it has not ended", transition)
		}
	}
}

func TestAPlainChangeOfStateOverrulesOneThatWaits(t *testing.T) {
	g := gametest.Start(t, whiteRooms, gametest.Size(20, 10))
	peteca.SetState(g.World(), room(1), peteca.Fade(time.Second))
	g.Step(10)
	peteca.SetState(g.World(), room(2))
	if g.Step(12); peteca.InTransition(g.World()) {
		t.Error("the curtain has not opened again")
	}
	if g.Step(60); peteca.State[room](g.World()) != 2 {
		t.Errorf("the state is %d", peteca.State[room](g.World()))
	}
}

func TestATransitionGoesOnAfterALoadOrARestore(t *testing.T) {
	g, fresh := gametest.Start(t, whiteRooms, gametest.Size(20, 10)), gametest.Start(t, whiteRooms, gametest.Size(20, 10))
	peteca.SetState(g.World(), room(1), peteca.Fade(time.Second))
	g.Step(10)
	var file bytes.Buffer
	var snapshot ecs.Snapshot
	if err := g.World().Save(&file); err != nil {
		t.Fatal(err)
	}
	if err := fresh.World().Load(&file); err != nil {
		t.Fatal(err)
	}
	if err := g.World().Snapshot(&snapshot); err != nil {
		t.Fatal(err)
	}
	g.Step(100)
	if err := g.World().Restore(&snapshot); err != nil {
		t.Fatal(err)
	}
	g.Step(30)
	fresh.Step(30)
	if peteca.State[room](fresh.World()) != 1 || fresh.Hash() != g.Hash() || sides(fresh) != sides(g) || sides(g)[0] > 100 {
		t.Errorf("the loaded game is in state %d and shows %v; the restored one shows %v", peteca.State[room](fresh.World()), sides(fresh), sides(g))
	}
}
