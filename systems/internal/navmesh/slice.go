package navmesh

import "github.com/go-gl/mathgl/mgl32"

// sliceMaker makes a flat mesh of what 3D pieces have between two heights.
type sliceMaker struct {
	*flatMaker
	low, high float32
}

func (s *sliceMaker) splits(t *tile, near []*piece) bool {
	const most = 32
	count := 0
	for _, p := range near {
		if t.box.holds(ground(p.triangles[0][0])) {
			count++
		}
	}
	return count > most && t.side > s.unit()
}

func (s *sliceMaker) fill(t *tile, near []*piece) {
	var flat []*piece
	for _, p := range near {
		var points []point
		for i := range p.triangles {
			part := polygonOf(&p.triangles[i])
			part.keep(1, float64(s.low), float64(s.high))
			for _, corner := range part.corners[:part.count] {
				points = append(points, pointOf(mgl32.Vec2{float32(corner[0]), float32(corner[2])}))
			}
		}
		if cut := flatPiece(points, 0); len(cut.corners) > 0 {
			flat = append(flat, &cut)
		}
	}
	s.flatMaker.fill(t, flat)
}
