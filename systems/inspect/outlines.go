package inspect

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
)

// projection returns where a point of the world is on the screen, if it is
// ahead of the camera.
func projection(w *ecs.World, f *render.Frame) func(mgl32.Vec3) (mgl32.Vec2, bool) {
	if camera, in3D := f.Scene.Camera(); in3D {
		main, _ := draw.View3D(w)
		area := draw.Viewport(w, main.Camera)
		return func(p mgl32.Vec3) (mgl32.Vec2, bool) {
			at, ahead := camera.Project(p, mgl32.Vec2{area.W, area.H})
			return at.Add(mgl32.Vec2{area.X, area.Y}), ahead
		}
	}
	view := draw.FrameView(w, f)
	return func(p mgl32.Vec3) (mgl32.Vec2, bool) { return view.ToScreen(p.Vec2()), true }
}

func drawOutlines(w *ecs.World, f *render.Frame, outlines peteca.Outlines) {
	project := projection(w, f)
	for points, color := range outlines.Each(w) {
		for i, point := range points {
			from, fromAhead := project(point)
			to, toAhead := project(points[(i+1)%len(points)])
			if fromAhead && toAhead {
				f.Canvas.Line(from.X(), from.Y(), to.X(), to.Y(), 2, color)
			}
		}
	}
}

func markEntity(w *ecs.World, f *render.Frame, e ecs.Entity) {
	pose, placed := ecs.Lookup[components.Pose](w, e)
	if !placed {
		return
	}
	if at, ahead := projection(w, f)(pose.At(f.Blend).Position); ahead {
		f.Canvas.Ring(at.X(), at.Y(), 13, 5, render.Black.Fade(0.6))
		f.Canvas.Ring(at.X(), at.Y(), 12, 3, render.White)
	}
}
