//peteca:presentation

package particles

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
)

// dots is what particles look like when their effect does not say.
type dots struct {
	image    *render.Image
	material render.Material
	order    []ecs.Entity // scratch for eachLook
}

func newDots() *dots {
	const side = 32
	image := render.Paint(side, side, 1, func(c *render.Canvas) { c.Circle(side/2, side/2, side/2-1, render.White) })
	return &dots{image: image, material: render.Material{Shading: render.Unlit, Texture: image, Alpha: render.AlphaBlend}}
}

// look is a particle as one frame shows it.
type look struct {
	position    mgl32.Vec3
	size, angle float32
	color       render.Color
}

// lookOf winds a particle back by lag seconds, to between the last two ticks.
func (e *Effect) lookOf(p *particle, lag float32) look {
	lag = min(lag, p.age)
	progress, color := (p.age-lag)/max(p.life, 1e-6), cmp.Or(e.Color, render.White)
	return look{
		position: p.position.Sub(p.velocity.Mul(lag)),
		size:     p.scale * peteca.Lerp(e.Size, e.EndSize, progress),
		angle:    p.spin * (1 + p.age - lag),
		color:    color.Mix(cmp.Or(e.EndColor, color), progress),
	}
}

func eachLook(w *ecs.World, f *render.Frame, in3D bool, show func(*Effect, look)) {
	lag := (1 - f.Blend) * peteca.Clock(w).Delta
	d := ecs.Attached[dots](w)
	d.order = d.order[:0]
	for entity, e := range ecs.Each[Emitter](w) {
		if e.Effect.In3D == in3D && len(e.particles) > 0 && draw.Sees(w, entity) {
			d.order = append(d.order, entity)
		}
	}
	slices.Sort(d.order) // a loop's own order changes when another emitter goes
	for _, entity := range d.order {
		e := ecs.Get[Emitter](w, entity)
		for i := range e.particles {
			if l := e.Effect.lookOf(&e.particles[i], lag); l.size > 0 && l.color.A > 0 {
				show(&e.Effect, l)
			}
		}
	}
}

func drawFlat(w *ecs.World, f *render.Frame) {
	c, images, dot := &f.Canvas, ecs.Assets[render.Image](w), ecs.Attached[dots](w).image
	eachLook(w, f, false, func(e *Effect, l look) {
		image := cmp.Or(images.Get(e.Image), dot)
		// Drawn at its largest and scaled down, a vector image is painted once.
		largest, whole := max(e.Size, e.EndSize), image.Bounds()
		height := largest * whole.H / whole.W
		c.Save()
		c.Translate(l.position.X(), l.position.Y())
		c.Rotate(l.angle)
		c.Scale(l.size/largest, l.size/largest)
		c.ImagePart(image, whole, render.Rect{X: -largest / 2, Y: -height / 2, W: largest, H: height}, l.color)
		c.Restore()
	})
}

func drawSolid(w *ecs.World, f *render.Frame) {
	meshes, dot := ecs.Assets[render.Mesh](w), &ecs.Attached[dots](w).material
	tumble := mgl32.Vec3{0.6, 0.48, 0.64}
	eachLook(w, f, true, func(e *Effect, l look) {
		mesh := meshes.Get(e.Mesh)
		if mesh == nil {
			f.Scene.Billboard(render.Billboard{Position: l.position, Size: mgl32.Vec2{l.size, l.size}, Material: dot, Tint: l.color})
			return
		}
		place := components.At(l.position.Elem()).WithScale(l.size)
		place.Rotation = mgl32.QuatRotate(l.angle, tumble)
		f.Scene.Add(&render.Object{Mesh: mesh, Transform: render.AffineOf(place.Matrix()), Tint: l.color})
	})
}
