package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render/internal/atlas"
	"github.com/peteca-engine/peteca/render/internal/digest"
	"github.com/peteca-engine/peteca/render/internal/plane"
	"github.com/peteca-engine/peteca/render/internal/raster"
)

// Canvas records 2D drawing as quads. Later calls draw over earlier ones.
// Coordinates are logical units with y down, and angles are radians, clockwise.
//
// A shape is rasterised once for each look and size, and kept in an atlas; its
// position, rotation, opacity and plain colour are free to change. Drawing goes on
// in one batch until it meets a shader, a blur, a very large shape or image, a
// change of Sampler or BlendMode, or a rotated shape that crosses the edge of a clip.
//
// A Canvas comes from a [Frame], [Paint] or [NewDrawing], and is for one goroutine.
type Canvas struct {
	state
	saved  []state
	bounds image.Rectangle // the whole target, in pixels

	quads   []Quad
	batches []Batch
	texts   []string

	recorder recorder

	// target is set when the canvas paints an image. It then draws each quad at
	// once and caches nothing, so that it can rasterise under the exact transform.
	target  *image.RGBA
	painter *Canvas // paints the drawings that this canvas shows

	atlas   atlas.Atlas[*Image]
	caches  map[any]any
	svgs    map[string]*Path
	outline Path
	shape   raster.Shape
	scratch image.RGBA
	windows map[digest.Sum]window
	loose   stamp // the only stamp of a canvas that paints
	texture Image // and its image
}

// state is what Save keeps.
type state struct {
	exact    plane.Map // from current coordinates to pixels
	m        plane.Map // the same, moved onto the pixel grid when crisp
	steady   float32   // the part of the scale that does not animate
	detail   float32   // pixels for each unit in the rasters made now
	crisp    bool      // a raster's pixels land exactly on the target's
	clip     image.Rectangle
	opacity  float32
	softness float32
	additive bool
	blend    BlendMode
	blur     float32
	shader   *Shader
	params   [4]float32
}

func (c *Canvas) reset(size image.Point, scale float32) {
	c.rewind()
	clear(c.batches)
	clear(c.texts)
	c.quads, c.batches, c.texts, c.saved = c.quads[:0], c.batches[:0], c.texts[:0], c.saved[:0]
	c.start(size, scale)
	c.atlas.New = newTexture
	c.atlas.NextFrame()
}

// start gives the canvas its first state, for a target of some pixels.
func (c *Canvas) start(size image.Point, scale float32) {
	c.bounds = image.Rectangle{Max: size}
	c.state = state{steady: scale, clip: c.bounds, opacity: 1}
	c.setTransform(plane.Scaling(scale, scale))
}

func (c *Canvas) setTransform(m plane.Map) {
	c.exact, c.m = m, m
	c.crisp = c.target == nil && m.Upright() && plane.Abs(m.AX/c.steady-1) < 1e-5 && plane.Abs(m.BY/c.steady-1) < 1e-5
	switch {
	case c.crisp:
		c.detail = c.steady
		c.m = plane.Of(c.steady, 0, 0, c.steady, plane.Round(m.X), plane.Round(m.Y))
	case c.target != nil:
		c.detail = m.Stretch()
	default:
		c.detail = c.steady * plane.RoundScale(m.Stretch()/c.steady)
	}
}

// Save remembers the transform, clip, opacity and effects until Restore.
func (c *Canvas) Save() { c.saved = append(c.saved, c.state) }

// Restore returns to the state of the matching Save. It panics if there is none.
func (c *Canvas) Restore() {
	last := len(c.saved) - 1
	if last < 0 {
		panic("render: Canvas.Restore has no matching Save: call Save first")
	}
	c.state, c.saved = c.saved[last], c.saved[:last]
}

// Translate moves the origin.
func (c *Canvas) Translate(x, y float32) { c.setTransform(c.exact.Translated(x, y)) }

// Scale stretches what follows about the origin; a negative factor mirrors. It
// is cheap to animate, as shapes are rasterised at only a few sizes.
func (c *Canvas) Scale(x, y float32) { c.setTransform(c.exact.Scaled(x, y)) }

// Zoom is Scale for a factor that stays the same from frame to frame, such as
// the one that fits a scene to the window. Text and shapes are rasterised at
// exactly that size, which is sharper, and again whenever the factor changes.
func (c *Canvas) Zoom(factor float32) {
	c.steady *= plane.Abs(factor)
	c.Scale(factor, factor)
}

// Rotate turns what follows clockwise about the origin.
func (c *Canvas) Rotate(radians float32) { c.setTransform(c.exact.Rotated(plane.Sincos(radians))) }

// Fade multiplies the opacity of each shape that follows. [Canvas.Group] fades several as one.
func (c *Canvas) Fade(opacity float32) { c.opacity *= raster.Unit(opacity) }

// Additive makes what follows add light to what is behind it, as a glow does.
func (c *Canvas) Additive() { c.additive, c.blend = true, BlendNormal }

// Blend sets how what follows mixes with what is behind it, and ends [Canvas.Additive].
// It panics on a mode that is none of the constants.
func (c *Canvas) Blend(mode BlendMode) {
	if mode > BlendMask {
		panic("render: there is no such BlendMode: use one of the constants")
	}
	c.additive, c.blend = false, mode
}

// Soften blurs the edges of the shapes and text that follow over blur units each
// way, for glows, mist and cast shadows. Images are not affected.
func (c *Canvas) Soften(blur float32) {
	c.softness = 0
	if blur > 0 {
		c.softness = blur
	}
}

// Clip hides what follows outside r. Clips nest. Under a rotation the clip is
// the upright box around r; [Canvas.Mask] takes any shape.
func (c *Canvas) Clip(r Rect) {
	if r.Empty() {
		c.clip = image.Rectangle{}
		return
	}
	c.clip = c.clip.Intersect(Rect(c.m.Bounds(r)).Intersect(rectOf(c.clip)).pixels())
}

// Shade draws what follows with a custom shader, or plainly if s is nil. Texture
// coordinates then run from 0 to 1 across an image or a Rect. [Paint], drawings
// and renderers that cannot run the shader draw plainly.
func (c *Canvas) Shade(s *Shader, params [4]float32) { c.shader, c.params = s, params }

// Visible returns the bounds of what can be seen, in current coordinates.
func (c *Canvas) Visible() Rect { return c.m.Inverse().Bounds(rectOf(c.clip)) }

// Shows reports whether anything drawn within r could be seen.
func (c *Canvas) Shows(r Rect) bool {
	return c.opacity > 0 && Rect(c.m.Bounds(r)).Overlaps(rectOf(c.clip))
}

// Matrix returns the transform from current coordinates to pixels.
func (c *Canvas) Matrix() mgl32.Mat3 {
	return mgl32.Mat3{c.m.AX, c.m.AY, 0, c.m.BX, c.m.BY, 0, c.m.X, c.m.Y, 1}
}

// Texts returns every visible string that has been drawn, in order. It is valid
// until the frame is reset.
func (c *Canvas) Texts() []string { return c.texts }

// NoteText adds s to Texts if its bounds can be seen and it is not softened.
// Package text calls it; call it yourself for lettering that is drawn in another way.
func (c *Canvas) NoteText(s string, bounds Rect) {
	if s != "" && c.softness <= 0 && c.Shows(bounds) {
		c.texts = append(c.texts, s)
	}
}

// Cache returns the canvas's own value of type T, which starts as zero and lasts
// from frame to frame. Code that draws keeps its layouts and buffers there.
func Cache[T any](c *Canvas) *T {
	var key *T
	value, ok := c.cacheMap()[key].(*T)
	if !ok {
		value = new(T)
		c.caches[key] = value
	}
	return value
}

func (c *Canvas) cacheMap() map[any]any {
	if c.caches == nil {
		c.caches = map[any]any{}
	}
	return c.caches
}
