package pizza

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/pizza/internal/art"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/vec"
)

// courier is the component of the player's figure.
type courier struct {
	Moves    moves
	Cooldown peteca.Timer
	// Facing keeps him turned to a target, whichever way he is steered.
	Facing peteca.Timer
	Yaw    float32
}

// figureLayer holds the bodies that are not scenery.
const figureLayer physics3d.Layers = 2

// figureHeight is before a figure's scale, and figureFloor is the top of the road.
const figureHeight, figureFloor = 1.9, 0.02

// figure is the body of a person, whose radius is after its scale.
func figure(radius, scale float32) ecs.Value {
	return ecs.With(physics3d.Character(physics3d.Capsule(radius/scale, figureHeight).Grounded().WithLayer(figureLayer)))
}

// moves is the courier's clips for one bearing.
type moves struct {
	Kit   humanoid.Kit
	Swing ecs.Asset[animate.Clip]
}

func theCourier(w *ecs.World) ecs.Entity {
	e, _ := ecs.Single[courier](w)
	return e
}

func spawnCourier(w *ecs.World) {
	laden := addMoves(w, "courier", art.Bearing{Laden: true})
	ecs.Resource[handover](w).Unladen = addMoves(w, "courier/unladen", art.Bearing{})
	e := laden.Kit.Spawn(w,
		components.At(0, figureFloor, startZ).WithYaw(math.Pi).WithScale(courierScale),
		ecs.With(courier{Moves: laden}),
		figure(0.45, courierScale),
		ecs.With(character.Walker{Speed: courierSpeed, Acceleration: 32, TurnRate: 12, Floor: figureFloor, Bounds: lot, Absolute: true}),
	)
	box := place(w, "box", art.PizzaBox(), components.At(0, 0, 0), ecs.With(art.Tray()), ecs.With(order{}))
	w.SetParent(box, e)
}

func addMoves(w *ecs.World, name string, bearing art.Bearing) moves {
	kit := humanoid.Add(w, name, art.Courier())
	walk, run := kit.Build.Walk(), kit.Build.Run()
	walk.Style, run.Style = bearing.Ready, bearing.Ready
	kit.SetWalk(w, walk)
	kit.SetRun(w, run)
	kit.Idle.Set(w, bearing.Idle())
	return moves{kit, ecs.AddAsset(w, name+"/swing", bearing.Swing())}
}

func steerCourier(w *ecs.World) {
	ecs.Get[character.Walker](w, theCourier(w)).Move = vec.Turn(peteca.Input(w).Axis(move), -outlookOf(w).Yaw)
}

func moveCourierLimbs(w *ecs.World) {
	e := theCourier(w)
	c, t := ecs.Get[courier](w, e), ecs.Get[components.Transform](w, e)
	if c.Facing.Advance(peteca.Clock(w).Step); c.Facing.Running() {
		*t = t.WithYaw(c.Yaw)
	}
	if humanoid.Move(w, e, ecs.Get[character.Walker](w, e).Pace(), false) {
		peteca.Audio(w).PlayWith(stepSound, audio.Playback{Pitch: audio.Times(peteca.LocalRandom(w).Range(0.85, 1.15))})
		particles.Burst(w, footDust(), t.Position, 2)
	}
}

// face turns the courier to a place, for as long as a swing takes.
func face(w *ecs.World, at mgl32.Vec2) {
	e := theCourier(w)
	c, t := ecs.Get[courier](w, e), ecs.Get[components.Transform](w, e)
	way := at.Sub(t.XZ())
	c.Yaw, c.Facing = peteca.Atan2(way.X(), way.Y()), peteca.After(280*time.Millisecond)
	*t = t.WithYaw(c.Yaw)
}

func swing(w *ecs.World) {
	e := theCourier(w)
	ecs.Get[animate.Animator](w, e).Upper.PlayOnce(ecs.Get[courier](w, e).Moves.Swing, 40*time.Millisecond)
	peteca.Audio(w).Play(swingSound)
	spawnSwipe(w, e)
}
