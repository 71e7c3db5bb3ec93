//peteca:presentation

package render

import "iter"

// Slices cuts an image into nine, so that it can be shown at any size: the corners keep their
// shape, and the edges and the middle fill the rest.
type Slices struct {
	// Left, Top, Right and Bottom are the widths of the border, in the image's units.
	Left, Top, Right, Bottom float32
	// Scale is the size at which one of those units is shown. Zero means 1.
	Scale float32
	// Repeat tiles the edges and the middle, up to 64 times each way, instead of stretching them.
	Repeat bool
}

const maxSliceRepeats = 64

// Cells yields each piece of the part src of an image, and where it goes to fill dst. A border
// that is too wide for dst shrinks.
func (s Slices) Cells(src, dst Rect) iter.Seq2[Rect, Rect] {
	return func(yield func(from, to Rect) bool) {
		var across, down [maxSliceRepeats + 2]cut
		columns := s.cutAxis(across[:0], cut{src.X, src.W, dst.X, dst.W}, s.Left, s.Right)
		for _, row := range s.cutAxis(down[:0], cut{src.Y, src.H, dst.Y, dst.H}, s.Top, s.Bottom) {
			for _, column := range columns {
				if !yield(Rect{column.from, row.from, column.length, row.length}, Rect{column.to, row.to, column.shown, row.shown}) {
					return
				}
			}
		}
	}
}

// A cut is a stretch of an image along one axis, and where it is shown.
type cut struct{ from, length, to, shown float32 }

func (s *Slices) cutAxis(cuts []cut, whole cut, first, last float32) []cut {
	add := func(c cut) {
		if c.length > 0 && c.shown > 0 {
			cuts = append(cuts, c)
		}
	}
	first = min(max(first, 0), whole.length)
	last = min(max(last, 0), whole.length-first)
	scale := s.Scale
	if !(scale > 0) {
		scale = 1
	}
	if (first+last)*scale > whole.shown || first+last == whole.length {
		scale = whole.shown / (first + last)
	}
	middle := cut{whole.from + first, whole.length - first - last, whole.to + first*scale, whole.shown - (first+last)*scale}
	add(cut{whole.from, first, whole.to, first * scale})
	if s.Repeat {
		tile := max(middle.length*scale, middle.shown/maxSliceRepeats)
		for i := float32(0); i < maxSliceRepeats && i*tile < middle.shown; i++ {
			shown := min(tile, middle.shown-i*tile)
			add(cut{middle.from, middle.length * shown / tile, middle.to + i*tile, shown})
		}
	} else {
		add(middle)
	}
	add(cut{middle.from + middle.length, last, middle.to + middle.shown, last * scale})
	return cuts
}

// NineSlice fills dst with an image whose border keeps its shape, and multiplies it by tint. It
// panics if the image is nil.
func (c *Canvas) NineSlice(m *Image, slices Slices, dst Rect, tint Color) {
	if src := m.Bounds(); !dst.Empty() && c.Shows(dst) {
		for from, to := range slices.Cells(src, dst) {
			onto := c.m.Onto(to)
			if onto.Upright() {
				onto = onto.Snapped() // so that the pieces are sharp, and meet exactly
			}
			if s, texels := c.imageStamp(m, from, to.W, to.H); s != nil {
				c.place(s, texels, onto, c.tint(tint))
			}
		}
	}
}
