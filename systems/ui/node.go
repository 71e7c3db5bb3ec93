package ui

import (
	"fmt"
	"slices"

	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui/internal/flex"
)

// Node is one element of this tick's interface. Its methods set its layout and
// looks and return it, so that calls chain; those that return anything else
// tell what the player did to it. It is good until the end of the tick.
type Node struct {
	u     *UI
	index int32
}

// Style is a reusable set of calls on a node:
//
//	func card(n ui.Node) { n.Pad(12).Radius(10).Fill(slate) }
type Style func(Node)

// Unchanged is a style that does nothing. Give it to a state to turn its usual look off.
func Unchanged(Node) {}

type node struct {
	id     id
	scope  id // what the ids of the children derive from
	traits traits
	group  id
	memory
	last    render.Rect // where it was in the last tick
	kept    bool        // it is remembered
	sealed  bool        // its id has been acted on, and cannot change
	changed bool

	role         platform.Role
	label, value string
	live         bool
	selected     bool
	tip          string

	look       look
	when       [lookStates]Style
	text       string
	icon       Icon
	image      *render.Image
	iconInk    render.Color // zero is the colour of the text
	font       typography
	clips      bool
	underlined bool // while it is selected
	paint      Painter
	detail     func(*UI, *render.Canvas, *node) // how a built-in widget draws itself
	arg        int
	amount     float32

	slot                    int32 // where Do puts the children, if not in the node itself
	host                    int32 // the overlay whose presence it shares
	layer                   layer
	transition              transition
	follows                 bool
	wraps                   bool       // a field of several rows
	safeInside, safeOutside bool       // notches add to its padding, or to its margin
	within                  flex.Edges // and so does the window outside its area
	pinned                  bool       // to an edge or a corner of the window
	placed                  bool       // at spot, in the window's coordinates
	spot                    render.Rect

	// Set when the tick ends.
	ghost         bool // hidden or leaving, so it takes no input
	rect, visible render.Rect
	textBox       render.Rect
}

// layer orders the top-level nodes.
type layer uint8

const (
	baseLayer layer = iota
	overlayLayer
	toastLayer
	tipLayer
)

func (n Node) data() *node    { return &n.u.nodes[n.index] }
func (n Node) box() *flex.Box { return &n.u.tree.Boxes[n.index] }

// add makes an empty node in the current container.
func (u *UI) add() Node { return u.addTo(u.parent) }

func (u *UI) addTo(parent int32) Node {
	if !u.building {
		panic("ui: a node was built outside a tick, or after its layout: build the interface in a system added with app.OnUI")
	}
	u.nodes = slices.Grow(u.nodes, 1)[:len(u.nodes)+1] // a node is large: fill it in place
	d := &u.nodes[len(u.nodes)-1]
	*d = node{}
	d.scope, d.look.opacity, d.look.scale = u.nodes[u.parent].scope, 1, 1
	return Node{u, u.tree.Add(parent)}
}

// Do builds the node's children, unless it is hidden.
func (n Node) Do(build func()) Node {
	if n.host().box().Hidden {
		return n
	}
	outer := n.u.parent
	n.u.parent = n.content().index
	build()
	n.u.parent = outer
	return n
}

// content is the node that holds the children.
func (n Node) content() Node {
	if slot := n.data().slot; slot != 0 {
		n.index = slot
	}
	return n
}

// host is the node that shows, hides and is dismissed for n.
func (n Node) host() Node {
	if host := n.data().host; host != 0 {
		n.index = host
	}
	return n
}

// With applies a style. A nil one does nothing.
func (n Node) With(style Style) Node {
	if style != nil {
		style(n)
	}
	return n
}

// Key names the node, so that it and what is in it keep their focus, scroll and
// transitions when their labels or their order change. Without one, a widget
// is known by its label. Call Key before Do. It panics on a widget that edits a
// value, which has already acted: put that one in a container with a key.
func (n Node) Key(key string) Node { return n.rename(n.outerScope().with(key)) }

// Index is [Node.Key] with a number, for the items of a list.
func (n Node) Index(i int) Node { return n.rename(n.outerScope().plus(uint64(i)).with("#")) }

func (n Node) rename(to id) Node {
	if d := n.data(); d.sealed {
		panic(fmt.Sprintf("ui: %q cannot take a key: put it in a container that has one", d.label))
	}
	n.identify(to)
	n.data().scope = n.data().id
	return n.keep()
}

func (n Node) outerScope() id { return n.u.nodes[n.u.parent].scope }

// identify gives the node an id, varied if another has it, and its memory.
func (n Node) identify(wanted id) {
	d, seen := n.data(), n.u.seen.at(wanted)
	if *seen > 0 {
		wanted = wanted.plus(uint64(*seen))
	}
	*seen++
	d.id, d.memory, d.last = wanted, memory{}, render.Rect{}
	if w := n.u.widget(wanted); w != nil {
		d.memory, d.last = w.memory, w.rect
	}
}

// keep has the node remembered. One with no name is known by its place among
// the nameless in its scope.
func (n Node) keep() Node {
	if n.data().id == 0 {
		n.identify(n.outerScope().with(""))
	}
	n.data().kept = true
	return n
}

// seal fixes the id of a widget that acts as it is built.
func (n Node) seal() Node {
	n.keep().data().sealed = true
	return n
}

func (n Node) trait(t traits, on bool) Node {
	if n.data().traits &^= t; on {
		n.data().traits |= t
	}
	return n
}

// Role puts the node in the tree that screen readers, tests and bots see, or
// changes what it is there. A role that answers clicks makes it [Node.Clickable].
func (n Node) Role(role platform.Role, label string) Node {
	d := n.data()
	d.role, d.label = role, label
	if d.id == 0 {
		n.identify(n.outerScope().with(string(role)).with(label))
		d.scope = d.id
	}
	if role.Interactive() {
		n.keep().trait(solid|hoverable|pressable|focusable, true)
	}
	return n
}
