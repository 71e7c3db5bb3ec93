package pizza

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/pizza/internal/art"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/vec"
)

const zombieRadius = 0.55

// zombie is the component of one that still stands. One blow fells it.
type zombie struct {
	Roused bool `ecs:"-"` // its first growl has been heard
}

// toppling is the component of a zombie's body, in the instant before it bursts.
type toppling struct {
	peteca.Timer
	From components.Transform
	Away mgl32.Vec3
}

func spawnZombies(w *ecs.World) {
	// The rear pair are larger, so that they read as well from the road.
	kits, scales := [...]humanoid.Kit{zombieKit(w, "zombie", false), zombieKit(w, "brute", true)}, [...]float32{1.05, 1.16}
	eyes := ecs.AddAsset(w, "glare", art.Glare().Mesh())
	for i, z := range horde {
		e := kits[i/2].Spawn(w, components.At(z.x, figureFloor, z.z).WithScale(scales[i/2]),
			ecs.With(zombie{}),
			figure(zombieRadius, scales[i/2]),
			ecs.With(chase.Chaser{Target: theCourier(w), Speed: z.speed, Sight: zombieSight, Stop: zombieStop, TurnRate: 4, Radius: zombieRadius + 0.1}),
		)
		ecs.Get[animate.Animator](w, e).Base.Seek(0.7 * float32(i))
		onHead := animate.Socket{Joint: humanoid.Head, Offset: components.At(0, 0, 0).WithScale(kits[i/2].Build.Head)}
		glare := copyOf(w, eyes, onHead.Offset, ecs.With(onHead))
		finish(w, glare, glowing)
		w.SetParent(glare, e)
	}
}

func zombieKit(w *ecs.World, name string, brute bool) humanoid.Kit {
	kit := humanoid.Add(w, name, art.Zombie(brute))
	kit.Idle.Set(w, art.Lurk(kit.Build))
	kit.SetWalk(w, art.Shamble())
	return kit
}

func moveZombieLimbs(w *ecs.World) {
	for e, z := range ecs.Each[zombie](w) {
		chaser := ecs.Get[chase.Chaser](w, e)
		humanoid.Move(w, e, vec.Len(chaser.Velocity), false)
		if chaser.State != chase.Idle && !z.Roused {
			z.Roused = true
			aside := vec.Dot(vec.Normalize(placeOf(w, e).Sub(placeOf(w, theCourier(w)))), screenRight(w))
			peteca.Audio(w).PlayWith(growlSound, audio.Playback{Volume: audio.Times(0.5), Pitch: audio.Times(1.4 * chaser.Speed), Pan: aside})
		}
	}
}

// fell takes a zombie out of the game, and sends its body flying.
func fell(w *ecs.World, e ecs.Entity) {
	from := *ecs.Get[components.Transform](w, e)
	ecs.Remove[zombie](w, e)
	ecs.Remove[chase.Chaser](w, e)
	ecs.Remove[physics3d.Body](w, e)
	ecs.Set(w, e, toppling{peteca.After(280 * time.Millisecond), from, ecs.Get[components.Transform](w, theCourier(w)).Front()})
	particles.Burst(w, sparks(), from.Apply(mgl32.Vec3{0, 1.3, 0.3}), 12)
	camera.Shake(w, theCamera(w), 0.09, 220*time.Millisecond)
	peteca.Audio(w).Play(hitSound)
}

func toppleZombies(w *ecs.World) {
	for e, body := range ecs.Each[toppling](w) {
		t, ended := ecs.Get[components.Transform](w, e), body.Advance(peteca.Clock(w).Step)
		flight := peteca.EaseIn.At(body.Progress())
		t.Position = vec.AddScaled(body.From.Position, body.Away.Add(mgl32.Vec3{0, 0.5, 0}), 1.1*flight)
		t.Rotation = vec.QuatMul(vec.QuatRotate(1.1*flight, vec.Cross(mgl32.Vec3{0, 1, 0}, body.Away)), body.From.Rotation)
		if ended {
			middle := t.Apply(mgl32.Vec3{0, 0.9, 0})
			particles.Burst(w, remains(), middle, 26)
			particles.Burst(w, ash(), middle, 9)
			w.Despawn(e)
		}
	}
}
