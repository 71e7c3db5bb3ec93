package opengl

import (
	"image"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/internal/cull"
)

// Past these, looking for what has changed costs more than it is likely to save.
const (
	mostKeptCasters = 1024
	mostStaleAreas  = 32
)

// A keptMap is a shadow map that lasts from frame to frame. Most casters stand still, so only the
// areas that one has left are cleared, and only what is new or reaches into those is drawn. The map
// has a margin, within which the scene's own may slide as the camera moves.
type keptMap struct {
	target
	// Shadow is what to draw in this frame, and how to read it. Its Casters are only those that must be drawn.
	render.Shadow
	framed mgl32.Mat4        // the scene's matrix when all was last drawn
	whole  bool              // all must be cleared
	stale  []image.Rectangle // or else these, in texels

	frame    uint64
	tracking bool                  // still and restless hold all that is in the map
	still    map[caster]casterNote // those that cast the same shadow for as long as their key is the same
	restless []image.Rectangle     // the areas of the others
	notes    []casterNote          // of this frame's, in order
	batches  []render.MeshBatch
	picked   []render.Instance
}

type caster struct {
	mesh      *render.Mesh
	version   uint64
	transform [12]uint32 // as bits, which hash faster than floats
	winding   render.Winding
}

type casterNote struct {
	area        image.Rectangle
	first, last uint64 // the frames in which it came, and was last seen
}

func isRestless(b *render.MeshBatch) bool {
	return len(b.Joints) > 0 || b.Material.Alpha == render.AlphaMask
}

// plan decides what a frame must clear and draw, in a texture of at most limit texels a side.
func (k *keptMap) plan(scene *render.Shadow, limit int) {
	side := scene.Size
	if len(scene.Wider) == 0 && side+side/8 <= limit {
		side += side / 16 * 2
	}
	few := len(scene.Wider) == 0 && areFew(scene.Casters)
	k.whole = !few || !k.tracking || side != k.Size || scene.Rough != k.Rough || !k.holds(scene)
	if k.frame, k.tracking = k.frame+1, few; k.whole {
		k.framed = scene.Matrix
		clear(k.still)
	}
	shrink := float32(scene.Size) / float32(max(side, 1))
	k.Shadow = *scene
	k.Size, k.Matrix, k.Bias = side, mgl32.Scale3D(shrink, shrink, shrink).Mul4(k.framed), scene.Bias*shrink
	if !few {
		return
	}
	k.compare(scene.Casters)
	if k.whole = k.whole || len(k.stale) > mostStaleAreas; !k.whole {
		k.pick(scene.Casters)
	}
}

func areFew(casters []render.MeshBatch) bool {
	var all, restless int
	for i := range casters {
		if all += len(casters[i].Instances); isRestless(&casters[i]) {
			restless += len(casters[i].Instances)
		}
	}
	return all > 0 && all <= mostKeptCasters && restless <= mostStaleAreas
}

// holds reports whether the scene's map has only slid, and by no more than the margin.
func (k *keptMap) holds(scene *render.Shadow) bool {
	slid, margin := k.framed.Col(3).Sub(scene.Matrix.Col(3)), float32(k.Size)/float32(scene.Size)-1
	return k.framed.Mat3() == scene.Matrix.Mat3() && max(mgl32.Abs(slid[0]), mgl32.Abs(slid[1]), mgl32.Abs(slid[2])) <= margin
}

// compare notes this frame's casters, and finds the areas that the last frame's have left.
func (k *keptMap) compare(casters []render.MeshBatch) {
	if k.still == nil {
		k.still = map[caster]casterNote{}
	}
	k.stale, k.restless, k.notes = append(k.stale[:0], k.restless...), k.restless[:0], k.notes[:0]
	for i := range casters {
		for j := range casters[i].Instances {
			k.notes = append(k.notes, k.note(&casters[i], &casters[i].Instances[j].Transform))
		}
	}
	for key, note := range k.still {
		if note.last != k.frame {
			k.stale = append(k.stale, note.area)
			delete(k.still, key)
		}
	}
}

func (k *keptMap) note(b *render.MeshBatch, transform *render.Affine) casterNote {
	if isRestless(b) {
		k.restless = append(k.restless, k.areaOf(b, transform))
		return casterNote{first: k.frame}
	}
	key := caster{b.Mesh, b.Mesh.Version(), *(*[12]uint32)(unsafe.Pointer(transform)), b.Winding}
	note, known := k.still[key]
	if !known {
		note = casterNote{area: k.areaOf(b, transform), first: k.frame}
	}
	note.last = k.frame
	k.still[key] = note
	return note
}

// areaOf returns the texels that an instance may cover.
func (k *keptMap) areaOf(b *render.MeshBatch, transform *render.Affine) image.Rectangle {
	own, inMap := cull.Box(b.Bounds()), cull.NoBox()
	toMap := render.AffineOf(k.Matrix.Mul4(mgl32.Mat4FromRows(transform[0], transform[1], transform[2], mgl32.Vec4{3: 1})))
	inMap.AddBox(&own, (*cull.Rows)(&toMap))
	texel := func(clip float32) int { return int((mgl32.Clamp(clip, -1, 1) + 1) * float32(k.Size) / 2) }
	return image.Rect(texel(inMap.Min[0]), texel(inMap.Min[1]), texel(inMap.Max[0]), texel(inMap.Max[1])).Inset(-2)
}

// pick narrows Casters. To draw one again over its own depths changes nothing, so none needs clipping.
func (k *keptMap) pick(casters []render.MeshBatch) {
	notes := k.notes
	k.batches, k.picked = k.batches[:0], k.picked[:0]
	for i := range casters {
		from := len(k.picked)
		for j, instance := range casters[i].Instances {
			if notes[j].first == k.frame || slices.ContainsFunc(k.stale, notes[j].area.Overlaps) {
				k.picked = append(k.picked, instance)
			}
		}
		if notes = notes[len(casters[i].Instances):]; len(k.picked) > from {
			k.batches = append(k.batches, casters[i])
			k.batches[len(k.batches)-1].Instances = k.picked[from:]
		}
	}
	k.Casters = k.batches
}

// placeOf returns the MAP_PLACE that takes a place in the texture to one from the middle of the scene's map.
func (k *keptMap) placeOf(scene *render.Shadow) mgl32.Vec4 {
	slid, grow := k.framed.Col(3).Sub(scene.Matrix.Col(3)), float32(k.Size)/float32(max(scene.Size, 1))
	return mgl32.Vec4{-(grow + slid[0]) / 2, -(grow + slid[1]) / 2, 0, grow}
}
