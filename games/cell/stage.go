package cell

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/cell/internal/art"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/dragdrop"
	"github.com/peteca-engine/peteca/systems/ui"
)

var sheetAsset = ecs.NamedAsset[art.Sheet]("cell/sheet")

func loadArt(w *ecs.World) { sheetAsset.Set(w, art.NewSheet()) }

func sheet(w *ecs.World) *art.Sheet { return sheetAsset.Get(w) }

// placeOrder is the order in which Tab visits the places: as a page is read,
// so that it gives no answer away.
var placeOrder = [art.Count]art.Organelle{
	art.Chloroplast, art.Peroxisome, art.Nucleus, art.Reticulum, art.Vacuole, art.Golgi, art.Ribosomes, art.Mitochondrion,
}

// stage is the cell, as large as fits, with a zone over each organelle's place.
func (s *screen) stage() ui.Node {
	n := s.Box().Role(platform.RoleImage, cellLabel).Paint(paintCell)
	if s.Stage = n.Rect().Fit(art.Width, art.Height); s.Stage.Empty() {
		s.Stage = render.Rect{}
		return n
	}
	for _, o := range placeOrder {
		s.place(o)
	}
	for o := range art.Organelle(s.Placed) {
		name := organelles[o].name
		if s.Stage.W < 400 {
			name = organelles[o].short
		}
		s.tag(name, o.Tag(s.Stage)).Fill(render.White.Fade(0.94)).Delay(250 * time.Millisecond)
	}
	if s.done {
		for part := range art.Parts {
			s.tag(parts[part], part.Tag(s.Stage)).Fill(ink).Color(render.White).Border(1, render.White.Fade(0.5))
		}
	}
	return n
}

// place is where an organelle belongs. In the finished cell, it brings the organelle's fact back.
func (s *screen) place(o art.Organelle) {
	area := o.Place(s.Stage)
	area = render.Centered(area.Center().X(), area.Center().Y(), max(area.W, s.Theme.Target+1), max(area.H, s.Theme.Target+1))
	n := dragdrop.Target(s.w, s.Zones[o], s.Place(area), organelles[o].place)
	n.Radius(ui.Round).Paint(paintPlace).Arg(int(o)).WhenHovered(ui.Unchanged).WhenPressed(ui.Unchanged)
	zone := ecs.Get[dragdrop.Zone](s.w, s.Zones[o])
	n.Selected(zone.Welcomes || s.Message.Kind == review && s.Message.About == o)
	if s.done && n.Clickable(organelles[o].name).Clicked() {
		s.say(review, o)
		peteca.Audio(s.w).Play(pickSound)
	}
	if int(o) < s.Placed && !s.ReducedMotion() {
		burst := s.Place(area).Key(organelles[o].name)
		if age := burst.Age(); age < burstTime {
			burst.Paint(paintBurst).Arg(int(age.Milliseconds()))
		}
	}
}

func (s *screen) tag(name string, at mgl32.Vec2) ui.Node {
	size := mgl32.Clamp(s.Stage.W/46, 10, 24)
	return s.Place(render.Rect{X: at.X(), Y: at.Y()}).Key(name).Enter(0, 8).Radius(ui.Round).Shadow(3, 1, ink.Fade(0.3)).Do(func() {
		s.Label(name).Bold().TextSize(size).Pad(size*0.2, size*0.5)
	})
}

func paintEmblem(c *render.Canvas, p ui.Painting) {
	sheet(p.World).Emblem(c, p.Rect.Inset(min(p.Rect.W, p.Rect.H)*0.05))
}

func paintCell(c *render.Canvas, p ui.Painting) {
	stage := p.Rect.Fit(art.Width, art.Height)
	sheet(p.World).Cell(c, stage)
	if peteca.State[phase](p.World) == complete {
		art.Pointers(c, stage)
	}
}

// paintPlace draws an organelle that is in its place, or else its silhouette,
// which glows while the right one is held over it.
func paintPlace(c *render.Canvas, p ui.Painting) {
	r, o, pictures := ecs.Resource[round](p.World), art.Organelle(p.Arg), sheet(p.World)
	at, scale := o.Place(r.Stage).Center(), r.Stage.W/art.Width
	placed := ecs.Get[dragdrop.Item](p.World, r.Items[o]).Phase == dragdrop.Placed
	if !placed {
		pictures.Draw(c, o, art.Silhouette, at, scale, 1)
	}
	glow := p.Selection
	if peteca.State[phase](p.World) == complete {
		glow = max(glow, 0.6*p.Hover)
	}
	pictures.Draw(c, o, art.Glow, at, scale, glow)
	if placed {
		pictures.Draw(c, o, art.Body, at, scale, 1)
	}
}

const burstTime = 800 * time.Millisecond

func paintBurst(c *render.Canvas, p ui.Painting) {
	art.Sparkles(c, p.Rect, float32(p.Arg)/float32(burstTime.Milliseconds()))
}

// drawHeld draws, over everything, the organelle that is on its way. It grows
// from the size of its card to its size in the cell.
func drawHeld(w *ecs.World, f *render.Frame) {
	const onCard, overZone, inHand = 0.45, 0.65, 0.9 // of its size in the cell: smaller, to let the glow show
	r, c := ecs.Resource[round](w), &f.Canvas
	for o, e := range r.Items {
		item, ok := ecs.Lookup[dragdrop.Item](w, e)
		if !ok || item.Phase == dragdrop.AtHome || item.Phase == dragdrop.Placed {
			continue
		}
		size := peteca.Lerp(onCard, inHand, item.Lift)
		switch item.Phase {
		case dragdrop.Snapping:
			size = 1
		case dragdrop.Carried:
			size = peteca.Lerp(onCard, overZone, item.Lift)
		}
		c.Save()
		c.Translate(item.Position.Elem())
		c.Scale(size, size)
		sheet(w).Draw(c, art.Organelle(o), art.Shadow, mgl32.Vec2{0, 8 * item.Lift}, r.Stage.W/art.Width, 1)
		sheet(w).Draw(c, art.Organelle(o), art.Body, mgl32.Vec2{}, r.Stage.W/art.Width, 1)
		c.Restore()
	}
}
