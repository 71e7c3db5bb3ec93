package opengl_test

import (
	"fmt"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/opengl"
)

// A program with its own window calls New once that window's context is current.
func Example() {
	renderer, err := opengl.New()
	if err != nil {
		fmt.Println(err)
		return
	}
	defer renderer.Close()

	f := render.NewFrame(640, 360, 1)
	f.Canvas.Circle(320, 180, 60, render.Hex(0xf2b134))
	if err := renderer.Render(f); err != nil {
		fmt.Println(err)
	}
	// Now swap the window's buffers.
}
