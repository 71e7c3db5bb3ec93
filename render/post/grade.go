//peteca:presentation

package post

import (
	"cmp"
	_ "embed"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// Grade corrects colours, in the order of its fields. The zero value changes nothing.
type Grade struct {
	// Exposure is in stops: 1 doubles the light, and -1 halves it.
	Exposure float32
	// Warmth goes from -1, which is blue, to 1, which is orange.
	Warmth float32
	// Tint multiplies the colours, as far as it is opaque.
	Tint render.Color
	// Contrast and Saturation are 0 for no change, -1 for none left, and 1 for twice as much.
	Contrast, Saturation float32
}

//go:embed shaders/grade.glsl
var gradeSource string

var gradeShader = render.Shader{Name: "post.Grade", Source: gradeSource, Twin: grade}

func grade(p *render.Fragment) mgl32.Vec4 {
	alpha := p.Color[3]
	if alpha == 0 {
		return p.Color
	}
	gain, k, lift := &p.Uniforms[0].Value, p.Params[0]/alpha, 0.5-0.5*p.Params[0]
	r, g, b := p.Color[0]*gain[0]*k+lift, p.Color[1]*gain[1]*k+lift, p.Color[2]*gain[2]*k+lift
	grey := (0.299*r + 0.587*g + 0.114*b) * (1 - p.Params[1])
	r, g, b = unit(grey+r*p.Params[1]), unit(grey+g*p.Params[1]), unit(grey+b*p.Params[1])
	if side := p.Params[2]; side > 0 {
		r, g, b = lookUp(p.Uniforms[1].Image, side, r*(side-1), g*(side-1), b*(side-1)).Vec3().Elem()
	}
	return mgl32.Vec4{r * alpha, g * alpha, b * alpha, alpha}
}

func unit(v float32) float32 { return mgl32.Clamp(v, 0, 1) }

func lookUp(table *render.Image, side, r, g, b float32) mgl32.Vec4 {
	slice := float32(int(b))
	at := mgl32.Vec2{(slice*side + r + 0.5) / (side * side), (g + 0.5) / side}
	return table.Sample(at).Mul(1 + slice - b).Add(table.Sample(mgl32.Vec2{at[0] + 1/side, at[1]}).Mul(b - slice))
}

// Apply returns a picture in corrected colours, which then go through a look-up table, unless
// that is nil. It panics on a table that fails [CheckTable].
func (g Grade) Apply(f *render.Frame, picture, table *render.Image) *render.Image {
	if g == (Grade{}) && table == nil {
		return picture
	}
	var side float32
	if table != nil {
		if err := CheckTable(table); err != nil {
			panic(err)
		}
		side = float32(table.PixelSize().Y)
	}
	const gamma, warmest = 2.2, 0.2
	light, tint := float32(math.Exp2(float64(g.Exposure)/gamma)), cmp.Or(g.Tint, render.White)
	gain := func(channel uint8, warmth float32) float32 {
		return light * (1 + warmest*warmth) * (1 - float32(255-channel)*float32(tint.A)/(255*255))
	}
	result := resized(f, picture, 1)
	shader := cloneFor(f, &gradeShader, result)
	shader.Set("gain", gain(tint.R, g.Warmth), gain(tint.G, 0), gain(tint.B, -g.Warmth))
	shader.SetImage("table", table)
	redraw(f, result, picture, shader, [4]float32{max(1+g.Contrast, 0), max(1+g.Saturation, 0), side})
	return result
}

// CheckTable reports what keeps an image from being a look-up table. That is a row of n squares
// of n pixels, such as 256x16: red rises across each square, green down it, and blue along the row.
func CheckTable(table *render.Image) error {
	if size := table.PixelSize(); size.Y < 2 || size.X != size.Y*size.Y {
		return fmt.Errorf("post: a look-up table is %dx%d pixels: make it a row of n squares of n pixels, such as 256x16", size.X, size.Y)
	}
	return nil
}
