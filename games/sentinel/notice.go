package sentinel

import (
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

// turnTime is how long a screen is given to turn, once full screen has been asked for.
const turnTime = time.Second

// showRotateNotice has TELA CHEIA too, which turns the screen of a phone whose rotation is locked.
// An iPhone's browser cannot, so if the screen stays upright the player may go on as it is.
func showRotateNotice(w *ecs.World) {
	u, h := ui.For(w), hudOf(w)
	h.Stuck = h.Turning.Advance(peteca.TickDuration) || h.Stuck
	u.Screen().Key("rotate").Fill(render.Vertical(night.Fade(0.96), forest.Darken(0.6).Fade(0.96))).Solid(true).Pad(32).Gap(28).Centered().Do(func() {
		u.Box().Size(170, 150).Paint(paintTurningPhone)
		u.Label(rotateNotice).TextSize(21).Bold().LineHeight(1.35).MaxWidth(300).Live()
		if fullscreenButton(u).TextSize(17).Pad(16, 28).Border(1.5, mint.Fade(0.6)).Clicked() {
			setFullscreen(w, true)
			h.Turning = peteca.After(turnTime)
		}
		if h.Stuck && u.Button(uprightLabel).Tinted(night).With(sideButton).TextSize(15).Pad(14, 22).Clicked() {
			h.Upright = true
		}
	})
}

// paintTurningPhone draws an upright phone, and an arrow to one on its side.
func paintTurningPhone(c *render.Canvas, p ui.Painting) {
	c.Save()
	defer c.Restore()
	c.Translate(p.Rect.X, p.Rect.Y)
	c.Border(render.XYWH(12, 8, 72, 134), 13, 3, paper.Fade(0.3))
	c.Line(40, 19, 56, 19, 3, paper.Fade(0.3))
	lying := render.XYWH(28, 72, 134, 72)
	c.RoundRect(lying, 13, forest)
	c.Border(lying, 13, 4, mint)
	c.Line(151, 100, 151, 116, 3, mint)
	crosshair.Draw(c, render.Centered(92, 108, 36, 36), paper)
	c.StrokeSVG("M100 18Q140 20 142 56M131 46L142 58L152 45", 4, amber)
}
