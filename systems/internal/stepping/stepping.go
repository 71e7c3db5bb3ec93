// Package stepping is what the 2D physics shares with the characters, whose move
// is a part of its step.
package stepping

import "github.com/peteca-engine/peteca/ecs"

// Step is the attachment that the two plugins share.
type Step struct {
	// Before, unless nil, is called as each step starts. A system that is ordered
	// before the step would not do: one of the game's may follow it.
	Before ecs.System
	// Finishing makes ray and shape queries see the bodies as the engine has left them,
	// so that characters need not look for the game's changes at every cast.
	Finishing bool
}

// Of returns a world's Step, whichever plugin asks first.
func Of(w *ecs.World) *Step {
	if ecs.Attached[Step](w) == nil {
		ecs.Attach(w, new(Step))
	}
	return ecs.Attached[Step](w)
}
