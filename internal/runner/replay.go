package runner

import (
	"fmt"
	"maps"
	"runtime"
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/internal/hooks"
	"github.com/peteca-engine/peteca/internal/recording"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
)

// Replay is a runner that plays a recording.
type Replay struct {
	*Runner
	Recording *recording.Reader

	tick     input.Tick
	verified int // the last tick whose hash matched
}

// NewReplay starts a game from what a recording started from. Its saves stay in memory.
func NewReplay(game peteca.Plugin, r *recording.Reader, config Config) (*Replay, error) {
	if config.Physics != "" && r.Physics != "" && config.Physics != r.Physics {
		return nil, fmt.Errorf("it was recorded with -physics %s, not %s", r.Physics, config.Physics)
	}
	lacksEngine := CheckPhysics(r.Physics) != nil
	if r.Physics != "" && !lacksEngine {
		config.Physics = r.Physics
	}
	store := storage.Memory{}
	maps.Copy(store, r.Saves)
	config.Seed, config.Store = r.Seed, store
	s, err := New(game, config)
	if err != nil {
		return nil, err
	}
	if s.App.Name != r.Game {
		s.Close()
		return nil, fmt.Errorf("it is a recording of %q, and this game is %q", r.Game, s.App.Name)
	}
	if lacksEngine {
		s.Close()
		return nil, fmt.Errorf("it was recorded with -physics %s, which this build lacks: build with cgo and -tags chipmunk, or record with -physics go", r.Physics)
	}
	return &Replay{Runner: s, Recording: r}, nil
}

// Step plays the next tick, and fails if the world is not what it was when recorded.
func (r *Replay) Step() error {
	want, checked := r.Recording.Next(&r.tick)
	for _, recorded := range r.tick.Loads {
		i := slices.IndexFunc(r.hooks.Loads, func(l *hooks.Load) bool { return l.Name == recorded.Name })
		if i < 0 {
			return r.diverged(r.Ticks+1, fmt.Sprintf("the game is not loading %q", recorded.Name))
		}
		if now := r.deliver(r.hooks.Loads[i]); now.Error != "" && recorded.Error == "" {
			return r.diverged(r.Ticks+1, now.Error)
		}
	}
	if err := r.run(&r.tick); err != nil || !checked {
		return err
	}
	got, err := r.App.World.Hash()
	if err != nil {
		return err
	}
	if got != want {
		return r.diverged(r.Ticks, fmt.Sprintf("the hash is %016x, not %016x", got, want))
	}
	r.verified = r.Ticks
	return nil
}

func (r *Replay) diverged(tick int, how string) error {
	cause := "the game has changed since it was recorded, or is not deterministic"
	if arch := r.Recording.Arch; fuses(arch) != fuses(runtime.GOARCH) {
		cause = fmt.Sprintf("it was recorded on %s, which rounds differently from %s", arch, runtime.GOARCH)
	}
	return fmt.Errorf("the replay diverges at tick %d (%s; the last good check was at tick %d): %s", tick, how, r.verified, cause)
}

// fuses reports whether Go fuses multiply-adds on an architecture.
func fuses(arch string) bool { return arch != "amd64" && arch != "wasm" && arch != "386" }
