package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/vec"
)

// touching is the distance below which two points are one.
const touching = 1e-4

// Lean is like [Shape.Mesh], but cheaper to draw. The mesh lacks the faces that are buried in a
// larger, solid part on the same joint. Its shadow also lacks whatever sticks out of such a
// part by less than detail: buttons, straps, labels.
func (s Shape) Lean(detail float32) *render.Mesh {
	seen, casts := Shape{make([]face, 0, len(s.faces))}, make([]bool, 0, len(s.faces))
	for i, c := range s.covers(detail) {
		if f := &s.faces[i]; c != buried && vec.Normalize(f.cross()) != (mgl32.Vec3{}) { // so that each is a triangle of the mesh
			seen.faces, casts = append(seen.faces, *f), append(casts, c == exposed)
		}
	}
	m := seen.Mesh()
	m.Caster = someOf(m, casts)
	return m
}

// someOf returns a mesh of the chosen triangles, with only their vertices.
func someOf(m *render.Mesh, chosen []bool) *render.Mesh {
	some, numbers := new(render.Mesh), make([]uint32, len(m.Vertices)) // each one more than the new index
	for corner, index := range m.Indices {
		if !chosen[corner/3] {
			continue
		}
		if numbers[index] == 0 {
			if some.Vertices = append(some.Vertices, m.Vertices[index]); len(m.Influences) > 0 {
				some.Influences = append(some.Influences, m.Influences[index])
			}
			numbers[index] = uint32(len(some.Vertices))
		}
		some.Indices = append(some.Indices, numbers[index]-1)
	}
	return some
}

// cover is how deep a face lies in a larger part.
type cover uint8

const (
	exposed cover = iota
	slight        // it sticks out by less than the detail
	buried
)

// A part is faces of one joint that share corners.
type part struct {
	faces     []int
	joint     int
	low, high mgl32.Vec3
	size      float32 // from low to high
	// planes face outward. What is behind them all is inside the part, convex or not. A part
	// that is open or translucent has none.
	planes []mgl32.Vec4
}

// holds reports whether a point is inside the part, or less than margin outside it.
func (p *part) holds(at mgl32.Vec3, margin float32) bool {
	for axis := range at {
		if at[axis] > p.high[axis]+margin || at[axis] < p.low[axis]-margin {
			return false
		}
	}
	for i := range p.planes {
		if plane := &p.planes[i]; float32(plane[0]*at[0])+float32(plane[1]*at[1])+float32(plane[2]*at[2])+plane[3] > margin {
			return false
		}
	}
	return true
}

// hides is false for a face that lies flush with the part's surface, and looks out.
func (p *part) hides(f *face, margin float32) bool {
	for k := range f.corners {
		if !p.holds(f.corners[k].at, margin+touching) {
			return false
		}
	}
	return p.holds(vec.AddScaled(f.centre(), vec.Normalize(f.cross()), 10*touching), margin)
}

// near reports whether two parts' boxes come within a margin of each other.
func (p *part) near(other *part, margin float32) bool {
	for axis := range p.low {
		if other.low[axis] > p.high[axis]+margin || other.high[axis] < p.low[axis]-margin {
			return false
		}
	}
	return true
}

// covers returns that of each face.
func (s Shape) covers(detail float32) []cover {
	covers, parts, detail := make([]cover, len(s.faces)), s.parts(), max(detail, 0)
	for _, host := range parts {
		for _, guest := range parts {
			if len(host.planes) == 0 || guest.joint != host.joint || guest.size >= host.size || !host.near(guest, detail+touching) {
				continue
			}
			for _, i := range guest.faces {
				if covers[i] != buried && host.hides(&s.faces[i], 0) {
					covers[i] = buried
				} else if covers[i] == exposed && host.hides(&s.faces[i], detail) {
					covers[i] = slight
				}
			}
		}
	}
	return covers
}

// A junction is a place where corners meet.
type junction struct {
	x, y, z int64
	joint   int
}

// follows returns the face's joint, or -1 if it was given none.
func (f *face) follows() int {
	if !f.bound {
		return -1
	}
	return int(f.joint)
}

func (f *face) junction(corner int) junction {
	round := func(axis int) int64 { return int64(math.Round(float64(f.corners[corner].at[axis]) / touching)) }
	return junction{round(0), round(1), round(2), f.follows()}
}

// web is how a shape's corners, three to a face, meet.
type web struct {
	junctions []uint32
	around    lists
}

func (s Shape) parts() (parts []*part) {
	known, w := newNumbering[junction](3*len(s.faces)), web{junctions: make([]uint32, 3*len(s.faces))}
	for corner := range w.junctions {
		at := s.faces[corner/3].junction(corner % 3)
		w.junctions[corner], _ = known.number(&at, mix(uint32(at.x), uint32(at.y), uint32(at.z)))
	}
	w.around = listsOf(w.junctions, len(known.keys))
	taken, passed := make([]bool, len(s.faces)), make([]bool, len(known.keys))
	for first := range s.faces {
		if taken[first] {
			continue
		}
		taken[first] = true
		faces := []int{first}
		for next := 0; next < 3*len(faces); next++ { //nolint:intrange // faces grows in the loop
			at := w.junctions[3*faces[next/3]+next%3]
			if passed[at] {
				continue
			}
			passed[at] = true
			for _, corner := range w.around.of(at) {
				if i := int(corner / 3); !taken[i] {
					taken[i], faces = true, append(faces, i)
				}
			}
		}
		parts = append(parts, s.partOf(faces, w))
	}
	return parts
}

func (s Shape) partOf(faces []int, w web) *part {
	own := Shape{make([]face, len(faces))}
	for n, i := range faces {
		own.faces[n] = s.faces[i]
	}
	box := own.Bounds()
	p := &part{faces: faces, joint: own.faces[0].follows(), low: box.Min, high: box.Max, size: vec.Distance(box.Max, box.Min)}
	if !s.solid(faces, w) {
		return p
	}
	p.planes = make([]mgl32.Vec4, 0, len(faces))
	for i := range own.faces {
		if normal := vec.Normalize(own.faces[i].cross()); normal != (mgl32.Vec3{}) {
			p.planes = append(p.planes, normal.Vec4(-vec.Dot(normal, own.faces[i].corners[0].at)))
		}
	}
	return p
}

// solid reports whether some faces are opaque, and have a face on both sides of every edge.
func (s Shape) solid(faces []int, w web) bool {
	for _, i := range faces {
		for k := range 3 {
			if s.faces[i].corners[k].color[3] < 1 || w.edges(3*i+k) != 0 {
				return false
			}
		}
	}
	return true
}

// edges counts the edges that run as the one from a corner does, less those that run back.
func (w web) edges(corner int) (balance int) {
	turned := func(corner, by int) uint32 { return w.junctions[corner/3*3+(corner+by)%3] }
	to := turned(corner, 1)
	for _, other := range w.around.of(w.junctions[corner]) {
		if turned(int(other), 1) == to {
			balance++
		}
		if turned(int(other), 2) == to {
			balance--
		}
	}
	return balance
}
