package platform

import "github.com/go-gl/mathgl/mgl32"

// Node is one element of the user interface, as screen readers, bots and tests see it.
type Node struct {
	// ID is not 0, and is the same from tick to tick. Parent is 0 at the top.
	ID, Parent uint64
	Role       Role
	// Label is the element's text or name. Value is what a field or a gauge holds.
	Label, Value string
	State        NodeState
	// Rect is the part that is visible. It is empty when the node is scrolled out of view.
	Rect Rect
}

// Role is the kind of a node. Its value is the name of the ARIA role.
type Role string

// The roles.
const (
	RoleGroup    Role = "group"
	RoleText     Role = "paragraph"
	RoleHeading  Role = "heading"
	RoleImage    Role = "img"
	RoleStatus   Role = "status"
	RoleProgress Role = "progressbar"
	RoleDialog   Role = "dialog"
	RoleList     Role = "list"
	RoleListItem Role = "listitem"
	RoleLog      Role = "log"
	RoleTabList  Role = "tablist"
	RoleTab      Role = "tab"
	RoleButton   Role = "button"
	RoleCheckbox Role = "checkbox"
	RoleRadio    Role = "radio"
	RoleSlider   Role = "slider"
	RoleTextBox  Role = "textbox"
)

// Interactive reports whether a node of this role answers a click.
func (r Role) Interactive() bool {
	switch r {
	case RoleTab, RoleButton, RoleCheckbox, RoleRadio, RoleSlider, RoleTextBox:
		return true
	}
	return false
}

// NodeState is a set of flags.
type NodeState uint8

// The flags of a node.
const (
	Focused NodeState = 1 << iota
	Disabled
	Checked
	Selected
	Inert // behind a modal
)

// Has reports whether any of the flags is set.
func (s NodeState) Has(flags NodeState) bool { return s&flags != 0 }

// Rect is a rectangle in logical pixels.
type Rect struct{ X, Y, W, H float32 }

// Center returns the middle of the rectangle.
func (r Rect) Center() mgl32.Vec2 { return mgl32.Vec2{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether the rectangle has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }
