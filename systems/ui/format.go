package ui

import (
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"strings"
)

// Sprintf is [fmt.Sprintf] for numbers, strings and booleans, named types
// included. It allocates nothing for a result that it has made lately. It
// panics on any other argument, which fmt.Sprintf can take.
func (u *UI) Sprintf(format string, args ...any) string {
	// The arguments never reach fmt, or every caller would box them on the heap.
	u.scratch = appendText(u.scratch[:0], format)
	for _, arg := range args {
		u.scratch = appendValue(u.scratch, reflect.ValueOf(arg))
	}
	s, ok := u.formatted[string(u.scratch)]
	if !ok {
		copies := make([]any, len(args))
		for i, arg := range args {
			copies[i] = copyOf(reflect.ValueOf(arg))
		}
		s = fmt.Sprintf(format, copies...)
		u.formatted.put(string(u.scratch), s)
	}
	return s
}

func appendText(key []byte, s string) []byte {
	return append(binary.AppendUvarint(key, uint64(len(s))), s...)
}

// appendValue adds an argument's type and value to a key.
func appendValue(key []byte, v reflect.Value) []byte {
	var bits uint64
	switch {
	case v.Kind() == reflect.String:
		key = appendText(key, v.String())
	case v.Kind() == reflect.Bool:
		if v.Bool() {
			bits = 1
		}
	case v.CanInt():
		bits = uint64(v.Int())
	case v.CanUint():
		bits = v.Uint()
	case v.CanFloat():
		bits = math.Float64bits(v.Float())
	default:
		panic("ui: Sprintf and Labelf take numbers, strings and booleans, not a " + v.Kind().String() + ": use fmt.Sprintf")
	}
	t := v.Type()
	return binary.LittleEndian.AppendUint64(appendText(appendText(key, t.PkgPath()), t.Name()), bits)
}

// copyOf boxes afresh an argument that appendValue has accepted.
func copyOf(v reflect.Value) any {
	c := reflect.New(v.Type()).Elem()
	switch {
	case v.Kind() == reflect.String:
		c.SetString(strings.Clone(v.String()))
	case v.Kind() == reflect.Bool:
		c.SetBool(v.Bool())
	case v.CanInt():
		c.SetInt(v.Int())
	case v.CanUint():
		c.SetUint(v.Uint())
	default:
		c.SetFloat(v.Float())
	}
	return c.Interface()
}

// intern returns the scratch bytes as a string.
func (u *UI) intern() string {
	s, ok := u.strings[string(u.scratch)]
	if !ok {
		s = string(u.scratch)
		u.strings.put(s, s)
	}
	return s
}

// stringCache keeps the strings that were made lately.
type stringCache map[string]string

func (c stringCache) put(key, s string) {
	const most = 4096
	if len(c) >= most {
		clear(c)
	}
	c[key] = s
}
