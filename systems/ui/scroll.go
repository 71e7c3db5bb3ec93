package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui/internal/flex"
	"github.com/peteca-engine/peteca/vec"
)

// Distances in logical pixels, and speeds in those for each tick.
const (
	lineStep    = 48 // for an arrow key, or a notch of the wheel
	barReach    = 8  // from the edge, where the mouse holds the bar
	revealSlack = 8
	tapSpeed    = 4 // above this, a press stops the scrolling and clicks nothing
	restSpeed   = 0.1
	friction    = 0.94
)

// Scroll is a column that scrolls, by wheel, drag and keys, when its children
// need more height than it is given. It draws only what is in view.
func (u *UI) Scroll(label string) Node {
	return u.Column().Role(platform.RoleGroup, label).scrollOn(flex.Y)
}

// ScrollRow is a row that scrolls sideways.
func (u *UI) ScrollRow(label string) Node {
	return u.Row().Role(platform.RoleGroup, label).scrollOn(flex.X)
}

// List is a scroll view of any number of rows of one height. It builds only
// those in and near the view, so only they are in the tree of labels.
func (u *UI) List(label string, rows int, rowHeight float32, row func(i int)) Node {
	const beyond = 2 // rows past each end, for the focus to move to
	n := u.Box().Role(platform.RoleList, label).scrollOn(flex.Y).seal()
	top, height := n.data().scroll.Y(), n.data().last.H
	if height == 0 {
		height = u.Viewport().Y()
	}
	rowHeight = max(1, n.amount("row height", rowHeight))
	first := min(max(0, int(top/rowHeight)-beyond), rows)
	end := min(int((top+height)/rowHeight)+1+beyond, rows)
	return n.Do(func() {
		u.Box().Height(float32(first) * rowHeight)
		for i := first; i < end; i++ {
			u.Box().Index(i).Height(rowHeight).Justify(Center).Do(func() { row(i) })
		}
		u.Box().Height(float32(rows-end) * rowHeight)
	})
}

// FollowEnd keeps a scroll view at its end as it grows, like a chat, unless the
// player has scrolled away.
func (n Node) FollowEnd() Node { n.content().data().follows = true; return n }

func (n Node) scrollOn(a flex.Axis) Node {
	n.box().Scrolls[a] = true
	return n.keep().Clip().trait(solid|hoverable|scrolls, true)
}

// settleScroll fits the scroll position to the content that was laid out.
func (n Node) settleScroll() {
	d, b := n.data(), n.box()
	for a := range d.scroll {
		d.limit[a] = 0
		if b.Scrolls[a] {
			d.limit[a] = max(0, round(b.Content[a]-b.Size[a]))
		}
		if d.follows && !d.adrift {
			d.scroll[a] = ceil(peteca.Lerp(d.scroll[a], d.limit[a], 0.25))
			if d.age <= 1 || n.u.ReducedMotion() {
				d.scroll[a] = d.limit[a]
			}
		}
		d.scroll[a] = mgl32.Clamp(d.scroll[a], 0, d.limit[a])
	}
}

// scrollBy moves a scroll view, and reports whether it could.
func (w *widget) scrollBy(by mgl32.Vec2) bool {
	before := w.scroll
	for a := range by {
		w.scroll[a] = mgl32.Clamp(w.scroll[a]+by[a], 0, w.limit[a])
	}
	if w.scroll == before {
		return false
	}
	w.adrift = vec.Distance(w.limit, w.scroll) > 1
	return true
}

// scrollFrom moves the innermost view around w that can move.
func (s *state) scrollFrom(w *widget, by func(view *widget) mgl32.Vec2) {
	for view := s.nearest(w, scrolls); view != nil; view = s.nearest(s.above(view), scrolls) {
		if view.scrollBy(by(view)) {
			view.velocity = mgl32.Vec2{}
			return
		}
	}
}

func (u *UI) turnWheel(over *widget) {
	wheel := vec.Scale(u.in.Raw.Wheel, lineStep)
	u.state.scrollFrom(over, func(view *widget) mgl32.Vec2 {
		if view.limit.Y() == 0 {
			return mgl32.Vec2{wheel.X() + wheel.Y(), 0} // most mice have one wheel
		}
		return wheel
	})
}

// viewNear returns the scroll view around a widget, or else the front one that can move, or nil.
func (s *state) viewNear(w *widget) *widget {
	view, widgets := s.nearest(w, scrolls), s.reachable()
	for i := len(widgets) - 1; i >= 0 && view == nil; i-- {
		if widgets[i].traits.has(scrolls) && widgets[i].limit != (mgl32.Vec2{}) {
			view = &widgets[i]
		}
	}
	return view
}

// takePages scrolls a view by the paging keys.
func (u *UI) takePages(near *widget) {
	view := u.state.viewNear(near)
	if view == nil {
		return
	}
	const page, whole = 0.85, 1e6 // in sizes of the view
	var pages float32
	switch ends := near == nil || !near.traits.has(slides); {
	case u.takeRepeat(input.KeyPageUp):
		pages = -page
	case u.takeRepeat(input.KeyPageDown):
		pages = page
	case ends && u.takePress(input.KeyHome):
		pages = -whole
	case ends && u.takePress(input.KeyEnd):
		pages = whole
	}
	u.state.scrollFrom(view, func(v *widget) mgl32.Vec2 { return vec.Scale(mgl32.Vec2{v.rect.W, v.rect.H}, pages) })
}

// scrollerFor returns the view that a drag which began on w should move, or nil.
func (s *state) scrollerFor(w *widget, p *input.Pointer) *widget {
	travel, a := p.Position.Sub(p.Start), flex.Y
	if mgl32.Abs(travel.X()) > mgl32.Abs(travel.Y()) {
		a = flex.X
	}
	keeps := w.traits.has(draggable) || w.traits.has(slides|edits) && (a == flex.X || p.ID == input.Mouse)
	if !p.Dragging || keeps && !w.traits.has(disabled) {
		return nil
	}
	for ; w != nil; w = s.above(w) {
		if w.traits.has(scrolls) && w.limit[a] > 0 {
			return w
		}
	}
	return nil
}

func (w *widget) onBar(at mgl32.Vec2) bool {
	return w.limit.Y() > 0 && at.X() >= w.rect.Right()-barReach || w.limit.X() > 0 && at.Y() >= w.rect.Bottom()-barReach
}

// drag moves a view with a pointer, and lets it coast when the pointer lifts.
func (w *widget) drag(p *input.Pointer, bar bool) {
	switch {
	case bar:
		at, to := p.Position.Sub(mgl32.Vec2{w.rect.X, w.rect.Y}), w.limit
		for a, side := range [...]float32{w.rect.W, w.rect.H} {
			thumb := thumbLength(max(1, side), w.limit[a])
			to[a] *= (at[a] - float32(thumb/2)) / max(1, side-thumb)
		}
		w.scrollBy(to.Sub(w.scroll))
	case p.Released && p.Dragging && p.Delta == mgl32.Vec2{}: // lifting is not stopping
	case p.Dragging:
		w.scrollBy(vec.Scale(p.Delta, -1))
		w.velocity = vec.Scale(w.velocity.Sub(p.Delta), 0.5)
	default:
		w.velocity = mgl32.Vec2{}
	}
}

// coast carries on the views that were flung.
func (u *UI) coast() {
	for i := range u.state.widgets {
		w := &u.state.widgets[i]
		if w.velocity == (mgl32.Vec2{}) || u.state.held(w.id) {
			continue
		}
		w.velocity = vec.Scale(w.velocity, friction)
		if u.ReducedMotion() || vec.Len(w.velocity) < restSpeed || !w.scrollBy(w.velocity) {
			w.velocity = mgl32.Vec2{}
		}
	}
}

func (s *state) held(i id) bool {
	for _, g := range s.grabs {
		if g.widget == i {
			return true
		}
	}
	return false
}

// reveal scrolls the views around a widget until it shows.
func (s *state) reveal(w *widget) {
	target := w.rect
	for view := s.nearest(s.above(w), scrolls); view != nil; view = s.nearest(s.above(view), scrolls) {
		before := view.scroll
		view.scrollBy(view.distanceTo(target))
		target = target.Offset(before.Sub(view.scroll).Elem())
	}
}

// distanceTo is how far a view must scroll to show a rectangle.
func (w *widget) distanceTo(r render.Rect) mgl32.Vec2 {
	r = r.Inset(-revealSlack)
	by := mgl32.Vec2{
		min(r.X-w.rect.X, max(0, r.Right()-w.rect.Right())),
		min(r.Y-w.rect.Y, max(0, r.Bottom()-w.rect.Bottom())),
	}
	for a := range by {
		by[a] = mgl32.Clamp(by[a], -w.scroll[a], w.limit[a]-w.scroll[a])
	}
	return by
}

func thumbLength(view, limit float32) float32 { return min(view, max(28, view*view/(view+limit))) }

//peteca:presentation
func paintScrollBar(c *render.Canvas, d *node) {
	const thickness, inset = 4, 2
	r, ink := d.rect.Inset(inset), d.look.ink.Fade(0.2+0.2*d.hover)
	if limit := d.limit.Y(); limit > 0 {
		thumb := thumbLength(r.H, limit)
		c.RoundRect(render.XYWH(r.Right()-thickness, r.Y+(r.H-thumb)*d.scroll.Y()/limit, thickness, thumb), thickness/2, ink)
	}
	if limit := d.limit.X(); limit > 0 {
		thumb := thumbLength(r.W, limit)
		c.RoundRect(render.XYWH(r.X+(r.W-thumb)*d.scroll.X()/limit, r.Bottom()-thickness, thumb, thickness), thickness/2, ink)
	}
}
