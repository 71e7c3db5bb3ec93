//go:build cgo && !js

package launch

import (
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/desktop"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render/opengl"
	"github.com/peteca-engine/peteca/render/soft"
)

func (o *Options) playSound(mixer *audio.Mixer) {
	if err := desktop.PlaySound(mixer); err != nil {
		o.warn(err)
	}
}

func (o *Options) openWindow(title string, env input.Environment) (*display, error) {
	window, err := desktop.Open(desktop.Options{
		Title: title, Width: int(env.Viewport.X()), Height: int(env.Viewport.Y()),
		Scale: o.scale, Touch: env.Touch, Legacy: o.renderer == "soft",
	})
	if err != nil {
		return nil, err
	}
	if o.renderer == "soft" {
		renderer := soft.New()
		return &display{Platform: window, renderer: renderer, rendererName: "soft", blit: func() error {
			picture, err := renderer.Pixels()
			if err == nil {
				window.Blit(picture)
			}
			return err
		}}, nil
	}
	renderer, err := opengl.New()
	if err != nil {
		window.Close()
		return nil, err
	}
	return &display{Platform: window, renderer: renderer, rendererName: "gl"}, nil
}
