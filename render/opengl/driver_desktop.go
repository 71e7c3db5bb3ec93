//go:build cgo

package opengl

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// desktopGL drives OpenGL 3.3 core, or a later one, through go-gl.
type desktopGL struct {
	version  int // of GLSL, such as 330
	llvmpipe bool
}

// The versions of OpenGL, written as those of its GLSL are.
const (
	oldestVersion = 330
	newestVersion = 410 // the last of macOS
)

func newDriver() (driver, error) {
	if err := loadFunctions(findFunction); err != nil {
		return nil, fmt.Errorf("opengl: the graphics driver lacks %w: update it, or use -renderer soft", err)
	}
	name := gl.GetString(gl.VERSION)
	if name == nil {
		return nil, errors.New("opengl: no OpenGL context is current on this thread: open a window first")
	}
	d := desktopGL{llvmpipe: strings.Contains(gl.GoStr(gl.GetString(gl.RENDERER)), "llvmpipe")}
	d.version = min(100*d.getInteger(gl.MAJOR_VERSION)+10*d.getInteger(gl.MINOR_VERSION), newestVersion)
	if d.version < oldestVersion {
		return nil, fmt.Errorf("opengl: the context is OpenGL %s, but 3.3 is needed: update the graphics driver, or use -renderer soft", gl.GoStr(name))
	}
	return d, nil
}

// absent stands for each function that a driver lacks, and that is never called.
var absent byte

// loadFunctions lets the bindings, which are those of 4.1 and refuse a driver that lacks any of
// its functions, load a driver of 3.3. With no way to find functions it leaves that to them.
func loadFunctions(find func(name string) unsafe.Pointer) error {
	if find == nil {
		return gl.Init()
	}
	return gl.InitWithProcAddrFunc(func(name string) unsafe.Pointer {
		return cmp.Or(find(name), unsafe.Pointer(&absent))
	})
}

func pointerTo(data []byte) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(data)) }

func (d desktopGL) header() string     { return fmt.Sprintf("#version %d core\n", d.version) }
func (d desktopGL) software() bool     { return d.llvmpipe }
func (desktopGL) context() (int, bool) { return 0, true }
func (desktopGL) getError() uint32     { return gl.GetError() }
func (desktopGL) submit()              {}

func (d desktopGL) settle() {
	if d.llvmpipe {
		gl.Finish()
	}
}

func (desktopGL) getInteger(name uint32) int {
	var value int32
	gl.GetIntegerv(name, &value)
	return int(value)
}

func (desktopGL) create(kind objectKind) (object uint32) {
	switch kind {
	case bufferObject:
		gl.GenBuffers(1, &object)
	case vertexArrayObject:
		gl.GenVertexArrays(1, &object)
	case textureObject:
		gl.GenTextures(1, &object)
	case framebufferObject:
		gl.GenFramebuffers(1, &object)
	case renderbufferObject:
		gl.GenRenderbuffers(1, &object)
	case programObject:
		object = gl.CreateProgram()
	}
	return object
}

func (desktopGL) destroy(kind objectKind, object uint32) {
	switch kind {
	case bufferObject:
		gl.DeleteBuffers(1, &object)
	case vertexArrayObject:
		gl.DeleteVertexArrays(1, &object)
	case textureObject:
		gl.DeleteTextures(1, &object)
	case framebufferObject:
		gl.DeleteFramebuffers(1, &object)
	case renderbufferObject:
		gl.DeleteRenderbuffers(1, &object)
	case programObject:
		gl.DeleteProgram(object)
	}
}

func (desktopGL) link(program uint32, vertex, fragment string) error {
	if err := attachShader(program, gl.VERTEX_SHADER, vertex); err != nil {
		return err
	}
	if err := attachShader(program, gl.FRAGMENT_SHADER, fragment); err != nil {
		return err
	}
	gl.LinkProgram(program)
	return buildError(program, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog)
}

func attachShader(program, stage uint32, source string) error {
	shader := gl.CreateShader(stage)
	defer gl.DeleteShader(shader) // it lives on while it is attached
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	return buildError(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog)
}

func buildError(object, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) error {
	var ok, length int32
	if get(object, status, &ok); ok != gl.FALSE {
		return nil
	}
	log := make([]byte, 4096)
	getLog(object, int32(len(log)), &length, &log[0])
	return errors.New(strings.TrimSpace(string(log[:length])))
}

func (desktopGL) useProgram(program uint32)       { gl.UseProgram(program) }
func (desktopGL) uniform1i(location, value int32) { gl.Uniform1i(location, value) }

func (desktopGL) uniformLocation(program uint32, name string) int32 {
	return gl.GetUniformLocation(program, gl.Str(name+"\x00"))
}

func (desktopGL) uniform4fv(location int32, vectors []byte) {
	gl.Uniform4fv(location, int32(len(vectors)/16), (*float32)(pointerTo(vectors)))
}

func (desktopGL) uniformFloats(location int32, count int, v [4]float32) {
	switch count {
	case 1:
		gl.Uniform1f(location, v[0])
	case 2:
		gl.Uniform2f(location, v[0], v[1])
	case 3:
		gl.Uniform3f(location, v[0], v[1], v[2])
	default:
		gl.Uniform4f(location, v[0], v[1], v[2], v[3])
	}
}

func (desktopGL) bindVertexArray(array uint32)     { gl.BindVertexArray(array) }
func (desktopGL) bindBuffer(target, buffer uint32) { gl.BindBuffer(target, buffer) }

func (desktopGL) bufferData(target uint32, data []byte, usage uint32) {
	gl.BufferData(target, len(data), pointerTo(data), usage)
}

func (desktopGL) enableAttribute(location, divisor uint32) {
	gl.EnableVertexAttribArray(location)
	gl.VertexAttribDivisor(location, divisor)
}

func (desktopGL) vertexAttribPointer(location uint32, size int, kind uint32, normalized bool, stride, offset int) {
	gl.VertexAttribPointerWithOffset(location, int32(size), kind, normalized, int32(stride), uintptr(offset))
}

func (desktopGL) bindTexture(unit, texture uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_2D, texture)
}

func (desktopGL) texParameter(name, value uint32) {
	gl.TexParameteri(gl.TEXTURE_2D, name, int32(value))
}
func (desktopGL) generateMipmap() { gl.GenerateMipmap(gl.TEXTURE_2D) }

func (desktopGL) texImage(internalFormat uint32, width, height int, format, kind uint32) {
	gl.TexImage2D(gl.TEXTURE_2D, 0, int32(internalFormat), int32(width), int32(height), 0, format, kind, nil)
}

func (desktopGL) texFloats(width, height int, pixels []byte) {
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, int32(width), int32(height), 0, gl.RGBA, gl.FLOAT, pointerTo(pixels))
}

func (desktopGL) texSubImage(x, y, width, height, rowLength int, pixels []byte) {
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(rowLength))
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(x), int32(y), int32(width), int32(height), gl.RGBA, gl.UNSIGNED_BYTE, pointerTo(pixels))
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
}

func (desktopGL) bindFramebuffer(target, framebuffer uint32) { gl.BindFramebuffer(target, framebuffer) }
func (desktopGL) framebufferStatus() uint32                  { return gl.CheckFramebufferStatus(gl.FRAMEBUFFER) }

func (desktopGL) framebufferTexture(attachment, texture uint32) {
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0)
}

func (desktopGL) framebufferStorage(attachment, renderbuffer, internalFormat uint32, samples, width, height int) {
	gl.BindRenderbuffer(gl.RENDERBUFFER, renderbuffer)
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, int32(samples), internalFormat, int32(width), int32(height))
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffer)
}

func (desktopGL) noColorBuffer() {
	gl.DrawBuffer(gl.NONE)
	gl.ReadBuffer(gl.NONE)
}

func (desktopGL) blit(from, to [4]int32, mask, filter uint32) {
	gl.BlitFramebuffer(from[0], from[1], from[2], from[3], to[0], to[1], to[2], to[3], mask, filter)
}

func (desktopGL) readPixels(width, height int, rgba []byte) {
	gl.ReadPixels(0, 0, int32(width), int32(height), gl.RGBA, gl.UNSIGNED_BYTE, pointerTo(rgba))
}

func (desktopGL) setEnabled(capability uint32, enabled bool) {
	if enabled {
		gl.Enable(capability)
	} else {
		gl.Disable(capability)
	}
}

func (desktopGL) viewport(x, y, w, h int)              { gl.Viewport(int32(x), int32(y), int32(w), int32(h)) }
func (desktopGL) scissor(x, y, w, h int)               { gl.Scissor(int32(x), int32(y), int32(w), int32(h)) }
func (desktopGL) blendFunc(source, destination uint32) { gl.BlendFunc(source, destination) }
func (desktopGL) depthFunc(function uint32)            { gl.DepthFunc(function) }
func (desktopGL) depthMask(write bool)                 { gl.DepthMask(write) }
func (desktopGL) cullFace(face uint32)                 { gl.CullFace(face) }
func (desktopGL) drawTriangle()                        { gl.DrawArrays(gl.TRIANGLES, 0, 3) }

func (desktopGL) clear(mask uint32, color [4]float32) {
	gl.ClearColor(color[0], color[1], color[2], color[3])
	gl.Clear(mask)
}

func (desktopGL) drawElements(first, count int) {
	gl.DrawElementsWithOffset(gl.TRIANGLES, int32(count), gl.UNSIGNED_INT, uintptr(4*first))
}

func (desktopGL) drawInstanced(count, instances int) {
	gl.DrawElementsInstanced(gl.TRIANGLES, int32(count), gl.UNSIGNED_INT, nil, int32(instances))
}
