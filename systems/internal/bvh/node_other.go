//go:build !amd64

package bvh

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

const hasAssembly = false

func overlapAVX2(n *node, box *geom.Box) uint8               { return n.overlap(*box) }
func crossAVX2(n *node, r *ray, enter *[width]float32) uint8 { return n.cross(r, enter) }

func overlap3AVX2(n *node, h *heights, box *geom3.Box) uint8 { return n.overlap3(h, box) }
func cross3AVX2(n *node, h *heights, r *ray3, enter *[width]float32) uint8 {
	return n.cross3(h, r, enter)
}
