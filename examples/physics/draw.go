//peteca:presentation

package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

var (
	night  = render.Hex(0x0d1220)
	dusk   = render.Hex(0x1f2a48)
	slate  = render.Hex(0x55638a)
	silver = render.Hex(0xd5dcec)
	amber  = render.Hex(0xffc15e)
)

// spectrum runs from coral at 0 to violet at 1.
func spectrum(t float32) render.Color {
	stops := [...]uint32{0xff6b6b, 0xffa552, 0xffe066, 0x4fd8b0, 0x4dabf7, 0xa98bff}
	at := t * float32(len(stops)-1)
	i := min(int(at), len(stops)-2)
	return render.Hex(stops[i]).Mix(render.Hex(stops[i+1]), at-float32(i))
}

var painted = ecs.NewQuery[struct {
	*physics.Body
	*components.Pose
	*paint
}]()

// looseJoints leaves out the car's, which its parts hold.
var looseJoints = ecs.NewQuery[struct{ *physics.Joint }](ecs.Not(ecs.Contains[physics.Body]()))

func drawToybox(w *ecs.World, f *render.Frame) {
	controls, v, toys, c := ecs.Resource[controls](w), ecs.Resource[views](w), ecs.Attached[toybox](w).World, &f.Canvas
	f.Clear = night
	blend, focus, rim := f.Blend, peteca.Lerp(v.LastFocus, v.Focus, f.Blend), slate.Fade(0.5)
	if controls.Paused || controls.Rewinding {
		blend = 1
	}
	if controls.Rewinding {
		rim = amber
	}
	for _, view := range [2]view{v.Whole, v.Close} {
		if view.Empty() {
			continue
		}
		window := view.window(focus)
		c.Save()
		c.Clip(view.Rect)
		c.Translate(view.X, view.Y)
		c.Zoom(view.scale())
		c.Translate(-window.X, 0)
		drawRoom(c, ecs.Count[ravine](toys) > 0)
		drawToys(c, toys, blend)
		if view == v.Whole && !v.Close.Empty() {
			c.Border(v.Close.window(focus), 2*corner, 4, silver.Fade(0.35))
		}
		c.Restore()
		// A border in the background's colour rounds the corners off.
		c.Border(view.Inset(-corner), 2*corner, corner, night)
		c.Border(view.Rect, corner, 1.5, rim)
	}
}

func drawToys(c *render.Canvas, w *ecs.World, blend float32) {
	seconds := (float32(peteca.Clock(w).Tick) + blend) / peteca.TickRate
	for e, b := range painted.Each(w) {
		drawAt(c, w, e, blend, func() {
			for i := range b.Shapes {
				if drawShape(c, &b.Shapes[i], b.Color); b.Shapes[i].Belt != 0 {
					drawBelt(c, &b.Shapes[i], seconds)
				}
			}
		})
	}
	for e, j := range looseJoints.Each(w) {
		// A joint that can break reddens as it nears that.
		color := silver
		if j.BreakForce > 0 {
			color = silver.Mix(coral, min(2*physics.Measure(w, e).Force.Len()/j.BreakForce, 1))
		}
		drawJoint(c, j.Joint, locate(w, j.A, blend), locate(w, j.B, blend), color, ecs.Has[grip](w, e))
	}
	for e, car := range ecs.Each[car](w) {
		drawCar(c, w, e, car, blend)
	}
}

const corner = 10 // the radius of a view's corners

func drawRoom(c *render.Canvas, outdoors bool) {
	c.Rect(render.XYWH(0, 0, stageWidth, stageHeight), render.Vertical(night.Mix(dusk, 0.45), dusk))
	if outdoors {
		drawRavine(c)
		return
	}
	grid := silver.Fade(0.035)
	for x := float32(unitsPerMetre); x < stageWidth; x += unitsPerMetre {
		c.Rect(render.XYWH(x, 0, 1, floorY), grid)
	}
	for y := float32(floorY - unitsPerMetre); y > 0; y -= unitsPerMetre {
		c.Rect(render.XYWH(0, y, stageWidth, 1), grid)
	}
	c.Rect(render.XYWH(0, floorY, stageWidth, stageHeight-floorY), dusk.Mix(slate, 0.4))
	c.Rect(render.XYWH(0, floorY, stageWidth, 3), slate)
}

// drawShape gives every shape a bright rim around a darker face.
func drawShape(c *render.Canvas, s *physics.Shape, color render.Color) {
	const rim = 2
	face := color.Mix(dusk, 0.3)
	from, to := s.Points[0], s.Points[1]
	switch s.Count {
	case 1:
		c.Circle(from.X(), from.Y(), s.Radius, color)
		c.Circle(from.X(), from.Y(), s.Radius-rim, face)
		// An off-centre spot shows the ball rolling.
		c.Circle(from.X()+0.4*s.Radius, from.Y(), 0.2*s.Radius, color.Lighten(0.5))
	case 2:
		c.Line(from.X(), from.Y(), to.X(), to.Y(), 2*s.Radius, color)
		c.Line(from.X(), from.Y(), to.X(), to.Y(), 2*(s.Radius-rim), face)
	default:
		outline := render.Cache[outline](c).Reset().MoveTo(inset(s, 0).Elem())
		for i := int32(1); i < s.Count; i++ {
			outline.LineTo(inset(s, i).Elem())
		}
		c.Fill(outline.Close(), face)
		c.Stroke(outline, rim, color)
	}
}

// outline is a path that the canvas keeps, so that drawing does not allocate.
type outline struct{ render.Path }

// inset returns a corner moved in by enough to keep its rim within the shape.
func inset(s *physics.Shape, i int32) mgl32.Vec2 {
	p := s.Points[i]
	next, previous := s.Points[(i+1)%s.Count], s.Points[(i+s.Count-1)%s.Count]
	return p.Add(next.Sub(p).Normalize().Add(previous.Sub(p).Normalize()).Mul(1.3))
}

func locate(w *ecs.World, a physics.Anchor, blend float32) mgl32.Vec2 {
	if pose, ok := ecs.Lookup[components.Pose](w, a.Entity); ok {
		return pose.At(blend).Apply(a.Point.Vec3(0)).Vec2()
	}
	return a.Point
}

func drawJoint(c *render.Canvas, j *physics.Joint, a, b mgl32.Vec2, color render.Color, held bool) {
	switch {
	case held:
		c.Line(a.X(), a.Y(), b.X(), b.Y(), 2, render.White)
		c.Circle(b.X(), b.Y(), 18, render.White.Fade(0.15))
		c.Ring(b.X(), b.Y(), 18, 2, render.White)
	case j.Kind == engine.Slider:
		c.Line(b.X()+j.Min, b.Y(), b.X()+j.Max, b.Y(), 3, night.Fade(0.6))
		b = a
	case j.Kind == engine.Spring:
		drawCoil(c, a, b, 8)
	case j.Kind == engine.Distance:
		c.Line(a.X(), a.Y(), b.X(), b.Y(), 2, color.Fade(0.7))
	}
	for _, pin := range [2]mgl32.Vec2{a, b} {
		c.Circle(pin.X(), pin.Y(), 4.5, night)
		c.Circle(pin.X(), pin.Y(), 3, color)
	}
}

func drawCoil(c *render.Canvas, a, b mgl32.Vec2, width float32) {
	const bends = 16
	run := b.Sub(a)
	across := mgl32.Vec2{-run.Y(), run.X()}.Mul(width / max(run.Len(), 1))
	from := a
	for i := 1; i <= bends; i++ {
		to := a.Add(run.Mul(float32(i) / bends))
		if i > 1 && i < bends-1 {
			to = to.Add(across.Mul(float32(i%2*2 - 1)))
		}
		c.Line(from.X(), from.Y(), to.X(), to.Y(), 2, silver.Fade(0.7))
		from = to
	}
}
