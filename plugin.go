package peteca

import (
	"errors"
	"iter"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
)

// Plugin adds systems and assets to an app. A game is a plugin too.
type Plugin func(*App)

// Use adds plugins, in order. One that the app has already is skipped, so a
// plugin can use those that it needs. Closures that hold different values, as
// two calls of one factory return, are different plugins.
func (a *App) Use(plugins ...Plugin) {
	for _, plugin := range plugins {
		// Equal Values hold one function with one set of captured variables, and the
		// list keeps each alive. A name or a code address would confuse two closures.
		if id := reflect.ValueOf(plugin); !slices.Contains(a.plugins, id) {
			a.plugins = append(a.plugins, id)
			plugin(a)
		}
	}
}

// Choice lets whoever runs the game pick between ways for a plugin to work, such
// as its engine. It returns what [RunConfig].Choices has for the name, or else the
// fallback. Recordings and reports hold the answer, and a replay gets the same.
// Call it while setting the game up, and [Fail] if the answer will not do.
func (a *App) Choice(name, fallback string) string {
	value, asked := a.choices[name]
	if !asked {
		if value = a.offered[name]; value == "" {
			value = fallback
		}
		a.choices[name] = value
	}
	return value
}

// Choices returns the answer to each [App.Choice] that the game has made.
func (a *App) Choices() map[string]string { return maps.Clone(a.choices) }

// ErrNotCompiledIn is what a plugin wraps when the answer to its [App.Choice] is
// valid, and needs another build. Package gametest then skips the test.
var ErrNotCompiledIn = errors.New("not compiled in")

// OnClose runs a function when the [Runner] closes or aborts, to free what the
// garbage collector cannot. The last that was added runs first.
func (a *App) OnClose(free func()) { a.closers = append(a.closers, free) }

// Overlay is a tool that stands between the platform and the game, such as an
// inspector. It lives outside the world, and draws through [App.OnDraw].
type Overlay interface {
	// Intercept takes its share of a tick's input, and reports whether the tick
	// should run. It sees neither the first tick nor those of a replay.
	Intercept(*input.Tick) bool
	// Amend adds its requests to the game's.
	Amend(*platform.Output)
	// Shown is told of each frame that has reached the display.
	Shown(took time.Duration, stats render.Stats)
}

// AddOverlay has the [Runner] consult an overlay, after those added before it.
func (a *App) AddOverlay(o Overlay) { a.overlays = append(a.overlays, o) }

// Outlines are shapes that a plugin offers for a tool to draw over the game.
type Outlines struct {
	// Label names them, as "Collider outlines" does.
	Label string
	// Each yields closed loops in world space, with their colours. It only reads.
	Each func(*ecs.World) iter.Seq2[[]mgl32.Vec3, render.Color]
}
