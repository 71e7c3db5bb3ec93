//go:build cgo

package opengl

import (
	"image/color"
	"slices"
	"testing"

	"github.com/peteca-engine/peteca/render"
)

// hardware hides that the driver is llvmpipe.
type hardware struct{ driver }

func (hardware) software() bool { return false }

func TestCheaperReadingsGiveTheSamePixelsInFewRuns(t *testing.T) {
	r := newRig(t)
	if !r.spy.software() {
		t.Skip("only llvmpipe cuts batches into runs")
	}
	picture := stripes(color.White, color.Black, color.RGBA{R: 255, A: 255}, color.Black)
	picture.Sampler.Nearest = false
	c := &r.frame.Canvas
	quad := func(x, y, width, u0, u1 float32) render.Quad {
		return render.Quad{X: x, Y: y, AX: width, BY: 8, U0: u0, U1: u1, V0: 0.5, V1: 0.5, Color: [4]uint8{255, 255, 255, 255}}
	}
	exact := []render.Quad{quad(0, 0, 4, 0, 1), quad(8, 0, 4, 1, 0), quad(20, 0, -4, 0, 1), quad(24, 0, 30, 0.625, 0.625)}
	inexact := []render.Quad{quad(0.3, 10, 4, 0, 1), quad(8, 10, 8, 0, 1), quad(24, 10, 30, 0.5, 0.5)}
	c.AddQuads(picture, slices.Concat(slices.Repeat(exact, 20), inexact, exact))
	cut := r.draw()
	if calls := r.renderer.Stats().DrawCalls; calls != 2 {
		t.Errorf("%d draw calls, want one for the many exact quads and one for the rest", calls)
	}
	r.renderer.gpu.gl = hardware{r.spy}
	if whole := r.draw(); !slices.Equal(cut.Pix, whole.Pix) || r.renderer.Stats().DrawCalls != 1 {
		t.Errorf("one run gives other pixels, or took %d draw calls", r.renderer.Stats().DrawCalls)
	}
}
