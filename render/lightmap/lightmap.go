// Package lightmap darkens a 2D picture, but for where lights reach past solid shapes. Games use
// package systems/light2d, which fills a [Map] from entities and colliders.
//
// It draws only quads, into a target that then multiplies the picture, so it needs nothing of a
// renderer but passes.
//
//peteca:presentation
package lightmap

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// Light shines from a point, and fades to nothing at its range. With an Angle it is a cone.
type Light struct {
	Position mgl32.Vec2
	Color    render.Color
	// Intensity is 1 for a light that shows what is at its middle in full. Up to 4 widens that middle.
	Intensity float32
	Range     float32
	// Heading is the axis of a cone, in radians clockwise from +X. Angle is from there to its edge,
	// and zero means all around. The light is full up to InnerAngle, and fades from there.
	Heading, Angle, InnerAngle float32
	// Radius is the size of the lamp: the larger, the softer its shadows.
	Radius    float32
	NoShadows bool
}

// Map collects the lights and the solids of one picture. The zero value is ready, and one that is
// reused keeps its memory.
type Map struct {
	lights  []Light
	outline outline
	shade   shade

	glow, wedge *render.Image
}

// Light adds a light.
func (m *Map) Light(l Light) {
	if l.Range > 0 && l.Intensity > 0 {
		m.lights = append(m.lights, l)
	}
}

// Solid adds all that is within a radius of a point, a segment or a convex polygon. A solid is lit,
// and casts a shadow from its far side; those that touch count as one. It does not stop a light
// that is inside it.
func (m *Map) Solid(points []mgl32.Vec2, radius float32) { m.outline.add(points, radius) }

// Draw multiplies what the frame's canvas shows by ambient + lights·(1−ambient), and empties
// the map. toFrame takes their places to the frame's units, and may not shear or stretch.
func (m *Map) Draw(f *render.Frame, toFrame mgl32.Mat3, ambient render.Color) {
	// Light is smooth, so a large picture does with half of its pixels each way.
	const fullDetail = 640
	size := f.PixelSize()
	if size.X > 0 && size.Y > 0 {
		light := f.Scratch(f.Width, f.Height, f.Scale*mgl32.Clamp(fullDetail/float32(max(size.X, size.Y)), 0.5, 1))
		pixels := light.PixelSize()
		ambient.A = 255
		f.Begin(render.View{Target: light, Background: ambient})
		m.drawLights(f, mgl32.Scale2D(float32(pixels.X)/f.Width, float32(pixels.Y)/f.Height).Mul3(toFrame), ambient)
		f.End()
		c := &f.Canvas
		c.Save()
		c.Blend(render.BlendMultiply)
		c.AddQuads(light, []render.Quad{{AX: float32(size.X), BY: float32(size.Y), U1: 1, V1: 1, Color: opaque}})
		c.Restore()
	}
	m.lights = m.lights[:0]
	m.outline.reset()
}

var opaque = [4]uint8{255, 255, 255, 255}

func (m *Map) drawLights(f *render.Frame, toPixels mgl32.Mat3, ambient render.Color) {
	if m.glow == nil {
		m.glow, m.wedge = newGlow(), newWedge()
	}
	c, s := &f.Canvas, &m.shade
	s.toPixels, s.pixel = toPixels, 1/toPixels.Col(0).Len()
	edges := m.outline.edges(s.pixel / 4)
	for i := range m.lights {
		l := &m.lights[i]
		middle, reach := s.place(l.Position), l.Range/s.pixel
		box := render.Centered(middle[0], middle[1], 2*reach, 2*reach)
		seen := render.XYWH(box.X/f.Scale, box.Y/f.Scale, box.W/f.Scale, box.H/f.Scale)
		if !c.Shows(seen) {
			continue
		}
		l.Color = headroom(l.Color, ambient)
		if s.cast(l, edges, &m.outline); len(s.quads) == 0 {
			m.drawGlow(c, l, box)
			continue
		}
		c.Save()
		c.Clip(seen)
		c.Additive()
		c.Group(1, func() {
			m.drawGlow(c, l, box)
			c.Blend(render.BlendMultiply)
			c.AddQuads(m.wedge, s.quads)
		})
		c.Restore()
	}
}

// headroom dims a light to what the ambient colour has left below white, so that one light never clips.
func headroom(c, ambient render.Color) render.Color {
	dim := func(light, taken uint8) uint8 { return uint8((int(light)*int(255-taken) + 127) / 255) }
	return render.Color{R: dim(c.R, ambient.R), G: dim(c.G, ambient.G), B: dim(c.B, ambient.B), A: c.A}
}

// drawGlow mixes the two glows that are nearest the light's intensity. To add one several times
// would clip its strongest channel first, and so change its hue.
func (m *Map) drawGlow(c *render.Canvas, l *Light, box render.Rect) {
	for level := float32(1); level <= glowLevels; level++ {
		if share := 1 - mgl32.Abs(min(l.Intensity, glowLevels)-level); share > 0 {
			q := render.Quad{X: box.X, Y: box.Y, AX: box.W, BY: box.H, U0: (level - 1) / glowLevels, U1: level / glowLevels, V1: 1}
			q.Color = l.Color.Fade(share).Premultiplied()
			q.Color[3] = 0 // so that it adds
			c.AddQuads(m.glow, []render.Quad{q})
		}
	}
}

// mask returns a white image whose opacity is a function of its pixels' centres.
func mask(w, h int, opacity func(x, y float32) float32) *render.Image {
	m := image.NewAlpha(image.Rect(0, 0, w, h))
	for i := range m.Pix {
		m.Pix[i] = uint8(255*mgl32.Clamp(opacity(float32(i%w)+0.5, float32(i/w)+0.5), 0, 1) + 0.5)
	}
	return render.NewImage(m)
}

const glowLevels = 4

// newGlow returns a row with the falloff of a light, which is that of a 3D one, at each whole intensity.
func newGlow() *render.Image {
	const radius, side = 64, 128
	return mask(glowLevels*side, side, func(x, y float32) float32 {
		cell := int(x) / side
		left := max(1-mgl32.Vec2{x - float32(cell*side) - radius, y - radius}.LenSqr()/(radius*radius), 0)
		return float32(cell+1) * left * left
	})
}
