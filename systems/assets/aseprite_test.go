package assets_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/draw"
)

// aseprite is a sheet of twelve frames named "0" to "11", of which the nth lasts n+1 hundredths of a second.
func aseprite(meta string) fstest.MapFS {
	var frames []string
	for i := range 12 {
		frames = append(frames, fmt.Sprintf(`"%d": {"frame": {"x": %d, "y": 0, "w": 4, "h": 4}, "duration": %d}`, i, 4*i, 10*i+10))
	}
	text := `{"frames": {` + strings.Join(frames, ",") + `}, "meta": {"app": "https://www.aseprite.org/", ` + meta + `}}`
	return fstest.MapFS{"a.json": {Data: []byte(text)}, "a.png": {Data: numbered(48, 4)}}
}

func TestTagsPlayInTheirDirectionsAndRepeats(t *testing.T) {
	for tag, want := range map[string]string{
		`"direction": "forward"`:                 "9 10 11",
		`"direction": "reverse"`:                 "11 10 9",
		`"direction": "pingpong"`:                "9 10 11 10",
		`"direction": "pingpong_reverse"`:        "11 10 9 10",
		`"direction": "forward", "repeat": "2"`:  "9 10 11 9 10 11 once",
		`"direction": "pingpong", "repeat": "3"`: "9 10 11 10 9 10 11 once",
		`"direction": "up"`:                      `tag "run": there is no direction "up"`,
		`"repeat": "2000000000"`:                 "over the limit",
	} {
		sheet, err := assets.Sheet(aseprite(`"frameTags": [{"name": "run", "from": 9, "to": 11, `+tag+`}]`), "a.json")
		if err != nil {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%s: %v", tag, err)
			}
			continue
		}
		var got []string
		for _, f := range sheet.Clips["run"].Frames {
			got = append(got, f.Name)
		}
		if sheet.Clips["run"].Once {
			got = append(got, "once")
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", tag, got, want)
		}
	}
}

func TestANineSliceBecomesAFrameWithItsBorder(t *testing.T) {
	sheet, err := assets.Sheet(aseprite(`"slices": [{"name": "box", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 0, "w": 3, "h": 4}, "center": {"x": 1, "y": 1, "w": 1, "h": 1}}]}]`), "a.json")
	if err != nil {
		t.Fatal(err)
	}
	box := sheet.Frames["box"]
	if got := sheet.Slices["box"]; got != (render.Slices{Left: 1, Top: 1, Right: 1, Bottom: 2}) || box.Pixels().RGBAAt(0, 0) != sheet.Frames["1"].Pixels().RGBAAt(1, 0) || !box.Sampler.Nearest {
		t.Errorf("the slice is %+v, of %v", got, box.Bounds())
	}
}

func TestAClipShowsEachFrameForItsTime(t *testing.T) {
	var hero ecs.Entity
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(draw.Plugin, assets.From(aseprite(`"frameTags": [{"name": "run", "from": 4, "to": 9}]`)))
		assets.Load(app.World, assets.Sheet, "a.json")
		hero = app.World.Spawn(ecs.With(components.SpriteAnimation{}))
	})
	animation := ecs.Get[components.SpriteAnimation](g.World(), hero)
	clip, ticks := assets.Clip("a.json", "run"), map[ecs.Asset[render.Image]]int{}
	for range 20 * 27 { // twenty times 0.45 s
		animation.Play(clip)
		g.Step(1)
		ticks[ecs.Get[components.Sprite](g.World(), hero).Image]++
	}
	for frame := 4; frame <= 9; frame++ {
		if got, want := ticks[assets.Frame("a.json", fmt.Sprint(frame))], 12*(frame+1); got < want-20 || got > want+20 || animation.Done() {
			t.Errorf("frame %d showed for %d ticks, want %d", frame, got, want)
		}
	}
	if left := min(animation.Played, 6-animation.Played); left > 0.01 {
		t.Errorf("after twenty loops it has drifted to %v", animation.Played)
	}
	clip.Once = true
	animation.Play(clip)
	if g.Step(26); animation.Done() {
		t.Error("it ended early")
	}
	if g.Step(2); !animation.Done() || ecs.Get[components.Sprite](g.World(), hero).Image != assets.Frame("a.json", "9") {
		t.Errorf("it did not rest on its last frame: %+v", animation)
	}
}

func TestARealAsepriteSheetHasHardPixelsAtEightTimes(t *testing.T) {
	samples := os.Getenv("PETECA_SAMPLES")
	if samples == "" {
		t.Skip("needs PETECA_SAMPLES")
	}
	const name = "sheets/aseprite/16x16Deliveryman.json"
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(draw.Plugin, assets.From(os.DirFS(samples)))
		assets.Load(app.World, assets.Sheet, name)
		app.World.Spawn(ecs.With(components.At2D(64, 64).WithScale(8)), ecs.With(components.SpriteAnimation{Clip: assets.Clip(name, "walk")}))
	}, gametest.Size(128, 128))
	g.Step(1)
	picture := g.Screenshot()
	for i := range 128 * 128 {
		if x, y := i%128, i/128; picture.RGBAAt(x, y) != picture.RGBAAt(x&^7, y&^7) {
			t.Fatalf("pixel (%d, %d) differs from the rest of its block", x, y)
		}
	}
	if slices.Equal(picture.Pix[:512], picture.Pix[64*512:][:512]) {
		t.Error("nothing was drawn")
	}
}
