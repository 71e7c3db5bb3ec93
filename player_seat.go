package peteca

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/vec"
)

// Seat plays as one [input.Player], by the names of actions. It presses whichever
// key is bound on that player's devices, so the game gets ordinary input.
type Seat struct {
	hands *Player
	who   input.Player
}

// Seat returns the controls of the player with an index.
func (p *Player) Seat(index int) Seat { return Seat{p, Input(p.world).Player(index)} }

// LocalSeat returns the controls of [input.State.LocalPlayer]. A spectator's do nothing.
func (p *Player) LocalSeat() Seat { return Seat{p, Input(p.world).LocalPlayer()} }

// Index returns the player's index, or -1 for a spectator.
func (s Seat) Index() int { return s.who.Index() }

// Press holds an action for one tick, and lets it go in a second.
func (s Seat) Press(a input.Action) {
	s.hands.host.Helper()
	s.Hold(a)
	s.hands.Step(1)
	s.Release(a)
	s.hands.Step(1)
}

// Hold puts an action down.
func (s Seat) Hold(a input.Action) {
	s.hands.host.Helper()
	s.HoldIf(a, true)
}

// Release lets an action go.
func (s Seat) Release(a input.Action) {
	s.hands.host.Helper()
	s.HoldIf(a, false)
}

// HoldIf holds or releases an action.
func (s Seat) HoldIf(a input.Action, down bool) {
	s.hands.host.Helper()
	switch keys := s.who.Keys(a); {
	case !s.plays(a, len(keys)):
	case keys[0] >= input.PadA:
		s.gamepad().set(keys[0], down)
	default:
		s.hands.HoldIf(keys[0], down)
	}
}

// Steer pushes an axis all the way in a direction, with Y down, or lets it go if that
// is zero. It uses a stick if the player has one, and else the closest keys.
func (s Seat) Steer(a input.Action, toward mgl32.Vec2) {
	s.hands.host.Helper()
	switch sets := s.who.Directions(a); {
	case !s.plays(a, len(sets)):
	case s.who.Devices().Has(input.AnyPad) && slices.Contains(sets, input.LeftStick()):
		s.gamepad().Tilt(vec.Normalize(toward), s.gamepad().state().RightStick)
	case s.who.Devices().Has(input.AnyPad) && slices.Contains(sets, input.RightStick()):
		s.gamepad().Tilt(s.gamepad().state().LeftStick, vec.Normalize(toward))
	case max(sets[0].Left, sets[0].Right, sets[0].Up, sets[0].Down) >= input.PadA:
		steer(sets[0], toward, s.gamepad().set)
	default:
		s.hands.Steer(sets[0], toward)
	}
}

// plays is false for a spectator, and fails for a player who has none of an action's controls.
func (s Seat) plays(a input.Action, controls int) bool {
	s.hands.host.Helper()
	switch {
	case s.Index() < 0:
		return false
	case !s.who.Local():
		s.hands.Fatalf("player %d is at another machine: play through that peer", s.Index())
	case !s.who.Joined():
		s.hands.Fatalf("player %d has not joined", s.Index())
	case controls == 0:
		s.hands.Fatalf("player %d has no key for %q", s.Index(), a)
	}
	return true
}

func (s Seat) gamepad() Gamepad {
	for i := range input.MaxGamepads {
		if s.who.Devices().Has(input.Pad(i)) {
			return s.hands.Gamepad(i)
		}
	}
	s.hands.Fatalf("player %d has no gamepad", s.Index())
	return Gamepad{}
}
