//peteca:presentation

package post

import (
	"cmp"
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// Vignette darkens a picture toward its corners.
type Vignette struct {
	// Color is what the corners go to, by its alpha. Zero means black at 70%.
	Color render.Color
	// Inner is where it begins, from 0 at the middle to 1 at the corners. Zero means 0.4.
	Inner float32
}

// falloffs holds a white image, whose alpha is the vignette's, for each Inner in 64ths.
type falloffs [64]*render.Image

// Apply draws the vignette on a picture, and returns that.
func (v Vignette) Apply(f *render.Frame, picture *render.Image) *render.Image {
	known := render.Cache[falloffs](&f.Canvas)
	step := max(0, min(int(cmp.Or(v.Inner, 0.4)*float32(len(known))), len(known)-1))
	if known[step] == nil {
		known[step] = falloff(float32(step) / float32(len(known)))
	}
	f.Begin(render.View{Target: picture, Keep: true})
	cover(f, picture, known[step], cmp.Or(v.Color, render.Black.Fade(0.7)))
	f.End()
	return picture
}

func falloff(inner float32) *render.Image {
	const side = 96
	m := image.NewAlpha(image.Rect(0, 0, side, side))
	corner := mgl32.Vec2{1, 1}.Len() * (side - 1) / 2
	for i := range m.Pix {
		reach := mgl32.Vec2{float32(i%side) - (side-1)/2.0, float32(i/side) - (side-1)/2.0}.Len() / corner
		t := unit((reach - inner) / (1 - inner))
		m.Pix[i] = uint8(255*t*t*(3-2*t) + 0.5)
	}
	return render.NewImage(m)
}
