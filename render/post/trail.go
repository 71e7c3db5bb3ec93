//peteca:presentation

package post

import (
	_ "embed"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// Trail makes what is bright linger. It holds the last picture, so keep one for each picture
// that has a trail, and use it once in each frame. The zero value is ready.
type Trail struct {
	history *render.Image
	shader  *render.Shader
	time    float32
}

//go:embed shaders/trail.glsl
var trailSource string

func linger(p *render.Fragment) mgl32.Vec4 {
	color, before := p.Color, p.Uniforms[0].Image
	size := before.PixelSize()
	x, y := min(int(p.UV[0]*float32(size.X)), size.X-1), min(int(p.UV[1]*float32(size.Y)), size.Y-1)
	for i, channel := range before.Pixels().Pix[4*(y*size.X+x):][:4] {
		if left := float32(channel)*(1.0/255)*p.Params[0] - p.Params[1]; left > color[i] {
			color[i] = left
		}
	}
	return color
}

// Apply returns a picture with what is left of the earlier ones, which fade to a twentieth
// in the time given, by the frame's Time. A picture of over 8,192 pixels a side has no trail.
func (t *Trail) Apply(f *render.Frame, picture *render.Image, fade time.Duration) *render.Image {
	const widestTarget = 8192
	size := picture.PixelSize()
	if max(size.X, size.Y) > widestTarget {
		return picture
	}
	if t.history == nil || t.history.PixelSize() != size {
		t.Release()
		t.history = render.NewTarget(size.X, size.Y)
	}
	if t.shader == nil {
		t.shader = &render.Shader{Name: "post.Trail", Source: trailSource, Twin: linger}
	}
	var params [4]float32
	switch passed := float64(f.Time - t.time); {
	case fade <= 0 || passed < 0:
	case passed == 0:
		params[0] = 1
	default:
		params[0], params[1] = float32(math.Exp(-3*passed/fade.Seconds())), 0.6/255
	}
	t.time = f.Time
	t.shader.SetImage("before", t.history)
	result := Shade(f, picture, t.shader, params)
	redraw(f, t.history, result, nil, [4]float32{})
	return result
}

// Release frees the last picture.
func (t *Trail) Release() {
	if t.history != nil {
		t.history.Release()
		t.history = nil
	}
}
