//go:build cgo

package desktop

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/peteca-engine/peteca/platform"
)

// Apply implements [platform.Platform]. GLFW has no way to reach a screen
// reader or to lock the orientation, so those requests are dropped.
func (w *Window) Apply(out *platform.Output) {
	if out.Clipboard != "" {
		glfw.SetClipboardString(out.Clipboard)
	}
	focused := out.PointerLock != platform.LockNow || w.window.GetAttrib(glfw.Focused) == glfw.True
	w.queue.SetLocked(focused && out.PointerLock.Holds(w.queue.PointerLocked))
	if out.Cursor != w.cursor || w.locked != w.queue.PointerLocked {
		w.setCursor(out.Cursor)
	}
	if out.Fullscreen != 0 {
		w.setFullscreen(out.Fullscreen == platform.EnterFullscreen)
	}
}

// SetTitle implements [platform.Titler].
func (w *Window) SetTitle(title string) { w.window.SetTitle(title) }

func (w *Window) setCursor(cursor platform.Cursor) {
	w.cursor = cursor
	shape, mode := glfw.ArrowCursor, glfw.CursorNormal
	switch cursor {
	case platform.CursorHand, platform.CursorGrab:
		shape = glfw.HandCursor
	case platform.CursorText:
		shape = glfw.IBeamCursor
	case platform.CursorCrosshair:
		shape = glfw.CrosshairCursor
	case platform.CursorHidden:
		mode = glfw.CursorHidden
	}
	if w.cursors[shape] == nil {
		w.cursors[shape] = glfw.CreateStandardCursor(shape)
	}
	w.window.SetCursor(w.cursors[shape])
	if w.queue.PointerLocked {
		mode = glfw.CursorDisabled
	}
	w.window.SetInputMode(glfw.CursorMode, mode)
	if w.locked != w.queue.PointerLocked {
		w.locked = w.queue.PointerLocked
		w.mouse.x, w.mouse.y = w.window.GetCursorPos()
	}
}

func (w *Window) setFullscreen(on bool) {
	was := &w.windowed
	switch monitor := w.monitor(); {
	case on == (w.window.GetMonitor() != nil) || monitor == nil:
		return
	case on:
		was.x, was.y = w.window.GetPos()
		was.width, was.height = w.window.GetSize()
		mode := monitor.GetVideoMode()
		w.window.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	default:
		w.window.SetMonitor(nil, was.x, was.y, was.width, was.height, glfw.DontCare)
	}
	glfw.SwapInterval(1) // some drivers forget it
}

// monitor returns the one under the middle of the window.
func (w *Window) monitor() *glfw.Monitor {
	x, y := w.window.GetPos()
	width, height := w.window.GetSize()
	x, y = x+width/2, y+height/2
	for _, monitor := range glfw.GetMonitors() {
		left, top := monitor.GetPos()
		if mode := monitor.GetVideoMode(); x >= left && x < left+mode.Width && y >= top && y < top+mode.Height {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}
