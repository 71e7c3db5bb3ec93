//peteca:presentation

package draw

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

var models = ecs.NewQuery[posed[components.Model]]()

// modelDrawer holds the memory that drawing models reuses.
type modelDrawer struct {
	// recent spares most models the look-up of their assets and of their place in the scene.
	recent  [1 << recentModelBits]recentModel
	block   poseBlock
	joints  []mgl32.Mat4
	weights []float32
}

const recentModelBits = 8

type recentModel struct {
	assets uint64 // the handles of the mesh and the material
	copies *render.Copies
}

func (d *modelDrawer) draw(w *ecs.World, f *render.Frame, by *director) {
	clear(d.recent[:])
	for chunk := range models.Chunks(w) {
		for first, end := by.nextSeen(w, chunk, 0); first < end; first, end = by.nextSeen(w, chunk, end) {
			d.drawRows(w, f, chunk, first, end)
		}
	}
}

func (d *modelDrawer) drawRows(w *ecs.World, f *render.Frame, chunk ecs.Chunk, first, end int) {
	list, poses := ecs.Column[components.Model](chunk)[:end], ecs.Column[components.Pose](chunk)
	shapes := deformers{ecs.Column[components.Skin](chunk), ecs.Column[components.Morph](chunk), ecs.Column[components.Skew](chunk)}
	for ; first < end && len(shapes.skins)+len(shapes.morphs)+len(shapes.skews) > 0; first++ {
		var object render.Object
		blendPose(&object.Transform, &poses[first], f.Blend)
		d.deform(&object, &shapes, first, f.Blend)
		addModel(w, f, &list[first], &object)
	}
	for from := first; from < end; from += len(d.block) {
		to := min(from+len(d.block), end)
		blendPoses(&d.block, poses[from:to], f.Blend)
		d.drawBlock(w, f, list[from:to])
	}
}

func (d *modelDrawer) drawBlock(w *ecs.World, f *render.Frame, list []components.Model) {
	for i := range d.block[:len(list)] {
		model := &list[i]
		if model.Hidden || model.Silhouette.A != 0 {
			addModel(w, f, model, &render.Object{Transform: d.block[i]})
			continue
		}
		const goldenRatio = 0x9e3779b97f4a7c15
		assets := uint64(model.Material)<<32 | uint64(model.Mesh)
		recent := &d.recent[assets*goldenRatio>>(64-recentModelBits)]
		if recent.assets != assets || recent.copies == nil {
			mesh := model.Mesh.Get(w)
			if mesh == nil {
				continue
			}
			*recent = recentModel{assets, f.Scene.Copies(mesh, model.Material.Get(w))}
		}
		instance := recent.copies.Add()
		instance.Transform = d.block[i]
		instance.Tint = model.Tint
	}
}

func addModel(w *ecs.World, f *render.Frame, model *components.Model, object *render.Object) {
	if model.Hidden {
		return
	}
	if object.Mesh = model.Mesh.Get(w); object.Mesh != nil {
		object.Material, object.Tint, object.Silhouette = model.Material.Get(w), model.Tint, model.Silhouette
		f.Scene.Add(object)
	}
}

// deformers are the columns of a chunk that change its meshes. Any may be empty.
type deformers struct {
	skins  []components.Skin
	morphs []components.Morph
	skews  []components.Skew
}

func (d *modelDrawer) deform(object *render.Object, shapes *deformers, i int, blend float32) {
	if len(shapes.skins) > 0 {
		object.Joints = d.blendSkin(&shapes.skins[i], blend)
	}
	if len(shapes.morphs) > 0 {
		object.Weights = d.blendMorph(&shapes.morphs[i], blend)
	}
	if len(shapes.skews) > 0 {
		pose := &object.Transform
		*pose = render.AffineOf(mgl32.Mat4FromRows(pose[0], pose[1], pose[2], mgl32.Vec4{3: 1}).Mul4(shapes.skews[i].Matrix))
	}
}

func (d *modelDrawer) blendMorph(morph *components.Morph, blend float32) []float32 {
	if len(morph.Before) != len(morph.Weights) {
		return morph.Weights
	}
	d.weights = d.weights[:0]
	for i, now := range morph.Weights {
		d.weights = append(d.weights, now+(morph.Before[i]-now)*(1-blend))
	}
	return d.weights
}

func (d *modelDrawer) blendSkin(skin *components.Skin, blend float32) []mgl32.Mat4 {
	if len(skin.Before) != len(skin.Joints) {
		return skin.Joints
	}
	d.joints = append(d.joints[:0], skin.Joints...)
	for j := range d.joints {
		for i, before := range &skin.Before[j] {
			d.joints[j][i] += (before - d.joints[j][i]) * (1 - blend)
		}
	}
	return d.joints
}
