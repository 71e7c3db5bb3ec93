package docs

type Heroes [input.MaxPlayers]ecs.Entity

type Bot struct {
	Player    int
	Heading   mgl32.Vec2
	WantsJump bool
}

const sword = 1

var p = in.Player(0)

func spawnHero(*ecs.World) ecs.Entity
func steer(*ecs.World, ecs.Entity, mgl32.Vec2, bool)
func sell(w *ecs.World, player int, item uint8)
