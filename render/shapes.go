//peteca:presentation

package render

import (
	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/render/internal/digest"
	"github.com/peteca-engine/peteca/render/internal/outline"
	"github.com/peteca-engine/peteca/render/internal/plane"
	"github.com/peteca-engine/peteca/render/internal/roundbox"
)

// Circles share rasters above exactRadius, and all have one above maxRadius, in pixels.
const (
	exactRadius = 32
	maxRadius   = 768
)

// Rect fills a rectangle. Unless it is rotated, its edges move to the nearest
// pixel edges, so that rectangles that touch show no seam.
func (c *Canvas) Rect(r Rect, b Brush) {
	in := inkOf(b)
	switch {
	case r.Empty():
	case c.shader != nil && c.target == nil && in.Stops == 0:
		c.shadedRect(r, in.color)
	case !c.m.Upright() || c.softness > 0:
		c.roundRect(r, 0, 0, c.softness, &in)
	case !c.Shows(r):
	case in.Stops == 0:
		c.placeFlat(c.m.Onto(r).Snapped(), c.tint(in.color))
	default:
		c.placeRamp(&in, c.m.Onto(r).Snapped())
	}
}

// shadedRect draws a white texture of its own, to give a shader coordinates.
func (c *Canvas) shadedRect(r Rect, color Color) {
	s := c.atlas.Find(digest.White)
	if s == nil {
		pixel := c.blank(1, 1)
		copy(pixel.Pix, []uint8{255, 255, 255, 255})
		s = c.keep(digest.White, pixel, Sampler{}, true)
	}
	c.place(s, s.Size(), c.m.Onto(r), c.tint(color))
}

// RoundRect fills a rectangle with round corners.
func (c *Canvas) RoundRect(r Rect, radius float32, b Brush) {
	if radius <= 0 {
		c.Rect(r, b)
		return
	}
	in := inkOf(b)
	c.roundRect(r, radius, 0, c.softness, &in)
}

// Border draws a line just inside the edge of a rounded rectangle.
func (c *Canvas) Border(r Rect, radius, width float32, b Brush) {
	if in := inkOf(b); width > 0 {
		c.roundRect(r, radius, width, c.softness, &in)
	}
}

// Shadow draws a rounded rectangle whose edge fades over blur units each way.
// Offset it a little and draw it before the shape that casts it.
func (c *Canvas) Shadow(r Rect, radius, blur float32, color Color) {
	c.roundRect(r, max(radius, blur/2), 0, blur, &ink{color: color})
}

// Blur frosts what is behind a rounded rectangle; blur is the standard deviation.
// Draw a translucent panel over it. Each call costs a renderer several passes.
func (c *Canvas) Blur(r Rect, radius, blur float32) {
	if !(blur > 0) || r.Empty() || !c.Shows(r) {
		return
	}
	c.Save()
	c.blur, c.additive, c.blend, c.shader = min(blur*c.m.Stretch(), maxBlur), false, BlendNormal, nil
	if c.target != nil {
		c.blurTarget(r, radius)
	} else {
		c.roundRect(r, radius, 0, 0, &ink{color: White})
		c.blurBehindGroups(r, radius)
	}
	c.Restore()
}

// maxBlur is the widest blur, in pixels.
const maxBlur = 256

func (c *Canvas) roundRect(r Rect, radius, border, blur float32, in *ink) {
	blur, radius = portable.Max(blur, 0), portable.Min(portable.Max(radius, 0), portable.Min(r.W, r.H)/2)
	if r.Empty() || !plane.Finite(radius+border+(r.W+r.H+blur)*c.detail) || !c.Shows(r.Inset(-blur)) {
		return
	}
	if c.target != nil && blur == 0 {
		inset := min(border, r.W/2, r.H/2)
		c.outline.Reset().RoundRect(r, radius)
		if inset > 0 {
			c.outline.line.Hole(r.Inset(inset), radius-inset)
		}
		c.path(&c.outline, outline.Style{Fill: true}, in)
		return
	}
	to, k := c.m.Onto(r), c.detail
	b := roundbox.Box{W: portable.Max(plane.Round(r.W*k), 1), H: portable.Max(plane.Round(r.H*k), 1), Radius: plane.Round(2*radius*k) / 2, Blur: plane.Round(blur * k)}
	if c.crisp {
		to = to.Snapped()
		b.W, b.H = to.AX, to.BY
	}
	if border > 0 {
		b.Border = max(plane.Round(border*k), 1)
	}
	c.placeBox(b, in, to)
}

// Circle fills a circle.
func (c *Canvas) Circle(x, y, radius float32, b Brush) { c.Ellipse(x, y, radius, radius, b) }

// Ring draws a line just inside the edge of a circle.
func (c *Canvas) Ring(x, y, radius, width float32, b Brush) {
	if in := inkOf(b); width > 0 {
		c.ellipse(x, y, radius, radius, width, &in)
	}
}

// Ellipse fills an ellipse.
func (c *Canvas) Ellipse(x, y, rx, ry float32, b Brush) {
	in := inkOf(b)
	c.ellipse(x, y, rx, ry, 0, &in)
}

func (c *Canvas) ellipse(x, y, rx, ry, border float32, in *ink) {
	r := Centered(x, y, 2*rx, 2*ry)
	if r.Empty() || !plane.Finite((rx+ry+c.softness)*c.detail) || !c.Shows(r.Inset(-c.softness)) {
		return
	}
	switch {
	case c.target != nil:
		c.outline.Reset().Ellipse(x, y, rx, ry)
		if border > 0 && border < rx {
			c.outline.line.Hole(r.Inset(border), rx)
		}
		c.path(&c.outline, outline.Style{Fill: true}, in)
	case border == 0 && in.IsGlow():
		c.placeRamp(in, c.m.Onto(r))
	case rx == ry:
		size := c.rasterDiameter(rx)
		b := roundbox.Box{W: size, H: size, Radius: size / 2, Blur: plane.Round(c.softness * size / r.W)}
		if border > 0 {
			b.Border = max(plane.Round(4*border*size/r.W), 1) / 4
		}
		c.placeBox(b, in, c.m.Onto(r))
	default:
		// A nearby size is stretched, so that a pulsing ellipse needs few rasters.
		w, h := c.rasterDiameter(rx)/c.detail, c.rasterDiameter(ry)/c.detail
		c.Save()
		c.m, c.crisp = c.m.Translated(r.X, r.Y).Scaled(r.W/w, r.H/h), false
		c.path(c.outline.Reset().Ellipse(w/2, h/2, w/2, h/2), outline.Style{Fill: true}, in)
		c.Restore()
	}
}

func (c *Canvas) rasterDiameter(radius float32) float32 {
	if radius *= c.detail; radius > exactRadius {
		radius = min(plane.RoundScale(radius), maxRadius)
	}
	return max(plane.Round(2*radius), 1)
}

// Line draws a line with round ends. Unlike a path, it is as cheap when its ends
// move in every frame.
func (c *Canvas) Line(x0, y0, x1, y1, width float32, color Color) {
	if !(width > 0) {
		return
	}
	if c.target != nil {
		c.Stroke(c.outline.Reset().MoveTo(x0, y0).LineTo(x1, y1), width, color)
		return
	}
	if pixels := width * c.detail; pixels < 1 {
		width, color = 1/c.detail, color.Fade(pixels)
	}
	length := plane.Hypot(x1-x0, y1-y0)
	c.Save()
	c.m, c.crisp = c.m.Translated(x0, y0), false
	if length > 0 {
		c.m = c.m.Rotated((y1-y0)/length, (x1-x0)/length)
	}
	c.roundRect(Rect{-width / 2, -width / 2, length + width, width}, width/2, 0, c.softness, &ink{color: color})
	c.Restore()
}

// softDetail is the widest blur, in pixels, that needs every pixel. What is softer
// is rasterised smaller and stretched.
const softDetail = 16

// placeBox draws a box over the image of the unit square, in up to nine slices.
func (c *Canvas) placeBox(b roundbox.Box, in *ink, to plane.Map) {
	narrow := portable.Min(b.W, b.H)
	b.Radius = portable.Min(b.Radius, narrow/2)
	if 2*b.Border >= narrow {
		b.Border = 0
	}
	corner, pad, small := b.Corner(), b.Pad(), b
	if !in.VariesInX() {
		small.W = portable.Min(b.W, 2*corner+2)
	}
	if !in.VariesInY() {
		small.H = portable.Min(b.H, 2*corner+2)
	}
	if side := portable.Max(small.W, small.H) + 2*pad; side > maxRaster || b.Blur > 2*softDetail {
		c.placeBox(roundbox.Box{W: plane.Ceil(b.W / 2), H: plane.Ceil(b.H / 2), Radius: b.Radius / 2, Border: b.Border / 2, Blur: b.Blur / 2}, in, to)
		return
	}
	s, tint := c.boxStamp(small, in), c.tint(in.color)
	to = plane.Of(to.AX/b.W, to.AY/b.W, to.BX/b.H, to.BY/b.H, to.X, to.Y)
	columns, columnCount := roundbox.SliceAxis(b.W, small.W, corner, pad)
	rows, rowCount := roundbox.SliceAxis(b.H, small.H, corner, pad)
	for j, row := range rows[:rowCount] {
		for i, column := range columns[:columnCount] {
			row := row
			switch line := plane.Ceil(b.Border+b.Blur) + 1 + pad; { // a border's sides are thinner than its corners
			case b.Border == 0 || columnCount+rowCount < 6:
			case i == 1 && j != 1:
				row = row.Outermost(line, j == 2)
			case j == 1 && i != 1:
				column = column.Outermost(line, i == 2)
			}
			cell := to.Onto(Rect{column.From, row.From, column.Length, row.Length})
			switch middle := i == 1 && j == 1; {
			case middle && b.Border > 0:
			case middle && in.Stops == 0:
				c.placeFlat(cell, tint)
			default:
				c.place(s, Rect{column.Texel, row.Texel, column.Texels, row.Texels}, cell, tint)
			}
		}
	}
}

func (c *Canvas) boxStamp(b roundbox.Box, in *ink) *stamp {
	key := in.Digest(digest.Box.Pair(b.W, b.H).Pair(b.Radius, b.Border).Pair(b.Blur, 0))
	if s := c.atlas.Find(key); s != nil {
		return s
	}
	pad := b.Pad()
	pixels := c.blank(int(b.W+2*pad), int(b.H+2*pad))
	b.Cover(pixels)
	in.Colorize(pixels, plane.Scaling(1/b.W, 1/b.H).Translated(-pad, -pad))
	return c.keep(key, pixels, Sampler{}, false)
}
