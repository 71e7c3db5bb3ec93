package peteca

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/vec"
)

// dragTicks is how long a drag or a swipe takes.
const dragTicks = 12

// Finger is one of a [Player]'s pointers. Its methods take effect in the next
// tick, so that several fingers can act at once.
type Finger struct {
	id    input.PointerID
	queue *input.Queue
	at    mgl32.Vec2
	down  bool
}

// Finger returns the pointer with an id: [input.Mouse], or 1 and up for fingers.
// Tap, Drag, Swipe and Click leave alone a finger that is down.
func (p *Player) Finger(id input.PointerID) *Finger {
	for _, f := range p.fingers {
		if f.id == id {
			return f
		}
	}
	f := &Finger{id: id, queue: p.queue}
	p.fingers = append(p.fingers, f)
	return f
}

// Pointer returns the mouse, or on a touch device the first finger that is free.
func (p *Player) Pointer() *Finger {
	if !p.queue.Touch {
		return p.Finger(input.Mouse)
	}
	id := input.PointerID(1)
	for p.Finger(id).down {
		id++
	}
	return p.Finger(id)
}

// Down presses at a point.
func (f *Finger) Down(at mgl32.Vec2) {
	f.MoveTo(at)
	f.set(true)
}

// MoveTo drags a pointer that is down, or hovers with the mouse.
func (f *Finger) MoveTo(at mgl32.Vec2) {
	f.at = at
	if f.down || f.id == input.Mouse {
		f.queue.Pointer(f.id, input.Move, at)
	}
}

// Up releases the pointer where it is.
func (f *Finger) Up() { f.set(false) }

func (f *Finger) set(down bool) {
	switch {
	case down && !f.down:
		f.queue.Pointer(f.id, input.Press, f.at)
	case !down && f.down:
		f.queue.Pointer(f.id, input.Release, f.at)
	}
	f.down = down
}

// Hover moves the mouse to a point, and runs a tick.
func (p *Player) Hover(at mgl32.Vec2) {
	p.host.Helper()
	p.Finger(input.Mouse).MoveTo(at)
	p.Step(1)
}

// Scroll turns the wheel over a point, downward for positive notches.
func (p *Player) Scroll(at mgl32.Vec2, notches float32) {
	p.host.Helper()
	p.Hover(at)
	p.queue.Scroll(mgl32.Vec2{0, notches})
	p.Step(1)
}

// Look moves a locked mouse by some pixels, and runs a tick. It fails if the pointer
// is free: click on the game first, as [LockPointer] describes.
func (p *Player) Look(by mgl32.Vec2) {
	p.host.Helper()
	if !p.queue.PointerLocked {
		p.Fatalf("cannot look, as the pointer is not locked: Tap a game that calls peteca.LockPointer")
	}
	p.queue.Move(by)
	p.Step(1)
}

// Tap clicks or taps a point. It returns once the game has had a tick to show the result.
func (p *Player) Tap(at mgl32.Vec2) {
	p.host.Helper()
	p.lift(p.touch(at))
}

// Drag presses at one point, moves to another in a fifth of a second, and releases.
func (p *Player) Drag(from, to mgl32.Vec2) {
	p.host.Helper()
	f := p.touch(from)
	for i := range dragTicks {
		left := float32(dragTicks-1-i) / dragTicks
		f.MoveTo(vec.Lerp(to, from, left))
		p.Step(1)
	}
	p.lift(f)
}

// Swipe drags across the middle of the viewport.
func (p *Player) Swipe(way input.Direction) {
	p.host.Helper()
	middle := vec.Scale(p.queue.Viewport, 0.5)
	reach := max(min(middle.X(), middle.Y())/2, input.SwipeDistance)
	half := [...]mgl32.Vec2{
		input.SwipeLeft: {-reach, 0}, input.SwipeRight: {reach, 0},
		input.SwipeUp: {0, -reach}, input.SwipeDown: {0, reach},
	}[way]
	p.Drag(middle.Sub(half), middle.Add(half))
}

// touch presses the main pointer. A mouse gets there first, as a real one does.
func (p *Player) touch(at mgl32.Vec2) *Finger {
	p.host.Helper()
	f := p.Pointer()
	if f.id == input.Mouse {
		p.Hover(at)
	}
	f.Down(at)
	p.Step(1)
	return f
}

// lift runs the tick of the release, and one for an immediate-mode interface to show what it did.
func (p *Player) lift(f *Finger) {
	p.host.Helper()
	f.Up()
	p.Step(2)
}
