//go:build js

package web

import (
	"fmt"
	"math"
	"strings"
	"syscall/js"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform/input"
)

// arguments are those of a call from JavaScript.
type arguments []js.Value

func (a arguments) number(i int) float32    { return float32(a[i].Float()) }
func (a arguments) vector(i int) mgl32.Vec2 { return mgl32.Vec2{a.number(i), a.number(i + 1)} }
func (a arguments) phase(i int) input.Phase { return input.Phase(a[i].Int()) }

// host returns what the scripts know of Go.
func (p *Page) host() map[string]any {
	host := map[string]any{
		"touch": p.options.Touch,
		"phases": map[string]any{
			"press": int(input.Press), "release": int(input.Release), "repeat": int(input.Repeat),
			"move": int(input.Move), "cancel": int(input.Cancel),
		},
	}
	for name, handle := range map[string]func(arguments){
		"frame":       func(a arguments) { offer(p.frames, time.Duration(a[0].Float()*float64(time.Millisecond))) },
		"hide":        func(arguments) { offer(p.hidden, struct{}{}) },
		"blur":        func(arguments) { p.queue.LoseFocus() },
		"pointer":     func(a arguments) { p.queue.Pointer(input.PointerID(a[0].Int()), a.phase(1), a.vector(2)) },
		"scroll":      func(a arguments) { p.queue.Scroll(a.vector(0)) },
		"lock":        func(a arguments) { p.queue.SetLocked(a[0].Bool()) },
		"motion":      func(a arguments) { p.queue.Move(a.vector(0)) },
		"type":        func(a arguments) { p.queue.Type(a[0].String()) },
		"paste":       func(a arguments) { p.queue.Paste(a[0].String()) },
		"activate":    func(a arguments) { p.mirror.Activate(a[0].String()) },
		"key":         p.onKey,
		"label":       func(a arguments) { p.queue.Label(p.keyOf(a[0].String()), rune(a[1].Int())) },
		"gamepad":     p.onGamepad,
		"unmapped":    p.onUnmapped,
		"environment": p.onEnvironment,
	} {
		callback := js.FuncOf(func(_ js.Value, args []js.Value) any {
			handle(args)
			return nil
		})
		host[name], p.callbacks = callback, append(p.callbacks, callback)
	}
	return host
}

// offer sends unless the channel is full, as a callback must not wait for the game.
func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}

func keysByName() map[string]input.Key {
	keys := map[string]input.Key{"MouseRight": input.MouseRight, "MouseMiddle": input.MouseMiddle}
	for key := input.KeyA; key <= input.KeyNumpadDecimal; key++ {
		keys[key.String()] = key
	}
	return keys
}

// keyOf takes a KeyboardEvent's code, which is the key's name here but for a prefix.
func (p *Page) keyOf(code string) input.Key {
	for _, prefix := range [...]string{"Key", "Digit", "Arrow"} {
		code = strings.TrimPrefix(code, prefix)
	}
	return p.keys[code]
}

// onKey takes a key's code, the phase, and perhaps the character on the key.
func (p *Page) onKey(a arguments) {
	if key := p.keyOf(a[0].String()); key != input.NoKey {
		var char rune
		if len(a) > 2 {
			char = rune(a[2].Int())
		}
		p.queue.LabeledKey(key, a.phase(1), char)
	}
}

func (p *Page) onGamepad(a arguments) {
	var pad input.Gamepad
	if len(a) > 1 {
		pad = input.Gamepad{
			Connected: true, Buttons: uint16(a[1].Int()),
			LeftStick: a.vector(2), RightStick: a.vector(4), LeftTrigger: a.number(6), RightTrigger: a.number(7),
		}
	}
	p.seats.Set(&p.queue, a[0].Int(), pad)
}

func (p *Page) onUnmapped(a arguments) {
	if p.options.Warn != nil { // which may write, and so wait, as a callback must not
		go p.options.Warn(fmt.Errorf("the gamepad %q is ignored, as this browser does not know its layout", a[0].String()))
	}
}

func (p *Page) onEnvironment(a arguments) {
	viewport := a.vector(0)
	p.queue.Environment = input.Environment{
		Viewport: viewport,
		Safe:     input.Insets{Left: a.number(3), Top: a.number(4), Right: a.number(5), Bottom: a.number(6)},
		Touch:    a[7].Bool(), ReducedMotion: a[8].Bool(), Fullscreen: a[9].Bool(), PointerLocked: p.queue.PointerLocked,
	}
	p.scale = min(a.number(2), float32(math.Sqrt(maxPixels/float64(viewport.X()*viewport.Y()))))
	if p.options.Scale > 0 {
		p.scale = min(p.scale, p.options.Scale)
	}
}
