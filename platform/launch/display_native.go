//go:build !js

package launch

import (
	"cmp"

	"github.com/peteca-engine/peteca/platform/headless"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render/soft"
)

func (r *run) openDisplay(title string, env input.Environment) (*display, error) {
	if r.headless {
		return &display{Platform: headless.New(env, cmp.Or(r.scale, 1)), renderer: soft.New(), rendererName: "soft"}, nil
	}
	return r.openWindow(title, env)
}
