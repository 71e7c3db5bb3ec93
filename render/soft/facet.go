package soft

import (
	"image"

	"github.com/peteca-engine/peteca/render"
)

// A facet is a triangle made ready to shade within one tile, from whose corner
// its pixels are counted.
type facet struct {
	*look
	// The perspective-correct weights of the second and third corners are
	// second/total and third/total. They come from the corners' homogeneous
	// coordinates, so it makes no difference whether the triangle was cut.
	second, third, total ramp
	corners              [3]corner
	// even is whether the colour and the light are the same at every corner.
	even, shadowed bool
	pointLit       bool // some point light of the tile may reach it
	alongU, alongV vec  // the ways that u and v grow, if it has a normal texture
	dark, bright   vec  // the lit colour in shadow and in sun, if even
	longestStep    int
}

// A ramp is a linear function of a pixel's position.
type ramp struct{ across, down, origin float32 }

func (r *ramp) at(x, y float32) float32 { return r.across*x + r.down*y + r.origin }

// A corner is what is known at a vertex.
type corner struct {
	position, normal vec
	color            vec
	alpha            float32
	uv               coord
	// shade and lit are the light in shadow and in sun: sRGB, or linear if the batch is PointLit.
	shade, lit  vec
	facing, fog float32
	shadow      vec // in the first shadow map
}

// weights says how much of a facet's second and third corners a point takes.
type weights struct{ second, third float32 }

func (w weights) of(a, b, c float32) float32 { return a + (b-a)*w.second + (c-a)*w.third }

func (w weights) mix(a, b, c vec) vec {
	return vec{
		a.x + (b.x-a.x)*w.second + (c.x-a.x)*w.third,
		a.y + (b.y-a.y)*w.second + (c.y-a.y)*w.third,
		a.z + (b.z-a.z)*w.second + (c.z-a.z)*w.third,
	}
}

func (f *facet) weightsAt(x, y float32) weights {
	inverse := 1 / f.total.at(x, y)
	return weights{f.second.at(x, y) * inverse, f.third.at(x, y) * inverse}
}

func (f *facet) positionAt(w weights) vec {
	return w.mix(f.corners[0].position, f.corners[1].position, f.corners[2].position)
}

func (f *facet) normalAt(w weights) vec {
	return w.mix(f.corners[0].normal, f.corners[1].normal, f.corners[2].normal)
}

func (f *facet) uvAt(w weights) coord {
	c := &f.corners
	return coord{w.of(c[0].uv.u, c[1].uv.u, c[2].uv.u), w.of(c[0].uv.v, c[1].uv.v, c[2].uv.v)}
}

// locate finds all that does not depend on light, except the normals.
func (f *facet) locate(l *look, from source, g *geometry, origin image.Point) {
	f.look = l
	instance := &l.Instances[from.instance]
	tint, opacity := channels(instance.Tint)
	tint, opacity = tint.mul(vec{l.Color[0], l.Color[1], l.Color[2]}), opacity*l.Color[3]
	var x, y, w [3]float64
	var sum render.Affine
	for i, index := range l.Mesh.Indices[from.firstIndex:][:3] {
		v, c := &l.Mesh.Vertices[index], &f.corners[i]
		position, normal := vecOf(v.Position), vecOf(v.Normal)
		if len(l.Joints) > 0 {
			pose := skin(l.Joints, &l.Mesh.Influences[index], &sum)
			position, normal = moved(pose, position), turned(pose, normal)
		}
		position = moved(&instance.Transform, position)
		c.position, c.normal, c.color, c.alpha = position, normal, tint, opacity
		if v.Color != (render.Color{}) && l.Depth != render.DepthHidden {
			color, alpha := channels(v.Color)
			c.color, c.alpha = tint.mul(color), opacity*alpha
		}
		if m := &l.Material.UVTransform; l.textured() || l.twin.run != nil {
			c.uv = coord{m[0]*v.UV[0] + m[3]*v.UV[1] + m[6], m[1]*v.UV[0] + m[4]*v.UV[1] + m[7]}
		}
		w[i] = float64(g.projection.w.at(position))
		x[i] = (float64(g.projection.x.at(position))+w[i])*float64(g.viewport.halfWidth) - (float64(origin.X)+0.5)*w[i]
		y[i] = (float64(g.projection.y.at(position))+w[i])*float64(g.viewport.halfHeight) - (float64(origin.Y)+0.5)*w[i]
	}
	opposite := func(i, j int) (across, down, origin float64) {
		return y[i]*w[j] - w[i]*y[j], w[i]*x[j] - x[i]*w[j], x[i]*y[j] - y[i]*x[j]
	}
	a0, d0, o0 := opposite(1, 2)
	a1, d1, o1 := opposite(2, 0)
	a2, d2, o2 := opposite(0, 1)
	f.second, f.third = ramp{float32(a1), float32(d1), float32(o1)}, ramp{float32(a2), float32(d2), float32(o2)}
	f.total = ramp{float32(a0 + a1 + a2), float32(d0 + d1 + d2), float32(o0 + o1 + o2)}
}

func channels(c render.Color) (rgb vec, alpha float32) {
	return vec{float32(c.R), float32(c.G), float32(c.B)}.scale(1.0 / 255), float32(c.A) * (1.0 / 255)
}

// levelAt picks the level of t for the pixel at (x, y), whose place in t is uv.
func (f *facet) levelAt(t *texture, x, y float32, uv coord) *surface {
	if len(t.levels) == 1 {
		return &t.levels[0]
	}
	right, below := f.uvAt(f.weightsAt(x+1, y)), f.uvAt(f.weightsAt(x, y+1))
	return t.level(coord{right.u - uv.u, right.v - uv.v}, coord{below.u - uv.u, below.v - uv.v})
}

// solidAt reports whether a masked facet is drawn at a pixel.
func (f *facet) solidAt(column, row int) bool {
	x, y, c := float32(column), float32(row), &f.corners
	w := f.weightsAt(x, y)
	alpha := w.of(c[0].alpha, c[1].alpha, c[2].alpha)
	if t := f.texture; t != nil {
		var texel [1]pixel
		uv := f.uvAt(w)
		t.read(texel[:], f.levelAt(t, x, y, uv), uv, coord{})
		alpha *= float32(texel[0]>>24) / 255
	}
	return alpha >= f.Material.Cutoff
}
