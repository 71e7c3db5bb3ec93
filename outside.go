package peteca

import (
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/hooks"
)

// LoadInBackground calls load on another goroutine, where it must not touch the
// world. Just before some later tick, deliver gets what it returned, unless it
// failed; either way, that tick's input lists the name among its Loads.
//
// Which tick that is counts as input, so a replay waits for the load at the same
// one. In tests, headless runs and autoplay it is always the next.
func LoadInBackground[T any](w *ecs.World, name string, load func() (T, error), deliver func(*ecs.World, T)) {
	job := &hooks.Load{Name: name, Done: make(chan struct{})}
	h := hooks.Of(w)
	h.Loads = append(h.Loads, job)
	go func() {
		defer close(job.Done)
		value, err := load()
		job.Err, job.Deliver = err, func(w *ecs.World) { deliver(w, value) }
	}()
}

// EndRecording tells a recording that the world is about to change in a way that
// input does not explain, such as an edit in an inspector or a reloaded asset.
// The recording ends with the last whole tick, and the player is told the reason.
func EndRecording(w *ecs.World, reason string) { hooks.Of(w).Unrepeatable = reason }

// Remote reaches a running game from any goroutine. What it asks for is done on
// the main thread, after the next tick. Systems use [Output] instead.
type Remote struct{ hooks *hooks.Hooks }

// Remote returns the app's remote. Call it while setting the game up.
func (a *App) Remote() Remote { return Remote{hooks.Of(a.World)} }

// Quit ends the game as closing its window would.
func (r Remote) Quit() { r.hooks.Quit.Store(true) }

// SetTitle overrides the window's title.
func (r Remote) SetTitle(title string) { r.hooks.Title.Store(&title) }
