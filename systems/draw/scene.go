package draw

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// posed is an entity with a T and a place in the world.
type posed[T any] struct {
	Pose *components.Pose
	It   *T
}

var (
	billboards = ecs.NewQuery[posed[components.Billboard]]()
	polylines  = ecs.NewQuery[posed[components.Polyline]]()
)

// sceneDrawer holds the memory that drawing a scene reuses.
type sceneDrawer struct {
	models   modelDrawer
	painters []painter
}

// OnScene adds systems that add to the frame's Scene, for each 3D camera that sees a mask.
func OnScene(app *peteca.App, mask components.Mask, systems ...peteca.DrawSystem) {
	app.Use(Plugin)
	d := &ecs.Attached[director](app.World).scene
	for _, system := range systems {
		d.painters = append(d.painters, painter{mask: mask, system: system})
	}
}

// drawScene begins the scene before any other drawing, so that a draw system of any order can add to it.
func (d *director) drawScene(w *ecs.World, f *render.Frame) {
	camera, all := &d.stage.solid, d.sees
	if camera.Lens == nil {
		return
	}
	environment := environmentOf(w, f)
	f.Scene.Begin(camera.Lens.At(camera.Pose.At(f.Blend)), environment, mgl32.Vec2{f.Width, f.Height}, f.Quality)
	d.sees = camera.sees
	d.scene.models.draw(w, f, d)
	drawLights(w, f)
	drawBillboards(w, f, d)
	drawPolylines(w, f, d)
	for _, p := range d.scene.painters {
		if p.mask.Meets(d.sees) {
			p.system(w, f)
		}
	}
	d.sees = all
}

// Shines reports, in a draw system, whether a light shines for the camera in hand. Unlike
// other things, one with no [components.Mask] is in every picture.
func Shines(w *ecs.World, light ecs.Entity) bool {
	d := ecs.Attached[director](w)
	if d == nil || d.stage == nil || !d.masked {
		return true
	}
	mask, found := maskOf(w, light)
	return !found || d.sees.Meets(mask)
}

func drawBillboards(w *ecs.World, f *render.Frame, d *director) {
	materials := ecs.Assets[render.Material](w)
	for e, b := range billboards.Each(w) {
		if b.It.Hidden || !d.shows(w, e) {
			continue
		}
		t := b.Pose.At(f.Blend)
		f.Scene.Billboard(render.Billboard{
			Position: t.Position,
			Size:     mgl32.Vec2{b.It.Size[0] * t.Scale[0], b.It.Size[1] * t.Scale[1]},
			Upright:  b.It.Upright,
			Material: materials.Get(b.It.Material),
			Tint:     b.It.Tint,
		})
	}
}

func drawPolylines(w *ecs.World, f *render.Frame, d *director) {
	for e, p := range polylines.Each(w) {
		if !d.shows(w, e) {
			continue
		}
		t, line := p.Pose.At(f.Blend), p.It
		for i, from := range line.Points {
			if next := (i + 1) % len(line.Points); next > 0 || line.Closed {
				f.Scene.Line(t.Apply(from), t.Apply(line.Points[next]), line.Width, cmp.Or(line.Color, render.White))
			}
		}
	}
}
