package main

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/vec"
)

const (
	foresight = 0.3 // seconds
	dashReach = 130
)

// decide says what a computer would do in a seat. It only reads.
func decide(w *ecs.World, seat int) (push mgl32.Vec2, dashes bool) {
	var self, foe penguin
	for _, p := range standing.Each(w) {
		if p.Seat == seat {
			self = p
		}
	}
	if self.Penguin == nil {
		return push, false
	}
	at := self.XY()
	for _, p := range standing.Each(w) {
		if p.Seat != seat && (foe.Penguin == nil || vec.Distance(at, p.XY()) < vec.Distance(at, foe.XY())) {
			foe = p
		}
	}
	floe, soon := ecs.Resource[Floe](w), vec.AddScaled(at, self.Velocity, foresight)
	if foe.Penguin == nil || floe.lasts(soon) < 600*time.Millisecond {
		return vec.Normalize(vec.Scale(soon, -1)), false
	}
	// It sways, each seat in its own rhythm, so that it does not always meet its foe head on.
	gap := vec.AddScaled(foe.XY(), foe.Velocity, foresight/2).Sub(at)
	sway := peteca.Sin(peteca.Clock(w).Seconds() * float32(2+seat))
	push = vec.Turn(vec.Normalize(gap), sway/2)
	safe := floe.lasts(vec.AddScaled(at, push, dashReach)) > 0
	return push, safe && vec.Len(gap) < dashReach && !self.Rest.Running()
}

// playBots is one of the rules, so online it runs on every peer. It also
// stands in for a player who has dropped out, or whose gamepad is unplugged.
func playBots(w *ecs.World) {
	for i, seat := range ecs.Resource[Match](w).Seats {
		if p := peteca.Input(w).Player(i); seat.Bot || !p.Connected() {
			push, dashes := decide(w, i)
			if p.Steer(move, push); dashes {
				p.Press(dash)
			}
		}
	}
}

// bot plays this machine's player under -autoplay and in tests, through the keys.
func bot(p *peteca.Player) {
	w := p.World()
	if in := peteca.Input(w); !in.Online() && !in.LocalPlayer().Joined() {
		p.Press(input.KeySpace)
	}
	for peteca.State[Screen](w) != Won {
		me := p.LocalSeat()
		if me.Index() >= 0 && peteca.State[Screen](w) == Lobby && !ecs.Resource[Match](w).Seats[me.Index()].Ready {
			me.Press(dash)
			p.Wait(time.Second / 2) // online, a press takes a few ticks to arrive
		}
		push, dashes := decide(w, me.Index())
		me.Steer(move, push)
		me.HoldIf(dash, dashes && peteca.State[Screen](w) == Playing && peteca.Clock(w).Tick%4 < 2)
		p.Step(1)
	}
	p.ReleaseAll()
}
