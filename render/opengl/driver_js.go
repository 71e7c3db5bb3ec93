package opengl

import (
	_ "embed"
	"errors"
	"slices"
	"strings"
	"syscall/js"

	"github.com/peteca-engine/peteca/internal/bulk"
)

//go:embed webgl.js
var webglScript string

// queueLimit is the number of words past which the queue is submitted early, so that loading many
// textures in one frame does not hold a copy of them all.
const queueLimit = 1 << 20

// webgl drives WebGL2 through webgl.js. A call into JavaScript costs as much as a thousand
// instructions, so calls are queued and a frame crosses over once. In the queue a call is its code,
// its length in words, its arguments, and then any bytes.
type webgl struct {
	script js.Value
	codes  map[string]int32
	queue  []int32
	last   int // where the last call starts

	shared     js.Value // the script's copy of the queue
	sharedSize int

	objects uint32   // the highest name given out
	unused  []uint32 // names to give out again
}

func newDriver() (driver, error) {
	script := js.Global().Get("Function").New(webglScript).Invoke()
	if script.Type() == js.TypeString {
		return nil, errors.New("opengl: " + script.String())
	}
	return &webgl{script: script, codes: map[string]int32{}}, nil
}

// call queues the function of that name in webgl.js, which passes on at most ten arguments.
func (w *webgl) call(name string, args ...int) {
	if len(w.queue) > queueLimit {
		w.submit()
	}
	code, ok := w.codes[name]
	if !ok {
		code = int32(w.script.Call("codeOf", name).Int())
		w.codes[name] = code
	}
	w.last = len(w.queue)
	w.queue = append(w.queue, code, int32(2+len(args)))
	for _, arg := range args {
		w.queue = append(w.queue, int32(arg))
	}
}

// payload makes room for some bytes after the arguments of the last call.
func (w *webgl) payload(size int) []byte {
	from, words := len(w.queue), (size+3)/4
	w.queue = slices.Grow(w.queue, words)[:from+words]
	w.queue[w.last+1] += int32(words)
	return bulk.Bytes(w.queue[from:])
}

func (w *webgl) submit() {
	queued := bulk.Bytes(w.queue)
	if len(queued) == 0 {
		return
	}
	if len(queued) > w.sharedSize {
		w.sharedSize = 4 * cap(w.queue)
		w.shared = w.script.Call("reserve", w.sharedSize)
	}
	js.CopyBytesToJS(w.shared, queued)
	w.script.Call("run", len(w.queue))
	w.queue = w.queue[:0]
}

// ask calls a function whose answer depends on what is queued.
func (w *webgl) ask(name string, args ...any) js.Value {
	w.submit()
	return w.script.Call(name, args...)
}

func (*webgl) header() string { return esHeader }
func (*webgl) software() bool { return false }
func (*webgl) settle()        {}

func (w *webgl) context() (generation int, alive bool) {
	generation = w.script.Call("generation").Int()
	return generation, generation >= 0
}

func (w *webgl) getInteger(name uint32) int { return w.ask("getInteger", name).Int() }
func (w *webgl) getError() uint32           { return uint32(w.ask("getError").Int()) }
func (w *webgl) framebufferStatus() uint32  { return uint32(w.ask("framebufferStatus").Int()) }

func (w *webgl) create(kind objectKind) (object uint32) {
	if n := len(w.unused); n > 0 {
		object, w.unused = w.unused[n-1], w.unused[:n-1]
	} else {
		w.objects++
		object = w.objects
	}
	w.call("create", int(kind), int(object))
	return object
}

func (w *webgl) destroy(kind objectKind, object uint32) {
	w.call("destroy", int(kind), int(object))
	w.unused = append(w.unused, object)
}

func (w *webgl) link(program uint32, vertex, fragment string) error {
	if log := w.ask("link", program, vertex, fragment); !log.IsNull() {
		return errors.New(strings.Trim(log.String(), " \n\x00"))
	}
	return nil
}

func (w *webgl) uniformLocation(program uint32, name string) int32 {
	return int32(w.ask("uniformLocation", program, name).Int())
}

func (w *webgl) readPixels(width, height int, rgba []byte) {
	js.CopyBytesToGo(rgba, w.ask("readPixels", width, height))
}

func (w *webgl) uniform4fv(location int32, vectors []byte) {
	w.call("uniform4fv", int(location), len(vectors)/4)
	copy(w.payload(len(vectors)), vectors)
}

func (w *webgl) bufferData(target uint32, data []byte, usage uint32) {
	w.call("bufferData", int(target), len(data), int(usage))
	copy(w.payload(len(data)), data)
}

// texSubImage leaves out what lies between the rows, which in an atlas is most of the bytes.
func (w *webgl) texSubImage(x, y, width, height, rowLength int, pixels []byte) {
	w.call("texSubImage", x, y, width, height)
	packed := w.payload(4 * width * height)
	for row := range height {
		copy(packed[4*width*row:][:4*width], pixels[4*rowLength*row:])
	}
}

func (w *webgl) useProgram(program uint32)        { w.call("useProgram", int(program)) }
func (w *webgl) uniform1i(location, value int32)  { w.call("uniform1i", int(location), int(value)) }
func (w *webgl) bindVertexArray(array uint32)     { w.call("bindVertexArray", int(array)) }
func (w *webgl) bindBuffer(target, buffer uint32) { w.call("bindBuffer", int(target), int(buffer)) }
func (w *webgl) bindTexture(unit, texture uint32) { w.call("bindTexture", int(unit), int(texture)) }
func (w *webgl) texParameter(name, value uint32)  { w.call("texParameter", int(name), int(value)) }
func (w *webgl) generateMipmap()                  { w.call("generateMipmap") }
func (w *webgl) noColorBuffer()                   { w.call("noColorBuffer") }
func (w *webgl) viewport(x, y, width, height int) { w.call("viewport", x, y, width, height) }
func (w *webgl) scissor(x, y, width, height int)  { w.call("scissor", x, y, width, height) }
func (w *webgl) blendFunc(source, target uint32)  { w.call("blendFunc", int(source), int(target)) }
func (w *webgl) depthFunc(function uint32)        { w.call("depthFunc", int(function)) }
func (w *webgl) depthMask(write bool)             { w.call("depthMask", bit(write)) }
func (w *webgl) cullFace(face uint32)             { w.call("cullFace", int(face)) }
func (w *webgl) drawTriangle()                    { w.call("drawTriangle") }
func (w *webgl) drawElements(first, count int)    { w.call("drawElements", first, count) }
func (w *webgl) drawInstanced(count, copies int)  { w.call("drawInstanced", count, copies) }

func (w *webgl) texFloats(width, height int, pixels []byte) {
	w.call("texFloats", width, height)
	copy(w.payload(len(pixels)), pixels)
}

func (w *webgl) enableAttribute(location, divisor uint32) {
	w.call("enableAttribute", int(location), int(divisor))
}

func (w *webgl) vertexAttribPointer(location uint32, size int, kind uint32, normalized bool, stride, offset int) {
	w.call("vertexAttribPointer", int(location), size, int(kind), bit(normalized), stride, offset)
}

func (w *webgl) texImage(internalFormat uint32, width, height int, format, kind uint32) {
	w.call("texImage", int(internalFormat), width, height, int(format), int(kind))
}

func (w *webgl) bindFramebuffer(target, framebuffer uint32) {
	w.call("bindFramebuffer", int(target), int(framebuffer))
}

func (w *webgl) framebufferTexture(attachment, texture uint32) {
	w.call("framebufferTexture", int(attachment), int(texture))
}

func (w *webgl) framebufferStorage(attachment, renderbuffer, internalFormat uint32, samples, width, height int) {
	w.call("framebufferStorage", int(attachment), int(renderbuffer), int(internalFormat), samples, width, height)
}

func (w *webgl) blit(from, to [4]int32, mask, filter uint32) {
	w.call("blit", int(from[0]), int(from[1]), int(from[2]), int(from[3]), int(to[0]), int(to[1]), int(to[2]), int(to[3]), int(mask), int(filter))
}

func (w *webgl) setEnabled(capability uint32, enabled bool) {
	w.call("setEnabled", int(capability), bit(enabled))
}

func (w *webgl) clear(mask uint32, color [4]float32) {
	w.call("clear", int(mask))
	copy(w.payload(16), bulk.Bytes(color[:]))
}

func (w *webgl) uniformFloats(location int32, count int, values [4]float32) {
	w.call("uniformFloats", int(location), count)
	copy(w.payload(16), bulk.Bytes(values[:]))
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
