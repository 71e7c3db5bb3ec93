package opengl

import (
	"unsafe"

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
	version                       uint64
	skinned                       bool
	used                          uint64 // the last frame that drew it
}

type meshSet struct {
	byMesh map[*render.Mesh]*meshBuffers
}

// bindMesh binds a mesh's vertex array, uploading the mesh if it is new or has changed.
func (d *device) bindMesh(m *render.Mesh) {
	b := d.meshes.byMesh[m]
	if b != nil && b.skinned != (len(m.Influences) > 0) {
		d.destroyMesh(m, b)
		b = nil
	}
	stale := b == nil || b.version != m.Version()
	if b == nil {
		b = d.newMeshBuffers(len(m.Influences) > 0)
		d.meshes.byMesh[m] = b
	}
	b.used, b.version = d.frame, m.Version()
	d.gl.bindVertexArray(b.array)
	if !stale {
		return
	}
	d.gl.bufferData(glElementArrayBuffer, bytesOf(m.Indices), glStaticDraw)
	d.gl.bindBuffer(glArrayBuffer, b.vertices)
	d.gl.bufferData(glArrayBuffer, bytesOf(m.Vertices), glStaticDraw)
	if b.skinned {
		d.gl.bindBuffer(glArrayBuffer, b.influences)
		d.gl.bufferData(glArrayBuffer, bytesOf(m.Influences), glStaticDraw)
	}
	d.gl.bindBuffer(glArrayBuffer, d.scene.instances)
}

func (d *device) newMeshBuffers(skinned bool) *meshBuffers {
	gl := d.gl
	b := &meshBuffers{array: gl.create(vertexArrayObject), vertices: gl.create(bufferObject), indices: gl.create(bufferObject), skinned: skinned}
	attribute := func(location uint32, size int, kind uint32, stride, offset uintptr) {
		gl.enableAttribute(location, 0)
		gl.vertexAttribPointer(location, size, kind, location == colorAttribute, int(stride), int(offset))
	}
	gl.bindVertexArray(b.array)
	gl.bindBuffer(glElementArrayBuffer, b.indices)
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
func (d *device) pointAtInstances(first int) {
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
	if b.skinned {
		d.gl.destroy(bufferObject, b.influences)
	}
	delete(d.meshes.byMesh, m)
}
