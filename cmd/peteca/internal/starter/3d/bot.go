package main

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/route"
	"github.com/peteca-engine/peteca/vec"
)

// bot plays under -autoplay and in tests. It may look at the world, but acts
// only through the stick and the keys.
func bot(p *peteca.Player) {
	w := p.World()
	walkTo(p, -2.5, 2.5)

	// Push the crate up to the pillar, and climb both.
	walkTo(p, 1.5, 3.5)
	walkTo(p, 2, 1)
	walkTo(p, 4.6, 1)
	for _, x := range []float32{5.5, 7} {
		p.Press(input.KeySpace)
		walkTo(p, x, 1)
		p.Wait(600 * time.Millisecond)
	}

	// Outrun the beetle, and take the stairs.
	for _, at := range []mgl32.Vec2{{6.5, -1.5}, {5, -5.5}, {0.5, -4.5}, {-2, 0}, {-3.5, 2}, {-5.5, 2}, {-5.5, -3.5}, {-7.5, -4.5}, {-5.5, -6.3}} {
		walkTo(p, at.X(), at.Y())
	}

	lift, _ := ecs.Single[route.Follower](w)
	waitFor := func(stop mgl32.Vec3) {
		gap := func() float32 { return vec.Distance(ecs.Get[components.Transform](w, lift).Position, stop) }
		p.Until(func() bool { return gap() > 1 })
		p.Until(func() bool { return gap() < 0.05 })
	}
	waitFor(liftStops[0])
	walkTo(p, -5.5, -8.3)
	waitFor(liftStops[1])
	walkTo(p, 0, -14)
	p.Until(func() bool { return headFor(p, mgl32.Vec2{2.5, -15}) || won(w) })
	p.Tilt(mgl32.Vec2{}, mgl32.Vec2{})
	p.UntilSees("You win!")
}

func walkTo(p *peteca.Player, x, z float32) {
	p.Until(func() bool { return headFor(p, mgl32.Vec2{x, z}) })
	p.Tilt(mgl32.Vec2{}, mgl32.Vec2{})
}

// headFor tilts the stick toward a place, as the camera shows it, and reports whether the hero is there.
func headFor(p *peteca.Player, goal mgl32.Vec2) bool {
	_, hero := heroes.Single(p.World())
	_, rig := ecs.Single[camera.Chase](p.World())
	way := goal.Sub(hero.XZ())
	p.Tilt(vec.Turn(vec.Scale(way, 1/max(vec.Len(way), 0.5)), rig.Yaw), mgl32.Vec2{})
	return vec.Len(way) < 0.2
}
