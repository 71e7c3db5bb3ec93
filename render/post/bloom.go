//peteca:presentation

package post

import (
	"cmp"
	_ "embed"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// Bloom makes what is bright glow.
type Bloom struct {
	// Threshold is how bright a colour must be to glow, from 0 to 1, by its brightest channel. Zero means 0.7.
	Threshold float32
	// Radius is how far the glow spreads, as a share of the picture's shorter side. Zero means 0.04.
	Radius float32
	// Intensity multiplies the glow, up to 8. Zero means 1.
	Intensity float32
	// Tint colours the glow, and its alpha fades it out. Zero means white.
	Tint render.Color
}

//go:embed shaders/bright.glsl
var brightSource string

var brightShader = render.Shader{Name: "post.Bloom", Source: brightSource, Twin: bright}

func bright(p *render.Fragment) mgl32.Vec4 {
	c := &p.Color
	if c[0] <= p.Params[0] && c[1] <= p.Params[0] && c[2] <= p.Params[0] {
		return mgl32.Vec4{}
	}
	k := min((max(c[0], c[1], c[2])-p.Params[0])*p.Params[1], 1)
	return mgl32.Vec4{c[0] * k, c[1] * k, c[2] * k}
}

// Apply adds the glow to a picture, and returns that.
func (b Bloom) Apply(f *render.Frame, picture *render.Image) *render.Image {
	const mostIntense = 8
	w, h := picture.Size()
	radius, threshold := cmp.Or(b.Radius, 0.04)*min(w, h), min(cmp.Or(b.Threshold, 0.7), 0.99)
	lights := resized(f, picture, 0.5)
	redraw(f, lights, picture, &brightShader, [4]float32{threshold, 1 / (1 - threshold)})
	// A tight glow within a wide one falls off as glare does, which one Gaussian does not.
	near := blurred(f, lights, radius/4)
	far := blurred(f, near, radius)

	glow := resized(f, near, 1)
	f.Begin(render.View{Target: glow})
	for left := min(cmp.Or(b.Intensity, 1), mostIntense); left > 0; left-- {
		cover(f, glow, near, render.White.Fade(0.6*min(left, 1)))
		cover(f, glow, far, render.White.Fade(left))
	}
	f.End()

	f.Begin(render.View{Target: picture, Keep: true})
	f.Canvas.Blend(render.BlendScreen)
	cover(f, picture, glow, cmp.Or(b.Tint, render.White))
	f.End()
	return picture
}

// blurred returns a picture blurred by a standard deviation, at half its pixels each way.
func blurred(f *render.Frame, picture *render.Image, deviation float32) *render.Image {
	result := resized(f, picture, 0.5)
	f.Begin(render.View{Target: result})
	cover(f, result, picture, render.White)
	f.Canvas.Blur(f.Bounds().Inset(-2/f.Scale), 0, deviation)
	f.End()
	return result
}
