package post_test

import (
	"fmt"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/post"
	"github.com/peteca-engine/peteca/render/soft"
)

func Example() {
	f := render.NewFrame(64, 64, 1)
	picture := f.Scratch(f.Width, f.Height, f.Scale)
	f.Begin(render.View{Target: picture, Background: render.Hex(0xc08040)})
	f.End()
	f.Canvas.Image(post.Grade{Saturation: -1}.Apply(f, picture, nil), f.Bounds())

	r := soft.New()
	if err := r.Render(f); err != nil {
		panic(err)
	}
	pixels, _ := r.Pixels()
	fmt.Println(pixels.RGBAAt(32, 32))
	// Output: {140 140 140 255}
}
