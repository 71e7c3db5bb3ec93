//go:build js

package web

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"image"
	"math"
	"syscall/js"
	"time"

	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/internal/pads"
	"github.com/peteca-engine/peteca/platform/web/internal/mirror"
)

// The scripts are joined into the body of one function of host, which is Go's callbacks, and css.
var (
	//go:embed script/page.css
	pageStyle string
	//go:embed script/page.js
	pageScript string
	//go:embed script/devices.js
	devicesScript string
	//go:embed script/lock.js
	lockScript string
	//go:embed script/entry.js
	entryScript string
	//go:embed script/mirror.js
	mirrorScript string
)

const (
	// maxPixels is the largest canvas that an iPhone makes.
	maxPixels = 4096 * 4096
	// surestSide is the longest side of a picture that every WebGL2 device takes.
	surestSide = 2048
	// mirrorEvery is how often a screen reader's copy of the interface is brought up to date.
	mirrorEvery = 100 * time.Millisecond
)

// Options describe a page.
type Options struct {
	Title string
	// Scale, unless zero, is the most device pixels in a logical pixel.
	Scale float32
	// Touch makes the mouse a finger.
	Touch bool
	// Hidden, unless nil, is called between frames when the page is hidden,
	// after which the browser may end it without a word.
	Hidden func()
	// Warn, unless nil, is told of a gamepad whose layout the browser does not know.
	Warn func(error)
}

// Page is a [platform.Platform]. A logical pixel is a CSS pixel.
type Page struct {
	options   Options
	script    js.Value
	callbacks []js.Func
	frames    chan time.Duration
	hidden    chan struct{}

	queue   input.Queue
	keys    map[string]input.Key
	seats   pads.Seats
	scale   float32
	maxSide int
	canvas  image.Point
	speaker *speaker

	cursor     platform.Cursor
	lock       platform.PointerLock
	entry      platform.TextEntry
	mirror     mirror.Mirror
	mirroredAt time.Duration
}

var _ platform.Platform = (*Page)(nil)

// Open adds to the document a canvas that fills the window.
func Open(options Options) (*Page, error) {
	if !js.Global().Get("document").Truthy() {
		return nil, errors.New("web: there is no page: build the game with \"peteca web\", and open it in a browser")
	}
	p := &Page{options: options, frames: make(chan time.Duration, 1), hidden: make(chan struct{}, 1), keys: keysByName()}
	source := `"use strict";` + pageScript + devicesScript + lockScript + entryScript + mirrorScript + "return start();"
	p.script = js.Global().Get("Function").New("host", "css", source).Invoke(p.host(), pageStyle)
	p.SetTitle(options.Title)
	return p, nil
}

// Run implements [platform.Platform]. No frame runs while the page is hidden.
func (p *Page) Run(frame func(now time.Duration) bool) error {
	// A callback from JavaScript returns only once every goroutine waits, so
	// all of this runs within the browser's animation frame.
	for {
		select {
		case <-p.hidden:
			if p.options.Hidden != nil {
				p.options.Hidden()
			}
		case now := <-p.frames:
			if !frame(now) {
				p.sendMirror(now)
				return nil
			}
			if p.speaker != nil {
				p.speaker.feed()
			}
			if p.mirror.Urgent() || now-p.mirroredAt >= mirrorEvery {
				p.sendMirror(now)
			}
		}
	}
}

func (p *Page) sendMirror(now time.Duration) {
	p.mirroredAt = now
	if update, changed := p.mirror.Update(); changed {
		encoded, _ := json.Marshal(update) // it holds only strings and integers
		p.script.Call("mirror", string(encoded))
	}
}

// Poll implements [platform.Platform].
func (p *Page) Poll(t *input.Tick) {
	p.mirror.Press(&p.queue)
	p.queue.Next(t)
}

// Apply implements [platform.Platform]. A browser grants full screen, the clipboard
// and the pointer's lock only soon after a press.
func (p *Page) Apply(out *platform.Output) {
	p.mirror.Observe(out)
	if out.Cursor != p.cursor {
		p.cursor = out.Cursor
		p.script.Call("setCursor", int(out.Cursor))
	}
	if out.PointerLock != p.lock {
		p.lock = out.PointerLock
		p.script.Call("setLock", int(out.PointerLock))
	}
	if out.TextEntry != p.entry {
		p.entry = out.TextEntry
		r := p.entry.Rect
		p.script.Call("setEntry", p.entry.Active, r.X, r.Y, r.W, r.H)
	}
	if out.Clipboard != "" {
		p.script.Call("copy", out.Clipboard)
	}
	if out.Fullscreen != 0 {
		p.script.Call("setFullscreen", out.Fullscreen == platform.EnterFullscreen, int(out.Orientation))
	}
}

// SetTitle implements [platform.Titler].
func (p *Page) SetTitle(title string) { js.Global().Get("document").Set("title", title) }

// Surface implements [platform.Platform].
func (p *Page) Surface() platform.Surface {
	width, height := p.queue.Viewport.Elem()
	scale, longest := p.scale, max(width, height)
	if room := float32(p.maxSide - 2); p.maxSide > 0 && longest*scale > float32(p.maxSide) {
		scale = room / longest // two pixels are left for rounding
	}
	pixels := func(logical float32) int { return int(math.Round(float64(logical * scale))) }
	return platform.Surface{Width: pixels(width), Height: pixels(height), Scale: scale}
}

// LimitSurface lowers the scale whenever a side would have more pixels than the
// renderer can draw. The browser stretches the picture. Zero stands for a limit
// that is unknown.
func (p *Page) LimitSurface(maxSide int) { p.maxSide = cmp.Or(maxSide, surestSide) }

// SetCanvasSize gives the canvas the size in pixels of the frame that is about
// to be rendered. One of another shape than the window is shown in its middle.
func (p *Page) SetCanvasSize(size image.Point) {
	if size != p.canvas {
		p.canvas = size
		p.script.Call("setCanvasSize", size.X, size.Y)
	}
}

// Present does nothing: the browser shows the canvas when the frame ends.
func (p *Page) Present() {}

// Close stops listening, and leaves the last frame on the page.
func (p *Page) Close() {
	p.script.Call("close")
	if p.speaker != nil {
		p.speaker.script.Call("close")
	}
	for _, callback := range p.callbacks {
		callback.Release()
	}
}
