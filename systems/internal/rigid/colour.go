package rigid

import "math/bits"

// Constraints of one colour share no dynamic body, so they can be solved at the
// same time. Those with a body that nothing moves have the last colours: they
// get the last word, and a pile cannot press a body into a wall. The last
// colour of each range takes whatever found no other, and is solved in turn.
const (
	FirstWallColour = 24
	Colours         = 32
)

// Crowded reports whether the constraints of a colour may share a dynamic body.
func Crowded(colour uint8) bool { return colour == FirstWallColour-1 || colour == Colours-1 }

// Palette is the set of colours that a dynamic body's constraints have taken.
type Palette uint32

// FreeColour returns the first colour that neither of two bodies has taken. Wall
// says that one of them is not dynamic.
func FreeColour(taken Palette, wall bool) uint8 {
	if wall {
		taken |= 1<<FirstWallColour - 1
	}
	return uint8(bits.TrailingZeros32(^uint32(taken)))
}

// Toggle takes a colour, or gives it back. A crowded one is never taken.
func (p *Palette) Toggle(colour uint8) {
	if !Crowded(colour) {
		*p ^= 1 << colour
	}
}
