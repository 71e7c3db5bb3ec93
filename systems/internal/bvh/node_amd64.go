package bvh

import (
	"unsafe"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

//go:generate go run -C ../../../tools ./solverasm -out ../systems/internal/bvh/node_amd64.s bvh

const hasAssembly = true

// The layouts that the assembly reads from go_asm.h, which lists only this package's own types.
//
//nolint:unused // by the assembly
const (
	boxMin, boxMax = unsafe.Offsetof(geom.Box{}.Min), unsafe.Offsetof(geom.Box{}.Max)
	vecX, vecY     = unsafe.Offsetof(geom.Vec{}.X), unsafe.Offsetof(geom.Vec{}.Y)

	box3Min, box3Max    = unsafe.Offsetof(geom3.Box{}.Min), unsafe.Offsetof(geom3.Box{}.Max)
	vec3X, vec3Y, vec3Z = unsafe.Offsetof(geom3.Vec{}.X), unsafe.Offsetof(geom3.Vec{}.Y), unsafe.Offsetof(geom3.Vec{}.Z)
)

//go:noescape
func overlapAVX2(n *node, box *geom.Box) uint8

//go:noescape
func crossAVX2(n *node, r *ray, enter *[width]float32) uint8

//go:noescape
func overlap3AVX2(n *node, h *heights, box *geom3.Box) uint8

//go:noescape
func cross3AVX2(n *node, h *heights, r *ray3, enter *[width]float32) uint8
