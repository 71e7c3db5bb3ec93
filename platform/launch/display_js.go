package launch

import (
	"image"
	"runtime/debug"
	"time"

	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/web"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/opengl"
)

// headlessSlice is how long ticks run before the page gets a turn.
const headlessSlice = 100 * time.Millisecond

// bundledRenderers leaves out the software renderer, which would make every page larger.
func bundledRenderers(bool) []Renderer {
	return []Renderer{{Name: "gl", New: func() (render.Renderer, error) { return opengl.New() }, OpenGL: true}}
}

func (r *run) openPlatform(w Window) (platform.Platform, error) {
	page, err := web.Open(web.Options{Title: w.Title, Scale: w.Scale, Touch: w.Touch, Hidden: r.saveHidden, Warn: r.warn})
	if err != nil {
		return nil, err
	}
	// Once the canvas has a context, a change of its size waits for the GPU.
	surface := page.Surface()
	page.SetCanvasSize(image.Pt(surface.Width, surface.Height))
	return page, nil
}

// adapt fits a display to the page, if that is its platform.
func (r *run) adapt(d *display) {
	if page, ok := d.Platform.(*web.Page); ok {
		if limited, ok := d.renderer.(interface{ MaxSide() int }); ok {
			page.LimitSurface(limited.MaxSide())
		}
		// Until the first frame the collector runs less often. While a game makes its
		// art the heap is small and grows fast, and a page has no other thread to collect it.
		const startingGC = 400
		d.renderer, d.pipelined = &canvasRenderer{Renderer: d.renderer, page: page, usualGC: debug.SetGCPercent(startingGC)}, true
		if r.headless {
			d.Platform = hurriedPage{page}
		}
	}
}

func (r *run) playSound(mixer *audio.Mixer) {
	if page, ok := r.display.Platform.(*web.Page); ok {
		page.PlaySound(mixer)
	}
}

// saveHidden saves a game that may get no other tick.
func (r *run) saveHidden() {
	r.guard(func() error {
		r.runner.Save()
		return nil
	})
}

// canvasRenderer keeps the canvas the size of the frames, and tells of the first.
type canvasRenderer struct {
	render.Renderer
	page    *web.Page
	drawn   bool
	usualGC int
}

func (c *canvasRenderer) Render(f *render.Frame) error {
	c.page.SetCanvasSize(f.PixelSize())
	err := c.Renderer.Render(f)
	if !c.drawn {
		c.drawn = true
		tellShell("firstFrame")
		debug.SetGCPercent(c.usualGC)
	}
	return err
}

// hurriedPage runs frames as fast as it can without hanging the tab.
type hurriedPage struct{ *web.Page }

func (h hurriedPage) Run(frame func(now time.Duration) bool) error {
	return h.Page.Run(func(now time.Duration) bool {
		for began := time.Now(); time.Since(began) < headlessSlice; {
			if !frame(now) {
				return false
			}
		}
		return true
	})
}
