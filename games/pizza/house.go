package pizza

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/pizza/internal/art"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/transform"
)

const (
	houseZ    = doorZ - art.HouseDepth/2
	customerZ = doorZ - 1.1
)

// order is the component of the pizza box.
type order struct{}

// handover is the resource of the scene at the door: it opens, the customer
// steps up, and the box flies to her hands.
type handover struct {
	peteca.Timer
	Door, Customer ecs.Entity
	// Unladen and Cheer are how the courier moves without the box.
	Unladen moves
	Cheer   ecs.Asset[animate.Clip]
	// From is where the box left his hand.
	From components.Transform
}

// beacon is the resource of the marks that lead to the door.
type beacon struct{ Ring, Pointer ecs.Entity }

func (*beacon) Describe() ecs.Description { return ecs.About[beacon]{Class: ecs.Local} }

func spawnHouse(w *ecs.World) {
	h, at := ecs.Resource[handover](w), components.At(0, 0, houseZ)
	place(w, "house", art.House(), at, solidBox(art.HouseWidth, 5.5, art.HouseDepth))
	*ecs.Resource[roof](w) = roof{place(w, "roof", art.Roof(), at, local), art.Overhangs(), 1}
	finish(w, place(w, "lamps", art.Lamps(), at, local), glowing)
	w.Spawn(local, ecs.With(components.At(at.Apply(art.Chimney).Elem())), ecs.With(particles.Emitter{Effect: smoke(), Rate: 1.6}))

	h.Door = place(w, "door", art.Door(), components.At(-art.DoorWidth/2, 0, doorZ-0.06))
	b := ecs.Resource[beacon](w)
	b.Ring = place(w, "ring", art.Beacon(deliveryReach), components.At(0, 0, doorZ), local)
	b.Pointer = place(w, "pointer", art.Pointer(), components.At(0, 0, doorZ), local)
	finish(w, b.Ring, glowing)
	finish(w, b.Pointer, glowing)

	customer := humanoid.Add(w, "customer", art.Customer())
	customer.Idle.Set(w, art.Welcome())
	h.Customer = customer.Spawn(w, components.At(0.05, 0.08, customerZ))
	ecs.Get[components.Model](w, h.Customer).Hidden = true
	h.Cheer = ecs.AddAsset(w, "courier/cheer", art.Cheer())
}

// markDoor shows where to go, once the way is clear.
func markDoor(w *ecs.World) {
	b, m, now := ecs.Resource[beacon](w), missionOf(w), peteca.Clock(w).Seconds()
	for _, e := range [...]ecs.Entity{b.Ring, b.Pointer} {
		ecs.Get[components.Model](w, e).Hidden = !m.cleared() || m.Delivered
	}
	*ecs.Get[components.Transform](w, b.Pointer) = components.At(0, 1.6+float32(0.15*peteca.Wave(now)), doorZ+0.5).WithYaw(0.5 * peteca.Wave(now/2))
}

func beginHandOver(w *ecs.World) {
	h, e := ecs.Resource[handover](w), theCourier(w)
	box, _ := ecs.Single[order](w)
	h.Timer, h.From = peteca.After(900*time.Millisecond), transform.World(w, box)
	ecs.Remove[animate.Socket](w, box)
	w.SetParent(box, 0)
	ecs.Get[components.Model](w, h.Customer).Hidden = false

	ecs.Get[courier](w, e).Moves = h.Unladen
	ecs.Set(w, e, h.Unladen.Kit)
	ecs.Get[animate.Animator](w, e).Upper.PlayOnce(h.Cheer, 250*time.Millisecond)
	face(w, door)
}

func handOver(w *ecs.World) {
	h := ecs.Resource[handover](w)
	if !h.Running() {
		return
	}
	ended, t := h.Advance(peteca.Clock(w).Step), h.Progress()
	leaf, customer := ecs.Get[components.Transform](w, h.Door), ecs.Get[components.Transform](w, h.Customer)
	*leaf = leaf.WithYaw(1.5 * peteca.EaseOut.At(2.2*t))
	customer.Position[2] = customerZ + float32(0.95*peteca.EaseInOut.At(float32(1.5*t)-0.4))

	box, _ := ecs.Single[order](w)
	hands := components.At(customer.Apply(mgl32.Vec3{0, 1.1, 0.5}).Elem())
	flying := h.From.Lerp(hands, peteca.EaseInOut.At(t))
	flying.Position[1] += float32(3 * t * (1 - t))
	*ecs.Get[components.Transform](w, box) = flying
	if ended {
		for _, color := range [...]render.Color{gold, paleGreen, coral, render.White} {
			particles.Burst(w, confetti(color), mgl32.Vec3{0, 3.2, doorZ + 1.4}, 26)
		}
	}
}
