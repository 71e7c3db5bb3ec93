package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/bvh"
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

// part is one worker's share of a step. A job writes only to its own run of
// bodies or contacts, and lists what needs more than that. The lists are then
// worked off in the order of the parts, which is the order that a lone worker
// would have met, so the number of parts leaves no trace.
type part struct {
	*Engine
	rigid.Share

	heaped    []int32  // shapes whose pairs are left to pairHeaps
	pairs     []uint64 // new, as the two shapes' ids
	changed   []int32  // contacts that settle must look at
	solid     []int32  // contacts that are in a batch
	bouncing  []bounce
	sunk      []int32     // contacts that end the step in a wall
	bullets   []int32     // bodies that could have passed through another that moves
	outgrown  []bvh.Entry // shapes that got a new fat box
	near, far []int32     // results of tree queries, for an inner and an outer loop

	batches      []wide.Batch
	runs         [rigid.Colours][2]wide.Run // by colour and number of points
	pins         []wide.Pins
	lines        []wide.Lines
	jointRuns    []jointRuns // by colour
	jointBatches [rigid.Colours]int
	fetched      float32 // keeps the loads that only fetch shapes from being optimised away
	meeting      geom.Meeting
	sweep        geom.Sweep
	_            [64]byte // keeps the next part off this one's cache line
}

// bodiesPerWorker is the least share that is worth another core's waiting.
const bodiesPerWorker = 750

// roomyShapes is how many shapes get memory in advance for as many contacts as
// a pile gives them, so that a game's steps do not allocate. Beyond it, memory
// follows need.
const roomyShapes = 3200

// hire returns the parts for a step.
func (e *Engine) hire() []*part {
	n := min(e.workers, max(len(e.awake)/e.share, 1))
	e.parts = rigid.Hire(e.parts, n, func() *part { return &part{Engine: e} })
	room := min(len(e.shapes.All), roomyShapes)
	e.contacts = rigid.Reserve(e.contacts, max(6*room, len(e.shapes.All)/2))
	e.keys = rigid.Reserve(e.keys, 4*room)
	e.sorter.Reserve(3 * room / 2)
	e.fast, e.meetings = rigid.Reserve(e.fast, room), rigid.Reserve(e.meetings, 16)
	e.refitted = rigid.Reserve(e.refitted, len(e.shapes.All))
	for i, p := range e.parts {
		p.Share = rigid.Share{Index: i, Of: n}
		p.makeRoom(room/n + 16)
	}
	return e.parts
}

func (p *part) makeRoom(shapes int) {
	p.pairs, p.changed, p.solid = rigid.Reserve(p.pairs, 4*shapes), rigid.Reserve(p.changed, 4*shapes), rigid.Reserve(p.solid, 4*shapes)
	p.bouncing, p.bullets = rigid.Reserve(p.bouncing, shapes), rigid.Reserve(p.bullets, shapes)
	p.outgrown, p.near, p.far = rigid.Reserve(p.outgrown, shapes), rigid.Reserve(p.near, shapes), rigid.Reserve(p.far, shapes)
	p.sunk = rigid.Reserve(p.sunk, shapes)
	p.batches = rigid.Reserve(p.batches, 5*shapes/2/wide.Width+2*rigid.Colours)
}
