// Package prestep lets a plugin see the world just as the 2D physics is about to
// step it. A system that is ordered before the step cannot: one of the game's may follow it.
package prestep

import "github.com/peteca-engine/peteca/ecs"

type hooks struct{ list []ecs.System }

// Add has a function called at the start of each step.
func Add(w *ecs.World, hook ecs.System) {
	if ecs.Attached[hooks](w) == nil {
		ecs.Attach(w, new(hooks))
	}
	h := ecs.Attached[hooks](w)
	h.list = append(h.list, hook)
}

// Run calls the functions that were added.
func Run(w *ecs.World) {
	if h := ecs.Attached[hooks](w); h != nil {
		for _, hook := range h.list {
			hook(w)
		}
	}
}
