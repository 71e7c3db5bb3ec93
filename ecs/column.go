package ecs

import (
	"reflect"
	"unsafe"
)

const wordSize = unsafe.Sizeof(uintptr(0))

// column is an array of one kind's values. Its owner knows its length.
type column struct {
	kind *kind
	base unsafe.Pointer
	size uintptr
}

func (c *column) at(row int) unsafe.Pointer { return unsafe.Add(c.base, uintptr(row)*c.size) }

// grow moves the first n values to a new array.
func (c *column) grow(n, capacity int) {
	k := c.kind
	bigger := reflect.MakeSlice(k.slice, capacity, capacity)
	if n > 0 {
		reflect.Copy(bigger, reflect.SliceAt(k.slice.Elem(), c.base, n))
	}
	c.base, c.size = bigger.UnsafePointer(), k.size
}

// buffer is a column that knows its own length.
type buffer struct {
	column
	len, cap int
}

func (b *buffer) resize(n int) {
	if n > b.cap {
		capacity := max(n, 2*b.cap, 4)
		b.grow(b.cap, capacity)
		b.cap = capacity
	}
	b.len = n
}

func (b *buffer) push(value unsafe.Pointer) {
	b.resize(b.len + 1)
	b.kind.copy(b.at(b.len-1), value)
}

// dropFirst removes the first n values.
func (b *buffer) dropFirst(n int) {
	for i := n; i < b.len; i++ {
		b.kind.copy(b.at(i-n), b.at(i))
	}
	for i := b.len - n; i < b.len; i++ {
		b.kind.forget(b.at(i))
	}
	b.len -= n
}

// copy assigns one value. It is several times faster than reflect, and lets
// src stay on the caller's stack.
func (k *kind) copy(dst, src unsafe.Pointer) {
	// Pointers go first, as pointers, for the collector's write barrier.
	for _, at := range k.pointers {
		*(*unsafe.Pointer)(unsafe.Add(dst, at)) = *(*unsafe.Pointer)(unsafe.Add(src, at))
	}
	if k.size-8 > 8 {
		copy(bytesAt(dst, k.size), bytesAt(src, k.size))
		return
	}
	// From 8 to 16 bytes, two words that may overlap beat a call to memmove.
	*(*[8]byte)(dst) = *(*[8]byte)(src)
	*(*[8]byte)(unsafe.Add(dst, k.size-8)) = *(*[8]byte)(unsafe.Add(src, k.size-8))
}

// copyMany assigns n values.
func (k *kind) copyMany(dst, src unsafe.Pointer, n int) {
	if len(k.pointers) == 0 {
		copy(bytesAt(dst, uintptr(n)*k.size), bytesAt(src, uintptr(n)*k.size))
		return
	}
	for i := range uintptr(n) {
		k.copy(unsafe.Add(dst, i*k.size), unsafe.Add(src, i*k.size))
	}
}

// forgetAll is forget for the first n values.
func (c *column) forgetAll(n int) {
	for row := 0; len(c.kind.pointers) > 0 && row < n; row++ {
		c.kind.forget(c.at(row))
	}
}

// forget clears a vacated value's pointers, so that it keeps nothing alive.
func (k *kind) forget(p unsafe.Pointer) {
	for _, at := range k.pointers {
		*(*unsafe.Pointer)(unsafe.Add(p, at)) = nil
	}
}

func bytesAt(p unsafe.Pointer, n uintptr) []byte { return unsafe.Slice((*byte)(p), n) }

func pointerOffsets(t reflect.Type, at uintptr, offsets []uintptr) []uintptr {
	switch t.Kind() {
	case reflect.Pointer, reflect.UnsafePointer, reflect.Map, reflect.Chan, reflect.Func, reflect.String, reflect.Slice:
		return append(offsets, at)
	case reflect.Interface:
		return append(offsets, at, at+wordSize)
	case reflect.Struct:
		for f := range t.Fields() {
			offsets = pointerOffsets(f.Type, at+f.Offset, offsets)
		}
	case reflect.Array:
		inner := pointerOffsets(t.Elem(), at, nil)
		for i := 0; len(inner) > 0 && i < t.Len(); i++ {
			for _, offset := range inner {
				offsets = append(offsets, offset+uintptr(i)*t.Elem().Size())
			}
		}
	}
	return offsets
}
