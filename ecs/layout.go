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
	runs  []span       // those again for copying, which need not stop at padding or at what is not hashed
	slice reflect.Type // of this type
	flat  bool         // it holds no string or slice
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
	err := l.add(t, span{}, path, seen)
	for _, s := range l.spans {
		if last := len(l.runs) - 1; last >= 0 && l.runs[last].size > 0 && s.size > 0 {
			l.runs[last].size = s.at + s.size - l.runs[last].at
		} else {
			l.runs = append(l.runs, s)
		}
	}
	return l, err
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

// clone deep-copies n values. With reuse, the slices already in dst are
// overwritten where they are large enough, so dst must be their only owner.
func (l *layout) clone(dst, src unsafe.Pointer, n int, reuse bool) {
	if n == 0 {
		return
	}
	if l.flat {
		copy(bytesAt(dst, uintptr(n)*l.size), bytesAt(src, uintptr(n)*l.size))
		return
	}
	for _, s := range l.runs {
		to, from := unsafe.Add(dst, s.at), unsafe.Add(src, s.at)
		switch {
		case s.size > 0:
			for i := range uintptr(n) {
				copy(bytesAt(unsafe.Add(to, i*l.size), s.size), bytesAt(unsafe.Add(from, i*l.size), s.size))
			}
		case s.elem == nil:
			for i := range uintptr(n) {
				*(*string)(unsafe.Add(to, i*l.size)) = *(*string)(unsafe.Add(from, i*l.size))
			}
		default:
			s.elem.cloneSlices(to, from, uintptr(n), l.size, reuse)
		}
	}
}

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

// cloneSlices copies n slices that lie stride bytes apart. Without reuse they share one allocation.
func (l *layout) cloneSlices(dst, src unsafe.Pointer, n, stride uintptr, reuse bool) {
	var fresh unsafe.Pointer
	used := uintptr(0)
	for i := range n {
		to, from := (*sliceHeader)(unsafe.Add(dst, i*stride)), (*sliceHeader)(unsafe.Add(src, i*stride))
		if !reuse {
			*to = sliceHeader{}
		}
		switch {
		case to.cap >= from.len:
		case reuse: // on its own, or it would keep alive the memory of those that have outgrown theirs
			to.data, to.cap = l.allocate(from.len), from.len
		default:
			if fresh == nil {
				fresh = l.allocate(totalLength(src, n, stride))
			}
			to.data, to.cap = unsafe.Add(fresh, used), from.len
			used += uintptr(from.len) * l.size
		}
		if to.len = from.len; l.flat {
			size := uintptr(from.len) * l.size
			copy(bytesAt(to.data, size), bytesAt(from.data, size))
		} else {
			l.clone(to.data, from.data, from.len, reuse)
		}
	}
}

func (l *layout) allocate(n int) unsafe.Pointer {
	return reflect.MakeSlice(l.slice, n, n).UnsafePointer()
}

func totalLength(slices unsafe.Pointer, n, stride uintptr) (total int) {
	for i := range n {
		total += (*sliceHeader)(unsafe.Add(slices, i*stride)).len
	}
	return total
}
