package peteca

import (
	"slices"
	"sync"
	"time"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/undo"
	"github.com/peteca-engine/peteca/platform/audio"
)

// effects is what a tick does outside the world.
type effects struct {
	err           error
	state         ReportState
	writes        []storeWrite
	cues          []audio.Cue // music and controls, which nothing could take back
	announcements []string
	quit, typing  bool
	assets        undo.Log
}

// capture runs a tick, and keeps its effects from happening.
func (t *Timeline) capture(m *moment, tick int) {
	r, app := t.runner, t.runner.App
	m.effects = effects{cues: m.cues[:0], announcements: m.announcements[:0]}
	mixer := Audio(app.World)
	var hearing sync.Mutex // systems may run side by side
	mixer.Intercept(func(cue audio.Cue) audio.Voice {
		hearing.Lock()
		defer hearing.Unlock()
		if cue.Kind == audio.CueMusic || cue.Kind == audio.CueControl {
			m.cues = append(m.cues, cue)
			return audio.Voice{}
		}
		return t.sounds.play(mixer, cue, tick, len(m.cues))
	})
	app.saver.held = &m.writes
	ecs.Attach(app.World, &m.assets)
	defer func() {
		mixer.Intercept(nil)
		app.saver.held = nil
		ecs.Attach[undo.Log](app.World, nil)
	}()
	m.err, app.err = app.advance(&m.input), nil
	if m.err == nil {
		app.savePersisted(tick, app.saveNow || m.input.FocusLost)
	}
	out := Output(app.World)
	m.state, m.quit, m.typing = r.stateNow(), out.Quit, out.TextEntry.Active
	m.announcements = append(m.announcements, out.Announcements...)
}

// cancel is for a tick that will run again, or never did.
func (e *effects) cancel() {
	for _, write := range slices.Backward(e.writes) {
		if write.cancel != nil {
			write.cancel()
		}
	}
	e.writes = nil
	e.assets.Undo()
}

// release lets the effects of a tick that has just been confirmed happen.
func (t *Timeline) release(m *moment) error {
	r, app := t.runner, t.runner.App
	r.recordInput(&m.input)
	m.assets.Keep()
	if app.err = m.err; app.err != nil {
		return app.err
	}
	t.state = m.state
	r.keep(m.typing)
	if r.finishedAt == 0 && r.Finished() {
		r.finishedAt = r.kept
	}
	app.saver.start(m.writes)
	m.writes = nil
	for i, cue := range m.cues {
		Audio(app.World).Do(cue, t.sounds.after(t.confirmed, i)...)
	}
	t.sounds.confirm(t.confirmed)
	t.asked.Announcements, t.asked.Quit = append(t.asked.Announcements, m.announcements...), t.asked.Quit || m.quit
	return nil
}

// unfinished is what a tick leaves for the next, outside the world: loads, and the saves that wait for them.
type unfinished struct {
	loads []*backgroundLoad
	saves []slotChange
}

func (a *App) unfinished() unfinished {
	return unfinished{slices.Clone(a.loads), slices.Clone(a.slots.changes)}
}

// resume drops all that was begun since u. A load of u's that has been delivered begins again,
// as the world may have changed its value.
func (a *App) resume(u *unfinished) {
	a.loads, a.slots.changes = nil, slices.Clone(u.saves)
	for _, load := range u.loads {
		if load.listed {
			load.restart()
		} else {
			a.loads = append(a.loads, load)
		}
	}
	*u = a.unfinished()
}

// soundLog remembers the sounds of the ticks that may run again.
type soundLog []heard

type heard struct {
	kind  audio.CueKind
	sound *audio.Sound
	voice audio.Voice
	tick  int
	cues  int // how many its tick had held back before it
	// unclaimed says that its tick was taken back, and that no other has asked for it since.
	unclaimed bool
}

// lateSoundTicks is how far a rollback may put off a sound that has been heard,
// without its being heard again.
const lateSoundTicks = 8

func (log soundLog) rewind(from int) {
	for i := range log {
		log[i].unclaimed = log[i].unclaimed || log[i].tick >= from
	}
}

// play starts a sound unless a tick that was taken back did, and returns its voice.
func (log *soundLog) play(mixer *audio.Mixer, cue audio.Cue, tick, cues int) audio.Voice {
	i := slices.IndexFunc(*log, func(h heard) bool { return h.unclaimed && h.kind == cue.Kind && h.sound == cue.Sound })
	if i < 0 {
		i, *log = len(*log), append(*log, heard{kind: cue.Kind, sound: cue.Sound, voice: mixer.Do(cue)})
	}
	h := &(*log)[i]
	h.tick, h.cues, h.unclaimed = tick, cues, false
	return h.voice
}

// after returns the voices that were asked for after one of the cues that a tick held back.
func (log soundLog) after(tick, cue int) (voices []audio.Voice) {
	for _, h := range log {
		if h.tick > tick || h.tick == tick && h.cues > cue {
			voices = append(voices, h.voice)
		}
	}
	return voices
}

func (log *soundLog) confirm(tick int) {
	*log = slices.DeleteFunc(*log, func(h heard) bool { return h.tick <= tick && !h.unclaimed })
}

// expire gives up on the sounds that only a wrong guess made, and ends those that loop.
func (log *soundLog) expire(mixer *audio.Mixer, now int) {
	*log = slices.DeleteFunc(*log, func(h heard) bool {
		gone := h.unclaimed && now >= h.tick+lateSoundTicks
		if gone && h.kind == audio.CueLoop {
			mixer.Stop(h.voice, 50*time.Millisecond)
		}
		return gone
	})
}
