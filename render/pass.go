//peteca:presentation

package render

import (
	"image"
	"slices"
)

// Pass is one step of drawing a [Frame]: a scene and then quads, in one rectangle of the
// screen or of an image. It changes nothing outside that rectangle, and never reads its own Target.
type Pass struct {
	// Target is nil for the screen, whose alpha stays 1. Any other keeps its pixels,
	// premultiplied and top row first, for the passes and the frames that follow.
	Target *Image
	// Viewport is in the target's pixels, and is not empty. The scene fills it. Quads and
	// clips are measured from its corner, and a blur reads nothing beyond it.
	Viewport image.Rectangle
	// Background, which is premultiplied, first replaces the viewport's pixels, unless Keep is set.
	Background [4]uint8
	Keep       bool
	// Scene may be nil, and is if Keep is set.
	Scene   *ScenePass
	Quads   []Quad
	Batches []Batch
}

// Passes returns the frame as a renderer draws it, in order. Together they cover the
// screen. They are valid until the frame is next changed. It panics between Begin and End.
func (f *Frame) Passes() []Pass {
	c, r := &f.Canvas, &f.Canvas.recorder
	if len(r.levels) > 1 {
		panic("render: a frame is rendered while a Begin has no End, or from within a Group")
	}
	root := c.level()
	root.first.Background = [4]uint8{f.Clear.R, f.Clear.G, f.Clear.B, 255}
	if root.first.scene = &f.Scene; f.lender != nil {
		root.first.scene = nil
	}
	c.park()
	clear(r.passes)
	clear(r.copyBatches)
	r.passes, r.copyQuads, r.copyBatches = r.passes[:0], r.copyQuads[:0], r.copyBatches[:0]
	for _, s := range r.done {
		r.resolve(s)
	}
	r.resolve(root.sheet)
	return r.passes
}

// resolve turns a sheet into passes that keep to the rules of [Pass].
func (r *recorder) resolve(s *sheet) {
	p := s.Pass
	if p.Viewport.Empty() {
		return
	}
	if s.scene != nil {
		if p.Scene = s.scene.Pass(); p.Scene != nil && s.hidesSky {
			p.Scene.Sky.Visible = false
		}
	}
	own := image.Rectangle{Max: p.Viewport.Size()}
	if p.Scene != nil && p.Keep {
		over := r.scratch.take(own.Max)
		r.add(Pass{Target: over, Viewport: own, Scene: p.Scene})
		r.copy(over, own, p.Target, p.Viewport, true)
		r.scratch.giveBack(over)
		p.Scene = nil
	}
	if !p.mayReadTarget() {
		r.add(p)
		return
	}
	target, viewport := p.Target, p.Viewport
	p.Target, p.Viewport = r.scratch.take(own.Max), own
	if p.Keep {
		r.copy(target, viewport, p.Target, own, false)
	}
	r.add(p)
	r.copy(p.Target, own, target, viewport, false)
	r.scratch.giveBack(p.Target)
}

// mayReadTarget does not search a scene's materials, as a copy costs little beside a scene.
func (p *Pass) mayReadTarget() bool {
	if p.Target == nil {
		return false
	}
	if p.Scene != nil && !p.Target.scratch {
		return true
	}
	for i := range p.Batches {
		if b := &p.Batches[i]; b.Image == p.Target || b.Shader.reads(p.Target) {
			return true
		}
	}
	return false
}

// add leaves out a pass that draws nothing, and one that only clears what p then replaces.
func (r *recorder) add(p Pass) {
	if p.Keep && len(p.Batches) == 0 {
		return
	}
	for i := len(r.passes) - 1; i >= 0 && !p.Keep; i-- {
		if before := &r.passes[i]; before.Target == p.Target {
			if before.Target == nil && before.Scene == nil && len(before.Batches) == 0 && before.Viewport.In(p.Viewport) {
				r.passes = slices.Delete(r.passes, i, i+1)
			}
			break
		}
	}
	r.passes = append(r.passes, p)
}

func (r *recorder) copy(from *Image, part image.Rectangle, to *Image, viewport image.Rectangle, keep bool) {
	n, size := len(r.copyQuads), from.PixelSize()
	w, h := float32(size.X), float32(size.Y)
	r.copyQuads = append(r.copyQuads, Quad{
		AX: float32(part.Dx()), BY: float32(part.Dy()), Color: White.Premultiplied(),
		U0: float32(part.Min.X) / w, V0: float32(part.Min.Y) / h, U1: float32(part.Max.X) / w, V1: float32(part.Max.Y) / h,
	})
	r.copyBatches = append(r.copyBatches, Batch{Count: 1, Image: from, Clip: image.Rectangle{Max: part.Size()}})
	r.add(Pass{Target: to, Viewport: viewport, Keep: keep, Quads: r.copyQuads[n:], Batches: r.copyBatches[n:]})
}

// NeedsGLSL returns the first shader of the frame that has no Go twin, or nil. A
// renderer that runs no GLSL would draw the frame without that shader.
func (f *Frame) NeedsGLSL() *Shader {
	passes := f.Passes()
	for i := range passes {
		for shader := range passes[i].Shaders {
			if shader.Twin == nil {
				return shader
			}
		}
	}
	return nil
}

// Shaders yields the custom shader of each batch that has one.
func (p *Pass) Shaders(yield func(*Shader) bool) {
	if p.Scene != nil {
		for i := range p.Scene.Batches {
			if s := p.Scene.Batches[i].Material.Shader; s != nil && !yield(s) {
				return
			}
		}
	}
	for i := range p.Batches {
		if s := p.Batches[i].Shader; s != nil && !yield(s) {
			return
		}
	}
}
