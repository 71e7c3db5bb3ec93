package lightmap

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

type vec2 = mgl32.Vec2

func cross(a, b vec2) float32 { return a[0]*b[1] - a[1]*b[0] }

// outline finds the edges of the union of convex solids, so that a wall made of many pieces does not
// shade itself.
type outline struct {
	sides  []side
	solids []solid
	found  []edge

	// These are for the solid in hand.
	open, near []int
	spans      []span
}

// A side is one of a solid's, with a unit normal that points out.
type side struct{ from, to, normal vec2 }

type solid struct {
	first, end int // in sides
	low, high  vec2
}

// An edge is a part of a side that no other solid covers.
type edge struct {
	side
	solid int
	// corners says, for from and to, whether the outline turns away there, so that light can pass.
	corners [2]bool
}

// A span is a stretch of a side, from 0 to 1.
type span struct{ from, to float32 }

func (o *outline) reset() { o.sides, o.solids = o.sides[:0], o.solids[:0] }

func (o *outline) add(points []vec2, radius float32) {
	const arcStep = math.Pi / 10
	count, first := len(points), len(o.sides)
	var area float32
	for i := 2; i < count; i++ {
		area += cross(points[i-1].Sub(points[0]), points[i].Sub(points[0]))
	}
	at := func(i int) vec2 {
		if area < 0 {
			i = 2*count - 1 - i
		}
		return points[i%count]
	}
	for i := range count {
		if !(radius > 0) {
			o.sides = append(o.sides, side{from: at(i)})
			continue
		}
		in, out := at(i).Sub(at(i+count-1)), at(i+1).Sub(at(i))
		turn := math.Abs(math.Atan2(float64(cross(in, out)), float64(in.Dot(out))))
		if in == (vec2{}) && out == in {
			turn = 2 * math.Pi
		}
		steps := max(math.Ceil(turn/arcStep), 1)
		for step := 0.0; step <= steps; step++ {
			o.sides = append(o.sides, side{from: at(i).Add(heading(angleOf(in) - math.Pi/2 + float32(turn*step/steps)).Mul(radius))})
		}
	}
	o.close(first)
}

// close makes a solid of the corners that have been added from first on.
func (o *outline) close(first int) {
	own := o.sides[first:]
	if len(own) == 0 {
		return
	}
	s := solid{first: first, low: own[0].from, high: own[0].from}
	for i := range own {
		p := &own[i]
		p.to = own[(i+1)%len(own)].from
		p.normal = vec2{p.to[1] - p.from[1], p.from[0] - p.to[0]}
		s.low, s.high = vec2{min(s.low[0], p.to[0]), min(s.low[1], p.to[1])}, vec2{max(s.high[0], p.to[0]), max(s.high[1], p.to[1])}
	}
	shortest := s.high.Sub(s.low).Len() * 1e-5
	own = slices.DeleteFunc(own, func(p side) bool { return !(p.normal.Len() > shortest) })
	for i := range own {
		own[i].normal = own[i].normal.Normalize()
	}
	if s.end = first + len(own); len(own) > 0 {
		o.solids = append(o.solids, s)
	}
	o.sides = o.sides[:s.end]
}

func heading(angle float32) vec2 {
	sin, cos := math.Sincos(float64(angle))
	return vec2{float32(cos), float32(sin)}
}

func angleOf(v vec2) float32 { return float32(math.Atan2(float64(v[1]), float64(v[0]))) }

// edges returns the outline. Solids touch if they are within a gap of each other.
func (o *outline) edges(gap float32) []edge {
	slices.SortStableFunc(o.solids, func(a, b solid) int { return cmp.Compare(a.low[0], b.low[0]) })
	o.found, o.open = o.found[:0], o.open[:0]
	next := 0
	for i := range o.solids {
		s := &o.solids[i]
		for ; next < len(o.solids) && o.solids[next].low[0] <= s.high[0]+2*gap; next++ {
			o.open = append(o.open, next)
		}
		o.open = slices.DeleteFunc(o.open, func(j int) bool { return o.solids[j].high[0] < s.low[0]-2*gap })
		o.near = o.near[:0]
		for _, j := range o.open {
			if t := &o.solids[j]; j != i && t.low[0] <= s.high[0]+2*gap && t.low[1] <= s.high[1]+2*gap && t.high[1] >= s.low[1]-2*gap {
				o.near = append(o.near, j)
			}
		}
		for _, p := range o.sides[s.first:s.end] {
			o.addUncovered(p, i, gap)
		}
	}
	return o.found
}

func (o *outline) addUncovered(p side, owner int, gap float32) {
	out := p.normal.Mul(gap)
	o.spans = o.spans[:0]
	for _, j := range o.near {
		if covered := o.within(j, p.from.Add(out), p.to.Add(out)); covered.from < covered.to {
			o.spans = append(o.spans, covered)
		}
	}
	slices.SortFunc(o.spans, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	o.spans = append(o.spans, span{1, 1})
	along := p.to.Sub(p.from)
	ahead := along.Normalize().Mul(gap)
	isFree := func(at vec2) bool {
		return !slices.ContainsFunc(o.near, func(j int) bool { return o.holds(j, at.Sub(out.Mul(0.5))) })
	}
	var done float32
	for _, covered := range o.spans {
		if (covered.from-done)*along.Len() > gap/2 || len(o.spans) == 1 {
			e := edge{side: side{p.from.Add(along.Mul(done)), p.from.Add(along.Mul(covered.from)), p.normal}, solid: owner}
			e.corners = [2]bool{done == 0 && isFree(e.from.Sub(ahead)), covered.from == 1 && isFree(e.to.Add(ahead))}
			o.found = append(o.found, e)
		}
		done = max(done, covered.to)
	}
}

// within returns the stretch of a line that is inside a solid, which may be empty.
func (o *outline) within(solid int, from, to vec2) span {
	inside, s := span{0, 1}, &o.solids[solid]
	if s.end-s.first < 3 {
		return span{}
	}
	for _, p := range o.sides[s.first:s.end] {
		switch a, b := from.Sub(p.from).Dot(p.normal), to.Sub(p.from).Dot(p.normal); {
		case a > 0 && b > 0:
			return span{}
		case a > 0:
			inside.from = max(inside.from, a/(a-b))
		case b > 0:
			inside.to = min(inside.to, a/(a-b))
		}
	}
	return inside
}

func (o *outline) holds(solid int, p vec2) bool { return o.within(solid, p, p).to > 0 }
