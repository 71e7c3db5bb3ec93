// Package model spawns glTF models as entities, whose clips play through package animate:
//
//	app.Use(model.Plugin, assets.From(files))
//
//	fox := model.Spawn(w, assets.Load(w, model.Read, "fox.glb"), components.At(0, 0, 0))
//	model.Play(w, fox, "Run", 200*time.Millisecond)
//
// Each node becomes a descendant of that entity, and [Find] gets one by name.
package model

import (
	"fmt"
	"hash/fnv"
	"io/fs"
	"slices"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/gltf"
	"github.com/peteca-engine/peteca/systems/animate"
)

// Model is a glTF file made ready to spawn. Load one with [Read].
type Model struct {
	// Data is the file's contents. Its materials, meshes and lights may be edited, but nothing else.
	Data *gltf.Model

	order []int // the nodes, parents first
	nodes []nodePlan
	keys  []uint32 // that find each node again in another revision of the file
	rig   *animate.Rig
	clips []*animate.Clip

	wholes wholes

	// These are set by Install.
	name      string
	revision  uint32
	rigAsset  ecs.Asset[animate.Rig]
	meshes    map[*render.Mesh]ecs.Asset[render.Mesh]
	materials map[*render.Material]ecs.Asset[render.Material]
}

// A nodePlan is what has been worked out about a node.
type nodePlan struct {
	joint int // in the rig
	// weights is the first of the rig's joints that hold the morph weights, or 0 if no clip moves them.
	weights int
	moved   bool // by some clip
	uneven  bool // it or an ancestor is ever scaled unevenly
}

// Read is the assets.Reader of .gltf and .glb files. Their surfaces are matte.
func Read(fsys fs.FS, name string) (*Model, error) { return prepare(gltf.Read(fsys, name)) }

// ReadPhysical is [Read] for surfaces with the file's metalness, roughness and normal maps.
func ReadPhysical(fsys fs.FS, name string) (*Model, error) {
	return prepare(gltf.ReadPhysical(fsys, name))
}

func prepare(data *gltf.Model, err error) (*Model, error) {
	if err != nil {
		return nil, err
	}
	m := &Model{Data: data, nodes: make([]nodePlan, len(data.Nodes))}
	namesakes := map[string]uint32{}
	for i, node := range data.Nodes {
		m.keys = append(m.keys, uint32(ecs.NamedAsset[gltf.Node](fmt.Sprint(namesakes[node.Name], "#", node.Name))))
		namesakes[node.Name]++
		if node.Parent == gltf.None {
			m.order = append(m.order, i)
		}
	}
	for joint := 0; joint < len(m.order); joint++ {
		m.nodes[m.order[joint]].joint = joint
		m.order = append(m.order, data.Nodes[m.order[joint]].Children...)
	}
	m.makeClips()
	for _, i := range m.order {
		node, plan := &data.Nodes[i], &m.nodes[i]
		plan.uneven = plan.uneven || isUneven(node.Scale[:]) || node.Parent != gltf.None && m.nodes[node.Parent].uneven
	}
	return m, nil
}

// isUneven reports whether any of a run of scales differs between its axes by more than rounding.
func isUneven(scales []float32) bool {
	for s := range slices.Chunk(scales, 3) {
		x, y, z := s[0]*s[0], s[1]*s[1], s[2]*s[2]
		if max(x, y, z) > 1.001*min(x, y, z) {
			return true
		}
	}
	return false
}

func restOf(node *gltf.Node) components.Transform {
	return components.Transform{Position: node.Position, Rotation: node.Rotation, Scale: node.Scale}
}

// Clips returns the names of the model's clips.
func (m *Model) Clips() []string {
	var names []string
	for _, clip := range m.Data.Clips {
		names = append(names, clip.Name)
	}
	return names
}

// Clip returns the handle of a model's clip, for an [animate.Animator]. It touches no
// world, so it suits a package-level variable.
func Clip(model ecs.Asset[Model], name string) ecs.Asset[animate.Clip] {
	return ecs.NamedAsset[animate.Clip](partName(model, name))
}

func partName(model ecs.Asset[Model], part string) string {
	return fmt.Sprintf("%08x#%s", uint32(model), part)
}

// Install implements assets.Installer: it adds the meshes, materials, rig and clips as assets.
func (m *Model) Install(w *ecs.World, name string) {
	asset := ecs.NamedAsset[Model](name)
	if old := asset.Get(w); old != m || m.name != name { // or else a reload has failed, and it is being put back
		m.name, m.revision = name, m.fingerprint()
		if old != nil && old != m {
			m.revision += old.revision
		}
	}
	m.meshes, m.materials = map[*render.Mesh]ecs.Asset[render.Mesh]{}, map[*render.Material]ecs.Asset[render.Material]{}
	for _, mesh := range m.Data.Meshes {
		for _, part := range mesh.Parts {
			add(w, asset, m.meshes, part.Mesh)
			add(w, asset, m.materials, part.Material)
		}
	}
	if m.rig != nil {
		m.rigAsset = ecs.AddAsset(w, name, m.rig)
	}
	for i, clip := range m.Data.Clips {
		ecs.AddAsset(w, partName(asset, clip.Name), m.clips[i])
	}
}

// fingerprint sums up what instances rely on, so that one in a save is rebuilt if the
// file has changed since.
func (m *Model) fingerprint() uint32 {
	sum := fnv.New32a()
	for i, node := range m.Data.Nodes {
		fmt.Fprintln(sum, node.Parent, node.Mesh, node.Skin, m.nodes[i])
		if node.Light != gltf.None {
			fmt.Fprintln(sum, m.Data.Lights[node.Light])
		}
	}
	for _, mesh := range m.Data.Meshes {
		for _, part := range mesh.Parts {
			fmt.Fprint(sum, len(part.Joints), len(part.Mesh.Targets), ",")
		}
		fmt.Fprintln(sum)
	}
	return sum.Sum32()
}

// add steps over a handle that is taken: among a model's thousands of parts, two 32-bit hashes can meet.
func add[T any](w *ecs.World, model ecs.Asset[Model], handles map[*T]ecs.Asset[T], part *T) {
	if part == nil || handles[part] != 0 {
		return
	}
	name := partName(model, fmt.Sprint(len(handles)))
	for ecs.NamedAsset[T](name).Get(w) != nil || ecs.CheckAssetName[T](w, name) != nil {
		name += "'"
	}
	handles[part] = ecs.AddAsset(w, name, part)
}

// Release frees the renderers' copies of the meshes and textures. Package assets calls it.
func (m *Model) Release() {
	for mesh := range m.meshes {
		mesh.Release()
	}
	for material := range m.materials {
		for _, texture := range [...]*render.Image{material.Texture, material.EmissiveTexture, material.NormalTexture, material.SurfaceTexture} {
			if texture != nil {
				texture.Release()
			}
		}
	}
}
