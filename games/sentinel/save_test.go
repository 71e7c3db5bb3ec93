package sentinel

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/platform/storage"
)

const saveFile = "sentinel-progress.json"

func savedAt(x, y, z float32) gametest.Option {
	return gametest.Saved("sentinel", saveFormat(), progress{x, y, z})
}

func TestThePositionIsSavedEveryFiveSeconds(t *testing.T) {
	g := gametest.Start(t, Game)
	g.Hold(input.KeyD)
	g.Wait(4900 * time.Millisecond)
	g.Kill()
	g.WantNoText(loadedStatus)
	wantAt(t, g, mgl32.Vec3{})

	g.Hold(input.KeyD)
	g.Until(func() bool { return g.Ticks() == 10*peteca.TickRate })
	atTenSeconds := position(g.World())
	g.Wait(3 * time.Second)
	g.Kill()
	wantAt(t, g, atTenSeconds)
}

func TestARestartLoadsWhereHeLeftAndSaysSoBriefly(t *testing.T) {
	g := gametest.Start(t, Game)
	g.Hold(input.KeyA)
	g.Press(input.KeySpace)
	g.Step(20)
	left := position(g.World())
	if left.Y() < 2 {
		t.Fatalf("he is not in mid-jump, at %v", left)
	}
	g.Restart()
	wantAt(t, g, mgl32.Vec3{left.X(), 0, left.Z()})
	g.Hold(input.KeyW)
	g.Step(5)
	g.WantText("Progresso carregado") // which comes before moving,
	g.Press(input.KeyF)
	g.WantText(shotStatus) // and after a shot
	g.Wait(3 * time.Second)
	g.WantText(movingStatus)
}

func TestASaveIsCheckedClampedAndGrounded(t *testing.T) {
	fixture, err := os.ReadFile("testdata/save-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		save  string
		want  mgl32.Vec3
		loads bool
	}{
		{string(fixture), mgl32.Vec3{12.5, 0, -40}, true},
		{`{"version": 1, "data": {"x": 1e30, "y": -50, "z": -111}}`, mgl32.Vec3{110, 0, -110}, true},
		{`{"version": 1, "data": {"x": "NaN", "z": 5}}`, mgl32.Vec3{}, false},
		{`{"version": 1, "data": {"x": 1e99}}`, mgl32.Vec3{}, false},
		{`{"version": 2, "data": {"x": 5}}`, mgl32.Vec3{}, false},
		{string(fixture[:30]), mgl32.Vec3{}, false},
	} {
		g := gametest.Start(t, Game, gametest.Store(storage.Memory{saveFile: []byte(c.save)}))
		wantAt(t, g, c.want)
		if g.Sees(loadedStatus) != c.loads || (len(g.Warnings()) == 0) != c.loads {
			t.Errorf("%s: shows %q, and warns %q", c.save, g.Texts(), g.Warnings())
		}
	}
}

// wanderVariable makes the test binary run the game, with a bot that walks for ever.
const wanderVariable = "SENTINEL_WANDER"

func TestMain(m *testing.M) {
	if os.Getenv(wanderVariable) != "" {
		launch.Main(func(app *peteca.App) {
			Game(app)
			app.Autoplay(func(p *peteca.Player) {
				for random := peteca.NewRand(1); ; p.Wait(time.Second) {
					p.Steer(input.WASD(), mgl32.Vec2{random.Range(-1, 1), random.Range(-1, 1)})
				}
			})
		})
	}
	m.Run()
}

func TestKillingTheProcessLeavesASaveThatLoads(t *testing.T) {
	dir := t.TempDir()
	read := func() string {
		save, _ := os.ReadFile(filepath.Join(dir, saveFile))
		return string(save)
	}
	for round := range 6 {
		before := read()
		game := exec.CommandContext(t.Context(), os.Args[0], "-headless", "-autoplay", "-data", dir)
		game.Env, game.Stderr = append(os.Environ(), wanderVariable+"=1"), os.Stderr
		if err := game.Start(); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(time.Minute); read() == before; time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("the game never saved")
			}
		}
		time.Sleep(time.Duration(round) * 7 * time.Millisecond)
		if err := game.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		if game.Wait() == nil {
			t.Fatal("the game had ended by itself")
		}
		g := gametest.Start(t, Game, gametest.Store(storage.Memory{saveFile: []byte(read())}))
		if g.WantText(loadedStatus); position(g.World()) == (mgl32.Vec3{}) {
			t.Errorf("round %d: the save holds no progress: %s", round, read())
		}
	}
}
