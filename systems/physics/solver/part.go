package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/bvh"
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

// part is one worker's share of a step. A job writes only to its own run of
// bodies or contacts, and lists what needs more than that. The lists are then
// worked off in the order of the parts, which is the order that a lone worker
// would have met, so the number of parts leaves no trace.
type part struct {
	*Engine
	index, of int

	heaped    []int32  // shapes whose pairs are left to pairHeaps
	pairs     []uint64 // new, as the two shapes' ids
	changed   []int32  // contacts that settle must look at
	solid     []int32  // contacts that are in a batch
	bouncing  []bounce
	sunk      []int32     // bodies that end the step in a wall
	bullets   []int32     // bodies that could have passed through another that moves
	outgrown  []bvh.Entry // shapes that got a new fat box
	near, far []int32     // results of tree queries, for an inner and an outer loop

	batches []wide.Batch
	runs    [colours][2]wide.Run // by colour and number of points
	fetched float32              // keeps the loads that only fetch shapes from being optimised away
	sweep   geom.Sweep
	_       [64]byte // keeps the next part off this one's cache line
}

// bodiesPerWorker is the least share that is worth another core's waiting.
const bodiesPerWorker = 400

// roomyShapes is how many shapes get memory in advance for as many contacts as
// a pile gives them, so that a game's steps do not allocate. Beyond it, memory
// follows need.
const roomyShapes = 3200

// hire returns the parts for a step.
func (e *Engine) hire() []*part {
	n := min(e.workers, max(len(e.awake)/bodiesPerWorker, 1))
	e.parts = e.parts[:min(n, cap(e.parts))]
	e.parts = append(e.parts, make([]*part, n-len(e.parts))...)
	room := min(len(e.shapes.all), roomyShapes)
	e.contacts = reserve(e.contacts, max(6*room, len(e.shapes.all)/2))
	e.spare, e.keys = reserve(e.spare, 3*room/2), reserve(e.keys, 4*room)
	e.refitted = reserve(e.refitted, len(e.shapes.all))
	for i := range e.parts {
		if e.parts[i] == nil {
			e.parts[i] = &part{Engine: e}
		}
		p := e.parts[i]
		p.index, p.of = i, n
		p.makeRoom(room/n + 16)
	}
	return e.parts
}

func (p *part) makeRoom(shapes int) {
	p.pairs, p.changed, p.solid = reserve(p.pairs, 4*shapes), reserve(p.changed, 4*shapes), reserve(p.solid, 4*shapes)
	p.bouncing, p.bullets = reserve(p.bouncing, shapes), reserve(p.bullets, shapes)
	p.outgrown, p.near, p.far = reserve(p.outgrown, shapes), reserve(p.near, shapes), reserve(p.far, shapes)
	p.sunk = reserve(p.sunk, shapes)
	p.batches = reserve(p.batches, 5*shapes/2/wide.Width+2*colours)
}

// share returns this part's run of n things.
func (p *part) share(n int) (low, high int) { return n * p.index / p.of, n * (p.index + 1) / p.of }
