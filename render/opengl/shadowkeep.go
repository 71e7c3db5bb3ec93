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
	mostAreas       = 32
)

// A keptMap is a shadow map that lasts from frame to frame. Most casters stand still, and are drawn
// once, into a base. A frame copies the base over the areas that have changed, and draws the other
// casters on that. The map has a margin, within which the scene's own may slide as the camera moves.
type keptMap struct {
	target
	// Shadow is what to draw in this frame, and how to read it. Its Casters are those that the base lacks.
	render.Shadow
	framed mgl32.Mat4 // the scene's matrix when all was last drawn
	based  bool       // the map is a copy of the base; or else it is cleared

	base    target
	cleared []image.Rectangle // the texels that this frame clears in the base
	settled casterList        // what it then draws there
	copied  []image.Rectangle // and the texels that it copies to the map

	frame  uint64
	known  map[caster]casterNote // those that cast the same shadow for as long as their key is the same
	notes  []casterNote          // of this frame's, in order
	moving casterList
	moved  []image.Rectangle // the areas of those
}

type caster struct {
	mesh      *render.Mesh
	version   uint64
	transform [12]uint32 // as bits, which hash faster than floats
	winding   render.Winding
}

type casterNote struct {
	area image.Rectangle
	// The frames in which it came, went into the base (or 0), and was last seen.
	first, settled, last uint64
}

// casterList is some of the instances of a list of batches.
type casterList struct {
	batches   []render.MeshBatch
	instances []render.Instance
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
	anew := !few || !k.based || side != k.Size || scene.Rough != k.Rough || !k.holds(scene)
	if k.frame++; anew {
		k.framed = scene.Matrix
	}
	shrink := float32(scene.Size) / float32(max(side, 1))
	k.Shadow, k.settled.batches = *scene, k.settled.batches[:0]
	k.Size, k.Matrix, k.Bias = side, mgl32.Scale3D(shrink, shrink, shrink).Mul4(k.framed), scene.Bias*shrink
	if k.based = few; !few {
		clear(k.known)
		return
	}
	k.compare(scene.Casters, anew)
	k.settled.pick(scene.Casters, k.notes, func(n *casterNote) bool {
		return n.settled == k.frame || n.settled != 0 && slices.ContainsFunc(k.cleared, n.area.Overlaps)
	})
	k.moving.pick(scene.Casters, k.notes, func(n *casterNote) bool { return n.settled == 0 })
	k.Casters = k.moving.batches
}

func areFew(casters []render.MeshBatch) bool {
	all := 0
	for i := range casters {
		all += len(casters[i].Instances)
	}
	return all > 0 && all <= mostKeptCasters
}

// holds reports whether the scene's map has only slid, and by no more than the margin.
func (k *keptMap) holds(scene *render.Shadow) bool {
	slid, margin := k.framed.Col(3).Sub(scene.Matrix.Col(3)), float32(k.Size)/float32(scene.Size)-1
	return k.framed.Mat3() == scene.Matrix.Mat3() && max(mgl32.Abs(slid[0]), mgl32.Abs(slid[1]), mgl32.Abs(slid[2])) <= margin
}

// compare notes this frame's casters, and finds the areas to clear and to copy.
func (k *keptMap) compare(casters []render.MeshBatch, anew bool) {
	if k.known == nil {
		k.known = map[caster]casterNote{}
	}
	k.cleared, k.copied, k.moved, k.notes = k.cleared[:0], append(k.copied[:0], k.moved...), k.moved[:0], k.notes[:0]
	for i := range casters {
		for j := range casters[i].Instances {
			note := k.note(&casters[i], &casters[i].Instances[j].Transform, anew)
			switch k.notes = append(k.notes, note); note.settled {
			case 0:
				k.moved = append(k.moved, note.area)
			case k.frame:
				k.copied = append(k.copied, note.area)
			}
		}
	}
	for key, note := range k.known {
		if note.last != k.frame {
			if delete(k.known, key); note.settled != 0 {
				k.cleared = append(k.cleared, note.area)
			}
		}
	}
	whole := image.Rect(0, 0, k.Size, k.Size)
	if anew || len(k.cleared) > mostAreas {
		k.cleared = append(k.cleared[:0], whole)
	}
	if k.copied = append(k.copied, k.cleared...); anew || len(k.copied) > mostAreas {
		k.copied = append(k.copied[:0], whole)
	}
}

// note settles a caster in the second frame that finds it the same.
func (k *keptMap) note(b *render.MeshBatch, transform *render.Affine, anew bool) casterNote {
	if isRestless(b) {
		return casterNote{area: k.areaOf(b, transform)}
	}
	key := caster{b.Mesh, b.Mesh.Version(), *(*[12]uint32)(unsafe.Pointer(transform)), b.Winding}
	note, known := k.known[key]
	if !known || anew {
		note.area = k.areaOf(b, transform)
	}
	if !known {
		note.first = k.frame
	} else if note.first != k.frame && (note.settled == 0 || anew) {
		note.settled = k.frame
	}
	note.last = k.frame
	k.known[key] = note
	return note
}

// areaOf returns the texels that an instance may cover.
func (k *keptMap) areaOf(b *render.MeshBatch, transform *render.Affine) image.Rectangle {
	own, inMap := cull.Box(b.Bounds()), cull.NoBox()
	toMap := render.AffineOf(k.Matrix.Mul4(mgl32.Mat4FromRows(transform[0], transform[1], transform[2], mgl32.Vec4{3: 1})))
	inMap.AddBox(&own, (*cull.Rows)(&toMap))
	texel := func(clip float32) int { return int((mgl32.Clamp(clip, -1, 1) + 1) * float32(k.Size) / 2) }
	return image.Rect(texel(inMap.Min[0]), texel(inMap.Min[1]), texel(inMap.Max[0]), texel(inMap.Max[1])).Inset(-2).
		Intersect(image.Rect(0, 0, k.Size, k.Size))
}

// pick lists the wanted instances. To draw one again over its own depths changes nothing, so none needs clipping.
func (l *casterList) pick(casters []render.MeshBatch, notes []casterNote, wanted func(*casterNote) bool) {
	l.batches, l.instances = l.batches[:0], l.instances[:0]
	for i := range casters {
		from := len(l.instances)
		for j, instance := range casters[i].Instances {
			if wanted(&notes[j]) {
				l.instances = append(l.instances, instance)
			}
		}
		if notes = notes[len(casters[i].Instances):]; len(l.instances) > from {
			l.batches = append(l.batches, casters[i])
			l.batches[len(l.batches)-1].Instances = l.instances[from:]
		}
	}
}

// placeOf returns the MAP_PLACE that takes a place in the texture to one from the middle of the scene's map.
func (k *keptMap) placeOf(scene *render.Shadow) mgl32.Vec4 {
	slid, grow := k.framed.Col(3).Sub(scene.Matrix.Col(3)), float32(k.Size)/float32(max(scene.Size, 1))
	return mgl32.Vec4{-(grow + slid[0]) / 2, -(grow + slid[1]) / 2, 0, grow}
}
