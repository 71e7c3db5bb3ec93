package soft

import (
	"image"
	"math"

	"github.com/peteca-engine/peteca/render"
)

type point struct{ x, y float64 }

// An edge runs downward. Two shapes that share one get the same crossings from
// it, so they neither overlap nor leave a crack.
type edge struct{ x, top, bottom, slope float64 }

func newEdge(a, b point) edge {
	if a.y > b.y {
		a, b = b, a
	}
	return edge{a.x, a.y, b.y, (b.x - a.x) / (b.y - a.y)}
}

func (e *edge) at(y float64) float64 { return e.x + (y-e.top)*e.slope }

func upright(q *render.Quad) bool { return q.AY == 0 && q.BX == 0 }

// quadBounds returns the pixels within clip that q can cover. For an upright
// quad they are exactly the ones that it covers.
func quadBounds(q *render.Quad, clip image.Rectangle) image.Rectangle {
	left, right := q.X+min(q.AX, 0)+min(q.BX, 0), q.X+max(q.AX, 0)+max(q.BX, 0)
	top, bottom := q.Y+min(q.AY, 0)+min(q.BY, 0), q.Y+max(q.AY, 0)+max(q.BY, 0)
	return image.Rectangle{
		image.Pt(firstCentre(snap(left), clip.Min.X, clip.Max.X), firstCentre(snap(top), clip.Min.Y, clip.Max.Y)),
		image.Pt(firstCentre(snap(right), clip.Min.X, clip.Max.X), firstCentre(snap(bottom), clip.Min.Y, clip.Max.Y)),
	}
}

// An outline is the edges of a turned or sheared quad.
type outline [4]edge

func (o *outline) trace(q *render.Quad) {
	a, b := point{snap(q.X), snap(q.Y)}, point{snap(q.X + q.AX), snap(q.Y + q.AY)}
	c, d := point{snap(q.X + q.AX + q.BX), snap(q.Y + q.AY + q.BY)}, point{snap(q.X + q.BX), snap(q.Y + q.BY)}
	*o = outline{newEdge(a, b), newEdge(b, c), newEdge(c, d), newEdge(d, a)}
}

// span narrows the pixels from low to high of row y to those inside.
func (o *outline) span(y, low, high int) (from, to int) {
	centre, left, right := float64(y)+0.5, math.Inf(1), math.Inf(-1)
	for i := range o {
		if e := &o[i]; centre >= e.top && centre < e.bottom {
			x := e.at(centre)
			left, right = min(left, x), max(right, x)
		}
	}
	return firstCentre(left, low, high), firstCentre(right, low, high)
}

// A mapping takes pixels to texels.
type mapping struct {
	origin image.Point
	start  walk  // at the origin, going right
	du, dv int64 // going down
}

func newMapping(q *render.Quad, texture *surface, origin image.Point) mapping {
	ax, ay, bx, by := float64(q.AX), float64(q.AY), float64(q.BX), float64(q.BY)
	w, h := float64(texture.w)*float64(oneTexel), float64(texture.h)*float64(oneTexel)
	inverse := 1 / (ax*by - ay*bx)
	across, down := (float64(q.U1)-float64(q.U0))*w*inverse, (float64(q.V1)-float64(q.V0))*h*inverse
	x, y := float64(origin.X)+0.5-float64(q.X), float64(origin.Y)+0.5-float64(q.Y)
	return mapping{
		origin: origin,
		start: walk{
			u:  int64(float64(q.U0)*w+(x*by-y*bx)*across) - oneTexel/2,
			v:  int64(float64(q.V0)*h+(y*ax-x*ay)*down) - oneTexel/2,
			du: int64(by * across), dv: int64(-ay * down),
		},
		du: int64(-bx * across), dv: int64(ax * down),
	}
}

func (m *mapping) walkFrom(x, y int) walk {
	w, right, down := m.start, int64(x-m.origin.X), int64(y-m.origin.Y)
	w.u, w.v = w.u+right*w.du+down*m.du, w.v+right*w.dv+down*m.dv
	return w
}

// drawQuad draws the part of q that lies in area, which is within one tile.
func (c *canvasPass) drawQuad(w *canvasWorker, q *render.Quad, s *style, area image.Rectangle) {
	if s.special() {
		c.drawSpecial(w, q, s, area)
		return
	}
	tint, turned := pixelOf(q.Color), !upright(q)
	plain := q.Flat() && !s.frosted
	var edges outline
	if turned {
		edges.trace(q)
	}
	var m mapping
	if !plain {
		m = newMapping(q, &s.texture, area.Min)
	}
	// Where every row reads the same texels, as in a horizontal gradient, one read serves.
	sameRows := !turned && m.du == 0 && m.dv == 0
	sameColumns := m.start.du == 0 && m.start.dv == 0 && !s.nearest && !s.frosted
	var texels []pixel
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := area.Min.X, area.Max.X
		if turned {
			if from, to = edges.span(y, from, to); from >= to {
				continue
			}
		}
		dst := c.target.row(y)[from:to]
		if plain {
			blendColor(dst, tint)
			continue
		}
		path := m.walkFrom(from, y)
		if sameColumns {
			blendColor(dst, s.texture.at(path.u, path.v).Tinted(tint))
			continue
		}
		if texels == nil || !sameRows {
			texels = s.read(&w.image, path, len(dst))
		}
		switch {
		case s.frosted:
			blendThrough(dst, c.blur.span(&w.backdrop, from, y, len(dst)), texels, tint>>24)
		case s.opaque && tint == 0xffffffff:
			copy(dst, texels)
		default:
			blendTexels(dst, texels, tint)
		}
	}
}

// drawSpecial is drawQuad for a blend mode or a twin.
func (c *canvasPass) drawSpecial(w *canvasWorker, q *render.Quad, s *style, area image.Rectangle) {
	var edges outline
	edges.trace(q)
	m := newMapping(q, &s.texture, area.Min)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := area.Min.X, area.Max.X
		if !upright(q) {
			if from, to = edges.span(y, from, to); from >= to {
				continue
			}
		}
		dst, path, tint := c.target.row(y)[from:to], m.walkFrom(from, y), pixelOf(q.Color)
		texels := w.image.texels[:len(dst)]
		if q.Flat() {
			fill(texels, tint)
			tint = 0xffffffff
		} else {
			texels = s.read(&w.image, path, len(dst))
		}
		if s.twin.run != nil {
			texels, tint = w.shadeTexels(w.image.texels[:], texels, s, path, tint), 0xffffffff
		}
		blendBy(s.blend, dst, texels, tint, c.alpha)
	}
}
