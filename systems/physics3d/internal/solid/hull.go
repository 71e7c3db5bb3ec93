package solid

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

// MaxCorners is the most that a hull keeps.
const MaxCorners = 64

const maxFaces = 2*MaxCorners - 4

// ErrFlat says that points enclose no volume.
var ErrFlat = errors.New("a hull is flat: it needs four points that are not in one plane")

// skeleton says how the corners of a convex shape are joined.
type skeleton struct {
	faces [][]uint8 // anticlockwise, as seen from outside
	edges []edge
}

type edge struct{ from, to, left, right uint8 } // two corners and two faces

type plane struct {
	normal vec
	offset float32
}

func (p plane) height(of vec) float32 { return p.normal.Dot(of) - p.offset }

// The corner i of a box is on the high side of X, Y and Z if bit 0, 1 and 2 of i is set.
// Its faces look along -X, +X, -Y, +Y, -Z and +Z.
var (
	boxSkeleton = skeleton{
		faces: [][]uint8{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}},
		edges: []edge{
			{0, 1, 2, 4}, {2, 3, 3, 4}, {4, 5, 2, 5}, {6, 7, 3, 5}, {0, 2, 0, 4}, {1, 3, 1, 4},
			{4, 6, 0, 5}, {5, 7, 1, 5}, {0, 4, 0, 2}, {1, 5, 1, 2}, {2, 6, 0, 3}, {3, 7, 1, 3},
		},
	}
	triangleSkeleton = skeleton{faces: [][]uint8{{0, 1, 2}, {2, 1, 0}}, edges: []edge{{0, 1, 0, 1}, {1, 2, 0, 1}, {2, 0, 0, 1}}}

	cube = Mesh{
		id: 2, skeleton: &boxSkeleton, volume: 8,
		bounds: geom3.Box{Min: vec{X: -1, Y: -1, Z: -1}, Max: vec{X: 1, Y: 1, Z: 1}},
		spread: mat{X: vec{X: 1.0 / 3}, Y: vec{Y: 1.0 / 3}, Z: vec{Z: 1.0 / 3}},
		points: []vec{
			{X: -1, Y: -1, Z: -1}, {X: 1, Y: -1, Z: -1}, {X: -1, Y: 1, Z: -1}, {X: 1, Y: 1, Z: -1},
			{X: -1, Y: -1, Z: 1}, {X: 1, Y: -1, Z: 1}, {X: -1, Y: 1, Z: 1}, {X: 1, Y: 1, Z: 1},
		},
		planes: []plane{{vec{X: -1}, 1}, {vec{X: 1}, 1}, {vec{Y: -1}, 1}, {vec{Y: 1}, 1}, {vec{Z: -1}, 1}, {vec{Z: 1}, 1}},
		triangles: [][3]int32{
			{0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}, {0, 1, 5}, {0, 5, 4}, {2, 6, 7}, {2, 7, 3}, {0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6},
		},
	}
)

// Cube returns the hull from -1 to 1 that stands for a sheared box.
func Cube() *Mesh { return &cube }

// A hull is wrapped on a grid of whole numbers, where every test is exact and so no
// rounding can tangle its faces. A point within flatness of a face counts as on it.
const (
	gridSize = 1 << 18
	flatness = 16
)

type spot [3]int64

func (a spot) sub(b spot) spot  { return spot{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }
func (a spot) dot(b spot) int64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }
func (a spot) cross(b spot) spot {
	return spot{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}
func (a spot) vec() vec {
	return vec{X: float32(float64(a[0])), Y: float32(float64(a[1])), Z: float32(float64(a[2]))}
}

type facet struct {
	corners [3]int32
	normal  spot
	size    float64 // of the normal
	outside []int32 // points that see it, the farthest first
	face    uint8
}

// wrapper is Quickhull (Barber, Dobkin and Huhdanpaa), which takes the farthest point first.
type wrapper struct {
	spots  []spot
	facets []*facet
}

func (w *wrapper) facet(a, b, c int32) *facet {
	n := w.spots[b].sub(w.spots[a]).cross(w.spots[c].sub(w.spots[a]))
	return &facet{corners: [3]int32{a, b, c}, normal: n, size: float64(n.vec().Len())}
}

func (w *wrapper) height(f *facet, p int32) float64 {
	return float64(f.normal.dot(w.spots[p].sub(w.spots[f.corners[0]]))) / f.size
}

func (w *wrapper) farthest(measure func(p int32) float64) (best int32, most float64) {
	for p := range int32(len(w.spots)) {
		if x := measure(p); x > most {
			best, most = p, x
		}
	}
	return best, most
}

// start makes a triangle with two sides, and raises a tetrahedron on it.
func (w *wrapper) start() (ok bool) {
	from := func(o int32) func(int32) float64 {
		return func(p int32) float64 { return float64(w.spots[p].sub(w.spots[o]).vec().Square()) }
	}
	a, _ := w.farthest(from(0))
	b, _ := w.farthest(from(a))
	c, area := w.farthest(func(p int32) float64 { return w.facet(a, b, p).size })
	if area == 0 {
		return false
	}
	w.facets = []*facet{w.facet(a, b, c), w.facet(c, b, a)}
	apex, height := w.farthest(func(p int32) float64 { return math.Abs(w.height(w.facets[0], p)) })
	if height <= 2*flatness {
		return false
	}
	w.add(apex)
	for p := range int32(len(w.spots)) {
		w.assign(p)
	}
	return true
}

// assign gives a point to the facet that it is farthest above, if there is one.
func (w *wrapper) assign(p int32) {
	var best *facet
	most := float64(flatness)
	for _, f := range w.facets {
		if h := w.height(f, p); h > most {
			best, most = f, h
		}
	}
	if best != nil {
		best.outside = append(best.outside, p)
		if o := best.outside; most > w.height(best, o[0]) {
			o[0], o[len(o)-1] = p, o[0]
		}
	}
}

// add replaces the facets that a point sees by a fan from their rim to the point.
func (w *wrapper) add(apex int32) {
	var sides [][2]int32
	var orphans []int32
	w.facets = slices.DeleteFunc(w.facets, func(f *facet) bool {
		if w.height(f, apex) <= 0 {
			return false
		}
		a, b, c := f.corners[0], f.corners[1], f.corners[2]
		sides, orphans = append(sides, [2]int32{a, b}, [2]int32{b, c}, [2]int32{c, a}), append(orphans, f.outside...)
		return true
	})
	for _, s := range sides {
		if !slices.Contains(sides, [2]int32{s[1], s[0]}) {
			w.facets = append(w.facets, w.facet(s[0], s[1], apex))
		}
	}
	for _, p := range orphans {
		w.assign(p)
	}
}

func (w *wrapper) next() (apex int32, ok bool) {
	most := 0.0
	for _, f := range w.facets {
		if len(f.outside) > 0 && w.height(f, f.outside[0]) > most {
			apex, most = f.outside[0], w.height(f, f.outside[0])
		}
	}
	return apex, most > 0
}

// NewHull makes the convex hull of points. Of more than MaxCorners corners, it keeps
// those that stand out most.
func NewHull[P ~[3]float32](points []P) (*Mesh, error) {
	if len(points) > MaxTriangles {
		return nil, fmt.Errorf("a hull has %d points, and the most is %d", len(points), MaxTriangles)
	}
	box, err := boundsOf(points)
	if err != nil {
		return nil, fmt.Errorf("a hull's %w", err)
	}
	sides := box.Max.Sub(box.Min)
	size := max(sides.X, sides.Y, sides.Z)
	if len(points) < 4 || !(size > 1e-6) {
		return nil, ErrFlat
	}
	w := wrapper{spots: make([]spot, len(points))}
	for i, p := range points {
		at := geom3.Of(p).Sub(box.Min).Scale(gridSize / size)
		w.spots[i] = spot{int64(at.X + 0.5), int64(at.Y + 0.5), int64(at.Z + 0.5)}
	}
	if !w.start() {
		return nil, ErrFlat
	}
	for apex, ok := w.next(); ok && len(w.facets) < maxFaces; apex, ok = w.next() {
		w.add(apex)
	}
	m := w.mesh(func(i int32) vec { return geom3.Of(points[i]) })
	m.weigh()
	return m.seal(), nil
}

// mesh joins the facets that lie in one plane into faces, the largest first.
func (w *wrapper) mesh(point func(int32) vec) *Mesh {
	m := &Mesh{skeleton: &skeleton{}}
	slices.SortStableFunc(w.facets, func(a, b *facet) int { return cmp.Compare(b.size, a.size) })
	var kept []int32
	var seeds []*facet
	for _, f := range w.facets {
		var t [3]int32
		for i, p := range f.corners {
			if !slices.Contains(kept, p) {
				kept, m.points = append(kept, p), append(m.points, point(p))
			}
			t[i] = int32(slices.Index(kept, p))
		}
		m.triangles = append(m.triangles, t)
		face := slices.IndexFunc(seeds, func(seed *facet) bool {
			return min(w.height(seed, f.corners[0]), w.height(seed, f.corners[1]), w.height(seed, f.corners[2])) > -flatness &&
				seed.normal.vec().Dot(f.normal.vec()) > 0
		})
		if face < 0 {
			face, seeds = len(seeds), append(seeds, f)
		}
		f.face = uint8(face)
	}
	for _, seed := range seeds {
		p := plane{normal: seed.normal.vec().Scale(float32(1 / seed.size)), offset: -far}
		for _, at := range m.points {
			p.offset = max(p.offset, p.normal.Dot(at))
		}
		m.planes, m.faces = append(m.planes, p), append(m.faces, w.outline(seed, kept))
	}
	w.findEdges(m)
	return m
}

// outline walks round the corners that lie in a facet's plane, always taking the outermost.
func (w *wrapper) outline(f *facet, kept []int32) (face []uint8) {
	// Seen along the normal's longest axis, the turns are exact.
	n, axis := f.normal, 0
	for i := range n {
		if max(n[i], -n[i]) > max(n[axis], -n[axis]) {
			axis = i
		}
	}
	on := slices.DeleteFunc(slices.Clone(kept), func(p int32) bool { return w.height(f, p) <= -flatness })
	flat := func(p int32) []int64 { return []int64{w.spots[p][(axis+1)%3], w.spots[p][(axis+2)%3]} }
	first := slices.MinFunc(on, func(a, b int32) int { return slices.Compare(flat(a), flat(b)) })
	for at := first; len(face) == 0 || at != first && len(face) < len(on); {
		face = append(face, uint8(slices.Index(kept, at)))
		next := at
		for _, p := range on {
			u, v := w.spots[next].sub(w.spots[at]), w.spots[p].sub(w.spots[at])
			u[axis], v[axis] = 0, 0
			if turn := u.cross(v)[axis]; turn != 0 && (turn < 0) == (n[axis] > 0) || turn == 0 && v.dot(v) > u.dot(u) {
				next = p
			}
		}
		if at = next; slices.Equal(flat(at), flat(first)) {
			break
		}
	}
	return face
}

func (w *wrapper) findEdges(m *Mesh) {
	var left [MaxCorners][MaxCorners]uint8 // the face to the left of each side
	for i, t := range m.triangles {
		for j, from := range t {
			left[from][t[(j+1)%3]] = w.facets[i].face
		}
	}
	for _, t := range m.triangles {
		for j, from := range t {
			if to := t[(j+1)%3]; from < to && left[from][to] != left[to][from] {
				m.edges = append(m.edges, edge{uint8(from), uint8(to), left[from][to], left[to][from]})
			}
		}
	}
}

// weigh adds up the tetrahedra that the triangles make with one corner.
func (m *Mesh) weigh() {
	var six float32
	var first vec
	var second mat
	o := m.points[0]
	for _, t := range m.triangles {
		a, b, c := m.points[t[0]].Sub(o), m.points[t[1]].Sub(o), m.points[t[2]].Sub(o)
		weight, sum := a.Dot(b.Cross(c)), a.Add(b).Add(c)
		six, first = six+weight, first.Along(sum, weight)
		for _, v := range [4]vec{a, b, c, sum} {
			outer := geom3.Outer(v)
			second = second.Plus(&outer, weight)
		}
	}
	centre := first.Scale(0.25 / six)
	offset := geom3.Outer(centre)
	m.volume, m.centre = six/6, o.Add(centre)
	m.spread = m.spread.Plus(&second, 0.05/six)
	m.spread = m.spread.Plus(&offset, -1)
}
