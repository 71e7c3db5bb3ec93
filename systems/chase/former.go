package chase

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/solid"
)

// savedObstacle is what version 1 worlds have, in place of a collider, on the things that chasers walk round.
type savedObstacle struct {
	Size   mgl32.Vec2
	Radius float32
}

func (*savedObstacle) Describe() ecs.Description {
	return ecs.About[savedObstacle]{
		Formerly: []string{"chase.Obstacle"},
		Needs:    []ecs.Type{ecs.TypeOf[components.Transform]()},
	}
}

var errNoPhysics = errors.New("chase: the saved world has obstacles, which load as static bodies: use physics.Scenery or a physics plugin, on the chasers' plane")

// adoptObstacles gives each a static body, unless it has one.
func adoptObstacles(game *ecs.World, f *ecs.File) error {
	for e, o := range ecs.Each[savedObstacle](f.World) {
		if !solid.Former(game, f, e, solid.FormerShape{Size: o.Size, Radius: o.Radius, Plane: ecs.Resource[Settings](f.World).Plane}) {
			return errNoPhysics
		}
		ecs.Remove[savedObstacle](f.World, e)
	}
	return nil
}
