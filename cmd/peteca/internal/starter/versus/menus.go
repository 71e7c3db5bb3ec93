package main

import (
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/ui"
)

// Options is the state of this machine's menu. It is local, so peers need not agree on it.
type Options struct {
	Open   bool
	Player int // whose keys it shows, among those who are here
}

// Describe makes it local.
func (*Options) Describe() ecs.Description { return ecs.About[Options]{Class: ecs.Local} }

// menus adds the interface, which its systems build anew in every tick.
func menus(app *peteca.App) {
	app.Use(ui.Rebinding)
	app.OnStart(setTheme)
	app.OnUI(showSeats, showControls)
	app.OnUI(showLobby).If(peteca.In(Lobby))
	app.OnUI(showRound).If(peteca.In(Countdown))
	app.OnUI(showSurvivor).If(peteca.In(RoundOver))
	app.OnUI(showWinner).If(peteca.In(Won))
	app.OnUI(showOptions)
}

func setTheme(w *ecs.World) {
	t := &ui.For(w).Theme
	t.Surface, t.Raised, t.Background, t.Text, t.Muted = ink, ink.Lighten(0.14), ink.Darken(0.3), snow, foam.Fade(0.8)
	t.Accent, t.OnAccent, t.Focus, t.Scrim = gold, ink, render.White, ink.Fade(0.55)
	t.TextSize, t.Radius, t.Margin = 17, 14, 12
}

func showSeats(w *ecs.World) {
	u, m := ui.For(w), ecs.Resource[Match](w)
	u.SetZoom(u.FitZoom(1280, 720))
	for side, corner := range []ui.Anchor{ui.TopLeft, ui.TopRight} {
		u.Anchor(corner).Do(func() {
			for i := side; i < seats; i += 2 {
				if m.Seats[i].Taken {
					showSeat(w, i, m.Seats[i])
				}
			}
		})
	}
}

func showSeat(w *ecs.World, i int, seat Seat) {
	u, p := ui.For(w), peteca.Input(w).Player(i)
	who := u.Sprintf("Player %d", i+1)
	switch {
	case seat.Bot:
		who = "Bot"
	case !p.Connected():
		who = "Away"
	case peteca.Input(w).Online() && p.Local():
		who = "You"
	}
	u.Row().Index(i).Width(min(190, (u.Viewport().X()-32)/2)).Pad(5, 12, 5, 8).Radius(16).Fill(ink).Border(2.5, looks[i].color).Do(func() {
		u.Box().Size(38, 48).Paint(portrait).Arg(i)
		u.Box().Grow().Do(func() {
			u.Label(looks[i].name).Bold()
			u.Caption(who)
		})
		if peteca.State[Screen](w) != Lobby {
			u.Labelf("%d", seat.Score).TextSize(30).Bold().Color(gold)
		} else if seat.Ready {
			u.Icon(ui.IconCheck).Size(26, 26).Color(gold)
		}
	})
}

// localPlayers returns those who play at this machine.
func localPlayers(w *ecs.World) []input.Player {
	return slices.DeleteFunc(slices.Collect(peteca.Input(w).Players()), func(p input.Player) bool { return !p.Local() })
}

// showControls has each player's keys, for the device that the player used last.
func showControls(w *ecs.World) {
	u, players := ui.For(w), localPlayers(w)
	verb := [...]string{Lobby: "Ready", Countdown: "Dash", Playing: "Dash", RoundOver: "Dash", Won: "Again"}[peteca.State[Screen](w)]
	u.Anchor(ui.Bottom).Do(func() {
		u.Wrap().Justify(ui.Center).Margin(0, 48).TextSize(15).Do(func() {
			for _, p := range players {
				if p.LastDevice() != input.TouchScreen && u.Breakpoint() != ui.Phone {
					u.Row().Gap(14).Pad(6, 12).Radius(14).Fill(ink.Fade(0.8)).Border(2, looks[p.Index()].color).Do(func() {
						u.Prompt("Move", p, move)
						u.Prompt(verb, p, dash)
					})
				}
			}
		})
	})
	corner := ui.BottomRight
	if u.Touch() {
		if corner = ui.Right; len(players) == 0 {
			verb = "Join"
		}
		if peteca.Input(w).Portrait() {
			corner = ui.Bottom
		}
		u.Anchor(ui.BottomLeft).Do(func() { u.Joystick("Move", move).Margin(12) })
		u.Anchor(ui.BottomRight).Do(func() { u.TouchButton(verb, dash).Size(108, 108).Radius(ui.Round).Margin(24, 12) })
	}
	u.Anchor(corner).Do(func() {
		if u.IconButton(ui.IconSettings, "Options").Clicked() {
			ecs.Resource[Options](w).Open = true
		}
	})
}

// over builds nodes around a point on the middle line of the floe.
func over(w *ecs.World, y float32, build func()) {
	at := draw.View2D(w).ToScreen(mgl32.Vec2{0, y})
	ui.For(w).Place(render.Centered(at.X(), at.Y(), 0, 0)).TextAlign(ui.Center).Do(build)
}

func banner(w *ecs.World, y float32, words string, color render.Color) {
	u := ui.For(w)
	size := u.FitText(max(float32(len(words))*0.65, 9), 10, 18, 76)
	over(w, y, func() { u.Heading(words).TextSize(size).Color(color).Outline(size/10, ink).Enter(0, 24).Live() })
}

func hint(w *ecs.World, words string) {
	over(w, 235, func() { ui.For(w).Label(words).Bold().Pad(6, 14).Radius(18).Fill(ink.Fade(0.9)) })
}

func showLobby(w *ecs.World) {
	banner(w, -15, title, gold)
	switch in := peteca.Input(w); {
	case in.Online() || in.Touch:
		hint(w, "Bump the others off the ice!")
	case len(localPlayers(w)) == 0:
		hint(w, "Join with Space, Enter or a gamepad's A")
	default:
		hint(w, "Others can join until all are ready")
	}
}

func showRound(w *ecs.World) {
	words := "Tie-break"
	if round := ecs.Resource[Match](w).Round; round <= rounds {
		words = ui.For(w).Sprintf("Round %d", round)
	}
	banner(w, -15, words, snow)
	hint(w, "A point for each one that you outlast")
}

func showSurvivor(w *ecs.World) {
	y, words, color := float32(0), "Splash!", foam
	for _, p := range standing.Each(w) {
		y, words, color = p.Position.Y()-130, ui.For(w).Sprintf("%s stays dry!", looks[p.Seat].name), looks[p.Seat].color.Lighten(0.15)
		if y < -200 {
			y += 230
		}
	}
	banner(w, y, words, color)
}

func showWinner(w *ecs.World) {
	u, m := ui.For(w), ecs.Resource[Match](w)
	winner := m.leader()
	u.Anchor(ui.Middle).Do(func() {
		u.Panel().Align(ui.Center).Pad(20, 44).Radius(28).Border(4, looks[winner].color).Enter(0, 40).Do(func() {
			u.Box().Size(130, 160).Paint(portrait).Arg(winner)
			u.Heading(u.Sprintf("%s wins!", looks[winner].name)).TextSize(40).Color(looks[winner].color.Lighten(0.2)).Live()
			u.Labelf("%d points in %d rounds", m.Seats[winner].Score, m.Round)
		})
	})
}

func showOptions(w *ecs.World) {
	u, in, o := ui.For(w), peteca.Input(w), ecs.Resource[Options](w)
	inLobby := peteca.State[Screen](w) == Lobby
	if in.Pressed(menu) {
		o.Open = !o.Open
	}
	u.Dialog("Options", &o.Open).Do(func() {
		if size := ecs.Resource[Match](w).Size - 2; inLobby && u.Segmented("Penguins", &size, "2 penguins", "3 penguins", "4 penguins").Changed() {
			input.Send(in.LocalPlayer(), Resize{uint8(size + 2)}) // a menu never changes the rules itself
		}
		showKeys(w, o)
		u.Row().Justify(ui.End).Do(func() {
			if !inLobby && !in.Online() && u.Button("End the match").Grow().Clicked() {
				o.Open = false
				peteca.SetState(w, Lobby)
			}
			u.MuteButton("Mute", "Unmute")
		})
	})
	if in.StopJoining(); inLobby && !o.Open {
		in.AllowJoining(dash, seats)
	}
	if !in.Online() { // one machine cannot stop the others
		peteca.Clock(w).Paused = o.Open && !inLobby
	}
}

func showKeys(w *ecs.World, o *Options) {
	u, in, players := ui.For(w), peteca.Input(w), localPlayers(w)
	if len(players) == 0 {
		u.Caption("Join, and then choose your keys here.")
		return
	}
	if o.Player = min(o.Player, len(players)-1); len(players) > 1 {
		var tabs []string
		for _, p := range players {
			tabs = append(tabs, "Player "+strconv.Itoa(p.Index()+1))
		}
		u.Tabs("Players", &o.Player, tabs...)
	}
	p := players[o.Player]
	if p.Devices() != input.TouchScreen {
		u.KeyBinding("Move", p, move)
		u.KeyBinding("Dash", p, dash)
	}
	if !in.Online() && peteca.State[Screen](w) == Lobby && u.Button("Leave").Clicked() {
		p.Leave()
	}
}
