//peteca:presentation

package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render/internal/plane"
)

// Shader is custom GLSL for a material, a sprite or a camera. Do not change the Source of
// one that has been drawn with: make a new one.
//
// Source must be valid as both GLSL 3.30 and GLSL ES 3.00, has no #version line, and defines
//
//	vec4 effect(vec4 color, vec2 uv)
//
// which takes the pixel as it would be drawn (sRGB, premultiplied alpha; lit, but before fog) and
// returns the one to draw. It may declare uniforms for [Shader.Set] and [Shader.SetImage], and read
//
//	float time        // the frame's time, in seconds
//	vec4 params       // the values given beside the shader
//	sampler2D image   // the texture, in which uv is a position
//	vec3 position     // the pixel's place in the world (materials only)
//	vec3 normal       // the surface's direction there (materials only)
type Shader struct {
	// Name identifies the shader in compile errors, which also give the line of Source.
	Name   string
	Source string
	// Twin is effect written in Go, for renderers that run no GLSL. Without it they draw as if there
	// were no shader, and a golden test fails. It is called from several goroutines at once.
	Twin func(*Fragment) mgl32.Vec4

	uniforms []Uniform
}

// MaxShaderImages is how many images a shader may have, besides the texture that it is drawn with.
const MaxShaderImages = 8

// Uniform is a value that a [Shader] was given.
type Uniform struct {
	Name string
	// Floats is how many numbers of Value the uniform has, or 0 for an Image.
	Floats int
	Value  mgl32.Vec4
	Image  *Image
}

// Uniforms returns the values that have been set, for a renderer.
func (s *Shader) Uniforms() []Uniform { return s.uniforms }

// Set gives a value to a uniform that Source declares as a float, vec2, vec3 or vec4. It holds
// for all that a frame draws with the shader: use params, or a [Shader.Clone], for what differs.
// Set panics if there is no such uniform, or it has another number of values.
func (s *Shader) Set(name string, values ...float32) {
	if len(values) < 1 || len(values) > 4 {
		panic(fmt.Sprintf("render: shader %q: give the uniform %q from 1 to 4 values, not %d", s.Name, name, len(values)))
	}
	copy(s.uniform(name, len(values)).Value[:], values)
}

// SetImage gives an image to a uniform that Source declares as a sampler2D. It is read by its
// Sampler, and a nil one is transparent. SetImage panics if there is no such uniform.
func (s *Shader) SetImage(name string, m *Image) { s.uniform(name, 0).Image = m }

// Clone returns the same shader with values of its own.
func (s *Shader) Clone() *Shader {
	clone := *s
	clone.uniforms = slices.Clone(s.uniforms)
	return &clone
}

func (s *Shader) uniform(name string, floats int) *Uniform {
	images := 0
	for i := range s.uniforms {
		if u := &s.uniforms[i]; u.Name == name && u.Floats == floats {
			return u
		} else if u.Floats == 0 {
			images++
		}
	}
	switch declared, given := typeOfUniform(s.Source, name), [...]string{"sampler2D", "float", "vec2", "vec3", "vec4"}[floats]; {
	case declared == "":
		panic(fmt.Sprintf("render: shader %q has no uniform %q: add \"uniform %s %[2]s;\" to its source", s.Name, name, given))
	case declared != given:
		panic(fmt.Sprintf("render: shader %q: the uniform %q is declared as %s, and was given a %s: use float, vec2, vec3, vec4 or sampler2D, and a value to match", s.Name, name, declared, given))
	case floats == 0 && images == MaxShaderImages:
		panic(fmt.Sprintf("render: shader %q has more than %d images: put some in one", s.Name, MaxShaderImages))
	}
	s.uniforms = append(s.uniforms, Uniform{Name: name, Floats: floats})
	return &s.uniforms[len(s.uniforms)-1]
}

// typeOfUniform returns the type that GLSL declares a uniform with, or "".
func typeOfUniform(source, name string) string {
	for statement := range strings.SplitSeq(withoutComments(source), ";") {
		words := strings.Fields(strings.ReplaceAll(strings.ReplaceAll(statement, ",", " "), "[", " ["))
		at := slices.Index(words, "uniform")
		if at < 0 {
			continue
		}
		words = slices.DeleteFunc(words[at+1:], func(w string) bool { return w == "lowp" || w == "mediump" || w == "highp" })
		if i := slices.Index(words, name); i > 0 && i+1 < len(words) && words[i+1][0] == '[' {
			return "an array"
		} else if i > 0 {
			return words[0]
		}
	}
	return ""
}

func withoutComments(source string) string {
	var code strings.Builder
	for source != "" {
		switch {
		case strings.HasPrefix(source, "//"):
			_, source, _ = strings.Cut(source, "\n")
			code.WriteByte(' ')
		case strings.HasPrefix(source, "/*"):
			_, source, _ = strings.Cut(source[2:], "*/")
			code.WriteByte(' ')
		default:
			code.WriteByte(source[0])
			source = source[1:]
		}
	}
	return code.String()
}

// reads reports whether a shader, which may be nil, has an image among its uniforms.
func (s *Shader) reads(m *Image) bool {
	return s != nil && slices.ContainsFunc(s.uniforms, func(u Uniform) bool { return u.Image == m })
}

// Fragment is what a shader's Go twin is given: the things of the same names in GLSL.
type Fragment struct {
	Color            mgl32.Vec4
	UV               mgl32.Vec2
	Time             float32
	Params           mgl32.Vec4
	Image            *Image
	Position, Normal mgl32.Vec3
	Uniforms         []Uniform
}

// Value returns the value of a uniform, filled up with zeros. One that is not set is zero.
func (p *Fragment) Value(name string) mgl32.Vec4 {
	for i := range p.Uniforms {
		if p.Uniforms[i].Name == name {
			return p.Uniforms[i].Value
		}
	}
	return mgl32.Vec4{}
}

// Texture returns the image of a uniform, or nil.
func (p *Fragment) Texture(name string) *Image {
	for i := range p.Uniforms {
		if p.Uniforms[i].Name == name {
			return p.Uniforms[i].Image
		}
	}
	return nil
}

// Sample is GLSL's texture function, with no mipmaps: it returns the premultiplied colour,
// from 0 to 1, at a place from (0, 0) at the top left to (1, 1). A nil image is transparent.
func (m *Image) Sample(uv mgl32.Vec2) (color mgl32.Vec4) {
	if m == nil || m.Pixels().Rect.Empty() || !plane.Finite(uv[0]+uv[1]) {
		return color
	}
	size := m.pixels.Rect.Max
	x, y := uv[0]*float32(size.X)-0.5, uv[1]*float32(size.Y)-0.5
	if m.Sampler.Nearest {
		x, y = plane.Floor(x+0.5), plane.Floor(y+0.5)
	}
	left, top := plane.Floor(x), plane.Floor(y)
	x0, x1 := 4*m.Sampler.WrapU.index(int(left), size.X), 4*m.Sampler.WrapU.index(int(left)+1, size.X)
	above := m.pixels.Pix[m.Sampler.WrapV.index(int(top), size.Y)*m.pixels.Stride:]
	below := m.pixels.Pix[m.Sampler.WrapV.index(int(top)+1, size.Y)*m.pixels.Stride:]
	mix := func(a, b, t float32) float32 { return a + (b-a)*t }
	for i := range color {
		upper, lower := mix(float32(above[x0+i]), float32(above[x1+i]), x-left), mix(float32(below[x0+i]), float32(below[x1+i]), x-left)
		color[i] = mix(upper, lower, y-top) * (1.0 / 255)
	}
	return color
}

// index returns which of n texels the i-th is.
func (w Wrap) index(i, n int) int {
	switch {
	case uint(i) < uint(n):
		return i
	case w == WrapRepeat:
		return (i%n + n) % n
	case w == WrapMirror:
		i = (i%(2*n) + 2*n) % (2 * n)
		return min(i, 2*n-1-i)
	}
	return max(0, min(i, n-1))
}
