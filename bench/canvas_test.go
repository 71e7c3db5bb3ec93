package bench

import (
	"strings"
	"testing"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
)

// BenchmarkCanvas builds a busy interface: 24 cards of wrapped text, in the rain.
func BenchmarkCanvas(b *testing.B) {
	const cards, drops = 24, 200
	f, story := render.NewFrame(1280, 720, 1), strings.Repeat("Uma jornada de plataforma ", 4)
	frame := func() {
		f.Reset(1280, 720, 1)
		c := &f.Canvas
		for i := range cards {
			card := render.XYWH(float32(i%4*310+20), float32(i/4*110+20), 290, 90)
			c.Shadow(card, 8, 8, render.Black)
			c.RoundRect(card, 8, render.Hex(0x14213d))
			c.Border(card, 8, 1, render.White)
			text.DrawIn(c, story, card, text.Style{})
		}
		for i := range drops {
			c.Line(float32(6*i), 10, float32(6*i+5), 40, 1, render.White)
		}
	}
	frame()
	b.ReportAllocs()
	for b.Loop() {
		frame()
	}
	if texts, batches := len(f.Canvas.Texts()), len(f.Canvas.Batches()); texts != cards || batches != 1 {
		b.Fatalf("drew %d texts in %d batches, want %d in one", texts, batches, cards)
	}
}
