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
	recent [1 << recentModelBits]recentModel
	block  poseBlock
	joints []mgl32.Mat4
}

const recentModelBits = 8

type recentModel struct {
	assets uint64 // the handles of the mesh and the material
	copies *render.Copies
}

func (d *modelDrawer) draw(w *ecs.World, f *render.Frame) {
	clear(d.recent[:])
	for chunk := range models.Chunks(w) {
		list, poses, skins := ecs.Column[components.Model](chunk), ecs.Column[components.Pose](chunk), ecs.Column[components.Skin](chunk)
		for i := range skins {
			var transform render.Affine
			blendPose(&transform, &poses[i], f.Blend)
			addModel(w, f, &list[i], &transform, d.blendSkin(&skins[i], f.Blend))
		}
		for from := len(skins); from < len(list); from += len(d.block) {
			to := min(from+len(d.block), len(list))
			blendPoses(&d.block, poses[from:to], f.Blend)
			d.drawBlock(w, f, list[from:to])
		}
	}
}

func (d *modelDrawer) drawBlock(w *ecs.World, f *render.Frame, list []components.Model) {
	for i := range d.block[:len(list)] {
		model := &list[i]
		if model.Hidden || model.Silhouette.A != 0 {
			addModel(w, f, model, &d.block[i], nil)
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

func addModel(w *ecs.World, f *render.Frame, model *components.Model, transform *render.Affine, joints []mgl32.Mat4) {
	if model.Hidden {
		return
	}
	if mesh := model.Mesh.Get(w); mesh != nil {
		f.Scene.Add(&render.Object{
			Mesh: mesh, Material: model.Material.Get(w), Transform: *transform,
			Tint: model.Tint, Silhouette: model.Silhouette, Joints: joints,
		})
	}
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
