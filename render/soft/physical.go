package soft

import "github.com/peteca-engine/peteca/render"

// A gloss is one pixel of a physical surface. [render.Lighting] gives the formulas.
type gloss struct {
	normal, toEye   vec
	diffuse, mirror vec
	rough, facing   float32 // facing is toward the eye
}

// findTangents works out the ways that u and v grow across the facet.
func (f *facet) findTangents() {
	c := &f.corners
	second, third := c[1].position.sub(c[0].position), c[2].position.sub(c[0].position)
	u1, v1, u2, v2 := c[1].uv.u-c[0].uv.u, c[1].uv.v-c[0].uv.v, c[2].uv.u-c[0].uv.u, c[2].uv.v-c[0].uv.v
	f.alongU, f.alongV = vec{}, vec{}
	if area := u1*v2 - u2*v1; area != 0 {
		f.alongU, f.alongV = second.scale(v2/area).sub(third.scale(v1/area)), third.scale(u1/area).sub(second.scale(u2/area))
	}
}

// shadePhysical turns the premultiplied texels of a segment into lit colours with straight alpha.
func (s *shader) shadePhysical(texels []pixel, f *facet, sun []uint16, uv, step coord, x, y float32) {
	normals, surfaces, m := s.normals[:len(texels)], s.surface[:len(texels)], &f.Material
	if f.normals != nil {
		f.normals.read(normals, f.levelAt(f.normals, x, y, uv), uv, step)
	}
	if f.surface != nil {
		f.surface.read(surfaces, f.levelAt(f.surface, x, y, uv), uv, step)
	} else {
		fill(surfaces, 0xffffffff)
	}
	for i, texel := range texels {
		alpha := texel & fullAlpha
		if alpha != 0 && alpha != fullAlpha {
			texel = straight(texel)
		}
		w, c, surface := f.weightsAt(x+float32(i), y), &f.corners, rgbOf(surfaces[i])
		position, color, metal := f.positionAt(w), decode(w.mix(c[0].color, c[1].color, c[2].color).mul(rgbOf(texel))), m.Metalness*surface.z
		g := gloss{
			normal: f.normalAt(w).normalised(), toEye: s.eye.slope().sub(position.scale(s.eye.w)).normalised(),
			diffuse: color.scale(0.96 - 0.96*metal), mirror: vec{0.04, 0.04, 0.04}.mix(color, metal), rough: max(m.Roughness*surface.y, 0.12),
		}
		if f.normals != nil {
			g.normal = f.bend(g.normal, rgbOf(normals[i]).scale(2).sub(vec{1, 1, 1}))
		}
		g.facing = unit(g.normal.dot(g.toEye))
		sunlight := s.lighting.sun
		if sun != nil {
			sunlight = sunlight.scale(float32(sun[i]) / fullSun)
		}
		light := s.ambient(&g).scale(1 + (surface.x-1)*m.Occlusion).add(sunlight.mul(g.reflected(s.toSun)))
		if f.pointLit {
			light = light.add(s.glossyPoints(&g, position))
		}
		texels[i] = toneMap(encode(vec{max(light.x, 0), max(light.y, 0), max(light.z, 0)})).clamped().pixel(0) | alpha
	}
}

func rgbOf(p pixel) vec {
	return vec{float32(uint8(p)), float32(uint8(p >> 8)), float32(uint8(p >> 16))}.scale(1.0 / 255)
}

func decode(c vec) vec {
	return vec{render.DecodeLight(unit(c.x)), render.DecodeLight(unit(c.y)), render.DecodeLight(unit(c.z))}
}

// bend turns a normal by a texel of a normal texture, which runs from -1 to 1.
func (f *facet) bend(normal, by vec) vec {
	tangent := f.alongU.sub(normal.scale(normal.dot(f.alongU))).normalised()
	bitangent := normal.cross(tangent)
	if bitangent.dot(f.alongV) > 0 {
		by.y = -by.y
	}
	return tangent.scale(by.x).add(bitangent.scale(by.y)).scale(f.Material.NormalScale).add(normal.scale(max(by.z, 0.001))).normalised()
}

func fifthPower(v float32) float32 { return v * v * v * v * v }

// reflected returns how much of the light that arrives from a direction goes to the eye.
func (g *gloss) reflected(from vec) vec {
	lit := g.normal.dot(from)
	if !(lit > 0) {
		return vec{}
	}
	half, spread := from.add(g.toEye).normalised(), g.rough*g.rough
	aligned := unit(g.normal.dot(half))
	d := aligned*aligned*(spread*spread-1) + 1
	both := 2 * lit * g.facing
	highlight := spread * spread / (d * d * (2*(both+(lit+g.facing-both)*spread) + 0.0001))
	return g.diffuse.add(g.mirror.mix(vec{1, 1, 1}, fifthPower(1-unit(g.toEye.dot(half)))).scale(highlight)).scale(lit)
}

func (l *lighting) ambient(g *gloss) vec {
	spread := g.rough * g.rough
	axis := g.normal.mix(g.toEye, spread/2).normalised()
	y := 2*axis.dot(g.toEye)*axis.y - g.toEye.y
	sharp := l.ground.scale(0.6-0.6*y).mix(l.sky.scale(1.6-0.9*y), unit(y/(2*spread+0.02)+0.5))
	grazing := vec{max(g.mirror.x, 1-g.rough), max(g.mirror.y, 1-g.rough), max(g.mirror.z, 1-g.rough)}
	mirrored := g.mirror.mix(grazing, fifthPower(1-g.facing)).mul(sharp.mix(l.hemisphere(y), g.rough))
	return g.diffuse.mul(l.hemisphere(g.normal.y)).add(mirrored)
}

func (s *shader) glossyPoints(g *gloss, position vec) (sum vec) {
	for _, p := range s.inSpan {
		if from, share := p.arrives(position); share > 0 {
			sum = sum.add(p.color.mul(g.reflected(from)).scale(share))
		}
	}
	return sum
}
