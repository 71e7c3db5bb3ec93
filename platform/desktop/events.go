//go:build cgo

package desktop

import (
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform/input"
)

// finger is the pointer that the mouse stands for under [Options.Touch].
const finger input.PointerID = 1

func (w *Window) listen() {
	w.window.SetKeyCallback(w.onKey)
	w.window.SetMouseButtonCallback(w.onButton)
	w.window.SetCharCallback(func(_ *glfw.Window, char rune) { w.queue.Type(string(char)) })
	w.window.SetCursorPosCallback(w.onMove)
	// A window that moves under a still mouse hears of no move.
	w.window.SetPosCallback(func(*glfw.Window, int, int) { w.mouse.known = false })
	w.window.SetScrollCallback(func(_ *glfw.Window, x, y float64) {
		w.queue.Scroll(mgl32.Vec2{float32(-x), float32(-y)})
	})
	w.window.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if !entered && !w.pressed && !w.locked {
			x, y := w.window.GetCursorPos()
			w.point(input.Cancel, x, y)
		}
	})
	w.window.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		if !focused {
			w.queue.LoseFocus()
		}
		w.readLayout()
	})
	w.readLayout()
}

// readLayout tells what is on each key. No event says that the layout has changed.
func (w *Window) readLayout() {
	for code := glfw.KeyApostrophe; code <= glfw.KeyGraveAccent; code++ {
		if key := keyAt(code); key != input.NoKey {
			w.queue.Label(key, label(code))
		}
	}
}

func (w *Window) onKey(_ *glfw.Window, code glfw.Key, _ int, action glfw.Action, mods glfw.ModifierKey) {
	key, char := keyAt(code), label(code)
	if key != input.NoKey {
		w.queue.Label(key, char)
		w.queue.LabeledKey(key, phase(action), char)
	}
	shortcut := glfw.ModControl
	if runtime.GOOS == "darwin" {
		shortcut = glfw.ModSuper
	}
	switch {
	case action == glfw.Release:
	case mods == shortcut && input.KeyEvent{Key: key}.Labeled(char).Letter() == input.Letter('v'), mods == glfw.ModShift && key == input.KeyInsert:
		w.queue.Paste(glfw.GetClipboardString())
	case key == input.KeyF11 && action == glfw.Press:
		w.setFullscreen(w.window.GetMonitor() == nil)
	}
}

// label returns the character that the layout puts on a key, or 0.
func label(code glfw.Key) rune {
	if code < glfw.KeyApostrophe || code > glfw.KeyGraveAccent {
		return 0
	}
	for _, char := range glfw.GetKeyName(code, 0) {
		return char
	}
	return 0
}

// lastMove is where the events so far have left the mouse.
type lastMove struct {
	x, y  float64
	known bool
}

func (w *Window) onMove(_ *glfw.Window, x, y float64) {
	by := mgl32.Vec2{float32(x - w.mouse.x), float32(y - w.mouse.y)}
	if w.mouse = (lastMove{x, y, true}); w.locked {
		w.queue.Move(by.Mul(w.toLogical))
		return
	}
	w.point(input.Move, x, y)
}

func (w *Window) onButton(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
	switch button {
	case glfw.MouseButtonLeft:
		w.pressed = action == glfw.Press
		// GetCursorPos tells where the mouse is by now, which after a slow frame
		// is not where the button changed.
		if !w.mouse.known {
			w.mouse.x, w.mouse.y = w.window.GetCursorPos()
		}
		w.point(phase(action), w.mouse.x, w.mouse.y)
	case glfw.MouseButtonRight:
		w.queue.Key(input.MouseRight, phase(action))
	case glfw.MouseButtonMiddle:
		w.queue.Key(input.MouseMiddle, phase(action))
	}
}

func (w *Window) point(phase input.Phase, x, y float64) {
	id := input.Mouse
	if w.options.Touch {
		id = finger // whose moves between presses are ignored
	}
	w.queue.Pointer(id, phase, mgl32.Vec2{float32(x), float32(y)}.Mul(w.toLogical))
}

func phase(action glfw.Action) input.Phase {
	switch action {
	case glfw.Press:
		return input.Press
	case glfw.Repeat:
		return input.Repeat
	}
	return input.Release
}
