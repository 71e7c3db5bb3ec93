package main

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/vec"
)

const (
	heroSpeed   = 5   // metres a second
	jumpSpeed   = 8   // metres a second, which rises 1.33 metres
	heroGravity = 24  // metres a second squared: more than the Earth's, for a brisk jump
	beetleSpeed = 2.2 // metres a second
	beetleSight = 6   // metres
	bumpSpeed   = 8   // metres a second

	forgiveness = 100 * time.Millisecond // for a jump that is pressed early or late
)

type (
	// Hero marks the entity that the player steers.
	Hero struct{}
	// Beetle marks what chases the hero.
	Beetle struct{}
)

var (
	heroes = ecs.NewQuery[struct {
		*components.Transform
		*character.Walker
	}](ecs.Contains[Hero]())

	hop  = audio.Synth(audio.Tone{Pitch: 300, SlideTo: 600})
	thud = audio.Synth(audio.Tone{Pitch: 220, SlideTo: 80})
)

func spawnHero(w *ecs.World) {
	in := peteca.Input(w)
	in.BindAxis("move", input.WASD(), input.Arrows(), input.LeftStick())
	in.Bind("jump", input.KeySpace, input.PadA)

	start := components.At(0, 0, 4.5).WithYaw(math.Pi)
	hero := humanoid.Add(w, "hero", explorer()).Spawn(w, start, ecs.With(Hero{}), ecs.With(Home{start}),
		ecs.With(character.Walker{
			Speed: heroSpeed, Acceleration: 40, TurnRate: 14,
			JumpSpeed: jumpSpeed, Gravity: heroGravity, JumpBuffer: forgiveness, LedgeGrace: forgiveness,
		}))
	w.Spawn(
		ecs.With(components.Camera3D{Lens: render.Lens{FOV: 0.85, MinHorizontalFOV: 0.8}}),
		ecs.With(camera.Chase{
			Focus:    camera.Focus{Target: hero, Offset: mgl32.Vec3{0, 1.9, 0}, Lag: 150 * time.Millisecond},
			Distance: 10, Pitch: 0.4, Clearance: 0.3, MinDistance: 1.5, Ignore: foliage,
		}),
		ecs.With(camera.Look{}),
	)
}

func steerHero(w *ecs.World) {
	_, hero := heroes.Single(w)
	hero.Move, hero.Jump = peteca.Input(w).Axis("move"), peteca.Input(w).Pressed("jump")
}

func animateHero(w *ecs.World) {
	e, hero := heroes.Single(w)
	humanoid.Move(w, e, hero.Pace(), hero.Airborne)
	for range ecs.Events[character.Jumped](w) {
		peteca.Audio(w).Play(hop)
	}
	for range ecs.Events[character.Landed](w) {
		particles.Burst(w, dust, hero.Position, 6)
	}
}

func spawnBeetle(w *ecs.World) {
	hero, _ := heroes.Single(w)
	shell, feelers := physics3d.Sphere(0.45).Grounded(), physics3d.Sphere(0.7).At(0, 0.45, 0).WithSensor()
	w.Spawn(ecs.With(Beetle{}), ecs.With(beetleStart), ecs.With(Home{beetleStart}), ecs.With(components.Model{Mesh: beetleMesh}),
		ecs.With(physics3d.Character(shell, feelers)),
		ecs.With(chase.Chaser{Target: hero, Speed: beetleSpeed, Sight: beetleSight, Stop: 0.85, TurnRate: 6, Radius: 0.5, Height: 0.9, Ignore: ferry}))
}

// bumpHero throws the hero away from a beetle that has reached them.
func bumpHero(w *ecs.World) {
	for _, beetle := range physics3d.Touches[Hero, Beetle](w) {
		_, hero := heroes.Single(w)
		away := vec.Scale(vec.Normalize(hero.XZ().Sub(ecs.Get[components.Transform](w, beetle).XZ())), bumpSpeed)
		hero.Velocity = mgl32.Vec3{away.X(), 6, away.Y()}
		peteca.Audio(w).Play(thud)
	}
}
