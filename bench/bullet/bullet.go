//go:build bullet && cgo

package bullet

/*
#cgo CXXFLAGS: -O2 -I/usr/include/bullet
#cgo LDFLAGS: -lBulletDynamics -lBulletCollision -lLinearMath
#include "world.h"
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics3d/scenes"
)

// Run is a scene in a btDiscreteDynamicsWorld with its default solver and a btDbvtBroadphase.
// Its methods are those of [scenes.Run].
type Run struct {
	world  *C.World
	bodies int
}

func floats[T any](s []T) *C.float { return (*C.float)(unsafe.Pointer(unsafe.SliceData(s))) }

// Load puts a scene in a new world, which Close frees.
func Load(s *scenes.Scene) *Run {
	r := &Run{C.bulletNew(scenes.Gravity, scenes.Friction), len(s.Bodies)}
	for i := range s.Bodies {
		C.bulletAddBody(r.world, (*C.Body)(unsafe.Pointer(&s.Bodies[i])), 1)
	}
	for i := range s.Walls {
		C.bulletAddBody(r.world, (*C.Body)(unsafe.Pointer(&s.Walls[i])), 0)
	}
	if s.Points != nil {
		C.bulletAddMesh(r.world, floats(s.Points), (*C.uint32_t)(&s.Indices[0]), C.int(len(s.Indices)/3))
	}
	return r
}

// Close frees the world.
func (r *Run) Close() { C.bulletFree(r.world) }

// Step takes one step.
func (r *Run) Step() { C.bulletStep(r.world, scenes.Step) }

// Positions returns where the bodies are.
func (r *Run) Positions() []mgl32.Vec3 {
	positions := make([]mgl32.Vec3, r.bodies)
	C.bulletPositions(r.world, floats(positions), C.int(r.bodies))
	return positions
}

// CastRays writes the fraction at which each ray first hits, or 1 for a miss.
func (r *Run) CastRays(rays [][2]mgl32.Vec3, fractions []float32) {
	C.bulletCastRays(r.world, floats(rays), floats(fractions), C.int(len(rays)))
}
