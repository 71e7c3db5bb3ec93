package chase

import (
	"cmp"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/navmesh"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// hunt is the plugin's working memory. No tick reads any of it before writing.
type hunt struct {
	world *ecs.World
	atlas *navmesh.Atlas
	plane plane
	delta float32
	crowd crowd

	// packs are the chasers of each target, and packOf is each chaser's.
	packs    []pack
	packOf   []int32
	byTarget map[ecs.Entity]int32

	// agent is the size of the last chaser, and mesh its mesh.
	agent navmesh.Agent
	mesh  *navmesh.Mesh

	// targets is empty until a look at the colliders needs it.
	targets map[ecs.Entity]bool
}

type pack struct {
	members int
	found   bool
	target  mgl32.Vec3
	goals   []goal
}

// goal is where the members of a pack that are of one size, and in one region, make for.
type goal struct {
	navmesh.Goal
	// beside is whether the target is there, or only too near a wall.
	beside bool
	// gap is how far off the target is, or infinite if it is hidden.
	gap float32
}

// few is the size of the largest pack whose members each look for a straight way before they search.
const few = 8

type chaser struct {
	*Chaser
	*components.Transform
}

var (
	chasers      = ecs.NewQuery[chaser]()
	localChasers = ecs.NewQuery[chaser](ecs.Contains[ecs.LocalEntity]())
)

func newHunt(w *ecs.World) *hunt {
	h := &hunt{world: w, atlas: navmesh.AtlasOf(w), byTarget: map[ecs.Entity]int32{}, targets: map[ecs.Entity]bool{}}
	h.atlas.Exempt, h.atlas.BeforeLook = h.exempt, func() { clear(h.targets) }
	return h
}

// exempt reports whether a collider is part of a chaser, or of a target that moves.
func (h *hunt) exempt(c solid.Collider) bool {
	if !c.Moves {
		return ecs.Has[Chaser](h.world, c.Entity)
	}
	if len(h.targets) == 0 {
		last := ecs.Entity(0)
		h.targets[last] = true
		for _, chaser := range ecs.Each[Chaser](h.world) {
			if chaser.Target != last {
				last, h.targets[chaser.Target] = chaser.Target, true
			}
		}
	}
	for e := c.Entity; e != 0; e = h.world.Parent(e) {
		if ecs.Has[Chaser](h.world, e) || h.targets[e] {
			return true
		}
	}
	return false
}

// Pursue is the plugin's system.
func Pursue(w *ecs.World) {
	h := ecs.Attached[hunt](w)
	if !h.survey() {
		return
	}
	i := 0
	for _, c := range chasers.Each(w) {
		p, push := &h.packs[h.packOf[i]], h.crowd.separation(i, c.Speed*h.delta)
		if agent := navmesh.Agent(c.Agent()); h.mesh == nil || agent != h.agent {
			h.agent, h.mesh = agent, h.atlas.Mesh(agent)
		}
		if push != (mgl32.Vec2{}) || !h.coast(c, p) {
			c.plan, c.corner = 0, mgl32.Vec2{}
			mesh, from := h.atlas.Enter(h.mesh, c.Position)
			to := h.move(c, p, mesh, from, push)
			c.Position[1] = mesh.Carry(c.Position[1], from, to)
			h.plane.place(c.Transform, to.XY())
		}
		c.Velocity = vec.Scale(h.plane.flatten(c.Position).Sub(h.crowd.places[i]), 1/h.delta)
		i++
	}
}

// survey reports false if there are no chasers, or a setting is out of its range.
func (h *hunt) survey() bool {
	w := h.world
	h.plane, h.delta, h.mesh = plane(ecs.Resource[Settings](w).Plane), peteca.Clock(w).Delta, nil
	h.packs, h.packOf = h.packs[:0], h.packOf[:0]
	h.crowd.reset()
	clear(h.byTarget)
	for e := range localChasers.Each(w) { // it would push the others, on this machine alone
		peteca.Fail(w, fmt.Errorf("chase: entity %v is a LocalEntity, and a Chaser is of the simulation: spawn it without that tag", e))
		return false
	}
	var check setting.Check
	last, pack := ecs.Entity(0), int32(-1)
	for e, c := range chasers.Each(w) {
		if !c.check(&check) {
			return check.Passes(w, e, "chase.Chaser")
		}
		if pack < 0 || c.Target != last {
			last, pack = c.Target, h.packFor(c.Target)
		}
		h.packs[pack].members++
		h.packOf = append(h.packOf, pack)
		var feet float32
		if h.plane == plane(components.Ground) {
			feet = c.Position[1]
		}
		h.crowd.add(h.plane.flatten(c.Position), c.Radius, feet, feet+cmp.Or(c.Height, navmesh.UsualHeight))
	}
	if len(h.packs) == 0 {
		return false
	}
	h.crowd.build()
	h.atlas.Look(components.Plane(h.plane))
	return true
}

func (h *hunt) packFor(target ecs.Entity) int32 {
	i, known := h.byTarget[target]
	if known {
		return i
	}
	var p pack
	if i = int32(len(h.packs)); len(h.packs) < cap(h.packs) {
		p.goals = h.packs[:i+1][i].goals[:0]
	}
	if p.found = ecs.Has[components.Transform](h.world, target); p.found {
		p.target = transform.World(h.world, target).Position
	}
	h.packs, h.byTarget[target] = append(h.packs, p), i
	return i
}

// coast moves a chaser on toward its corner, and reports false if something has changed, or is about to.
func (h *hunt) coast(c chaser, p *pack) bool {
	at, target := h.plane.flatten(c.Position), h.plane.flatten(p.target)
	if c.plan == 0 || !p.found || c.plan != h.mesh.Plan(at, target) {
		return false
	}
	way, distance, stride := c.corner.Sub(at), length(target.Sub(at)), float32(c.Speed*h.delta)
	if length(way) <= stride || distance-c.Stop <= stride || c.overlooks(distance) {
		return false
	}
	at = vec.AddScaled(at, way, stride/length(way))
	h.plane.place(c.Transform, at)
	h.turn(c, way)
	c.plan = h.mesh.Plan(at, target)
	return true
}

func (c *Chaser) overlooks(distance float32) bool { return c.Sight != 0 && distance > c.Sight }

func (h *hunt) turn(c chaser, heading mgl32.Vec2) {
	if heading != (mgl32.Vec2{}) {
		h.plane.face(c.Transform, heading, max(cmp.Or(c.TurnRate*h.delta, math.Pi), 0))
	}
}

func (h *hunt) goal(c chaser, p *pack, mesh *navmesh.Mesh, from navmesh.Spot) *goal {
	for i := range p.goals {
		if p.goals[i].Serves(mesh, from) {
			return &p.goals[i]
		}
	}
	g := goal{Goal: mesh.Goal(from, p.target)}
	if at := g.Position(p.target); g.Exact || h.atlas.Visible(mesh, at, p.target, h.filter(c)) {
		g.beside, g.gap = g.Near, vec.Distance(at, p.target)
	} else {
		g.gap = mgl32.InfPos
	}
	p.goals = append(p.goals, g)
	return &p.goals[len(p.goals)-1]
}

// filter finds what hides a chaser's target from it.
func (h *hunt) filter(c chaser) solid.Filter {
	return solid.Filter{Ignore: c.Ignore, Scenery: true, Except: c.Target, Skip: h.isChaser}
}

func (h *hunt) isChaser(e ecs.Entity) bool { return ecs.Has[Chaser](h.world, e) }

// move turns a chaser, sets its state, and returns where its step and a push from the others take it.
func (h *hunt) move(c chaser, p *pack, mesh *navmesh.Mesh, from navmesh.Spot, push mgl32.Vec2) navmesh.Spot {
	at, target := from.XY(), h.plane.flatten(p.target)
	heading := target.Sub(at)
	distance, stride := length(heading), float32(c.Speed*h.delta)
	if !p.found || c.overlooks(distance) {
		c.State = Idle
		return mesh.Slide(from, at.Add(push))
	}
	g := h.goal(c, p, mesh, from)
	if distance-c.Stop <= stride && h.faces(c, p, g, mesh, from) {
		c.State = Arrived
		h.turn(c, heading)
		// Those behind must not push it onto its target.
		closer := func(by float32) navmesh.Spot {
			return mesh.Slide(from, keepAway(vec.AddScaled(at.Add(push), vec.Normalize(heading), by), target, min(c.Stop, distance)))
		}
		// A last step toward a target beside a wall may go behind a corner, from where it would set off again.
		if end := closer(max(distance-c.Stop, 0)); g.Exact || !g.beside || g.Straight(end) {
			return end
		}
		return closer(0)
	}
	step, there := g.Step(from, stride, push, p.members <= few), !g.Exact && g.Holds(from, stride)
	if !there {
		heading = step.Heading
	}
	switch h.turn(c, heading); {
	case !g.beside && g.gap > c.Stop:
		c.State = Blocked
	case there:
		c.State = Arrived
	default:
		c.State = Chasing
	}
	if step.Committed {
		c.plan, c.corner = mesh.Plan(step.End.XY(), target), step.Corner
	}
	return step.End
}

// faces reports whether nothing is between a chaser and a target that is near it on the plane.
func (h *hunt) faces(c chaser, p *pack, g *goal, mesh *navmesh.Mesh, from navmesh.Spot) bool {
	if g.beside {
		return g.Straight(from)
	}
	rise := mgl32.Abs(p.target[1] - c.Position[1])
	return (!mesh.Layered() || rise <= c.Stop) && h.atlas.Visible(mesh, c.Position, p.target, h.filter(c))
}

// keepAway moves p out to a distance from a centre, if it is nearer.
func keepAway(p, centre mgl32.Vec2, distance float32) mgl32.Vec2 {
	away := p.Sub(centre)
	if gap := length(away); gap > 0 && gap < distance {
		return vec.AddScaled(centre, away, distance/gap)
	}
	return p
}
