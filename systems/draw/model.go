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
	joints []mgl32.Mat4
}

func (d *modelDrawer) draw(w *ecs.World, f *render.Frame) {
	meshes, materials := ecs.Assets[render.Mesh](w), ecs.Assets[render.Material](w)
	for chunk := range models.Chunks(w) {
		list, poses, skins := ecs.Column[components.Model](chunk), ecs.Column[components.Pose](chunk), ecs.Column[components.Skin](chunk)
		var o render.Object
		for i := range list {
			model := &list[i]
			if o.Mesh = meshes.Get(model.Mesh); o.Mesh == nil || model.Hidden {
				continue
			}
			o.Material, o.Tint, o.Silhouette = materials.Get(model.Material), model.Tint, model.Silhouette
			blendPose(&o.Transform, &poses[i], f.Blend)
			if skins != nil {
				o.Joints = d.blendSkin(&skins[i], f.Blend)
			}
			f.Scene.Add(&o)
		}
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

// blendPose sets m to pose.At(blend).Matrix(). It is written out in scalars, and divides by the
// quaternion's squared length where that normalises, because it runs for every model of a frame.
func blendPose(m *render.Affine, pose *components.Pose, blend float32) {
	a, b := &pose.Before, &pose.Now
	rest := 1 - blend
	p, q, turn := &a.Rotation, &b.Rotation, rest
	if p.W*q.W+p.V[0]*q.V[0]+p.V[1]*q.V[1]+p.V[2]*q.V[2] < 0 {
		turn = -rest // the short way round
	}
	w, x, y, z := p.W*turn+q.W*blend, p.V[0]*turn+q.V[0]*blend, p.V[1]*turn+q.V[1]*blend, p.V[2]*turn+q.V[2]*blend
	k := 2 / (w*w + x*x + y*y + z*z + 1e-30) // a zero quaternion is no rotation
	kx, ky, kz := k*x, k*y, k*z

	s := a.Scale[0]*rest + b.Scale[0]*blend
	m[0][0], m[1][0], m[2][0] = (1-ky*y-kz*z)*s, (kx*y+kz*w)*s, (kx*z-ky*w)*s
	s = a.Scale[1]*rest + b.Scale[1]*blend
	m[0][1], m[1][1], m[2][1] = (kx*y-kz*w)*s, (1-kx*x-kz*z)*s, (ky*z+kx*w)*s
	s = a.Scale[2]*rest + b.Scale[2]*blend
	m[0][2], m[1][2], m[2][2] = (kx*z+ky*w)*s, (ky*z-kx*w)*s, (1-kx*x-ky*y)*s

	// From Now, so that what stands still is in exactly the same place at every blend.
	m[0][3] = b.Position[0] + (a.Position[0]-b.Position[0])*rest
	m[1][3] = b.Position[1] + (a.Position[1]-b.Position[1])*rest
	m[2][3] = b.Position[2] + (a.Position[2]-b.Position[2])*rest
}
