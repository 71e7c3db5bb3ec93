package platform

import "github.com/peteca-engine/peteca/render"

// Output is what a tick asks of the outside. It is plain data, and lives in
// the world. Every field is cleared before each tick.
type Output struct {
	// Fullscreen asks to enter or leave full screen. The input's Fullscreen
	// tells what came of it.
	Fullscreen FullscreenRequest
	// Orientation is the lock to attempt on entering full screen. A refusal is no error.
	Orientation Orientation
	// Quit ends the game after this tick.
	Quit bool
	// Clipboard, unless empty, is copied to the clipboard.
	Clipboard string
	// Cursor is the shape of the mouse cursor.
	Cursor Cursor
	// PointerLock asks to hold the mouse in the window. The input's PointerLocked
	// tells what came of it.
	PointerLock PointerLock
	// TextEntry is set while a text field has the focus, and brings up a phone's keyboard.
	TextEntry TextEntry
	// WantSeed asks for a fresh seed in the next tick's input.
	WantSeed bool
	// Announcements are read out by a screen reader.
	Announcements []string
	// Nodes is the user interface, back to front, parents before their children.
	Nodes []Node
}

// Announce has a screen reader say text.
func (o *Output) Announce(text string) { o.Announcements = append(o.Announcements, text) }

// Reset clears every request, and keeps the slices' memory.
func (o *Output) Reset() {
	*o = Output{Announcements: o.Announcements[:0], Nodes: o.Nodes[:0]}
}

// FullscreenRequest is a change of full screen.
type FullscreenRequest uint8

// The requests. The zero value leaves the window as it is.
const (
	EnterFullscreen FullscreenRequest = iota + 1
	LeaveFullscreen
)

// PointerLock is what a tick wants of the lock on the pointer.
type PointerLock uint8

// The requests. The zero value frees the pointer.
const (
	KeepLock PointerLock = iota + 1 // leave it locked if it is
	LockNow                         // a browser grants it only soon after a press
)

// Holds reports whether a pointer that is locked, or is not, should be locked after the request.
func (l PointerLock) Holds(locked bool) bool { return l == LockNow || l == KeepLock && locked }

// Orientation is the way that a phone is held.
type Orientation uint8

// The orientations.
const (
	AnyOrientation Orientation = iota
	Landscape
	Portrait
)

// Cursor is a shape of the mouse cursor.
type Cursor uint8

// The cursors.
const (
	CursorArrow Cursor = iota
	CursorHand
	CursorText
	CursorCrosshair
	CursorGrab
	CursorHidden
)

// TextEntry describes the text field that has the focus.
type TextEntry struct {
	Active bool
	// Rect is the field, which the keyboard should not cover.
	Rect render.Rect
}
