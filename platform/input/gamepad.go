package input

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/vec"
)

// MaxGamepads is how many gamepads are read.
const MaxGamepads = 4

// deadZone is the share of a stick's travel that counts as rest, as worn
// sticks do not come back to the centre.
const deadZone = 0.2

// A trigger or a stick's direction goes down past one strength and comes up at a
// lower one, as no hand holds it still.
const (
	pressPoint   = 0.5
	releasePoint = 1.0 / 3
)

// Gamepad is the state of one gamepad.
type Gamepad struct {
	Connected bool
	// Buttons has bit k-PadA set for each button k that is down.
	Buttons uint16
	// The sticks go from -1 to 1, with Y down, before the dead zone.
	LeftStick, RightStick mgl32.Vec2
	// The triggers go from 0 to 1.
	LeftTrigger, RightTrigger float32
}

// Strength returns how far a gamepad key is pushed, from 0 to 1.
func (g *Gamepad) Strength(k Key) float32 {
	switch {
	case k < PadA || k > PadRightStickDown:
		return 0
	case k < PadLeftTrigger:
		return float32(g.Buttons >> (k - PadA) & 1)
	case k == PadLeftTrigger:
		return g.LeftTrigger
	case k == PadRightTrigger:
		return g.RightTrigger
	}
	stick, axis, sign := g.direction(k)
	length := vec.Len(*stick)
	if length <= deadZone {
		return 0
	}
	travel := (min(length, 1) - deadZone) / (1 - deadZone)
	return max(0, sign*stick[axis]/length*travel)
}

// Set pushes a gamepad key all the way, or lets it go. It ignores other keys.
func (g *Gamepad) Set(k Key, down bool) {
	var strength float32
	if down {
		strength = 1
	}
	switch {
	case k < PadA || k > PadRightStickDown:
		return
	case k < PadLeftTrigger:
		g.Buttons = g.Buttons&^(1<<(k-PadA)) | uint16(strength)<<(k-PadA)
	case k == PadLeftTrigger:
		g.LeftTrigger = strength
	case k == PadRightTrigger:
		g.RightTrigger = strength
	default:
		stick, axis, sign := g.direction(k)
		stick[axis] = sign * strength
	}
	g.Connected = true
}

// direction takes a stick key apart.
func (g *Gamepad) direction(k Key) (stick *mgl32.Vec2, axis int, sign float32) {
	n := int(k - PadLeftStickLeft)
	stick = &g.LeftStick
	if n >= 4 {
		stick = &g.RightStick
	}
	return stick, n / 2 % 2, float32(n%2*2 - 1)
}

// padSet has one bit for each of a gamepad's keys.
type padSet uint32

// padBit is empty for a key that is not a gamepad's.
func padBit(k Key) padSet {
	if k < PadA {
		return 0
	}
	return 1 << (k - PadA)
}

// padKeys is what one gamepad's keys do in this tick.
type padKeys struct{ down, pressed, released padSet }

func (p *padKeys) follow(g *Gamepad) {
	var down padSet
	for k := PadA; k <= PadRightStickDown; k++ {
		if strength := g.Strength(k); strength > pressPoint || strength > releasePoint && p.down&padBit(k) != 0 {
			down |= padBit(k)
		}
	}
	*p = padKeys{down, p.pressed | down&^p.down, p.released | p.down&^down}
}
