package opengl

import (
	"image"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/bulk"
	"github.com/peteca-engine/peteca/render"
)

// corner is a vertex of a quad. Quads are expanded here, not instanced, because software
// rasterisers and some GPUs are slow on instances of four vertices.
type corner struct {
	x, y, u, v float32
	color      [4]uint8
}

type quadBuffers struct {
	array, vertices, indices uint32
	indexed                  int // how many quads the index buffer serves
	corners                  [][4]corner
	runs                     []quadRun
}

func (d *device) createQuadBuffers() {
	gl, q := d.gl, &d.quads
	q.array, q.vertices, q.indices = gl.create(vertexArrayObject), gl.create(bufferObject), gl.create(bufferObject)
	gl.bindVertexArray(q.array)
	gl.bindBuffer(glArrayBuffer, q.vertices)
	gl.bindBuffer(glElementArrayBuffer, q.indices)
	const stride = int(unsafe.Sizeof(corner{}))
	gl.enableAttribute(0, 0)
	gl.vertexAttribPointer(0, 4, glFloat, false, stride, 0)
	gl.enableAttribute(1, 0)
	gl.vertexAttribPointer(1, 4, glUnsignedByte, true, stride, int(unsafe.Offsetof(corner{}.color)))
}

func (d *device) uploadQuads(quads []render.Quad) {
	b := &d.quads
	b.corners = slices.Grow(b.corners[:0], len(quads))[:len(quads)]
	for i := range quads {
		q, c := &quads[i], &b.corners[i]
		c[0].set(q.X, q.Y, q.U0, q.V0, q.Color)
		c[1].set(q.X+q.AX, q.Y+q.AY, q.U1, q.V0, q.Color)
		c[2].set(q.X+q.AX+q.BX, q.Y+q.AY+q.BY, q.U1, q.V1, q.Color)
		c[3].set(q.X+q.BX, q.Y+q.BY, q.U0, q.V1, q.Color)
	}
	d.gl.bindVertexArray(b.array)
	d.gl.bindBuffer(glArrayBuffer, b.vertices)
	d.gl.bufferData(glArrayBuffer, bulk.Bytes(b.corners), glStreamDraw)
	if b.indexed < len(quads) {
		b.indexed = cap(b.corners)
		indices := make([][6]uint32, b.indexed)
		for i := range indices {
			n := uint32(4 * i)
			indices[i] = [6]uint32{n, n + 1, n + 2, n, n + 2, n + 3}
		}
		d.gl.bufferData(glElementArrayBuffer, bulk.Bytes(indices), glStaticDraw)
	}
}

func (c *corner) set(x, y, u, v float32, color [4]uint8) {
	c.x, c.y, c.u, c.v, c.color = x, y, u, v, color
}

func (d *device) drawQuads(quads []render.Quad, batches []render.Batch) {
	if len(batches) == 0 {
		return
	}
	d.uploadQuads(quads)
	toClip := mgl32.Vec4{2 / float32(d.size.X), -2 / float32(d.size.Y), d.time}
	if d.flipped {
		toClip[1] = -toClip[1]
	}
	for i := range batches {
		b := &batches[i]
		if b.Blur > 0 {
			d.drawFrosted(b, quads, toClip)
			continue
		}
		d.clipTo(b.Clip)
		d.setPipeline(pipeline{blend: !b.Opaque || b.Shader != nil, mode: b.Blend, winding: render.EitherWinding})
		if d.needsTiles(b) {
			d.drawTiled(b, quads, toClip)
		} else {
			d.drawQuadsOf(b, quads, 0, toClip, mgl32.Vec4{})
		}
	}
	d.unclip()
}

func (d *device) drawRun(b *render.Batch, run quadRun, more features, toClip, backdrop mgl32.Vec4) {
	key := programKey{kind: quadProgram, features: withTexture.when(!b.Flat && run.reading != unread) | more, custom: b.Shader}
	t, sampler := d.textureOf(imageUnit, b.Image), b.Image.Sampler
	if t == nil {
		return
	}
	sampler.Nearest = sampler.Nearest || run.reading != filtered
	if d.bindCurrent(imageUnit, t, b.Image, sampler); d.use(key, toClip, b.Params, backdrop) != nil {
		d.gl.drawElements(6*run.first, 6*run.count)
		d.count(2 * run.count)
	}
}

// drawFrosted takes two draws in an image, where the backdrop may be translucent and so cannot hide itself.
func (d *device) drawFrosted(b *render.Batch, quads []render.Quad, toClip mgl32.Vec4) {
	area := extent(quads[b.First:][:b.Count], b.Clip)
	if area.Empty() {
		return
	}
	backdrop := d.blurBackdrop(d.inWindow(area), b.Blur)
	d.gl.bindVertexArray(d.quads.array)
	d.clipTo(b.Clip)
	mixing := pipeline{blend: true, winding: render.EitherWinding}
	if d.flipped {
		mixing.mode = render.BlendErase
		d.setPipeline(mixing)
		d.drawQuadsOf(b, quads, 0, toClip, backdrop)
		mixing.mode = blendSum
	}
	d.setPipeline(mixing)
	d.drawQuadsOf(b, quads, withBackdrop, toClip, backdrop)
}

// clipTo limits drawing to a rectangle of the pass.
func (d *device) clipTo(r image.Rectangle) {
	if r == (image.Rectangle{Max: d.size}) {
		d.unclip()
	} else {
		d.setClip(d.inWindow(r))
	}
}

// extent returns a rectangle that holds every pixel of the quads within the clip.
func extent(quads []render.Quad, clip image.Rectangle) (all image.Rectangle) {
	for _, q := range quads {
		left, right := q.X+min(q.AX, 0)+min(q.BX, 0), q.X+max(q.AX, 0)+max(q.BX, 0)
		top, bottom := q.Y+min(q.AY, 0)+min(q.BY, 0), q.Y+max(q.AY, 0)+max(q.BY, 0)
		all = all.Union(image.Rect(int(left), int(top), int(right)+1, int(bottom)+1))
	}
	return all.Intersect(clip)
}
