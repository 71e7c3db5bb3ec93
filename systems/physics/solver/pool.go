package solver

import (
	"cmp"
	"slices"
)

// pool holds values under ids from 1 on. It always gives out the lowest free
// id, so that a snapshot need not record the order in which ids were freed.
type pool[T any] struct {
	all      []T
	free     []int32 // from high to low, unless shuffled
	shuffled bool
}

func newPool[T any]() pool[T] { return pool[T]{all: make([]T, 1)} }

func (p *pool[T]) emptied() pool[T] { return pool[T]{all: p.all[:0], free: p.free[:0]} }

func (p *pool[T]) add(value T) int32 {
	if len(p.free) == 0 {
		p.all = append(p.all, value)
		return int32(len(p.all) - 1)
	}
	if p.shuffled {
		slices.SortFunc(p.free, func(a, b int32) int { return cmp.Compare(b, a) })
		p.shuffled = false
	}
	id := p.free[len(p.free)-1]
	p.free = p.free[:len(p.free)-1]
	p.all[id] = value
	return id
}

func (p *pool[T]) release(id int32) {
	var zero T
	p.all[id] = zero
	p.free = append(p.free, id)
	p.shuffled = true
}

// resized returns a slice of n elements with any content, in the same memory if
// that has room. Otherwise it leaves room to grow by half.
func resized[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, n+n/2)
	}
	return s[:n]
}

// reserve returns the slice with room for n elements in all.
func reserve[T any](s []T, n int) []T { return slices.Grow(s, max(n-len(s), 0)) }
