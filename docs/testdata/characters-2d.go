package docs

func respawn(*ecs.World, ecs.Entity)
