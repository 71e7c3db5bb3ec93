//go:build peteca_packed && !js

package launch

import "github.com/peteca-engine/peteca/platform/launch/internal/crashlog"

// language is set by "peteca pack", through the linker.
var language string

// This runs before main, so that a crash there is told too, and the watcher never gets there.
func init() { lastWords = crashlog.Watch(language) }
