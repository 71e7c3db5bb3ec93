package viewer

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/draw"
)

func openMeadow(t *testing.T, options ...gametest.Option) *gametest.Game {
	game, err := Open("../../../../examples/tilemap/art/meadow.tmx")
	if err != nil {
		t.Fatal(err)
	}
	return gametest.Start(t, game, options...)
}

func TestAMapIsFittedAndPansAndZoomsUnderThePointer(t *testing.T) {
	g := openMeadow(t)
	under := func(screen mgl32.Vec2) mgl32.Vec2 { return draw.View2D(g.World()).ToWorld(screen) }
	wantFitted := func(width float32) {
		t.Helper()
		if left, right := under(mgl32.Vec2{mapMargin, 0}).X(), under(mgl32.Vec2{width - mapMargin, 0}).X(); mgl32.Abs(left) > 8 || mgl32.Abs(right-44*64) > 8 {
			t.Errorf("the window shows from %g to %g", left, right)
		}
	}
	wantFitted(1280)
	from, to := mgl32.Vec2{300, 400}, mgl32.Vec2{500, 300}
	held, fitted := under(from), zoomOf(g.World())
	g.Scroll(from, -3)
	g.Drag(from, to)
	if got := under(to); got.Sub(held).Len() > 1 || zoomOf(g.World()) < 1.2*fitted {
		t.Errorf("the pointer held %v and now holds %v, at a zoom of %g from %g", held, got, zoomOf(g.World()), fitted)
	}
	g.Click("Fit")
	g.Resize(800, 600)
	g.Step(2)
	wantFitted(800)
}

func TestAMapsLayersAndCollidersCanBeShownAndHidden(t *testing.T) {
	g := openMeadow(t)
	g.Click("Layers")
	quads := func() int { g.Step(20); return len(g.Frame().Canvas.Quads()) }
	all := quads()
	g.Click("Ground")
	fewer := quads()
	g.Click("Colliders")
	if outlined := quads(); fewer > all-100 || outlined < fewer+50 {
		t.Errorf("%d quads at first, %d without the ground, %d with colliders", all, fewer, outlined)
	}
	g.Click("Colliders")
	if again := quads(); again > all-100 {
		t.Errorf("the ground is back, with %d quads", again)
	}
}

func TestTheMapTourEndsAndAnyInputIsSafe(t *testing.T) {
	g := openMeadow(t, gametest.Phone())
	g.Autoplay()
	if report := gametest.State[mapReport](g); !report.Finished || report.Objects != 18 || len(report.Layers) != 10 {
		t.Errorf("the report is %+v", report)
	}
	g.TakeOver()
	g.Monkey(1, 200)
}
