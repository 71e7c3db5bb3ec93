package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/gltf"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

var built = ecs.NewQuery[struct {
	*Instance
	Tree *tree
	*animate.Animator
}]()

// followWeights copies the morph weights that clips move out of the animator's pose.
func followWeights(w *ecs.World) {
	for _, a := range built.Each(w) {
		m := a.Tree.current(w, a.Instance)
		if m == nil || len(a.Pose) <= len(m.nodes) {
			continue
		}
		for _, p := range a.Tree.parts {
			first := m.nodes[p.node].weights
			if morph, ok := ecs.Lookup[components.Morph](w, p.entity); ok && first != 0 {
				for i := range min(len(morph.Weights), len(a.Pose)-first) {
					morph.Weights[i] = a.Pose[first+i].Position[0]
				}
			}
		}
	}
}

// A poser holds working memory, which no tick reads before writing.
type poser struct {
	places []mgl32.Mat4 // of each node, in its instance's space
	joints []mgl32.Mat4
}

// poseAll reads the nodes' entities and not the animator, so a skin also follows a
// bone that the game has turned.
func poseAll(w *ecs.World) {
	p := ecs.Attached[poser](w)
	for e, in := range instances.Each(w) {
		t := in.Tree
		m := t.current(w, in.Instance)
		if m != nil && t.painted != in.look() {
			t.paint(w, in.Instance, m)
		}
		if m == nil || !t.posed {
			continue
		}
		p.place(w, e, t, m)
		for _, part := range t.parts {
			if skin, ok := ecs.Lookup[components.Skin](w, part.entity); ok {
				p.poseSkin(ecs.Get[components.Transform](w, part.entity), skin, m, part)
			} else if skew, ok := ecs.Lookup[components.Skew](w, part.entity); ok {
				skew.Matrix = skewOf(transform.World(w, part.entity), vec.Mul4(transform.World(w, e).Matrix(), p.places[part.node]))
			}
		}
	}
}

func (p *poser) place(w *ecs.World, root ecs.Entity, t *tree, m *Model) {
	p.places = append(p.places[:0], make([]mgl32.Mat4, len(m.nodes))...)
	animator, _ := ecs.Lookup[animate.Animator](w, root)
	for joint, i := range m.order {
		local := restOf(&m.Data.Nodes[i])
		if own, ok := ecs.Lookup[components.Transform](w, t.nodes[i]); ok {
			local = *own
		} else if animator != nil && joint < len(animator.Pose) { // a joint outside the scene
			local = animator.Pose[joint]
		}
		p.places[i] = local.Matrix()
		if parent := t.parentOf(m, i); parent != gltf.None {
			p.places[i] = vec.Mul4(p.places[parent], p.places[i])
		}
	}
}

// poseSkin moves a mirror in the skeleton out to the part's transform, where drawing
// sees it and turns the triangles round.
func (p *poser) poseSkin(t *components.Transform, skin *components.Skin, m *Model, part part) {
	skin.Joints = p.palette(skin.Joints[:0], m, part)
	if t.Scale[0] = 1; vec.Det(skin.Joints[0]) < 0 {
		t.Scale[0] = -1
		for i, joint := range skin.Joints {
			skin.Joints[i] = vec.Mul4(mgl32.Scale3D(-1, 1, 1), joint)
		}
	}
}

func (p *poser) palette(joints []mgl32.Mat4, m *Model, part part) []mgl32.Mat4 {
	if node := &m.Data.Nodes[part.node]; node.Skin != gltf.None {
		skin := &m.Data.Skins[node.Skin]
		for _, j := range m.Data.Meshes[node.Mesh].Parts[part.index].Joints {
			joints = append(joints, vec.Mul4(p.places[skin.Joints[j]], skin.InverseBinds[j]))
		}
	}
	return joints
}

// skewOf returns what must come before a pose to make it the exact matrix. It undoes the
// pose a step at a time, as Mat4.Inv gives up on the small scales of real models.
func skewOf(pose components.Transform, exact mgl32.Mat4) mgl32.Mat4 {
	s := pose.Scale
	if min(mgl32.Abs(s[0]), mgl32.Abs(s[1]), mgl32.Abs(s[2])) < 1e-20 {
		return mgl32.Ident4()
	}
	moved := vec.Mul4(mgl32.Translate3D(vec.Scale(pose.Position, -1).Elem()), exact)
	return vec.Mul4(vec.Mul4(mgl32.Scale3D(1/s[0], 1/s[1], 1/s[2]), vec.QuatMat4(pose.Rotation.Conjugate())), moved)
}

// Bounds returns the box around an instance as it is posed now, in its entity's own space. It
// visits every vertex. The box is zero if the model has not loaded or shows nothing.
func Bounds(w *ecs.World, instance ecs.Entity) render.Bounds {
	t, m := treeOf(w, instance)
	if m == nil || len(t.parts) == 0 {
		return render.Bounds{}
	}
	const most = math.MaxFloat32
	var p poser
	box := render.Bounds{Min: mgl32.Vec3{most, most, most}, Max: mgl32.Vec3{-most, -most, -most}}
	p.place(w, instance, t, m)
	for _, part := range t.parts {
		mesh := m.Data.Meshes[m.Data.Nodes[part.node].Mesh].Parts[part.index].Mesh
		var weights []float32
		if morph, ok := ecs.Lookup[components.Morph](w, part.entity); ok {
			weights = morph.Weights
		}
		p.joints = p.palette(p.joints[:0], m, part)
		for i := range mesh.Vertices {
			for axis, x := range p.vertex(mesh, i, weights, &p.places[part.node]) {
				box.Min[axis], box.Max[axis] = min(box.Min[axis], x), max(box.Max[axis], x)
			}
		}
	}
	return box
}

func (p *poser) vertex(mesh *render.Mesh, i int, weights []float32, place *mgl32.Mat4) (at mgl32.Vec3) {
	v := mesh.Vertices[i].Position
	for t, weight := range weights[:min(len(weights), len(mesh.Targets))] {
		if offsets := mesh.Targets[t].Positions; weight != 0 && len(offsets) > 0 {
			v = vec.AddScaled(v, offsets[i], weight)
		}
	}
	if len(p.joints) == 0 {
		return vec.Mul4x1(*place, v.Vec4(1)).Vec3()
	}
	for k, joint := range mesh.Influences[i].Joints {
		at = vec.AddScaled(at, vec.Mul4x1(p.joints[joint], v.Vec4(1)).Vec3(), mesh.Influences[i].Weights[k])
	}
	return at
}
