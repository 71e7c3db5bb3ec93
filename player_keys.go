package peteca

import (
	"slices"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/vec"
)

// Press holds keys together for one tick, and lets them go in a second.
func (p *Player) Press(keys ...input.Key) {
	p.host.Helper()
	p.Hold(keys...)
	p.Step(1)
	p.Release(keys...)
	p.Step(1)
}

// Hold puts down keys, mouse buttons or the first gamepad's buttons.
func (p *Player) Hold(keys ...input.Key) {
	for _, k := range keys {
		p.HoldIf(k, true)
	}
}

// Release lets keys go.
func (p *Player) Release(keys ...input.Key) {
	for _, k := range keys {
		p.HoldIf(k, false)
	}
}

// ReleaseAll lets go of every key, finger and stick.
func (p *Player) ReleaseAll() {
	p.Release(slices.Clone(p.held)...)
	for _, f := range p.fingers {
		f.Up()
	}
	for i, pad := range p.pads {
		if i == 0 || pad.Connected {
			p.pads[i] = input.Gamepad{Connected: pad.Connected}
			p.queue.SetGamepad(i, p.pads[i])
		}
	}
}

// HoldIf holds or releases a key, unless it is so already. A bot that steers
// calls it in every tick.
func (p *Player) HoldIf(k input.Key, down bool) {
	if slices.Contains(p.held, k) == down {
		return
	}
	phase := input.Release
	p.held = slices.DeleteFunc(p.held, func(held input.Key) bool { return held == k })
	if down {
		phase, p.held = input.Press, append(p.held, k)
	}
	switch {
	case k >= input.PadA:
		p.Gamepad(0).set(k, down)
	case k == input.MouseLeft:
		p.Finger(input.Mouse).set(down)
	default:
		p.queue.Key(k, phase)
	}
}

// Steer holds those of four keys that come closest to a direction, with Y
// down, and releases the others. A zero direction releases all four.
func (p *Player) Steer(keys input.Directions, toward mgl32.Vec2) { steer(keys, toward, p.HoldIf) }

func steer(keys input.Directions, toward mgl32.Vec2, holdIf func(input.Key, bool)) {
	const sinOfHalfAnOctant = 0.3827
	least := vec.Len(toward) * sinOfHalfAnOctant
	holdIf(keys.Left, toward.X() < -least)
	holdIf(keys.Right, toward.X() > least)
	holdIf(keys.Up, toward.Y() < -least)
	holdIf(keys.Down, toward.Y() > least)
}

// Tilt sets the first gamepad's sticks.
func (p *Player) Tilt(left, right mgl32.Vec2) { p.Gamepad(0).Tilt(left, right) }

// Type types text, a character at a time. As on a US keyboard, a letter, a
// digit or a space also presses its key.
func (p *Player) Type(text string) {
	p.host.Helper()
	for _, char := range text {
		keys := keysOf(unicode.ToLower(char))
		p.Hold(keys...)
		p.queue.Type(string(char))
		p.Step(1)
		p.Release(keys...)
		p.Step(1)
	}
}

func keysOf(char rune) []input.Key {
	switch {
	case char >= 'a' && char <= 'z':
		return []input.Key{input.KeyA + input.Key(char-'a')}
	case char >= '0' && char <= '9':
		return []input.Key{input.Key0 + input.Key(char-'0')}
	case char == ' ':
		return []input.Key{input.KeySpace}
	}
	return nil
}

// Paste pastes text, and runs a tick.
func (p *Player) Paste(text string) {
	p.host.Helper()
	p.queue.Paste(text)
	p.Step(1)
}

// LoseFocus switches to another window, which lets go of everything, and runs a tick.
func (p *Player) LoseFocus() {
	p.host.Helper()
	p.queue.LoseFocus()
	p.held, p.pads = p.held[:0], [input.MaxGamepads]input.Gamepad{}
	for _, f := range p.fingers {
		f.down = false
	}
	p.Step(1)
}

// Resize changes the viewport, as turning a phone does, and runs a tick.
func (p *Player) Resize(width, height float32) {
	p.host.Helper()
	p.queue.Viewport = mgl32.Vec2{width, height}
	p.Step(1)
}
