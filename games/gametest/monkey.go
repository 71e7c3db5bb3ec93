package gametest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/internal/savedata"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/vec"
)

// drawTicks is the time between the frames that a monkey has the game draw.
const drawTicks = 20

// Monkey plays at random for a number of ticks: keys, clicks on and off the
// controls, several fingers, drags, odd text, the wheel, a gamepad, resizes and
// lost focus. It has the game draw now and then, and calls each invariant after
// every tick. The same seed plays the same. On a panic, it saves a recording and names it.
func (g *Game) Monkey(seed uint64, ticks int, invariants ...func()) {
	g.t.Helper()
	defer func() {
		if cause := recover(); cause != nil {
			g.t.Helper()
			g.t.Fatalf("monkey %d: panic after %d ticks: %v\n%s\n\n%s", seed, g.Ticks(), cause, g.keepCrash(), debug.Stack())
		}
	}()
	m := monkey{Game: g, random: rand.New(rand.NewPCG(seed, 0)), viewport: g.device.Queue.Viewport}
	for left := ticks; left > 0; left-- {
		if left == 1 {
			m.tidy()
		} else {
			m.act()
		}
		g.Step(1)
		if left%drawTicks == 1 {
			g.Frame()
		}
		for _, invariant := range invariants {
			invariant()
		}
	}
}

func (g *Game) keepCrash() string {
	_ = g.runner.Abort() // only a recording's writer can fail, and it has none
	data, err := g.runner.Recording()
	if err != nil {
		return err.Error()
	}
	file, err := os.CreateTemp("", savedata.Slug(g.App.Name)+"-monkey-*.rec") // it has to outlive the test
	if err == nil {
		defer file.Close()
		_, err = file.Write(data)
	}
	if err != nil {
		return fmt.Sprintf("the recording could not be saved: %v", err)
	}
	return "to watch it, run the game with -replay " + file.Name()
}

type monkey struct {
	*Game
	random   *rand.Rand
	viewport mgl32.Vec2 // to go back to
}

// act queues what happens in one tick.
func (m *monkey) act() {
	queue := &m.device.Queue
	switch roll := m.random.IntN(1000); {
	case roll < 120:
		m.Hold(m.key())
	case roll < 330:
		m.Release(m.key(), m.key())
	case roll < 400:
		m.finger().Down(m.point())
	case roll < 460:
		f := m.finger()
		f.Down(m.point())
		f.Up()
	case roll < 520:
		at := m.point()
		m.finger().MoveTo(at)
		queue.Move(at.Sub(vec.Scale(queue.Viewport, 0.5)))
	case roll < 700:
		m.finger().Up()
	case roll < 715:
		queue.Type(pick(m.random, "a", "7", " ", "çãéõ", "🍕", "שלום", "<b>&", "%s", "e\u0301"))
	case roll < 718:
		queue.Paste(pick(m.random, "-1", "two\r\nlines\t", "99999999999999999999999", fmt.Sprintf("%2000s", "long")))
	case roll < 730:
		queue.Scroll(mgl32.Vec2{0, pick[float32](m.random, -3, -1, 0.25, 1, 3)})
	case roll < 740:
		m.Tilt(mgl32.Vec2{2 * (float32(m.random.Float32()) - 0.5), 2 * (float32(m.random.Float32()) - 0.5)}, mgl32.Vec2{})
	case roll < 750:
		m.ReleaseAll()
	case roll < 753:
		m.ReleaseAll()
		queue.LoseFocus()
	case roll < 758:
		queue.Viewport = pick(m.random, m.viewport, m.viewport, m.viewport,
			mgl32.Vec2{360, 640}, mgl32.Vec2{640, 360}, mgl32.Vec2{1920, 1080}, mgl32.Vec2{40, 30}, mgl32.Vec2{})
	}
}

// tidy leaves the device as the monkey found it.
func (m *monkey) tidy() {
	m.ReleaseAll()
	m.device.Queue.Viewport = m.viewport
}

// key favours the keys that games use.
func (m *monkey) key() input.Key {
	switch m.random.IntN(8) {
	case 0:
		// F3 would open the inspector, whose edits no game has to survive.
		if k := input.KeyA + input.Key(m.random.IntN(int(input.KeyNumpadDecimal))); k != input.KeyF3 {
			return k
		}
	case 1:
		return pick(m.random, input.PadA, input.PadB, input.PadStart, input.PadLeft, input.PadRight, input.MouseRight)
	}
	return pick(m.random, input.KeyW, input.KeyA, input.KeyS, input.KeyD, input.KeyUp, input.KeyLeft, input.KeyDown, input.KeyRight,
		input.KeySpace, input.KeyEnter, input.KeyTab, input.KeyEscape, input.KeyShiftLeft, input.KeyBackspace)
}

func (m *monkey) finger() *peteca.Finger {
	if m.device.Queue.Touch {
		return m.Finger(pick[input.PointerID](m.random, 1, 1, 2, 3))
	}
	return m.Finger(input.Mouse)
}

// point is on a control half the time, and else anywhere, a little past the edges too.
func (m *monkey) point() mgl32.Vec2 {
	var controls []mgl32.Vec2
	for _, n := range m.Nodes() {
		if n.Role.Interactive() && !n.Rect.Empty() {
			controls = append(controls, n.Rect.Center())
		}
	}
	if len(controls) > 0 && m.random.IntN(2) == 0 {
		return pick(m.random, controls...)
	}
	size := m.device.Queue.Viewport
	return mgl32.Vec2{size.X() * (float32(m.random.Float32()*1.1) - 0.05), size.Y() * (float32(m.random.Float32()*1.1) - 0.05)}
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }
