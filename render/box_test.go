package render_test

import (
	"testing"

	"github.com/peteca-engine/peteca/render"
)

func TestABorderFillsLittleMoreThanItsLine(t *testing.T) {
	const side, radius = 400, 20
	c := &render.NewFrame(500, 500, 1).Canvas
	c.Border(render.XYWH(50, 50, side, side), radius, 1, render.White)
	var filled float32
	for _, q := range c.Quads() {
		filled += q.AX * q.BY
	}
	if line := float32(4 * side); filled < line || filled > 5*line {
		t.Errorf("a line of %v pixels fills %v", line, filled)
	}
}
