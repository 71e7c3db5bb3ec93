// Package gltf reads glTF 2.0 models, as .gltf or .glb, into plain data: meshes and
// materials that a renderer can draw, and the nodes, skins and clips that place them.
// Package systems/model spawns the result as entities.
//
// Of a material it keeps the base colour, the emission, the alpha mode and the sides;
// [ReadPhysical] adds the metalness, the roughness and the normal map. Cameras are left out.
package gltf

import (
	"fmt"
	"io/fs"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/assetfile"
	"github.com/peteca-engine/peteca/render"
)

// None is the index of what is absent.
const None = -1

// Model is the contents of a file. Its lists have the file's order, and every index in it is valid.
type Model struct {
	// Scenes has at least one. A file with none gets a scene of all its root nodes.
	Scenes []Scene
	// Scene is the one to show by default.
	Scene int
	// Nodes ends with a nameless one for each GPU instance, a child of the node that has it.
	Nodes  []Node
	Meshes []Mesh
	Skins  []Skin
	Clips  []Clip
	Lights []Light
}

// Scene is a set of node trees to show together.
type Scene struct {
	Name  string
	Roots []int
}

// Node is a place in a tree. Its transform is relative to its parent's.
type Node struct {
	Name string
	// Parent, Mesh, Skin and Light may be None.
	Parent, Mesh, Skin, Light int
	Children                  []int
	Position                  mgl32.Vec3
	Rotation                  mgl32.Quat
	Scale                     mgl32.Vec3
	// Weights has one for each morph target of the mesh.
	Weights []float32
}

// Mesh is the parts that a node shows.
type Mesh struct {
	Name  string
	Parts []Part
	// Targets names the morph targets. One that the file does not name is called by its index.
	Targets []string
}

// Part is what glTF calls a primitive: geometry with one material.
type Part struct {
	Mesh *render.Mesh
	// Material is nil for the default, a matte white.
	Material *render.Material
	// Joints is the mesh's palette: joint i of its influences is joint Joints[i] of
	// the node's skin. It is empty unless the part is skinned.
	Joints []int
}

// Skin binds meshes to nodes. A skinned part follows its joints, and not its own node.
type Skin struct {
	// Joints are nodes.
	Joints []int
	// InverseBinds take a vertex into the space of each joint.
	InverseBinds []mgl32.Mat4
}

// Clip is what glTF calls an animation.
type Clip struct {
	// Name is unique in the model. A clip that the file does not name is "clip 0", "clip 1" and so on.
	Name     string
	Channels []Channel
	// Marks are in order of time. The animation's extras give them, as {"marks": {"step": [0.1, 0.6], "hit": 0.4}}.
	Marks []Mark
}

// Property is what a channel changes in its node.
type Property uint8

// The properties.
const (
	Position Property = iota
	Rotation
	Scale
	Weights
)

// Interpolation is how a channel gets from one key to the next.
type Interpolation uint8

// The interpolations.
const (
	Linear Interpolation = iota
	Step
	Cubic // each key has three values: its slope in, itself, and its slope out
)

// Channel is the keys of one property of one node.
type Channel struct {
	Node          int
	Property      Property
	Interpolation Interpolation
	// Times are in seconds, and never fall. A clip that moves has its first key at 0.
	Times []float32
	// Values holds the keys' values one after another, each of Width numbers.
	Values []float32
	Width  int
}

// Read reads a model and the files that it refers to, which must be in fsys too.
// It tells .gltf from .glb by the contents. An error names the file and the place in it.
// The materials are matte.
func Read(fsys fs.FS, name string) (*Model, error) { return read(fsys, name, render.Matte) }

// ReadPhysical is [Read] with materials of [render.Physical] shading.
func ReadPhysical(fsys fs.FS, name string) (*Model, error) { return read(fsys, name, render.Physical) }

func read(fsys fs.FS, name string, shading render.Shading) (*Model, error) {
	data, err := assetfile.Read(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("gltf: %w", err)
	}
	r := &reader{fsys: fsys, name: name, shading: shading, copies: map[int][]int{}}
	if err := r.parse(data); err != nil {
		return nil, fmt.Errorf("gltf: %s: %w", name, assetfile.Explain(name, data, err))
	}
	if err := r.checkExtensions(); err != nil {
		return nil, fmt.Errorf("gltf: %s %w", name, err)
	}
	for _, step := range []func() error{r.checkSize, r.readMeshes, r.readSkins, r.readLights, r.readNodes, r.readScenes, r.readClips, r.decodeImages} {
		if err := step(); err != nil {
			return nil, fmt.Errorf("gltf: %s: %w", name, err)
		}
	}
	return &r.model, nil
}

// A reader turns one document into a model. It reads each buffer, accessor, material
// and image when first needed, so a broken one that nothing shows does no harm.
type reader struct {
	fsys    fs.FS
	name    string
	shading render.Shading
	doc     document
	binary  []byte // a GLB's own buffer
	model   Model

	files     map[string][]byte
	fileBytes int
	buffers   map[int][]byte
	accessors map[int]*accessor
	materials map[int]material
	textures  textures

	copies     map[int][]int // the nodes made for a node's GPU instances
	spreadKeys int64
}
