package assets

import (
	"io/fs"
	"log"
	"slices"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/assetfile"
)

// Reloaded is the event of an asset being read again, because its file or one
// that it refers to has changed. It ends a recording.
type Reloaded[T any] struct {
	Asset ecs.Asset[T]
	// Error is empty unless the new file is bad, in which case the old value stays.
	Error string
}

// pollTicks is how often each asset's files are looked at.
const pollTicks = peteca.TickRate / 2

// A source is a file as it was when an asset was read. One that was missing has only its name.
type source struct {
	name     string
	size     int64
	modified time.Time
}

func sourceAt(files fs.FS, name string) source {
	info, err := fs.Stat(files, name)
	if err != nil {
		return source{name: name}
	}
	return source{name, info.Size(), info.ModTime()}
}

type result[T any] struct {
	value   *T
	sources []source
	err     error
}

func readWatched[T any](files fs.FS, read Reader[T], name string) result[T] {
	var sources []source
	seen := map[string]bool{}
	value, err := read(assetfile.Files{FS: files, Note: func(name string) {
		if seen[name] {
			return
		}
		seen[name] = true
		if s := sourceAt(files, name); s.size == 0 || !s.modified.IsZero() { // embedded files have no time, and never change
			sources = append(sources, s)
		}
	}}, name)
	return result[T]{value, sources, err}
}

// reloadChanged looks at a share of the assets in each tick.
func reloadChanged(w *ecs.World) {
	l := libraryOf(w)
	changed := func(was source) bool {
		now := sourceAt(l.files, was.name)
		return now.size != was.size || !now.modified.Equal(was.modified)
	}
	for i := int(peteca.Clock(w).Tick % pollTicks); i < len(l.entries); i += pollTicks {
		if e := l.entries[i]; e.installed && !e.isSet(w) && !e.pending(w) { // the game has set it to nil
			l.unload(w, e)
		} else if slices.ContainsFunc(e.sources, changed) {
			e.reload(w, e)
		}
	}
}

func reload[T any](w *ecs.World, e *entry, read Reader[T]) {
	event := Reloaded[T]{Asset: ecs.Asset[T](e.handle)}
	peteca.EndRecording(w, e.file+" was reloaded")
	got := readWatched(libraryOf(w).files, read, e.file)
	if got.err == nil {
		got.err = install(w, e, got)
	}
	if got.err != nil {
		// It may be half written: the next change to what was reached tries again.
		e.sources, event.Error = got.sources, got.err.Error()
		log.Print(got.err)
	}
	ecs.Publish(w, event)
}
