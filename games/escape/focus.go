package escape

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/escape/internal/art"
	"github.com/peteca-engine/peteca/games/escape/internal/room"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/pick"
	"github.com/peteca-engine/peteca/systems/ui"
	"github.com/peteca-engine/peteca/vec"
)

// aim is what the keyboard or a gamepad has instead of a pointer. The interface's
// focus does the moving; aim puts it back among the things after each change of view.
type aim struct {
	Aiming bool       // the focus was used more lately than a pointer
	Aimed  room.Thing // where it last was
	Stray  bool       // it is to be put back
}

// followAim notes which kind of control is in use. The interface keeps the keys of
// takeAim for itself while anything has the focus, so they arrive only when nothing has.
func followAim(w *ecs.World) {
	d, in := detectiveOf(w), peteca.Input(w)
	if in.Pressed(takeAim) || in.Raw.Pressed(input.PadLeftBumper) || in.Raw.Pressed(input.PadRightBumper) {
		d.Aiming, d.Stray = true, true
	}
	for p := range in.Pointers() {
		d.Aiming = d.Aiming && !p.Pressed
	}
}

// hotspots lets the keyboard, gamepads and screen readers reach what is in view.
// Pointers pass through them, to the room itself.
func (s *screen) hotspots() {
	if !s.Steady || s.moving() {
		return
	}
	wanted := s.likeliest()
	next, stepping := s.nextOnWall()
	for _, t := range s.inView() {
		area, ok := pick.Area(s.w, s.things[t])
		if !ok {
			continue
		}
		area = area.Inset(room.FingerPad).Intersect(render.XYWH(0, 0, s.width, s.barTop))
		area = render.Centered(area.Center().X(), area.Center().Y(), max(area.W, pick.FingerSize), max(area.H, pick.FingerSize))
		spot := s.Place(area).Index(int(t)).Clickable(nameOf(t)).Solid(false).ArrowGroup("things").Opacity(0)
		if stepping && t == next {
			spot.Focus()
		}
		if stepping && t == next || !stepping && spot.Focused() {
			s.Aiming, s.Aimed = true, t
			s.Place(area).Key("sights").Paint(paintSights).Solid(false)
			s.nameTag(t, mgl32.Vec2{area.Center().X(), area.Bottom()})
		}
		if t == wanted {
			s.offerFocus(spot)
		}
		if spot.Clicked() {
			s.touch(s.things[t])
		}
	}
}

// nextOnWall returns the thing to which Up or Down has just stepped. Left and Right turn
// the detective, so these two go through all that is on the wall, in order and round again.
func (s *screen) nextOnWall() (room.Thing, bool) {
	things := s.inView()
	at, step := slices.Index(things, s.Aimed), 1
	if s.in.Raw.Repeated(input.KeyUp) {
		step = len(things) - 1
	} else if !s.in.Raw.Repeated(input.KeyDown) {
		return 0, false
	}
	if s.Zoom != wholeWall || !s.Aiming || s.Stray || at < 0 || ecs.Resource[archive](s.w).Asking {
		return 0, false
	}
	for range things {
		if at = (at + step) % len(things); s.present(things[at]) {
			break
		}
	}
	return things[at], true
}

// likeliest returns the thing that had the focus if it is in view, or else the one
// nearest the middle of the view.
func (s *screen) likeliest() (best room.Thing) {
	least := float32(math.MaxFloat32)
	for _, t := range s.inView() {
		area, ok := pick.Area(s.w, s.things[t])
		if ok && t == s.Aimed {
			return t
		}
		if off := vec.Distance(area.Center(), mgl32.Vec2{s.width / 2, s.barTop / 2}); ok && off < least {
			best, least = t, off
		}
	}
	return best
}

// offerFocus gives a stray focus to the first node that asks in a view at rest.
func (s *screen) offerFocus(n ui.Node) {
	if s.Aiming && s.Stray && s.Steady && !s.moving() {
		s.Stray = false
		n.Focus()
	}
}

// paintSights draws a bracket at each corner of what has the focus.
func paintSights(c *render.Canvas, p ui.Painting) {
	r := p.Rect
	arm := min(r.W, r.H, 72) / 4
	brackets := func(width float32, color render.Color) {
		for _, x := range [...][2]float32{{r.X, arm}, {r.Right(), -arm}} {
			for _, y := range [...][2]float32{{r.Y, arm}, {r.Bottom(), -arm}} {
				c.Line(x[0], y[0], x[0]+x[1], y[0], width, color)
				c.Line(x[0], y[0], x[0], y[0]+y[1], width, color)
			}
		}
	}
	brackets(7, art.Ink)
	brackets(3, art.Paper)
}

// hoverName names what the mouse is on.
func (s *screen) hoverName() {
	mouse, _ := s.in.Pointer()
	hit := ecs.Resource[pick.Hover](s.w).Hit
	t, ok := s.thingAt(hit.Entity)
	if !ok || s.moving() || s.Aiming || s.stepsTo(mouse.Position) != 0 {
		return
	}
	peteca.Output(s.w).Cursor = platform.CursorHand
	s.nameTag(t, mouse.Position.Add(mgl32.Vec2{0, 24}))
}

// nameTag names a thing on a wall just under a point, and keeps clear of the edges.
func (s *screen) nameTag(t room.Thing, under mgl32.Vec2) {
	if s.Zoom != wholeWall {
		return
	}
	x, y := mgl32.Clamp(under.X(), 80, s.width-80), min(under.Y()+14, s.barTop-18)
	s.Place(render.XYWH(x, y, 0, 0)).Key("name").Do(func() {
		s.Label(nameOf(t)).With(caption).TextSize(15).Pad(3, 10)
	})
}
