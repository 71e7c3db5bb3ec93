package opengl

// driver is the part of OpenGL that 3.3 core and WebGL2 share. Each method is the GL function of
// its name, or a fixed run of them. Arguments are numbers and bytes, and nothing that a warm frame
// calls returns a value but context, so a driver may queue calls and cross into a browser rarely.
// It must copy any bytes that it keeps.
type driver interface {
	// header is the start of every shader: its version, and any default precisions.
	header() string
	// software reports llvmpipe, where a pixel pays far more for a uniform than for a flat input, and
	// for a filter than for none.
	software() bool
	// settle waits for a software driver to finish what it has been given. With a GPU it does nothing.
	settle()
	// context reports whether drawing is possible now, and a number that changes each time that the
	// context comes back after a loss, when every object made before is gone.
	context() (generation int, alive bool)
	getInteger(name uint32) int
	getError() uint32
	// submit hands over the calls that are queued.
	submit()

	create(kind objectKind) uint32
	destroy(kind objectKind, object uint32)

	// link builds a program from whole sources. The error's text is the compiler's log.
	link(program uint32, vertex, fragment string) error
	useProgram(program uint32)
	uniformLocation(program uint32, name string) int32 // -1 if there is none
	uniform1i(location int32, value int32)
	uniform4fv(location int32, vectors []byte)
	// uniformFloats is uniform1f to uniform4f, by the count.
	uniformFloats(location int32, count int, values [4]float32)

	bindVertexArray(array uint32)
	bindBuffer(target, buffer uint32)
	bufferData(target uint32, data []byte, usage uint32)
	// enableAttribute is enableVertexAttribArray and vertexAttribDivisor.
	enableAttribute(location, divisor uint32)
	vertexAttribPointer(location uint32, size int, kind uint32, normalized bool, stride, offset int)

	// bindTexture is activeTexture and bindTexture. Every texture is a TEXTURE_2D.
	bindTexture(unit, texture uint32)
	texParameter(name, value uint32)
	// texImage gives the bound texture undefined pixels.
	texImage(internalFormat uint32, width, height int, format, kind uint32)
	// texSubImage uploads RGBA bytes whose rows start rowLength pixels apart.
	texSubImage(x, y, width, height, rowLength int, pixels []byte)
	// texFloats gives the bound texture new pixels, of four floats each.
	texFloats(width, height int, pixels []byte)
	generateMipmap()

	bindFramebuffer(target, framebuffer uint32)
	framebufferTexture(attachment, texture uint32)
	// framebufferStorage gives a renderbuffer storage, and attaches it to the bound framebuffer.
	framebufferStorage(attachment, renderbuffer, internalFormat uint32, samples, width, height int)
	// noColorBuffer sets the draw and read buffers of the bound framebuffer to NONE.
	noColorBuffer()
	framebufferStatus() uint32
	// blit copies from the read to the draw framebuffer. Rectangles are x0, y0, x1, y1.
	blit(from, to [4]int32, mask, filter uint32)
	readPixels(width, height int, rgba []byte)

	setEnabled(capability uint32, enabled bool)
	viewport(x, y, width, height int)
	scissor(x, y, width, height int)
	blendFunc(source, destination uint32)
	depthFunc(function uint32)
	depthMask(write bool)
	cullFace(face uint32)
	// clear is clearColor and clear.
	clear(mask uint32, color [4]float32)
	// drawTriangle draws three vertices that have no attributes.
	drawTriangle()
	// drawElements draws triangles from 32-bit indices, and drawInstanced draws copies of them all.
	drawElements(first, count int)
	drawInstanced(count, instances int)
}

// esHeader is the header of a browser.
const esHeader = "#version 300 es\nprecision highp float;\nprecision highp int;\n" +
	"precision highp sampler2D;\nprecision highp sampler2DShadow;\n"

type objectKind uint8

const (
	bufferObject objectKind = iota
	vertexArrayObject
	textureObject
	framebufferObject
	renderbufferObject
	programObject
)

// The values of OpenGL's constants, which are the same in WebGL2.
const (
	glZero                 = 0
	glOne                  = 1
	glDepthBufferBit       = 0x0100
	glLequal               = 0x0203
	glGreater              = 0x0204
	glOneMinusSrcColor     = 0x0301
	glSrcAlpha             = 0x0302
	glOneMinusSrcAlpha     = 0x0303
	glDstColor             = 0x0306
	glFront                = 0x0404
	glBack                 = 0x0405
	glCullFace             = 0x0B44
	glDepthTest            = 0x0B71
	glDither               = 0x0BD0
	glBlend                = 0x0BE2
	glScissorTest          = 0x0C11
	glMaxTextureSize       = 0x0D33
	glUnsignedByte         = 0x1401
	glUnsignedShort        = 0x1403
	glFloat                = 0x1406
	glDepthComponent       = 0x1902
	glRGBA                 = 0x1908
	glNearest              = 0x2600
	glLinear               = 0x2601
	glNearestMipmapNearest = 0x2700
	glLinearMipmapNearest  = 0x2701
	glTextureMagFilter     = 0x2800
	glTextureMinFilter     = 0x2801
	glTextureWrapS         = 0x2802
	glTextureWrapT         = 0x2803
	glRepeat               = 0x2901
	glColorBufferBit       = 0x4000
	glRGBA8                = 0x8058
	glClampToEdge          = 0x812F
	glDepthComponent16     = 0x81A5
	glDepthComponent24     = 0x81A6
	glMirroredRepeat       = 0x8370
	glMaxRenderbufferSize  = 0x84E8
	glTextureCompareMode   = 0x884C
	glCompareRefToTexture  = 0x884E
	glArrayBuffer          = 0x8892
	glElementArrayBuffer   = 0x8893
	glStreamDraw           = 0x88E0
	glStaticDraw           = 0x88E4
	glReadFramebuffer      = 0x8CA8
	glDrawFramebuffer      = 0x8CA9
	glFramebufferComplete  = 0x8CD5
	glColorAttachment0     = 0x8CE0
	glDepthAttachment      = 0x8D00
	glFramebuffer          = 0x8D40
)
