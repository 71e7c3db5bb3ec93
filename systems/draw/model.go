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
		d.drawChunk(w, f, chunk)
	}
}

func (d *modelDrawer) drawChunk(w *ecs.World, f *render.Frame, chunk ecs.Chunk) {
	meshes, materials := ecs.Assets[render.Mesh](w), ecs.Assets[render.Material](w)
	list, poses, skins := ecs.Column[components.Model](chunk), ecs.Column[components.Pose](chunk), ecs.Column[components.Skin](chunk)
	for i := range list {
		model := &list[i]
		if model.Hidden {
			continue
		}
		const goldenRatio = 0x9e3779b97f4a7c15
		assets := uint64(model.Material)<<32 | uint64(model.Mesh)
		recent := &d.recent[assets*goldenRatio>>(64-recentModelBits)]
		plain := skins == nil && model.Silhouette.A == 0
		if !plain || recent.assets != assets || recent.copies == nil {
			mesh, material := meshes.Get(model.Mesh), materials.Get(model.Material)
			if mesh == nil {
				continue
			}
			if !plain {
				o := render.Object{Mesh: mesh, Material: material, Tint: model.Tint, Silhouette: model.Silhouette}
				if skins != nil {
					o.Joints = d.blendSkin(&skins[i], f.Blend)
				}
				blendPose(&o.Transform, &poses[i], f.Blend)
				f.Scene.Add(&o)
				continue
			}
			*recent = recentModel{assets, f.Scene.Copies(mesh, material)}
		}
		instance := recent.copies.Add()
		instance.Tint = model.Tint
		blendPose(&instance.Transform, &poses[i], f.Blend)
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
