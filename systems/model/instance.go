package model

import (
	"fmt"
	"slices"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/gltf"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/transform"
)

// Plugin builds, poses and draws every [Instance].
func Plugin(app *peteca.App) {
	app.Use(animate.Plugin, draw.Plugin)
	app.World.Register(ecs.TypeOf[Instance]())
	assets.Register(app.World, Read)
	assets.Register(app.World, ReadPhysical)
	app.World.OnLoad(1, func(f *ecs.File) error { return welcome(app.World, f) }) // after the animators
	ecs.Attach(app.World, &poser{})
	offerWholes(app.World)
	app.On(peteca.Late, buildAll).Before(animate.Advance)
	app.On(peteca.Late, followWeights)
	app.On(peteca.Last, buildAll, poseAll).Before(transform.Propagate) // for those spawned later, or in a pause
}

// welcome refuses a saved world that shows a model which the game lacks, and
// otherwise has its skins posed for the first frame.
func welcome(w *ecs.World, f *ecs.File) error {
	for e, in := range instances.Each(f.World) {
		if in.Tree != nil && in.Tree.built.model == in.Model && in.Model.Get(w) == nil {
			return fmt.Errorf("model: the model.Instance of entity %v shows a file that this game does not have (its handle is %d): put the file back, or load it first", e, uint32(in.Model))
		}
	}
	f.Then(func() {
		buildAll(w)
		poseAll(w)
	})
	return nil
}

// Instance is the component that shows a model under its entity. The model's own entities
// are made once it has loaded. A reload keeps the entities of the nodes, by name, with
// what is attached to them. If Model or Scene changes, they go with all that.
type Instance struct {
	Model ecs.Asset[Model]
	// Scene names one of the file's scenes. Without it the default one is shown.
	Scene string
	// Tint, Silhouette and Hidden are given to the [components.Model] of every part when they change.
	// Hidden also puts out the file's lights.
	Tint, Silhouette render.Color
	Hidden           bool
}

// Describe has it bring a Transform and an [animate.Animator].
func (*Instance) Describe() ecs.Description {
	return ecs.About[Instance]{
		Needs:  []ecs.Type{ecs.TypeOf[components.Transform](), ecs.TypeOf[animate.Animator]()},
		Plugin: "model.Plugin",
	}
}

// A tree is the component that holds the entities made for an instance. It is apart, so
// that setting a new Instance does not lose the old ones.
type tree struct {
	built   blueprint    `ecs:"built"`
	painted look         `ecs:"painted"`
	nodes   []ecs.Entity `ecs:"nodes"` // zero for those outside the scene
	keys    []uint32     `ecs:"keys"`  // of the nodes; none in a version 1 world
	parts   []part       `ecs:"parts"`
	posed   bool         `ecs:"posed"` // some part is skinned or skewed
}

func (*tree) Describe() ecs.Description {
	return ecs.About[tree]{Name: "model.tree"}
}

// A blueprint is what an instance's entities were made from.
type blueprint struct {
	model    ecs.Asset[Model] `ecs:"model"`
	scene    string           `ecs:"scene"`
	revision uint32           `ecs:"revision"`
}

type look struct {
	tint       render.Color `ecs:"tint"`
	silhouette render.Color `ecs:"silhouette"`
	hidden     bool         `ecs:"hidden"`
}

// A part is an entity that draws one of the parts of a node's mesh.
type part struct {
	entity ecs.Entity `ecs:"entity"`
	node   int        `ecs:"node"`
	index  int        `ecs:"index"`
}

// Spawn makes an entity with an [Instance] and an [animate.Animator]. The model need not have loaded yet.
func Spawn(w *ecs.World, model ecs.Asset[Model], at components.Transform) ecs.Entity {
	if ecs.Attached[poser](w) == nil {
		panic("model: Spawn needs the plugin: call app.Use(model.Plugin)")
	}
	e := w.Spawn(ecs.With(at), ecs.With(Instance{Model: model}))
	if ecs.Has[Instance](w, e) && model.Get(w) != nil { // inside a query loop it has no components yet
		build(w, e)
	}
	return e
}

// Play loops one of the clips of an instance's model, as [animate.Layer.Play] does. If the
// model has loaded and has no such clip, the game ends with an error that lists those it has.
func Play(w *ecs.World, instance ecs.Entity, clip string, fade time.Duration) {
	asset := ecs.Get[Instance](w, instance).Model
	handle := Clip(asset, clip)
	if m := asset.Get(w); m != nil && handle.Get(w) == nil {
		peteca.Fail(w, fmt.Errorf("model: %s has no clip %q: it has %q", m.name, clip, m.Clips()))
	}
	ecs.Get[animate.Animator](w, instance).Base.Play(handle, fade)
}

// Find returns the entity of the first node of that name in an instance's scene, or zero if
// there is none yet. Make a hat or a sword its child.
func Find(w *ecs.World, instance ecs.Entity, node string) ecs.Entity {
	if t, m := treeOf(w, instance); m != nil {
		for i, e := range t.nodes {
			if e != 0 && m.Data.Nodes[i].Name == node {
				return e
			}
		}
	}
	return 0
}

// SetWeight sets the weight of every morph target of that name in an instance, and reports
// whether there is one. Where a clip moves the same weights, call it in the stage Late.
func SetWeight(w *ecs.World, instance ecs.Entity, target string, weight float32) (found bool) {
	t, m := treeOf(w, instance)
	if m == nil {
		return false
	}
	for _, p := range t.parts {
		i := slices.Index(m.Data.Meshes[m.Data.Nodes[p.node].Mesh].Targets, target)
		if morph, ok := ecs.Lookup[components.Morph](w, p.entity); ok && i >= 0 && i < len(morph.Weights) {
			morph.Weights[i], found = weight, true
		}
	}
	return found
}

func treeOf(w *ecs.World, instance ecs.Entity) (*tree, *Model) {
	t, _ := ecs.Lookup[tree](w, instance)
	return t, t.current(w, ecs.Get[Instance](w, instance))
}

// current returns the instance's model if the tree, which may be nil, was made from it.
func (t *tree) current(w *ecs.World, in *Instance) *Model {
	if m := in.Model.Get(w); m != nil && t != nil && t.built == (blueprint{in.Model, in.Scene, m.revision}) {
		return m
	}
	return nil
}

func (in *Instance) look() look { return look{in.Tint, in.Silhouette, in.Hidden} }

func (t *tree) paint(w *ecs.World, in *Instance, m *Model) {
	t.painted = in.look()
	for _, p := range t.parts {
		if drawn, ok := ecs.Lookup[components.Model](w, p.entity); ok {
			drawn.Tint, drawn.Silhouette, drawn.Hidden = in.Tint, in.Silhouette, in.Hidden
		}
	}
	for i, e := range t.nodes {
		if light, ok := ecs.Lookup[components.Light](w, e); ok && m.Data.Nodes[i].Light != gltf.None {
			light.Hidden = in.Hidden
		}
	}
}
