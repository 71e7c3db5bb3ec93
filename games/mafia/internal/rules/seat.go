package rules

import (
	"iter"
	"math/bits"
)

// Seat is a place at the table, and the identity of whoever sits there.
type Seat int8

// The table seats twelve, and the human always takes the first chair.
const (
	Seats       = 12
	Human  Seat = 0
	Nobody Seat = -1
)

// Group is a set of seats.
type Group uint16

// Everyone is the whole table.
const Everyone Group = 1<<Seats - 1

// Has reports whether s is in the group. No group has Nobody.
func (g Group) Has(s Seat) bool { return s >= 0 && s < Seats && g&(1<<s) != 0 }

// With returns the group and s.
func (g Group) With(s Seat) Group { return g | Only(s) }

// Without returns the group less s.
func (g Group) Without(s Seat) Group { return g &^ Only(s) }

// Len counts the group.
func (g Group) Len() int { return bits.OnesCount16(uint16(g)) }

// First returns the lowest seat of the group, or Nobody.
func (g Group) First() Seat {
	if g == 0 {
		return Nobody
	}
	return Seat(bits.TrailingZeros16(uint16(g)))
}

// All yields the seats in table order.
func (g Group) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := g; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// Only returns the group of s alone, which is empty for Nobody.
func Only(s Seat) Group {
	if s < 0 || s >= Seats {
		return 0
	}
	return 1 << s
}

// Choices holds one chosen seat for each seat: ballots, or night targets.
type Choices [Seats]Seat

// NoChoices returns choices that are all Nobody.
func NoChoices() (c Choices) {
	for s := range c {
		c[s] = Nobody
	}
	return c
}

// Tally counts how often each seat was chosen.
func (c Choices) Tally() (count [Seats]int) {
	for _, target := range c {
		if target != Nobody {
			count[target]++
		}
	}
	return count
}

// Leaders returns the seats that were chosen most often.
func (c Choices) Leaders() (leaders Group) {
	most := 1
	for s, n := range c.Tally() {
		if n > most {
			most, leaders = n, 0
		}
		if n == most {
			leaders = leaders.With(Seat(s))
		}
	}
	return leaders
}
