package gametest

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/soft"
)

// channelSlack is how far a channel may be off, out of 255, before its pixel counts as different.
const channelSlack = 8

var update = flag.Bool("update", false, "rewrite the golden images in testdata")

// Frame draws the last tick, and fails if drawing changed the world. The frame is good until the next call.
func (g *Game) Frame() *render.Frame {
	g.t.Helper()
	before, err := g.App.World.Hash()
	g.check(err)
	g.draw(1)
	if after, _ := g.App.World.Hash(); after != before {
		g.t.Fatalf("drawing tick %d changed the world: a draw system must only read", g.Ticks())
	}
	return g.frame
}

func (g *Game) draw(blend float32) {
	if g.frame == nil {
		g.frame, g.renderer = render.NewFrame(0, 0, 1), soft.New()
	}
	g.frame.Quality = g.settings.quality
	g.runner.Draw(g.frame, g.settings.scale, blend)
}

// Screenshot renders the last tick with the software renderer.
func (g *Game) Screenshot() *image.RGBA {
	g.t.Helper()
	frame := g.Frame()
	g.check(g.renderer.Render(frame))
	pixels, err := g.renderer.Pixels()
	g.check(err)
	return toRGBA(pixels)
}

// SaveScreenshot writes [Game.Screenshot] to a PNG file, and makes its folder.
func (g *Game) SaveScreenshot(path string) {
	g.t.Helper()
	g.check(writePNG(path, g.Screenshot()))
}

// WantGolden compares [Game.Screenshot] with testdata/NAME.png, which go test
// -update writes. On a mismatch it saves what it got, and a picture of the
// difference, in a temporary folder that it names. It fails on a picture with a
// [render.Shader] that has no Twin.
func (g *Game) WantGolden(name string) {
	g.t.Helper()
	got := g.Screenshot()
	if shader := g.frame.NeedsGLSL(); shader != nil {
		g.t.Fatalf("the golden image %q would not show the shader %q, as tests run no GLSL: give the shader a Twin in Go", name, shader.Name)
	}
	path := filepath.Join("testdata", name+".png")
	if *update {
		g.check(writePNG(path, got))
		return
	}
	file, err := os.ReadFile(path)
	if err != nil {
		g.t.Fatalf("%v: go test -update writes it", err)
	}
	golden, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		g.t.Fatalf("%s: %v", path, err)
	}
	want := toRGBA(golden)
	if got.Rect != want.Rect {
		g.t.Fatalf("the screenshot is %v, and %s is %v: if that is right, run go test -update", got.Rect.Size(), path, want.Rect.Size())
	}
	difference, share := compare(got, want)
	if share <= g.settings.tolerance {
		return
	}
	folder, err := os.MkdirTemp("", "golden-") // it has to outlive the test
	g.check(err)
	g.check(writePNG(filepath.Join(folder, "got.png"), got))
	g.check(writePNG(filepath.Join(folder, "difference.png"), difference))
	g.t.Errorf("%.2f%% of the pixels differ from %s: see got.png and difference.png in %s; if the change is right, run go test -update",
		100*share, path, folder)
}

// compare returns a pale copy of want with the pixels that differ in red, and their share.
func compare(got, want *image.RGBA) (difference *image.RGBA, share float64) {
	difference = image.NewRGBA(want.Rect)
	off := func(a, b uint8) bool { return max(a, b)-min(a, b) > channelSlack }
	different := 0
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			a, b := got.RGBAAt(x, y), want.RGBAAt(x, y)
			pale := 192 + b.G/4
			mark := color.RGBA{pale, pale, pale, 255}
			if off(a.R, b.R) || off(a.G, b.G) || off(a.B, b.B) {
				mark = color.RGBA{R: 255, A: 255}
				different++
			}
			difference.SetRGBA(x, y, mark)
		}
	}
	return difference, float64(different) / float64(want.Rect.Dx()*want.Rect.Dy())
}

func toRGBA(m image.Image) *image.RGBA {
	copied := image.NewRGBA(m.Bounds())
	draw.Draw(copied, copied.Rect, m, copied.Rect.Min, draw.Src)
	return copied
}

func writePNG(path string, m image.Image) error {
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, m); err != nil {
		return err
	}
	return writeFile(path, encoded.Bytes())
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}
