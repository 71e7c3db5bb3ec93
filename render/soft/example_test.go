package soft_test

import (
	"fmt"
	"log"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/soft"
)

func Example() {
	frame := render.NewFrame(64, 64, 1)
	frame.Canvas.Rect(render.XYWH(8, 8, 48, 48), render.Hex(0xff8000))

	renderer := soft.New()
	if err := renderer.Render(frame); err != nil {
		log.Fatal(err)
	}
	picture, err := renderer.Pixels()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.At(0, 0), picture.At(32, 32))
	// Output: {0 0 0 255} {255 128 0 255}
}
