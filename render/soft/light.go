package soft

import (
	"math"

	"github.com/peteca-engine/peteca/render"
)

// lighting is a pass's light and air. [render.Lighting] gives the formulas.
type lighting struct {
	sky, ground, sun, toSun vec
	points                  []pointLight
	fogColor                vec
	fog                     form
	shadow                  *shadowMap
}

type pointLight struct {
	position, color vec
	falloff         float32 // 1/range²
}

func (l *lighting) set(pass *render.ScenePass, shadow *shadowMap) {
	from := &pass.Lighting
	*l = lighting{
		sky: vecOf(from.Sky), ground: vecOf(from.Ground), sun: vecOf(from.Sun), toSun: vecOf(from.ToSun), points: l.points[:0],
		fogColor: vecOf(pass.Fog.Color), fog: formOf(pass.Fog.Plane), shadow: shadow,
	}
	for _, p := range from.Points {
		l.points = append(l.points, pointLight{vecOf(p.Position), vecOf(p.Color), 1 / (p.Range * p.Range)})
	}
}

func encode(light vec) vec {
	return vec{render.EncodeLight(light.x), render.EncodeLight(light.y), render.EncodeLight(light.z)}
}

// How many pixels may lie between two that are shaded exactly.
const (
	plainStep    = 32
	gradientStep = 8 // colour and light both vary, so their product curves
	curvedStep   = 4 // point lights on a curved surface
	toonStep     = 1 // a band's edge may fall anywhere
)

// shine lights the corners of a facet that has been located.
func (l *lighting) shine(f *facet, transform *render.Affine) {
	c := &f.corners
	flat := !f.lit || c[0].normal == c[1].normal && c[0].normal == c[2].normal
	f.shadowed = false
	for i := range c {
		if v := &c[i]; flat && i > 0 {
			v.normal, v.shade, v.lit, v.facing = c[0].normal, c[0].shade, c[0].lit, c[0].facing
		} else {
			l.shineCorner(v, f.look, transform)
			f.shadowed = f.shadowed || f.Shadowed && v.facing > 0
		}
	}
	for i := range c {
		v := &c[i]
		v.fog = l.fog.at(v.position)
		if f.shadowed {
			v.shadow = l.shadow.locate(v.position.add(v.normal.scale(f.ShadowOffset)))
		}
	}

	points, oneColor := f.lit && len(l.points) > 0, c[0].color == c[1].color && c[0].color == c[2].color
	f.even, f.longestStep = false, plainStep
	switch {
	case f.toon && !flat:
		f.longestStep = toonStep
	case points && !flat:
		f.longestStep = curvedStep
	case flat && oneColor && !points:
		f.dark, f.bright = l.colorAt(f, weights{})
		f.even = true
	case (points || !flat) && !oneColor:
		f.longestStep = gradientStep
	}
}

func (l *lighting) shineCorner(c *corner, look *look, transform *render.Affine) {
	if !look.lit {
		c.shade, c.lit, c.facing = vec{1, 1, 1}, vec{1, 1, 1}, 0
		return
	}
	c.normal = turned(transform, c.normal).normalised().scale(look.NormalSign)
	c.facing = c.normal.dot(l.toSun)
	c.shade = l.ground.mix(l.sky, unit(c.normal.y/2+0.5))
	if look.toon {
		c.lit = c.shade.add(l.sun)
	} else {
		c.lit = c.shade.add(l.sun.scale(unit(c.facing)))
	}
	if len(l.points) == 0 {
		c.shade, c.lit = encode(c.shade), encode(c.lit)
	}
}

// colorAt returns the lit colour at a point of f, in shadow and in sun.
func (l *lighting) colorAt(f *facet, w weights) (dark, bright vec) {
	c := &f.corners
	color := w.mix(c[0].color, c[1].color, c[2].color)
	if !f.lit {
		return color, color
	}
	sun := float32(1)
	if f.toon {
		facing := w.of(c[0].facing, c[1].facing, c[2].facing)
		sun = 0.55*unit(facing*16) + 0.45*unit((facing-0.4)*16)
	}
	dark = w.mix(c[0].shade, c[1].shade, c[2].shade)
	bright = dark.mix(w.mix(c[0].lit, c[1].lit, c[2].lit), sun)
	if len(l.points) > 0 {
		points := l.pointsAt(f.positionAt(w), w.mix(c[0].normal, c[1].normal, c[2].normal))
		if bright = encode(bright.add(points)); f.shadowed {
			dark = encode(dark.add(points))
		}
	}
	return dark.mul(color), bright.mul(color)
}

func (l *lighting) pointsAt(position, normal vec) (sum vec) {
	length := normal.dot(normal)
	for i := range l.points {
		p := &l.points[i]
		to := p.position.sub(position)
		squared := to.dot(to)
		if facing, left := normal.dot(to), 1-squared*p.falloff; facing > 0 && left > 0 {
			sum = sum.add(p.color.scale(facing / sqrt(squared*length) * left * left))
		}
	}
	return sum
}

// evenShare returns the share of a line along which point lights change nearly
// linearly. That is a fraction of the distance to the nearest one in range.
func (l *lighting) evenShare(from, to vec) float32 {
	const fraction = 0.15
	along := to.sub(from)
	inverse, nearest := 1/along.dot(along), float32(math.MaxFloat32)
	for i := range l.points {
		p := &l.points[i]
		gap := p.position.sub(from)
		gap = gap.sub(along.scale(unit(gap.dot(along) * inverse)))
		if squared := gap.dot(gap); squared*p.falloff < 1 && squared < nearest {
			nearest = squared
		}
	}
	return fraction * sqrt(nearest*inverse)
}
