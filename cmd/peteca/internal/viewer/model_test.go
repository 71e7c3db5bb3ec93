package viewer

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/internal/gltfwrite"
	"github.com/peteca-engine/peteca/platform/input"
)

// writeModel saves a red triangle of a given size far from the origin, with its buffer in the folder above.
func writeModel(t *testing.T, folder string, size float32, clips ...string) string {
	t.Helper()
	f := gltfwrite.New()
	red := f.Add("materials", gltfwrite.Object{"pbrMetallicRoughness": gltfwrite.Object{"baseColorFactor": []int{1, 0, 0, 1}}})
	primitive := gltfwrite.Object{"material": red, "attributes": gltfwrite.Object{"POSITION": f.Floats("VEC3", 50*size, 0, 0, 51*size, 0, 0, 50*size, size, 0)}}
	f.Add("nodes", gltfwrite.Object{"mesh": f.Add("meshes", gltfwrite.Object{"primitives": []gltfwrite.Object{primitive}})})
	for _, clip := range clips {
		f.Clip(clip, gltfwrite.Channel{Path: "translation", Times: []float32{0, 1}, Values: []float32{0, 0, 0, 0, size / 4, 0}})
	}
	name := filepath.Join(folder, "my models", "HERO.GLTF")
	for _, err := range []error{
		os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, f.JSON("../hero.bin"), 0o644),
		os.WriteFile(filepath.Join(folder, "hero.bin"), f.Data, 0o644),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return name
}

func openModel(t *testing.T, name string, options ...gametest.Option) *gametest.Game {
	t.Helper()
	game, err := Open(name)
	if err != nil {
		t.Fatal(err)
	}
	return gametest.Start(t, game, options...)
}

// redShare returns how much of the screen the triangle covers.
func redShare(g *gametest.Game) float32 {
	pixels, red := g.Screenshot().Pix, 0
	for i := 0; i < len(pixels); i += 4 {
		if pixels[i] > 100 && pixels[i+1] < 30 {
			red++
		}
	}
	return float32(4*red) / float32(len(pixels))
}

func TestAModelOfAnySizeIsFramed(t *testing.T) {
	for _, size := range []float32{0.001, 1, 5000} {
		if share := redShare(openModel(t, writeModel(t, t.TempDir(), size), gametest.Size(400, 400))); share < 0.1 || share > 0.3 {
			t.Errorf("a model of size %v covers %v of the screen", size, share)
		}
	}
}

func TestTheCameraZoomsOrbitsAndReturns(t *testing.T) {
	g := openModel(t, writeModel(t, t.TempDir(), 1), gametest.Size(400, 400))
	home := redShare(g)
	g.Scroll(mgl32.Vec2{200, 200}, 4)
	if far := redShare(g); far == 0 || far > home/2 {
		t.Errorf("zooming out went from %v to %v of the screen", home, far)
	}
	g.Drag(mgl32.Vec2{390, 200}, mgl32.Vec2{40, 200})
	if redShare(g) != 0 {
		t.Error("the triangle's front shows from behind")
	}
	if g.Press(input.KeyF); redShare(g) != home {
		t.Error("F did not return to the first view")
	}
}

func TestClipsArePickedAndTheFileIsFollowed(t *testing.T) {
	folder := t.TempDir()
	for _, device := range []gametest.Option{gametest.Size(1280, 720), gametest.Phone()} {
		g := openModel(t, writeModel(t, folder, 1, "Walk", "Run"), device)
		g.Click("Walk")
		g.Press(input.KeyN)
		if clip := gametest.State[modelReport](g).Clip; clip != "Run" {
			t.Errorf("after Walk and N the clip is %q", clip)
		}
		writeModel(t, folder, 1)
		g.Wait(time.Second)
		g.WantText("Reloaded HERO.GLTF")
		g.WantNoText("Walk")
	}
}

func TestAnErrorHasThePathAsTyped(t *testing.T) {
	folder := t.TempDir()
	writeModel(t, folder, 1)
	t.Chdir(filepath.Join(folder, "my models"))
	if err := os.Remove("../hero.bin"); err != nil {
		t.Fatal(err)
	}
	game, err := Open("HERO.GLTF")
	if err != nil {
		t.Fatal(err)
	}
	app := peteca.NewApp(1)
	app.Use(game)
	if err := app.Tick(&input.Tick{}); err == nil || !strings.HasPrefix(err.Error(), "gltf: HERO.GLTF: ") || !strings.Contains(err.Error(), "hero.bin") {
		t.Errorf("got %v", err)
	}
}
