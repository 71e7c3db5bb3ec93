//peteca:presentation

package render

import (
	"image"
	"slices"

	"github.com/peteca-engine/peteca/render/internal/plane"
	"github.com/peteca-engine/peteca/render/internal/raster"
)

// flattener makes one plain list of quads from a frame's passes, for [Canvas.Batches].
type flattener struct {
	quads     []Quad
	batches   []Batch
	opened    []*Image // the scratch images whose contents are in the list
	overScene bool     // a view's scene is the frame's, which no background may hide
	madeFrom  [2]int   // the numbers of sheets and of the screen's last quads
}

func (l *flattener) reset() {
	clear(l.batches)
	clear(l.opened)
	*l = flattener{quads: l.quads[:0], batches: l.batches[:0], opened: l.opened[:0]}
}

// Quads returns the quads of [Canvas.Batches].
func (c *Canvas) Quads() []Quad {
	quads, _ := c.flattened()
	return quads
}

// Batches returns the screen's draw calls as if the frame were one pass of plain blending, for
// tests and for a renderer that does not draw [Frame.Passes]. The parts of a group fade one by
// one. Masks, effects and what multiplies or erases are left out.
func (c *Canvas) Batches() []Batch {
	_, batches := c.flattened()
	return batches
}

func (c *Canvas) flattened() ([]Quad, []Batch) {
	r, l := &c.recorder, &c.recorder.flat
	if len(r.levels) > 1 || len(r.done) == 0 && !r.blends {
		return c.quads, c.batches
	}
	if from := [2]int{len(r.done), len(c.quads)}; from != l.madeFrom {
		c.park()
		l.quads, l.batches, l.opened, l.madeFrom = l.quads[:0], l.batches[:0], l.opened[:0], from
		c.flattenTarget(nil, plane.Scaling(1, 1), c.bounds, 255)
		c.flattenSheet(c.level().sheet, plane.Scaling(1, 1), c.bounds, 255)
	}
	return l.quads, l.batches
}

// flattenTarget adds what was drawn into a target, whose pixels m takes to the screen's.
func (c *Canvas) flattenTarget(target *Image, m plane.Map, clip image.Rectangle, alpha uint8) {
	for _, s := range c.recorder.done {
		if s.Target == target {
			c.flattenSheet(s, m, clip, alpha)
		}
	}
}

func (c *Canvas) flattenSheet(s *sheet, m plane.Map, clip image.Rectangle, alpha uint8) {
	l := &c.recorder.flat
	m = m.Translated(float32(s.Viewport.Min.X), float32(s.Viewport.Min.Y))
	if size := s.Viewport.Size(); !s.Keep && s.Background[3] > 0 && !l.overScene && s != c.recorder.sheets[0] {
		fill := []Quad{{AX: float32(size.X), BY: float32(size.Y), Color: s.Background}}
		l.add(Batch{Image: c.atlas.White(), Clip: image.Rectangle{Max: size}}, fill, m, clip, alpha)
	}
	for _, b := range s.Batches {
		quads := s.Quads[b.First:][:b.Count]
		switch q := &quads[0]; {
		case b.Blend != BlendNormal && b.Blend != BlendScreen, b.Blur > 0 && s.group:
		case !b.Image.scratch:
			l.add(b, quads, m, clip, alpha)
		case b.Blend == BlendNormal && q.Color[3] > 0 && q.AY == 0 && q.BX == 0 && !slices.Contains(l.opened, b.Image):
			l.opened = append(l.opened, b.Image)
			to, size := m.Onto(Rect{q.X, q.Y, q.AX, q.BY}), rectOf(image.Rectangle{Max: b.Image.size})
			inner := to.Scaled(1/((q.U1-q.U0)*size.W), 1/((q.V1-q.V0)*size.H)).Translated(-q.U0*size.W, -q.V0*size.H)
			c.flattenTarget(b.Image, inner, clip.Intersect(Rect(to.Extent()).pixels()), raster.Mul8(alpha, q.Color[3]))
		}
	}
}

// add adds a batch under an upright map.
func (l *flattener) add(b Batch, quads []Quad, m plane.Map, clip image.Rectangle, alpha uint8) {
	if b.Clip = Rect(m.Bounds(rectOf(b.Clip))).pixels().Intersect(clip); b.Clip.Empty() {
		return
	}
	tint := [4]uint8{alpha, alpha, alpha, alpha}
	if b.Blend == BlendScreen {
		tint[3] = 0 // adding is the nearest thing
	}
	b.First, b.Count, b.Blend, b.Opaque, b.Blur = len(l.quads), len(quads), BlendNormal, b.Opaque && alpha == 255, b.Blur*m.AX
	l.batches = append(l.batches, b)
	for _, q := range quads {
		q.X, q.Y = m.Apply(q.X, q.Y)
		q.AX, q.AY, q.BX, q.BY, q.Color = q.AX*m.AX, q.AY*m.BY, q.BX*m.AX, q.BY*m.BY, raster.Multiply(q.Color, tint)
		l.quads = append(l.quads, q)
	}
}
