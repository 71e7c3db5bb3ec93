package gametest

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
)

// turn is what one system did in a tick.
type turn struct {
	system string
	local  []string // the types that it used, and that are not of the simulation
	hash   uint64   // after it
}

// blame explains a desync. It replays two peers' recordings up to the tick that
// differs, and runs that tick in both a system at a time.
func (m *Match) blame(g *Game, err error) string {
	var desync *peteca.DesyncError
	if !errors.As(err, &desync) {
		return ""
	}
	const outside = "\nThe rules use something outside the world, such as a global variable, the order of a map or the wall clock, " +
		"or a test has changed one peer's world by hand."
	ours := g.trace(desync.Tick)
	for _, other := range m.Peers {
		if other == g || peteca.Input(other.World()).LocalPlayer().Index() != desync.Player {
			continue
		}
		theirs := other.trace(desync.Tick)
		for i := range min(len(ours), len(theirs)) {
			if ours[i].hash != theirs[i].hash {
				return accuse(ours[i], theirs[i], outside)
			}
		}
	}
	return outside
}

func accuse(ours, theirs turn, outside string) string {
	who := "The system " + ours.system
	if ours.system == "" {
		who = "A start system, or the delivery of a background load,"
	}
	local := slices.Concat(ours.local, theirs.local)
	slices.Sort(local)
	if len(local) == 0 {
		return "\n" + who + " makes the difference." + outside
	}
	text := fmt.Sprintf("\n%s reads local state (%s), and changes the simulation. What it changes must be ecs.Local, or what it reads must not.",
		who, strings.Join(slices.Compact(local), ", "))
	if slices.Contains(local, ecs.TypeOf[input.State]().String()) {
		text += " Of the input, rules may read only the actions and commands of in.Player(i): " +
			"not in.Pressed, keys, pointers, the viewport or in.LocalPlayer."
	}
	return text
}

// trace returns the turns of a tick of the peer's recording, or none if the replay does not get there.
func (g *Game) trace(tick int) (turns []turn) {
	data, err := g.Recording()
	if err != nil {
		return nil
	}
	recorded, err := peteca.ReadRecording(bytes.NewReader(data))
	copied := &Game{t: g.t, game: g.game, settings: g.settings}
	defer copied.close()
	if err != nil || copied.open(recorded) != nil {
		return nil
	}
	w := copied.World()
	for int(peteca.Clock(w).Tick) < tick-1 {
		if !copied.runner.Replaying() || copied.step() != nil {
			return nil
		}
	}
	copied.App.Schedule.Trace = func(system string, used []ecs.Type) {
		t := turn{system: system}
		t.hash, _ = w.Hash() // the match has hashed this world
		for _, typ := range used {
			if w.ClassOf(typ) != ecs.Simulation && typ.String() != "peteca.started" { // the tick's opening reads that
				t.local = append(t.local, typ.String())
			}
		}
		turns = append(turns, t)
	}
	if copied.runner.Replaying() {
		_ = copied.step() // the turns are there, whatever the recording's hash says of them
	}
	return turns
}
