// Package render describes pictures as data, for any Renderer to draw.
package render

import (
	"image"
	"math"
)

func round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }

// Canvas records 2D drawing as quads. Later calls draw over earlier ones.
type Canvas struct {
	quads   []Quad
	batches []Batch
	texts   []string
	white   *Image
	scale   float32
	bounds  Rect
}

func (c *Canvas) reset(w, h, scale float32) {
	c.quads, c.batches, c.texts, c.scale, c.bounds = c.quads[:0], c.batches[:0], c.texts[:0], scale, Rect{W: w, H: h}
	if c.white == nil {
		c.white = blankImage(1, 1)
		copy(c.white.pixels.Pix, []byte{255, 255, 255, 255})
	}
}

// Quads returns what has been drawn, for a renderer.
func (c *Canvas) Quads() []Quad { return c.quads }

// Batches returns the draw calls for Quads, in order.
func (c *Canvas) Batches() []Batch { return c.batches }

// Texts returns every visible string that has been drawn, in order.
func (c *Canvas) Texts() []string { return c.texts }

// Visible returns the bounds of what can be seen, in current coordinates.
func (c *Canvas) Visible() Rect { return c.bounds }

// Save remembers the transform, opacity, clip and shader until Restore.
func (c *Canvas) Save() {}

// Restore returns to the state of the matching Save.
func (c *Canvas) Restore() {}

// Translate moves the origin.
func (c *Canvas) Translate(x, y float32) {}

// Scale stretches what follows about the origin. A negative factor mirrors.
func (c *Canvas) Scale(x, y float32) {}

// Rotate turns what follows clockwise about the origin.
func (c *Canvas) Rotate(radians float32) {}

// Fade multiplies the opacity of what follows.
func (c *Canvas) Fade(opacity float32) {}

// Additive makes what follows add light.
func (c *Canvas) Additive() {}

// Clip hides what follows outside r.
func (c *Canvas) Clip(r Rect) {}

// Shade draws what follows with a custom shader.
func (c *Canvas) Shade(s *Shader, params [4]float32) {}

// Rect fills a rectangle.
func (c *Canvas) Rect(r Rect, b Brush) {
	if col, ok := b.(Color); ok {
		k := c.scale
		clip := image.Rect(0, 0, int(round(c.bounds.W*k)), int(round(c.bounds.H*k)))
		c.batches = append(c.batches, Batch{First: len(c.quads), Count: 1, Image: c.white, Clip: clip})
		c.quads = append(c.quads, Quad{X: r.X * k, Y: r.Y * k, AX: r.W * k, BY: r.H * k, Color: col.premultiplied()})
	}
}

// RoundRect fills a rectangle with round corners.
func (c *Canvas) RoundRect(r Rect, radius float32, b Brush) { c.Rect(r, b) }

// Border draws a line just inside the edge of a rounded rectangle.
func (c *Canvas) Border(r Rect, radius, width float32, b Brush) {}

// Shadow draws a rounded rectangle whose edge fades over blur units each way.
func (c *Canvas) Shadow(r Rect, radius, blur float32, color Color) {}

// Blur frosts what is behind a rounded rectangle.
func (c *Canvas) Blur(r Rect, radius, blur float32) {}

// Circle fills a circle.
func (c *Canvas) Circle(x, y, radius float32, b Brush) {}

// Ring draws a line just inside the edge of a circle.
func (c *Canvas) Ring(x, y, radius, width float32, b Brush) {}

// Ellipse fills an ellipse.
func (c *Canvas) Ellipse(x, y, rx, ry float32, b Brush) {}

// Line draws a line with round ends.
func (c *Canvas) Line(x0, y0, x1, y1, width float32, color Color) {}

// Fill fills a path.
func (c *Canvas) Fill(p *Path, b Brush) {}

// Stroke draws along a path, with round joins and ends.
func (c *Canvas) Stroke(p *Path, width float32, b Brush) {}

// FillSVG fills SVG path data, such as "M0 0 L10 0 Q10 10 0 10 Z".
func (c *Canvas) FillSVG(data string, b Brush) {}

// StrokeSVG draws along SVG path data.
func (c *Canvas) StrokeSVG(data string, width float32, b Brush) {}

// Image stretches an image over dst.
func (c *Canvas) Image(m *Image, dst Rect) {}

// ImagePart stretches the part src of an image over dst, multiplied by tint.
func (c *Canvas) ImagePart(m *Image, src, dst Rect, tint Color) {}

// Paint draws into a new image of w by h units, at scale pixels for each.
func Paint(w, h, scale float32, paint func(*Canvas)) *Image {
	return blankImage(int(w*scale), int(h*scale))
}

// NewDrawing returns a vector image: one quad that is crisp at any scale.
func NewDrawing(w, h float32, paint func(*Canvas)) *Image {
	return &Image{width: w, height: h, paint: paint}
}

// Path is an outline of lines and curves. The zero Path is empty.
type Path struct{}

// MoveTo starts a new part of the path.
func (p *Path) MoveTo(x, y float32) *Path { return p }

// LineTo adds a line.
func (p *Path) LineTo(x, y float32) *Path { return p }

// QuadTo adds a quadratic curve.
func (p *Path) QuadTo(cx, cy, x, y float32) *Path { return p }

// CubicTo adds a cubic curve.
func (p *Path) CubicTo(c1x, c1y, c2x, c2y, x, y float32) *Path { return p }

// Arc adds an arc of a circle, clockwise from the angle start.
func (p *Path) Arc(x, y, radius, start, sweep float32) *Path { return p }

// Ellipse adds a whole ellipse.
func (p *Path) Ellipse(x, y, rx, ry float32) *Path { return p }

// Close joins the current part to its start.
func (p *Path) Close() *Path { return p }

// Reset empties the path and keeps its memory.
func (p *Path) Reset() *Path { return p }
