package ui

import (
	"fmt"
	"math"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui/internal/flex"
)

// Box is a bare node, to size and paint. As a container it is a column with no gap.
func (u *UI) Box() Node { return u.add() }

// Column stacks its children from the top, and stretches them to its width.
func (u *UI) Column() Node { return u.flow(flex.Column) }

// Row lines its children up from the left, and centres them in its height.
func (u *UI) Row() Node { return u.flow(flex.Row) }

// Wrap is a row that breaks into lines.
func (u *UI) Wrap() Node { return u.flow(flex.Wrap) }

// Grid puts its children in columns of equal width.
func (u *UI) Grid(columns int) Node {
	n := u.flow(flex.Grid)
	n.box().Columns = max(1, columns)
	return n
}

// AutoGrid is a grid with as many columns as fit, each at least so wide.
func (u *UI) AutoGrid(cellWidth float32) Node {
	n := u.flow(flex.Grid)
	n.box().CellWidth = n.amount("cell width", cellWidth)
	return n
}

func (u *UI) flow(flow flex.Flow) Node {
	n := u.add().Gap(u.Theme.Gap)
	n.box().Flow = flow
	return n
}

// Panel is a column on the theme's surface. It hides pointers from the game.
func (u *UI) Panel() Node { return u.Column().With(surface).With(u.Theme.Panel) }

func surface(n Node) {
	t := &n.u.Theme
	n.Solid(true).Pad(t.Pad).Radius(t.Radius*1.4).Fill(t.Surface).Border(1, t.Outline)
}

// Spacer takes the spare room of a row or a column.
func (u *UI) Spacer() Node { return u.add().Grow() }

// Divider is a thin line across a row or a column.
func (u *UI) Divider() Node {
	n := u.add().Self(Stretch).Fill(u.Theme.Outline)
	if u.tree.Boxes[u.parent].Flow == flex.Row {
		return n.Width(1)
	}
	return n.Height(1)
}

// Screen is a column that fills the window. Its children keep clear of notches.
func (u *UI) Screen() Node {
	n := u.topLevel(baseLayer).Cover().Gap(u.Theme.Gap)
	n.data().safeInside, n.data().within = true, u.within
	return n
}

// Anchor is a column pinned to a part of the window, clear of its edges and
// notches, wherever it is called.
func (u *UI) Anchor(a Anchor) Node {
	n := u.topLevel(baseLayer).At(a).Margin(u.Theme.Margin).Gap(u.Theme.Gap)
	n.data().safeOutside, n.data().pinned, n.data().within = true, a != Middle, u.within
	return n.Align(Alignment(a.alignments()[flex.X]))
}

// Within makes [UI.Anchor] and [UI.Screen] take a rectangle for the window while build runs,
// as for the HUD of one camera in a split screen: see draw.Viewport.
func (u *UI) Within(r render.Rect, build func()) {
	outer, window := u.within, u.in.Viewport
	if sum := float64(r.X + r.Y + r.W + r.H); math.IsNaN(sum) || math.IsInf(sum, 0) {
		panic(fmt.Sprintf("ui: Within was given %v: give it a finite rectangle", r))
	}
	u.within = flex.Edges{{max(r.X, 0), max(window.X()-r.Right(), 0)}, {max(r.Y, 0), max(window.Y()-r.Bottom(), 0)}}
	build()
	u.within = outer
}

// Place is a column at a rectangle of the window, wherever it is called: a
// label over a character, or a hot spot on a picture. A side of zero takes the
// size of the content, centred on the rectangle's position.
func (u *UI) Place(r render.Rect) Node {
	n := u.topLevel(baseLayer).At(TopLeft)
	r = scaled(r, 1/u.zoom())
	n.box().Length[flex.X].Fixed, n.box().Length[flex.Y].Fixed = r.W, r.H
	r.X, r.Y = n.finite("place", r.X), n.finite("place", r.Y)
	n.data().placed, n.data().spot = true, r
	return n
}

// topLevel adds a child of the window. One that is built within a modal stays in front of it.
func (u *UI) topLevel(l layer) Node {
	for i := u.parent; i != 0; i = u.tree.Boxes[i].Parent {
		l = max(l, u.nodes[i].layer)
	}
	n := u.addTo(0)
	n.data().layer = l
	return n
}
