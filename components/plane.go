package components

// Plane says which two of a transform's axes a flat simulation, such as physics
// or a chase, moves along. The third is left to the game.
type Plane uint8

// The planes.
const (
	XY     Plane = iota // a 2D game's screen
	Ground              // a 3D game's X and Z
)
