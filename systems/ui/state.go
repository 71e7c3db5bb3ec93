package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
)

// state is all that the interface remembers from tick to tick. It is a
// local resource: a snapshot copies it, and a load leaves it alone.
type state struct {
	widgets []widget // of the last tick, back to front
	reach   int32    // the widgets before this index are behind a modal
	traps   []trap   // the open modals, lowest first
	grabs   []grab
	toasts  []toast
	editor  editor
	zoom    float32 // of the widgets

	focus    id
	keysOn   bool // the focused widget takes Enter, Space and the arrows
	keyboard bool // a key was used more recently than a pointer, so the focus shows
	carried  bool // the arrow that is held brought the focus here, and does not work the widget

	tip      id // the widget whose tooltip is coming or showing
	tipTicks int32
}

func (*state) Describe() ecs.Description {
	return ecs.About[state]{Class: ecs.Local, Name: "ui.state"}
}

// id names a widget from tick to tick. Zero is no widget.
type id uint64

// widget is what is remembered of a node.
type widget struct {
	id      id
	parent  int32 // the nearest ancestor in state.widgets, or -1
	traits  traits
	group   id // see Node.ArrowGroup
	rect    render.Rect
	visible render.Rect // rect, less what is clipped
	memory
}

// memory is the part of a widget that a node carries into the next tick.
type memory struct {
	age  int32 // ticks for which it has been shown
	said id    // the text that a live node last announced

	// How far each transition has come, from 0 to 1.
	presence, hover, press, focus, selection float32

	eased                   float32
	knob                    mgl32.Vec2
	scroll, limit, velocity mgl32.Vec2
	adrift                  bool // the player scrolled away from the end

	// How a field set its text.
	textSize, textInset float32
	textWidth           float32 // at which it wraps, or 0
	textFace            text.Face
}

// traits are the ways in which a widget meets the input.
type traits uint16

const (
	solid     traits = 1 << iota // hides pointers from the game
	hoverable                    // knows when a pointer is over it
	pressable
	focusable
	disabled
	scrolls
	draggable // keeps a drag from the scroll view around it
	slides    // takes Left and Right, and sideways drags
	edits     // takes the whole keyboard
	rolls     // a finger can slide onto it from a neighbour
	modal
	autoFocus
	hasTip
	holdsControls
	inMenu // a gamepad may take the focus to it unasked
)

func (t traits) has(any traits) bool { return t&any != 0 }

// grab ties a pointer to the widget that it pressed.
type grab struct {
	pointer input.PointerID
	widget  id
	bar     bool // it holds the bar of a scroll view
	onModal bool // it was pressed while a modal was open
}

// trap is an open modal, and the focus to give back when it closes.
type trap struct {
	modal, focus id
	keysOn       bool
}

// events is what the input did in this tick. Nothing in it outlasts the tick.
type events struct {
	clicked   []id
	hovered   id // the innermost widget under the mouse or a finger
	dismissed id
	submitted id
	wantFocus id
	reveal    bool // the focus moved, and should be scrolled into view
}

// with derives an id from another and a name, by FNV-1a.
func (i id) with(name string) id {
	for n := range len(name) {
		i = i.plus(uint64(name[n]))
	}
	return i.plus(0x100)
}

func (i id) plus(n uint64) id {
	const offset, prime = 14695981039346656037, 1099511628211
	if i == 0 {
		i = offset
	}
	return (i ^ id(n)) * prime
}

// widget returns what is remembered under an id, or nil. A system may have
// restored the world since the widgets were indexed.
func (u *UI) widget(i id) *widget {
	if at, ok := u.known.get(i); ok && int(at) < len(u.state.widgets) && u.state.widgets[at].id == i {
		return &u.state.widgets[at]
	}
	return nil
}

// above returns the nearest ancestor of a widget, or nil.
func (s *state) above(w *widget) *widget {
	if w.parent < 0 {
		return nil
	}
	return &s.widgets[w.parent]
}

// nearest returns w or its nearest ancestor with one of the traits, or nil.
func (s *state) nearest(w *widget, t traits) *widget {
	for w != nil && !w.traits.has(t) {
		w = s.above(w)
	}
	return w
}

// reachable returns the widgets that no modal covers.
func (s *state) reachable() []widget { return s.widgets[s.reach:] }

// topModal returns the modal that has the input, or 0.
func (s *state) topModal() id {
	if len(s.traps) == 0 {
		return 0
	}
	return s.traps[len(s.traps)-1].modal
}
