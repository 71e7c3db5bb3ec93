package input_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/platform/input"
)

func TestAChordKeepsItsModifierHoweverTicksFall(t *testing.T) {
	typed := []input.KeyEvent{
		{Key: input.KeyControlLeft, Phase: input.Press}, {Key: input.KeyA, Phase: input.Press},
		{Key: input.KeyA, Phase: input.Release}, {Key: input.KeyControlLeft, Phase: input.Release},
		{Key: input.KeyB, Phase: input.Press},
	}
	proptest.Check(t, func(t *rapid.T) {
		var (
			queue   input.Queue
			tick    input.Tick
			state   input.State
			command []bool // at the presses of A and of B
		)
		step := func() {
			queue.Next(&tick)
			if state.Apply(&tick); state.KeyPressed(input.KeyA) || state.KeyPressed(input.KeyB) {
				command = append(command, state.Raw.Command())
			}
		}
		for _, e := range typed {
			if queue.Key(e.Key, e.Phase); rapid.Bool().Draw(t, "a tick follows") {
				step()
			}
		}
		for range typed {
			step()
		}
		if !slices.Equal(command, []bool{true, false}) {
			t.Fatalf("Control was down for A and for B: %v", command)
		}
	})
}

func TestSettlingKeepsOnlyWhatIsStillTrue(t *testing.T) {
	var q input.Queue
	var tick input.Tick
	var s input.State
	q.Key(input.KeyA, input.Press)
	q.Pointer(input.Mouse, input.Press, mgl32.Vec2{})
	q.Next(&tick)
	s.Apply(&tick)
	for i := range 100 {
		at := mgl32.Vec2{float32(i), 0}
		q.Key(input.KeyA, input.Release)
		q.Key(input.KeyB, input.Release)
		q.Key(input.KeyB, input.Press)
		q.Pointer(input.Mouse, input.Release, at)
		q.Pointer(input.Mouse, input.Move, at)
		q.Pointer(7, input.Press, at)
		q.Pointer(7, input.Release, at)
		q.Type("b")
	}
	q.Settle()
	var keys, pointers int
	for range 3 {
		q.Next(&tick)
		s.Apply(&tick)
		if keys, pointers = keys+len(tick.Keys), pointers+len(tick.Pointers); tick.Text != "" {
			t.Errorf("%q was typed", tick.Text)
		}
	}
	if mouse, _ := s.Pointer(); keys != 3 || pointers != 3 || s.KeyDown(input.KeyA) || !s.KeyDown(input.KeyB) || mouse.Down || mouse.Position.X() != 99 {
		t.Errorf("after %d key and %d pointer events, the mouse is %+v", keys, pointers, mouse)
	}
}
