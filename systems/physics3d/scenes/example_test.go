package scenes_test

import (
	"fmt"
	"log"

	"github.com/peteca-engine/peteca/systems/physics3d/scenes"
)

func Example() {
	scene := scenes.Wall()
	run, err := scene.Load(1)
	if err != nil {
		log.Fatal(err)
	}
	for range 10 {
		run.Step()
	}
	fmt.Println(len(scene.Bodies), scene.Check(run.Positions()))
	// Output: 1050 <nil>
}
