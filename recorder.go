package peteca

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
)

// checkpointTicks is the time between a recording's hashes, and so the most that
// is lost when the process is killed. The first and last ticks have one too.
const checkpointTicks = 30

// EndRecording tells a recording that the world is about to change in a way that
// input does not explain, such as an edit in an inspector or a reloaded asset.
// The recording ends with the last whole tick, and the player is told the reason.
func EndRecording(w *ecs.World, reason string) {
	app := appOf(w)
	app.unrepeatable = cmp.Or(app.unrepeatable, reason)
}

// recorder keeps every run in memory, in case it crashes.
type recorder struct {
	encoder
	file    io.Writer // or nil
	written int
	err     error // of the first write that failed

	// before is the encoder without the last tick, which is taken back if
	// something other than its input changed the world.
	before   encoder
	unhashed error // why the world has no hash
	ended    bool
	typing   []int // the ticks in which a text field took the focus and lost it, in turn
}

// RecordTo copies the run's recording to w, from its first tick and then twice a
// second of game time, so that a game which is killed leaves one that plays.
func (r *Runner) RecordTo(w io.Writer) { r.recorder.file, r.recorder.written = w, 0 }

// Recording returns a whole recording of the run so far, which may go on. It
// fails after [EndRecording].
func (r *Runner) Recording() ([]byte, error) {
	if reason := r.App.unrepeatable; reason != "" {
		return nil, fmt.Errorf("the run cannot be replayed: %s", reason)
	}
	whole := r.recorder.encoder
	whole.data = slices.Clone(whole.data)
	if r.recorder.ended {
		return whole.data, nil
	}
	hash, err := r.Hash()
	if err != nil {
		return nil, err
	}
	whole.checkpoint(hash)
	whole.end(endComplete)
	return whole.data, nil
}

func (r *Runner) startRecording() {
	r.recorder.encoder = newEncoder(r.header)
	r.App.slots.watch(r.recordSlot)
}

func (r *Runner) recordInput(t *input.Tick) {
	if rec := &r.recorder; !rec.ended {
		rec.before = rec.encoder
		rec.tick(t)
	}
}

func (r *Runner) recordSlot(content slotContent) {
	if !r.recorder.ended && r.hasRoomFor(len(content.file)+len(content.data)+len(content.problem)) {
		r.recorder.slot(content)
	}
}

// loadWorld replaces the simulation between two ticks, with a file that the recording then holds.
func (r *Runner) loadWorld(file []byte) error {
	r.App.finishLoads()
	if err := r.App.World.Load(bytes.NewReader(file)); err != nil {
		return err
	}
	packed, err := encodeSlot(func(to io.Writer) error {
		_, err := to.Write(file)
		return err
	})
	if err != nil {
		EndRecording(r.App.World, err.Error())
	} else if !r.recorder.ended && r.hasRoomFor(len(packed)) {
		r.recorder.world(packed)
	}
	return nil
}

func (r *Runner) loadPacked(packed []byte) error {
	file, err := decodeSlot(packed)
	if err != nil {
		return fmt.Errorf("the world that the match was joined in: %w", err)
	}
	return r.loadWorld(file)
}

func (r *Runner) hasRoomFor(size int) bool {
	const lastRecords = 64
	if len(r.recorder.data)+size > MaxRecordingSize-lastRecords {
		EndRecording(r.App.World, fmt.Sprintf("it reached the limit of %d MB", MaxRecordingSize>>20))
		return false
	}
	return true
}

func (r *Runner) recordHash() {
	switch rec := &r.recorder; {
	case rec.ended:
	case !r.hasRoomFor(0) || r.App.unrepeatable != "":
		rec.encoder = rec.before
		r.endRecording(endComplete)
		if rec.file != nil {
			r.App.warnings.tell(fmt.Errorf("the recording ends at tick %d: %s", r.kept-1, r.App.unrepeatable))
		}
	case r.kept == 1 || r.kept%checkpointTicks == 0:
		r.recordCheckpoint()
		rec.flush()
	}
}

func (r *Runner) recordCheckpoint() {
	rec := &r.recorder
	if rec.unhashed == nil {
		var hash uint64
		if hash, rec.unhashed = r.Hash(); rec.unhashed == nil {
			rec.checkpoint(hash)
		}
	}
	if rec.unhashed != nil && rec.file != nil {
		r.App.warnings.tell(fmt.Errorf("a replay of this recording cannot be checked: %w", rec.unhashed))
	}
}

func (r *Runner) endRecording(how ending) {
	rec := &r.recorder
	if !rec.ended {
		if how == endComplete && r.kept > 0 && r.App.unrepeatable == "" {
			r.recordCheckpoint()
		}
		rec.ended = true
		rec.end(how)
	}
	rec.flush()
}

func (rec *recorder) flush() {
	if rec.file != nil && rec.err == nil && rec.written < len(rec.data) {
		_, rec.err = rec.file.Write(rec.data[rec.written:])
		rec.written = len(rec.data)
	}
}
