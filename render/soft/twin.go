package soft

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// A twin is a custom shader's Go function, with all that is the same for a batch.
type twin struct {
	run  func(*render.Fragment) mgl32.Vec4
	base render.Fragment
}

// twinOf returns a twin whose run is nil if the shader is, or has none.
func twinOf(shader *render.Shader, params mgl32.Vec4, texture *render.Image, time float32) twin {
	if shader == nil || shader.Twin == nil {
		return twin{}
	}
	// An image may make its pixels on demand, which no worker may do.
	if texture != nil {
		texture.Pixels()
	}
	for _, u := range shader.Uniforms() {
		if u.Image != nil {
			u.Image.Pixels()
		}
	}
	return twin{shader.Twin, render.Fragment{Time: time, Params: params, Image: texture, Uniforms: shader.Uniforms()}}
}

func vec4Of(p pixel) mgl32.Vec4 {
	const k = 1.0 / 255
	return mgl32.Vec4{float32(p&0xff) * k, float32(p>>8&0xff) * k, float32(p>>16&0xff) * k, float32(p>>24) * k}
}

func pixelOfVec4(c mgl32.Vec4) pixel {
	channel := func(v float32) pixel {
		switch {
		case v >= 1:
			return 255
		case v > 0:
			return pixel(v*255 + 0.5)
		}
		return 0
	}
	return channel(c[0]) | channel(c[1])<<8 | channel(c[2])<<16 | channel(c[3])<<24
}

// shadeTexels tints texels, which a path has read, and runs a twin on each. The result is in out.
func (w *canvasWorker) shadeTexels(out, texels []pixel, s *style, path walk, tint pixel) []pixel {
	p, out := &w.fragment, out[:len(texels)]
	across, down := 1/(float32(s.texture.w)*float32(oneTexel)), 1/(float32(s.texture.h)*float32(oneTexel))
	u, v := path.u+oneTexel/2, path.v+oneTexel/2
	*p = s.twin.base
	for i, texel := range texels {
		if tint != 0xffffffff {
			texel = texel.Tinted(tint)
		}
		p.Color, p.UV = vec4Of(texel), mgl32.Vec2{float32(u) * across, float32(v) * down}
		out[i] = pixelOfVec4(s.twin.run(p))
		u, v = u+path.du, v+path.dv
	}
	return out
}

// shadeTwin runs a twin on a span of a facet that was shaded with no fog, and then adds that.
func (s *shader) shadeTwin(out []pixel, f *facet, column, row int) {
	p, c, haze := &s.fragment, &f.corners, s.fogColor
	*p = f.twin.base
	for i, plain := range out {
		w := f.weightsAt(float32(column+i), float32(row))
		position, normal, uv := f.positionAt(w), w.mix(c[0].normal, c[1].normal, c[2].normal), f.uvAt(w)
		p.Color, p.UV = vec4Of(plain), mgl32.Vec2{uv.u, uv.v}
		p.Position, p.Normal = mgl32.Vec3{position.x, position.y, position.z}, mgl32.Vec3{normal.x, normal.y, normal.z}.Normalize()
		color := f.twin.run(p)
		if f.Material.Alpha == render.AlphaAdd {
			color[3] = 0
		}
		if f.twinFog != (mgl32.Vec4{}) {
			fog := unit(f.twinFog.Dot(p.Position.Vec4(1)))
			color = color.Vec3().Mul(1 - fog).Add(mgl32.Vec3{haze.x, haze.y, haze.z}.Mul(fog * color[3])).Vec4(color[3])
		}
		if out[i] = pixelOfVec4(color); !f.blends {
			out[i] |= fullAlpha
		}
	}
}

// pairTwins gives their twins to the looks that have one. Such a look is shaded as one that
// neither fogs nor adds, which come after a shader.
func (s *scenePass) pairTwins(time float32) {
	s.unfogged = sized(s.unfogged, len(s.looks))
	for i := range s.looks {
		l := &s.looks[i]
		m := &l.Material
		if l.twin = twinOf(m.Shader, m.Params, m.Texture, time); l.twin.run == nil {
			continue
		}
		if l.Fogged {
			l.twinFog = s.pass.Fog.Plane
		}
		s.unfogged[i] = *l.MeshBatch
		l.MeshBatch = &s.unfogged[i]
		l.Fogged, l.adds = false, false
	}
}
