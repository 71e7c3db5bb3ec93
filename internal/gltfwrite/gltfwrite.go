// Package gltfwrite puts glTF files together, for tests, benchmarks and the example's
// model. It checks nothing, so that it can make broken files too.
package gltfwrite

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"maps"
)

// Object is a JSON object.
type Object = map[string]any

// File is a document and its one buffer.
type File struct {
	Root Object
	Data []byte
}

// New returns a file with nothing in it.
func New() *File { return &File{Root: Object{"asset": Object{"version": "2.0"}}} }

// Add appends to one of the document's lists, and returns the index.
func (f *File) Add(list string, item Object) int {
	items, _ := f.Root[list].([]Object)
	f.Root[list] = append(items, item)
	return len(items)
}

// At returns an item of one of the document's lists.
func (f *File) At(list string, index int) Object { return f.Root[list].([]Object)[index] }

// View adds a buffer view of values that have a fixed size.
func View[T any](f *File, values ...T) int {
	start := len(f.Data)
	data := must(binary.Append(f.Data, binary.LittleEndian, values))
	f.Data = pad(data, 0)
	return f.Add("bufferViews", Object{"buffer": 0, "byteOffset": start, "byteLength": len(data) - start})
}

// Component is a type of number that an accessor can hold.
type Component interface {
	int8 | uint8 | int16 | uint16 | uint32 | float32
}

// Accessor adds an accessor of a type such as "VEC3", and its view.
func Accessor[T Component](f *File, shape string, numbers ...T) int {
	kinds := map[any]int{int8(0): 5120, uint8(0): 5121, int16(0): 5122, uint16(0): 5123, uint32(0): 5125, float32(0): 5126}
	width := map[string]int{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}[shape]
	low, high := make([]float32, width), make([]float32, width)
	for i, n := range numbers {
		if x, c := float32(n), i%width; i < width {
			low[c], high[c] = x, x
		} else {
			low[c], high[c] = min(low[c], x), max(high[c], x)
		}
	}
	return f.Add("accessors", Object{
		"bufferView": View(f, numbers...), "componentType": kinds[T(0)],
		"type": shape, "count": len(numbers) / width, "min": low, "max": high,
	})
}

// Floats is [Accessor] for the commonest type of number.
func (f *File) Floats(shape string, numbers ...float32) int { return Accessor(f, shape, numbers...) }

// Channel is the keys of one property of a node: "translation", "rotation", "scale" or "weights".
type Channel struct {
	Node                int
	Path, Interpolation string
	Times, Values       []float32
}

// Clip adds an animation.
func (f *File) Clip(name string, channels ...Channel) {
	var targets, samplers []Object
	for i, c := range channels {
		shape := map[string]string{"translation": "VEC3", "rotation": "VEC4", "scale": "VEC3", "weights": "SCALAR"}[c.Path]
		sampler := Object{"input": f.Floats("SCALAR", c.Times...), "output": f.Floats(shape, c.Values...)}
		if c.Interpolation != "" {
			sampler["interpolation"] = c.Interpolation
		}
		targets, samplers = append(targets, Object{"sampler": i, "target": Object{"node": c.Node, "path": c.Path}}), append(samplers, sampler)
	}
	f.Add("animations", Object{"name": name, "channels": targets, "samplers": samplers})
}

// JSON returns a .gltf whose buffer is at a URI or, if that is empty, in a GLB.
func (f *File) JSON(uri string) []byte {
	root, buffer := maps.Clone(f.Root), Object{"byteLength": len(f.Data)}
	if uri != "" {
		buffer["uri"] = uri
	}
	root["buffers"] = []Object{buffer}
	return must(json.Marshal(root))
}

// Embedded returns a .gltf that holds its buffer.
func (f *File) Embedded() []byte { return f.JSON(DataURI("application/octet-stream", f.Data)) }

// GLB returns a .glb.
func (f *File) GLB() []byte {
	const headers = 12 + 8 + 8
	text, number := pad(f.JSON(""), ' '), func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	return bytes.Join([][]byte{
		[]byte("glTF"), number(2), number(headers + len(text) + len(f.Data)),
		number(len(text)), []byte("JSON"), text,
		number(len(f.Data)), []byte("BIN\x00"), f.Data,
	}, nil)
}

// DataURI returns a URI that holds data.
func DataURI(mediaType string, data []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
}

func pad(data []byte, with byte) []byte {
	return append(data, bytes.Repeat([]byte{with}, -len(data)&3)...)
}

func must(data []byte, err error) []byte {
	if err != nil {
		panic(err)
	}
	return data
}
