package ecs

import (
	"reflect"
	"unsafe"

	"github.com/peteca-engine/peteca/internal/bulk"
)

// clone deep-copies n values. Their slices get memory from a pool, or new memory if that is nil.
func (l *layout) clone(dst, src unsafe.Pointer, n int, from pool) {
	l.assign(dst, src, n)
	l.detach(dst, n, from)
}

// assign copies n values, which may span neighbouring allocations, and shares their slices.
//
//go:nocheckptr
func (l *layout) assign(dst, src unsafe.Pointer, n int) {
	if size := uintptr(n) * l.size; l.flat {
		bulk.Copy(unsafe.Slice((*byte)(dst), size), unsafe.Slice((*byte)(src), size))
		return
	}
	l.to.header, l.from.header = sliceHeader{dst, n, n}, sliceHeader{src, n, n}
	reflect.Copy(l.to.value, l.from.value) // for the collector's write barrier
	l.to.header, l.from.header = sliceHeader{}, sliceHeader{}
}

// sliceView lets package reflect see any memory as a slice, with no allocation.
type sliceView struct {
	header sliceHeader
	value  reflect.Value
}

func (v *sliceView) open(slice reflect.Type) {
	v.value = reflect.NewAt(slice, unsafe.Pointer(&v.header)).Elem()
}

// detach gives n values copies of their slices. Those of one field lie side by side, so the next
// copy of them is one move.
func (l *layout) detach(base unsafe.Pointer, n int, from pool) {
	for _, s := range l.spans {
		if s.elem == nil || n == 0 {
			continue
		}
		first, total := unsafe.Add(base, s.at), 0
		for i := range uintptr(n) {
			total += (*sliceHeader)(unsafe.Add(first, i*l.size)).len
		}
		memory := from.take(s.elem, total)
		s.elem.gather(memory, first, uintptr(n), l.size)
		s.elem.detach(memory, total, from)
	}
}

// gather moves n slices, whose headers lie stride bytes apart, into one array. An empty one becomes nil.
func (l *layout) gather(memory, headers unsafe.Pointer, n, stride uintptr) {
	var run unsafe.Pointer // the elements that wait to be copied
	copied, waiting := 0, 0
	at := func(index int) unsafe.Pointer { return unsafe.Add(memory, uintptr(index)*l.size) }
	for i := range n {
		slice := (*sliceHeader)(unsafe.Add(headers, i*stride))
		if slice.len == 0 {
			*slice = sliceHeader{}
			continue
		}
		if uintptr(slice.data) != uintptr(run)+uintptr(waiting)*l.size {
			l.assign(at(copied), run, waiting)
			run, copied, waiting = slice.data, copied+waiting, 0
		}
		slice.data, slice.cap = at(copied+waiting), slice.len
		waiting += slice.len
	}
	l.assign(at(copied), run, waiting)
}

// pool is the memory of a snapshot's slices, by their element.
type pool map[*layout]*sliceHeader

// take returns room for n values, or nil for none.
func (p pool) take(l *layout, n int) unsafe.Pointer {
	if n == 0 {
		return nil
	}
	if p == nil {
		return reflect.MakeSlice(l.slice, n, n).UnsafePointer()
	}
	block := p[l]
	if block == nil {
		block = new(sliceHeader)
		p[l] = block
	}
	if block.len += n; block.len > block.cap { // what was taken before stays in the old block
		block.cap = block.len + block.len/4
		block.data = reflect.MakeSlice(l.slice, block.cap, block.cap).UnsafePointer()
	}
	return unsafe.Add(block.data, uintptr(block.len-n)*l.size)
}

// reset takes all the memory back.
func (p pool) reset() {
	for _, block := range p {
		block.len = 0
	}
}
