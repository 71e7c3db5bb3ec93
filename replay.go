package peteca

import (
	"fmt"
	"maps"

	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
)

// replay is a runner's place in a recording.
type replay struct {
	*Recording
	decoder  decoder
	verified int // the last tick whose hash matched
}

// configure returns config with all that the recorded run started from.
func (rec *Recording) configure(config RunConfig) RunConfig {
	store, choices := storage.Memory{}, map[string]string{}
	maps.Copy(store, rec.saves)
	maps.Copy(choices, config.Choices)
	maps.Copy(choices, rec.Choices)
	config.Seed, config.Store, config.Choices = rec.Seed, store, choices
	return config
}

// startReplay comes before the game is set up, as a plugin may look at a slot.
func startReplay(rec *Recording, app *App) *replay {
	p := &replay{Recording: rec, decoder: decoder{rest: rec.body}}
	for _, content := range p.decoder.notes().slots {
		app.slots.learn(content)
	}
	return p
}

// checked reports whether the recording's hashes are of the kind that worlds have.
func (rec *Recording) checked() bool { return rec.version > 1 }

func (rec *Recording) checkGame(app *App) error {
	switch {
	case rec.Game != app.Name:
		return fmt.Errorf("it is a recording of %q, and this game is %q", rec.Game, app.Name)
	case rec.checked() && rec.rules != app.rules():
		return fmt.Errorf("it was recorded under version %d of the rules of %q, and this game has version %d: play it in the game that recorded it",
			rec.rules, app.Name, app.rules())
	}
	return nil
}

func (rec *Recording) warnOfLimits(app *App) {
	if !rec.checked() {
		app.warnings.tell(fmt.Errorf("the recording is of version %d: all its input plays, but its hashes cannot be checked", rec.version))
	}
	if rec.truncated {
		app.warnings.tell(fmt.Errorf("the recording is truncated: playing the %d ticks that it holds", rec.Ticks))
	}
}

// Replaying reports whether ticks are left of [RunConfig].Replay. After the last,
// the game can go on with any other input.
func (r *Runner) Replaying() bool { return r.replay != nil && r.ticks < r.replay.Ticks }

func (r *Runner) stepReplay(t *input.Tick) error {
	p := r.replay
	notes := p.decoder.next(t)
	if load := r.App.claimLoads(t.Loads); load != nil && p.checked() && !t.Match.Online { // where a wrong guess may have begun it
		return p.diverged(r.ticks+1, fmt.Sprintf("%q had loaded, and now %s", load.Name, load.Error))
	}
	r.App.saver.failed() // the recording knows already
	err := r.run(t, notes.slots)
	if err == nil && notes.world != nil {
		err = r.loadPacked(notes.world)
	}
	if err != nil || !notes.hashed || !p.checked() {
		return err
	}
	got, err := r.App.World.Hash()
	if err != nil {
		return err
	}
	if got != notes.hash {
		return p.diverged(r.ticks, fmt.Sprintf("the hash is %016x, not %016x", got, notes.hash))
	}
	p.verified = r.ticks
	return nil
}

func (p *replay) diverged(tick int, how string) error {
	return fmt.Errorf("the replay diverges at tick %d (%s; the last good check was at tick %d): "+
		"the game is not deterministic, or its rules have changed and App.Rules has not", tick, how, p.verified)
}
