package input

import (
	"cmp"
	"slices"
)

// ownBinding is a player's controls for an action, in place of everyone's.
type ownBinding struct {
	action                 Action
	keys                   []Key
	directions             []Directions
	hasKeys, hasDirections bool
}

// Bind is [State.Bind] for this player alone. The keyboard's keys among them are the
// player's wherever they are. In a game with no [State.AllowJoining] it also makes
// the player join, with the gamepad of the same index.
func (p Player) Bind(a Action, keys ...Key) {
	own := p.declareOwn(a)
	own.keys, own.hasKeys = slices.Clone(keys), true
}

// BindAxis is [Player.Bind] for an axis.
func (p Player) BindAxis(a Action, sets ...Directions) {
	own := p.declareOwn(a)
	own.directions, own.hasDirections = slices.Clone(sets), true
}

// ResetBinding gives the player everyone's controls for an action again.
func (p Player) ResetBinding(a Action) {
	if own := p.seat().find(a); own != nil {
		*own = ownBinding{action: a}
	}
}

// Keys returns the keys that trigger an action on the player's devices. For a
// player who has none, it returns all that are bound.
func (p Player) Keys(a Action) []Key { return slices.Collect(p.KeysOf(Control{Action: a})) }

// Directions is [Player.Keys] for an axis.
func (p Player) Directions(a Action) []Directions {
	sets, on := p.directionsFor(p.state.bound(a))
	sets = slices.DeleteFunc(slices.Clone(sets), func(d Directions) bool {
		return p.Devices() != 0 && !on.Has(d.Left.Device()|d.Right.Device()|d.Up.Device()|d.Down.Device())
	})
	for i := range sets {
		for way := SwipeLeft; way <= SwipeDown; way++ {
			k := sets[i].key(way)
			*k = cmp.Or(p.chosen(Control{a, way}, k.kind()), *k)
		}
	}
	return sets
}

// personal reports whether any player's keys may differ from everyone's.
func (s *State) personal() bool {
	for i := range s.seats {
		if len(s.seats[i].own) > 0 {
			return true
		}
	}
	return len(s.Choices) > 0
}

func (s *seat) find(a Action) *ownBinding {
	if i := slices.IndexFunc(s.own, func(o ownBinding) bool { return o.action == a }); i >= 0 {
		return &s.own[i]
	}
	return nil
}

func (p Player) declareOwn(a Action) *ownBinding {
	p.state.declare(a)
	seat := p.seat()
	if seat.find(a) == nil {
		seat.own = append(seat.own, ownBinding{action: a})
	}
	return seat.find(a)
}

// own returns the player's own binding that passes a test, or nil. Whoever plays
// alone at a machine falls back on player 0's, which is the one that a person has set.
func (p Player) own(a Action, fits func(*ownBinding) bool) *ownBinding {
	if p.index >= 0 {
		if own := p.seat().find(a); own != nil && fits(own) {
			return own
		}
	}
	if p.index == wholeMachine || p.state.online {
		if own := p.state.seats[0].find(a); own != nil && fits(own) {
			return own
		}
	}
	return nil
}

// keysFor returns the keys of an action, and the devices on which they count.
func (p Player) keysFor(b *binding) ([]Key, Device) {
	if own := p.own(b.action, func(o *ownBinding) bool { return o.hasKeys }); own != nil {
		return own.keys, p.Devices() | Keyboard
	}
	return b.keys, p.Devices()
}

func (p Player) directionsFor(b *binding) ([]Directions, Device) {
	if own := p.own(b.action, func(o *ownBinding) bool { return o.hasDirections }); own != nil {
		return own.directions, p.Devices() | Keyboard
	}
	return b.directions, p.Devices()
}
