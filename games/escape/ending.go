package escape

import (
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/escape/internal/picture"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
	"github.com/peteca-engine/peteca/systems/ui"
)

var farewellArt = ecs.NamedAsset[render.Image]("escape/farewell")

// ending shows the lake from outside, and the last page of the case.
func (s *screen) ending() {
	size := min(max(s.height/34, 15), 20)
	page := s.Place(render.XYWH(0, 0, s.width, s.height)).Key("ending").Paint(paintFarewell).Solid(true).Justify(ui.End).Pad(size, size, size+s.in.Safe.Bottom, size)
	page.Do(func() {
		s.Column().Key("page").Enter(0, 24).With(caption).MaxWidth(620).Pad(size*0.8, size*1.2).Gap(size * 0.4).Do(func() {
			s.Heading(endingHeading).Face(text.Serif).TextSize(size * 1.8).Spacing(2).Color(picture.Brass).Live()
			s.Label(endingText).TextSize(size)
			s.Labelf(endingTime, int(s.Lasted/time.Minute), int(s.Lasted%time.Minute/time.Second)).TextSize(size * 0.85).Color(s.Theme.Muted)
			if s.Button(againLabel).Primary().Icon(ui.IconRestart).Face(text.Serif).TextSize(18).Self(ui.Center).AutoFocus().Clicked() {
				peteca.SetState(s.w, investigating)
			}
		})
	})
	if age := page.Age(); age < dawnTime && !s.ReducedMotion() {
		s.veil(picture.Mist.Fade(1 - float32(age)/float32(dawnTime)))
	}
}

// paintFarewell covers the screen with the lake.
func paintFarewell(c *render.Canvas, p ui.Painting) {
	lake := farewellArt.Get(p.World)
	view := lake.Bounds().Fit(p.Rect.W, p.Rect.H)
	c.ImagePart(lake, view, p.Rect, render.White)
}
