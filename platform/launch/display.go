package launch

import (
	"cmp"

	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/headless"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/soft"
)

// display is a platform and the renderer that draws on it.
type display struct {
	platform.Platform
	renderer render.Renderer
	// rendererName is the value of -renderer.
	rendererName string
	// blit, if set, copies the renderer's pixels to the platform.
	blit func() error
}

func (o *Options) openDisplay(title string, env input.Environment) (*display, error) {
	if o.headless {
		return &display{Platform: headless.New(env, cmp.Or(o.scale, 1)), renderer: soft.New(), rendererName: "soft"}, nil
	}
	return o.openWindow(title, env)
}

// show presents the frame that was last rendered.
func (d *display) show() error {
	if d.blit != nil {
		if err := d.blit(); err != nil {
			return err
		}
	}
	d.Present()
	return nil
}

func (d *display) close() {
	d.renderer.Close()
	d.Close()
}
