package cell

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/cell/internal/art"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/dragdrop"
	"github.com/peteca-engine/peteca/systems/ui"
)

// picture is a component for how an organelle is drawn on its way between its card and the cell.
type picture struct {
	OnCard render.Rect // from the middle of the card
	Scale  float32
}

func (*picture) Describe() ecs.Description { return ecs.About[picture]{Class: ecs.Local} }

// sizePictures eases each organelle to the size that suits where it is, so that it never jumps.
func sizePictures(w *ecs.World) {
	const (
		inHand, overPlace = 0.9, 0.75 // of its size in the cell, and of the place: the glow shows round it
		raised            = 1.15      // of its size on the card
		rate              = 18
	)
	inCell := layoutOf(w).Stage.W / art.Width
	for i, e := range ecs.Resource[round](w).Items {
		o, p := art.Organelle(i), ecs.Get[picture](w, e)
		item, goal := ecs.Get[dragdrop.Item](w, e), o.ScaleIn(p.OnCard)
		switch item.Phase {
		case dragdrop.Dragged:
			goal = inHand * inCell
		case dragdrop.Carried:
			goal *= raised
			if zone, ok := ecs.Lookup[dragdrop.Zone](w, item.Zone); ok {
				goal = overPlace * min(inCell, o.ScaleIn(zone.Rect))
			}
		case dragdrop.Snapping, dragdrop.Placed:
			goal = inCell
		}
		p.Scale = peteca.Damp(p.Scale, goal, rate, 1.0/peteca.TickRate)
		if item.Phase == dragdrop.AtHome || ui.For(w).ReducedMotion() {
			p.Scale = goal
		}
	}
}

// drawHeld draws, over everything, the organelles that are on their way.
//
//peteca:presentation
func drawHeld(w *ecs.World, f *render.Frame) {
	inCell, c := layoutOf(w).Stage.W/art.Width, &f.Canvas
	if inCell == 0 {
		return
	}
	for i, e := range ecs.Resource[round](w).Items {
		o, p := art.Organelle(i), ecs.Get[picture](w, e)
		item := ecs.Get[dragdrop.Item](w, e)
		if item.Phase == dragdrop.AtHome || item.Phase == dragdrop.Placed {
			continue
		}
		at := item.Position
		if item.Zone == 0 {
			at = at.Add(p.OnCard.Center().Mul(1 - item.Raised))
		}
		c.Save()
		c.Translate(at.Elem())
		c.Scale(p.Scale/inCell, p.Scale/inCell)
		sheet(w).Draw(c, o, art.Shadow, mgl32.Vec2{0, 10 * inCell * item.Raised}, inCell, item.Raised)
		sheet(w).Draw(c, o, art.Body, mgl32.Vec2{}, inCell, 1)
		c.Restore()
	}
}
