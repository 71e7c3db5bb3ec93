package docs

var (
	guard    ecs.Entity
	from, to mgl32.Vec3
)
