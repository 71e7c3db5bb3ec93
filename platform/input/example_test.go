package input_test

import (
	"fmt"

	"github.com/peteca-engine/peteca/platform/input"
)

func Example() {
	var in input.State // a system gets it from peteca.Input
	in.Bind("jump", input.KeySpace, input.PadA)
	in.BindAxis("move", input.WASD(), input.LeftStick())

	in.Apply(&input.Tick{Keys: []input.KeyEvent{{Key: input.KeySpace}, {Key: input.KeyD}}})
	fmt.Println(in.Pressed("jump"), in.Down("jump"), in.Axis("move"))
	in.Apply(&input.Tick{})
	fmt.Println(in.Pressed("jump"), in.Down("jump"), in.Axis("move"))
	// Output:
	// true true [1 0]
	// false true [1 0]
}
