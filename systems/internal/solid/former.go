package solid

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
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

// FormerObstacle is what a version 1 world has for a camera to stay in front of. The 3D
// plugin makes it a collider, and a game without that plugin keeps it as it is.
type FormerObstacle struct{ Box render.Bounds }

// Describe gives it the name that it has in those worlds.
func (*FormerObstacle) Describe() ecs.Description {
	return ecs.About[FormerObstacle]{Name: "camera.Obstacle"}
}

// FormerSolid is to picking what [FormerObstacle] is to a camera.
type FormerSolid struct{}

// Describe gives it the name that it has in those worlds.
func (*FormerSolid) Describe() ecs.Description { return ecs.About[FormerSolid]{Name: "pick.Solid"} }

// KeepFormer lets a game load the worlds that have a [FormerObstacle] or a [FormerSolid].
func KeepFormer(w *ecs.World) { w.Register(ecs.TypeOf[FormerObstacle](), ecs.TypeOf[FormerSolid]()) }
