package render

import (
	"fmt"
	"image"
	"slices"

	"github.com/peteca-engine/peteca/render/internal/plane"
)

// NewTarget returns a transparent image of w by h pixels that a camera or a [View] can draw
// into, and that is then any sprite's or material's texture. It panics unless each side is
// from 1 to 8192.
//
// Its picture is the renderer's. [Image.Pixels] has it too once nothing has drawn into it
// for 30 frames, or the renderer is closed, so that a painting outlasts a lost context.
func NewTarget(w, h int) *Image {
	if min(w, h) < 1 || max(w, h) > 2*maxRaster {
		panic(fmt.Sprintf("render: cannot make a target of %dx%d: keep each side from 1 to %d pixels", w, h, 2*maxRaster))
	}
	return newTarget(image.Pt(w, h))
}

func newTarget(size image.Point) *Image {
	return &Image{size: size, width: float32(size.X), height: float32(size.Y), scale: 1, serial: nextSerial()}
}

// IsTarget reports whether the image is from [NewTarget] or [Frame.Scratch].
func (m *Image) IsTarget() bool { return m.size.X > 0 }

// IsScratch reports whether the image is a target whose picture matters for one frame only.
func (m *Image) IsScratch() bool { return m.scratch }

// PixelSize returns the size of [Image.Pixels], without making those of a target.
func (m *Image) PixelSize() image.Point {
	if m.IsTarget() {
		return m.size
	}
	return m.Pixels().Rect.Max
}

// Scratch returns a target of w by h units, at scale pixels for each, that lasts until the
// frame is reset. Its pixels are undefined until a view draws into it. It has at least one.
func (f *Frame) Scratch(w, h, scale float32) *Image {
	const longest = 1 << 15 // more than any renderer draws
	if !(scale > 0) {
		scale = 1
	}
	side := func(units float32) (float32, int) {
		if pixels := plane.Round(units * scale); pixels >= 1 {
			return units, int(min(pixels, longest))
		}
		return 1 / scale, 1
	}
	var size image.Point
	w, size.X = side(w)
	h, size.Y = side(h)
	m := f.Canvas.recorder.scratch.take(size)
	m.width, m.height, m.scale = w, h, scale
	return m
}

// scratchPool lends targets for a frame.
type scratchPool struct{ all []scratchImage }

type scratchImage struct {
	image *Image
	lent  bool
	idle  int // frames since it was last lent
}

func (p *scratchPool) take(size image.Point) *Image {
	i := slices.IndexFunc(p.all, func(s scratchImage) bool { return !s.lent && s.image.size == size })
	if i < 0 {
		i, p.all = len(p.all), append(p.all, scratchImage{image: newTarget(size)})
	}
	s := &p.all[i]
	s.lent, s.idle = true, 0
	m := s.image
	m.Sampler, m.scratch, m.width, m.height, m.scale = Sampler{}, true, float32(size.X), float32(size.Y), 1
	return m
}

func (p *scratchPool) giveBack(m *Image) {
	p.all[slices.IndexFunc(p.all, func(s scratchImage) bool { return s.image == m })].lent = false
}

// nextFrame frees idle images, and the large ones soon, as a resize leaves one behind in each frame.
func (p *scratchPool) nextFrame() {
	const patience = 1 << 22 // pixels, times frames
	for i := range p.all {
		p.all[i].lent = false
		p.all[i].idle++
	}
	p.all = slices.DeleteFunc(p.all, func(s scratchImage) bool {
		if s.idle > 1+patience/(s.image.size.X*s.image.size.Y+1<<14) {
			s.image.Release()
		}
		return s.image.released
	})
}
