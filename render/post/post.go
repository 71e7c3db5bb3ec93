// Package post changes a finished picture: [Bloom], [Grade], [Vignette], [Trail], and any
// shader, with [Shade]. Every renderer draws them. For a camera, use package systems/effect.
//
// Each takes a picture from [render.Frame.Scratch], which it may change, and returns the result:
//
//	picture := f.Scratch(f.Width, f.Height, f.Scale)
//	f.Begin(render.View{Target: picture, Background: render.Black})
//	drawStars(f)
//	f.End()
//	f.Canvas.Image(post.Bloom{}.Apply(f, picture), f.Bounds())
//
//peteca:presentation
package post

import (
	"slices"

	"github.com/peteca-engine/peteca/render"
)

// Shade returns a picture as a custom shader draws it. The shader's image is the picture.
func Shade(f *render.Frame, picture *render.Image, shader *render.Shader, params [4]float32) *render.Image {
	result := resized(f, picture, 1)
	redraw(f, result, picture, shader, params)
	return result
}

// resized returns a scratch image of a picture's size, with a share of its pixels each way.
func resized(f *render.Frame, picture *render.Image, share float32) *render.Image {
	w, h := picture.Size()
	size := picture.PixelSize()
	return f.Scratch(w, h, share*float32(max(size.X, size.Y))/max(w, h))
}

// redraw fills a target with a picture.
func redraw(f *render.Frame, target, picture *render.Image, shader *render.Shader, params [4]float32) {
	f.Begin(render.View{Target: target})
	f.Canvas.Shade(shader, params)
	cover(f, target, picture, render.White)
	f.End()
}

// cover stretches a picture over exactly the pixels of the target that has begun.
func cover(f *render.Frame, target, picture *render.Image, tint render.Color) {
	size := target.PixelSize()
	f.Canvas.AddQuads(picture, []render.Quad{{AX: float32(size.X), BY: float32(size.Y), U1: 1, V1: 1, Color: tint.Premultiplied()}})
}

// clones holds copies of shaders, so that each use in a frame has uniforms of its own.
type clones struct{ all []clone }

type clone struct {
	of, shader *render.Shader
	target     *render.Image
}

// cloneFor returns the copy of a shader that draws into a target.
func cloneFor(f *render.Frame, of *render.Shader, target *render.Image) *render.Shader {
	c := render.Cache[clones](&f.Canvas)
	i := slices.IndexFunc(c.all, func(c clone) bool { return c.of == of && c.target == target })
	if i < 0 {
		i = slices.IndexFunc(c.all, func(c clone) bool { return c.of == of && c.target.Released() })
	}
	if i < 0 {
		i, c.all = len(c.all), append(c.all, clone{of: of, shader: of.Clone()})
	}
	c.all[i].target = target
	return c.all[i].shader
}
