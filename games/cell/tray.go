package cell

import (
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/cell/internal/art"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/dragdrop"
	"github.com/peteca-engine/peteca/systems/ui"
)

// tray holds the cards of the organelles, and the result once they are all placed.
func (s *screen) tray() ui.Node {
	columns, pad := 2, s.pick(12, 5)
	panel := s.Panel().Role(platform.RoleGroup, paletteLabel).Pad(pad).Gap(pad * 0.8)
	if s.upright {
		columns = 4
		panel.Height(min(max(s.Viewport().Y()*0.23, 138), 280))
	}
	return panel.Do(func() {
		if s.done {
			s.result()
			return
		}
		for first := 0; first < len(s.Items); first += columns {
			s.Row().Grow().Align(ui.Stretch).Gap(pad * 0.8).Do(func() {
				for o := first; o < first+columns; o++ {
					s.card(art.Organelle(o)).Share(1/float32(columns), 0)
				}
			})
		}
	})
}

// card is an organelle's label, from which it is dragged. A disabled one does
// not fade: its picture and its mark tell its state.
func (s *screen) card(o art.Organelle) ui.Node {
	name := organelles[o].name
	card := dragdrop.Source(s.w, s.Items[o], s.Box(), name).AutoFocus().Pad(s.pick(8, 3), 2, s.pick(8, 5), 2).Radius(s.pick(12, 10))
	switch {
	case int(o) == s.Placed:
		card.Fill(render.White).Border(2.5, gold.Darken(0.08)).Shadow(8, 2, gold.Fade(0.6)).WhenHovered(lifted)
	case int(o) < s.Placed:
		card.Fill(leaf.Fade(0.12)).Color(leaf.Darken(0.2)).WhenDisabled(ui.Unchanged)
	default:
		card.Fill(s.Theme.Raised).Color(s.Theme.Muted).WhenDisabled(ui.Unchanged)
	}
	if s.tight {
		name = organelles[o].short
	}
	return card.Do(func() {
		s.Box().Grow().Margin(s.pick(4, 1), s.pick(10, 6)).Paint(paintCard).Arg(int(o))
		label := s.Label(name).Bold().TextSize(s.pick(14, 12)).LineHeight(1.1).TextAlign(ui.Center)
		if !s.tight && !s.upright {
			label.Height(32) // two lines, so that the pictures of a row are level
		}
		mark := s.Box().At(ui.TopRight).Margin(s.pick(7, 3)).Size(s.pick(20, 14), s.pick(20, 14)).Radius(ui.Round)
		if int(o) < s.Placed {
			mark.Icon(ui.IconCheck).Pad(2).Fill(leaf).Color(render.White).Enter(0, 6)
		} else if int(o) > s.Placed {
			mark.Icon(ui.IconLock).Pad(1).Opacity(0.7)
		}
	})
}

func lifted(n ui.Node) { n.Scale(1.04) }

// paintCard draws an organelle on its card: faint while it waits its turn, and
// only as a trace while it is away.
func paintCard(c *render.Canvas, p ui.Painting) {
	o := art.Organelle(p.Arg)
	item := ecs.Get[dragdrop.Item](p.World, ecs.Resource[round](p.World).Items[o])
	switch {
	case item.Locked:
		c.Fade(0.5)
	case item.Phase != dragdrop.AtHome && item.Phase != dragdrop.Placed:
		c.Fade(0.14)
	}
	sheet(p.World).Thumbnail(c, o, p.Rect)
}
