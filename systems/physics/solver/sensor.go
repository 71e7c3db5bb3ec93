package solver

import (
	"cmp"
	"slices"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// A contact sees a sensor only between steps. For a shape that goes in and out again
// within one, a sweep raises both events.

func (p *part) crossSensors() {
	if p.census.movingSensors+p.census.staticSensors == 0 {
		return
	}
	p.meetings = p.meetings[:0]
	for _, id := range p.fast {
		b := &p.bodies.All[id]
		for own := b.firstShape; own != 0; own = p.shapes.All[own].next {
			p.seekCrossings(own, p.shapes.All[own].sweptBox(p.shiftOf(b)))
		}
	}
	if len(p.meetings) == 0 {
		return
	}
	p.dropKnownCrossings()
	slices.SortFunc(p.meetings, compareMeetings)
	for _, m := range p.meetings {
		event := p.eventOf(&contact{a: m.own, b: m.other, flags: sensing | touching})
		p.raised = append(p.raised, event)
		event.Began = false
		p.raised = append(p.raised, event)
	}
}

func (p *part) seekCrossings(own int32, way geom.Box) {
	s := &p.shapes.All[own]
	p.far = p.far[:0]
	if s.sensor || p.census.movingSensors > 0 {
		p.far = p.appendMovers(p.far, s, way)
	}
	if s.sensor || p.census.staticSensors > 0 {
		p.far = p.fixed.AppendOverlaps(p.far, way)
	}
	for _, other := range p.far {
		if s.sensor == p.shapes.All[other].sensor {
			continue
		}
		if key, ok := p.keyFor(own, other); ok {
			p.cross(int32(key>>32), int32(key))
		}
	}
}

// cross notes two shapes, in the order of their contact, if they overlap only within the step.
func (p *part) cross(a, b int32) {
	m, sa, sb := &p.meeting, &p.shapes.All[a], &p.shapes.All[b]
	if m.Manifold.Collide(&sb.hull, &sa.hull, speculation); m.Manifold.Separation < 0 {
		return
	}
	p.setPath(&m.Mover, sa)
	p.setPath(&m.Obstacle, sb)
	if m.Start(0); m.Manifold.Separation < -engine.Slop {
		return
	}
	if time, crossed := m.Sink(engine.Slop/4, engine.Slop/2); crossed {
		p.meetings = append(p.meetings, meeting{time, a, b})
	}
}

// dropKnownCrossings leaves each pair once, and none whose contact has begun.
func (p *part) dropKnownCrossings() {
	byPair := func(a, b meeting) int {
		return cmp.Compare(rigid.PairKey(a.own, a.other), rigid.PairKey(b.own, b.other))
	}
	slices.SortFunc(p.meetings, byPair)
	p.meetings = slices.Compact(p.meetings)
	for _, contacts := range [2][]contact{p.contacts, p.dormant} {
		for i := range contacts {
			if c := &contacts[i]; c.is(sensing) && c.is(announced) {
				if at, found := slices.BinarySearchFunc(p.meetings, meeting{own: c.a, other: c.b}, byPair); found {
					p.meetings = slices.Delete(p.meetings, at, at+1)
				}
			}
		}
	}
}
