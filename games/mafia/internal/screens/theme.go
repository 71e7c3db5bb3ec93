package screens

import (
	"github.com/peteca-engine/peteca/games/mafia/internal/art"
	"github.com/peteca-engine/peteca/games/mafia/internal/ptbr"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

func theme(g *art.Gallery) ui.Theme {
	t := ui.Dark()
	t.Background, t.Surface, t.Raised = art.Ink, art.Graphite, art.Slate
	t.Text, t.Muted, t.Accent, t.OnAccent = art.Paper, art.Smoke, art.Wine, render.White
	t.Success, t.Warning, t.Danger, t.Focus = art.Green, art.Amber, art.Wine, art.Amber
	t.Scrim = art.Ink.Fade(.72)
	t.TextSize, t.Radius = 15, 8
	t.Heading = func(n ui.Node) { n.Font(g.Display).TextSize(24) }
	t.Field = func(n ui.Node) { n.Accent(art.Amber) } // wine would read as an error
	t.MaxToasts = 1
	t.CloseLabel = ptbr.Close
	return t
}

// glass is a pane over the city. A match's backdrop is painted out of focus, so it needs no live blur.
func glass(n ui.Node) { n.Radius(14).Fill(art.Ink.Fade(.76)).Border(1, render.White.Fade(.09)) }

// inset is a card that lies on a pane.
func inset(n ui.Node) { n.Radius(10).Fill(render.White.Fade(.045)).Border(1, render.White.Fade(.06)) }

func tinted(n ui.Node, color render.Color) ui.Node {
	return n.Radius(10).Fill(color.Fade(.1)).Border(1, color.Fade(.4))
}

func lifted(n ui.Node) { n.Fill(render.White.Fade(.11)).Border(1, art.Amber.Fade(.7)).Offset(0, -2) }

func chosen(n ui.Node) { n.Fill(art.Amber.Fade(.14)).Border(2, art.Amber) }

func faded(n ui.Node) { n.Opacity(.42) }
