// Package bulk treats lists that hold no pointers as bytes, and copies large ones into memory
// that is not in the cache, as a snapshot's is.
package bulk

import (
	"slices"
	"unsafe"
)

// large is the size in bytes from which a block is worth the processor's own way to copy.
const large = 16 << 10

// Copy is the built-in copy, for blocks of one length that do not overlap.
func Copy(dst, src []byte) {
	if len(src) < large || !copyLarge(dst[:len(src)], src) {
		copy(dst, src)
	}
}

// Refill returns a copy of a list, in the memory of another. T must hold no pointers.
func Refill[T any](memory, with []T) []T {
	memory = slices.Grow(memory[:0], len(with))[:len(with)]
	Copy(Bytes(memory), Bytes(with))
	return memory
}

// Bytes returns the memory of a list.
func Bytes[T any](list []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(list))), len(list)*int(unsafe.Sizeof(list[0])))
}
