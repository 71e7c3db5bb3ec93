package docs

type Coin struct{ Worth int }

var (
	level ecs.Entity
	blast mgl32.Vec2
)
