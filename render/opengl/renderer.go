// Package opengl draws frames with OpenGL 3.3 core or, in a browser, WebGL2.
//
// Games do not import it: the launch package opens a window and picks the renderer. A program with
// a window of its own makes that window's context current, calls [New], and then calls
// [Renderer.Render] before each swap of the buffers, all on one locked thread.
//
// The renderer is built for machines with no GPU, where each shaded pixel is the cost: every shader
// is compiled for exactly the features of its batch, light is computed for each vertex, and no
// pass covers the whole picture unless antialiasing needs it.
//
//peteca:presentation
package opengl

import (
	"errors"
	"fmt"
	"image"

	"github.com/peteca-engine/peteca/render"
)

// Renderer is a [render.Renderer] on an OpenGL context, whose state it takes over.
type Renderer struct {
	gl         driver
	offscreen  bool
	generation int
	gpu        *device // nil once closed
	pixels     *image.RGBA
}

// device is all that lives and dies with one context.
type device struct {
	gl    driver
	state stateCache
	frame uint64 // counts the frames drawn
	time  float32
	stats render.Stats
	err   error // the first thing that went wrong in this frame

	programs programSet
	textures textureSet
	meshes   meshSet
	quads    quadBuffers
	scene    sceneBuffers
	destination
	// screen is the framebuffer that ends with the picture: the window's, or that of picture.
	screen  destination
	picture target
	spares  []target // what resize has set aside
	blurs   [2]target
	// bare is the vertex array of draws that have no attributes.
	bare uint32
}

// New returns a renderer that draws into the window whose context is current. The window needs a
// depth buffer of 24 bits and no multisampling, and frames must have the size of its framebuffer.
// In a browser the window is the canvas whose id is "peteca", which web.Open makes.
func New() (*Renderer, error) { return open(false) }

// NewOffscreen is like [New], but the renderer draws frames of any size into a buffer of its own,
// for [Renderer.Pixels] to read.
func NewOffscreen() (*Renderer, error) { return open(true) }

func open(offscreen bool) (*Renderer, error) {
	gl, err := newDriver()
	if err != nil {
		return nil, err
	}
	generation, _ := gl.context()
	return &Renderer{gl: gl, offscreen: offscreen, generation: generation, gpu: newDevice(gl)}, nil
}

func newDevice(gl driver) *device {
	d := &device{gl: gl, bare: gl.create(vertexArrayObject)}
	d.programs.byKey = map[programName]*program{}
	d.textures.byImage = map[*render.Image]*texture{}
	d.textures.byTile = map[tileKey]*texture{}
	d.textures.limit = min(gl.getInteger(glMaxTextureSize), gl.getInteger(glMaxRenderbufferSize))
	d.meshes.byMesh = map[*render.Mesh]*meshBuffers{}
	d.createQuadBuffers()
	d.createSceneBuffers()
	d.scene.es = gl.header() == esHeader
	return d
}

// MaxSide returns the most pixels that a side of a frame may have on this device, or 0 if there
// is no context. Images may be of any size.
func (r *Renderer) MaxSide() int {
	if r.gpu == nil {
		return 0
	}
	return r.gpu.textures.limit
}

var errClosed = errors.New("opengl: the renderer is closed")

// Render draws a frame. While the context is lost it draws nothing, and afterwards it uploads
// everything again. If a custom shader does not compile, or would not in a browser, the frame is
// drawn without it and the error says why.
func (r *Renderer) Render(f *render.Frame) error {
	if r.gpu == nil {
		return errClosed
	}
	generation, alive := r.gl.context()
	if !alive {
		return nil
	}
	if generation != r.generation {
		r.generation, r.gpu = generation, newDevice(r.gl)
	}
	err := r.gpu.draw(f, r.offscreen)
	r.gl.submit()
	if err != nil {
		if _, alive := r.gl.context(); !alive {
			return nil // a context lost in mid-frame fails in many ways
		}
	}
	return err
}

func (d *device) draw(f *render.Frame, offscreen bool) error {
	d.frame, d.scene.usedMaps = d.frame+1, 0
	size := f.PixelSize()
	d.screen, d.time, d.stats, d.err = destination{}, f.Time, render.Stats{}, nil
	if limit := d.textures.limit; size.X > limit || size.Y > limit {
		return fmt.Errorf("opengl: the frame is %v pixels, but this device draws at most %d a side", size, limit)
	}
	d.resetState()
	d.screen.extent = size
	if offscreen && size.X > 0 && size.Y > 0 {
		d.screen.output = d.resize(&d.picture, targetFormat{size: size, color: true, depth: true})
	}
	passes := f.Passes()
	for i := range passes {
		d.drawPass(&passes[i])
	}
	if d.output != d.screen.output {
		d.drawInto(d.screen.output, size)
	}
	d.destination = d.screen
	d.sweepMaps()
	d.sweepSpares()
	d.sweepTextures()
	d.sweepMeshes()
	d.sweepPrograms()
	return d.err
}

func (d *device) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

func (d *device) count(triangles int) {
	d.stats.DrawCalls++
	d.stats.Triangles += triangles
}

// Pixels returns the last frame. With a renderer from [New], call it before the buffers are swapped.
func (r *Renderer) Pixels() (*image.RGBA, error) {
	if r.gpu == nil {
		return nil, errClosed
	}
	if generation, alive := r.gl.context(); !alive || generation != r.generation {
		return nil, errors.New("opengl: the frame was lost with the context: render it again")
	}
	size := r.gpu.screen.extent
	if r.pixels == nil || r.pixels.Rect.Max != size {
		r.pixels = image.NewRGBA(image.Rectangle{Max: size})
	}
	if r.pixels.Rect.Empty() {
		return r.pixels, nil
	}
	r.gl.bindFramebuffer(glReadFramebuffer, r.gpu.screen.output)
	r.gl.readPixels(size.X, size.Y, r.pixels.Pix)
	if code := r.gl.getError(); code != 0 {
		return nil, fmt.Errorf("opengl: the driver reported error %#x", code)
	}
	flipOpaque(r.pixels)
	return r.pixels, nil
}

// flipOpaque turns OpenGL's bottom-up rows over, and sets every alpha to 255.
func flipOpaque(m *image.RGBA) {
	for top, bottom := 0, len(m.Pix)-m.Stride; top < bottom; top, bottom = top+m.Stride, bottom-m.Stride {
		for i := range m.Stride {
			m.Pix[top+i], m.Pix[bottom+i] = m.Pix[bottom+i], m.Pix[top+i]
		}
	}
	for i := 3; i < len(m.Pix); i += 4 {
		m.Pix[i] = 255
	}
}

// Stats describes the last frame.
func (r *Renderer) Stats() render.Stats {
	if r.gpu == nil {
		return render.Stats{}
	}
	return r.gpu.stats
}

// Close frees the renderer's objects. Its context must still be current.
func (r *Renderer) Close() error {
	d := r.gpu
	r.gpu = nil
	if generation, alive := r.gl.context(); d == nil || !alive || generation != r.generation {
		return nil
	}
	d.frame, d.scene.usedMaps = d.frame+2*idleFrames, 0
	d.sweepMaps()
	d.sweepSpares()
	d.sweepTextures()
	d.sweepMeshes()
	for _, p := range d.programs.byKey {
		d.gl.destroy(programObject, p.id)
	}
	for _, t := range []*target{&d.picture, &d.blurs[0], &d.blurs[1], &d.scene.samples, &d.scene.resolved, &d.scene.aside} {
		d.free(t)
	}
	for _, buffer := range []uint32{d.quads.vertices, d.quads.indices, d.scene.instances} {
		d.gl.destroy(bufferObject, buffer)
	}
	d.freeTable(&d.scene.joints)
	d.freeTable(&d.scene.lights.table)
	d.gl.destroy(vertexArrayObject, d.quads.array)
	d.gl.destroy(vertexArrayObject, d.bare)
	d.gl.submit()
	return nil
}
