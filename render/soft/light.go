package soft

import "github.com/peteca-engine/peteca/render"

// lighting is a pass's light and air. [render.Lighting] gives the formulas.
type lighting struct {
	sky, ground, sun, toSun vec
	eye                     form
	points                  []pointLight
	fogColor                vec
	fog                     form
	shadow                  *shadowMaps
}

func (l *lighting) set(pass *render.ScenePass, shadow *shadowMaps) {
	from := &pass.Lighting
	*l = lighting{
		sky: vecOf(from.Sky), ground: vecOf(from.Ground), sun: vecOf(from.Sun), toSun: vecOf(from.ToSun), points: l.points[:0],
		eye: formOf(from.Eye), fogColor: vecOf(pass.Fog.Color), fog: formOf(pass.Fog.Plane), shadow: shadow,
	}
	for _, p := range from.Points {
		l.points = append(l.points, pointLight{vecOf(p.Position), vecOf(p.Color), 1 / (p.Range * p.Range), formOf(p.Cone), p.InverseSquare})
	}
}

func (l *lighting) hemisphere(height float32) vec { return l.ground.mix(l.sky, unit(height/2+0.5)) }

func toneMap(c vec) vec {
	if c.x > 1 || c.y > 1 || c.z > 1 {
		c.x, c.y, c.z = render.ToneMap(c.x, c.y, c.z)
	}
	return c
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
func (s *shader) shine(f *facet, transform *render.Affine) {
	c := &f.corners
	flat := !f.lit || c[0].normal == c[1].normal && c[0].normal == c[2].normal
	f.shadowed = false
	for i := range c {
		if v := &c[i]; flat && i > 0 {
			v.normal, v.shade, v.lit, v.facing = c[0].normal, c[0].shade, c[0].lit, c[0].facing
		} else {
			s.shineCorner(v, f.look, transform)
			f.shadowed = f.shadowed || f.Shadowed && (v.facing > 0 || f.physical)
		}
	}
	for i := range c {
		v := &c[i]
		v.fog = s.fog.at(v.position)
		if f.shadowed {
			v.shadow = s.shadow.first.locate(v.position.add(v.normal.scale(f.ShadowOffset)))
		}
	}

	f.pointLit = f.PointLit && len(s.inTile) > 0
	points, oneColor := f.pointLit, c[0].color == c[1].color && c[0].color == c[2].color
	f.even, f.longestStep = false, plainStep
	switch {
	case f.physical:
		f.findTangents()
	case f.toon && !flat:
		f.longestStep = toonStep
	case points && !flat:
		f.longestStep = curvedStep
	case flat && oneColor && !points:
		f.dark, f.bright = s.colorAt(f, weights{})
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
	c.shade = l.hemisphere(c.normal.y)
	if look.toon {
		c.lit = c.shade.add(l.sun)
	} else {
		c.lit = c.shade.add(l.sun.scale(unit(c.facing)))
	}
	if !look.PointLit {
		c.shade, c.lit = encode(c.shade), encode(c.lit)
	}
}

// colorAt returns the lit colour at a point of f, in shadow and in sun.
func (s *shader) colorAt(f *facet, w weights) (dark, bright vec) {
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
	if f.PointLit {
		var points vec
		if f.pointLit && len(s.inSpan) > 0 {
			points = s.pointsAt(f.positionAt(w), f.normalAt(w).normalised())
		}
		if bright = encode(bright.add(points)); f.shadowed {
			dark = encode(dark.add(points))
		}
	}
	if f.textured() {
		return dark.mul(color), bright.mul(color)
	}
	return toneMap(dark.mul(color)), toneMap(bright.mul(color))
}
