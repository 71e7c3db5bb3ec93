package ecs

import (
	"slices"
	"sync/atomic"
	"unsafe"
)

// bundle is the components of a [Bundle], none of them a bundle itself.
type bundle []Value

// bundles numbers the bundles, so that a spawn knows the last one again. Their
// keys are odd, which no type's is.
var bundles atomic.Uintptr

// Bundle makes several components into one Value, for any number of spawns in any
// world. Each entity gets its own copy of the slices in them. As ever, of two
// components of one type the last is kept, so a spawn can override a part:
//
//	var goblin = ecs.Bundle(ecs.With(Enemy{}), ecs.With(Health{30}))
//
//	w.Spawn(goblin, ecs.With(Health{90}))
func Bundle(components ...Value) Value {
	var all bundle
	for i := range components {
		all = append(all, components[i].parts()...)
	}
	return Value{Type{bundles.Add(2) | 1}, unsafe.Pointer(&all)}
}

func (v Value) isBundle() bool { return v.typ.key&1 == 1 }

// parts returns a bundle's components, or v alone.
func (v *Value) parts() []Value {
	if v.isBundle() {
		return *(*bundle)(v.ptr)
	}
	return unsafe.Slice(v, 1)
}

// unbundled returns components with a copy of each bundle's parts in its place.
func (w *World) unbundled(components []Value) []Value {
	if !slices.ContainsFunc(components, Value.isBundle) {
		return components
	}
	var all []Value
	for _, v := range components {
		if !v.isBundle() {
			all = append(all, v)
			continue
		}
		for _, part := range v.parts() {
			k := w.kind(part.typ)
			own := newDefault(k.slice.Elem())
			k.duplicate(own, part.ptr)
			all = append(all, Value{part.typ, own})
		}
	}
	return all
}
