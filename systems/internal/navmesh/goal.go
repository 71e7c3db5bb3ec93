package navmesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Goal is where the agents of one region go to get to a target. They share one search,
// from an anchor near the goal, which stays put while the target moves a little.
type Goal struct {
	// Exact reports that the goal is the target's own place. Near reports that it is,
	// or that the target is only too close to a wall or a ledge for an agent to stand there.
	Exact, Near bool

	mesh         *Mesh
	spot, anchor Spot
	field        *field
}

// Goal returns the place nearest to a target that can be reached from a spot.
func (m *Mesh) Goal(from Spot, target mgl32.Vec3) Goal {
	g := Goal{mesh: m}
	region := m.places[from.cell].region
	if g.spot, g.Exact = m.under(m.onPlane(target), target[1]); !g.Exact || m.places[g.spot.cell].region != region {
		g.spot, _ = m.nearest(target, region)
	}
	c, gap := &m.places[g.spot.cell], g.spot.at.distance(point{float64(target[0]), float64(target[m.second])})
	level := !m.layered || target[1] >= c.low-m.climb && target[1] <= c.high+m.agent.Height
	g.Exact = level && gap <= m.hair+float64(g.spot.at.distance(point{})/(1<<21))
	g.Near = g.Exact || level && gap <= m.reach()
	g.anchor = Spot{c.nearest(point{snap(g.spot.at.x, g.mesh.spacing), snap(g.spot.at.y, g.mesh.spacing)}), g.spot.cell}
	return g
}

// reach is the furthest that a place in a corner can be from the mesh.
func (m *Mesh) reach() float64 {
	radius := float64(m.agent.Radius)
	if v, ok := m.maker.(*voxelMaker); ok {
		radius = float64(v.worn+1) * v.column
	}
	return float64(1.5*radius) + float64(m.root.side/(1<<15))
}

// Serves reports whether the goal is for agents at a spot of a mesh.
func (g *Goal) Serves(m *Mesh, s Spot) bool {
	return g.mesh == m && m.places[s.cell].region == m.places[g.spot.cell].region
}

// Position returns the goal's place. Unless its mesh is layered, that has the third coordinate of like.
func (g *Goal) Position(like mgl32.Vec3) mgl32.Vec3 { return g.mesh.position(g.spot, like) }

// Straight reports whether an agent can walk to the goal in a line.
func (g *Goal) Straight(from Spot) bool { return g.mesh.straight(from, g.spot) }

// Holds reports whether a spot is the goal, give or take a distance.
func (g *Goal) Holds(s Spot, within float32) bool {
	return s.at.distance(g.spot.at) <= float64(within)+g.mesh.hair && g.Straight(s)
}

// direct stands for the goal itself, in place of a bend.
const direct = -1

// firstBend returns where to go first. An agent that is one of few looks all the way before it
// costs a search. One of a crowd asks the search, and near the anchor looks a little way ahead.
func (g *Goal) firstBend(from Spot, few bool) int32 {
	if from.cell == g.spot.cell || few && g.Straight(from) {
		return direct
	}
	if g.field == nil || g.field.anchor != g.anchor {
		g.field = g.mesh.fields.at(g.mesh, g.anchor)
	}
	first := g.field.firstBend(from)
	if g.field.bends[first].distance > 2*g.mesh.spacing {
		return first
	}
	if distance, ahead := from.at.distance(g.spot.at), 4*g.mesh.spacing; distance > ahead {
		if _, clear := g.mesh.clear(from, from.at.plus(g.spot.at.sub(from.at), ahead/distance)); clear {
			return direct
		}
	} else if g.Straight(from) {
		return direct
	}
	return first
}

// Stride is a step toward a goal.
type Stride struct {
	End     Spot
	Heading mgl32.Vec2
	// Corner is where the way next bends. Committed reports that the agent can walk on to
	// there in a line, with no more questions, while [Mesh.Plan] stays the same.
	Corner    mgl32.Vec2
	Committed bool
}

// Step walks a distance toward the goal, and adds a push.
func (g *Goal) Step(from Spot, distance float32, push mgl32.Vec2, few bool) Stride {
	left, heading, shove := float64(distance), point{}, pointOf(push)
	for next := g.firstBend(from, few); ; next = g.field.bends[next].next {
		corner, remote := g.spot, false
		if next != direct {
			b := &g.field.bends[next]
			corner, remote = Spot{b.at, b.cell}, b.distance > 2*g.mesh.spacing
		}
		gap, to := from.at.distance(corner.at), corner.at
		if gap > g.mesh.hair {
			heading = corner.at.sub(from.at)
		}
		if next > 0 && gap < 2*float64(g.mesh.agent.Radius) {
			shove = g.onward(next, shove)
		}
		if gap > left {
			to = from.at.plus(corner.at.sub(from.at), left/gap)
		} else if from, left = corner, left-gap; next != direct {
			continue
		}
		committed := remote && push == mgl32.Vec2{} && !g.mesh.scenery.tall
		return Stride{g.mesh.slide(from, to.plus(shove, 1)), Spot{at: heading}.XY(), corner.XY(), committed}
	}
}

// Plan returns a hash of all that a committed stride depends on: the colliders, the agent's size and
// its place, and roughly where its target is. It is the same on every processor, and never 0.
func (m *Mesh) Plan(at, target mgl32.Vec2) uint64 {
	plan := m.scenery.stamp
	plan.Floats(at[0], at[1], m.agent.Radius)
	if near := pointOf(target); m.root.box.holds(near) {
		plan.Word(math.Float64bits(snap(near.x, m.spacing)))
		plan.Word(math.Float64bits(snap(near.y, m.spacing)))
	}
	return uint64(plan) | 1
}

// onward returns the part of a push that is along the leg after a bend. Near a corner an agent takes
// only that, or two that pushed each other aside in a doorway would hold up the rest for ever.
func (g *Goal) onward(from int32, push point) point {
	b := &g.field.bends[from]
	leg := g.field.bends[b.next].at.sub(b.at)
	return point{}.plus(leg, push.dot(leg)/leg.dot(leg))
}

// field is a search from an anchor.
type field struct {
	search
	anchor Spot
	idle   int // rounds since it was asked for
}

// fields keeps the searches of a mesh that are in use, and the memory of a few more.
type fields struct {
	byAnchor    map[Spot]*field
	busy, spare []*field
}

func (fs *fields) at(m *Mesh, anchor Spot) *field {
	const mostCells = 1 << 20 // in all of them, past which the last is used again and again
	f := fs.byAnchor[anchor]
	if f == nil {
		switch n := len(fs.spare); {
		case len(fs.busy) > max(mostCells/len(m.places), 8):
			f = fs.busy[len(fs.busy)-1]
			delete(fs.byAnchor, f.anchor)
		case n > 0:
			f, fs.spare = fs.spare[n-1], fs.spare[:n-1]
			fs.busy = append(fs.busy, f)
		default:
			f = &field{}
			fs.busy = append(fs.busy, f)
		}
		if fs.byAnchor == nil {
			fs.byAnchor = map[Spot]*field{}
		}
		f.anchor, fs.byAnchor[anchor] = anchor, f
		f.start(m, anchor)
	}
	f.idle = 0
	return f
}

// age retires the searches that have not been asked for lately.
func (fs *fields) age() {
	const lately = 60
	kept := fs.busy[:0]
	for _, f := range fs.busy {
		if f.idle++; f.idle <= lately {
			kept = append(kept, f)
		} else {
			delete(fs.byAnchor, f.anchor)
			fs.spare = append(fs.spare, f)
		}
	}
	clear(fs.busy[len(kept):])
	if fs.busy = kept; len(fs.spare) > len(kept)+2 {
		clear(fs.spare[len(kept)+2:])
		fs.spare = fs.spare[:len(kept)+2]
	}
}

// forget retires them all, as the cells have changed.
func (fs *fields) forget() {
	clear(fs.byAnchor)
	fs.spare, fs.busy = append(fs.spare, fs.busy...), nil
}
