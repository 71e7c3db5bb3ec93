package peteca

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform/input"
)

// Gamepad is one of the gamepads in a [Player]'s hands. Using it plugs it in.
type Gamepad struct {
	player *Player
	index  int
}

// Gamepad returns the gamepad at an index. It panics unless that is below [input.MaxGamepads].
func (p *Player) Gamepad(index int) Gamepad {
	input.Pad(index)
	return Gamepad{p, index}
}

// Press holds buttons together for one tick, and lets them go in a second.
func (g Gamepad) Press(buttons ...input.Key) {
	g.player.host.Helper()
	g.Hold(buttons...)
	g.player.Step(1)
	g.Release(buttons...)
	g.player.Step(1)
}

// Hold puts buttons down.
func (g Gamepad) Hold(buttons ...input.Key) {
	for _, k := range buttons {
		g.set(k, true)
	}
}

// Release lets buttons go.
func (g Gamepad) Release(buttons ...input.Key) {
	for _, k := range buttons {
		g.set(k, false)
	}
}

// Tilt sets the sticks.
func (g Gamepad) Tilt(left, right mgl32.Vec2) {
	pad := g.state()
	pad.LeftStick, pad.RightStick = left, right
	pad.Connected = pad != input.Gamepad{}
	g.store(pad)
}

// Plug connects the gamepad, with nothing held.
func (g Gamepad) Plug() { g.store(input.Gamepad{Connected: true}) }

// Unplug disconnects it.
func (g Gamepad) Unplug() { g.store(input.Gamepad{}) }

func (g Gamepad) set(k input.Key, down bool) {
	pad := g.state()
	pad.Set(k, down)
	g.store(pad)
}

func (g Gamepad) state() input.Gamepad { return g.player.pads[g.index] }

func (g Gamepad) store(pad input.Gamepad) {
	g.player.pads[g.index] = pad
	g.player.queue.SetGamepad(g.index, pad)
}
