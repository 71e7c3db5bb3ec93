package ecs

import (
	"fmt"
	"reflect"
	"unsafe"
)

// layout splits a plain type into the spans that hashing and deep copying
// treat alike. Padding belongs to no span.
type layout struct {
	size  uintptr
	spans []span
	slice reflect.Type // of this type
	flat  bool         // it holds no string or slice

	to, from sliceView // scratch for assign
}

type span struct {
	at, size uintptr // size is 0 for a string or a slice
	elem     *layout // of a slice
	unhashed bool
}

type sliceHeader struct {
	data     unsafe.Pointer
	len, cap int
}

// plain returns k's layout, or an error if k is not plain data.
func (k *kind) plain() (*layout, error) {
	if k.layout == nil {
		l, err := layoutOf(k.slice.Elem(), k.name, map[reflect.Type]*layout{})
		if err != nil {
			return nil, err
		}
		k.layout = l
	}
	return k.layout, nil
}

func layoutOf(t reflect.Type, path string, seen map[reflect.Type]*layout) (*layout, error) {
	if l := seen[t]; l != nil {
		return l, nil
	}
	l := &layout{size: t.Size(), slice: reflect.SliceOf(t), flat: len(pointerOffsets(t, 0, nil)) == 0}
	seen[t] = l
	l.to.open(l.slice)
	l.from.open(l.slice)
	return l, l.add(t, span{}, path, seen)
}

// add appends the spans of a t that starts where s does.
func (l *layout) add(t reflect.Type, s span, path string, seen map[reflect.Type]*layout) (err error) {
	switch t.Kind() {
	case reflect.Struct:
		for f := range t.Fields() {
			field := span{at: s.at + f.Offset, unhashed: s.unhashed || leftOut(f)}
			if err := l.add(f.Type, field, path+"."+f.Name, seen); err != nil {
				return err
			}
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			if err := l.add(t.Elem(), span{at: s.at + i*t.Elem().Size(), unhashed: s.unhashed}, path, seen); err != nil {
				return err
			}
		}
	case reflect.String:
		l.spans = append(l.spans, s)
	case reflect.Slice:
		s.elem, err = layoutOf(t.Elem(), path, seen)
		l.spans = append(l.spans, s)
	case reflect.Pointer, reflect.UnsafePointer, reflect.Map, reflect.Chan, reflect.Func, reflect.Interface,
		reflect.Uintptr, reflect.Complex64, reflect.Complex128:
		return fmt.Errorf("ecs: %s is a %v, which cannot be hashed, copied or saved: use plain values, slices, an Entity or an Asset, or keep it beside the world with Attach", path, t)
	default:
		l.addBytes(span{at: s.at, size: t.Size(), unhashed: s.unhashed})
	}
	return err
}

func (l *layout) addBytes(s span) {
	if n := len(l.spans); n > 0 {
		if last := &l.spans[n-1]; last.size > 0 && last.at+last.size == s.at && last.unhashed == s.unhashed {
			last.size += s.size
			return
		}
	}
	l.spans = append(l.spans, s)
}

// leftOut reports whether a field is no part of hashes and saved worlds.
func leftOut(f reflect.StructField) bool { return f.Name == "_" || f.Tag.Get("ecs") == "-" }

// inherit gives a value all of another but its slices, which the two would share.
func (l *layout) inherit(dst, src unsafe.Pointer) {
	for _, s := range l.spans {
		switch to, from := unsafe.Add(dst, s.at), unsafe.Add(src, s.at); {
		case s.size > 0:
			copy(bytesAt(to, s.size), bytesAt(from, s.size))
		case s.elem == nil:
			*(*string)(to) = *(*string)(from)
		}
	}
}
