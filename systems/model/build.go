package model

import (
	"fmt"
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render/gltf"
	"github.com/peteca-engine/peteca/systems/animate"
)

var instances = ecs.NewQuery[struct {
	*Instance
	Tree *tree `ecs:"optional"`
}]()

func buildAll(w *ecs.World) {
	var stale []ecs.Entity
	for e, in := range instances.Each(w) {
		if in.Tree.current(w, in.Instance) == nil && in.Model.Get(w) != nil {
			stale = append(stale, e)
		}
	}
	for _, e := range stale {
		if w.Alive(e) { // it may have hung from one that was rebuilt
			build(w, e)
		}
	}
}

// build replaces an instance's entities. It works on copies, as spawning moves components.
func build(w *ecs.World, root ecs.Entity) {
	ecs.Add[tree](w, root)
	in, t := *ecs.Get[Instance](w, root), *ecs.Get[tree](w, root)
	m := in.Model.Get(w)
	for _, p := range t.parts {
		w.Despawn(p.entity)
	}
	for _, e := range t.nodes {
		w.Despawn(e)
	}
	t = tree{built: blueprint{in.Model, in.Scene, m.revision}, nodes: make([]ecs.Entity, len(m.nodes))}
	shown, err := m.shownIn(in.Scene)
	if err != nil {
		peteca.Fail(w, err)
	}
	for _, i := range m.order {
		if shown[i] {
			t.spawnNode(w, root, m, i)
		}
	}
	t.paint(w, &in)
	ecs.Add[animate.Animator](w, root)
	animator := ecs.Get[animate.Animator](w, root)
	animator.Rig, animator.Pose = m.rigAsset, nil
	*ecs.Get[tree](w, root) = t
}

// shownIn marks the nodes of a scene.
func (m *Model) shownIn(name string) ([]bool, error) {
	shown, scene := make([]bool, len(m.nodes)), m.Data.Scene
	if name != "" {
		if scene = slices.IndexFunc(m.Data.Scenes, func(s gltf.Scene) bool { return s.Name == name }); scene < 0 {
			return shown, fmt.Errorf("model: %s has no scene %q", m.name, name)
		}
	}
	for _, i := range m.Data.Scenes[scene].Roots {
		shown[i] = true
	}
	for _, i := range m.order {
		if parent := m.Data.Nodes[i].Parent; parent != gltf.None && shown[parent] {
			shown[i] = true
		}
	}
	return shown, nil
}

// parentOf returns the node whose entity is the parent of a node's, or None if that is the instance.
func (t *tree) parentOf(m *Model, node int) int {
	parent := m.Data.Nodes[node].Parent
	if parent != gltf.None && t.nodes[node] != 0 && t.nodes[parent] == 0 {
		return gltf.None
	}
	return parent
}

func (t *tree) spawnNode(w *ecs.World, root ecs.Entity, m *Model, i int) {
	node, parent := &m.Data.Nodes[i], root
	if node.Parent != gltf.None && t.nodes[node.Parent] != 0 {
		parent = t.nodes[node.Parent]
	}
	t.nodes[i] = w.SpawnChild(parent, ecs.With(restOf(node)))
	if m.nodes[i].moved {
		ecs.Set(w, t.nodes[i], animate.Node{Animator: root, Joint: m.nodes[i].joint})
	}
	if node.Mesh == gltf.None {
		return
	}
	for index, given := range m.Data.Meshes[node.Mesh].Parts {
		e, skinned := t.nodes[i], node.Skin != gltf.None && len(given.Joints) > 0
		switch {
		case skinned: // its joints place it, and its own node does not
			e = w.SpawnChild(root, ecs.With(components.At(0, 0, 0)), ecs.With(components.Skin{}))
		case index > 0:
			e = w.SpawnChild(e, ecs.With(components.At(0, 0, 0)))
		}
		ecs.Set(w, e, components.Model{Mesh: m.meshes[given.Mesh], Material: m.materials[given.Material]})
		if len(given.Mesh.Targets) > 0 {
			ecs.Set(w, e, components.Morph{Weights: slices.Clone(node.Weights)})
		}
		skewed := !skinned && node.Parent != gltf.None && m.nodes[node.Parent].uneven
		if skewed {
			ecs.Add[components.Skew](w, e)
		}
		t.parts, t.posed = append(t.parts, part{e, i, index}), t.posed || skinned || skewed
	}
}
