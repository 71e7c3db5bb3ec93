package opengl

import (
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/bulk"
	"github.com/peteca-engine/peteca/render"
)

// sceneValues is u_scene, as mesh.glsl reads it.
type sceneValues struct {
	view                     [4]mgl32.Vec4
	toMap                    render.Affine
	sky, ground, sun, toSun  mgl32.Vec4
	fog, fogColor, eye, grid mgl32.Vec4
	maps                     [3]mapValues
}

func (s *sceneBuffers) setView(m *mgl32.Mat4) {
	s.values.view = [4]mgl32.Vec4{m.Row(0), m.Row(1), m.Row(2), m.Row(3)}
	s.version++
}

func (s *sceneBuffers) setValues(pass *render.ScenePass, shadow *keptMap) {
	light, texels := &pass.Lighting, shadowTextureSize(&shadow.Shadow)
	s.values = sceneValues{
		toMap: render.AffineOf(shadow.Matrix), maps: mapValuesOf(shadow, &pass.Shadow),
		sky: light.Sky.Vec4(0), ground: light.Ground.Vec4(0), sun: light.Sun.Vec4(0), toSun: light.ToSun.Vec4(shadow.Bias),
		fog: pass.Fog.Plane, fogColor: pass.Fog.Color.Vec4(0), eye: light.Eye,
		grid: mgl32.Vec4{0.5 / float32(texels.X), 0.5 / float32(texels.Y), float32(light.Tiles.Columns), float32(light.Tiles.Rows)},
	}
	s.setView(&pass.ViewProjection)
}

// uploadInstances sends the instances and joints of every batch at once, in the order that they are drawn.
func (d *device) uploadInstances(shadow *keptMap, batches []render.MeshBatch) {
	s := &d.scene
	s.staged, s.joints.entries, s.next, s.nextJoint = s.staged[:0], s.joints.entries[:0], 0, 0
	s.stage(shadow.settled.batches)
	s.stage(shadow.Casters)
	for i := range shadow.Wider {
		s.stage(shadow.Wider[i].Casters)
	}
	s.stage(batches)
	d.gl.bindBuffer(glArrayBuffer, s.instances)
	d.gl.bufferData(glArrayBuffer, bulk.Bytes(s.staged), glStreamDraw)
	d.uploadTable(&s.joints, jointsUnit, "joints in its passes")
}

func (s *sceneBuffers) stage(batches []render.MeshBatch) {
	for i := range batches {
		s.staged = append(s.staged, batches[i].Instances...)
		s.joints.entries = append(s.joints.entries, batches[i].Joints...)
	}
}

func (d *device) drawSurfaces(pass *render.ScenePass, batches []render.MeshBatch) {
	for len(batches) > 0 {
		b := &batches[0]
		m, physical := &b.Material, b.Material.Shading == render.Physical
		batches = d.drawCall(batches, programKey{custom: m.Shader, features: withTexture.when(m.Texture != nil) |
			withEmissiveTexture.when(m.EmissiveTexture != nil) |
			withLight.when(m.Shading != render.Unlit) |
			withToon.when(m.Shading == render.Toon) |
			(withPhysical | withNormalTexture.when(m.NormalTexture != nil) | withSurfaceTexture.when(m.SurfaceTexture != nil)).when(physical) |
			(withPoints | withSpots.when(d.scene.lights.spots)).when(b.PointLit) |
			(withShadow | withSoftShadow.when(pass.Shadow.Soft) | withWiderShadow.when(len(pass.Shadow.Wider) > 0)).when(b.Shadowed) |
			withFog.when(b.Fogged) |
			withMask.when(m.Alpha == render.AlphaMask) |
			withBlend.when(m.Alpha >= render.AlphaBlend) |
			withAdd.when(m.Alpha == render.AlphaAdd) |
			asSilhouette.when(b.Depth == render.DepthHidden),
		})
	}
}

// drawCall draws the first batch, or the crowd that it leads, and returns the rest.
func (d *device) drawCall(batches []render.MeshBatch, key programKey) []render.MeshBatch {
	s, b := &d.scene, &batches[0]
	m, crowd := &b.Material, max(b.Crowd, 1)
	first, firstJoint, instances := s.next, s.nextJoint, crowd*len(b.Instances)
	s.next, s.nextJoint = first+instances, firstJoint+crowd*len(b.Joints)
	buffers := d.bindMesh(b.Mesh)
	key.kind, key.features = meshProgram, s.refine(d.bindMaterial(m, key.features), b, buffers)
	p := d.use(key, b.Color, b.Emissive.Vec4(m.Cutoff),
		m.UVTransform.Row(0).Vec4(b.NormalSign), m.UVTransform.Row(1).Vec4(b.ShadowOffset),
		m.Params, mgl32.Vec4{d.time, float32(firstJoint), float32(len(b.Joints))},
		mgl32.Vec4{m.Metalness, m.Roughness, m.Occlusion, m.NormalScale})
	if p == nil {
		return batches[crowd:]
	}
	if p.version != s.version {
		p.version = s.version
		d.gl.uniform4fv(p.scene, bulk.Bytes(unsafe.Slice(&s.values, 1)))
	}
	d.setPipeline(pipeline{blend: key.features&withBlend != 0, testDepth: true, depth: b.Depth, winding: b.Winding})
	d.bindIndices(b.Mesh, buffers, key.features&(asCaster|asSilhouette) != 0 && key.features&withMask == 0)
	d.pointAtInstances(buffers, first)
	d.gl.drawInstanced(len(b.Mesh.Indices), instances)
	d.count(len(b.Mesh.Indices) / 3 * instances)
	return batches[crowd:]
}

// bindMaterial binds the textures that the features read, and drops those that have no pixels.
func (d *device) bindMaterial(m *render.Material, f features) features {
	for _, t := range [...]struct {
		feature features
		unit    uint32
		image   *render.Image
	}{
		{withTexture, imageUnit, m.Texture}, {withEmissiveTexture, secondUnit, m.EmissiveTexture},
		{withNormalTexture, normalUnit, m.NormalTexture}, {withSurfaceTexture, surfaceUnit, m.SurfaceTexture},
	} {
		if f&t.feature != 0 && !d.bindImage(t.unit, t.image) {
			f &^= t.feature
		}
	}
	return f
}

// refine adds the features that follow from a batch's mesh.
func (s *sceneBuffers) refine(f features, b *render.MeshBatch, mesh *meshBuffers) features {
	if len(b.Joints) > 0 {
		f |= withSkin | withRigidSkin.when(mesh.rigid)
	}
	if f&(asCaster|asSilhouette) != 0 {
		return f
	}
	// With a texture, all that facets gain is flat values. Without those a second program is only a second hitch.
	same := s.es && f&(withTexture|withEmissiveTexture) != 0
	f |= withFacets.when(mesh.faceted && f&withSkin == 0 && !same)
	// For plain facets the tone map costs each pixel nothing, and is not worth a second program.
	if f&(withPoints|withPhysical) != 0 || f&(withFacets|withTexture|withEmissiveTexture) == withFacets {
		return f | withGlare
	}
	for i, color := range mesh.brightest {
		if v := &s.values; f&withLight != 0 {
			color *= render.EncodeLight(max(v.sky[i], v.ground[i]) + v.sun[i])
		}
		f |= withGlare.when(color*b.Color[i]+b.Emissive[i] > 1)
	}
	return f
}
