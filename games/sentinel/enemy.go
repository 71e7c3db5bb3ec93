package sentinel

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/sentinel/internal/art"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
)

// enemyPosts are the X and Z of each enemy.
var enemyPosts = [...]mgl32.Vec2{{-28, 25}, {32, -22}, {-45, -38}, {48, 35}, {-15, 55}, {22, -48}, {0, 38}}

// enemy marks a soldier who only stands guard.
type enemy struct{}

func spawnEnemies(w *ecs.World) {
	kit := humanoid.Add(w, "enemy", art.Enemy())
	art.Coarsen(kit.Mesh.Get(w).Caster)
	kit.Idle.Set(w, art.Guard(38))
	for i, post := range enemyPosts {
		toCentre := peteca.Atan2(-post.X(), -post.Y())
		e := kit.Spawn(w, components.At(post.X(), 0, post.Y()).WithYaw(toCentre).WithScale(figureScale), ecs.With(enemy{}))
		ecs.Get[components.Model](w, e).Material = toon
		ecs.Get[animate.Animator](w, e).Base.Seek(0.7 * float32(i)) // out of step with each other
	}
}
