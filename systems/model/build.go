package model

import (
	"fmt"
	"maps"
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
	in, old := *ecs.Get[Instance](w, root), *ecs.Get[tree](w, root)
	m := in.Model.Get(w)
	kept := old.dismantle(w, root, m, old.built.model == in.Model && old.built.scene == in.Scene)
	t := tree{built: blueprint{in.Model, in.Scene, m.revision}, nodes: make([]ecs.Entity, len(m.nodes)), keys: slices.Clone(m.keys)}
	shown, err := m.shownIn(in.Scene)
	if err != nil {
		peteca.Fail(w, err)
	}
	for _, i := range m.order {
		if shown[i] {
			t.spawnNode(w, root, m, i, kept[m.keys[i]])
			delete(kept, m.keys[i])
		}
	}
	for _, e := range slices.Sorted(maps.Values(kept)) {
		if handOver(w, e, root) {
			peteca.Warn(w, fmt.Errorf("model: %s has lost a node: what was attached to it hangs from the instance", m.name))
		}
	}
	t.paint(w, &in, m)
	ecs.Add[animate.Animator](w, root)
	animator := ecs.Get[animate.Animator](w, root)
	animator.Rig, animator.Pose = m.rigAsset, nil
	*ecs.Get[tree](w, root) = t
}

// dismantle despawns a tree or, for a reload, returns the entities of its nodes by
// their keys, bare of the model and as children of the instance.
func (t *tree) dismantle(w *ecs.World, root ecs.Entity, m *Model, reloaded bool) map[uint32]ecs.Entity {
	for _, p := range t.parts {
		switch {
		case !reloaded:
			w.Despawn(p.entity)
		case w.Alive(p.entity) && (p.node >= len(t.nodes) || p.entity != t.nodes[p.node]):
			handOver(w, p.entity, w.Parent(p.entity))
		}
	}
	kept, keys := map[uint32]ecs.Entity{}, t.keys
	if keys == nil {
		keys = m.keys
	}
	for i, e := range t.nodes {
		if reloaded && w.Alive(e) {
			ecs.Remove[components.Model](w, e)
			ecs.Remove[components.Light](w, e)
			ecs.Remove[components.Morph](w, e)
			ecs.Remove[components.Skew](w, e)
			ecs.Remove[animate.Node](w, e)
			w.SetParent(e, root)
			key := uint32(i)
			if i < len(keys) {
				key = keys[i]
			}
			for kept[key] != 0 {
				key++
			}
			kept[key] = e
		} else {
			w.Despawn(e)
		}
	}
	return kept
}

// handOver despawns an entity, and reports whether it had children to give to another.
func handOver(w *ecs.World, e, heir ecs.Entity) bool {
	children := slices.Collect(w.Children(e))
	for _, child := range children {
		w.SetParent(child, heir)
	}
	w.Despawn(e)
	return len(children) > 0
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

// spawnNode makes a node's entity, unless one was kept for it, and its parts.
func (t *tree) spawnNode(w *ecs.World, root ecs.Entity, m *Model, i int, kept ecs.Entity) {
	node, parent := &m.Data.Nodes[i], root
	if node.Parent != gltf.None && t.nodes[node.Parent] != 0 {
		parent = t.nodes[node.Parent]
	}
	if t.nodes[i] = kept; kept == 0 {
		t.nodes[i] = w.SpawnChild(parent, ecs.With(restOf(node)))
	} else {
		w.SetParent(kept, parent)
		ecs.Set(w, kept, restOf(node))
	}
	if m.nodes[i].moved {
		ecs.Set(w, t.nodes[i], animate.Node{Animator: root, Joint: m.nodes[i].joint})
	}
	if node.Light != gltf.None {
		l := &m.Data.Lights[node.Light]
		ecs.Set(w, t.nodes[i], components.Light{
			Color: l.Color, Intensity: l.Intensity, Range: l.Range, Angle: l.Angle, InnerAngle: l.InnerAngle, InverseSquare: true, Directional: l.Directional,
		})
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
