package opengl

import (
	"image"

	"github.com/peteca-engine/peteca/render"
)

// pipeline is the fixed-function state of a draw call.
type pipeline struct {
	blend     bool
	mode      render.BlendMode // or blendSum
	testDepth bool
	depth     render.DepthMode
	winding   render.Winding
}

// blendSum adds all four channels.
const blendSum = render.BlendMask + 1

var blendFactors = [...][2]uint32{
	render.BlendNormal:   {glOne, glOneMinusSrcAlpha},
	render.BlendMultiply: {glDstColor, glOneMinusSrcAlpha},
	render.BlendScreen:   {glOne, glOneMinusSrcColor},
	render.BlendErase:    {glZero, glOneMinusSrcAlpha},
	render.BlendMask:     {glZero, glSrcAlpha},
	blendSum:             {glOne, glOne},
}

// firstCustomUnit is the first of the units for a custom shader's images, and blankUnit is for those that it lacks.
const firstCustomUnit, blankUnit = 8, 7

// The units that shaders read textures from.
const (
	imageUnit = iota
	secondUnit
	shadowUnit
	normalUnit
	surfaceUnit
	lightsUnit
	jointsUnit
	unitCount
)

var samplerNames = [...]string{"image", "u_second", "u_shadow", "u_normals", "u_surface", "u_lights", "u_joints"}

// stateCache mirrors the context, so that only changes reach the driver.
type stateCache struct {
	pipeline pipeline
	program  uint32
	textures [firstCustomUnit + render.MaxShaderImages]uint32
	drawing  uint32 // the framebuffer
	clipped  bool
	clip     image.Rectangle
}

// resetState starts each frame from a known state, whatever else has used the context.
func (d *device) resetState() {
	for _, capability := range [...]uint32{glBlend, glDepthTest, glCullFace, glScissorTest, glDither} {
		d.gl.setEnabled(capability, false)
	}
	d.gl.blendFunc(glOne, glOneMinusSrcAlpha)
	d.gl.depthFunc(glLequal)
	d.gl.depthMask(true)
	d.state = stateCache{pipeline: pipeline{winding: render.EitherWinding}}
}

func (d *device) setPipeline(to pipeline) {
	from := d.state.pipeline
	d.state.pipeline = to
	if to.blend != from.blend {
		d.gl.setEnabled(glBlend, to.blend)
	}
	if to.mode != from.mode {
		d.gl.blendFunc(blendFactors[to.mode][0], blendFactors[to.mode][1])
	}
	if to.testDepth != from.testDepth {
		d.gl.setEnabled(glDepthTest, to.testDepth)
	}
	if to.depth != from.depth {
		d.gl.depthMask(to.depth == render.DepthWrite)
		d.gl.depthFunc([...]uint32{render.DepthWrite: glLequal, render.DepthTest: glLequal, render.DepthHidden: glGreater}[to.depth])
	}
	if to.winding != from.winding {
		d.gl.setEnabled(glCullFace, to.winding != render.EitherWinding)
		d.gl.cullFace([...]uint32{render.Counterclockwise: glBack, render.Clockwise: glFront, render.EitherWinding: glBack}[to.winding])
	}
}

// setClip limits drawing to a rectangle whose y runs up.
func (d *device) setClip(r image.Rectangle) {
	if !d.state.clipped {
		d.gl.setEnabled(glScissorTest, true)
	}
	if !d.state.clipped || r != d.state.clip {
		d.gl.scissor(r.Min.X, r.Min.Y, r.Dx(), r.Dy())
	}
	d.state.clipped, d.state.clip = true, r
}

func (d *device) unclip() {
	if d.state.clipped {
		d.gl.setEnabled(glScissorTest, false)
		d.state.clipped = false
	}
}

func (d *device) bindTexture(unit, texture uint32) {
	if d.state.textures[unit] != texture {
		d.editTexture(unit, texture)
	}
}

// editTexture binds a texture and makes its unit the one that texture calls act on.
func (d *device) editTexture(unit, texture uint32) {
	d.gl.bindTexture(unit, texture)
	d.state.textures[unit] = texture
}

func (d *device) drawInto(framebuffer uint32, size image.Point) {
	d.unclip()
	d.state.drawing = framebuffer
	d.gl.bindFramebuffer(glFramebuffer, framebuffer)
	d.gl.viewport(0, 0, size.X, size.Y)
}

func (d *device) clear(mask uint32, color [4]float32) {
	d.setPipeline(pipeline{winding: render.EitherWinding}) // the depth mask applies to clears too
	d.gl.clear(mask, color)
}

// cover runs the current program over the whole viewport, at the far plane.
func (d *device) cover() {
	d.gl.bindVertexArray(d.bare)
	d.gl.drawTriangle()
	d.count(1)
}
