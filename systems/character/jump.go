package character

import (
	"time"

	"github.com/peteca-engine/peteca"
)

// jumpTiming forgives a jump that is asked for a little before a landing, or a little after a ledge.
type jumpTiming struct {
	wanted, allowed *peteca.Timer
	buffer, grace   time.Duration
}

// takesOff advances by a step, and reports whether a jump starts in it.
func (t jumpTiming) takesOff(step time.Duration, pressed, grounded bool) bool {
	jumps := (pressed || t.wanted.Running()) && (grounded || t.allowed.Running())
	t.wanted.Advance(step)
	t.allowed.Advance(step)
	if pressed {
		*t.wanted = peteca.After(t.buffer)
	}
	if grounded {
		*t.allowed = peteca.After(t.grace)
	}
	if jumps {
		*t.wanted, *t.allowed = peteca.Timer{}, peteca.Timer{}
	}
	return jumps
}
