package navmesh

import (
	"math"

	"github.com/peteca-engine/peteca/internal/portable"
)

// turnSteps is how many sides stand for the finest circle.
const turnSteps = 32

// direction returns the unit vector at a step of a turn. Those along the axes are exact.
func direction(step int) point {
	const quarter = turnSteps / 4
	d := point{1, 0}
	if step%quarter != 0 {
		d.y, d.x = portable.Sincos(float64(step%quarter) * (2 * math.Pi / turnSteps))
	}
	for range step / quarter {
		d = point{-d.y, d.x}
	}
	return d
}

// outline returns a polygon round the places where an agent's centre would have it overlap a
// piece. A coarse one has few corners, so it makes few cells: a box stays a box.
func (f *flatMaker) outline(p *piece, fine bool) (loop []point) {
	size := max(-p.box.low.x, -p.box.low.y, p.box.high.x, p.box.high.y)
	reach := p.radius + max(f.room, size/(1<<16), 1e-5) // a line of no thickness has two sides all the same
	grain := powerOfTwo(reach / (1 << 13))
	stride := turnSteps / 8
	switch {
	case fine:
		stride = 1
	case p.radius > 3*f.room:
		stride = turnSteps / 16
	}
	n := len(p.corners)
	for i, corner := range p.corners {
		from, to := point{1, 0}, point{1, 0}
		if n > 1 {
			from, to = outward(p.corners[(i+n-1)%n], corner), outward(corner, p.corners[(i+1)%n])
		}
		add := func(next point) { // where the sides that face these two ways meet
			slant := 1 + from.dot(next)
			at := corner.plus(point{(from.x + next.x) / slant, (from.y + next.y) / slant}, reach)
			loop, from = append(loop, point{snap(at.x, grain), snap(at.y, grain)}), next
		}
		if fine || p.radius > 0 || n == 1 || from.dot(to) < -0.01 {
			f.round(from, to, n == 1, stride, add)
		}
		add(to)
	}
	return loop
}

// round calls add for each direction that is passed in turning left from one to another, or in a whole turn.
func (f *flatMaker) round(from, to point, whole bool, stride int, add func(point)) {
	const apart = 0.02
	within := func(step int) bool {
		d := f.directions[step%turnSteps]
		return from.cross(d) > apart && d.cross(to) > apart || whole && step%turnSteps != 0
	}
	start := 0
	for within(start) {
		start += stride
	}
	for step := start; step < start+turnSteps; step += stride {
		if within(step) {
			add(f.directions[step%turnSteps])
		}
	}
}

func outward(a, b point) point {
	length := a.distance(b)
	return point{(b.y - a.y) / length, (a.x - b.x) / length}
}

// outlines returns an outline for each piece. It is fine where coarse ones would close a gap that the agent fits through.
func (f *flatMaker) outlines(pieces []*piece) [][]point {
	loops, fine := make([][]point, len(pieces)), make([]bool, len(pieces))
	boxes := make([]box, len(pieces))
	for i, p := range pieces {
		loops[i], boxes[i] = f.outline(p, false), nowhere
		for _, corner := range loops[i] {
			boxes[i] = boxes[i].with(corner)
		}
		for j, other := range pieces[:i] {
			if boxes[i].meets(&boxes[j]) && !separates(loops[i], loops[j]) && !separates(loops[j], loops[i]) &&
				min(gap(p, other), gap(other, p))-p.radius-other.radius > max(2*f.room, 1e-4) {
				fine[i], fine[j] = true, true
			}
		}
	}
	for i, p := range pieces {
		if fine[i] {
			loops[i] = f.outline(p, true)
		}
	}
	return loops
}

// separates reports whether a side of one convex polygon has all of another beyond it.
func separates(a, b []point) bool {
sides:
	for i, from := range a {
		side := a[(i+1)%len(a)].sub(from)
		for _, p := range b {
			if side.cross(p.sub(from)) >= 0 {
				continue sides
			}
		}
		return true
	}
	return false
}

// gap returns the least distance from a corner of one piece to a side of another.
func gap(a, b *piece) float64 {
	least := math.Inf(1)
	for _, p := range a.corners {
		for i, from := range b.corners {
			least = min(least, p.square(p.onSegment(from, b.corners[(i+1)%len(b.corners)])))
		}
	}
	return math.Sqrt(least)
}
