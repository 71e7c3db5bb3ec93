package bvh

import (
	"unsafe"

	"github.com/peteca-engine/peteca/systems/internal/geom"
)

//go:generate go run -C ../../../tools ./solverasm -out ../systems/internal/bvh/node_amd64.s bvh

const hasAssembly = true

// The layouts that the assembly reads from go_asm.h, which lists only this package's own types.
//
//nolint:unused // by the assembly
const (
	boxMin, boxMax = unsafe.Offsetof(geom.Box{}.Min), unsafe.Offsetof(geom.Box{}.Max)
	vecX, vecY     = unsafe.Offsetof(geom.Vec{}.X), unsafe.Offsetof(geom.Vec{}.Y)
)

//go:noescape
func overlapAVX2(n *node, box *geom.Box) uint8

//go:noescape
func crossAVX2(n *node, r *ray, enter *[width]float32) uint8
