package peteca

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
)

// Timeline runs ticks on guesses at the players' input, and runs them again when a
// guess was wrong. A [Driver] gets one from [App.Drive], and calls it from its own methods.
//
// A tick that runs again starts from a snapshot of every class, and gets the same assets and local
// input. So particles and the interface come out as if the guess had been right, and
// nothing happens twice. What leaves the world waits until its tick is confirmed: the
// recording, saves, the report, music, controls of voices, announcements, [Fail] and quitting. Other sounds play
// at once, and not again.
//
// Ticks are numbered from 1, and are the same on every peer.
type Timeline struct {
	runner *Runner
	driver Driver
	seed   uint64

	moments   []*moment // from the oldest that is kept; the first may be a loaded world
	first     int       // the tick of moments[0]
	confirmed int
	known     int // the last tick that ran on no guess
	hash      uint64
	state     ReportState

	spare     []*moment
	snapshots []*ecs.Snapshot // that are spare
	running   int             // the tick under way, or 0
	// wrong counts how many times in a row news of the players has proved a guess wrong.
	wrong int

	devices input.Queue // the local input that no tick has had yet
	ran     bool        // a new tick, in this step
	stood   int         // steps in a row with none
	asked   platform.Output
	sounds  soundLog
}

// moment is a tick that has run, and what it did that waits to be confirmed.
type moment struct {
	input    input.Tick
	snapshot *ecs.Snapshot // of the world after it, or nil
	unfinished
	effects
}

// Begin makes every peer's random streams follow one seed. Call it before the first tick.
func (t *Timeline) Begin(seed uint64) error {
	r, w := t.runner, t.runner.App.World
	if streams := ecs.Resource[randomStreams](w); streams.seed == r.header.Seed { // and the game has not fixed its own
		if streams.streams[0].rand != (Rand{}) {
			return fmt.Errorf("the game draws from the random stream %q while it is set up, before the peers have one seed: do that in a start system",
				streams.streams[0].name)
		}
		Reseed(w, seed)
	}
	t.seed, r.header.Seed = seed, seed
	r.startRecording()
	return nil
}

// Tick returns the number of the newest tick, or 0.
func (t *Timeline) Tick() int { return t.first + len(t.moments) - 1 }

// Confirmed returns the number of the newest tick that can no longer change, or 0.
func (t *Timeline) Confirmed() int { return t.confirmed }

// Stopping reports that the run has had all its ticks: see [Runner.StopAfter].
func (t *Timeline) Stopping() bool { return t.runner.atLimit() }

// CanGuess reports whether the next tick may run on a guess. The first may not, as no snapshot
// comes before it. Nor may one that delivers a background load, which the right input may never begin.
func (t *Timeline) CanGuess() bool { return t.Tick() > 0 && len(t.runner.App.loads) == 0 }

// Loading reports whether a background load was begun in the newest confirmed tick or since, or a file
// has been loaded or unloaded since. A world of that tick is then not one to hand to another peer,
// which would get the file in another.
func (t *Timeline) Loading() bool {
	return slices.ContainsFunc(t.moments[max(t.confirmed-t.first, 0):], func(m *moment) bool { return len(m.loads) > 0 || m.assets.Files })
}

func (t *Timeline) at(tick int) *moment { return t.moments[tick-t.first] }

// Run runs a new tick, on the local input that is waiting. It returns what this
// machine's player did in it, for the driver to put in a later tick.
func (t *Timeline) Run(match input.Match, guessed bool) (input.PlayerInput, error) {
	r, m := t.runner, takeSpare(&t.spare)
	t.devices.Next(&m.input)
	m.input.Match = match
	m.input.SaveFailed = r.App.saver.failed() || m.input.SaveFailed
	t.moments, t.ran = append(t.moments, m), true
	r.ticks++
	if !guessed && t.known == t.Tick()-1 {
		t.known++
	}
	if err := t.play(t.Tick()); err != nil {
		return input.PlayerInput{}, err
	}
	w := r.App.World
	t.asked.Fullscreen, t.asked.Clipboard = cmp.Or(Output(w).Fullscreen, t.asked.Fullscreen), cmp.Or(Output(w).Clipboard, t.asked.Clipboard)
	t.sounds.expire(Audio(w), t.Tick())
	r.App.show()
	if r.ticks%TickRate == 0 {
		r.App.check()
	}
	return Input(w).Outgoing(), nil
}

// Revise gives the players' input for every tick that is not confirmed. It is no guess
// up to and including the tick known. Revise runs again whatever needs it, and returns
// how many ticks that was. If one of them begins a background load, the guesses after it wait
// to run until they are known, so that every peer delivers it in the same tick.
func (t *Timeline) Revise(known int, match func(tick int) input.Match) (rerun int, err error) {
	known = min(known, t.Tick())
	from, mistaken := t.Tick()+1, false
	for tick := t.Tick(); tick > t.confirmed; tick-- {
		m, now := t.at(tick), match(tick)
		if now != m.input.Match {
			from, mistaken, m.input.Match = tick, true, now
		} else if tick <= known && m.snapshot == nil {
			from = tick
		}
	}
	if mistaken {
		t.wrong++
	} else if known > t.known {
		t.wrong = 0
	}
	if t.known = known; from > t.Tick() {
		return 0, nil
	}
	for t.at(from-1).snapshot == nil {
		from--
	}
	if err := t.rewind(from); err != nil {
		return 0, err
	}
	for tick := from; tick <= t.Tick() && err == nil; tick++ {
		if tick > known && !t.CanGuess() {
			t.at(tick).unfinished = unfinished{}
			t.dropSnapshot(t.at(tick))
			continue
		}
		rerun, err = rerun+1, t.play(tick)
	}
	return rerun, err
}

// rewind puts the world back to before a tick, and takes back what waits from there on.
func (t *Timeline) rewind(from int) error {
	for _, m := range slices.Backward(t.moments[from-t.first:]) {
		m.cancel()
	}
	t.sounds.rewind(from)
	base := t.at(from - 1)
	t.runner.App.resume(&base.unfinished)
	return t.runner.App.World.Restore(base.snapshot)
}

// play runs a tick, for the first time or again.
func (t *Timeline) play(tick int) error {
	r, m := t.runner, t.at(tick)
	w := r.App.World
	if m.input.Seed = 0; Output(w).WantSeed {
		fresh := NewRand(t.seed ^ uint64(tick)<<32)
		m.input.Seed = uint64(1 + fresh.IntN(seedLimit-1))
	}
	m.input.Loads = m.input.Loads[:0]
	r.App.listLoads(&m.input, true)
	t.running, r.busy = tick, true
	t.capture(m, tick)
	t.running, r.busy, m.unfinished = 0, false, r.App.unfinished()
	// While every guess proves wrong, no snapshot of one would ever be used.
	if tick > t.known && t.wrong > 1 {
		t.dropSnapshot(m)
		return nil
	}
	if m.snapshot == nil {
		m.snapshot = takeSpare(&t.snapshots)
	}
	return w.Snapshot(m.snapshot)
}

// Confirm makes the oldest unconfirmed tick final, and returns its hash. That tick must
// have run on no guess, or been known to [Timeline.Revise]. The error may be that of [Fail].
func (t *Timeline) Confirm() (hash uint64, err error) {
	if t.confirmed >= t.known {
		panic("peteca: a tick that ran on a guess cannot be confirmed: give its input to Revise first")
	}
	m := t.at(t.confirmed + 1)
	if t.hash, err = m.snapshot.Hash(); err != nil {
		return 0, err
	}
	t.confirmed++
	return t.hash, t.release(m)
}

// Forget frees the confirmed ticks before one. It keeps the newest that is confirmed.
func (t *Timeline) Forget(before int) {
	n := max(min(before, t.confirmed)-t.first, 0)
	t.recycle(t.moments[:n])
	t.moments, t.first = slices.Delete(t.moments, 0, n), t.first+n
}

func (t *Timeline) recycle(moments []*moment) {
	for _, m := range moments {
		t.dropSnapshot(m)
		m.unfinished, t.spare = unfinished{}, append(t.spare, m)
	}
}

func (t *Timeline) dropSnapshot(m *moment) {
	if m.snapshot != nil {
		t.snapshots, m.snapshot = append(t.snapshots, m.snapshot), nil
	}
}

func takeSpare[T any](spare *[]*T) *T {
	n := len(*spare)
	if n == 0 {
		return new(T)
	}
	taken := (*spare)[n-1]
	*spare = (*spare)[:n-1]
	return taken
}

// Visit shows a function the world as it was after a confirmed tick that has not been
// forgotten. The function only reads.
func (t *Timeline) Visit(tick int, look func(*ecs.World) error) error {
	if tick < t.first || tick > t.confirmed {
		return fmt.Errorf("tick %d is forgotten, or not confirmed", tick)
	}
	app, present := t.runner.App, takeSpare(&t.snapshots)
	w, loads := app.World, app.loads
	app.loads = t.at(tick).loads
	defer func() { t.snapshots, app.loads = append(t.snapshots, present), loads }()
	if err := w.Snapshot(present); err != nil {
		return err
	}
	err := w.Restore(t.at(tick).snapshot)
	if err == nil {
		err = look(w)
	}
	return errors.Join(err, w.Restore(present))
}

// Load replaces the simulation with a saved world, as that of a confirmed tick, and
// returns its hash. The ticks that were not confirmed are lost, and the recording holds
// the file. At least one tick must be confirmed, so that the game has started.
func (t *Timeline) Load(tick int, file []byte) (hash uint64, err error) {
	r := t.runner
	if t.confirmed == 0 {
		panic("peteca: a timeline cannot load a world before the game has started: run and confirm a tick first")
	}
	if err := t.rewind(t.confirmed + 1); err != nil {
		return 0, err
	}
	r.ticks = r.kept
	base := t.at(t.confirmed)
	t.recycle(slices.DeleteFunc(t.moments, func(m *moment) bool { return m == base }))
	t.moments, t.first, t.known = append(t.moments[:0], base), t.confirmed, t.confirmed
	if err := r.loadWorld(file); err != nil {
		return 0, err
	}
	t.first, t.confirmed, t.known, t.sounds, base.unfinished = tick, tick, tick, soundLog{}, r.App.unfinished()
	if err := r.App.World.Snapshot(base.snapshot); err != nil {
		return 0, err
	}
	t.state = r.stateNow()
	t.hash, err = base.snapshot.Hash()
	return t.hash, err
}
