package solid

import (
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// Instances gives a glTF instance at rest as one mesh, and reports whether the entity
// is an instance. The mesh is nil until the file has loaded, and then always the same.
type Instances func(e ecs.Entity) (whole *render.Mesh, is bool)

// OfferInstances is for the plugin of glTF models to call, so that a game with none does not link it.
func OfferInstances(w *ecs.World, instances Instances) { ecs.Attach(w, &instances) }

// Shown returns the mesh of an entity's glTF instance, or else of its Model, in the
// entity's own space. It is nil until it has loaded. Shows is false if the entity has neither.
func Shown(w *ecs.World, e ecs.Entity) (mesh *render.Mesh, shows bool) {
	if instances := ecs.Attached[Instances](w); instances != nil {
		if whole, is := (*instances)(e); is {
			return whole, true
		}
	}
	if model, ok := ecs.Lookup[components.Model](w, e); ok {
		return model.Mesh.Get(w), true
	}
	return nil, false
}
