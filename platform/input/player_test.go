package input_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform/input"
)

func newParty() *rig {
	r := &rig{}
	r.in.Bind("jump", input.KeySpace, input.KeyEnter, input.PadA)
	r.in.BindAxis("move", input.WASD(), input.Arrows(), input.LeftStick())
	return r
}

func (r *rig) pad(index int, held ...input.Key) {
	pad := input.Gamepad{Connected: true}
	for _, k := range held {
		pad.Set(k, true)
	}
	r.SetGamepad(index, pad)
}

// wantJumps runs a tick, and checks the letters of Pressed, Down and Released for each player.
func (r *rig) wantJumps(t *testing.T, want string) {
	t.Helper()
	var got []string
	for p := range r.step().Players() {
		letters := ""
		for i, set := range []bool{p.Pressed("jump"), p.Down("jump"), p.Released("jump")} {
			if set {
				letters += "PDR"[i : i+1]
			}
		}
		got = append(got, "["+letters+"]")
	}
	if strings.Join(got, "") != want {
		t.Fatalf("the players' jumps are %s, want %s", strings.Join(got, ""), want)
	}
}

func TestOnePlayerHasEveryDevice(t *testing.T) {
	r := newParty()
	r.Key(input.KeyEnter, input.Press)
	r.wantJumps(t, "[PD]")
	r.pad(3, input.PadA)
	r.wantJumps(t, "[PD]")
	r.Key(input.KeyEnter, input.Release)
	r.wantJumps(t, "[D]")
	r.pad(3)
	r.wantJumps(t, "[R]")
}

func TestPlayersJoinByPressingAndHaveTheirOwnEdges(t *testing.T) {
	r := newParty()
	r.in.AllowJoining("jump", 5)
	r.wantJumps(t, "")
	r.pad(2, input.PadA)
	r.wantJumps(t, "[]") // the press that joins does not jump
	r.pad(0, input.PadA)
	r.Key(input.KeyEnter, input.Press)
	r.wantJumps(t, "[][][]")
	r.in.Feed("jump")
	r.wantJumps(t, "[][][][]")
	r.Key(input.KeySpace, input.Press)
	r.wantJumps(t, "[][][][][]")
	r.pad(1, input.PadA)
	r.wantJumps(t, "[][][][][]") // the party is full
	for i, want := range []input.Device{input.Pad(2), input.KeyboardRight, input.Pad(0), input.TouchScreen, input.KeyboardLeft} {
		if got := r.in.Player(i).Devices(); got != want {
			t.Errorf("player %d has the devices %b, want %b", i, got, want)
		}
	}
	r.LoseFocus()
	r.step()

	r.pad(2, input.PadA)
	r.wantJumps(t, "[PD][][][][]")
	r.pad(0, input.PadA) // while another gamepad holds the same button
	r.wantJumps(t, "[D][][PD][][]")
	r.pad(2)
	r.Key(input.KeySpace, input.Press)
	r.Key(input.KeySpace, input.Release)
	r.in.Feed("jump")
	r.wantJumps(t, "[R][][D][PD][PDR]")

	r.in.Player(1).Leave()
	r.in.StopJoining()
	r.Key(input.KeyEnter, input.Press)
	r.wantJumps(t, "[][D][R][]")
}

func TestEachPlayerHasAnAxisWithADeadZone(t *testing.T) {
	r := newParty()
	for i, device := range []input.Device{input.KeyboardLeft, input.KeyboardRight, input.Pad(0), input.Pad(1)} {
		r.in.Player(i).Use(device)
	}
	r.Key(input.KeyD, input.Press)
	r.Key(input.KeyUp, input.Press)
	r.SetGamepad(0, input.Gamepad{Connected: true, LeftStick: mgl32.Vec2{0.15, 0}})
	r.SetGamepad(1, input.Gamepad{Connected: true, LeftStick: mgl32.Vec2{-0.6, 0}})
	r.step()
	for i, want := range []mgl32.Vec2{{1, 0}, {0, -1}, {0, 0}, {-0.5, 0}} {
		if got := r.in.Player(i).Axis("move"); got.Sub(want).Len() > 1e-6 {
			t.Errorf("player %d steers %v, want %v", i, got, want)
		}
	}
	if got := r.in.Player(1).Directions("move"); !slices.Equal(got, []input.Directions{input.Arrows()}) {
		t.Errorf("player 1 steers with %v", got)
	}
}

func TestOwnBindingsMakeASecondPlayer(t *testing.T) {
	r := &rig{}
	r.in.Player(0).Bind("jump", input.KeyL, input.PadA)
	r.in.Player(1).Bind("jump", input.KeyQ, input.PadA)
	r.Key(input.KeyQ, input.Press)
	r.wantJumps(t, "[][PD]")
	r.Key(input.KeyL, input.Press)
	r.wantJumps(t, "[PD][D]")
	r.want(t, "jump", "PD")
	r.pad(1, input.PadA)
	r.wantJumps(t, "[D][PD]")
	r.in.Player(1).ResetBinding("jump")
	r.wantJumps(t, "[D][]")
}

func TestAnUnpluggedGamepadComesBackToItsPlayer(t *testing.T) {
	for _, returnsAs := range []int{1, 3} {
		r := newParty()
		r.in.AllowJoining("jump", 4)
		r.pad(0, input.PadA)
		r.pad(1, input.PadA)
		r.pad(2) // which nobody picks up
		r.step()
		r.SetGamepad(1, input.Gamepad{})
		if p := r.step().Player(1); p.Connected() || !p.Joined() || !r.in.Player(0).Connected() {
			t.Fatal("want player 1 alone to be disconnected, and to keep the place")
		}
		r.pad(returnsAs)
		if p := r.step().Player(1); !p.Connected() || p.Devices() != input.Pad(returnsAs) {
			t.Fatalf("back as gamepad %d, player 1 has the devices %b", returnsAs, p.Devices())
		}
		r.pad(returnsAs, input.PadA)
		r.wantJumps(t, "[][PD]")
	}
}

func TestLastDeviceFollowsThePlayer(t *testing.T) {
	r := newParty()
	r.in.Player(1).Use(input.Pad(1))
	r.pad(0, input.PadB)
	if got := r.step().Player(0).LastDevice(); got != input.Pad(0) {
		t.Errorf("after a button, the last device is %b", got)
	}
	r.Key(input.KeyW, input.Press)
	r.step()
	r.pad(1, input.PadB)
	if got := r.step().Player(0).LastDevice(); got != input.KeyboardLeft {
		t.Errorf("after a key and another player's button, the last device is %b", got)
	}
}

func TestTheComputerPlaysForOneTick(t *testing.T) {
	r := newParty()
	bot := r.step().Player(3)
	bot.Press("jump")
	bot.Steer("move", mgl32.Vec2{0, 5})
	if !bot.Pressed("jump") || bot.Axis("move") != (mgl32.Vec2{0, 1}) || r.in.Down("jump") {
		t.Error("want the computer's player alone to jump and to steer")
	}
	if r.in.Spend(); bot.Pressed("jump") || !bot.Down("jump") {
		t.Error("want a spent press to stay down")
	}
	if r.step().Player(3).Down("jump") {
		t.Error("the press outlasted its tick")
	}
}

type purchase struct {
	Item  uint8
	Count int
	Name  string
	At    mgl32.Vec2
	Rush  bool
}

func TestCommandsArriveInOrderInLaterTicks(t *testing.T) {
	r := newParty()
	p := r.step().Player(0)
	var sent, got []purchase
	for i := range 12 {
		sent = append(sent, purchase{uint8(i), -i, "pão", mgl32.Vec2{0.5, float32(i)}, i%2 == 0})
		input.Send(p, sent[i])
	}
	input.Send(p, purchase{At: mgl32.Vec2{float32(math.NaN()), 0}})
	input.Send(p, input.KeyA)
	for range 6 {
		got = slices.AppendSeq(got, input.Commands[purchase](p))
		r.step()
	}
	if !slices.Equal(got, sent) {
		t.Errorf("got %v, want %v", got, sent)
	}
}

func TestSendNamesWhatItCannotCarry(t *testing.T) {
	type (
		list    struct{ Items []int }
		private struct{ n int }
	)
	p := newParty().step().Player(0)
	for want, send := range map[string]func(){
		"cannot hold a []int": func() { input.Send(p, list{}) },
		"unexported":          func() { input.Send(p, private{1}) },
		"declare a type":      func() { input.Send(p, 3) },
		"within 128":          func() { input.Send(p, purchase{Name: strings.Repeat("a", 300)}) },
	} {
		func() {
			defer func() {
				if got, _ := recover().(string); !strings.Contains(got, want) {
					t.Errorf("the panic is %q, want %q", got, want)
				}
			}()
			send()
		}()
	}
}

func TestAPeerReadsWhatAPlayerSends(t *testing.T) {
	here, there := newParty(), &rig{}
	there.in.BindAxis("move") // in another order
	there.in.Bind("jump")
	here.Key(input.KeySpace, input.Press)
	here.Key(input.KeyLeft, input.Press)
	input.Send(here.step().Player(0), purchase{Item: 7})
	sent := here.in.Outgoing()

	tick := input.Tick{Match: input.Match{Online: true, Players: [input.MaxPlayers]input.PlayerInput{input.Idle(input.Away), sent}}}
	there.in.Apply(&tick)
	p := there.in.Player(1)
	if !p.Pressed("jump") || p.Axis("move") != (mgl32.Vec2{-1, 0}) || len(slices.Collect(input.Commands[purchase](p))) != 1 || p.Local() {
		t.Error("want a remote player who jumps, goes left and buys")
	}
	if away := there.in.Player(0); !away.Joined() || away.Connected() || there.in.Player(2).Joined() {
		t.Error("want player 0 away, and no player 2")
	}
	tick.Match.Players[1] = sent.Continued()
	there.in.Apply(&tick)
	if p.Pressed("jump") || !p.Down("jump") || p.Axis("move") != (mgl32.Vec2{-1, 0}) || len(slices.Collect(input.Commands[purchase](p))) != 0 {
		t.Error("want a guess that holds on, and neither presses nor buys again")
	}
}

func FuzzPlayerInput(f *testing.F) {
	r := newParty()
	r.Key(input.KeySpace, input.Press)
	input.Send(r.step().Player(0), purchase{Name: "pão"})
	valid, _ := r.in.Outgoing().AppendBinary(nil)
	f.Add(valid)
	f.Fuzz(func(t *testing.T, data []byte) {
		tick := input.Tick{Match: input.Match{Online: true}}
		if tick.Match.Players[0].UnmarshalBinary(data) != nil {
			return
		}
		r.in.Apply(&tick)
		for c := range input.Commands[purchase](r.in.Player(0)) {
			if c.At != c.At {
				t.Error("a command has a NaN")
			}
		}
		if len(data) > input.MaxPlayerInputSize || r.in.Player(0).Axis("move").Len() > 1.001 || !tick.Match.Players[0].Continued().Steady() {
			t.Error("the input is too long, its axis is, or its guess has a press")
		}
	})
}
