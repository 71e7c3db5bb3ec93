// Flock simulates birds on every core, with no app, window or renderer, and
// prints how they come to fly together.
package main

import (
	"flag"
	"fmt"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/vec"
)

const (
	sight   = 2   // how far a bird sees
	room    = 1   // how near it lets another come
	density = 0.5 // birds in a square unit
	stride  = 0.3 // units a step
)

type bird struct{ Position, Heading mgl32.Vec2 }

var birds = ecs.NewQuery[struct{ *bird }]()

// sky is the flock as it was before this step. Every bird reads it and changes
// only itself, so the result is the same on any number of cores.
type sky struct {
	side                float32
	positions, headings []mgl32.Vec2
	index               chase.Index
}

func main() {
	count, steps := flag.Uint("count", 10_000, "how many `birds`"), flag.Uint("steps", 200, "how many `steps`")
	flag.Parse()
	w, schedule := newFlock(int(*count))
	for step := range *steps {
		schedule.Run(w)
		if step%10 == 0 {
			percent := int(100 * agreement(w))
			fmt.Printf("step %4d  agreement %3d%% %s\n", step, percent, strings.Repeat("▇", max(percent, 0)/2))
		}
	}
}

func newFlock(count int) (*ecs.World, *ecs.Schedule) {
	w, random := ecs.NewWorld(), peteca.NewRand(1)
	side := float32(math.Sqrt(float64(count) / density))
	ecs.Attach(w, &sky{side: side})
	for range count {
		at := mgl32.Vec2{random.Range(0, side), random.Range(0, side)}
		w.Spawn(ecs.With(bird{at, peteca.Polar(1, random.Range(0, 2*math.Pi))}))
	}
	schedule := ecs.NewSchedule("step")
	schedule.Add("step", look, fly)
	return w, schedule
}

func look(w *ecs.World) {
	s := ecs.Attached[sky](w)
	s.positions, s.headings = s.positions[:0], s.headings[:0]
	for _, b := range birds.Each(w) {
		s.positions, s.headings = append(s.positions, b.Position), append(s.headings, b.Heading)
	}
	s.index.Build(s.positions, sight)
}

func fly(w *ecs.World) {
	s := ecs.Attached[sky](w)
	birds.Parallel(w, func(chunk ecs.Chunk) {
		column := ecs.Column[bird](chunk)
		for i := range column {
			column[i] = s.steer(column[i])
		}
	})
}

// steer turns a bird along its neighbours, toward the far ones and away from the near.
func (s *sky) steer(b bird) bird {
	want := vec.Scale(b.Heading, 20)
	for other := range s.index.Near(b.Position, sight) {
		gap, pull := s.positions[other].Sub(b.Position), float32(0.05)
		if vec.LenSqr(gap) < room*room {
			pull = -4
		}
		want = vec.AddScaled(want.Add(s.headings[other]), gap, pull)
	}
	b.Heading = peteca.Polar(1, peteca.Atan2(want.Y(), want.X()))
	for axis, at := range vec.AddScaled(b.Position, b.Heading, stride) {
		b.Position[axis] = float32(math.Mod(float64(at+s.side), float64(s.side))) // the sky wraps around
	}
	return b
}

// agreement is near 0 while neighbours fly every way, and 1 when they fly alike.
func agreement(w *ecs.World) float64 {
	s, sum, pairs := ecs.Attached[sky](w), 0.0, 0
	for i, at := range s.positions {
		for other := range s.index.Near(at, sight) {
			if other != i {
				sum += float64(vec.Dot(s.headings[i], s.headings[other]))
				pairs++
			}
		}
	}
	return sum / float64(max(pairs, 1))
}
