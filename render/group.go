//peteca:presentation

package render

import (
	"image"
	"slices"

	"github.com/peteca-engine/peteca/render/internal/composite"
	"github.com/peteca-engine/peteca/render/internal/plane"
	"github.com/peteca-engine/peteca/render/internal/raster"
)

// groupStep is what the sides of a group's image are multiples of, so that one that moves reuses it.
const groupStep = 64

// Group makes one picture of all that draw draws, and shows that at an opacity, so that its
// parts do not show through each other. The canvas's [BlendMode] applies to the picture, and one
// that draw sets reaches only the group. The state is restored afterwards. It costs a pass.
func (c *Canvas) Group(opacity float32, draw func()) { c.compose(opacity, nil, draw) }

// Mask shows what draw draws only where shape draws, and as far as that is opaque. The shape
// can be any drawing: a path, text, a gradient or an image. It is a [Canvas.Group] and one more pass.
func (c *Canvas) Mask(shape, draw func()) { c.compose(1, shape, draw) }

func (c *Canvas) compose(opacity float32, shape, draw func()) {
	opacity = raster.Unit(opacity)
	if opacity*c.opacity <= 0 || c.clip.Empty() {
		return
	}
	if c.target != nil {
		c.paintGroup(opacity, shape, draw)
		return
	}
	share := opacity * c.opacity
	if shape != nil {
		share = 0
	}
	content := c.isolate(share, draw)
	area := content.extent()
	var mask *sheet
	if shape != nil {
		mask = c.isolate(0, shape)
		area = area.Intersect(mask.extent())
	}
	if area.Empty() {
		return
	}
	if mask != nil {
		q := c.finish(mask, area)
		content.Batches = append(content.Batches, Batch{First: len(content.Quads), Count: 1, Image: mask.Target, Clip: area, Blend: BlendMask})
		content.Quads = append(content.Quads, q)
	}
	q := c.finish(content, area)
	q.Color = c.tint(White.Fade(opacity))
	shader := c.shader
	c.shader = nil
	c.batchFor(need{texture: content.Target}, rectOf(area)).Count++
	c.quads, c.shader = append(c.quads, q), shader
}

// isolate records draw on a sheet of its own.
func (c *Canvas) isolate(share float32, draw func()) *sheet {
	l := c.push(Pass{})
	l.share, l.sheet.group = share, true
	depth := len(c.recorder.levels)
	c.opacity, c.additive, c.blend = 1, false, BlendNormal
	draw()
	if len(c.recorder.levels) != depth {
		panic("render: a Begin within a Group has no End")
	}
	return c.pop().sheet
}

// extent returns the pixels in which a group may have drawn something.
func (s *sheet) extent() (all image.Rectangle) {
	for i := range s.Batches {
		b := &s.Batches[i]
		if b.Blend != BlendNormal && b.Blend != BlendScreen {
			continue
		}
		var box Rect
		for _, q := range s.Quads[b.First:][:b.Count] {
			box = box.Union(plane.Of(q.AX, q.AY, q.BX, q.BY, q.X, q.Y).Extent())
		}
		if box = box.Inset(-0.51).Intersect(rectOf(b.Clip)); !box.Empty() {
			all = all.Union(box.pixels())
		}
	}
	return all
}

// finish makes a group's sheet a pass that draws an area of the canvas into an image. It
// returns the quad that puts that back.
func (c *Canvas) finish(s *sheet, area image.Rectangle) Quad {
	r, at := &c.recorder, rectOf(area)
	size := area.Size().Add(image.Pt(groupStep-1, groupStep-1)).Div(groupStep).Mul(groupStep)
	s.Target, s.Viewport = r.scratch.take(size), area.Sub(area.Min)
	s.Target.Sampler.Nearest = true
	for i := range s.Quads {
		s.Quads[i].X -= at.X
		s.Quads[i].Y -= at.Y
	}
	for i := range s.Batches {
		s.Batches[i].Clip = s.Batches[i].Clip.Intersect(area).Sub(area.Min)
	}
	s.Batches = slices.DeleteFunc(s.Batches, func(b Batch) bool { return b.Clip.Empty() })
	r.done = append(r.done, s)
	return Quad{X: at.X, Y: at.Y, AX: at.W, BY: at.H, U1: at.W / float32(size.X), V1: at.H / float32(size.Y), Color: White.Premultiplied()}
}

// blurBehindGroups draws a blur's shape again under each group that is fading, as a group's own
// picture holds nothing of what is behind it.
func (c *Canvas) blurBehindGroups(r Rect, radius float32) {
	levels := c.recorder.levels
	if len(levels) < 2 {
		return
	}
	c.park()
	for i := len(levels) - 1; levels[i].share > 0; i-- {
		s := levels[i-1].sheet
		c.opacity *= levels[i].share
		c.drawOn(s)
		c.roundRect(r, radius, 0, 0, &ink{color: White})
		s.Quads, s.Batches = c.quads, c.batches
	}
	c.drawOn(c.level().sheet)
}

// paintGroup is compose for a canvas that paints.
func (c *Canvas) paintGroup(opacity float32, shape, draw func()) {
	apart := func(draw func()) composite.Texture {
		target, outer, saves := c.target, c.state, len(c.saved)
		own := image.NewRGBA(target.Rect)
		c.target, c.opacity, c.additive, c.blend = own, 1, false, BlendNormal
		draw()
		c.target, c.state, c.saved = target, outer, c.saved[:min(saves, len(c.saved))]
		return composite.Texture{Pixels: own, Nearest: true}
	}
	content, all, whole := apart(draw), plane.Scaling(float32(c.bounds.Dx()), float32(c.bounds.Dy())), plane.Coordinates{U1: 1, V1: 1}
	if shape != nil {
		composite.Quad(content.Pixels, c.clip, all, whole, White.Premultiplied(), apart(shape), raster.Mask)
	}
	composite.Quad(c.target, c.clip, all, whole, c.tint(White.Fade(opacity)), content, raster.Blend(c.blend))
}
