package docs

type (
	Position struct{ X, Y float32 }
	Velocity struct{ X, Y float32 }
	Health   struct{ Points int }
	Enemy    struct{}
	Blade    struct{}
	Hunts    struct{}
	Boost    struct{}
	Frozen   struct{}
	Screen   int
)

const Playing Screen = 1

var (
	wolf, sheep                ecs.Entity
	x, y                       float32
	dust                       ecs.Asset[render.Image]
	steer, strike, face, drift func(*ecs.World)
)
