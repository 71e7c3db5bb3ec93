package art

import (
	"github.com/peteca-engine/peteca/games/mafia/internal/ptbr"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
)

const logoWidth, logoHeight = 480, 240

// LogoAspect is the logo's width over its height.
const LogoAspect = float32(logoWidth) / logoHeight

func (g *Gallery) paintLogo(c *render.Canvas) {
	title := text.Style{Font: g.Display, Size: 122, Spacing: 5, Align: text.Center, VAlign: text.Center, Color: Ink.Fade(.9)}
	c.Save()
	c.Soften(9)
	text.Draw(c, ptbr.LogoTitle, 243, 124, title)
	c.Restore()
	title.Color = Wine.Darken(.25)
	text.Draw(c, ptbr.LogoTitle, 243, 121, title)
	title.Color = Paper
	text.Draw(c, ptbr.LogoTitle, 240, 118, title)

	// The rule under the name runs with blood.
	c.FillSVG("M32 169H448V173H401Q397 173 397 179V190a3 3 0 0 1-6 0V180Q391 173 386 173H380Q377 173 377 177a2.5 2.5 0 0 1-5 0Q372 173 368 173"+
		"H112Q108 173 108 178a2.5 2.5 0 0 1-5 0Q103 173 99 173H68Q63 173 63 180V203a3.5 3.5 0 0 1-7 0V181Q56 173 51 173H32Z", render.Hex(0xd2203e))
	c.FillSVG("M59.5 213Q53 224 59.5 225Q66 224 59.5 213Z", render.Hex(0xd2203e))
	neon(c, ptbr.LogoSubtitle, 236, 202, text.Style{Font: g.Condensed, Size: 27, Spacing: 6.5}, render.Hex(0xff3b57))

	c.Translate(84, 66) // a fedora hangs on the first letter
	c.Rotate(-.24)
	c.FillSVG("M-36 4L-30-34Q-16-46 0-37Q16-46 30-34L37 4Z", render.Horizontal(render.Hex(0x4a4d5b), render.Hex(0x23242d)))
	c.FillSVG("M-34-9Q0-2 35-9L37 4H-36Z", render.Hex(0xd2203e))
	c.FillSVG("M-66 6Q-50-3-36 0Q0 7 37 0Q54-4 66 2Q48 19 0 18Q-44 19-66 6Z", render.Vertical(render.Hex(0x4a4d5b), render.Hex(0x1b1c23)))
	c.StrokeSVG("M-65 5.5Q-50-3-36 0M-34-10L-30-34Q-16-46 0-37M-8-33Q-3-24-9-15", 1.3, Paper.Fade(.45))
}

// neon writes in glowing tubes, centred on a point.
func neon(c *render.Canvas, s string, x, y float32, style text.Style, color render.Color) {
	style.Align, style.VAlign, style.Color = text.Center, text.Center, color
	for _, blur := range []float32{style.Size / 2, style.Size / 7} {
		c.Save()
		c.Soften(blur)
		text.Draw(c, s, x, y, style)
		c.Restore()
	}
	style.Color = color.Lighten(.62)
	text.Draw(c, s, x, y, style)
}
