package gltf

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/vec"
)

func (r *reader) readNodes() error {
	var total shown
	for i := range r.doc.Nodes {
		node, err := r.readNode(&r.doc.Nodes[i], &total)
		if err != nil {
			return in("nodes", i, err)
		}
		r.model.Nodes = append(r.model.Nodes, node)
	}
	for i := range r.doc.Nodes {
		if err := r.addCopies(i, &total); err != nil {
			return in("nodes", i, fmt.Errorf("EXT_mesh_gpu_instancing: %w", err))
		}
	}
	return link(r.model.Nodes)
}

func (r *reader) readNode(given *nodeJSON, total *shown) (node Node, err error) {
	node = Node{Name: given.Name, Parent: None}
	if node.Children, err = indicesIn(r.doc.Nodes, "nodes", given.Children); err != nil {
		return node, fmt.Errorf("children: %w", err)
	}
	if node.Mesh, err = optionalIn(r.doc.Meshes, "meshes", given.Mesh); err != nil {
		return node, err
	}
	if node.Skin, err = optionalIn(r.doc.Skins, "skins", given.Skin); err != nil {
		return node, err
	}
	// An optimiser may strip a file's lights, and leave the references.
	if node.Light, err = optionalIn(r.model.Lights, "lights", given.Extensions.Punctual.Light); err != nil && len(r.model.Lights) > 0 {
		return node, fmt.Errorf("KHR_lights_punctual: %w", err)
	}
	if err := node.place(given); err != nil || node.Mesh == None {
		return node, err
	}
	mesh := &r.model.Meshes[node.Mesh]
	if err := total.add(mesh); err != nil {
		return node, err
	}
	if len(mesh.Targets) > 0 {
		node.Weights = make([]float32, len(mesh.Targets))
		copy(node.Weights, r.doc.Meshes[node.Mesh].Weights)
		copy(node.Weights, given.Weights)
	}
	for _, part := range mesh.Parts {
		if node.Skin == None || len(part.Joints) == 0 {
			continue
		}
		if joint, joints := slices.Max(part.Joints), len(r.model.Skins[node.Skin].Joints); joint >= joints {
			return node, fmt.Errorf("meshes[%d] uses joint %d, which is out of range: skins[%d] has %d", node.Mesh, joint, node.Skin, joints)
		}
	}
	return node, nil
}

func (n *Node) place(given *nodeJSON) error {
	n.Scale = mgl32.Vec3{1, 1, 1}
	matrix, turn := mgl32.Ident4(), mgl32.Vec4{3: 1}
	for _, err := range []error{
		fill(matrix[:], "matrix", given.Matrix), fill(n.Position[:], "translation", given.Translation),
		fill(turn[:], "rotation", given.Rotation), fill(n.Scale[:], "scale", given.Scale),
	} {
		if err != nil {
			return err
		}
	}
	n.Rotation = mgl32.Quat{V: turn.Vec3(), W: turn[3]}
	if matrix != mgl32.Ident4() { // some exporters write an identity beside the other three
		n.decompose(matrix)
	}
	n.Rotation = vec.QuatNormalize(n.Rotation)
	if sum := vec.QuatDot(n.Rotation, n.Rotation) + vec.Len(n.Scale); sum-sum != 0 {
		return errors.New("its transform is too large for 32-bit numbers")
	}
	return nil
}

// decompose splits a matrix, which glTF does not allow to shear. A mirror goes into the scale on X.
func (n *Node) decompose(m mgl32.Mat4) {
	n.Position = m.Col(3).Vec3()
	var axes [3]mgl32.Vec3
	for i := range axes {
		axes[i] = m.Col(i).Vec3()
		if n.Scale[i] = vec.Len(axes[i]); n.Scale[i] > 1e-30 {
			axes[i] = vec.Scale(axes[i], 1/n.Scale[i])
		}
	}
	for i := range axes {
		if n.Scale[i] == 0 { // flattened along this axis, which the other two still give
			axes[i] = vec.Cross(axes[(i+1)%3], axes[(i+2)%3])
		}
	}
	if vec.Dot(axes[0], vec.Cross(axes[1], axes[2])) < 0 {
		axes[0], n.Scale[0] = vec.Scale(axes[0], -1), -n.Scale[0]
	}
	n.Rotation = mgl32.Mat4ToQuat(mgl32.Mat3FromCols(axes[0], axes[1], axes[2]).Mat4())
}

// link sets the parents, and checks that the nodes form trees.
func link(nodes []Node) error {
	for i := range nodes {
		for _, child := range nodes[i].Children {
			if nodes[child].Parent != None {
				return fmt.Errorf("nodes[%d] is a child of both nodes[%d] and nodes[%d]: nodes must form trees, with no cycle", child, nodes[child].Parent, i)
			}
			nodes[child].Parent = i
		}
	}
	reached := make([]bool, len(nodes))
	level := roots(nodes)
	for depth := 1; len(level) > 0; depth++ {
		if depth > maxDepth {
			return fmt.Errorf("nodes[%d] is deeper than the limit of %d levels", level[0], maxDepth)
		}
		var next []int
		for _, i := range level {
			reached[i], next = true, append(next, nodes[i].Children...)
		}
		level = next
	}
	if lost := slices.Index(reached, false); lost >= 0 {
		for range nodes { // it hangs from a cycle: climb until on it
			lost = nodes[lost].Parent
		}
		return fmt.Errorf("nodes[%d] is its own ancestor: the nodes form a cycle", lost)
	}
	return nil
}

func roots(nodes []Node) []int {
	var found []int
	for i, node := range nodes {
		if node.Parent == None {
			found = append(found, i)
		}
	}
	return found
}

func (r *reader) readScenes() error {
	for i, given := range r.doc.Scenes {
		nodes, err := indicesIn(r.doc.Nodes, "nodes", given.Nodes)
		if err != nil {
			return in("scenes", i, err)
		}
		r.model.Scenes = append(r.model.Scenes, Scene{given.Name, nodes})
	}
	if len(r.model.Scenes) == 0 {
		r.model.Scenes = []Scene{{Roots: roots(r.model.Nodes)}}
	}
	scene, err := optionalIn(r.model.Scenes, "scenes", r.doc.Scene)
	if err != nil {
		return fmt.Errorf("scene: %w", err)
	}
	r.model.Scene = max(scene, 0)
	return nil
}
