package ecs

import (
	"encoding"
	"iter"
	"reflect"
	"unsafe"
)

// Resource returns the world's one T, which starts at its [Default] value. The
// pointer is valid for the life of the world, restores and loads included.
func Resource[T any](w *World) *T { return (*T)(w.resource(TypeOf[T]())) }

func (w *World) resource(t Type) unsafe.Pointer {
	k := w.kind(t)
	if !k.isResource.Load() {
		k.isResource.Store(true)
	}
	return k.resource
}

// ResourceOf is [Resource] as a settable value, for tools.
func (w *World) ResourceOf(t Type) reflect.Value { return w.kind(t).value(w.resource(t)) }

// Resources yields each resource that differs from its [Default], as a settable
// value and in the order of their names, for tools such as inspectors.
func (w *World) Resources() iter.Seq2[Type, reflect.Value] {
	return func(yield func(Type, reflect.Value) bool) {
		for _, k := range w.known.sorted {
			if !k.resourceUntouched() && !yield(k.typ, k.value(k.resource)) {
				return
			}
		}
	}
}

func (k *kind) resourceUntouched() bool {
	return string(bytesAt(k.resource, k.size)) == string(bytesAt(k.fresh, k.size))
}

// Attach keeps a value beside the world, for what is not plain data: an
// engine, a cache, a mixer. It is never hashed. It joins snapshots only if *T
// is both an [encoding.BinaryAppender] and an [encoding.BinaryUnmarshaler], and
// then saved worlds too if its class is [Simulation]. Nil takes the value away.
func Attach[T any](w *World, value *T) {
	k := w.kind(TypeOf[T]())
	k.attached, k.stateful = unsafe.Pointer(value), nil
	if value != nil {
		k.stateful, _ = any(value).(stateful)
	}
}

// Attached returns the value given to [Attach], or nil.
func Attached[T any](w *World) *T { return (*T)(w.kind(TypeOf[T]()).attached) }

// Memento is an attachment's state in a [Snapshot], where bytes would be too slow. An
// attachment that joins snapshots may also have the method
//
//	Remember(spare ecs.Memento) ecs.Memento
//
// It returns a copy of its state, in the memory of spare if that is not nil; or nil, to be asked for bytes.
type Memento interface {
	// Restore gives the attachment that state again. It may be called many times.
	Restore()
}

// stateful is an attachment that belongs in snapshots and saves.
type stateful interface {
	encoding.BinaryAppender
	encoding.BinaryUnmarshaler
}
