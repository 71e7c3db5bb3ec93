package tilemap

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/draw"
)

var (
	posedLayers = ecs.NewQuery[struct {
		*Layer
		*components.Pose
	}]()
	labels = ecs.NewQuery[struct {
		*Label
		*Object
		*components.Pose
	}]()
)

// drawer holds the memory that drawing reuses.
type drawer struct {
	queue []shownLayer // the frame's, from the bottom
	next  int
	tiles tilePainter
}

type shownLayer struct {
	*Layer
	style  style
	entity ecs.Entity
	pose   *components.Pose
}

// drawing paints under every layer of sprites, as a map may use any of them.
func drawing(app *peteca.App) {
	d := new(drawer)
	app.OnDraw(peteca.DrawBackground, fillBackground)
	draw.OnMaskedLayer(app, components.AllMasks, math.MinInt8, d.begin)
	for layer := math.MinInt8; layer <= math.MaxInt8; layer++ {
		draw.OnMaskedLayer(app, components.AllMasks, int8(layer), func(w *ecs.World, f *render.Frame) {
			for ; d.next < len(d.queue) && int(d.queue[d.next].DrawLayer) == layer; d.next++ {
				d.drawLayer(w, f, &d.queue[d.next])
			}
		})
	}
}

func fillBackground(w *ecs.World, f *render.Frame) {
	for _, t := range ecs.Each[Tilemap](w) {
		if m := t.Map.Get(w); m != nil && m.Background.A > 0 {
			f.Clear = m.Background
		}
	}
}

func (d *drawer) begin(w *ecs.World, _ *render.Frame) {
	d.queue, d.next = d.queue[:0], 0
	for e, l := range posedLayers.Each(w) {
		if s := styleOf(w, e, l.Layer); !s.hidden && s.tint.A > 0 && l.Data(w) != nil && draw.Sees(w, e) {
			d.queue = append(d.queue, shownLayer{l.Layer, s, e, l.Pose})
		}
	}
	slices.SortFunc(d.queue, func(a, b shownLayer) int {
		return cmp.Or(cmp.Compare(a.DrawLayer, b.DrawLayer), cmp.Compare(a.root, b.root), cmp.Compare(a.index, b.index))
	})
}

func (d *drawer) drawLayer(w *ecs.World, f *render.Frame, l *shownLayer) {
	c, data := &f.Canvas, l.Data(w)
	c.Save()
	c.Blend(min(l.style.blend, render.BlendMask))
	if l.style.drifts() {
		c.Translate(draw.FrameView(w, f).ParallaxAbout(l.style.origin, l.style.parallax))
	}
	if data.Kind == tiled.ObjectLayer {
		drawLabels(w, f, l)
	} else {
		enter(c, l.pose.At(f.Blend))
		d.tiles.begin(f, l.source.Get(w), &l.style, peteca.Clock(w).Elapsed)
		d.tiles.drawImage(data)
		d.tiles.drawCells(l.Layer, data)
		d.tiles.flush()
	}
	c.Restore()
}

// enter gives a canvas the coordinates of an entity.
func enter(c *render.Canvas, t components.Transform) {
	c.Translate(t.XY().Elem())
	c.Rotate(t.Angle())
	c.Scale(t.Scale[0], t.Scale[1])
}

func drawLabels(w *ecs.World, f *render.Frame, l *shownLayer) {
	c := &f.Canvas
	for e, label := range labels.Each(w) {
		o := label.Data(w)
		if w.Parent(e) != l.entity || o == nil || o.Text == nil || o.Hidden {
			continue
		}
		c.Save()
		enter(c, label.At(f.Blend))
		c.Fade(o.Opacity * float32(l.style.tint.A) / 255)
		drawText(c, label.Text, o.Text, o.Size)
		c.Restore()
	}
}

func drawText(c *render.Canvas, s string, look *tiled.Text, size mgl32.Vec2) {
	style := text.Style{Size: look.Size, Color: look.Color.Fade(1), LineHeight: 1.17}
	switch {
	case look.Bold:
		style.Face = text.Bold
	case strings.EqualFold(look.Family, "serif") || strings.HasPrefix(look.Family, "Times"):
		style.Face = text.Serif
	}
	var x float32
	switch look.Align {
	case "center":
		style.Align, x = text.Center, size[0]/2
	case "right":
		style.Align, x = text.End, size[0]
	}
	switch look.VAlign {
	case "center":
		style.VAlign = text.Center
	case "bottom":
		style.VAlign = text.End
	}
	box := render.Rect{X: x, H: size[1]}
	if look.Wrap {
		box.X, box.W = 0, size[0]
	}
	text.DrawIn(c, s, box, style)
}
