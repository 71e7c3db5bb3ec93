// Package soft draws frames on the CPU, in pure Go. It needs no display, GPU or
// C compiler, so it is what tests and headless runs use.
//
// It draws everything that package opengl does. For custom GLSL it runs the shader's Go
// twin, and without one it draws the plain sprite or material. Work is cut into fixed tiles and shared among
// GOMAXPROCS goroutines, and the pixels do not depend on how many there are.
//
//peteca:presentation
package soft

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/peteca-engine/peteca/render"
)

// maxSide is the largest frame, in pixels each way.
const maxSide = 16384

// Renderer is a [render.Renderer] that draws into Go memory. It is not safe for
// concurrent use, but any number of Renderers may run at once.
type Renderer struct {
	picture image.RGBA
	drawn   bool
	stats   render.Stats
	scene   scenePass
	canvas  canvasPass
	shaders shaderSet
}

// New returns a renderer. It holds no memory until its first frame.
func New() *Renderer { return &Renderer{} }

// Render draws a frame. It refuses one of more than 16384 pixels a side. If it
// finds that a browser would refuse a custom shader, the frame is drawn and the
// error gives the line.
func (r *Renderer) Render(f *render.Frame) error {
	size := f.PixelSize()
	if size.X > maxSide || size.Y > maxSide || size.X < 0 || size.Y < 0 {
		return fmt.Errorf("soft: a frame of %dx%d pixels is over the limit of %d a side: lower its size or scale", size.X, size.Y, maxSide)
	}
	r.picture = image.RGBA{Pix: sized(r.picture.Pix, 4*size.X*size.Y), Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
	r.drawn, r.stats = true, render.Stats{}
	var fault error
	passes := f.Passes()
	for i := range passes {
		fault = cmp.Or(fault, r.shaders.checkPass(&passes[i]), r.drawPass(&passes[i], f.Time))
	}
	r.scene.textures.sweep()
	return fault
}

// drawPass draws into a target's own pixels, where all that reads the image finds them.
func (r *Renderer) drawPass(p *render.Pass, time float32) error {
	picture := &r.picture
	if p.Target != nil {
		if size := p.Target.PixelSize(); max(size.X, size.Y) > maxSide {
			return fmt.Errorf("soft: a target of %dx%d pixels is over the limit of %d a side", size.X, size.Y, maxSide)
		}
		picture = p.Target.Pixels()
		p.Target.Invalidate(p.Viewport)
	}
	target, background := surfaceOf(picture).part(p.Viewport), pixelOf(p.Background)
	switch {
	case p.Keep:
		background = 0
	case p.Scene != nil:
		r.scene.draw(target, p.Scene, background, time)
		r.count(p.Scene.Shadow.Casters)
		for i := range p.Scene.Shadow.Wider {
			r.count(p.Scene.Shadow.Wider[i].Casters)
		}
		r.count(p.Scene.Batches)
		background = 0
	case background == 0:
		for y := range target.h {
			clear(target.row(y))
		}
	}
	r.canvas.draw(target, p, background, time)
	r.stats.Passes++
	r.stats.DrawCalls += len(p.Batches)
	r.stats.Triangles += 2 * len(p.Quads)
	return nil
}

func (r *Renderer) count(batches []render.MeshBatch) {
	for i := range batches {
		if batches[i].Crowd <= 1 { // the last of its crowd
			r.stats.DrawCalls++
		}
		r.stats.Triangles += len(batches[i].Instances) * len(batches[i].Mesh.Indices) / 3
	}
}

// Pixels returns the last frame. The image is valid until the next Render.
func (r *Renderer) Pixels() (*image.RGBA, error) {
	if !r.drawn {
		return nil, errors.New("soft: there are no pixels yet: call Render first")
	}
	return &r.picture, nil
}

// Stats describes the last frame. A draw call is what a GPU would need one for.
func (r *Renderer) Stats() render.Stats { return r.stats }

// Close frees the renderer's buffers.
func (r *Renderer) Close() error {
	*r = Renderer{}
	return nil
}
