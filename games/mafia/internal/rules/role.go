package rules

// Role is the card that a player was dealt.
type Role uint8

// The roles. Unknown stands for a card that the viewer may not see.
const (
	Unknown Role = iota
	Citizen
	Mafioso
	Don
	Detective
	Doctor
	Vigilante
	Jester
	RoleCount
)

// Side is a party that can win.
type Side uint8

// The sides. NoSide is the winner of a match that is still on.
const (
	NoSide Side = iota
	Town
	Mafia
	Lone // the Jester
)

// Side returns the party that the role wins with.
func (r Role) Side() Side {
	switch r {
	case Unknown:
		return NoSide
	case Mafioso, Don:
		return Mafia
	case Jester:
		return Lone
	}
	return Town
}

// IsMafia reports whether the role is a Mafioso or the Don.
func (r Role) IsMafia() bool { return r.Side() == Mafia }

// ActsAtNight reports whether the role has a night action.
func (r Role) ActsAtNight() bool { return r != Unknown && r != Citizen && r != Jester }

// Deck returns the twelve cards of a match, unshuffled.
func Deck() [Seats]Role {
	return [Seats]Role{
		Don, Mafioso, Mafioso, Detective, Doctor, Vigilante, Jester,
		Citizen, Citizen, Citizen, Citizen, Citizen,
	}
}
