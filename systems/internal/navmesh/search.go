package navmesh

import (
	"math"
	"slices"
)

// search finds shortest ways to a source, outward from it. It is the funnel algorithm
// of Lee and Preparata, run along every corridor at once: a funnel enters a cell
// unless the ones already there are as short to its portal's ends and to its middle.
//
// It goes only as far as each question needs, and gives the same answers however
// far earlier questions have taken it.
type search struct {
	mesh    *Mesh
	bends   []bend
	funnels []funnel
	queue   []waiting
	// inside is, for each cell, the first and last funnel that have entered it. Zero is none.
	inside [][2]int32

	// A search for one place goes toward it, through only the blocks between the orders
	// of its two ends. Of the blocks from which both hang, it needs only the first that it meets.
	aimed   bool
	aim     point
	aimCell int32
	ends    [2]int32
	top     interval
}

// bend is a corner of a shortest way, in a tree whose root, at index 0, is the source.
type bend struct {
	at         point
	distance   float64 // to the source
	next, cell int32
}

// funnel holds the shortest ways through one corridor to the portal by which that enters a
// cell. Those to the portal's two ends part at the apex.
type funnel struct {
	// bound is no more than any way through the funnel, or any way through a later one.
	bound             float64
	apex, left, right int32
	cell, from        int32
	next              int32    // in the cell
	links             interval // of the cell
}

type waiting struct {
	bound  float64
	funnel int32
}

func (s *search) start(m *Mesh, source Spot) {
	if s.mesh = m; len(s.inside) != len(m.places) {
		s.inside = slices.Grow(s.inside[:0], len(m.places))[:len(m.places)]
		clear(s.inside)
	} else {
		for i := range s.funnels {
			s.inside[s.funnels[i].cell] = [2]int32{}
		}
	}
	s.bends = append(s.bends[:0], bend{at: source.at, next: -1, cell: source.cell})
	s.funnels = append(s.funnels[:0], funnel{}, funnel{cell: source.cell, from: -1, links: m.nodes[source.cell].links})
	s.queue = append(s.queue[:0], waiting{funnel: 1})
}

// aimAt limits a search that has just started to the way from one spot.
func (s *search) aimAt(to Spot) {
	s.aimed, s.aim, s.aimCell, s.top = true, to.at, to.cell, interval{}
	s.ends = [2]int32{s.mesh.places[s.bends[0].cell].order, s.mesh.places[to.cell].order}
}

// needs reports whether a block may be on the way of a search for one place.
func (s *search) needs(block interval) bool {
	a, b := block.holds(s.ends[0]), block.holds(s.ends[1])
	if !a || !b {
		return a || b
	}
	if s.top.end == 0 {
		s.top = block
	}
	return s.top == block
}

// firstBend returns the bend to make for from a spot of the source's region.
func (s *search) firstBend(from Spot) (best int32) {
	shortest := math.Inf(1)
	for at := &s.inside[from.cell][0]; ; {
		if i := *at; i != 0 {
			f := &s.funnels[i]
			if f.bound >= shortest {
				return best
			}
			b := s.tangent(f, from.at)
			if length := s.bends[b].distance + s.bends[b].at.distance(from.at); length < shortest {
				best, shortest = b, length
			}
			at = &f.next
			continue
		}
		last := s.inside[from.cell][1]
		for s.inside[from.cell][1] == last {
			if len(s.queue) == 0 || s.queue[0].bound >= shortest {
				return best
			}
			s.advance()
		}
		if at = &s.inside[from.cell][0]; last != 0 {
			at = &s.funnels[last].next // as the funnels may have moved
		}
	}
}

// tangent returns the last bend on the way through a funnel to a point of its cell.
func (s *search) tangent(f *funnel, p point) int32 {
	for i := f.left; i > f.apex; {
		b := &s.bends[i]
		if b.at.sub(s.bends[b.next].at).cross(p.sub(b.at)) > 0 {
			return i
		}
		i = b.next
	}
	for i := f.right; i > f.apex; {
		b := &s.bends[i]
		if b.at.sub(s.bends[b.next].at).cross(p.sub(b.at)) < 0 {
			return i
		}
		i = b.next
	}
	return f.apex
}

// reach returns a bend at a point of a funnel's cell.
func (s *search) reach(f *funnel, p point) int32 {
	switch p {
	case s.bends[f.left].at:
		return f.left
	case s.bends[f.right].at:
		return f.right
	}
	i := s.tangent(f, p)
	b := &s.bends[i]
	if b.at == p {
		return i
	}
	s.bends = append(s.bends, bend{})
	next := &s.bends[len(s.bends)-1]
	next.at, next.distance, next.next, next.cell = p, b.distance+b.at.distance(p), i, f.cell
	return int32(len(s.bends) - 1)
}

// advance lets the next funnel into its cell, and sends it on through the other portals. While that
// leaves only one way on, and a search for one place has not got there, it goes on at once.
func (s *search) advance() {
	for i := s.pop(); s.admit(i); {
		first := len(s.funnels)
		s.spread(&s.funnels[i])
		if len(s.queue) == 0 && len(s.funnels) == first+1 && s.aimed && s.funnels[i].cell != s.aimCell {
			i = int32(first)
			continue
		}
		for k := first; k < len(s.funnels); k++ {
			s.tighten(&s.funnels[k])
			s.push(waiting{s.funnels[k].bound, int32(k)})
		}
		return
	}
}

func (s *search) admit(i int32) bool {
	f := &s.funnels[i]
	switch ends := &s.inside[f.cell]; {
	case ends[0] == 0:
		*ends = [2]int32{i, i}
	case s.improves(f):
		s.funnels[ends[1]].next, ends[1] = i, i
	default:
		return false
	}
	return true
}

// spread adds the funnels that follow one. They may move the slice, but the old copy is only read.
func (s *search) spread(f *funnel) {
	links := s.mesh.links[f.links.first:f.links.end]
	for k := range links {
		l := &links[k]
		if l.to == f.from || s.aimed && !s.needs(l.block) {
			continue
		}
		left, right := s.reach(f, l.left), s.reach(f, l.right)
		s.funnels = append(s.funnels, funnel{})
		next := &s.funnels[len(s.funnels)-1] // filled in place, as copying a fresh struct stalls the processor
		next.bound, next.apex, next.left, next.right = f.bound, s.fork(left, right), left, right
		next.cell, next.from, next.links = l.to, f.cell, l.onward
	}
}

// fork returns where the ways to two bends part.
func (s *search) fork(a, b int32) int32 {
	for a != b {
		if a > b {
			a = s.bends[a].next
		} else {
			b = s.bends[b].next
		}
	}
	return a
}

// middle returns the point of a funnel's portal that is likeliest to be on a shortest way.
func (s *search) middle(f *funnel) point {
	way, from := portal{s.bends[f.left].at, s.bends[f.right].at}, s.bends[f.apex].at
	if s.aimed {
		from = way.between(from, s.aim)
	}
	return way.nearest(from)
}

func (s *search) tighten(f *funnel) {
	apex, middle := &s.bends[f.apex], s.middle(f)
	bound := apex.distance + apex.at.distance(middle)
	if s.aimed {
		bound += middle.distance(s.aim)
	}
	if bound > f.bound {
		f.bound = bound
	}
}

// improves reports whether a funnel is shorter, somewhere on its portal, than all that are in its cell.
func (s *search) improves(f *funnel) bool {
	return s.shortens(f.cell, s.bends[f.left].at, s.bends[f.left].distance) ||
		s.shortens(f.cell, s.bends[f.right].at, s.bends[f.right].distance) ||
		s.shortens(f.cell, s.middle(f), s.lengthTo(f, s.middle(f)))
}

func (s *search) shortens(cell int32, p point, length float64) bool {
	length += s.mesh.slack
	for i := s.inside[cell][0]; i != 0; i = s.funnels[i].next {
		if s.lengthTo(&s.funnels[i], p) <= length {
			return false
		}
	}
	return true
}

func (s *search) lengthTo(f *funnel, p point) float64 {
	b := &s.bends[s.tangent(f, p)]
	return b.distance + b.at.distance(p)
}

func (s *search) push(w waiting) {
	s.queue = append(s.queue, w)
	q, i := s.queue, len(s.queue)-1
	for ; i > 0 && q[(i-1)/2].bound > w.bound; i = (i - 1) / 2 {
		q[i] = q[(i-1)/2]
	}
	q[i] = w
}

func (s *search) pop() int32 {
	q := s.queue
	first, last := q[0].funnel, q[len(q)-1]
	s.queue = q[:len(q)-1]
	i := 0
	for child := 1; child < len(s.queue); i, child = child, 2*child+1 {
		if q[child+1].bound < q[child].bound {
			child++
		}
		if last.bound <= q[child].bound {
			break
		}
		q[i] = q[child]
	}
	q[i] = last
	return first
}
