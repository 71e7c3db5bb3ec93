package peteca

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/savedata"
	"github.com/peteca-engine/peteca/platform/storage"
)

const defaultAutosave = 5 * time.Second

// restored marks that the resource T came from a save.
type restored[T any] struct{ loaded bool }

func (*restored[T]) Describe() ecs.Description { return ecs.About[restored[T]]{Class: ecs.Local} }

// Persist keeps the resource T between runs. It is loaded before the start
// systems run, and saved if it has changed: every five seconds, when the window
// loses the focus, on [SaveNow], and at exit, by a signal too. A write that
// fails shows as the input's SaveFailed, and the game goes on. What another window
// or tab has saved meanwhile is merged into the file, and reaches the next run.
//
// The resource is [ecs.Local]: it is not hashed, and a loaded world leaves it alone.
// Persist panics if some part of T would not come back, such as an unexported field.
func Persist[T any](app *App, format storage.Format[T]) {
	w := app.World
	app.checkPersist(format.Name, reflect.TypeFor[T]())
	w.Declare(ecs.About[T]{Class: ecs.Local})
	p := &persisted{
		name: format.Name, version: max(format.Version, 1), autosave: cmp.Or(format.Autosave, defaultAutosave),
		fileName:    format.FileName,
		resource:    func() any { return ecs.Resource[T](w) },
		setRestored: func(loaded bool) { ecs.Resource[restored[T]](w).loaded = loaded },
		zero:        func() any { return new(T) },
		decode:      func(save []byte, value any) error { return format.Decode(save, value.(*T)) },
	}
	if format.Merge != nil {
		p.correct = func(merged, base, ours, theirs any) { format.Merge(merged.(*T), *base.(*T), *ours.(*T), *theirs.(*T)) }
	}
	app.persisted = append(app.persisted, p)
}

func (a *App) checkPersist(name string, t reflect.Type) {
	if err := savedata.CheckType(t); err != nil {
		panic(fmt.Sprintf("peteca: Persist cannot save %v", err))
	}
	if name == "" {
		panic(`peteca: Persist needs a name for the file: give the format one such as "progress"`)
	}
	for _, other := range a.persisted {
		if strings.EqualFold(other.name, name) {
			panic(fmt.Sprintf("peteca: two saves are named %q: rename one", name))
		}
	}
}

// persisted is a resource that is kept between runs. Each any is a pointer to its
// type, which only Persist knows, so that the rest is compiled once.
type persisted struct {
	name        string
	version     int
	autosave    time.Duration
	fileName    func(game string) string
	resource    func() any
	setRestored func(bool)
	zero        func() any
	decode      func(save []byte, value any) error
	correct     func(merged, base, ours, theirs any) // or nil

	file *saveFile // from when the game is set up
}

// loadPersisted returns the files that loaded, for a recording.
func (a *App) loadPersisted() map[string][]byte {
	loaded := map[string][]byte{}
	for _, p := range a.persisted {
		p.file = &saveFile{persisted: p, store: a.saver.store, game: a.Name, path: p.fileName(a.Name), warn: a.warnings.tell}
		save := p.file.load(a.givenName != "")
		if p.setRestored(save != nil); save != nil {
			loaded[p.file.path] = save
		}
	}
	return loaded
}

// savePersisted starts to write the resources whose time has come, or all.
func (a *App) savePersisted(ticks int, all bool) {
	var batch []storeWrite
	for _, p := range a.persisted {
		if every := max(1, int(p.autosave*TickRate/time.Second)); p.file != nil && (all || ticks%every == 0) {
			batch = append(batch, storeWrite{do: p.prepareWrite(), failed: a.persistFailed})
		}
	}
	a.saveNow = false
	a.saver.start(batch)
}

func (p *persisted) prepareWrite() func() error {
	ours, err := savedata.Marshal(p.resource(), nil)
	return func() error {
		if err == nil {
			err = p.file.save(ours)
		}
		if err != nil {
			return fmt.Errorf("cannot save %s: %w", p.file.path, err)
		}
		return nil
	}
}

// persistFailed warns once. That a file is protected was told when it did not load.
func (a *App) persistFailed(err error) {
	if !a.persistWarned && !errors.Is(err, errProtected) {
		a.persistWarned = true
		a.warnings.tell(fmt.Errorf("%w; the game goes on without saving", err))
	}
}

// Restored reports whether this run found a save of the resource T.
func Restored[T any](w *ecs.World) bool { return ecs.Resource[restored[T]](w).loaded }

// SaveNow has every persistent resource saved at the end of this tick.
func SaveNow(w *ecs.World) { appOf(w).saveNow = true }
