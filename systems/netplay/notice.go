package netplay

import (
	"fmt"
	"strings"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
)

// noticeSteps is how long the game waits before it says so. A shorter wait is not worth reading about.
const noticeSteps = 15

// Say returns [Plugin] with other words for its notices. They are drawn over the game
// whenever the function returns any text, and are how a player learns why it stands still.
func Say(notice func(Status) string) peteca.Plugin {
	return func(app *peteca.App) {
		app.Use(Plugin)
		if s := ecs.Attached[session](app.World); s != nil {
			s.say = notice
		}
	}
}

// English is the default for [Say].
func English(s Status) string {
	if s.Disconnected && (s.Phase == Joining || s.Phase == Waiting) {
		return "The connection is lost. Trying again…"
	}
	switch s.Phase {
	case Lobby:
		if s.Disconnected {
			return strings.TrimSpace("Connecting…\n" + s.Invitation)
		}
		return strings.TrimSpace(fmt.Sprintf("Waiting for players: %d of %d\n%s", s.Arrived, s.Players, s.Invitation))
	case Joining:
		return "Joining the match…"
	case Waiting:
		for i, late := range s.Late {
			if late {
				return fmt.Sprintf("Waiting for player %d…", i+1)
			}
		}
		return "Waiting for the others…"
	case Ended:
		return "Every player has left"
	}
	return ""
}

// Draw shows the notice: in the middle of an empty window, or at the top of a game.
//
//peteca:presentation
func (s *session) Draw(f *render.Frame) {
	notice := s.say(s.status())
	if notice == "" {
		return
	}
	const margin, padX, padY = 16, 28, 16
	c, env := &f.Canvas, peteca.Input(s.app.World).Environment
	style := text.Style{Size: 20, LineHeight: 1.5, Align: text.Center}
	room := max(env.Viewport.X()-2*(margin+padX), style.Size)
	size := render.Cache[text.Shaper](c).Measure(notice, style, room)
	box := render.XYWH((env.Viewport.X()-size.X())/2-padX, env.Safe.Top+env.Viewport.Y()/6, size.X()+2*padX, size.Y()+2*padY)
	if s.timeline.Tick() == 0 {
		f.Clear, box.Y = render.Hex(0x0d1017), (env.Viewport.Y()-box.H)/2
	}
	c.Shadow(box, 14, 18, render.Black.Fade(0.4))
	c.RoundRect(box, 14, render.Hex(0x1d2330).Fade(0.95))
	text.DrawIn(c, notice, render.XYWH((env.Viewport.X()-room)/2, box.Y+padY, room, size.Y()), style)
}
