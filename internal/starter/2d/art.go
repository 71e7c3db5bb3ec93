package main

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
)

// Components refer to images by handle, so that the world stays plain data.
var (
	playerImage = ecs.NamedAsset[render.Image]("player")
	starImage   = ecs.NamedAsset[render.Image]("star")
)

func art(app *peteca.App) {
	playerImage.Set(app.World, render.NewDrawing(52, 52, paintPlayer))
	starImage.Set(app.World, render.NewDrawing(40, 40, paintStar))
	draw.OnLayer(app, 0, drawField)
}

func paintPlayer(c *render.Canvas) {
	ink := render.Hex(0x14304A)
	c.Circle(26, 26, 24, render.Vertical(render.Hex(0x8FE8F5), render.Hex(0x38A8D8)))
	c.Ellipse(18, 23, 3, 4.5, ink)
	c.Ellipse(34, 23, 3, 4.5, ink)
	c.StrokeSVG("M19 34 Q26 41 33 34", 2.5, ink)
}

func paintStar(c *render.Canvas) {
	const star = "M20 4 L25 15 L36 16 L28 24 L30 35 L20 30 L10 35 L12 24 L4 16 L15 15 Z"
	c.StrokeSVG(star, 4, render.Hex(0xF5A623))
	c.FillSVG(star, render.Vertical(render.Hex(0xFFF3A8), render.Hex(0xFFC83D)))
}

func drawField(_ *ecs.World, f *render.Frame) {
	f.Clear = render.Hex(0x141833)
	f.Canvas.Circle(0, 0, fieldRadius+32, render.Radial(0.5, 0.5, 0.5, render.Hex(0x39428A), render.Hex(0x232959)))
	f.Canvas.Ring(0, 0, fieldRadius+32, 3, render.Hex(0x5560B8))
}
