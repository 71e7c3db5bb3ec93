package ui

import (
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"strings"
)

// Sprintf is [fmt.Sprintf] for numbers, strings and booleans, and for arrays and
// structs of them with exported fields, such as a vector. Named types keep their
// String method. It allocates nothing for a result that it has made recently. It
// panics on any other argument, such as an error, which fmt.Sprintf can take.
func (u *UI) Sprintf(format string, args ...any) string {
	// The arguments never reach fmt, or every caller would box them on the heap.
	u.scratch = appendText(u.scratch[:0], format)
	for _, arg := range args {
		var plain bool
		if u.scratch, plain = appendValue(u.scratch, reflect.ValueOf(arg)); !plain {
			panic(fmt.Sprintf("ui: Sprintf and Labelf take plain values, not a %v: pass its Error() or String(), or use fmt.Sprintf", reflect.TypeOf(arg)))
		}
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

// appendValue adds an argument's type and value to a key, if it is plain.
func appendValue(key []byte, v reflect.Value) (_ []byte, plain bool) {
	var bits uint64
	switch {
	case !v.IsValid() || !v.CanInterface():
		return key, false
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
	case v.Kind() == reflect.Array || v.Kind() == reflect.Struct:
		for i := range partCount(v) {
			if key, plain = appendValue(key, part(v, i)); !plain {
				return key, false
			}
		}
	default:
		return key, false
	}
	t := v.Type()
	return binary.LittleEndian.AppendUint64(appendText(appendText(key, t.PkgPath()), t.String()), bits), true
}

func partCount(v reflect.Value) int {
	if v.Kind() == reflect.Struct {
		return v.NumField()
	}
	return v.Len()
}

func part(v reflect.Value, i int) reflect.Value {
	if v.Kind() == reflect.Struct {
		return v.Field(i)
	}
	return v.Index(i)
}

// copyOf boxes again an argument that appendValue has accepted.
func copyOf(v reflect.Value) any {
	c := reflect.New(v.Type()).Elem()
	copyTo(c, v)
	return c.Interface()
}

func copyTo(c, v reflect.Value) {
	switch {
	case v.Kind() == reflect.String:
		c.SetString(strings.Clone(v.String()))
	case v.Kind() == reflect.Bool:
		c.SetBool(v.Bool())
	case v.CanInt():
		c.SetInt(v.Int())
	case v.CanUint():
		c.SetUint(v.Uint())
	case v.CanFloat():
		c.SetFloat(v.Float())
	default:
		for i := range partCount(v) {
			copyTo(part(c, i), part(v, i))
		}
	}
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

// stringCache keeps the strings that were made recently.
type stringCache map[string]string

func (c stringCache) put(key, s string) {
	const most = 4096
	if len(c) >= most {
		clear(c)
	}
	c[key] = s
}
