package input

import (
	"fmt"
	"math/bits"
	"slices"
)

// seating is who plays with what.
type seating struct {
	seats     [MaxPlayers]seat
	byJoining bool // no player has a device unasked
	joinBy    Action
	joinLimit int // 0 while nobody may join
	plugged   Device
	known     Device    // the gamepads that have ever been plugged in
	lastUse   [8]uint32 // for each device, the count of uses at its last
	uses      uint32

	online bool
	local  int
}

type seat struct {
	placed, joined bool // by Use, Leave or joining; a seat that is not placed follows from the others
	devices        Device
	own            []ownBinding

	presence Presence // in a match
	given    []given
	commands string // of this tick
	outbox   string // for the next ones
}

func (s *seat) spend() {
	for i := range s.given {
		if g := &s.given[i]; g.seen != 0 {
			g.phases &= held
		}
	}
}

// AllowJoining lets people join by pressing an action, until most have. Each gets
// the first free place, and the device that was pressed: a gamepad, half of the
// keyboard or the touch screen. That press does nothing else. From the first call on,
// player 0 too has no device before joining.
func (s *State) AllowJoining(a Action, most int) {
	if most < 1 || most > MaxPlayers {
		panic(fmt.Sprintf("input: %d players cannot join: allow from 1 to %d", most, MaxPlayers))
	}
	s.bound(a)
	s.byJoining, s.joinBy, s.joinLimit = true, a, most
}

// StopJoining ends [State.AllowJoining]. Those who have joined stay.
func (s *State) StopJoining() { s.joinLimit = 0 }

// Use makes the player join with these devices, which any other player loses.
// It changes nothing in an online match, whose players are its peers.
func (p Player) Use(devices Device) {
	for i := range p.state.seats {
		p.state.seats[i].devices &^= devices
	}
	seat := p.seat()
	seat.placed, seat.joined, seat.devices = true, true, devices
}

// Leave frees the player's place and devices. Like [Player.Use], it changes nothing online.
func (p Player) Leave() {
	seat := p.seat()
	seat.placed, seat.joined, seat.devices = true, false, 0
}

// Joined reports whether the player takes part. One who is not [Player.Connected] still does.
func (p Player) Joined() bool {
	if p.index < 0 {
		return false
	}
	switch seat := p.seat(); {
	case p.state.online:
		return seat.presence != Absent
	case seat.placed:
		return seat.joined
	default:
		return !p.state.byJoining && (p.index == 0 || len(seat.own) > 0)
	}
}

// Connected reports that the player has joined, and can play: it is false while the
// player's gamepad is unplugged or, online, while the player's machine has dropped out.
func (p Player) Connected() bool {
	if p.state.online {
		return p.seat().presence == Present
	}
	return p.Joined() && !p.state.stranded(p.seat())
}

// stranded reports that all of a seat's devices are gamepads that are unplugged.
func (s *seating) stranded(seat *seat) bool {
	return seat.devices != 0 && !seat.devices.Has(s.plugged|^AnyPad)
}

// Devices returns those of this machine that the player plays with.
func (p Player) Devices() Device {
	s := p.state
	switch {
	case p.index == wholeMachine || s.online && p.Local():
		return AllDevices
	case s.online || !p.Joined():
		return 0
	case p.seat().placed:
		return p.seat().devices
	}
	var taken, implied Device
	for i := range s.seats {
		seat := &s.seats[i]
		if taken |= seat.devices; i > 0 && i < MaxGamepads && !seat.placed && len(seat.own) > 0 {
			implied |= firstPad << i
		}
	}
	if p.index == 0 {
		return AllDevices &^ taken &^ implied
	}
	return firstPad << p.index & implied &^ taken
}

// LastDevice returns the one of the player's devices that was last pressed, which is
// what a prompt should name. Before any press it is the touch screen of a touch device,
// and else the first.
func (p Player) LastDevice() Device {
	all, latest := p.Devices(), uint32(0)
	last := all.first()
	if p.state.Touch && all.Has(TouchScreen) {
		last = TouchScreen
	}
	for i, use := range p.state.lastUse {
		if use > latest && all.Has(1<<i) {
			last, latest = 1<<i, use
		}
	}
	return last
}

// applyPlayers comes last in a tick's input.
func (s *State) applyPlayers(t *Tick) {
	s.online, s.local = t.Match.Online, 0
	if s.online {
		s.local = t.Match.Local
	}
	for i := range s.seats {
		seat := &s.seats[i]
		seat.given = seat.given[:0]
		seat.commands, seat.outbox = splitCommands(seat.outbox)
		if s.online {
			seat.take(t.Match.Players[i])
		}
	}
	if used := s.devicesUsed(t); used != 0 {
		s.uses++
		for ; used != 0; used &^= used.first() {
			s.lastUse[bits.TrailingZeros8(uint8(used))] = s.uses
		}
	}
	if !t.FocusLost {
		s.plug(&t.Gamepads)
	}
	if s.joinLimit > 0 && !s.online {
		s.admit(s.bound(s.joinBy))
	}
}

// plug gives a gamepad that has just come, and is nobody's, to a player who has lost one.
// A system often gives a gamepad another number when it returns.
func (s *State) plug(pads *[MaxGamepads]Gamepad) {
	before := s.plugged
	s.plugged = 0
	for i := range pads {
		if pads[i].Connected {
			s.plugged |= firstPad << i
		}
	}
	for i, fresh := 0, s.plugged&^before; fresh != 0 && i < len(s.seats); i++ {
		if fresh &= s.freeDevices(); fresh != 0 && s.stranded(&s.seats[i]) && s.seats[i].devices.Has(s.known) {
			s.seats[i].devices = fresh.first()
		}
	}
	s.known |= s.plugged
}

func (s *seating) freeDevices() Device {
	free := AllDevices
	for i := range s.seats {
		free &^= s.seats[i].devices
	}
	return free
}

// admit seats whoever presses the action that joins.
func (s *State) admit(b *binding) {
	for i := range s.joinLimit {
		if own := s.seats[i].find(b.action); own != nil && !s.seats[i].joined {
			if k := s.pressOf(own.keys, Keyboard); k != NoKey {
				s.Player(i).Use(k.Device() & s.freeDevices())
				s.CaptureKey(k)
			}
		}
	}
	for free := s.freeDevices(); free != 0; free &^= free.first() {
		vacant := slices.IndexFunc(s.seats[:s.joinLimit], func(seat seat) bool { return !seat.joined })
		if vacant >= 0 && s.takePress(b, free.first()) {
			s.Player(vacant).Use(free.first())
		}
	}
}

func (s *State) pressOf(keys []Key, on Device) Key {
	if i := slices.IndexFunc(keys, func(k Key) bool { return s.phasesOf(k, on)&pressed != 0 }); i >= 0 {
		return keys[i]
	}
	return NoKey
}

// takePress reports whether a device has pressed an action, and hides that press.
func (s *State) takePress(b *binding, device Device) bool {
	if device == TouchScreen {
		press := b.fed()&pressed != 0
		b.cleared = b.cleared || press
		return press
	}
	k := s.pressOf(b.keys, device)
	for _, c := range s.Choices { // whoever has chosen a key for this half will try that one
		if c.Control == (Control{Action: b.action}) && c.Half == device && s.pressOf([]Key{c.Key}, Keyboard) != NoKey {
			k = c.Key
		}
	}
	switch {
	case k == NoKey || k < PadA && s.isOwnKey(k):
		return false
	case k < PadA:
		s.CaptureKey(k)
	default:
		s.hiddenOnPad[bits.TrailingZeros8(uint8(device/firstPad))] |= padBit(k)
	}
	return true
}

// isOwnKey reports whether a player who has joined has a key for the player's own.
func (s *State) isOwnKey(k Key) bool {
	chosen := slices.ContainsFunc(s.Choices, func(c Choice) bool { return c.Key == k && c.Half&^s.freeDevices() != 0 })
	return chosen || slices.ContainsFunc(s.seats[:], func(seat seat) bool {
		return seat.joined && slices.ContainsFunc(seat.own, func(own ownBinding) bool { return slices.Contains(own.keys, k) })
	})
}
