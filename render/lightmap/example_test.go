package lightmap_test

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/lightmap"
	"github.com/peteca-engine/peteca/render/soft"
)

func Example() {
	f := render.NewFrame(100, 100, 1)
	f.Canvas.Rect(f.Bounds(), render.White)

	var lights lightmap.Map
	lights.Light(lightmap.Light{Position: mgl32.Vec2{20, 50}, Color: render.White, Intensity: 2, Range: 200})
	lights.Solid([]mgl32.Vec2{{50, 50}}, 10) // a pillar
	lights.Draw(f, mgl32.Ident3(), render.Hex(0x202040))

	r := soft.New()
	if err := r.Render(f); err != nil {
		panic(err)
	}
	picture, _ := r.Pixels()
	fmt.Println("before it:", picture.At(30, 50))
	fmt.Println("behind it:", picture.At(80, 50))
	// Output:
	// before it: {255 255 255 255}
	// behind it: {32 32 64 255}
}
