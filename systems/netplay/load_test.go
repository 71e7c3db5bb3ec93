package netplay_test

import (
	"fmt"
	"io/fs"
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/systems/assets"
)

// deliveries counts loads, and adds up the ticks in which they arrive, so that the hash holds those.
type deliveries struct {
	Begun, Arrived, Late int
	Files, FileTicks     int
}

// A tick in which fire is held begins loads, so both a missed press and a missed release are wrong guesses at one.
func loader(app *peteca.App) {
	files := fstest.MapFS{}
	for i := range 1000 {
		files[fmt.Sprint(i)] = &fstest.MapFile{}
	}
	read := func(fs.FS, string) (*int, error) { return new(int), nil }
	app.Use(controls, assets.From(files))
	assets.Register(app.World, read)
	app.OnTick(func(w *ecs.World) {
		d, tick := ecs.Resource[deliveries](w), peteca.Clock(w).Tick
		if ecs.NamedAsset[int](fmt.Sprint(d.Files)).Get(w) != nil {
			d.Files, d.FileTicks = d.Files+1, d.FileTicks+int(tick)
		}
		if !peteca.Input(w).Player(1).Down("fire") || tick%3 != 0 {
			return
		}
		d.Begun++
		assets.Request(w, read, fmt.Sprint(d.Files))
		peteca.LoadInBackground(w, "tick", func() (int, error) { return int(tick), nil }, func(w *ecs.World, begun int) {
			d := ecs.Resource[deliveries](w)
			d.Arrived, d.Late = d.Arrived+1, d.Late+int(peteca.Clock(w).Tick)-begun
		})
	})
}

func TestALoadThatInputBeginsArrivesInOneTickOnEveryPeer(t *testing.T) {
	for _, network := range []transport.Conditions{slow, rough, {RoundTrip: 20 * time.Millisecond, Loss: 0.3, Seed: 3}} {
		m := gametest.StartMatch(t, loader, 2, network)
		for i := range 600 {
			if i == 310 {
				m.Spectate()
			}
			m.Peers[1].LocalSeat().HoldIf("fire", i%37 < 5+i%4 && i < 540)
			m.Step(1)
		}
		m.Stop()
		for i, g := range m.Peers {
			d, progress := *ecs.Resource[deliveries](g.World()), ecs.Resource[assets.Progress](g.World())
			if d.Begun < 10 || d.Arrived != d.Begun || d.Files != d.Begun || d.Late > d.Begun || !progress.Done() {
				t.Errorf("on %+v peer %d has %+v and %+v", network, i, d, *progress)
			}
		}
		if status(m.Peers[0]).Rollbacks < 10 {
			t.Errorf("on %+v there were only %d rollbacks", network, status(m.Peers[0]).Rollbacks)
		}
		m.Peers[0].CheckReplay()
	}
}

// level is what a file holds. Its part is an asset too.
type level struct {
	number   int
	released *int
}

func (l *level) Install(w *ecs.World, name string) { ecs.AddAsset(w, name+"#part", &l.number) }

func (l *level) Release() {
	l.number = -1
	*l.released++
}

// tour sums what each tick finds in the assets, so that the hash holds that.
type tour struct{ Level, Sum, Missing int }

func TestARollbackTakesBackWhatWasLoadedUnloadedOrReplaced(t *testing.T) {
	var inUse []func() int
	game := func(app *peteca.App) {
		files, made, released := fstest.MapFS{}, 0, 0
		for i := range 1000 {
			files[fmt.Sprint(i)] = &fstest.MapFile{}
		}
		read := func(_ fs.FS, name string) (*level, error) {
			number, err := strconv.Atoi(name)
			made++
			return &level{number, &released}, err
		}
		inUse = append(inUse, func() int { return made - released })
		app.Use(controls, assets.From(files))
		enter := func(w *ecs.World, number int) {
			assets.Load(w, read, fmt.Sprint(number))
			ecs.AddAsset(w, "made", &number)
		}
		app.OnStart(func(w *ecs.World) { enter(w, 0) })
		app.AfterLoad(func(w *ecs.World) { enter(w, ecs.Resource[tour](w).Level) })
		app.OnTick(func(w *ecs.World) {
			now := ecs.Resource[tour](w)
			for _, name := range []string{"made", fmt.Sprint(now.Level, "#part"), fmt.Sprint(now.Level+1, "#part")} {
				if number := ecs.NamedAsset[int](name).Get(w); number != nil {
					now.Sum += *number
				} else {
					now.Missing++
				}
			}
			if tick := peteca.Clock(w).Tick; peteca.Input(w).Player(1).Down("fire") && tick%3 == 0 && tick%50 < 35 {
				assets.Unload(w, ecs.NamedAsset[level](fmt.Sprint(now.Level)))
				now.Level++
				enter(w, now.Level)
			}
		})
	}
	m := gametest.StartMatch(t, game, 2, rough)
	for i := range 600 {
		if i%100 == 12 && i < 400 {
			m.Spectate()
		}
		m.Peers[1].LocalSeat().HoldIf("fire", i%37 < 5+i%4 && i < 540)
		m.Step(1)
	}
	m.Stop()
	for i, g := range m.Peers {
		w, held := g.World(), 1
		if i >= 2 {
			held++ // a spectator has the level that it started with too
		}
		if now := *ecs.Resource[tour](w); now.Level < 10 || now.Missing != int(peteca.Clock(w).Tick) || inUse[i]() != held {
			t.Errorf("peer %d has %+v in tick %d, and %d levels that it has not released", i, now, peteca.Clock(w).Tick, inUse[i]())
		}
	}
	if rollbacks := status(m.Peers[0]).Rollbacks; rollbacks < 10 {
		t.Errorf("there were only %d rollbacks", rollbacks)
	}
}

func TestAPeerThatJoinsGetsNoLoadAgain(t *testing.T) {
	read := func(fs.FS, string) (*int, error) { return new(int), nil }
	load := func(w *ecs.World) {
		assets.Request(w, read, "file")
		peteca.LoadInBackground(w, "level", func() (int, error) { return 1, nil }, func(w *ecs.World, n int) {
			ecs.Resource[deliveries](w).Arrived += n
			ecs.AddAsset(w, "level", &n)
		})
	}
	game := func(app *peteca.App) {
		app.Use(controls, assets.From(fstest.MapFS{"file": {}}))
		assets.Register(app.World, read)
		app.OnStart(load)
		app.OnTick(func(w *ecs.World) {
			if d := ecs.Resource[deliveries](w); peteca.Clock(w).Tick == 55 {
				load(w)
			} else if ecs.NamedAsset[int]("level").Get(w) != nil {
				d.Files++
			}
		})
	}
	for cutAt := 56; cutAt < 63; cutAt++ { // in one, the load is begun in the last tick that the peer confirms
		m := gametest.StartMatch(t, game, 2, slow)
		m.Step(cutAt)
		m.Cut(m.Peers[1], true)
		m.Step(480)
		m.Cut(m.Peers[1], false)
		m.Until(whole(m, 2))
		m.Spectate()
		m.Step(60)
		m.Stop()
		for i, g := range m.Peers {
			if d := ecs.Resource[deliveries](g.World()); d.Arrived != 2 || !ecs.Resource[assets.Progress](g.World()).Done() {
				t.Errorf("cut at %d, peer %d has %+v, or still awaits a file", cutAt, i, *d)
			}
			g.CheckReplay()
		}
	}
}

// The input of a player who drops is cut back to what every peer has, so even a tick that delivered a file may run again.
func TestADropTakesBackADeliveredFile(t *testing.T) {
	game := func(app *peteca.App) {
		files := fstest.MapFS{}
		for i := range 200 {
			files[fmt.Sprint(i)] = &fstest.MapFile{}
		}
		app.Use(controls, assets.From(files))
		app.OnTick(func(w *ecs.World) {
			d, tick := ecs.Resource[deliveries](w), int(peteca.Clock(w).Tick)
			if ecs.NamedAsset[int](fmt.Sprint(d.Files)).Get(w) != nil {
				d.Files, d.FileTicks = d.Files+1, d.FileTicks+tick
			}
			if tick%5 == 0 {
				assets.Request(w, func(fs.FS, string) (*int, error) { return new(int), nil }, fmt.Sprint(d.Files))
			}
		})
	}
	for seed := 50; seed < 80; seed++ {
		m := gametest.StartMatch(t, game, 3, transport.Conditions{RoundTrip: 50 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.3, Seed: uint64(seed + 1)})
		m.Step(60 + seed%20)
		lost, stays := m.Peers[seed%3], m.Peers[(seed+1)%3]
		m.Cut(lost, true)
		m.Leave(lost)
		m.Step(450)
		m.Stop()
		if d := ecs.Resource[deliveries](stays.World()); d.Files < 15 {
			t.Errorf("with seed %d only %d files arrived", seed, d.Files)
		}
	}
}
