// Package chipmunk is a physics engine on the C library Chipmunk2D 7. It needs
// cgo, the library's headers (libchipmunk-dev on Debian) and the build tag
// chipmunk; without them the package is empty.
//
// Chipmunk finds and solves the contacts. The binding adds what the engine
// contract asks for and Chipmunk lacks: sweeps of fast bodies and sensors, joints
// that slide or have limits, motors and springs, smooth sliding across seams, and
// checks on everything that would make the library abort the process.
//
// Chipmunk's state cannot be copied, so a world on this engine has no
// snapshots. The pure-Go engine in package solver has them.
package chipmunk
