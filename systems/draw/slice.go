//peteca:presentation

package draw

import "github.com/peteca-engine/peteca/render"

// slice cuts the quad that has just been added for a sprite into the cells of its nine-slice.
func (d *spriteDrawer) slice(picture *look, detail float32) {
	l, w, h := picture.layer, magnitude(picture.w), magnitude(picture.h)
	whole, like := l.quads[len(l.quads)-1], l.runs[len(l.runs)-1]
	l.quads = l.quads[:len(l.quads)-1]
	d.canvas.Shade(d.shader, d.params)
	for from, to := range render.Slices(*d.slices).Cells(picture.source, render.Rect{W: w, H: h}) {
		r := d.canvas.Region(picture.image, from, to.W*detail, to.H*detail)
		if r.Image == nil {
			continue
		}
		if like.texture = r.Image; l.texture != r.Image {
			l.startRun(like)
		}
		u, v, du, dv := to.X/w, to.Y/h, to.W/w, to.H/h
		l.add(render.Quad{
			X: whole.X + u*whole.AX + v*whole.BX, Y: whole.Y + u*whole.AY + v*whole.BY,
			AX: du * whole.AX, AY: du * whole.AY, BX: dv * whole.BX, BY: dv * whole.BY,
			U0: r.U0, V0: r.V0, U1: r.U1, V1: r.V1, Color: whole.Color,
		}, d.rank)
	}
	d.canvas.Shade(nil, [4]float32{})
}
