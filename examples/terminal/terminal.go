package main

import (
	"bufio"
	"fmt"
	"image"
	"image/draw"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// terminal is a render.Renderer that shows two pixels in each character cell.
// It draws all of the 2D canvas except blurs, and leaves out the 3D scene.
type terminal struct {
	out     *bufio.Writer
	picture *image.RGBA
	stats   render.Stats
}

func (t *terminal) Pixels() (*image.RGBA, error) { return t.picture, nil }
func (t *terminal) Stats() render.Stats          { return t.stats }
func (t *terminal) Close() error                 { return nil }

func (t *terminal) Render(f *render.Frame) error {
	background := render.Color{R: f.Clear.R, G: f.Clear.G, B: f.Clear.B, A: 255}
	t.picture = image.NewRGBA(image.Rectangle{Max: f.PixelSize()})
	draw.Draw(t.picture, t.picture.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	quads, batches := f.Canvas.Quads(), f.Canvas.Batches()
	for _, batch := range batches {
		for i := 0; i < batch.Count && batch.Blur == 0; i++ {
			t.fill(quads[batch.First+i], batch)
		}
	}
	t.stats = render.Stats{DrawCalls: len(batches), Triangles: 2 * len(quads)}

	fmt.Fprint(t.out, "\x1b[H")
	for y := 0; y < t.picture.Rect.Dy(); y += 2 {
		for x := range t.picture.Rect.Dx() {
			top, bottom := t.picture.RGBAAt(x, y), t.picture.RGBAAt(x, y+1)
			fmt.Fprintf(t.out, "\x1b[38;2;%d;%d;%d;48;2;%d;%d;%dm▀", top.R, top.G, top.B, bottom.R, bottom.G, bottom.B)
		}
		fmt.Fprint(t.out, "\x1b[0m\n")
	}
	return t.out.Flush()
}

// fill follows render.Quad to the letter. Terminals are small, so it can afford to ask every pixel.
func (t *terminal) fill(q render.Quad, batch render.Batch) {
	const nudge = 0.499 // just short of the centre, so that a pixel on a shared edge has one owner
	det := q.AX*q.BY - q.AY*q.BX
	for y := batch.Clip.Min.Y; y < batch.Clip.Max.Y; y++ {
		for x := batch.Clip.Min.X; x < batch.Clip.Max.X; x++ {
			dx, dy := float32(x+1)-nudge-q.X, float32(y+1)-nudge-q.Y
			across, down := (dx*q.BY-dy*q.BX)/det, (dy*q.AX-dx*q.AY)/det
			if across >= 0 && across < 1 && down >= 0 && down < 1 {
				texel := sample(batch.Image, q.U0+across*(q.U1-q.U0), q.V0+down*(q.V1-q.V0))
				pixel, keep := t.picture.Pix[t.picture.PixOffset(x, y):], 1-texel[3]*float32(q.Color[3])/255
				for c := range 3 {
					pixel[c] = uint8(min(texel[c]*float32(q.Color[c])+float32(pixel[c])*keep+0.5, 255))
				}
			}
		}
	}
}

// sample reads a premultiplied texel, from 0 to 1.
func sample(m *render.Image, u, v float32) mgl32.Vec4 {
	w, h := m.Pixels().Rect.Dx(), m.Pixels().Rect.Dy()
	at := func(x, y float64) mgl32.Vec4 {
		c := m.Pixels().RGBAAt(max(0, min(int(x), w-1)), max(0, min(int(y), h-1)))
		return mgl32.Vec4{float32(c.R), float32(c.G), float32(c.B), float32(c.A)}.Mul(1.0 / 255)
	}
	x, y := float64(u)*float64(w), float64(v)*float64(h)
	if m.Sampler.Nearest {
		return at(x, y)
	}
	mix := func(a, b mgl32.Vec4, to float64) mgl32.Vec4 { return a.Add(b.Sub(a).Mul(float32(to - math.Floor(to)))) }
	x, y = x-0.5, y-0.5
	return mix(mix(at(x, y), at(x+1, y), x), mix(at(x, y+1), at(x+1, y+1), x), y)
}
