package docs

var (
	level ecs.Entity
	hat   components.Model
)

func showBar(*ecs.World, float32)
