package opengl

import (
	"cmp"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/bulk"
	"github.com/peteca-engine/peteca/render"
)

// The attribute locations of mesh.glsl.
const (
	positionAttribute = iota
	normalAttribute
	uvAttribute
	colorAttribute
	jointsAttribute
	weightsAttribute
	rowAttribute // the first of three
	_
	_
	tintAttribute
)

type meshBuffers struct {
	array                         uint32
	vertices, indices, influences uint32
	outline                       uint32 // indices from weld; zero until they are wanted
	changes                       bool
	version                       uint64
	skinned                       bool
	rigid                         bool       // each vertex follows its first joint alone, which is a quarter of the reading
	faceted                       bool       // each triangle has one colour and one normal, so its light needs no interpolating
	brightest                     mgl32.Vec3 // of its vertices' colours, in each channel
	used                          uint64     // the last frame that drew it
	firstInstance                 int        // where its array reads the instance buffer, or -1
}

type meshSet struct {
	byMesh map[*render.Mesh]*meshBuffers
}

// bindMesh binds a mesh's vertex array, uploading the mesh if it is new or has changed.
func (d *device) bindMesh(m *render.Mesh) *meshBuffers {
	b := d.meshes.byMesh[m]
	if b != nil && b.skinned != (len(m.Influences) > 0) {
		d.destroyMesh(m, b)
		b = nil
	}
	stale := b == nil || b.version != m.Version()
	if b == nil {
		b = d.newMeshBuffers(len(m.Influences) > 0)
		d.meshes.byMesh[m] = b
	} else if stale {
		b.changes = true
		d.dropOutline(b) // welding it again and again would cost more than it saves
	}
	b.used, b.version = d.frame, m.Version()
	d.gl.bindVertexArray(b.array)
	if !stale {
		return b
	}
	d.gl.bindBuffer(glElementArrayBuffer, b.indices)
	d.gl.bufferData(glElementArrayBuffer, bulk.Bytes(m.Indices), glStaticDraw)
	d.gl.bindBuffer(glArrayBuffer, b.vertices)
	d.gl.bufferData(glArrayBuffer, bulk.Bytes(m.Vertices), glStaticDraw)
	b.faceted, b.brightest = isFaceted(m), brightest(m)
	if b.skinned {
		d.gl.bindBuffer(glArrayBuffer, b.influences)
		d.gl.bufferData(glArrayBuffer, bulk.Bytes(m.Influences), glStaticDraw)
		b.rigid = !slices.ContainsFunc(m.Influences, func(i render.Influence) bool { return i.Weights != [4]float32{1} })
	}
	d.gl.bindBuffer(glArrayBuffer, d.scene.instances)
	return b
}

// weld returns indices in which vertices at one place are one vertex. A faceted mesh then has a
// quarter as many to transform, in a pass that needs neither normals nor colours.
func weld(m *render.Mesh) []uint32 {
	type place struct { // as bytes, which hash faster than floats
		position  [unsafe.Sizeof(mgl32.Vec3{})]byte
		influence [unsafe.Sizeof(render.Influence{})]byte
	}
	first, twins := make(map[place]uint32, len(m.Vertices)/2), make([]uint32, len(m.Vertices))
	for i := range m.Vertices {
		var at place
		copy(at.position[:], bulk.Bytes(m.Vertices[i].Position[:]))
		if len(m.Influences) > 0 {
			copy(at.influence[:], bulk.Bytes(m.Influences[i:i+1]))
		}
		twin, known := first[at]
		if !known {
			twin, first[at] = uint32(i), uint32(i)
		}
		twins[i] = twin
	}
	welded := make([]uint32, len(m.Indices))
	for i, index := range m.Indices {
		welded[i] = twins[index]
	}
	return welded
}

// bindIndices chooses the bound mesh's indices. Where only its outline matters, the welded ones do.
func (d *device) bindIndices(m *render.Mesh, b *meshBuffers, outlineOnly bool) {
	if outlineOnly && b.outline == 0 && !b.changes {
		b.outline = d.gl.create(bufferObject)
		d.gl.bindBuffer(glElementArrayBuffer, b.outline)
		d.gl.bufferData(glElementArrayBuffer, bulk.Bytes(weld(m)), glStaticDraw)
	}
	indices := b.indices
	if outlineOnly && b.outline != 0 {
		indices = b.outline
	}
	d.gl.bindBuffer(glElementArrayBuffer, indices)
}

func (d *device) dropOutline(b *meshBuffers) {
	if b.outline != 0 {
		d.gl.destroy(bufferObject, b.outline)
		b.outline = 0
	}
}

func (d *device) newMeshBuffers(skinned bool) *meshBuffers {
	gl := d.gl
	b := &meshBuffers{array: gl.create(vertexArrayObject), vertices: gl.create(bufferObject), indices: gl.create(bufferObject), skinned: skinned, firstInstance: -1}
	attribute := func(location uint32, size int, kind uint32, stride, offset uintptr) {
		gl.enableAttribute(location, 0)
		gl.vertexAttribPointer(location, size, kind, location == colorAttribute, int(stride), int(offset))
	}
	gl.bindVertexArray(b.array)
	gl.bindBuffer(glArrayBuffer, b.vertices)
	var v render.Vertex
	attribute(positionAttribute, 3, glFloat, unsafe.Sizeof(v), unsafe.Offsetof(v.Position))
	attribute(normalAttribute, 3, glFloat, unsafe.Sizeof(v), unsafe.Offsetof(v.Normal))
	attribute(uvAttribute, 2, glFloat, unsafe.Sizeof(v), unsafe.Offsetof(v.UV))
	attribute(colorAttribute, 4, glUnsignedByte, unsafe.Sizeof(v), unsafe.Offsetof(v.Color))
	if skinned {
		b.influences = gl.create(bufferObject)
		gl.bindBuffer(glArrayBuffer, b.influences)
		var i render.Influence
		attribute(jointsAttribute, 4, glUnsignedByte, unsafe.Sizeof(i), unsafe.Offsetof(i.Joints))
		attribute(weightsAttribute, 4, glFloat, unsafe.Sizeof(i), unsafe.Offsetof(i.Weights))
	}
	for location := uint32(rowAttribute); location <= tintAttribute; location++ {
		gl.enableAttribute(location, 1)
	}
	return b
}

// pointAtInstances makes the bound mesh read the instance buffer from a given instance on. Neither
// API can start a draw call at one.
func (d *device) pointAtInstances(b *meshBuffers, first int) {
	if b.firstInstance == first {
		return
	}
	b.firstInstance = first
	var i render.Instance
	const stride, row = int(unsafe.Sizeof(i)), int(unsafe.Sizeof(i.Transform[0]))
	for r := range 3 {
		d.gl.vertexAttribPointer(uint32(rowAttribute+r), 4, glFloat, false, stride, first*stride+r*row)
	}
	d.gl.vertexAttribPointer(tintAttribute, 4, glUnsignedByte, true, stride, first*stride+int(unsafe.Offsetof(i.Tint)))
}

func (d *device) sweepMeshes() {
	for m, b := range d.meshes.byMesh {
		if m.Released() || d.frame-b.used > idleFrames {
			d.destroyMesh(m, b)
		}
	}
}

func (d *device) destroyMesh(m *render.Mesh, b *meshBuffers) {
	d.gl.destroy(vertexArrayObject, b.array)
	d.gl.destroy(bufferObject, b.vertices)
	d.gl.destroy(bufferObject, b.indices)
	d.dropOutline(b)
	if b.skinned {
		d.gl.destroy(bufferObject, b.influences)
	}
	delete(d.meshes.byMesh, m)
}

func brightest(m *render.Mesh) mgl32.Vec3 {
	var r, g, b uint8
	for i := range m.Vertices {
		c := cmp.Or(m.Vertices[i].Color, render.White)
		r, g, b = max(r, c.R), max(g, c.G), max(b, c.B)
	}
	return mgl32.Vec3{float32(r) / 255, float32(g) / 255, float32(b) / 255}
}

func isFaceted(m *render.Mesh) bool {
	for i, index := range m.Indices {
		v, first := &m.Vertices[index], &m.Vertices[m.Indices[i-i%3]]
		if v.Color != first.Color || v.Normal != first.Normal {
			return false
		}
	}
	return true
}
