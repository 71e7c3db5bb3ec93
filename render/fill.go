//peteca:presentation

package render

import (
	"image"

	"github.com/peteca-engine/peteca/render/internal/outline"
	"github.com/peteca-engine/peteca/render/internal/plane"
)

// maxParsed is how many strings of path data a canvas remembers.
const maxParsed = 4096

// Fill fills a path, closing each of its parts.
func (c *Canvas) Fill(p *Path, b Brush) {
	in := inkOf(b)
	c.path(p, outline.Style{Fill: true}, &in)
}

// Stroke draws along a path, with round joins and ends.
func (c *Canvas) Stroke(p *Path, width float32, b Brush) {
	if in := inkOf(b); width > 0 {
		c.path(p, outline.Style{Width: width}, &in)
	}
}

// Polygon fills the polygon through the points x0, y0, x1, y1 and so on.
func (c *Canvas) Polygon(b Brush, xy ...float32) { c.Fill(c.outline.Reset().Polygon(xy...), b) }

// Sector fills a slice of a circle, from the angle start through sweep radians,
// as [Path.Arc] measures them.
func (c *Canvas) Sector(x, y, radius, start, sweep float32, b Brush) {
	c.Fill(c.outline.Reset().MoveTo(x, y).Arc(x, y, radius, start, sweep).Close(), b)
}

// FillSVG fills SVG path data, such as "M0 0 L10 0 Q10 10 0 10 Z". It panics if
// the data is malformed: check data from outside the program with [ParsePath].
func (c *Canvas) FillSVG(data string, b Brush) { c.Fill(c.parsed(data), b) }

// StrokeSVG draws along SVG path data. It panics as FillSVG does.
func (c *Canvas) StrokeSVG(data string, width float32, b Brush) { c.Stroke(c.parsed(data), width, b) }

func (c *Canvas) parsed(data string) *Path {
	if p, ok := c.svgs[data]; ok {
		return p
	}
	p, err := ParsePath(data)
	if err != nil {
		panic(err)
	}
	if c.svgs == nil || len(c.svgs) >= maxParsed {
		c.svgs = map[string]*Path{}
	}
	c.svgs[data] = p
	return p
}

func (c *Canvas) path(p *Path, how outline.Style, in *ink) { c.trace(p, 0, 0, 1, how, in) }

// trace draws a path that is enlarged by size and moved to (x, y).
func (c *Canvas) trace(p *Path, x, y, size float32, how outline.Style, in *ink) {
	softness := c.softness
	bounds := p.Bounds()
	bounds = Rect{x + bounds.X*size, y + bounds.Y*size, bounds.W * size, bounds.H * size}.Inset(-how.Width/2 - softness)
	tint := c.tint(in.color)
	if p.line.Empty() || tint == [4]uint8{} || !plane.Finite((bounds.W+bounds.H)*c.detail) || !c.Shows(bounds) {
		return
	}
	// toRaster takes the path to the raster's pixels, and toTarget takes those on.
	const longest = maxRaster - 8
	k := c.detail
	toRaster, toTarget := plane.Scaling(size*k, size*k), c.m.Translated(x, y).Scaled(1/k, 1/k)
	switch {
	case c.target != nil:
		toRaster, toTarget = c.m.Translated(x, y).Scaled(size, size), plane.Shift(0, 0)
	case bounds.W*k > longest || bounds.H*k > longest || softness*k > softDetail:
		shrink := plane.RoundScale(k * max(bounds.W/longest, bounds.H/longest, softness/softDetail))
		k, toRaster, toTarget = k/shrink, toRaster.Scaled(1/shrink, 1/shrink), toTarget.Scaled(shrink, shrink)
	case c.crisp:
		left, phase := quarterPixels(toTarget.X)
		toRaster.X, toTarget = phase, plane.Shift(left, plane.Round(toTarget.Y))
	}
	how.Width, softness = how.Width*k, min(plane.Round(softness*k), maxBlur)
	key := in.Digest(p.line.Look(toRaster.AX, toRaster.X, how, softness))
	s := c.atlas.Find(key)
	if s == nil {
		pixels, origin := c.rasterize(p, toRaster, how, softness, in)
		if pixels == nil {
			return
		}
		s = c.keep(key, pixels, Sampler{}, false)
		s.Origin = origin
	}
	c.place(s, s.Size(), toTarget.Onto(Rect(s.Size()).Offset(float32(s.Origin.X), float32(s.Origin.Y))), tint)
}

// quarterPixels rounds x to a quarter, and splits it into whole pixels and the rest.
func quarterPixels(x float32) (whole, phase float32) {
	x = plane.Round(4*x) / 4
	return plane.Floor(x), x - plane.Floor(x)
}

// rasterize returns the pixels of a path under m, if any, and their corner.
func (c *Canvas) rasterize(p *Path, m plane.Map, how outline.Style, softness float32, in *ink) (*image.RGBA, image.Point) {
	var toUnit plane.Map
	if in.Stops > 0 {
		scale := m.Stretch()
		tight := Rect(p.line.Extent(&c.shape, plane.Scaling(scale, scale))).Inset(-how.Width / 2)
		toUnit = m.Onto(plane.Scaling(1/scale, 1/scale).Bounds(tight)).Inverse()
	}
	covered := Rect(p.line.Extent(&c.shape, m)).Inset(-how.Width/2 - softness - 1.5)
	if c.target != nil {
		covered = covered.Intersect(rectOf(c.clip).Inset(-softness))
	}
	area := covered.pixels()
	if area.Empty() {
		return nil, image.Point{}
	}
	pixels := c.blank(area.Dx(), area.Dy())
	outline.Cover(pixels, &c.shape, area, how, softness)
	in.Colorize(pixels, toUnit.Translated(float32(area.Min.X), float32(area.Min.Y)))
	return pixels, area.Min
}

// Glyph fills a letter's outline, enlarged by size and with its origin at (x, y),
// and fattened by grow units all around. Unlike Fill it keeps the baseline on a
// pixel edge and places the letter to a quarter of a pixel. Package text calls it.
func (c *Canvas) Glyph(p *Path, x, y, size, grow float32, color Color) {
	how := outline.Style{Fill: true, Glyph: true}
	if grow > 0 {
		how.Width = 2 * grow
	}
	if !c.crisp || c.softness > 0 || !c.repeatGlyph(p, x, y, size, how, color) {
		c.trace(p, x, y, size, how, &ink{color: color})
	}
}

// repeatGlyph is a short cut through trace and emit for most of a screen's quads: a
// letter that is in the atlas, completely inside the clip, and fits the last batch.
// It reports false, having drawn nothing, for any other.
func (c *Canvas) repeatGlyph(p *Path, x, y, size float32, how outline.Style, color Color) bool {
	k := c.detail
	how.Width *= k
	left, phase := quarterPixels(c.m.X + x*k)
	top := plane.Round(c.m.Y + y*k)
	s := c.atlas.Find(p.line.Look(size*k, phase, how, 0))
	if s == nil || len(c.batches) == 0 || !(plane.Abs(left)+plane.Abs(top) < 1<<20) {
		return false
	}
	last, tint := &c.batches[len(c.batches)-1], c.tint(color)
	corner := image.Pt(int(left), int(top)).Add(s.Origin)
	area := image.Rectangle{corner, corner.Add(s.Area.Size())}
	plain := c.shader == nil && c.blur == 0 && last.Shader == nil && last.Blur == 0 && last.Blend == c.blend && !last.Flat && !last.Opaque
	if !plain || last.Image != s.Texture || tint == [4]uint8{} || !area.In(c.clip) || !area.In(last.Clip) {
		return false
	}
	last.Count++
	c.quads = append(c.quads, Quad{})
	q, to, uv := &c.quads[len(c.quads)-1], rectOf(area), s.Coordinates(s.Size())
	q.X, q.Y, q.AX, q.BY, q.Color = to.X, to.Y, to.W, to.H, tint
	q.U0, q.V0, q.U1, q.V1 = uv.U0, uv.V0, uv.U1, uv.V1
	return true
}
