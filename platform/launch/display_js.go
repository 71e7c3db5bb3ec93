package launch

import (
	"time"

	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/web"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/opengl"
)

// headlessSlice is how long ticks run before the page gets a turn.
const headlessSlice = 100 * time.Millisecond

func (r *run) openDisplay(title string, env input.Environment) (*display, error) {
	page, err := web.Open(web.Options{Title: title, Scale: r.scale, Touch: env.Touch, Hidden: r.saveHidden})
	if err != nil {
		return nil, err
	}
	renderer, err := opengl.New()
	if err != nil {
		page.Close()
		return nil, err
	}
	d := &display{Platform: page, renderer: &canvasRenderer{Renderer: renderer, page: page}, rendererName: "gl", pipelined: true}
	if r.headless {
		d.Platform = hurriedPage{page}
	}
	return d, nil
}

func (r *run) playSound(mixer *audio.Mixer) { r.display.Platform.(*web.Page).PlaySound(mixer) }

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
	page  *web.Page
	drawn bool
}

func (c *canvasRenderer) Render(f *render.Frame) error {
	c.page.SetCanvasSize(f.PixelSize())
	err := c.Renderer.Render(f)
	if !c.drawn {
		c.drawn = true
		tellShell("firstFrame")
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
