package runner

import (
	"fmt"
	"io"
	"runtime"

	"github.com/peteca-engine/peteca/internal/recording"
	"github.com/peteca-engine/peteca/platform/input"
)

// checkpointTicks is the time between a recording's hashes, and so the most that
// is lost when the process is killed. The first and last ticks have one too.
const checkpointTicks = 30

type recorder struct {
	*recording.Writer
	file    io.Writer // nil while the recording is only kept for a crash
	written int
	err     error // of the first write that failed

	// before is the writer without the last tick, which is taken back if
	// something other than its input changed the world.
	before   recording.Writer
	unhashed bool // the world is not plain data
	ended    bool
	whole    bool // it holds every tick of the run
}

// Record starts a recording, before the first tick. It is kept in memory and,
// unless file is nil, copied there twice a second. Flags are the game's own.
func (s *Runner) Record(file io.Writer, flags []string) {
	header := recording.Header{Game: s.App.Name, Seed: s.Seed, Arch: runtime.GOARCH, Flags: flags, Saves: s.saver.initial}
	if s.usesPhysics() {
		header.Physics = s.Physics
	}
	s.recorder = &recorder{Writer: recording.NewWriter(header), file: file, whole: true}
}

// EndRecording closes the recording. It returns the bytes, whether they hold
// the whole run, and the first error in writing them to the file.
func (s *Runner) EndRecording(how recording.Ending) (data []byte, whole bool, err error) {
	r := s.recorder
	if !r.ended && how == recording.Complete && s.hooks.Unrepeatable == "" {
		s.checkpoint()
	}
	r.end(how)
	return r.Bytes(), r.whole, r.err
}

// Recording returns a whole recording of the run so far, which goes on.
func (s *Runner) Recording() ([]byte, error) {
	if !s.recorder.whole {
		return nil, fmt.Errorf("the run cannot be replayed: %s", s.hooks.Unrepeatable)
	}
	hash, err := s.App.World.Hash()
	closed := s.recorder.Clone()
	closed.Checkpoint(hash)
	closed.End(recording.Complete)
	return closed.Bytes(), err
}

func (s *Runner) recordInput(t *input.Tick) {
	if r := s.recorder; r != nil && !r.ended {
		r.before = *r.Writer
		r.Tick(t)
	}
}

func (s *Runner) recordHash() {
	r := s.recorder
	if r == nil || r.ended {
		return
	}
	reason := s.hooks.Unrepeatable
	if len(r.Bytes()) > recording.MaxSize-64 { // room for the last records
		reason = fmt.Sprintf("it reached the limit of %d MB", recording.MaxSize>>20)
	}
	switch {
	case reason != "":
		*r.Writer, r.whole = r.before, false
		r.end(recording.Complete)
		if r.file != nil {
			s.config.Warn(fmt.Errorf("the recording ends at tick %d: %s", s.Ticks-1, reason))
		}
	case s.Ticks == 1 || s.Ticks%checkpointTicks == 0:
		s.checkpoint()
		r.flush()
	}
}

func (s *Runner) checkpoint() {
	r := s.recorder
	if r.unhashed || s.Ticks == 0 {
		return
	}
	hash, err := s.App.World.Hash()
	if r.unhashed = err != nil; !r.unhashed {
		r.Checkpoint(hash)
	} else if r.file != nil {
		s.config.Warn(fmt.Errorf("a replay of this recording cannot be checked: %w", err))
	}
}

func (r *recorder) end(how recording.Ending) {
	if !r.ended {
		r.ended = true
		r.End(how)
		r.flush()
	}
}

func (r *recorder) flush() {
	if r.file != nil && r.err == nil {
		_, r.err = r.file.Write(r.Bytes()[r.written:])
		r.written = len(r.Bytes())
	}
}
