package ecs_test

import (
	"fmt"

	"github.com/peteca-engine/peteca/ecs"
)

func Example() {
	w := ecs.NewWorld()
	ball := w.Spawn(ecs.With(Position{}), ecs.With(Velocity{X: 2}))
	w.Spawn(ecs.With(Position{}), ecs.With(Velocity{X: 5}), ecs.With(Frozen{}))

	moving := ecs.NewQuery[struct {
		*Position
		*Velocity
	}](ecs.Not(ecs.Contains[Frozen]()))
	for _, m := range moving.Each(w) {
		m.Position.X += m.Velocity.X
	}
	fmt.Println(moving.Count(w), "moved, to", *ecs.Get[Position](w, ball))
	// Output: 1 moved, to {2 0}
}

func ExampleWorld_Snapshot() {
	w := ecs.NewWorld()
	hero := w.Spawn(ecs.With(Health{Points: 3}))
	var checkpoint ecs.Snapshot
	if err := w.Snapshot(&checkpoint); err != nil {
		panic(err)
	}
	w.Despawn(hero)
	if err := w.Restore(&checkpoint); err != nil {
		panic(err)
	}
	fmt.Println(ecs.Get[Health](w, hero).Points)
	// Output: 3
}

func ExampleSchedule() {
	type Hit struct{ Damage int }
	schedule := ecs.NewSchedule("fight")
	schedule.Add("fight",
		func(w *ecs.World) { ecs.Publish(w, Hit{Damage: 30}) },
		func(w *ecs.World) {
			for _, hit := range ecs.Events[Hit](w) {
				ecs.Resource[Health](w).Points -= hit.Damage
			}
		})
	w := ecs.NewWorld()
	schedule.Run(w)
	schedule.Run(w)
	fmt.Println(ecs.Resource[Health](w).Points)
	// Output: 40
}
