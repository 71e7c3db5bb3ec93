//go:build !cgo && !js

package launch

import (
	"errors"

	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/input"
)

// playSound is never reached, as only a window has sound.
func (o *Options) playSound(*audio.Mixer) {}

func (o *Options) openWindow(string, input.Environment) (*display, error) {
	return nil, errors.New("a window needs cgo, and this program was built without it: " +
		"install a C compiler and build with CGO_ENABLED=1, or run with -headless")
}
