package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/physics"
)

// How far ahead of the hero the bot looks for its next step, and for the end of a jump.
const stride, leap = 30, 250

// bot plays under -autoplay and in tests. It may look at the world, but acts only
// through the keys. It runs to the right, jumps what it can, and waits for lifts.
func bot(p *peteca.Player) {
	w := p.World()
	p.Click("New game")
	p.Until(func() bool {
		if _, hero := heroes.Single(w); hero.Grounded() {
			feet := hero.XY()
			walks := canStand(w, feet.Add(mgl32.Vec2{stride, 0}), 40, hero.Ground)
			jumps := !walks && canStand(w, feet.Add(mgl32.Vec2{leap, 0}), 100, 0)
			p.HoldIf(input.KeyRight, walks || jumps)
			p.HoldIf(input.KeySpace, jumps && !hero.JumpHeld)
		}
		return peteca.State[Screen](w) == Won
	})
	p.ReleaseAll()
}

// canStand reports whether there is safe ground under a point, or up to a height over it.
// A lift must be at rest, unless the hero is on it.
func canStand(w *ecs.World, at mgl32.Vec2, height float32, underfoot ecs.Entity) bool {
	above, below := at.Sub(mgl32.Vec2{0, height}), at.Add(mgl32.Vec2{0, leap})
	_, buried := physics.Nearest(w, above, 0, physics.Filter{SkipOneWay: true})
	ground, found := physics.Raycast(w, above, below, 0)
	if buried || !found {
		return false
	}
	for e := range physics.Overlapping(w, physics.Circle(stride), ground.Point) {
		if ecs.Has[Hazard](w, e) {
			return false
		}
	}
	return ground.Entity == underfoot || physics.VelocityAt(w, ground.Entity, ground.Point) == mgl32.Vec2{}
}
