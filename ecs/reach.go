package ecs

import (
	"reflect"
	"unsafe"
)

// reach is where a type keeps slices and entities. Unlike a layout, every type
// has one: it stops at pointers, maps and interfaces, which copies share.
type reach struct {
	size     uintptr
	entities []uintptr
	slices   []sliceField
}

type sliceField struct {
	at   uintptr
	typ  reflect.Type
	elem *reach
}

func (k *kind) reached() *reach {
	if k.reach == nil {
		k.reach = reachOf(k.slice.Elem(), map[reflect.Type]*reach{})
	}
	return k.reach
}

func reachOf(t reflect.Type, seen map[reflect.Type]*reach) *reach {
	if seen[t] == nil {
		seen[t] = &reach{size: t.Size()}
		seen[t].add(t, 0, seen)
	}
	return seen[t]
}

func (r *reach) add(t reflect.Type, at uintptr, seen map[reflect.Type]*reach) {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[Entity]():
		r.entities = append(r.entities, at)
	case kind == reflect.Slice:
		r.slices = append(r.slices, sliceField{at, t, reachOf(t.Elem(), seen)})
	case kind == reflect.Struct:
		for f := range t.Fields() {
			r.add(f.Type, at+f.Offset, seen)
		}
	case kind == reflect.Array:
		for i := range uintptr(t.Len()) {
			r.add(t.Elem(), at+i*t.Elem().Size(), seen)
		}
	}
}

// duplicate is copy for a value that will be used again: dst gets slices of its own.
func (k *kind) duplicate(dst, src unsafe.Pointer) {
	if k.copy(dst, src); len(k.pointers) > 0 {
		k.reached().separate(dst, nil)
	}
}

// separate gives a value its own copy of each slice, and replaces the entities
// that have a twin.
func (r *reach) separate(p unsafe.Pointer, twins map[Entity]Entity) {
	for _, at := range r.entities {
		if e := (*Entity)(unsafe.Add(p, at)); twins[*e] != 0 {
			*e = twins[*e]
		}
	}
	for _, field := range r.slices {
		s := (*sliceHeader)(unsafe.Add(p, field.at))
		if s.cap = s.len; s.len == 0 {
			continue
		}
		own := reflect.MakeSlice(field.typ, s.len, s.len)
		reflect.Copy(own, reflect.NewAt(field.typ, unsafe.Pointer(s)).Elem())
		s.data = own.UnsafePointer()
		for i := 0; len(field.elem.entities)+len(field.elem.slices) > 0 && i < s.len; i++ {
			field.elem.separate(unsafe.Add(s.data, uintptr(i)*field.elem.size), twins)
		}
	}
}
