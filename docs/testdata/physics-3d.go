package docs

type (
	Player struct{}
	Coin   struct{}
)

var (
	door, frame, chassis, tyre ecs.Entity
	muzzle, aim                mgl32.Vec3
)
