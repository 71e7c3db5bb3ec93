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
	cameras3D  = ecs.NewQuery[posed[components.Camera3D]]()
	billboards = ecs.NewQuery[posed[components.Billboard]]()
	polylines  = ecs.NewQuery[posed[components.Polyline]]()
)

// scenePlugin begins the scene before any other drawing, so that a draw system of any order can
// add to it.
func scenePlugin(app *peteca.App) {
	var m modelDrawer
	app.OnDraw(peteca.DrawBackground-1, func(w *ecs.World, f *render.Frame) {
		camera, ok := camera3DAt(w, f.Blend)
		if !ok {
			return
		}
		environment := environmentOf(w, f)
		f.Scene.Begin(camera, environment, mgl32.Vec2{f.Width, f.Height}, f.Quality)
		m.draw(w, f)
		drawLights(w, f)
		drawBillboards(w, f)
		drawPolylines(w, f)
	})
}

// Camera3D returns the point of view that the last tick was drawn from, for casting rays and
// projecting points. It reports false if no entity with a [components.Camera3D] has a pose yet.
// In a draw system, use the frame's Scene.Camera instead.
func Camera3D(w *ecs.World) (render.Camera, bool) { return camera3DAt(w, 1) }

func camera3DAt(w *ecs.World, blend float32) (render.Camera, bool) {
	var best posed[components.Camera3D]
	for _, c := range cameras3D.Each(w) {
		if c.Pose.Known() && (best.It == nil || c.It.Priority > best.It.Priority) {
			best = c
		}
	}
	if best.It == nil {
		return render.Camera{}, false
	}
	return best.It.At(best.Pose.At(blend)), true
}

func drawBillboards(w *ecs.World, f *render.Frame) {
	materials := ecs.Assets[render.Material](w)
	for _, b := range billboards.Each(w) {
		if b.It.Hidden {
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

func drawPolylines(w *ecs.World, f *render.Frame) {
	for _, p := range polylines.Each(w) {
		t, line := p.Pose.At(f.Blend), p.It
		for i, from := range line.Points {
			if next := (i + 1) % len(line.Points); next > 0 || line.Closed {
				f.Scene.Line(t.Apply(from), t.Apply(line.Points[next]), line.Width, cmp.Or(line.Color, render.White))
			}
		}
	}
}
