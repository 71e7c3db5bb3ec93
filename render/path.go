package render

import (
	"math"

	"github.com/peteca-engine/peteca/render/internal/raster"
)

// Path is an outline of lines and curves. The zero Path is empty, and its
// methods return the path, so that calls chain.
//
// A canvas rasterises each different path once. To move one, Translate the canvas
// rather than changing its points. A part that winds against the one around it
// is a hole (the non-zero rule).
type Path struct {
	verbs      []verb
	points     []raster.Point
	start, pen raster.Point
	lo, hi     raster.Point // around every point, control points included
	digest     digest
}

type verb uint8

const (
	moveTo verb = iota
	lineTo
	cubicTo
)

func (p *Path) add(v verb, points ...raster.Point) *Path {
	if len(p.verbs) == 0 {
		p.lo, p.hi = points[0], points[0]
		if v != moveTo {
			p.MoveTo(points[0][0], points[0][1])
		}
	}
	p.verbs, p.digest = append(p.verbs, v), p.digest.word(uint64(v))
	for _, q := range points {
		p.points, p.pen, p.digest = append(p.points, q), q, p.digest.pair(q[0], q[1])
		p.lo = raster.Point{min(p.lo[0], q[0]), min(p.lo[1], q[1])}
		p.hi = raster.Point{max(p.hi[0], q[0]), max(p.hi[1], q[1])}
	}
	return p
}

// Reset empties the path and keeps its memory.
func (p *Path) Reset() *Path {
	*p = Path{verbs: p.verbs[:0], points: p.points[:0]}
	return p
}

// Bounds returns a rectangle around the path and its control points.
func (p *Path) Bounds() Rect { return Rect{p.lo[0], p.lo[1], p.hi[0] - p.lo[0], p.hi[1] - p.lo[1]} }

// MoveTo starts a new part of the path.
func (p *Path) MoveTo(x, y float32) *Path {
	p.start = raster.Point{x, y}
	return p.add(moveTo, p.start)
}

// LineTo adds a line. On an empty path it starts there.
func (p *Path) LineTo(x, y float32) *Path { return p.add(lineTo, raster.Point{x, y}) }

// QuadTo adds a quadratic curve with the control point (cx, cy).
func (p *Path) QuadTo(cx, cy, x, y float32) *Path {
	return p.CubicTo((p.pen[0]+2*cx)/3, (p.pen[1]+2*cy)/3, (x+2*cx)/3, (y+2*cy)/3, x, y)
}

// CubicTo adds a cubic curve with two control points.
func (p *Path) CubicTo(c1x, c1y, c2x, c2y, x, y float32) *Path {
	return p.add(cubicTo, raster.Point{c1x, c1y}, raster.Point{c2x, c2y}, raster.Point{x, y})
}

// Close joins the current part to its start.
func (p *Path) Close() *Path {
	if len(p.verbs) == 0 {
		return p
	}
	return p.add(lineTo, p.start)
}

// Arc adds a line to the point at the angle start on a circle, and then an arc
// of sweep radians, clockwise if positive. Angle 0 is to the right.
func (p *Path) Arc(x, y, radius, start, sweep float32) *Path {
	circle := shift(x, y).scaled(radius, radius)
	sin, cos := sincos(start)
	return p.LineTo(circle.apply(cos, sin)).arc(circle, start, sweep)
}

// arc follows the image of the unit circle, with a curve for each eighth of a turn.
func (p *Path) arc(circle affine, start, sweep float32) *Path {
	sweep = min(max(sweep, -2*math.Pi), 2*math.Pi)
	if !finite(sweep) {
		return p
	}
	pieces := max(ceil(abs(sweep)/(math.Pi/4)-1e-3), 1)
	step := sweep / pieces
	handle := float32(4.0 / 3 * math.Tan(float64(step)/4))
	sin0, cos0 := sincos(start)
	for i := range int(pieces) {
		sin1, cos1 := sincos(start + step*float32(i+1))
		c1x, c1y := circle.apply(cos0-handle*sin0, sin0+handle*cos0)
		c2x, c2y := circle.apply(cos1+handle*sin1, sin1-handle*cos1)
		x, y := circle.apply(cos1, sin1)
		p.CubicTo(c1x, c1y, c2x, c2y, x, y)
		sin0, cos0 = sin1, cos1
	}
	return p
}

// Ellipse adds a whole ellipse as a part of its own, clockwise.
func (p *Path) Ellipse(x, y, rx, ry float32) *Path {
	return p.MoveTo(x+rx, y).arc(shift(x, y).scaled(rx, ry), 0, 2*math.Pi).Close()
}

// RoundRect adds a rounded rectangle as a part of its own, clockwise.
func (p *Path) RoundRect(r Rect, radius float32) *Path { return p.roundRect(r, radius, 1) }

// hole adds a rounded rectangle anticlockwise.
func (p *Path) hole(r Rect, radius float32) *Path { return p.roundRect(r, radius, -1) }

func (p *Path) roundRect(r Rect, radius, winding float32) *Path {
	const quarter = math.Pi / 2
	radius = max(min(radius, r.W/2, r.H/2), 0)
	mid, dx, dy := r.Center(), r.W/2-radius, (r.H/2-radius)*winding
	p.MoveTo(r.Right(), mid[1])
	for i, side := range [4][2]float32{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		p.Arc(mid[0]+side[0]*dx, mid[1]+side[1]*dy, radius, float32(i)*quarter*winding, quarter*winding)
	}
	return p.Close()
}

// Polygon adds a closed part through the points x0, y0, x1, y1 and so on. It
// panics if a y is missing.
func (p *Path) Polygon(xy ...float32) *Path {
	if len(xy)%2 != 0 {
		panic("render: Polygon got an odd count of numbers: give an x and a y for each point")
	}
	if len(xy) == 0 {
		return p
	}
	p.MoveTo(xy[0], xy[1])
	for i := 2; i < len(xy); i += 2 {
		p.LineTo(xy[i], xy[i+1])
	}
	return p.Close()
}

// flatten puts the path's image under m into shape, as polylines.
func (p *Path) flatten(shape *raster.Shape, m affine) {
	shape.Reset()
	points := p.points
	next := func() raster.Point {
		x, y := m.apply(points[0][0], points[0][1])
		points = points[1:]
		return raster.Point{x, y}
	}
	for _, v := range p.verbs {
		switch v {
		case moveTo:
			shape.MoveTo(next())
		case lineTo:
			shape.LineTo(next())
		case cubicTo:
			shape.CubicTo(next(), next(), next())
		}
	}
}
