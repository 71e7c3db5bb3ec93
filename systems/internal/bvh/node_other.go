//go:build !amd64

package bvh

import "github.com/peteca-engine/peteca/systems/internal/geom"

const hasAssembly = false

func overlapAVX2(n *node, box *geom.Box) uint8               { return n.overlap(*box) }
func crossAVX2(n *node, r *ray, enter *[width]float32) uint8 { return n.cross(r, enter) }
