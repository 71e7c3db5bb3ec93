package solid

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
)

// FormerShape is what a version 1 world has for chasers to walk round: a box, a
// circle, or a box with a rounded margin. Its entity's scale does not apply to it.
type FormerShape struct {
	Size   mgl32.Vec2
	Radius float32
	Plane  components.Plane
}

// Adopter gives an entity of a saved world a static body, unless it has one. It
// reports false for a plane that its plugin does not serve.
type Adopter func(file *ecs.World, e ecs.Entity, shape FormerShape) bool

type adopters struct{ list []Adopter }

// OfferAdopter is for a physics plugin to call.
func OfferAdopter(w *ecs.World, adopt Adopter) {
	if ecs.Attached[adopters](w) == nil {
		ecs.Attach(w, &adopters{})
	}
	a := ecs.Attached[adopters](w)
	a.list = append(a.list, adopt)
}

// Former makes a collider of a shape in a file on its way into a game. It reports
// false if the game has no physics on the shape's plane.
func Former(game *ecs.World, f *ecs.File, e ecs.Entity, shape FormerShape) bool {
	if a := ecs.Attached[adopters](game); a != nil {
		for _, adopt := range a.list {
			if adopt(f.World, e, shape) {
				return true
			}
		}
	}
	return false
}
