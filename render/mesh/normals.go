package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/vec"
)

// creaseCosine is the cosine of the sharpest edge that [Shape.Smooth] rounds.
const creaseCosine = 0.42

// normals knows in which direction each corner of a shape is lit.
type normals struct {
	flat []mgl32.Vec3 // by face

	// The rest is by corner, three to a face, and only if some face is smooth.
	angles []float32 // that each fills; weighting by them hides how quads were split
	points []uint32  // the same for the smooth corners that touch, and 0 for the others
	around lists
}

func (s Shape) normals() (n normals) {
	n.flat = make([]mgl32.Vec3, len(s.faces))
	var spots numbering[spot]
	for i := range s.faces {
		f := &s.faces[i]
		if n.flat[i] = vec.Normalize(f.cross()); !f.smooth {
			continue
		}
		if n.points == nil {
			n.angles, n.points, spots = make([]float32, 3*len(s.faces)), make([]uint32, 3*len(s.faces)), newNumbering[spot](3*(len(s.faces)-i))
		}
		for k := range f.corners {
			at := f.corners[k].at
			next, previous, where := f.corners[(k+1)%3].at.Sub(at), f.corners[(k+2)%3].at.Sub(at), spotOf(at)
			point, _ := spots.number(&where, mix(uint32(where[0]), uint32(where[1]), uint32(where[2])))
			n.points[3*i+k] = point + 1
			n.angles[3*i+k] = float32(portable.Atan2(float64(vec.Len(vec.Cross(next, previous))), float64(vec.Dot(next, previous))))
		}
	}
	n.around = listsOf(n.points, len(spots.keys)+1)
	return n
}

// at returns that of corner k of f, which is face i.
func (n *normals) at(f *face, i, k int) mgl32.Vec3 {
	own := n.flat[i]
	if !f.smooth {
		return rounded(own)
	}
	var sum mgl32.Vec3
	for _, corner := range n.around.of(n.points[3*i+k]) {
		if other := n.flat[corner/3]; vec.Dot(other, own) > creaseCosine {
			sum = vec.AddScaled(sum, other, n.angles[corner])
		}
	}
	return rounded(vec.Normalize(sum))
}

// rounded drops the noise from a normal, so that the triangles of one flat face
// can share their vertices.
func rounded(n mgl32.Vec3) mgl32.Vec3 {
	const steps = 4096
	for axis, v := range n {
		n[axis] = float32(math.Round(float64(v)*steps)) / steps
	}
	return n
}
