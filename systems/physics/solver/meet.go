package solver

import (
	"cmp"
	"slices"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

// Once every body has moved, the fast ones are swept against the others that can
// move. Two that would have gone into each other end the step as they were when they
// first touched. They keep their velocities, which their contact deals with next.

// fate is what the sweeps of one step have done to a body.
type fate struct {
	changes uint8
	stopped bool // by a wall, or by a body that one stopped
	driven  bool // it was swept along by a body that nothing stops, and so passes that on
}

// maxChanges is how often in a step a body's new path is swept again.
const maxChanges = 4

// census counts the shapes that need a kind of sweep, so that a world with none does without it.
type census struct{ staticSensors, movingSensors, kinematic int }

func (c *census) count(s *shape, by int) {
	switch {
	case s.sensor && s.static:
		c.staticSensors += by
	case s.sensor:
		c.movingSensors += by
	case !s.static && !s.dynamic:
		c.kinematic += by
	}
}

// meeting is the time at which a shape of the body being swept meets another.
type meeting struct {
	time       float32
	own, other int32
}

func compareMeetings(a, b meeting) int {
	return cmp.Or(cmp.Compare(a.time, b.time), cmp.Compare(a.own, b.own), cmp.Compare(a.other, b.other))
}

// noteShape lowers the travel in a step from which a body counts as fast. A kinematic
// body may meet one much smaller than itself.
func (b *body) noteShape(s *shape) {
	beyond := s.inradius / 2
	if b.kind == engine.Kinematic {
		beyond = min(beyond, 5*speculation)
	}
	if beyond = max(beyond, speculation); b.fastBeyond == 0 || beyond < b.fastBeyond {
		b.fastBeyond = beyond
	}
	s.reach = 0
	for _, c := range s.local() {
		s.reach = max(s.reach, c.P.Sub(b.localCentre).Len())
	}
}

func (e *Engine) shiftOf(b *body) *wide.Twist { return &e.slots.Shift[b.slot] }

func (e *Engine) setPath(path *geom.Path, s *shape) {
	b := &e.bodies.All[s.body]
	shift := e.shiftOf(b)
	path.Local.Corners, path.Local.Radius, path.LocalCentre = s.local(), s.hull.Radius, b.localCentre
	path.Centre, path.Angle, path.Rot = b.centre, b.angle, b.rot
	path.Run, path.Turn, path.Swing = linear(*shift), shift.W, s.swing(shift)
}

// swing bounds how far the turning in a shift moves any of a shape.
func (s *shape) swing(shift *wide.Twist) float32 { return geom.Mul(geom.Abs(shift.W), s.reach) }

// whirls reports whether a swing could take a shape past a corner unnoticed.
func (s *shape) whirls(swing float32) bool { return swing > s.inradius && swing > speculation }

func (s *shape) sweptBox(shift *wide.Twist) geom.Box {
	box := s.hull.Bounds().Sweep(linear(*shift).Neg())
	if swing := s.swing(shift); swing > speculation {
		box = box.Grow(min(swing, s.reach+s.reach))
	}
	return box
}

// sweepBodies runs on the last part, whose outgrown boxes reach the tree last.
func (p *part) sweepBodies() {
	p.fast = p.fast[:0]
	for _, from := range p.parts {
		p.fast = append(p.fast, from.bullets...)
	}
	if len(p.fast) == 0 {
		return
	}
	// The tree still has the boxes with which the step began. Two shapes that have
	// both left theirs find each other in a tree of their own.
	p.strays.Clear()
	for _, id := range p.fast {
		b := &p.bodies.All[id]
		for own := b.firstShape; own != 0; own = p.shapes.All[own].next {
			s := &p.shapes.All[own]
			if box := s.sweptBox(p.shiftOf(b)); !s.paired.Holds(box) {
				p.strays.Insert(own, box)
			}
		}
	}
	p.strays.Commit()
	for i := 0; i < len(p.fast); i++ { //nolint:intrange // the list grows
		p.stopAtBodies(p.fast[i])
	}
	for i := 0; p.census.kinematic > 0 && i < len(p.fast); i++ {
		p.keepOutOfKinematics(p.fast[i])
	}
	p.crossSensors()
	for _, id := range p.fast {
		p.bodies.All[id].fate = fate{}
	}
}

// appendMovers appends the shapes that can move and may have been near a shape's way.
func (p *part) appendMovers(dst []int32, s *shape, way geom.Box) []int32 {
	dst = p.moving.AppendOverlaps(dst, way)
	if !s.paired.Holds(way) || p.bodies.All[s.body].fate.changes > 0 {
		dst = p.strays.AppendOverlaps(dst, way)
	}
	return dst
}

func (p *part) stopAtBodies(id int32) {
	b := &p.bodies.All[id]
	p.meetings = p.meetings[:0]
	for own := b.firstShape; own != 0; own = p.shapes.All[own].next {
		s := &p.shapes.All[own]
		if s.sensor {
			continue
		}
		p.far = p.appendMovers(p.far[:0], s, s.sweptBox(p.shiftOf(b)))
		for _, other := range p.far {
			if o := &p.shapes.All[other]; o.body != id && p.mayPass(s, o) {
				if time, met := p.meet(s, o); met {
					p.meetings = append(p.meetings, meeting{time, own, other})
				}
			}
		}
	}
	slices.SortFunc(p.meetings, compareMeetings)
	known, changes := len(p.fast), b.fate.changes
	for _, m := range p.meetings {
		// A meeting holds only while both bodies keep their paths.
		if o := &p.shapes.All[m.other]; b.fate.changes == changes && !slices.Contains(p.fast[known:], o.body) {
			p.keepApart(&p.shapes.All[m.own], o, m.time)
		}
	}
}

// mayPass reports whether two shapes that can move went too far against each other
// to be left to their contact.
func (p *part) mayPass(s, o *shape) bool {
	a, b := &p.bodies.All[s.body], &p.bodies.All[o.body]
	shiftA, shiftB := p.shiftOf(a), p.shiftOf(b)
	run, swingA, swingB := linear(*shiftA).Sub(linear(*shiftB)), s.swing(shiftA), o.swing(shiftB)
	safe := geom.Mul(s.inradius+o.inradius, 0.5)
	switch {
	case !s.dynamic:
		safe = geom.Mul(o.inradius, 0.5)
	case !o.dynamic:
		safe = geom.Mul(s.inradius, 0.5)
	}
	length := run.Len()
	if length+swingA+swingB <= max(safe, speculation) && !s.whirls(swingA) && !o.whirls(swingB) {
		return false
	}
	// The circles about the two must meet.
	apart := a.centre.Sub(b.centre)
	apart = apart.Along(run, -geom.Clamp(apart.Dot(run)/(geom.Mul(length, length)+1e-12), 0, 1))
	reach := s.reach + s.hull.Radius + o.reach + o.hull.Radius
	return apart.Dot(apart) < reach*reach && (s.dynamic || o.dynamic) && s.blocks(o) &&
		max(a.fate.changes, b.fate.changes) < 2*maxChanges && !p.joinedApart(s.body, o.body)
}

// meet returns when a shape first touches another, if it then goes well into it.
func (p *part) meet(s, o *shape) (time float32, met bool) {
	m := &p.meeting
	p.setPath(&m.Mover, s)
	p.setPath(&m.Obstacle, o)
	allowance := geom.Mul(min(s.inradius, o.inradius), 0.5)
	if m.Start(speculation); m.Manifold.Count > 0 {
		if m.Manifold.Separation < -speculation && (s.isOneWay || o.isOneWay) || p.tumble(s, o) {
			return 1, false
		}
		allowance = geom.Mul(s.inradius+o.inradius, 0.5) // their contact has been solved
	}
	time, met = m.Sink(engine.Slop/2, max(allowance, engine.Slop))
	return time, met && !p.letsThrough(o, m.Manifold.Normal) && !p.letsThrough(s, m.Manifold.Normal.Neg())
}

// tumble reports whether the two touching shapes of the meeting are dynamic ones that
// roll over each other. Stopping those in step after step would hang a falling heap in the air.
func (p *part) tumble(s, o *shape) bool {
	a, b := &p.meeting.Mover, &p.meeting.Obstacle
	return !p.bodies.All[s.body].unstoppable() && !p.bodies.All[o.body].unstoppable() &&
		a.Run.Sub(b.Run).Len() < s.inradius+o.inradius+geom.Mul(2, a.Swing+b.Swing)
}

func (b *body) unstoppable() bool { return b.kind != engine.Dynamic || b.fate.driven }

// yields reports whether a gives way to b. Of two that are being swept along, the one
// that went farther was picked up first, and pushes the other.
func yields(a, b *body, farther bool) bool {
	switch {
	case a.kind != b.kind:
		return a.kind == engine.Dynamic
	case a.fate.driven != b.fate.driven:
		return b.fate.driven
	}
	return farther != a.fate.driven
}

// keepApart ends the step of two shapes' bodies as they stood to each other at a time.
// The one that yields stops there, and goes along with the other.
func (p *part) keepApart(s, o *shape, time float32) {
	a, b := &p.bodies.All[s.body], &p.bodies.All[o.body]
	travelA, travelB := a.travel(p.shiftOf(a)), b.travel(p.shiftOf(b))
	if !yields(a, b, travelA > travelB) {
		s, o, a, b, travelA, travelB = o, s, b, a, travelB, travelA
	}
	p.enlist(s.body)
	own, other, left := *p.shiftOf(a), *p.shiftOf(b), 1-time
	p.takeBack(a, linear(own).Scale(left), geom.Mul(own.W, left))

	carry, turn := linear(other).Scale(left), float32(0)
	// Two fast ones both go on as their common centre of mass does, unless a wall
	// has stopped the other, which must stay in touch with it.
	shared := travelB > b.fastBeyond && !b.fate.stopped
	switch swing := o.swing(&other); {
	case !b.unstoppable() && (shared || swing > max(o.inradius/2, speculation)):
		var drag geom.Vec
		if shared {
			drag = linear(own).Sub(linear(other)).Scale(left * b.invMass / (a.invMass + b.invMass))
		}
		p.takeBack(b, drag.Neg(), geom.Mul(other.W, left))
		p.changePath(o.body)
		carry = carry.Add(drag)
	case b.unstoppable() && swing > engine.Slop:
		turn = geom.Mul(other.W, left)
		arm := a.centre.Sub(b.centre.Sub(carry))
		carry = carry.Add(geom.RotOf(geom.Wrap(turn)).Turn(arm).Sub(arm))
	}
	if a.invInertia == 0 {
		turn = 0
	}
	p.takeBack(a, carry.Neg(), -turn)
	a.fate.driven = a.fate.driven || b.unstoppable() && travelB > travelA
	a.fate.stopped = a.fate.stopped || b.fate.stopped
	p.changePath(s.body)
}

// enlist gives a slot to a body that slept through the step, so that it can be moved.
func (p *part) enlist(id int32) {
	if b := &p.bodies.All[id]; b.slot == 0 {
		p.rouse(id)
		p.awake, p.moved = append(p.awake, id), append(p.moved, engine.Motion{})
		b.slot = int32(len(p.awake))
		p.slots.Shift = append(p.slots.Shift[:b.slot], wide.Twist{})
	}
}

func (p *part) changePath(id int32) {
	b := &p.bodies.All[id]
	b.fate.stopped = p.stopAtWalls(b) || b.fate.stopped
	p.record(id, b, b.travel(p.shiftOf(b)))
	if b.fate.changes++; b.fate.changes <= maxChanges {
		p.fast = append(p.fast, id)
	}
}
