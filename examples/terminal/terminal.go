package main

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// renderer is the plainest render.Renderer, for the few pixels of a terminal.
// It draws every pass, but for blurs and 3D scenes.
type renderer struct {
	picture *image.RGBA
	stats   render.Stats
	time    float32
}

func (r *renderer) Pixels() (*image.RGBA, error) { return r.picture, nil }
func (r *renderer) Stats() render.Stats          { return r.stats }
func (r *renderer) Close() error                 { return nil }

func (r *renderer) Render(f *render.Frame) error {
	r.picture, r.stats, r.time = image.NewRGBA(image.Rectangle{Max: f.PixelSize()}), render.Stats{}, f.Time
	for _, pass := range f.Passes() {
		target := r.picture
		if pass.Target != nil {
			target = pass.Target.Pixels()
			pass.Target.Invalidate(pass.Viewport)
		}
		r.drawPass(target, pass)
	}
	for i := 3; i < len(r.picture.Pix); i += 4 {
		r.picture.Pix[i] = 255
	}
	return nil
}

func (r *renderer) drawPass(target *image.RGBA, pass render.Pass) {
	if c := pass.Background; !pass.Keep {
		draw.Draw(target, pass.Viewport, image.NewUniform(color.RGBA{c[0], c[1], c[2], c[3]}), image.Point{}, draw.Src)
	}
	// view shares the target's pixels, and starts at the viewport's corner.
	view := target.SubImage(pass.Viewport).(*image.RGBA)
	view = &image.RGBA{Pix: view.Pix, Stride: view.Stride, Rect: image.Rectangle{Max: pass.Viewport.Size()}}
	for _, batch := range pass.Batches {
		for i := 0; i < batch.Count && batch.Blur == 0; i++ {
			r.fill(view, pass.Quads[batch.First+i], batch)
		}
	}
	r.stats.Passes++
	r.stats.DrawCalls += len(pass.Batches)
	r.stats.Triangles += 2 * len(pass.Quads)
}

// fill follows render.Quad to the letter. It asks every pixel of the box around the quad.
func (r *renderer) fill(view *image.RGBA, q render.Quad, batch render.Batch) {
	const nudge = 0.499 // just short of the centre, so that a pixel on a shared edge has one owner
	det := q.AX*q.BY - q.AY*q.BX
	box := image.Rect(
		int(q.X+min(q.AX, 0)+min(q.BX, 0)), int(q.Y+min(q.AY, 0)+min(q.BY, 0)),
		int(q.X+max(q.AX, 0)+max(q.BX, 0)), int(q.Y+max(q.AY, 0)+max(q.BY, 0)),
	).Inset(-1).Intersect(batch.Clip)
	p := render.Fragment{Time: r.time, Params: batch.Params, Image: batch.Image}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			dx, dy := float32(x+1)-nudge-q.X, float32(y+1)-nudge-q.Y
			if across, down := (dx*q.BY-dy*q.BX)/det, (dy*q.AX-dx*q.AY)/det; across >= 0 && across < 1 && down >= 0 && down < 1 {
				p.UV = mgl32.Vec2{q.U0 + across*(q.U1-q.U0), q.V0 + down*(q.V1-q.V0)}
				blend(view.Pix[view.PixOffset(x, y):], shade(&p, q.Color, batch.Shader), batch.Blend)
			}
		}
	}
}

func shade(p *render.Fragment, tint [4]uint8, shader *render.Shader) mgl32.Vec4 {
	for c, texel := range p.Image.Sample(p.UV) {
		p.Color[c] = texel * float32(tint[c]) / 255
	}
	if shader == nil || shader.Twin == nil {
		return p.Color
	}
	p.Uniforms = shader.Uniforms()
	return shader.Twin(p)
}

// blend follows render.BlendMode.
func blend(pixel []uint8, color mgl32.Vec4, mode render.BlendMode) {
	alpha := mgl32.Clamp(color[3], 0, 1)
	for c := range 4 {
		src, dst := mgl32.Clamp(color[c], 0, 1), float32(pixel[c])/255
		mixed := [...]float32{
			render.BlendNormal:   src + dst*(1-alpha),
			render.BlendMultiply: src*dst + dst*(1-alpha),
			render.BlendScreen:   src + dst*(1-src),
			render.BlendErase:    dst * (1 - alpha),
			render.BlendMask:     dst * alpha,
		}[mode]
		pixel[c] = uint8(min(mixed, 1)*255 + 0.5)
	}
}
