package docs

func moveHero(*ecs.World)
