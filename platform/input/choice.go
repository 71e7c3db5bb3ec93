package input

import (
	"iter"
	"slices"
)

// Control is what one key can be chosen for: an action, or one way of an axis.
type Control struct {
	Action Action
	// Way is [NoSwipe] for an action, and SwipeLeft to SwipeDown for an axis.
	Way Direction
}

// Choice is a key that a person has chosen with [Player.Choose], in place of the game's.
type Choice struct {
	Control
	Key Key
	// Half is the half of the keyboard that it was chosen for. It stays with that half,
	// whichever player has it next. Any other choice stays with the Player.
	Half   Device
	Player int
}

// Controls visits an action, if it has keys or no directions, and the ways of its axis.
func (p Player) Controls(a Action) iter.Seq[Control] {
	return func(yield func(Control) bool) {
		b := p.state.bound(a)
		keys, _ := p.keysFor(b)
		sets, _ := p.directionsFor(b)
		if (len(keys) > 0 || len(sets) == 0) && !yield(Control{Action: a}) {
			return
		}
		for _, way := range [...]Direction{SwipeUp, SwipeLeft, SwipeDown, SwipeRight} {
			used := slices.ContainsFunc(sets, func(d Directions) bool { return *d.key(way) != NoKey })
			if used && !yield(Control{a, way}) {
				return
			}
		}
	}
}

// KeysOf visits the keys that work a control on the player's devices, or on any for a player who has none.
func (p Player) KeysOf(c Control) iter.Seq[Key] {
	return func(yield func(Key) bool) {
		var listed keySet
		p.eachKey(p.state.bound(c.Action), c.Way, func(k Key, on Device) bool {
			if listed.has(k) || p.Devices() != 0 && !on.Has(k.Device()) {
				return true
			}
			listed.add(k)
			return yield(k)
		})
	}
}

// Choose makes k the player's only key for a control on the keyboard and mouse or, if it
// is a gamepad's, on the gamepad. It wins over Bind, and is in [State.Choices].
func (p Player) Choose(c Control, k Key) {
	p.state.bound(c.Action)
	if k == NoKey || p.index < 0 {
		return
	}
	choice := Choice{Control: c, Key: k, Player: p.chooser()}
	if half := p.half(); k < PadA && half != 0 {
		choice.Half, choice.Player = half, 0
	}
	p.state.Choices = append(slices.DeleteFunc(p.state.Choices, func(old Choice) bool {
		return old.Control == c && old.Half == choice.Half && old.Player == choice.Player && old.Key.kind() == k.kind()
	}), choice)
}

// HasChosen reports whether one of [State.Choices] changes an action for the player.
func (p Player) HasChosen(a Action) bool {
	return slices.ContainsFunc(p.state.Choices, func(c Choice) bool { return c.Action == a && p.follows(c) })
}

// Unchoose gives the player the game's keys for an action again.
func (p Player) Unchoose(a Action) {
	p.state.Choices = slices.DeleteFunc(p.state.Choices, func(c Choice) bool { return c.Action == a && p.follows(c) })
}

// Conflict is another use of a key.
type Conflict struct {
	Key    Key
	Player int
	Control
}

// Conflict finds another control, of any player at this machine, that one of a control's
// keys works too. Keys that the game itself has bound to both are no conflict.
func (p Player) Conflict(c Control) (Conflict, bool) {
	for i := 0; i < MaxPlayers && len(p.state.Choices) > 0; i++ {
		other := p.state.Player(i)
		if i != p.index && (!other.Joined() || !other.Local() || !p.Joined()) {
			continue
		}
		for j := range p.state.actions {
			for theirs := range other.Controls(p.state.actions[j].action) {
				if k := p.sharedKey(c, other, theirs); k != NoKey {
					return Conflict{k, i, theirs}, true
				}
			}
		}
	}
	return Conflict{}, false
}

func (p Player) sharedKey(c Control, other Player, theirs Control) Key {
	if other == p && theirs == c {
		return NoKey
	}
	for k := range p.KeysOf(c) {
		if k >= PadA && other != p || p.chosen(c, k.kind()) == NoKey && other.chosen(theirs, k.kind()) == NoKey {
			continue
		}
		for same := range other.KeysOf(theirs) {
			if p.state.Raw.place(same) == p.state.Raw.place(k) {
				return k
			}
		}
	}
	return NoKey
}

// TakePress returns a key or a button that went down in this tick on the keyboard, the
// mouse or the gamepad of the player, or NoKey. It is taken from [State.Raw] too, so
// that no interface acts on it: call it in the stage First, before that takes its input.
func (p Player) TakePress() (taken Key) {
	d, on := &p.state.Raw, p.Devices()
	if on == 0 {
		on = AllDevices
	}
	for k := KeyA; k <= MouseMiddle && (on.Has(Keyboard) || len(p.seat().own) > 0); k++ {
		if !d.pressed.has(k) {
			continue
		}
		if taken == NoKey {
			taken = k
		}
		d.down.remove(k) // so that it does not repeat either
		d.pressed.remove(k)
		d.released.remove(k)
		if mouse := d.Pointer(Mouse); k == MouseLeft && mouse != nil {
			*mouse = Pointer{ID: Mouse, Position: mouse.Position, Start: mouse.Start}
		}
	}
	for i := range d.pads {
		for k := PadA; k <= PadRightStickDown && on.Has(firstPad<<i); k++ {
			if d.pads[i].pressed&padBit(k) == 0 {
				continue
			}
			if taken == NoKey {
				taken = k
			}
			d.pads[i].pressed &^= padBit(k)
			d.pressed.remove(k)
			p.state.hiddenOnPad[i] |= padBit(k)
			p.state.hidden.add(k)
		}
	}
	return taken
}

// kind is Keyboard, which includes the mouse, or AnyPad.
func (k Key) kind() Device {
	if k >= PadA {
		return AnyPad
	}
	return Keyboard
}

// chooser is the index under which a player's choices are kept. Whoever plays alone at a machine is 0.
func (p Player) chooser() int {
	if p.state.online {
		return 0
	}
	return max(p.index, 0)
}

// half returns the half of the keyboard that the player has, if that is not both.
func (p Player) half() Device {
	if half := p.Devices() & Keyboard; half != Keyboard {
		return half
	}
	return 0
}

// follows reports whether a choice counts for the player. Of those that were made
// with the whole keyboard, a half keeps the ones that are on it.
func (p Player) follows(c Choice) bool {
	switch half := p.half(); {
	case c.Key >= PadA:
		return c.Player == p.chooser()
	case half != 0:
		return c.Half == half || c.Half == 0 && c.Key.Device() == half
	}
	typing := p.Devices() == 0 || p.Devices().Has(Keyboard) || len(p.seat().own) > 0
	return typing && c.Half == 0 && c.Player == p.chooser()
}

// chosen returns the key that was last chosen for a control on a kind of device, or NoKey.
func (p Player) chosen(c Control, kind Device) Key {
	for _, choice := range slices.Backward(p.state.Choices) {
		if choice.Control == c && choice.Key.kind() == kind && p.follows(choice) {
			return choice.Key
		}
	}
	return NoKey
}

// eachKey visits the keys of a control, each with the devices on which it counts.
func (p Player) eachKey(b *binding, way Direction, visit func(Key, Device) bool) {
	c := Control{b.action, way}
	typed, padded := p.chosen(c, Keyboard), p.chosen(c, AnyPad)
	if typed != NoKey && !visit(typed, Keyboard) {
		return
	}
	var room [8]Key
	keys, on := p.gamesKeys(b, way, room[:0])
	for _, k := range keys {
		if kept := k < PadA && typed == NoKey || k >= PadA && padded == NoKey; k != NoKey && kept && !visit(k, on) {
			return
		}
	}
	if padded != NoKey {
		visit(padded, on)
	}
}

// gamesKeys returns the keys that the game has bound, for which an axis needs some room.
func (p Player) gamesKeys(b *binding, way Direction, room []Key) ([]Key, Device) {
	if way == NoSwipe {
		return p.keysFor(b)
	}
	sets, on := p.directionsFor(b)
	for i := range sets {
		room = append(room, *sets[i].key(way))
	}
	return room, on
}

func (d *Directions) key(way Direction) *Key {
	return [...]*Key{SwipeLeft: &d.Left, SwipeRight: &d.Right, SwipeUp: &d.Up, SwipeDown: &d.Down}[way]
}
