package physics3d_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

func TestAPendulumKeepsItsPeriod(t *testing.T) {
	y := newYard(t)
	bob := y.put(components.At(0.1, 3.0025, 0), physics3d.Dynamic(physics3d.Sphere(0.05)))
	ecs.Set(y.w, bob, physics3d.Rod(physics3d.Anchor{Entity: bob}, physics3d.Anchor{Point: v3{0, 5, 0}}, 2))
	y.Step(85) // half of 2π√(2/9.8) seconds
	y.want("x after half a period", y.place(bob).Position.X(), -0.1, 0.003)
}

func TestADoorTurnsOnItsHingeFromWhereItWasHung(t *testing.T) {
	y := newYard(t)
	frame := y.put(components.At(0, 1.5, 0).WithYaw(2), physics3d.Static(physics3d.Box(0.1, 2, 0.1)))
	door := y.put(components.At(0, 1.5, -1).WithYaw(math.Pi/2).WithScale(2), physics3d.Dynamic(physics3d.Box(1, 1, 0.05)))
	pin := v3{0, 1.5, 0}
	hinge := physics3d.Hinge(physics3d.AnchorAt(y.w, door, pin), physics3d.AnchorAt(y.w, frame, pin), v3{0, 1, 0})
	ecs.Set(y.w, door, hinge.WithLimits(0, 1).WithMotor(0.5, 50))
	y.Wait(time.Second)
	y.want("the angle after a second", physics3d.Measure(y.w, door).Position, 0.5, 0.02)
	y.body(door).Shapes[0].Friction = 0 // a change of body must not move the hinge's zero
	y.Wait(2 * time.Second)
	y.want("the yaw at the limit", y.place(door).Yaw(), math.Pi/2+1, 0.02)
	y.want("the distance from the pin", y.place(door).Position.Sub(pin).Len(), 1, 0.01)
	ecs.Set(y.w, door, hinge.WithSpring(5, 2))
	y.Wait(3 * time.Second)
	y.want("the yaw once the spring has shut it", y.place(door).Yaw(), math.Pi/2, 0.03)
}

func TestSlidersSpringsAndRopesHoldTheirLoads(t *testing.T) {
	y := newYard(t)
	hang := func(x float32, join func(a, b physics3d.Anchor) physics3d.Joint) ecs.Entity {
		load := y.put(components.At(x, 8, 0), physics3d.Dynamic(physics3d.Box(1, 1, 1)))
		ecs.Set(y.w, load, join(physics3d.Anchor{Entity: load}, physics3d.Anchor{Point: v3{x, 9, 0}}))
		return load
	}
	rope := hang(0, func(a, b physics3d.Anchor) physics3d.Joint { return physics3d.Rope(a, b, 3) })
	spring := hang(5, func(a, b physics3d.Anchor) physics3d.Joint { return physics3d.Spring(a, b, 1, 19.6, 5) })
	slider := hang(10, func(a, b physics3d.Anchor) physics3d.Joint {
		b.Point[1] = 8
		return physics3d.Slider(a, b, v3{3, 4, 0}).WithLimits(-5, 0)
	})
	y.Wait(4 * time.Second)
	y.want("the rope's end", y.place(rope).Position.Y(), 6, 0.01)
	y.want("the spring's end", y.place(spring).Position.Y(), 7.5, 0.02)
	y.want("the slider's miss", y.place(slider).Position.Sub(v3{7, 4, 0}).Len(), 0, 0.02)
}

func TestAWeldBreaksAndIsMended(t *testing.T) {
	y := newYard(t)
	beam := y.put(components.At(1, 5, 0).WithYaw(0.3), physics3d.Dynamic(physics3d.Box(1, 1, 1)))
	ecs.Set(y.w, beam, physics3d.Weld(physics3d.AnchorAt(y.w, beam, v3{0, 5, 0}), physics3d.Anchor{Point: v3{0, 5, 0}}).WithBreak(20, 0))
	y.Step(20)
	y.want("the force", physics3d.Measure(y.w, beam).Force.Y(), 9.8, 0.2)
	y.want("the yaw", y.place(beam).Yaw(), 0.3, 0.01)
	y.body(beam).Mass = 4
	y.Wait(2 * time.Second)
	joint := ecs.Get[physics3d.Joint](y.w, beam)
	if !joint.Broken || y.place(beam).Position.Y() > 1 || !slices.Equal(y.events, []string{"broke"}) {
		t.Fatalf("the beam is at %v, after %v", y.place(beam).Position, y.events)
	}
	joint.Broken, joint.BreakForce = false, 0
	y.Wait(3 * time.Second)
	y.want("the height once mended", y.place(beam).Position.Y(), 5, 0.03)
}
