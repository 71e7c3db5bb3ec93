package solid

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/peteca-engine/peteca/systems/internal/bvh"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

const (
	// MaxTriangles is the most that a mesh can have, and the most points for a hull.
	MaxTriangles = 1 << 22
	// Limit bounds every coordinate.
	Limit = 1e6
)

// Mesh is a convex hull, or triangles. It never changes, so any number of solids
// and goroutines may share it.
type Mesh struct {
	id        uint64
	bounds    geom3.Box
	points    []vec
	triangles [][3]int32

	// Of a hull.
	*skeleton
	planes []plane // by face
	volume float32
	centre vec
	spread mat

	// Of triangles. An id in the tree is twice a triangle's index, plus 1 if the next shares its box.
	tree  bvh.Tree3
	rings []int32 // the points that share an edge with each point, in order
	ring  []int32 // by point: where its ring starts
	// bends holds, by triangle, a bound on the sine of the angle between its normal and that of
	// any other at its corners. It is sharp or more at a rim or a crease.
	bends []float32
}

// ID returns a hash of the geometry, which is never zero.
func (m *Mesh) ID() uint64 { return m.id }

// Convex reports whether it is a hull.
func (m *Mesh) Convex() bool { return m.skeleton != nil }

// Bounds returns the corners of the box around it.
func (m *Mesh) Bounds() (low, high [3]float32) { return m.bounds.Min.Array(), m.bounds.Max.Array() }

func (m *Mesh) seal() *Mesh {
	m.id, m.bounds = uint64(len(m.planes)), geom3.Nowhere()
	mix := func(x uint32) {
		m.id = (m.id + uint64(x) + 1) * 0x9e3779b97f4a7c15
		m.id ^= m.id >> 29
	}
	for _, p := range m.points {
		m.bounds = m.bounds.With(p)
		for _, x := range p.Array() {
			mix(math.Float32bits(x))
		}
	}
	for _, t := range m.triangles {
		for _, i := range t {
			mix(uint32(i))
		}
	}
	m.id |= 1
	return m
}

func boundsOf[P ~[3]float32](points []P) (geom3.Box, error) {
	box := geom3.Nowhere()
	for i, p := range points {
		if !geom3.Of(p).Within(Limit) {
			return box, fmt.Errorf("point %d is %v, which is not a number or is too far away", i, p)
		}
		box = box.With(geom3.Of(p))
	}
	return box, nil
}

// NewMesh makes a mesh from three indices for each triangle, or with no indices from each
// three points. It joins points that are in one place, and drops triangles with no area.
func NewMesh[P ~[3]float32](points []P, indices []uint32) (*Mesh, error) {
	count := len(indices)
	if indices == nil {
		count = len(points)
	}
	if count%3 != 0 || count/3 > MaxTriangles {
		return nil, fmt.Errorf("a mesh has %d corners: it needs three for each triangle, and up to %d triangles", count, MaxTriangles)
	}
	if _, err := boundsOf(points); err != nil {
		return nil, fmt.Errorf("a mesh's %w", err)
	}
	m, known := &Mesh{}, map[vec]int32{}
	var t [3]int32
	for i := range count {
		index := uint64(i)
		if indices != nil {
			index = uint64(indices[i])
		}
		if index >= uint64(len(points)) {
			return nil, fmt.Errorf("a mesh's index %d is %d, but it has %d points", i, index, len(points))
		}
		p := geom3.Of(points[index])
		id, found := known[p]
		if !found {
			id = int32(len(m.points))
			known[p], m.points = id, append(m.points, p)
		}
		if t[i%3] = id; i%3 == 2 && m.hasArea(t) {
			m.triangles = append(m.triangles, t)
		}
	}
	if len(m.triangles) == 0 {
		return nil, errors.New("a mesh is empty: it has no triangle with an area")
	}
	return m.index(), nil
}

func (m *Mesh) hasArea(t [3]int32) bool {
	u, v := m.points[t[1]].Sub(m.points[t[0]]), m.points[t[2]].Sub(m.points[t[0]])
	return u.Cross(v).Len() > max(1e-6*(u.Square()+v.Square()), 1e-14)
}

// NewHeightField makes a mesh of unit cells on X and Z, about the origin, from heights
// that are listed row by row.
func NewHeightField(columns, rows int, heights []float32) (*Mesh, error) {
	if columns < 2 || rows < 2 || columns > MaxTriangles/2/(rows-1)+1 || len(heights) != columns*rows {
		return nil, fmt.Errorf("a height field of %d by %d has %d heights: it needs one for each point, at least 2 by 2, and up to %d cells",
			columns, rows, len(heights), MaxTriangles/2)
	}
	m := &Mesh{points: make([]vec, len(heights)), triangles: make([][3]int32, 0, 2*(columns-1)*(rows-1))}
	for i, y := range heights {
		column, row := i%columns, i/columns
		if m.points[i] = (vec{X: float32(2*column-columns+1) / 2, Y: y, Z: float32(2*row-rows+1) / 2}); !m.points[i].Within(Limit) {
			return nil, fmt.Errorf("a height field's column %d, row %d is %v, which is not a number or is too far away", column, row, y)
		}
		if a, b := int32(i), int32(i+columns); column < columns-1 && row < rows-1 {
			m.triangles = append(m.triangles, [3]int32{a, b, a + 1}, [3]int32{a + 1, b, b + 1})
		}
	}
	return m.index(), nil
}

// index builds the tree and finds each point's neighbours.
func (m *Mesh) index() *Mesh {
	boxOf := func(i int) geom3.Box {
		t := m.triangles[i]
		return geom3.Around(m.points[t[0]], vec{}).With(m.points[t[1]]).With(m.points[t[2]])
	}
	for i := 0; i < len(m.triangles); i++ {
		id, box := int32(2*i), boxOf(i)
		if i+1 < len(m.triangles) {
			if both := box.Union(boxOf(i + 1)); both.Girth() <= 1.3*min(box.Girth(), boxOf(i+1).Girth()) {
				id, box, i = id+1, both, i+1
			}
		}
		m.tree.Insert(id, box)
	}
	m.tree.Freeze()
	m.measureBends(m.link())
	return m.seal()
}

// link fills rings, and returns the points' bends so far: sharp for those on a rim or a crease.
func (m *Mesh) link() (bends []float32) {
	// Each point gets an entry for each side of each triangle at it: the other end, and the third corner.
	m.ring = make([]int32, len(m.points)+1)
	for _, t := range m.triangles {
		for _, p := range t {
			m.ring[p+1] += 2
		}
	}
	for p := range m.points {
		m.ring[p+1] += m.ring[p]
	}
	sides, next := make([]uint64, 6*len(m.triangles)), slices.Clone(m.ring)
	for _, t := range m.triangles {
		for i, p := range t {
			q, r := uint64(t[(i+1)%3]), uint64(t[(i+2)%3])
			sides[next[p]], sides[next[p]+1] = q<<32|r, r<<32|q
			next[p] += 2
		}
	}
	bends = make([]float32, len(m.points))
	for p := range m.points {
		own := sides[m.ring[p]:next[p]]
		slices.Sort(own)
		m.ring[p] = int32(len(m.rings))
		for own = slices.Compact(own); len(own) > 0; {
			n := 1
			for n < len(own) && own[n]>>32 == own[0]>>32 {
				n++
			}
			m.rings = append(m.rings, int32(own[0]>>32))
			if n != 2 || m.creased(p, own[0], own[1]) {
				bends[p] = sharp
			}
			own = own[n:]
		}
	}
	m.ring[len(m.points)] = int32(len(m.rings))
	return bends
}

const sharp = 1

// measureBends compares each triangle with the mean of those at each of its corners.
func (m *Mesh) measureBends(ofPoints []float32) {
	normals, means := make([]vec, len(m.triangles)), make([]vec, len(m.points))
	for i, t := range m.triangles {
		normals[i], _ = m.points[t[1]].Sub(m.points[t[0]]).Cross(m.points[t[2]].Sub(m.points[t[0]])).Unit()
		for _, p := range t {
			if n := normals[i]; means[p].Dot(n) < 0 { // it is wound the other way
				means[p] = means[p].Sub(n)
			} else {
				means[p] = means[p].Add(n)
			}
		}
	}
	tilt := func(triangle int, p int32) float32 { return normals[triangle].Cross(means[p]).Len() / means[p].Len() }
	for i, t := range m.triangles {
		for _, p := range t {
			ofPoints[p] = max(ofPoints[p], tilt(i, p))
		}
	}
	m.bends = make([]float32, len(m.triangles))
	for i, t := range m.triangles {
		for _, p := range t {
			m.bends[i] = max(m.bends[i], tilt(i, p)+ofPoints[p])
		}
	}
}

// creased reports whether the two triangles on an edge fold by more than 30 degrees.
func (m *Mesh) creased(from int, left, right uint64) bool {
	p := m.points[from]
	along := m.points[left>>32].Sub(p)
	u, v := along.Cross(m.points[uint32(left)].Sub(p)), m.points[uint32(right)].Sub(p).Cross(along)
	return u.Dot(v) < 0.866*u.Len()*v.Len()
}

func (m *Mesh) neighbours(p int32) []int32 { return m.rings[m.ring[p]:m.ring[p+1]] }
