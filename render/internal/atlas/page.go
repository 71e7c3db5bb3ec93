package atlas

import (
	"image"
	"image/draw"
	"slices"
)

const (
	pageSide    = 2048
	columnWidth = 8
)

// A page is filled from the top by the skyline method: each stamp goes as high as
// those before it allow. Rows of stamps of one height would waste half of it, as a
// screen has few pictures of each size.
type page[T Texture] struct {
	texture T
	nearest bool
	depths  [pageSide / columnWidth]int16 // the first free row of each column
}

// newPage returns an empty page, which is a spare one if there is one.
func (a *Atlas[T]) newPage(nearest bool) *page[T] {
	p := &page[T]{nearest: nearest}
	if i := slices.IndexFunc(a.spare, func(p *page[T]) bool { return p.nearest == nearest }); i >= 0 {
		p.texture = a.spare[i].texture
		a.spare = slices.Delete(a.spare, i, i+1)
	} else {
		p.texture = a.New(image.Pt(pageSide, pageSide), nearest, true)
	}
	corner, _ := p.reserve(image.Pt(2, 2))
	draw.Draw(p.texture.Pixels(), corner, image.White, image.Point{}, draw.Src) // for flat quads
	p.texture.Invalidate(corner)
	return p
}

func (p *page[T]) reserve(size image.Point) (image.Rectangle, bool) {
	columns := (size.X + columnWidth - 1) / columnWidth
	first, top := -1, int16(pageSide-size.Y+1)
	for at := 0; at+columns <= len(p.depths); at++ {
		if p.depths[at] >= top || p.depths[at+columns-1] >= top {
			continue
		}
		if depth := slices.Max(p.depths[at : at+columns]); depth < top {
			first, top = at, depth
		}
	}
	if first < 0 {
		return image.Rectangle{}, false
	}
	for i := range columns {
		p.depths[first+i] = top + int16(size.Y)
	}
	corner := image.Pt(first*columnWidth, int(top))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}, true
}
