package render

import "image"

// Renderer turns frames into pixels. It uploads each image and mesh when it
// first sees it, so one renderer can replace another at any time.
type Renderer interface {
	// Render draws a frame at its PixelSize. It does not change the frame.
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
}
