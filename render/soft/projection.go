package soft

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// A clipPoint is a position in homogeneous coordinates. Divided by w, x and y
// run from -1 to 1 over the target, y down, and nearness from 0 at the far plane
// to 1 at the near one. That way round, a cleared buffer is all zeros.
type clipPoint struct{ x, y, nearness, w float32 }

// A projection takes positions to clipPoints.
type projection struct{ x, y, nearness, w form }

func newProjection(m mgl32.Mat4) projection {
	return projection{formOf(m.Row(0)), formOf(m.Row(1).Mul(-1)), formOf(m.Row(3).Sub(m.Row(2)).Mul(0.5)), formOf(m.Row(3))}
}

func (p *projection) after(a *render.Affine) projection {
	return projection{p.x.after(a), p.y.after(a), p.nearness.after(a), p.w.after(a)}
}

// guardBand is how far beyond the target a triangle may reach before it is cut,
// with the target's edge at 1. It keeps 256ths of a pixel exact in a float32.
const guardBand = 2.5

// planes is a set of the planes that a point is outside of.
type planes uint16

const (
	cuttingPlanes        = 6 // the near and far planes, and the guard band
	anyCut        planes = 1<<cuttingPlanes - 1
)

// inside is how far c is within one of the cutting planes.
func (c clipPoint) inside(plane int) float32 {
	band := guardBand * c.w
	return [cuttingPlanes]float32{c.w - c.nearness, c.nearness, band - c.x, band + c.x, band - c.y, band + c.y}[plane]
}

// outside returns the cutting planes and then the target's edges that c is beyond.
// NaN is beyond them all.
func (c clipPoint) outside() (beyond planes) {
	if c.x <= c.w && -c.x <= c.w && c.y <= c.w && -c.y <= c.w && c.nearness >= 0 && c.nearness <= c.w {
		return 0
	}
	band := guardBand * c.w
	return failed(c.nearness <= c.w) | failed(c.nearness >= 0)<<1 |
		failed(c.x <= band)<<2 | failed(-c.x <= band)<<3 | failed(c.y <= band)<<4 | failed(-c.y <= band)<<5 |
		failed(c.x <= c.w)<<6 | failed(-c.x <= c.w)<<7 | failed(c.y <= c.w)<<8 | failed(-c.y <= c.w)<<9
}

func failed(test bool) planes {
	if test {
		return 0
	}
	return 1
}

// A polygon is what cutting leaves of a triangle.
type polygon struct {
	points [2 * (3 + cuttingPlanes)]clipPoint // twice what exact arithmetic would need
	count  int
}

func (p *polygon) add(c clipPoint) {
	if p.count < len(p.points) {
		p.points[p.count] = c
		p.count++
	}
}

// cut keeps the part of p that is within a plane.
func (p *polygon) cut(plane int) {
	whole := *p
	p.count = 0
	for i, a := range whole.points[:whole.count] {
		b := whole.points[(i+1)%whole.count]
		da, db := a.inside(plane), b.inside(plane)
		if da >= 0 {
			p.add(a)
		}
		if db >= 0 && da < 0 { // always from the inside, so that neighbours agree on the point
			a, b, da, db = b, a, db, da
		}
		if da >= 0 && db < 0 {
			t := float64(da) / (float64(da) - float64(db))
			between := func(from, to float32) float32 { return float32(float64(from) + (float64(to)-float64(from))*t) }
			p.add(clipPoint{between(a.x, b.x), between(a.y, b.y), between(a.nearness, b.nearness), between(a.w, b.w)})
		}
	}
}

// A viewport takes clipPoints to pixels.
type viewport struct{ halfWidth, halfHeight float32 }

func newViewport(size image.Point) viewport {
	return viewport{float32(size.X) / 2, float32(size.Y) / 2}
}

// place returns x and y in pixels, snapped to 256ths as GPUs do, and the nearness.
func (v viewport) place(c clipPoint) vec {
	inverse := 1 / c.w
	return vec{
		float32(math.RoundToEven(float64((c.x*inverse+1)*v.halfWidth*256))) / 256,
		float32(math.RoundToEven(float64((c.y*inverse+1)*v.halfHeight*256))) / 256,
		c.nearness * inverse,
	}
}
