package launch

import (
	"flag"
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
)

// Backend is a program's own [Renderer], [Platform], [Extension], [LinkFlags]
// or [GamepadMappings], for [Main] or [Parse].
type Backend interface{ addTo(*Options) }

// Renderer is a value of -renderer. The first that a program gives is the default.
type Renderer struct {
	// Name is for -renderer and the report. It may replace a bundled one's.
	Name string
	// New makes the renderer, once the platform is open.
	New func() (render.Renderer, error)
	// OpenGL says that it draws in the platform's own context, and so cannot be
	// headless. The pixels of any other go to a platform that is a [platform.Blitter].
	OpenGL bool
}

func (r Renderer) addTo(o *Options) {
	if r.Name == "" || r.New == nil {
		panic("launch: a Renderer needs a Name and a New")
	}
	o.renderers = append(o.renderers, r)
}

// Platform opens a program's own platform, in place of the window or the page.
// It is not called under -headless.
type Platform func(Window) (platform.Platform, error)

func (p Platform) addTo(o *Options) { o.platform = p }

// Extension is how a plugin adds flags, as those of package online do. Unlike the
// game's own flags they say how to run it, so no recording holds them.
type Extension struct {
	// Define adds the flags.
	Define func(*flag.FlagSet)
	// Link lists those that the address of a web page may set. One with no value there gets "".
	Link []string
	// Wrap returns the game to run, once the flags are set, or why they will not do.
	Wrap func(game peteca.Plugin) (peteca.Plugin, error)
}

func (e Extension) addTo(o *Options) {
	if e.Define == nil || e.Wrap == nil {
		panic("launch: an Extension needs a Define and a Wrap")
	}
	o.extensions = append(o.extensions, e)
}

// GamepadMappings is a table in the format of SDL's game controller database, for
// gamepads that the desktop window does not know. A browser has its own.
type GamepadMappings string

func (m GamepadMappings) addTo(o *Options) { o.mappings += string(m) + "\n" }

// Window is what the command line and the game ask of a platform.
type Window struct {
	Title string
	// Environment has the logical size, and whether to act as a touch device.
	input.Environment
	// Scale is the value of -scale, or 0 for the platform to choose.
	Scale float32
	// OpenGL is that of the [Renderer] that will draw.
	OpenGL bool
}

// addBackends lists the program's renderers, and then the bundled ones that suit its platform.
func (o *Options) addBackends(backends []Backend) {
	for _, backend := range backends {
		backend.addTo(o)
	}
	for _, bundled := range bundledRenderers(o.platform != nil) {
		if !slices.Contains(o.rendererNames(), bundled.Name) {
			o.renderers = append(o.renderers, bundled)
		}
	}
}

func (o *Options) rendererNames() (names []string) {
	for _, r := range o.renderers {
		names = append(names, r.Name)
	}
	return names
}

// chosenRenderer is the one that -renderer names, or else the first that can draw.
func (o *Options) chosenRenderer() Renderer {
	i := slices.IndexFunc(o.renderers, func(r Renderer) bool {
		return r.Name == o.renderer || o.renderer == "" && (!r.OpenGL || !o.headless)
	})
	return o.renderers[max(i, 0)]
}
