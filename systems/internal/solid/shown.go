package solid

import (
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// Look is what an entity shows.
type Look struct {
	// Exists is false if the entity has neither a glTF instance nor a Model.
	Exists, Hidden bool
	// Mesh is in the entity's own space, and nil until it has loaded.
	Mesh *render.Mesh
}

// Instances gives a glTF instance at rest as one mesh, which is the same at each call.
type Instances func(e ecs.Entity) Look

// OfferInstances is for the plugin of glTF models to call, so that a game with none does not link it.
func OfferInstances(w *ecs.World, instances Instances) { ecs.Attach(w, &instances) }

// Shown returns an entity's glTF instance, or else its Model.
func Shown(w *ecs.World, e ecs.Entity) Look {
	if instances := ecs.Attached[Instances](w); instances != nil {
		if look := (*instances)(e); look.Exists {
			return look
		}
	}
	if model, ok := ecs.Lookup[components.Model](w, e); ok {
		return Look{true, model.Hidden, model.Mesh.Get(w)}
	}
	return Look{}
}
