package rigid

import "math"

// A step is a few substeps of one iteration each, which holds a pile far better
// than as many iterations of one long step.
const (
	Substeps = 4

	ContactHertz   = 40
	WallHertz      = 80
	ContactDamping = 10
	JointDamping   = 2
	MaxPush        = 3 // metres a second, at which an overlap is undone
)

// Pass is one of a substep's three visits to every constraint.
type Pass uint8

// The passes. Bodies move between the last two.
const (
	Warm  Pass = iota // applies the impulses of the substep before, as a first guess
	Push              // corrects them, so that errors shrink
	Relax             // takes back the speed that only served to shrink an error
)

// Softness makes a constraint act as a damped spring, which needs few iterations
// to hold a tall pile and never throws it apart.
type Softness struct {
	Rate float32 // the share of an error that is undone in a second
	Give float32 // scales the correction of the speed
	Leak float32 // the share of the impulse that is let go
}

// Soften returns the implicit integration of a damped spring, over substeps of h
// seconds. Steps longer than a sixtieth of a second get a slower spring, which
// they can still follow.
func Soften(hertz, dampingRatio, h float32) Softness {
	omega := 2 * math.Pi * hertz * min(1, 1/(float32(60*Substeps)*h))
	turn := float32(h * omega)
	drag := float32(2*dampingRatio) + turn
	stiffness := float32(turn * drag)
	return Softness{Rate: omega / drag, Give: stiffness / (1 + stiffness), Leak: 1 / (1 + stiffness)}
}
