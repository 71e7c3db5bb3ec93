package input

import (
	"fmt"
	"iter"
	"slices"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl32"
)

// MaxPlayers is how many players one machine can have.
const MaxPlayers = 8

// Player is one player's actions and axes, whether they come from devices, from a
// system that plays for the computer, or from another machine. Rules that read
// nothing else of the input can be played online. Keep a player's [Player.Index] in
// the world, and get the Player again in each tick.
type Player struct {
	state *State
	index int
}

// The indexes of the two players that have no seat.
const (
	wholeMachine = -2
	spectator    = -1
)

// Player returns a player, who need not have joined. Player 0 has every device
// that no other has, until [State.AllowJoining] or [Player.Use] says otherwise. It
// panics unless the index is below [MaxPlayers].
func (s *State) Player(index int) Player {
	if index < 0 || index >= MaxPlayers {
		panic(fmt.Sprintf("input: there is no player %d: use 0 to %d", index, MaxPlayers-1))
	}
	return Player{s, index}
}

// Players visits those who have joined, in order.
func (s *State) Players() iter.Seq[Player] {
	return func(yield func(Player) bool) {
		for i := range s.seats {
			if p := (Player{s, i}); p.Joined() && !yield(p) {
				return
			}
		}
	}
}

// LocalPlayer returns this machine's player in an online match, and otherwise player
// 0. A spectator gets one who has not joined, and whose index is -1. It differs between
// peers, so it is for cameras, the interface and bots, and not for rules.
func (s *State) LocalPlayer() Player { return Player{s, s.local} }

// Online reports whether the players are those of an online match.
func (s *State) Online() bool { return s.online }

func (s *State) machine() Player { return Player{s, wholeMachine} }

// seat returns one that nothing else refers to for a player who has none.
func (p Player) seat() *seat {
	if p.index < 0 {
		return &seat{}
	}
	return &p.state.seats[p.index]
}

// Index returns the player's number, from 0.
func (p Player) Index() int { return p.index }

// Local reports whether the player is at this machine, as all are outside an online match.
func (p Player) Local() bool { return p.index >= 0 && (!p.state.online || p.index == p.state.local) }

// Down reports whether an action is held, or was tapped within this tick.
func (p Player) Down(a Action) bool { return p.phases(p.state.bound(a))&(held|pressed) != 0 }

// Pressed reports whether one of an action's controls went down in this tick.
func (p Player) Pressed(a Action) bool {
	b := p.state.bound(a)
	return p.phases(b)&pressed != 0 && p.read(b)
}

// Released reports whether the last of an action's controls came up in this tick.
func (p Player) Released(a Action) bool {
	b := p.state.bound(a)
	return p.phases(b)&(held|released) == released && p.read(b)
}

// Axis returns the direction in which an axis is pushed, with X to the right
// and Y down. Its length is at most 1, so that diagonals are no faster.
func (p Player) Axis(a Action) (push mgl32.Vec2) {
	b := p.state.bound(a)
	if p.readsDevices() {
		push = p.deviceAxis(b)
	}
	if g := p.given(b); g != nil {
		push = push.Add(g.axis)
	}
	return withinReach(push)
}

// Hold has an action down for the rest of this tick. It is for a player whom the
// computer plays: call it in every tick, from a system that runs before those which
// read the action. Such a system is one of the rules, and runs on every peer.
func (p Player) Hold(a Action) { p.give(a).phases |= held }

// Press is [Player.Hold] for an action that goes down in this tick.
func (p Player) Press(a Action) { p.give(a).phases |= held | pressed }

// Release is [Player.Hold] for an action that comes up in this tick.
func (p Player) Release(a Action) { p.give(a).phases |= released }

// Steer is [Player.Hold] for an axis.
func (p Player) Steer(a Action, push mgl32.Vec2) { p.give(a).axis = push }

// given is what an action does in this tick, by the word of a peer or of a system.
type given struct {
	id     uint32
	phases phases
	axis   mgl32.Vec2
	seen   uint32 `ecs:"-"` // see [seen]
}

func (p Player) given(b *binding) *given {
	if p.index < 0 {
		return nil
	}
	list := p.seat().given
	if i := slices.IndexFunc(list, func(g given) bool { return g.id == b.id }); i >= 0 {
		return &list[i]
	}
	return nil
}

func (p Player) give(a Action) *given {
	b, seat := p.state.bound(a), p.seat()
	if g := p.given(b); g != nil {
		return g
	}
	seat.given = append(seat.given, given{id: b.id})
	return &seat.given[len(seat.given)-1]
}

// readsDevices is false in a match, where even this machine's player comes back by way of the peers.
func (p Player) readsDevices() bool { return p.index == wholeMachine || !p.state.online && p.Joined() }

func (p Player) phases(b *binding) (all phases) {
	if p.readsDevices() {
		all = p.devicePhases(b)
	}
	if g := p.given(b); g != nil {
		all |= g.phases
	}
	return all
}

func (p Player) devicePhases(b *binding) phases {
	all := b.fed().when(p.Devices().Has(TouchScreen))
	p.eachWorking(b, NoSwipe, func(k Key, on Device) { all |= p.state.phasesOf(k, on) })
	return all
}

func (p Player) deviceAxis(b *binding) (push mgl32.Vec2) {
	if !b.cleared && p.Devices().Has(TouchScreen) {
		push = b.now.axis
	}
	var ways [SwipeDown + 1]float32
	for way := SwipeLeft; way <= SwipeDown; way++ {
		p.eachWorking(b, way, func(k Key, on Device) { ways[way] += p.state.strength(k, on) })
	}
	return push.Add(mgl32.Vec2{ways[SwipeRight] - ways[SwipeLeft], ways[SwipeDown] - ways[SwipeUp]})
}

// eachWorking is eachKey, but the whole machine has the keys of all its players, and
// the game's on the devices that are nobody's.
func (p Player) eachWorking(b *binding, way Direction, visit func(Key, Device)) {
	rest := AllDevices
	if p.index == wholeMachine && p.state.personal() {
		for each := range p.state.Players() {
			if each.Local() {
				rest &^= each.Devices()
				each.eachKey(b, way, func(k Key, on Device) bool { visit(k, on); return true })
			}
		}
	}
	p.eachKey(b, way, func(k Key, on Device) bool { visit(k, on&rest); return true })
}

// read notes a press or a release for [State.Spend], and returns true.
func (p Player) read(b *binding) bool {
	if p.readsDevices() {
		atomic.StoreUint32(&b.seen, 1)
		p.eachWorking(b, NoSwipe, func(k Key, _ Device) { p.state.seen.key(k) })
	}
	if g := p.given(b); g != nil {
		atomic.StoreUint32(&g.seen, 1)
	}
	return true
}
