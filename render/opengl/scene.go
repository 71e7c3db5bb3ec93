package opengl

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

type sceneBuffers struct {
	instances, joints         uint32
	shadow, samples, resolved target
	aside                     target // for a scene that goes to an image, which has no depth
	number                    uint64 // counts the scenes drawn

	staged  []render.Instance
	next    int // the first instance of the next batch
	palette []render.Affine
	values  []mgl32.Vec4 // u_scene
}

func (d *device) createSceneBuffers() {
	d.scene.instances, d.scene.joints = d.gl.create(bufferObject), d.gl.create(bufferObject)
	d.scene.palette = make([]render.Affine, render.MaxJoints)
}

func (d *device) drawScene(pass *render.ScenePass, background [4]float32) {
	s := &d.scene
	s.number++
	d.uploadInstances(pass)
	s.setValues(pass)
	d.drawShadowMap(pass)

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
	for i := range pass.Batches[:pass.Solid] {
		d.drawSurfaces(pass, &pass.Batches[i])
	}
	d.drawSky(pass.Sky)
	for i := pass.Solid; i < len(pass.Batches); i++ {
		d.drawSurfaces(pass, &pass.Batches[i])
	}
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

// uploadInstances sends the instances of every batch at once, in the order that they are drawn.
func (d *device) uploadInstances(pass *render.ScenePass) {
	s := &d.scene
	s.staged, s.next = s.staged[:0], 0
	for _, batches := range [2][]render.MeshBatch{pass.Shadow.Casters, pass.Batches} {
		for i := range batches {
			s.staged = append(s.staged, batches[i].Instances...)
		}
	}
	d.gl.bindBuffer(glArrayBuffer, s.instances)
	d.gl.bufferData(glArrayBuffer, bytesOf(s.staged), glStreamDraw)
}

// setValues lays out u_scene as mesh.glsl reads it.
func (s *sceneBuffers) setValues(pass *render.ScenePass) {
	view, light := pass.ViewProjection, &pass.Lighting
	sun := render.AffineOf(pass.Shadow.Matrix)
	s.values = append(s.values[:0],
		view.Row(0), view.Row(1), view.Row(2), view.Row(3),
		sun[0], sun[1], sun[2],
		light.Sky.Vec4(0), light.Ground.Vec4(0), light.Sun.Vec4(0), light.ToSun.Vec4(pass.Shadow.Bias),
		pass.Fog.Plane, pass.Fog.Color.Vec4(0.5/float32(max(pass.Shadow.Size, 1))))
	for _, p := range light.Points {
		s.values = append(s.values, p.Position.Vec4(1/(p.Range*p.Range)), p.Color.Vec4(0))
	}
}

func (d *device) drawShadowMap(pass *render.ScenePass) {
	if pass.Shadow.Size == 0 {
		return
	}
	size := image.Pt(pass.Shadow.Size, pass.Shadow.Size)
	d.drawInto(d.resize(&d.scene.shadow, targetFormat{size: size, depth: true, nearest: pass.Shadow.Rough}), size)
	d.clear(glDepthBufferBit, [4]float32{})
	for i := range pass.Shadow.Casters {
		b := &pass.Shadow.Casters[i]
		masked := b.Material.Alpha == render.AlphaMask
		d.drawBatch(b, programKey{features: asCaster | withMask.when(masked) | withTexture.when(masked && b.Material.Texture != nil)})
	}
	d.bindTexture(shadowUnit, d.scene.shadow.texture)
}

func (d *device) drawSurfaces(pass *render.ScenePass, b *render.MeshBatch) {
	m := &b.Material
	lit := m.Shading != render.Unlit
	key := programKey{custom: m.Shader, features: withTexture.when(m.Texture != nil) |
		withEmissiveTexture.when(m.EmissiveTexture != nil) |
		withLight.when(lit) |
		withToon.when(m.Shading == render.Toon) |
		withShadow.when(b.Shadowed) |
		withSoftShadow.when(b.Shadowed && pass.Shadow.Soft) |
		withFog.when(b.Fogged) |
		withMask.when(m.Alpha == render.AlphaMask) |
		withBlend.when(m.Alpha >= render.AlphaBlend) |
		withAdd.when(m.Alpha == render.AlphaAdd) |
		asSilhouette.when(b.Depth == render.DepthHidden),
	}
	if lit {
		key.points = uint8(len(pass.Lighting.Points))
	}
	d.drawBatch(b, key)
}

func (d *device) drawBatch(b *render.MeshBatch, key programKey) {
	s, m := &d.scene, &b.Material
	first := s.next
	s.next += len(b.Instances)
	if key.features&withTexture != 0 && !d.bindImage(imageUnit, m.Texture) {
		key.features &^= withTexture
	}
	if key.features&withEmissiveTexture != 0 && !d.bindImage(secondUnit, m.EmissiveTexture) {
		key.features &^= withEmissiveTexture
	}
	key.kind = meshProgram
	buffers := d.bindMesh(b.Mesh)
	key.features |= (withSkin | withRigidSkin.when(buffers.rigid)).when(len(b.Joints) > 0)
	key.features |= withFacets.when(buffers.faceted && len(b.Joints) == 0 && key.features&(asCaster|asSilhouette) == 0)
	p := d.use(key, b.Color, b.Emissive.Vec4(m.Cutoff),
		m.UVTransform.Row(0).Vec4(b.NormalSign), m.UVTransform.Row(1).Vec4(b.ShadowOffset),
		m.Params, mgl32.Vec4{d.time})
	if p == nil {
		return
	}
	if p.sceneNumber != s.number {
		p.sceneNumber = s.number
		d.gl.uniform4fv(p.scene, bytesOf(s.values))
	}
	if len(b.Joints) > 0 {
		copy(s.palette, b.Joints) // WebGL wants the buffer as long as the shader's block
		d.gl.bindBufferBase(glUniformBuffer, 0, s.joints)
		d.gl.bufferData(glUniformBuffer, bytesOf(s.palette), glStreamDraw)
	}
	d.setPipeline(pipeline{blend: key.features&withBlend != 0, testDepth: true, depth: b.Depth, winding: b.Winding})
	d.bindIndices(buffers, key.features&(asCaster|asSilhouette) != 0 && key.features&withMask == 0)
	d.pointAtInstances(buffers, first)
	d.gl.drawInstanced(len(b.Mesh.Indices), len(b.Instances))
	d.count(len(b.Mesh.Indices) / 3 * len(b.Instances))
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
