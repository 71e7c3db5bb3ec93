package viewer

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/tilemap"
)

// pen draws lines whose width is in the screen's units, on a canvas in the world's.
type pen struct {
	canvas *render.Canvas
	unit   float32
}

func penOf(w *ecs.World, f *render.Frame) pen {
	return pen{&f.Canvas, 1 / draw.FrameView(w, f).Scale()}
}

func (p pen) trace(points []mgl32.Vec2, closed bool, width float32, color render.Color) {
	for i, a := range points {
		b := points[(i+1)%len(points)]
		if a == b {
			p.canvas.Circle(a[0], a[1], (2+width/2)*p.unit, color)
		} else if closed || i < len(points)-1 {
			p.canvas.Line(a[0], a[1], b[0], b[1], width*p.unit, color)
		}
	}
}

func drawGrid(w *ecs.World, f *render.Frame) {
	const mostCells = 40_000
	c := ecs.Resource[chart](w)
	m, p := c.Asset.Get(w), penOf(w, f)
	cells := m.CellsIn(f.Canvas.Visible())
	if !m.Infinite {
		cells = cells.Intersect(image.Rect(0, 0, m.Width, m.Height))
	}
	if !c.Grid || int64(cells.Dx())*int64(cells.Dy()) > mostCells {
		return
	}
	for i := range cells.Dx() * cells.Dy() {
		p.trace(m.CellOutline(cells.Min.Add(image.Pt(i%cells.Dx(), i/cells.Dx()))), true, 1, render.Hex(0x9AA3B5).Fade(0.5))
	}
}

// drawObjects outlines the objects that have no picture.
func drawObjects(w *ecs.World, f *render.Frame) {
	if c := ecs.Resource[chart](w); c.Objects {
		outlineUnder(w, f, c.Map, mgl32.Vec2{1, 1})
	}
}

func outlineUnder(w *ecs.World, f *render.Frame, parent ecs.Entity, parallax mgl32.Vec2) {
	p := penOf(w, f)
	dx, dy := draw.FrameView(w, f).ParallaxAbout(ecs.Resource[chart](w).Asset.Get(w).ParallaxOrigin, parallax)
	for e := range w.Children(parent) {
		if l, ok := ecs.Lookup[tilemap.Layer](w, e); ok && !l.Hidden {
			outlineUnder(w, f, e, mgl32.Vec2{parallax[0] * l.Parallax[0], parallax[1] * l.Parallax[1]})
		}
		object, ok := ecs.Lookup[tilemap.Object](w, e)
		if !ok {
			continue
		}
		if o := object.Data(w); !o.Hidden && o.Shape != tiled.TileShape && o.Shape != tiled.TextShape {
			points := o.Outline()
			for i, point := range points {
				points[i] = ecs.Get[components.Pose](w, e).Now.Apply(point.Vec3(0)).Vec2().Add(mgl32.Vec2{dx, dy})
			}
			p.trace(points, o.Shape != tiled.Polyline, 3.5, render.Black.Fade(0.45))
			p.trace(points, o.Shape != tiled.Polyline, 1.5, render.Hex(0xFFE27A))
		}
	}
}

func drawColliders(w *ecs.World, f *render.Frame) {
	if !ecs.Resource[chart](w).Colliders {
		return
	}
	p := penOf(w, f)
	var points []mgl32.Vec2
	for outline := range physics.Outlines(w) {
		points = points[:0]
		for _, point := range outline.Points {
			points = append(points, point.Vec2())
		}
		color := render.Hex(0xFF3D7F)
		if outline.Sensor {
			color = render.Hex(0x3DE0FF)
		}
		p.trace(points, true, 2, color)
	}
}
