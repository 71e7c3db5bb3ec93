package bvh

import "github.com/peteca-engine/peteca/systems/physics/solver/internal/geom"

//go:generate go run -C ../../../../../tools ./solverasm -out ../systems/physics/solver/internal/bvh/node_amd64.s bvh

const hasAssembly = true

//go:noescape
func overlapAVX2(n *node, box *geom.Box) uint8

//go:noescape
func crossAVX2(n *node, r *ray, enter *[width]float32) uint8
