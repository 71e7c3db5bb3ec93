package opengl

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

type sceneBuffers struct {
	instances         uint32
	samples, resolved target
	maps              []*keptMap // one for each scene of a frame
	usedMaps          int
	aside             target // for a scene that goes to an image, which has no depth
	joints            table
	lights            lightTable
	es                bool // the shaders are GLSL ES, in which they use no flat values

	staged          []render.Instance
	next, nextJoint int // the first of the next draw call
	values          sceneValues
	version         uint64 // counts the changes of values
}

func (d *device) createSceneBuffers() { d.scene.instances = d.gl.create(bufferObject) }

func (d *device) drawScene(pass *render.ScenePass, background [4]float32) {
	s := &d.scene
	shadow := d.nextMap(&pass.Shadow)
	d.uploadInstances(shadow, pass.Batches)
	d.uploadLights(&pass.Lighting)
	d.drawShadowMaps(shadow)
	s.setValues(pass, shadow)

	final := d.destination
	if pass.Samples > 1 {
		d.setAside(&s.samples, pass.Samples)
	} else {
		d.free(&s.samples)
		d.free(&s.resolved)
		if d.flipped {
			d.setAside(&s.aside, 0)
		}
	}
	if pass.Sky.Visible {
		background = pass.Sky.Horizon.Vec4(1)
	}
	d.resume()
	d.clearViewport(glColorBufferBit|glDepthBufferBit, background)
	d.drawSurfaces(pass, pass.Batches[:pass.Solid])
	d.drawSky(pass.Sky)
	d.drawSurfaces(pass, pass.Batches[pass.Solid:])
	picture := d.output
	if pass.Samples > 1 {
		// Samples resolve only into their own format, which a window's need not be.
		picture = d.resize(&s.resolved, targetFormat{size: d.size, color: true})
		d.copyPixels(d.output, d.viewport(), picture, d.size)
	}
	if d.destination = final; picture != d.output {
		d.paste(picture)
		d.resume()
	}
}

// setAside makes the destination a target of the viewport's size.
func (d *device) setAside(t *target, samples int) {
	framebuffer := d.resize(t, targetFormat{size: d.size, color: true, depth: true, samples: samples})
	d.destination = destination{output: framebuffer, extent: d.size, size: d.size}
}

// drawSky shades what the solid batches left uncovered. Below the horizon the clear has done so.
func (d *device) drawSky(sky render.SkyRamp) {
	if !sky.Visible || sky.Top == sky.Horizon {
		return
	}
	above := image.Rectangle{Max: d.size}
	if rise := sky.Rise; rise[1] > 0 {
		lowest := -(rise[2] + mgl32.Abs(rise[0])) / rise[1]
		above.Min.Y = int(mgl32.Clamp(lowest/2+0.5, 0, 1) * float32(d.size.Y))
	}
	if above.Empty() || d.use(programKey{kind: skyProgram}, sky.Rise.Vec4(0), sky.Horizon.Vec4(1), sky.Top.Vec4(1)) == nil {
		return
	}
	d.setPipeline(pipeline{testDepth: true, depth: render.DepthTest, winding: render.EitherWinding})
	d.setClip(above.Add(d.origin))
	d.cover()
	d.unclip()
}
