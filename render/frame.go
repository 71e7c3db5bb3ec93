package render

import (
	"image"

	"github.com/peteca-engine/peteca/render/internal/plane"
)

// Frame is everything that one picture shows, as data: a list of [Pass]. The plainest
// has one, in which the screen is filled with Clear, Scene goes over that, and Canvas over
// both. [Frame.Begin], [Canvas.Group] and [Canvas.Mask] add more.
//
// Keep one Frame and Reset it for each picture: it holds the atlas and other
// caches, and allocates nothing once they are warm. Do not copy a Frame.
type Frame struct {
	Width, Height float32 // in logical units; set by Reset
	Scale         float32 // pixels for each logical unit; set by Reset
	Clear         Color   // the background; its alpha is ignored
	Quality       Quality
	Blend         float32 // where the picture lies between the previous tick (0) and the last (1)
	Time          float32 // seconds since the game began, for shaders
	Scene         Scene
	Canvas        Canvas

	outer      []outerView // one for each view that has begun
	scenes     []*Scene    // those of views, reused from frame to frame
	usedScenes int
	main       *sheet // the first that shows a scene on the screen
	lender     *Scene // where main's scene was, before it became Scene
}

// NewFrame returns an empty, black frame of the highest quality.
func NewFrame(width, height, scale float32) *Frame {
	f := &Frame{Clear: Black, Quality: High, Blend: 1}
	f.Reset(width, height, scale)
	return f
}

// Reset empties the scene and the canvas and sets the frame's size. It keeps
// Clear, Quality and Blend. A scale that is not positive counts as 1.
func (f *Frame) Reset(width, height, scale float32) {
	if !(scale > 0) {
		scale = 1
	}
	f.Width, f.Height, f.Scale = max(width, 0), max(height, 0), scale
	f.resetScenes()
	f.Canvas.reset(f.PixelSize(), scale)
}

// Bounds returns the whole frame in logical units.
func (f *Frame) Bounds() Rect { return Rect{W: f.Width, H: f.Height} }

// PixelSize returns the size of the frame in pixels. Either side can be 0.
func (f *Frame) PixelSize() image.Point {
	return image.Pt(int(plane.Round(f.Width*f.Scale)), int(plane.Round(f.Height*f.Scale)))
}

// Renderer turns frames into pixels. It uploads each image and mesh when it
// first sees it, so one renderer can replace another at any time.
type Renderer interface {
	// Render draws a frame at its PixelSize. It changes nothing of the frame but
	// the pixels of its targets.
	Render(f *Frame) error
	// Pixels returns the last frame, opaque and top row first. The image is
	// valid until the next Render.
	Pixels() (*image.RGBA, error)
	// Stats describes the last frame.
	Stats() Stats
	// Close frees what the renderer holds.
	Close() error
}

// Stats counts the work of one frame.
type Stats struct {
	DrawCalls int
	Triangles int // two for each quad
	Passes    int // 0 from a renderer that draws Frame.Scene and Canvas.Batches alone
}
