// Package rigid holds the parts of a rigid-body engine that have no dimension:
// pools of ids, lists of contacts, heaps, colours, islands, soft constraints, the
// workers' shares and the snapshot's encoding. The 2D and the 3D engine both use it.
package rigid

import (
	"cmp"
	"slices"
)

// Pool holds values under ids from 1 on. It always gives out the lowest free
// id, so that a snapshot need not record the order in which ids were freed.
type Pool[T any] struct {
	All      []T     // by id; a free id has the zero value
	free     []int32 // from high to low, unless shuffled
	shuffled bool
}

// NewPool returns a pool that holds only the zero value, under id 0.
func NewPool[T any]() Pool[T] { return Pool[T]{All: make([]T, 1)} }

// Emptied returns a pool in the same memory, without even id 0.
func (p *Pool[T]) Emptied() Pool[T] { return Pool[T]{All: p.All[:0], free: p.free[:0]} }

// CopyTo returns a copy of the pool, in the memory of another.
func (p *Pool[T]) CopyTo(memory Pool[T]) Pool[T] {
	return Pool[T]{append(memory.All[:0], p.All...), append(memory.free[:0], p.free...), p.shuffled}
}

// Add stores a value and returns its id.
func (p *Pool[T]) Add(value T) int32 {
	if len(p.free) == 0 {
		p.All = append(p.All, value)
		return int32(len(p.All) - 1)
	}
	if p.shuffled {
		slices.SortFunc(p.free, func(a, b int32) int { return cmp.Compare(b, a) })
		p.shuffled = false
	}
	id := p.free[len(p.free)-1]
	p.free = p.free[:len(p.free)-1]
	p.All[id] = value
	return id
}

// Release clears a value and frees its id.
func (p *Pool[T]) Release(id int32) {
	var zero T
	p.All[id] = zero
	p.free = append(p.free, id)
	p.shuffled = true
}

// Resized returns a slice of n elements with any content, in the same memory if
// that has room. Otherwise it leaves room to grow by half.
func Resized[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, n+n/2)
	}
	return s[:n]
}

// Reserve returns the slice with room for n elements in all.
func Reserve[T any](s []T, n int) []T { return slices.Grow(s, max(n-len(s), 0)) }
