// Package tabletest rewrites a match for the tests that look for leaks of secret roles.
package tabletest

import (
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
)

// Hidden returns the seats whose cards a player cannot see.
func Hidden(m *rules.Match, viewer rules.Seat) (hidden rules.Group) {
	for s, role := range m.View(viewer).Roles {
		if role == rules.Unknown {
			hidden = hidden.With(rules.Seat(s))
		}
	}
	return hidden
}

// Swap trades the cards of two players that a viewer cannot see, with their secrets and their part
// in the night. It also turns the Don's disguise over, which nobody can see.
func Swap(m *rules.Match, viewer, a, b rules.Seat) {
	other := func(s rules.Seat) rules.Seat {
		switch s {
		case a:
			return b
		case b:
			return a
		}
		return s
	}
	swapped := func(g rules.Group) (out rules.Group) {
		for s := range g.All() {
			out = out.With(other(s))
		}
		return out
	}
	m.Roles[a], m.Roles[b] = m.Roles[b], m.Roles[a]
	m.Disguised = !m.Disguised
	m.Pending = swapped(m.Pending)
	for i, e := range m.Secrets {
		if !e.Among.Has(viewer) {
			e.Actor, e.Target, e.Among = other(e.Actor), other(e.Target), swapped(e.Among)
			m.Secrets[i] = e
		}
	}
}
