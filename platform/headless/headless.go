// Package headless is the platform with no display, devices or sound. Its clock
// is simulated, so that ticks run as fast as they can.
package headless

import (
	"math"
	"time"

	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
)

// frameTime is the simulated time between frames.
const frameTime = time.Second / 60

// Platform is a [platform.Platform] that shows nothing.
type Platform struct {
	// Queue is the input. Nothing feeds it but the caller.
	Queue input.Queue
	// Clipboard is the text that was last copied.
	Clipboard string
	// Scale is the number of pixels in a logical pixel.
	Scale float32
}

var _ platform.Platform = (*Platform)(nil)

// New returns a platform that stands for the device that env describes.
func New(env input.Environment, scale float32) *Platform {
	return &Platform{Queue: input.Queue{Environment: env}, Scale: scale}
}

// Run calls frame without a pause, 60 times a simulated second, until it returns false.
func (p *Platform) Run(frame func(now time.Duration) bool) error {
	for now := time.Duration(0); frame(now); {
		now += frameTime
	}
	return nil
}

// Poll deals the next tick from the queue.
func (p *Platform) Poll(t *input.Tick) { p.Queue.Next(t) }

// Apply keeps the clipboard, locks the pointer, and grants full screen without changing the viewport.
func (p *Platform) Apply(out *platform.Output) {
	if out.Clipboard != "" {
		p.Clipboard = out.Clipboard
	}
	p.Queue.SetLocked(out.PointerLock.Holds(p.Queue.PointerLocked))
	if out.Fullscreen != 0 {
		p.Queue.Fullscreen = out.Fullscreen == platform.EnterFullscreen
	}
}

// Surface returns the viewport in pixels.
func (p *Platform) Surface() platform.Surface {
	pixels := func(logical float32) int { return int(math.Round(float64(logical * p.Scale))) }
	return platform.Surface{Width: pixels(p.Queue.Viewport.X()), Height: pixels(p.Queue.Viewport.Y()), Scale: p.Scale}
}

// Present does nothing, as there is no display.
func (p *Platform) Present() {}

// Close does nothing, as nothing was opened.
func (p *Platform) Close() {}
