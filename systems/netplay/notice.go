package netplay

import (
	"fmt"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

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

// Draw shows the notice: on a screen of its own before the first tick, and then at the top of the game.
//
//peteca:presentation
func (s *session) Draw(f *render.Frame) {
	status := s.status()
	notice := s.say(status)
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
		box.Y = (env.Viewport.Y() - box.H + lobbyHeight) / 2
		s.drawLobby(c, status, env.Viewport, box.Y-lobbyHeight)
	}
	c.Shadow(box, 14, 18, render.Black.Fade(0.4))
	c.RoundRect(box, 14, render.Hex(0x1d2330).Fade(0.95))
	c.Border(box, 14, 1, render.White.Fade(0.14))
	text.DrawIn(c, notice, render.XYWH((env.Viewport.X()-room)/2, box.Y+padY, room, size.Y()), style)
}

const lobbyHeight = 170

// drawLobby has the game's title, and a place for each player. Those that are empty pulse.
//
//peteca:presentation
func (s *session) drawLobby(c *render.Canvas, status Status, window mgl32.Vec2, top float32) {
	const radius, spacing = 28, 76
	c.Rect(render.XYWH(0, 0, window.X(), window.Y()), render.Vertical(render.Hex(0x1b2d52), render.Hex(0x0b0f1a)))
	title := text.Style{Face: text.Bold, Size: min(44, window.X()/11), Align: text.Center, VAlign: text.Center, MaxLines: 1}
	text.DrawIn(c, s.app.Title, render.XYWH(16, top, max(window.X()-32, 1), 60), title)
	colors := [MaxPlayers]render.Color{render.Hex(0xf2545b), render.Hex(0xf7b32b), render.Hex(0x35c48d), render.Hex(0x9b6bff)}
	for i := range status.Players {
		x, y := (window.X()+spacing*float32(2*i+1-status.Players))/2, top+108
		figure := render.White
		if i < status.Arrived || status.Phase != Lobby {
			c.Circle(x, y, radius, colors[i])
		} else {
			figure = figure.Fade(0.28 + 0.14*peteca.Sin(float32(s.clock)/16-float32(i)))
			c.Ring(x, y, radius-1, 2, figure)
		}
		c.Circle(x, y-7, 7.5, figure)
		c.Sector(x, y+16, 13, math.Pi, math.Pi, figure)
	}
}
