package launch

import (
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/render"
)

// display is a platform and the renderer that draws on it.
type display struct {
	platform.Platform
	renderer render.Renderer
	// rendererName is the value of -renderer.
	rendererName string
	// blit, if set, copies the renderer's pixels to the platform.
	blit func() error
	// pipelined is set where Present does not wait for the GPU, so that only the
	// time between frames shows how slow they are.
	pipelined bool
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
