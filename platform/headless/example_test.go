package headless_test

import (
	"fmt"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform/headless"
	"github.com/peteca-engine/peteca/platform/input"
)

func Example() {
	p := headless.New(input.Environment{Viewport: mgl32.Vec2{360, 640}}, 1.5)
	p.Queue.Type("hello")

	var tick input.Tick
	err := p.Run(func(time.Duration) bool {
		p.Poll(&tick)
		fmt.Printf("%q\n", tick.Text)
		return tick.Text != ""
	})
	fmt.Println(p.Surface(), err)
	// Output:
	// "hello"
	// ""
	// {540 960 1.5} <nil>
}
