package draw

import (
	"slices"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// rankOf breaks the tie between sprites of one depth. It is the entity's slot, which
// is the same for all its life, and after a rollback or a load; its row in a chunk is not.
func rankOf(e ecs.Entity) uint32 { return uint32(e) }

// ranker holds the memory that putting a layer in order of rank reuses.
type ranker struct {
	keys, spare []uint64 // a rank, above the index of its quad
	runOf       []int32
	quads       []render.Quad
	runs        []run
}

// sort returns a layer's quads in order of rank, and makes its runs refer to those.
func (r *ranker) sort(l *layer) []render.Quad {
	ranks := l.ranks[:len(l.quads)]
	if ascending(ranks) {
		return l.quads
	}
	r.sortKeys(ranks)
	r.quads = slices.Grow(r.quads[:0], len(ranks))[:len(ranks)]
	for i, key := range r.keys {
		r.quads[i] = l.quads[uint32(key)]
	}
	if len(l.runs) > 1 {
		r.recut(l)
	}
	return r.quads
}

// ascending is slices.IsSorted with one branch for four ranks, as every frame pays for it.
func ascending(ranks []uint32) bool {
	for ; len(ranks) > 4; ranks = ranks[4:] {
		a, b, c, d, e := int64(ranks[0]), int64(ranks[1]), int64(ranks[2]), int64(ranks[3]), int64(ranks[4])
		if (b-a)|(c-b)|(d-c)|(e-d) < 0 {
			return false
		}
	}
	return slices.IsSorted(ranks)
}

// recut finds the runs of the sorted quads.
func (r *ranker) recut(l *layer) {
	at := len(l.quads)
	r.runOf = slices.Grow(r.runOf[:0], at)[:at]
	for i := len(l.runs) - 1; i >= 0; i-- {
		for ; at > l.runs[i].first; at-- {
			r.runOf[at-1] = int32(i)
		}
	}
	r.runs = append(r.runs[:0], l.runs...)
	clear(l.runs)
	l.runs = l.runs[:0]
	last := int32(-1)
	for i, key := range r.keys {
		from := r.runOf[uint32(key)]
		if from != last && (last < 0 || !r.runs[from].isLike(&r.runs[last])) {
			l.runs = append(l.runs, r.runs[from])
			l.runs[len(l.runs)-1].first = i
		}
		last = from
	}
	clear(r.runs)
}

// sortKeys is a radix sort, where there are too many to compare.
func (r *ranker) sortKeys(ranks []uint32) {
	const few, digit = 256, 11
	r.keys = r.keys[:0]
	var bits uint32
	for i, rank := range ranks {
		r.keys, bits = append(r.keys, uint64(rank)<<32|uint64(i)), bits|rank
	}
	if len(ranks) <= few {
		slices.Sort(r.keys)
		return
	}
	r.spare = slices.Grow(r.spare[:0], len(ranks))[:len(ranks)]
	for shift := 32; bits != 0; shift, bits = shift+digit, bits>>digit {
		var starts [1 << digit]int32
		for _, key := range r.keys {
			starts[key>>shift%(1<<digit)]++
		}
		var total int32
		for i, count := range &starts {
			starts[i], total = total, total+count
		}
		for _, key := range r.keys {
			start := &starts[key>>shift%(1<<digit)]
			r.spare[*start] = key
			*start++
		}
		r.keys, r.spare = r.spare, r.keys
	}
}

func (r *run) isLike(other *run) bool {
	return r.texture == other.texture && r.z == other.z && r.finish == other.finish
}
