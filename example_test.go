package peteca_test

import (
	"fmt"
	"math"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
)

// An app needs no window: whoever runs it hands it each tick's input, and a
// frame to fill.
func Example() {
	type rover struct{ X float32 }
	app := peteca.NewApp(1)
	app.Background = render.Hex(0x102030)
	app.OnTick(func(w *ecs.World) {
		ecs.Resource[rover](w).X += peteca.Input(w).KeyAxis(input.WASD(), input.Arrows()).X()
	})

	press := input.Tick{Keys: []input.KeyEvent{{Key: input.KeyRight, Phase: input.Press}}}
	for _, tick := range []input.Tick{{}, press, {}, {}} {
		if err := app.Tick(&tick); err != nil {
			panic(err)
		}
	}
	frame := render.NewFrame(320, 180, 1)
	app.Draw(frame)
	fmt.Println(ecs.Resource[rover](app.World).X, frame.Clear)
	// Output: 3 {16 32 48 255}
}

func ExamplePolar() {
	p := peteca.Polar(10, math.Pi/6)
	angle := peteca.Atan2(p.Y(), p.X())
	fmt.Printf("%.2f %.2f %.2f\n", p, peteca.Cos(angle), peteca.Sin(angle))
	// Output: [8.66 5.00] 0.87 0.50
}

func ExampleAsin() {
	fmt.Printf("%.2f %.2f %.2f\n", peteca.Asin(0.5), peteca.Acos(0.5), peteca.Asin(1.001))
	// Output: 0.52 1.05 1.57
}

func ExampleLog() {
	fmt.Printf("%.3f\n", peteca.Log(10))
	// Output: 2.303
}

func ExampleChoose() {
	dice, seen := peteca.NewRand(1), map[string]bool{}
	for range 20 {
		seen[peteca.Choose(&dice, []string{"rock", "paper", "scissors"})] = true
	}
	fmt.Println(seen)
	// Output: map[paper:true rock:true scissors:true]
}

func ExampleWave() {
	fmt.Printf("%.1f %.1f %.1f\n", peteca.Wave(0), peteca.Wave(0.25), peteca.Wave(1.75))
	// Output: 0.0 1.0 -1.0
}
