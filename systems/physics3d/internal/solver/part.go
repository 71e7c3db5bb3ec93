package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/bvh"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/wide"
)

// part is one worker's share of a step. A job writes only to its own run of
// bodies or contacts, and lists what needs more than that. The lists are then
// worked off in the order of the parts, which is the order that a lone worker
// would have met, so the number of parts leaves no trace.
type part struct {
	*Engine
	rigid.Share

	heaped       []int32  // shapes whose pairs are left to rigid.Heaps
	pairs        []uint64 // new, as the two shapes' ids
	changed      []int32  // contacts that settle must look at
	solved       []int32  // contacts that are in a batch
	bouncy       []int32  // those of them that can bounce
	bouncing     []bounce
	sunk         []int32      // bodies that end the step deep in a wall
	hasty        []int32      // dynamic bodies that were swept against the walls
	bullets      []int32      // bodies that could have passed through a sensor, or one that moves
	outgrown     []bvh.Entry3 // shapes that got a new fat box
	found, walls []int32      // results of tree queries, for an outer and an inner loop

	batches []wide.Batch
	runs    [rigid.Colours][solid.MaxPoints]wide.Run // by colour and number of points

	mover, wall         *shape // those that collider is comparing
	collider, neighbour solid.Collider
	_                   [64]byte // keeps the next part off this one's cache line
}

// bodiesPerWorker is the least share that is worth another core's waiting.
const bodiesPerWorker = 200

// roomyShapes is how many moving shapes get memory in advance for as many contacts as
// a pile gives them, so that a game's steps do not allocate. Beyond it, memory follows need.
const roomyShapes = 1000

// hire returns the parts for a step.
func (e *Engine) hire() []*part {
	n := min(e.workers, max(len(e.awake)/bodiesPerWorker, 1))
	e.parts = rigid.Hire(e.parts, n, func() *part { return &part{Engine: e} })
	room := min(len(e.awake), roomyShapes)
	e.contacts, e.keys = rigid.Reserve(e.contacts, 12*room), rigid.Reserve(e.keys, 8*room)
	e.sorter.Reserve(4 * room)
	e.refitted = rigid.Reserve(e.refitted, len(e.shapes.All))
	for i, p := range e.parts {
		p.Share = rigid.Share{Index: i, Of: n}
		own := room/n + 16
		p.pairs, p.changed, p.solved = rigid.Reserve(p.pairs, 8*own), rigid.Reserve(p.changed, 8*own), rigid.Reserve(p.solved, 8*own)
		p.bouncing, p.outgrown = rigid.Reserve(p.bouncing, own), rigid.Reserve(p.outgrown, own)
		for _, ids := range [6]*[]int32{&p.bouncy, &p.sunk, &p.hasty, &p.bullets, &p.found, &p.walls} {
			*ids = rigid.Reserve(*ids, own)
		}
	}
	return e.parts
}
