package input

import (
	"fmt"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Action names something that the player does, such as "jump" or "move",
// whatever the device. Reading one that was never bound panics, so that a
// misspelt name does not pass for a player who presses nothing.
type Action string

// Directions are the four keys of an axis. Any may be NoKey.
type Directions struct{ Left, Right, Up, Down Key }

// WASD returns the keys in the places of W, A, S and D.
func WASD() Directions { return Directions{KeyA, KeyD, KeyW, KeyS} }

// Arrows returns the arrow keys.
func Arrows() Directions { return Directions{KeyLeft, KeyRight, KeyUp, KeyDown} }

// DPad returns a gamepad's directional pad.
func DPad() Directions { return Directions{PadLeft, PadRight, PadUp, PadDown} }

// LeftStick returns a gamepad's left stick.
func LeftStick() Directions {
	return Directions{PadLeftStickLeft, PadLeftStickRight, PadLeftStickUp, PadLeftStickDown}
}

// RightStick returns a gamepad's right stick.
func RightStick() Directions {
	return Directions{PadRightStickLeft, PadRightStickRight, PadRightStickUp, PadRightStickDown}
}

type binding struct {
	action     Action
	id         uint32 // what peers call it
	keys       []Key
	directions []Directions

	// What on-screen controls fed for the last tick, this one and the next.
	before, now, next feed
	cleared           bool
	seen              uint32 `ecs:"-"` // see [seen]
}

type feed struct {
	down bool
	axis mgl32.Vec2
}

func (b *binding) advance(focusLost bool) {
	if focusLost {
		b.next = feed{}
	}
	b.cleared = b.cleared && b.now != feed{}
	b.before, b.now, b.next, b.seen = b.now, b.next, feed{}, 0
}

// fed is what on-screen buttons do to the action in this tick.
func (b *binding) fed() phases {
	switch {
	case b.cleared:
		return 0
	case b.now.down:
		return held | pressed.when(!b.before.down)
	}
	return released.when(b.before.down)
}

// phases is what a key or an action does in one tick. A tap is pressed and released, and not held.
type phases uint8

const (
	held phases = 1 << iota
	pressed
	released
)

func (p phases) when(condition bool) phases {
	if condition {
		return p
	}
	return 0
}

// Bind makes the keys trigger an action, in place of any that did. With no
// keys, only on-screen buttons trigger it. Each [Player] gets those of the keys
// that are on the player's own devices.
func (s *State) Bind(a Action, keys ...Key) { s.declare(a).keys = slices.Clone(keys) }

// BindAxis makes the sets of keys steer an axis, in place of any that did.
func (s *State) BindAxis(a Action, sets ...Directions) { s.declare(a).directions = slices.Clone(sets) }

// Bound reports whether an action has been bound or fed.
func (s *State) Bound(a Action) bool { return s.find(a) != nil }

// Actions visits the actions and axes, in the order in which they were first bound.
func (s *State) Actions() iter.Seq[Action] {
	return func(yield func(Action) bool) {
		for i := range s.actions {
			if !yield(s.actions[i].action) {
				return
			}
		}
	}
}

// Feed holds an action down in the next tick. An on-screen button calls it in
// every tick in which it is pressed.
func (s *State) Feed(a Action) { s.declare(a).next.down = true }

// FeedAxis adds to an axis in the next tick. An on-screen joystick calls it in
// every tick in which it is pushed.
func (s *State) FeedAxis(a Action, push mgl32.Vec2) {
	b := s.declare(a)
	b.next.axis = b.next.axis.Add(push)
}

// Down is [Player.Down] for all of this machine's devices together.
func (s *State) Down(a Action) bool { return s.machine().Down(a) }

// Pressed is [Player.Pressed] for all of this machine's devices together.
func (s *State) Pressed(a Action) bool { return s.machine().Pressed(a) }

// Released is [Player.Released] for all of this machine's devices together.
func (s *State) Released(a Action) bool { return s.machine().Released(a) }

// Axis is [Player.Axis] for all of this machine's devices together.
func (s *State) Axis(a Action) mgl32.Vec2 { return s.machine().Axis(a) }

// LastDevice is [Player.LastDevice] for all of this machine's devices together.
func (s *State) LastDevice() Device { return s.machine().LastDevice() }

// KeyAxis is [State.Axis] for sets of keys that are bound to no action.
func (s *State) KeyAxis(sets ...Directions) mgl32.Vec2 {
	var push mgl32.Vec2
	for _, d := range sets {
		push[0] += s.strength(d.Right, AllDevices) - s.strength(d.Left, AllDevices)
		push[1] += s.strength(d.Down, AllDevices) - s.strength(d.Up, AllDevices)
	}
	return withinReach(push)
}

func (s *State) find(a Action) *binding {
	for i := range s.actions {
		if s.actions[i].action == a {
			return &s.actions[i]
		}
	}
	return nil
}

func (s *State) declare(a Action) *binding {
	if !s.Bound(a) {
		id := idOf(string(a))
		if i := slices.IndexFunc(s.actions, func(b binding) bool { return b.id == id }); i >= 0 {
			panic(fmt.Sprintf("input: the actions %q and %q have one hash: rename either", a, s.actions[i].action))
		}
		s.actions = append(s.actions, binding{action: a, id: id})
	}
	return s.find(a)
}

func (s *State) bound(a Action) *binding {
	b := s.find(a)
	if b == nil {
		panic(fmt.Sprintf("input: the action %q is not bound: call Bind or BindAxis in a start system", a))
	}
	return b
}

// idOf is FNV-1a. Peers go by names, as they may declare their actions in any order.
func idOf(name string) uint32 {
	id := uint32(2166136261)
	for i := range len(name) {
		id = (id ^ uint32(name[i])) * 16777619
	}
	return id
}
