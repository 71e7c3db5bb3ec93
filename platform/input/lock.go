package input

import "github.com/go-gl/mathgl/mgl32"

// Motion returns how far the mouse moved in this tick while the pointer was
// locked, with X to the right and Y down. No edge of the screen stops it.
func (s *State) Motion() mgl32.Vec2 { return s.Raw.Motion }

// SetLocked tells the queue that the platform has locked the pointer, or let it go.
// That cancels the mouse's press. While it is locked, the mouse is in the middle of the
// viewport. The queue lets go by itself on Escape and on a loss of focus: a platform
// follows its PointerLocked.
func (q *Queue) SetLocked(locked bool) {
	if locked == q.PointerLocked {
		return
	}
	q.Pointer(Mouse, Cancel, q.mouse)
	if q.PointerLocked = locked; locked {
		q.Pointer(Mouse, Move, q.mouse)
	}
}

// Move adds to the motion of a locked pointer, and does nothing to a free one.
func (q *Queue) Move(by mgl32.Vec2) {
	if q.PointerLocked {
		q.motion = q.motion.Add(by)
	}
}
