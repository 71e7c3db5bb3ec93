package ui

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
	"github.com/peteca-engine/peteca/systems/ui/internal/flex"
	"github.com/peteca-engine/peteca/vec"
)

// layOut ends a tick: it places the nodes, remembers the widgets for the next
// tick's input, and publishes the tree of roles and labels.
func layOut(w *ecs.World) {
	u := For(w)
	u.parent = 0
	u.buildToasts()
	u.buildTooltip()
	u.building = false

	root := &u.nodes[0]
	root.look.ink, root.look.accent = u.Theme.Text, u.Theme.Accent
	root.font.Style = text.Style{Size: u.Theme.TextSize}
	root.rect = render.Rect{W: u.Viewport().X(), H: u.Viewport().Y()}
	for i := 1; i < len(u.nodes); i++ {
		Node{u, int32(i)}.resolve()
	}
	u.state.zoom, u.tree.Boxes[0].Size = u.zoom(), u.Viewport()
	u.tree.Layout((*heights)(u))

	u.roots = u.roots[:0]
	for i := u.tree.Boxes[0].First; i != 0; i = u.tree.Boxes[i].Next {
		u.roots = append(u.roots, i)
	}
	slices.SortStableFunc(u.roots, func(a, b int32) int { return int(u.nodes[a].layer) - int(u.nodes[b].layer) })

	s := u.state
	s.widgets, u.spare, s.reach = u.spare[:0], s.widgets, 0
	for _, i := range u.roots {
		first := len(s.widgets)
		Node{u, i}.place(mgl32.Vec2{}, root.rect, -1)
		Node{u, i}.markMenus(s.widgets[first:])
	}
	u.indexWidgets()
	u.settleFocus()
	for _, i := range u.roots {
		Node{u, i}.publish(0, u.nodes[i].layer <= overlayLayer && u.behindModal(i))
	}
	if field := u.widget(s.focus); field == nil || !field.traits.has(edits) {
		s.editor = editor{}
	}
}

// resolve gives a node what it inherits, and the looks of its states.
func (n Node) resolve() {
	d, b := n.data(), n.box()
	parent := &n.u.nodes[b.Parent]
	d.traits |= parent.traits & disabled
	d.ghost = parent.ghost || d.transition.leaving || b.Hidden
	d.font.inherit(&parent.font.Style)
	n.checkFont()
	if d.look.ink == (render.Color{}) {
		d.look.ink = parent.look.ink
	}
	if d.look.accent == (render.Color{}) {
		d.look.accent = parent.look.accent
	}
	if d.kept {
		n.advance()
	}
	n.blendStates()
	n.applyPresence()
	n.measureWidth()
	if d.safeInside || d.safeOutside || d.within != (flex.Edges{}) {
		n.keepClear()
	}
}

// keepClear adds the room that the safe area and the node's own limits ask for.
func (n Node) keepClear() {
	d, b, safe := n.data(), n.box(), n.u.in.Safe
	for a, sides := range (flex.Edges{{safe.Left, safe.Right}, {safe.Top, safe.Bottom}}) {
		for side, inset := range sides {
			if away := d.within[a][side]; away > 0 {
				b.Margin[a][side] += away / n.u.zoom()
				inset = max(inset-away, 0)
			}
			if d.safeInside {
				b.Pad[a][side] += inset / n.u.zoom()
			} else if d.safeOutside {
				b.Margin[a][side] += inset / n.u.zoom()
			}
		}
	}
}

// place turns a laid-out box and its children into rectangles of the window,
// on whole logical pixels, and remembers those that are widgets.
func (n Node) place(origin mgl32.Vec2, clip render.Rect, parent int32) {
	d, b := n.data(), n.box()
	at := origin.Add(n.position()).Add(d.look.offset)
	x, y := round(at.X()), round(at.Y())
	d.rect = render.XYWH(x, y, round(at.X()+b.Size[flex.X])-x, round(at.Y()+b.Size[flex.Y])-y)
	d.visible = d.rect.Intersect(clip)
	d.textBox = render.XYWH(x+b.Pad[flex.X][0], y+b.Pad[flex.Y][0],
		b.Size[flex.X]-b.Pad.Sum(flex.X), d.rect.H-b.Pad.Sum(flex.Y))
	if d.traits.has(scrolls) {
		n.settleScroll()
	}
	if d.traits.has(edits) {
		n.settleCaret()
	}
	if d.kept || d.traits.has(solid) {
		parent = n.remember(parent)
	}
	if d.clips {
		clip = d.visible
	}
	for i := b.First; i != 0 && !b.Hidden; i = n.u.tree.Boxes[i].Next {
		child := Node{n.u, i}
		if child.box().Floating {
			child.place(at, clip, parent)
		} else {
			child.place(at.Sub(d.scroll), clip, parent)
		}
	}
}

// position is where the node goes in its parent.
func (n Node) position() mgl32.Vec2 {
	d, b := n.data(), n.box()
	switch {
	case d.layer == tipLayer:
		return n.u.tipPosition(b.Size)
	case !d.placed:
		return b.Pos
	}
	return vec.AddScaled(d.spot.Center(), mgl32.Vec2(b.Size), -0.5)
}

// remember appends the node to the widgets, and returns its index there.
func (n Node) remember(parent int32) int32 {
	d, s := n.data(), n.u.state
	w := widget{id: d.id, parent: parent, traits: d.traits, group: d.group, rect: d.rect, visible: d.visible, memory: d.memory}
	if d.ghost {
		w.traits = 0
	}
	if d.live && !d.ghost {
		if said := id(0).with(d.label); said != d.said {
			w.said = said
			n.u.Announce(d.label)
		}
	}
	if w.traits.has(modal) {
		s.reach = int32(len(s.widgets))
	}
	if w.traits&(focusable|disabled) == focusable {
		for above := s.above(&w); above != nil; above = s.above(above) {
			above.traits |= holdsControls
		}
	}
	s.widgets = append(s.widgets, w)
	return int32(len(s.widgets) - 1)
}

// behindModal reports whether an open modal is in front of a top-level node.
func (u *UI) behindModal(root int32) bool {
	for _, i := range slices.Backward(u.roots) {
		if i == root {
			break
		}
		if d := &u.nodes[i]; d.traits.has(modal) && !d.ghost {
			return true
		}
	}
	return false
}
