package main

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

// The floe is rings of six-sided tiles, which sink from the outside in.
const (
	rings      = 4
	tileRadius = 42 // to a corner
	firstMelt  = 2 * time.Second
	ringMelt   = 3500 * time.Millisecond
	cracking   = 1200 * time.Millisecond // a tile's warning

	snowballRadius        = 19
	poleLength, poleGirth = 230, 22
)

// Floe is the resource that holds the ice, row by row from the back.
type Floe struct{ Tiles []Tile }

// Tile is a piece of the floe.
type Tile struct {
	At   mgl32.Vec2
	Left time.Duration // until it sinks
	Sunk
}

// Sunk is the component of what has fallen in the water.
type Sunk struct{ When time.Duration }

// Prop is the component of a snowball, or of the pole that sweeps the ice.
type Prop struct{ Pole bool }

// Fell is the event of something reaching the water.
type Fell struct {
	At      mgl32.Vec2
	Penguin bool
}

func freezeFloe(w *ecs.World) {
	ecs.DespawnAll[Prop](w)
	floe, random := ecs.Resource[Floe](w), peteca.Random(w, "melt")
	floe.Tiles = nil
	for row := -rings; row <= rings; row++ {
		for column := max(-rings, -rings-row); column <= min(rings, rings-row); column++ {
			ring := max(row, -row, column, -column, row+column, -row-column)
			floe.Tiles = append(floe.Tiles, Tile{
				At:   mgl32.Vec2{float32(2*column+row) * (tileRadius * 0.866), float32(row) * (tileRadius * 1.5)},
				Left: firstMelt + ringMelt*time.Duration(100*(rings-ring)+random.IntN(100))/100,
			})
		}
	}
}

// spawnProps gives every other round a pole.
func spawnProps(w *ecs.World) {
	if ecs.Resource[Match](w).Round%2 == 0 {
		pole := physics.Kinematic(physics.Capsule(poleLength, poleGirth).WithBounce(0.8).WithReport())
		pole.Spin = 1.4
		w.Spawn(ecs.With(Prop{Pole: true}), ecs.With(pole))
		return
	}
	for i := range 4 {
		ball := physics.Dynamic(physics.Circle(snowballRadius).WithDensity(1.5).WithBounce(0.9).WithReport())
		ball.Drag, ball.SpinDrag = 0.9, 1
		at := peteca.Polar(125, float32(i)*math.Pi/2)
		w.Spawn(ecs.With(Prop{}), ecs.With(components.At2D(at.Elem())), ecs.With(ball))
	}
}

func meltFloe(w *ecs.World) {
	clock, tiles := peteca.Clock(w), ecs.Resource[Floe](w).Tiles
	for i := range tiles {
		if t := &tiles[i]; t.Left > 0 {
			t.Left, t.When = t.Left-clock.Step, clock.Elapsed
		}
	}
}

// lasts returns how long there will be ice under a point.
func (f *Floe) lasts(at mgl32.Vec2) (longest time.Duration) {
	for _, t := range f.Tiles {
		if vec.Distance(at, t.At) < tileRadius+2 {
			longest = max(longest, t.Left)
		}
	}
	return longest
}

var bodies = ecs.NewQuery[struct {
	*components.Transform
	*physics.Body
}]()

func sinkBodies(w *ecs.World) {
	for e, b := range bodies.Each(w) {
		if ecs.Resource[Floe](w).lasts(b.XY()) <= 0 {
			ecs.Publish(w, Fell{b.XY(), ecs.Has[Penguin](w, e)})
			b.Translate2D(vec.Scale(vec.Normalize(b.Velocity), 12)) // clear of the edge
			ecs.Remove[physics.Body](w, e)
			w.Insert(e, ecs.With(Sunk{peteca.Clock(w).Elapsed}))
		}
	}
}
