package ui

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/vec"
)

// takeKeys works the focus from the keyboard and the gamepads. Only Tab, a modal,
// a gamepad in a menu or the game itself turns that on, so a button on a HUD never
// takes the keys with which the game is played.
func (u *UI) takeKeys() {
	s, focus := u.state, u.widget(u.state.focus)
	if focus != nil && focus.traits.has(edits) {
		u.in.CaptureKeyboard()
	}
	s.carried = s.carried && !slices.ContainsFunc(sideways, u.in.Raw.Pressed)
	switch {
	case u.in.Raw.Repeated(input.KeyTab):
		u.tab()
	case u.in.Raw.Pressed(input.KeyEscape) || u.in.Raw.Pressed(input.PadB):
		u.escape(focus)
	case focus != nil && focus.traits.has(edits):
		if u.takePress(input.KeyEnter, input.KeyNumpadEnter) {
			u.events.submitted = focus.id
		}
		if u.in.Raw.Pressed(input.PadUp) || u.in.Raw.Pressed(input.PadDown) {
			u.takeArrows(focus)
		}
	case focus != nil && s.keysOn:
		if u.takePress(input.KeyEnter, input.KeyNumpadEnter, input.KeySpace, input.PadA) && focus.traits&(pressable|disabled) == pressable {
			u.events.clicked = append(u.events.clicked, focus.id)
		}
		u.takeArrows(focus)
		u.takePages(focus)
	case s.topModal() != 0:
		if u.arrow(false) != (mgl32.Vec2{}) {
			u.arrowTo(s.step(-1, 1))
		}
		u.takePages(u.widget(u.events.hovered))
	default:
		u.enterMenu()
		u.takePages(u.widget(u.events.hovered))
	}
}

// takePress reports whether one of the keys went down, and hides it from the game.
func (u *UI) takePress(keys ...input.Key) bool { return u.take(u.in.Raw.Pressed, keys) }

// takeRepeat is takePress for keys that act again while they are held.
func (u *UI) takeRepeat(keys ...input.Key) bool { return u.take(u.in.Raw.Repeated, keys) }

func (u *UI) take(struck func(input.Key) bool, keys []input.Key) (taken bool) {
	for _, k := range keys {
		if struck(k) {
			u.in.CaptureKey(k)
			u.state.keyboard, taken = true, true
		}
	}
	return taken
}

// arrow takes the direction that was pressed. A held key repeats only if asked,
// so that one still held from play does not wander through a new modal.
func (u *UI) arrow(repeats bool) mgl32.Vec2 {
	take := u.in.Raw.Pressed
	if repeats {
		take = u.in.Raw.Repeated
	}
	switch {
	case u.take(take, []input.Key{input.KeyLeft, input.PadLeft, input.PadLeftStickLeft}):
		return mgl32.Vec2{-1, 0}
	case u.take(take, []input.Key{input.KeyRight, input.PadRight, input.PadLeftStickRight}):
		return mgl32.Vec2{1, 0}
	case u.take(take, []input.Key{input.KeyUp, input.PadUp, input.PadLeftStickUp}):
		return mgl32.Vec2{0, -1}
	case u.take(take, []input.Key{input.KeyDown, input.PadDown, input.PadLeftStickDown}):
		return mgl32.Vec2{0, 1}
	}
	return mgl32.Vec2{}
}

func (u *UI) tab() {
	s := u.state
	from, way := -1, 1
	if u.in.Raw.Shift() {
		from, way = 0, -1
	}
	if at, ok := u.known.get(s.focus); ok && at >= s.reach {
		from = int(at - s.reach)
		if s.keysOn && !s.keyboard && !s.widgets[at].traits.has(edits) {
			from -= way // the game placed the focus, and the first Tab only shows where
		}
	}
	if next := s.step(from, way); next != nil {
		u.in.CaptureKey(input.KeyTab)
		s.keyboard = true
		u.moveFocus(next)
	}
}

// step returns the next widget that can take the focus, after an index among
// the reachable ones, going around the ends.
func (s *state) step(from, way int) *widget {
	widgets := s.reachable()
	for n := range widgets {
		if w := &widgets[(from+way*(n+1)+2*len(widgets))%len(widgets)]; w.takesFocus() {
			return w
		}
	}
	return nil
}

// takesFocus is also true of a scroll view that the keyboard could not move otherwise.
func (w *widget) takesFocus() bool {
	onlyText := w.traits&(scrolls|holdsControls) == scrolls && w.limit != mgl32.Vec2{}
	return !w.traits.has(disabled) && (w.traits.has(focusable) || onlyText)
}

func (u *UI) moveFocus(to *widget) {
	if to != nil {
		u.state.focus, u.state.keysOn, u.events.reveal = to.id, true, true
	}
}

// sideways are the keys that both move the focus and work a slider or a caret.
var sideways = []input.Key{input.KeyLeft, input.KeyRight, input.PadLeft, input.PadRight, input.PadLeftStickLeft, input.PadLeftStickRight}

// arrowTo is moveFocus for an arrow, which is then spent until it is pressed again.
func (u *UI) arrowTo(to *widget) {
	u.moveFocus(to)
	u.state.carried = true
}

func (u *UI) escape(focus *widget) {
	s := u.state
	if top := s.topModal(); top != 0 {
		u.takePress(input.KeyEscape, input.PadB)
		u.events.dismissed = top
	} else if focus != nil {
		s.focus, s.keysOn = 0, false
	}
}

func (u *UI) takeArrows(focus *widget) {
	way := u.arrow(true)
	if way == (mgl32.Vec2{}) || way.Y() == 0 && focus.traits.has(slides) {
		return
	}
	if focus.traits.has(scrolls) && focus.scrollBy(vec.Scale(way, lineStep)) {
		return
	}
	if next := u.state.neighbour(focus, way); next != nil {
		u.arrowTo(next)
	} else if view := u.state.viewNear(focus); view != nil {
		view.scrollBy(vec.Scale(way, lineStep))
	}
}

// neighbour returns the nearest widget in a direction. Being out of line counts
// for more than being far, so that the focus keeps to its row or column.
func (s *state) neighbour(from *widget, way mgl32.Vec2) (best *widget) {
	const outOfLine, offCentre = 3, 0.2
	least, view := float32(math.MaxFloat32), s.nearest(from, scrolls)
	widgets := s.reachable()
	for i := range widgets {
		w := &widgets[i]
		apart := w.rect.Center().Sub(from.rect.Center())
		ahead := vec.Dot(apart, way)
		outside := from.group != 0 && w.group != from.group || w.visible.Empty() && s.nearest(w, scrolls) != view
		if !w.takesFocus() || ahead < 1 || outside {
			continue
		}
		aside, depth, breadth := mgl32.Abs(apart.Y()), min(w.rect.W, from.rect.W), w.rect.H+from.rect.H
		if way.X() == 0 {
			aside, depth, breadth = mgl32.Abs(apart.X()), min(w.rect.H, from.rect.H), w.rect.W+from.rect.W
		}
		if ahead < depth/2 && aside > ahead {
			continue // it is beside the focus rather than ahead of it
		}
		if cost := ahead + float32(outOfLine*max(0, aside-float32(breadth/2))) + float32(offCentre*aside); cost < least {
			best, least = w, cost
		}
	}
	return best
}
