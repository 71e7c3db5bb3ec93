package sentinel

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/sentinel/internal/art"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
	"github.com/peteca-engine/peteca/systems/character"
)

const (
	figureScale = 3.0  // so that a soldier is about a tenth of the screen's height
	walkSpeed   = 7.5  // units a second
	runSpeed    = 14.0 // units a second
)

// patrol is the state of the game.
type patrol struct {
	Soldier                    ecs.Entity
	Shot                       peteca.Timer // runs during a shot
	Walked, Ran, Jumped, Fired bool
}

func patrolOf(w *ecs.World) *patrol { return ecs.Resource[patrol](w) }

// local marks an entity that is only there to be seen.
var local = ecs.With(ecs.LocalEntity{})

func legs(w *ecs.World) *character.Walker { return ecs.Get[character.Walker](w, patrolOf(w).Soldier) }

func position(w *ecs.World) mgl32.Vec3 {
	return ecs.Get[components.Transform](w, patrolOf(w).Soldier).Position
}

var (
	idleGun = ecs.NamedAsset[animate.Clip]("Idle_Gun")
	toon    = ecs.NamedAsset[render.Material]("toon")
)

func spawnSoldier(w *ecs.World) {
	kit := humanoid.Add(w, "sentinel", art.Sentinel())
	art.Coarsen(kit.Mesh.Get(w).Caster)
	toon.Set(w, &render.Material{Shading: render.Toon, Color: render.Hex(0xeeeeee)})
	idleGun.Set(w, art.Guard(14))
	kit.Idle, kit.RunFrom = idleGun, 1.15*walkSpeed/figureScale
	soldier := kit.Spawn(w, components.At(0, 0, 0).WithYaw(math.Pi).WithScale(figureScale), ecs.With(character.Walker{
		Speed: walkSpeed, RunSpeed: runSpeed, Acceleration: 70, TurnRate: 13, JumpSpeed: 17, Gravity: 52,
		Bounds: render.Centered(0, 0, zoneSize, zoneSize), Absolute: true,
	}))
	model := ecs.Get[components.Model](w, soldier)
	model.Material, model.Silhouette = toon, render.Hex(0xb4e07c)
	ecs.Get[animate.Animator](w, soldier).Upper.Play(idleGun, 0) // the rifle stays in both hands over any walk
	patrolOf(w).Soldier = soldier
	loadRifle(w)
}

func steerSoldier(w *ecs.World) {
	in, h, k := peteca.Input(w), hudOf(w), legs(w)
	k.Move, k.Run, k.Jump = in.Axis(move), in.Down(run), in.Pressed(jump)
	h.Begun = h.Begun || moving(w) || k.Jump || in.Pressed(fire)
}

func moving(w *ecs.World) bool { return legs(w).Move != mgl32.Vec2{} }

func animateSoldier(w *ecs.World) {
	p, k := patrolOf(w), legs(w)
	running := k.Run && k.Pace() > walkSpeed
	if humanoid.Move(w, p.Soldier, k.Pace(), k.Airborne) {
		p.Walked, p.Ran = p.Walked || !k.Run, p.Ran || running
		playStep(w)
		if running {
			raiseDust(w, 3)
		}
	}
	for range ecs.Events[character.Jumped](w) {
		p.Jumped = true
		peteca.Audio(w).Play(jumpSound)
	}
	for range ecs.Events[character.Landed](w) {
		peteca.Audio(w).Play(landSound)
		raiseDust(w, 9)
	}
}
