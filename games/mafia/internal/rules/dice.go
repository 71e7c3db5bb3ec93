package rules

import "math/rand/v2"

// Dice is a random stream held by value, so that a copy of a match goes on exactly as the original does.
type Dice struct{ pcg rand.PCG }

// The streams of one seed. Wording a line differently never changes a decision.
const (
	RulesStream uint64 = iota + 1
	TableStream
	DialogueStream
	MindStream // plus the seat
)

// NewDice returns one stream of a seed.
func NewDice(seed, stream uint64) Dice {
	const golden = 0x9e3779b97f4a7c15 // spreads small seeds and streams over all the bits
	return Dice{*rand.NewPCG((seed+1)*golden, stream*golden)}
}

// Below returns a number in [0, n).
func (d *Dice) Below(n int) int { return int(d.pcg.Uint64() >> 32 * uint64(n) >> 32) }

// Unit returns a number in [0, 1).
func (d *Dice) Unit() float32 { return float32(d.pcg.Uint64()>>40) / (1 << 24) }

// Spread returns a number between -width and width, more often near zero.
func (d *Dice) Spread(width float32) float32 { return (d.Unit() - d.Unit()) * width }

// Chance is true with probability p.
func (d *Dice) Chance(p float32) bool { return d.Unit() < p }

// Pick returns a member of the group, or Nobody when it is empty.
func (d *Dice) Pick(g Group) Seat {
	for range d.Below(g.Len()) {
		g = g.Without(g.First())
	}
	return g.First()
}
