package input

import (
	"encoding/binary"
	"fmt"
	"iter"
	"math"
	"reflect"
	"unicode/utf8"
)

const (
	// MaxCommandSize is the most bytes in a command. A number takes its own size,
	// an int 8, and a string one more than its length.
	MaxCommandSize = 128

	commandHeader   = 5 // the type's id, and the size
	commandsPerTick = commandHeader + MaxCommandSize
	maxOutbox       = 60 * commandsPerTick
)

// Send adds a command to a player's input, for what a button or an axis cannot say,
// such as a purchase or a place on the map. The rules get it from [Commands]: in the
// next tick or, online, a few ticks later on every peer. A command for a player who is
// not [Player.Local] is ignored.
//
// T is a named type of bools, numbers, strings, and arrays and structs of them, with
// exported fields. Send panics on any other, and on a value of over [MaxCommandSize]
// bytes. A tick carries about that many bytes; the rest waits, and Send panics if a
// second's worth is waiting.
func Send[T any](to Player, command T) {
	data := appendValue(append(binary.LittleEndian.AppendUint32(nil, commandID[T]()), 0), reflect.ValueOf(&command).Elem())
	size := len(data) - commandHeader
	if size > MaxCommandSize {
		panic(fmt.Sprintf("input: this %T takes %d bytes: keep a command within %d", command, size, MaxCommandSize))
	}
	data[commandHeader-1] = byte(size)
	if seat := to.seat(); to.Local() {
		if seat.outbox += string(data); len(seat.outbox) > maxOutbox {
			panic(fmt.Sprintf("input: commands pile up behind this %T: send at most %d bytes in a tick", command, MaxCommandSize))
		}
	}
}

// Commands visits a player's commands of type T in this tick, in the order of [Send].
// Their floats are finite and their strings UTF-8; one that is otherwise is dropped. A
// peer can send any other value, so check that a command is legal before obeying it.
func Commands[T any](from Player) iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := from.seat().commands; rest != ""; {
			id, end := idAt(rest), commandHeader+int(rest[commandHeader-1])
			body := valueReader(rest[commandHeader:end])
			if rest = rest[end:]; id != commandID[T]() {
				continue
			}
			var command T
			if body.read(reflect.ValueOf(&command).Elem()) && body == "" && !yield(command) {
				return
			}
		}
	}
}

func commandID[T any]() uint32 {
	t := reflect.TypeFor[T]()
	if t.PkgPath() == "" {
		panic(fmt.Sprintf("input: a command is known by its type's name, and %v has none of yours: declare a type", t))
	}
	return idOf(t.String())
}

// splitCommands returns the whole commands that fit in one tick, and the rest.
func splitCommands(all string) (first, rest string) {
	end := 0
	for end+commandHeader <= len(all) {
		next := end + commandHeader + int(all[end+commandHeader-1])
		if next > min(len(all), commandsPerTick) {
			break
		}
		end = next
	}
	return all[:end], all[end:]
}

// wireSize is that of a bool or a number, and the same on every processor.
func wireSize(v reflect.Value) int {
	if v.Kind() == reflect.Int || v.Kind() == reflect.Uint {
		return 8
	}
	return int(v.Type().Size())
}

func appendValue(data []byte, v reflect.Value) []byte {
	var word uint64
	switch kind := v.Kind(); {
	case !v.CanSet():
		panic(fmt.Sprintf("input: a command has an unexported field of type %v: export it", v.Type()))
	case kind == reflect.String:
		return append(append(data, byte(v.Len())), v.String()...)
	case kind == reflect.Array || kind == reflect.Struct:
		for part := range partsOf(v) {
			data = appendValue(data, part)
		}
		return data
	case kind == reflect.Bool:
		if v.Bool() {
			word = 1
		}
	case v.CanInt():
		word = uint64(v.Int())
	case v.CanUint():
		word = v.Uint()
	case kind == reflect.Float32:
		word = uint64(math.Float32bits(float32(v.Float())))
	case kind == reflect.Float64:
		word = math.Float64bits(v.Float())
	default:
		panic(fmt.Sprintf("input: a command cannot hold a %v: use bools, numbers, strings, arrays and structs", v.Type()))
	}
	return binary.LittleEndian.AppendUint64(data, word)[:len(data)+wireSize(v)]
}

func partsOf(v reflect.Value) iter.Seq[reflect.Value] {
	count, part := v.Len, v.Index
	if v.Kind() == reflect.Struct {
		count, part = v.NumField, v.Field
	}
	return func(yield func(reflect.Value) bool) {
		for i := range count() {
			if !yield(part(i)) {
				return
			}
		}
	}
}

// valueReader is what is left of a command.
type valueReader string

func (r *valueReader) take(n int) (data string, ok bool) {
	if n > len(*r) {
		return "", false
	}
	data, *r = string((*r)[:n]), (*r)[n:]
	return data, true
}

// read fills v, and reports whether the bytes were fit for it.
func (r *valueReader) read(v reflect.Value) bool {
	switch kind := v.Kind(); {
	case !v.CanSet():
		return false
	case kind == reflect.String && *r != "":
		text, ok := r.take(1 + int((*r)[0]))
		if ok {
			v.SetString(text[1:])
		}
		return ok && utf8.ValidString(v.String())
	case kind == reflect.Array || kind == reflect.Struct:
		for part := range partsOf(v) {
			if !r.read(part) {
				return false
			}
		}
		return true
	}
	data, ok := r.take(wireSize(v))
	var word [8]byte
	copy(word[:], data)
	return ok && setNumber(v, binary.LittleEndian.Uint64(word[:]))
}

func setNumber(v reflect.Value, word uint64) bool {
	switch {
	case v.Kind() == reflect.Bool:
		v.SetBool(word != 0)
	case v.CanInt():
		v.SetInt(int64(word))
	case v.CanUint():
		v.SetUint(word)
	case v.CanFloat():
		f := math.Float64frombits(word)
		if v.Kind() == reflect.Float32 {
			f = float64(math.Float32frombits(uint32(word)))
		}
		v.SetFloat(f)
		return math.Abs(f) <= math.MaxFloat64
	default:
		return false
	}
	return true
}
