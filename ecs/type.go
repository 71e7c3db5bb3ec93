package ecs

import (
	"reflect"
	"unsafe"
)

// Type names a component, resource or event type in filters and declarations.
type Type struct {
	// key is the address of the runtime's descriptor of *T, which never moves
	// or goes. Unlike a reflect.Type it costs nothing to get and is quick to
	// hash. Were it a pointer, keeping it would make each Value's component
	// escape to the heap.
	key uintptr
}

// TypeOf returns the Type of T.
func TypeOf[T any]() Type { return typeOfPointer((*T)(nil)) }

func typeOfPointer(p any) Type { return Type{*(*uintptr)(unsafe.Pointer(&p))} }

// descriptor returns the type that key describes, which is *T.
func (t Type) descriptor() reflect.Type {
	words := [2]uintptr{t.key}
	return reflect.TypeOf(*(*any)(unsafe.Pointer(&words)))
}

func (t Type) reflect() reflect.Type { return t.descriptor().Elem() }

// String returns the type's package and name, such as "components.Transform".
func (t Type) String() string { return withoutArgumentPaths(t.reflect().String()) }

// Value is a component on its way to an entity. Make one with [With], or
// several with [Bundle].
type Value struct {
	typ Type
	ptr unsafe.Pointer
}

// With wraps a component for [World.Spawn] and [World.Insert].
func With[T any](component T) Value {
	return Value{TypeOf[T](), unsafe.Pointer(&component)}
}

// Defaulter is a component or resource whose starting value is not zero.
// [Default], [Add] and [Resource] honour it, and so does [World.Load] for the
// fields that a file lacks, at any depth.
type Defaulter interface {
	SetDefaults()
}

// Default returns T's starting value: zero, unless *T is a [Defaulter].
func Default[T any]() T {
	var v T
	if d, ok := any(&v).(Defaulter); ok {
		d.SetDefaults()
	}
	return v
}
