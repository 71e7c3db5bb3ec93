package assets_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/assets"
)

// numbered returns a PNG whose pixels' reds count along the rows from 1.
func numbered(w, h int) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		picture.Set(i%w, i/w, color.NRGBA{R: uint8(i + 1), A: 255})
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return file.Bytes()
}

func worldOf(files fs.FS) *ecs.World {
	app := peteca.NewApp(1)
	app.Use(assets.From(files))
	return app.World
}

func Example() {
	app := peteca.NewApp(1)
	app.Use(assets.From(fstest.MapFS{"art/hero.png": {Data: numbered(16, 24)}}))

	hero := assets.Load(app.World, assets.PixelArt, "art/hero.png")
	fmt.Println(hero.Get(app.World).Size())
	// Output: 16 24
}

func TestEachFormatLoadsWhateverItsName(t *testing.T) {
	var photo bytes.Buffer
	_ = jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 1, 1)), nil)
	// A lossless pixel: the size, then five codes of one symbol each.
	const webp = "RIFF\x16\x00\x00\x00WEBPVP8L\x0a\x00\x00\x00\x2f\x00\x00\x00\x00\x88\x88\x08\x00\x00"
	w := worldOf(fstest.MapFS{"a.PNG": {Data: numbered(1, 1)}, "b.png": {Data: photo.Bytes()}, "c.webp": {Data: []byte(webp)}, "go.ttf": {Data: goregular.TTF}})
	for _, name := range []string{"a.PNG", "b.png", "c.webp"} {
		if asset, err := assets.Try(w, assets.Image, name); err != nil || asset.Get(w).Bounds().W != 1 {
			t.Errorf("%s: %v", name, err)
		}
	}
	if font, err := assets.Try(w, assets.Font, "go.ttf"); err != nil || font.Get(w) == nil {
		t.Error(err)
	}
}

func TestAFileIsReadOnce(t *testing.T) {
	w, reads := worldOf(fstest.MapFS{}), 0
	count := func(fs.FS, string) (*int, error) { reads++; return &reads, nil }
	if a := assets.Load(w, count, "n"); a != assets.Load(w, count, "n") || a != assets.Request(w, count, "n") || reads != 1 {
		t.Errorf("%d reads, or several handles", reads)
	}
}

func TestAnErrorNamesTheFileAndTheCause(t *testing.T) {
	folder := t.TempDir()
	for name, data := range map[string][]byte{"cut.png": numbered(9, 9)[:60], "text.png": []byte("hello"), "huge.png": nil, "wide.png": numbered(16385, 1), "a.ogg": []byte("OggS")} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Truncate(filepath.Join(folder, "huge.png"), 257<<20); err != nil {
		t.Fatal(err)
	}
	w := worldOf(os.DirFS(folder))
	for name, wanted := range map[string]string{
		"cut.png": "cut short", "text.png": "not a PNG", "huge.png": "257 MiB, and the limit is 256", "wide.png": "16385x1, and the limit",
		"../cut.png": "not a path inside", "/cut.png": "not a path inside", ".": "not a file", "none.png": "",
	} {
		if _, err := assets.Try(w, assets.Image, name); err == nil || !strings.HasPrefix(err.Error(), "assets: "+name+": ") || !strings.Contains(err.Error(), wanted) {
			t.Errorf("%s: got %v, and wanted %q", name, err, wanted)
		}
	}
	assets.Load(w, assets.Sound, "a.ogg")
	if err := ecs.Attached[peteca.App](w).Tick(&input.Tick{}); err == nil || !strings.Contains(err.Error(), "a.ogg: the Ogg file is damaged: it is cut short") {
		t.Errorf("Load ended the game with %v", err)
	}
}

func TestBackgroundLoadsShowProgressAndReplay(t *testing.T) {
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(assets.From(fstest.MapFS{"a.png": {Data: numbered(2, 2)}}))
		app.OnStart(func(w *ecs.World) {
			for _, name := range []string{"a.png", "a.png", "lost.png"} {
				assets.Request(w, assets.Image, name)
			}
		})
	})
	progress, a := ecs.Resource[assets.Progress](g.World()), ecs.NamedAsset[render.Image]("a.png")
	if progress.Requested != 2 || progress.Fraction() != 0 || a.Get(g.World()) != nil {
		t.Errorf("at first: %+v", progress)
	}
	g.Step(1)
	if !progress.Done() || a.Get(g.World()) == nil || !slices.Equal(progress.Errors, []string{"assets: lost.png: file does not exist"}) {
		t.Errorf("at last: %+v", progress)
	}
	g.CheckReplay()
}

func TestAChangeToAReferencedFileReloadsAndABadOneKeepsTheOld(t *testing.T) {
	files := fstest.MapFS{"s.xml": {Data: []byte(`<TextureAtlas imagePath="p.png"><SubTexture name="a" x="0" y="1" width="1" height="1"/></TextureAtlas>`)}}
	save := func(data []byte, at int64) { files["p.png"] = &fstest.MapFile{Data: data, ModTime: time.Unix(at, 0)} }
	save(numbered(2, 2), 1)
	var events []assets.Reloaded[assets.SpriteSheet]
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(assets.From(files))
		assets.Load(app.World, assets.Sheet, "s.xml")
		app.OnTick(func(w *ecs.World) { events = append(events, ecs.Events[assets.Reloaded[assets.SpriteSheet]](w)...) })
	})
	frame := assets.Frame("s.xml", "a")
	first := frame.Get(g.World())
	g.Wait(time.Second)
	if _, err := g.Recording(); len(events) != 0 || err != nil {
		t.Fatalf("with no change: %v", events)
	}
	save(numbered(5, 2)[:40], 2)
	g.Wait(time.Second)
	if len(events) != 1 || !strings.Contains(events[0].Error, "p.png") || frame.Get(g.World()) != first || first.Released() {
		t.Fatalf("half written: %v", events)
	}
	save(numbered(5, 2), 3)
	g.Wait(time.Second)
	if _, err := g.Recording(); len(events) != 2 || frame.Get(g.World()).Pixels().Pix[0] != 6 || !first.Released() || err == nil {
		t.Fatalf("written: %v", events)
	}
}

func TestEveryKindOfSheetIsTurnedUprightAndUntrimmed(t *testing.T) {
	const frame = `"frame": {"x": 1, "y": 0, "w": 2, "h": 1}, "rotated": true, "spriteSourceSize": {"x": 1, "y": 0}, "sourceSize": {"w": 3, "h": 1}`
	for name, text := range map[string]string{
		"hash.json":  "\uFEFF" + `{"frames": {"a": {` + frame + `}}, "meta": {"image": "../art/p.png"}}`,
		"array.json": `{"frames": [{"filename": "a", ` + frame + `}], "meta": {"image": "p.png"}}`,
		"p.xml":      "\uFEFF<TextureAtlas imagePath=\"sheet.png\">\r\n" + `<SubTexture name="a" x="1" y="0" width="1" height="2" rotated="true" frameX="-1" frameWidth="3" frameHeight="1"/></TextureAtlas>`,
	} {
		sheet, err := assets.Sheet(fstest.MapFS{"art/" + name: {Data: []byte(text)}, "art/p.png": {Data: numbered(2, 2)}}, "art/"+name)
		if err != nil {
			t.Fatal(err)
		}
		if got := sheet.Frames["a"].Pixels().Pix; !slices.Equal(got, []uint8{0, 0, 0, 0, 2, 0, 0, 255, 4, 0, 0, 255}) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestABadSheetNamesTheFrame(t *testing.T) {
	for attributes, wanted := range map[string]string{`x="2"`: `frame "a", at (2,0)-(3,1), is not inside`, `frameWidth="2000000000"`: `frame "a" is over the limit`} {
		text := `<TextureAtlas><SubTexture name="a" width="1" height="1" ` + attributes + `/></TextureAtlas>`
		_, err := assets.Sheet(fstest.MapFS{"p.xml": {Data: []byte(text)}, "p.png": {Data: numbered(2, 2)}}, "p.xml")
		if err == nil || !strings.Contains(err.Error(), "p.xml: "+wanted) {
			t.Errorf("got %v, and wanted %q", err, wanted)
		}
	}
}
