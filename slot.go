package peteca

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/storage"
)

// SaveSlot saves the whole world under a name, which may be any text. It takes
// the world as it is at the end of this tick, or of the one that delivers the
// background loads under way, and replaces the slot whole or not at all. A failure
// shows as the input's SaveFailed and a warning, and leaves the slot as it was.
// A [SetState] to another state, later in this tick, is not in the save: so a
// "Save and quit" button calls SaveSlot first.
func SaveSlot(w *ecs.World, name string) { appOf(w).changeSlot(name, false) }

// DeleteSlot removes a slot at the end of this tick. It fails as [SaveSlot] does.
func DeleteSlot(w *ecs.World, name string) { appOf(w).changeSlot(name, true) }

// HasSlot reports whether there is a slot for [LoadSlot] to try. Only the first
// call for a name reads the store, so a menu may ask in every tick.
func HasSlot(w *ecs.World, name string) bool { return appOf(w).slot(name).exists }

// LoadSlot gives a slot's world to [LoadWorld]. If there is no such slot, the
// error is [fs.ErrNotExist]. Any other names the cause, and leaves both the world
// and the slot as they are; a later [SaveSlot] then keeps the old file beside the new.
func LoadSlot(w *ecs.World, name string) error {
	app := appOf(w)
	s := app.slot(name)
	var err error
	switch {
	case s.problem != "":
		err = errors.New(s.problem)
	case !s.exists:
		err = fs.ErrNotExist
	default:
		var world []byte
		if world, err = decodeSlot(s.data); err == nil {
			err = LoadWorld(w, bytes.NewReader(world))
		}
		s.refused = err != nil
	}
	if err != nil {
		return fmt.Errorf("cannot load the slot %q: %w", name, err)
	}
	return nil
}

// slotContent is what a run found in the store under a slot's name. It comes from
// outside the world, so a recording holds it.
type slotContent struct {
	file    string
	exists  bool
	data    []byte
	problem string // why the store could not say
}

type slot struct {
	slotContent
	refused bool // by the last load
}

// slots is what a run knows of its slots. It reads each from the store once, and
// again only after a write has failed.
type slots struct {
	mutex   sync.Mutex // systems may run side by side
	known   map[string]*slot
	files   map[[2]string]string // by the names of the game and the slot
	changes []slotChange
	stale   []string // the files whose write failed
	watcher func(slotContent)
	saving  bool     // SaveSlot was called in this tick
	held    []func() // the changes of state that wait for it
}

// holds reports whether a change of state must wait for the end of the tick. A save
// that had the way to the title in it would continue at the title.
func (s *slots) holds(leaves bool) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.saving && leaves || len(s.held) > 0
}

func (s *slots) hold(change func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.held = append(s.held, change)
}

func (s *slots) release() {
	for _, change := range s.held {
		change()
	}
	s.saving, s.held = false, nil
}

type slotChange struct {
	name   string
	remove bool
	awaits []*backgroundLoad // without which the world could wait for ever in another run
}

func (s *slots) learn(content slotContent) {
	s.known[content.file] = &slot{slotContent: content}
	if s.watcher != nil {
		s.watcher(content)
	}
}

// watch tells a function all that has been found in the store, and all that will be.
func (s *slots) watch(watcher func(slotContent)) {
	s.watcher = watcher
	for _, file := range slices.Sorted(maps.Keys(s.known)) {
		watcher(s.known[file].slotContent)
	}
}

func (a *App) slotFile(name string) string {
	key := [2]string{a.name(), name}
	file, known := a.slots.files[key]
	if !known {
		file = slotFileName(a.name(), name)
		a.slots.files[key] = file
	}
	return file
}

func (a *App) slot(name string) *slot {
	a.slots.mutex.Lock()
	defer a.slots.mutex.Unlock()
	file := a.slotFile(name)
	if a.slots.known[file] == nil {
		a.readSlot(file)
	}
	return a.slots.known[file]
}

func (a *App) readSlot(file string) {
	content := slotContent{file: file}
	if data, err := a.saver.read(file); err == nil {
		content.exists, content.data = true, data
	} else if !errors.Is(err, fs.ErrNotExist) {
		content.problem = err.Error()
	}
	a.slots.learn(content)
}

// rereadStaleSlots comes at the start of a tick, so that a replay can do the same at the same point.
func (a *App) rereadStaleSlots() {
	for len(a.slots.stale) > 0 {
		file, was := a.slots.stale[0], a.slots.known[a.slots.stale[0]]
		a.slots.stale = a.slots.stale[1:]
		a.readSlot(file)
		a.slots.known[file].refused = was.refused
	}
}

func (a *App) changeSlot(name string, remove bool) {
	a.slots.mutex.Lock()
	a.slots.changes = slices.DeleteFunc(a.slots.changes, func(c slotChange) bool { return c.name == name })
	change := slotChange{name: name, remove: remove}
	if !remove {
		change.awaits, a.slots.saving = slices.Clone(a.loads), true
	}
	a.slots.changes = append(a.slots.changes, change)
	a.slots.mutex.Unlock()
	if a.betweenTicks {
		a.applySlotChanges(false)
	}
}

// applySlotChanges does what SaveSlot and DeleteSlot asked for, with the world as it is
// now. Unless this is the last chance, a save waits for its background loads.
func (a *App) applySlotChanges(lastChance bool) {
	if len(a.slots.changes) == 0 {
		return
	}
	defer a.slots.release()
	world := sync.OnceValues(func() ([]byte, error) { return encodeSlot(a.World.Save) })
	var batch []storeWrite
	underWay := func(l *backgroundLoad) bool { return slices.Contains(a.loads, l) }
	changes := a.slots.changes
	a.slots.changes = nil
	for _, change := range changes {
		if !lastChance && slices.ContainsFunc(change.awaits, underWay) {
			a.slots.changes = append(a.slots.changes, change)
		} else if change.remove {
			batch = append(batch, a.removeSlot(change.name))
		} else if data, err := world(); err == nil {
			batch = append(batch, a.writeSlot(change.name, data))
		} else {
			a.saver.failure = true
			a.warnings.tell(fmt.Errorf("cannot save the slot %q: %w", change.name, err))
		}
	}
	a.saver.start(batch)
}

func (a *App) writeSlot(name string, data []byte) storeWrite {
	file, store := a.slotFile(name), a.saver.store
	old := a.slots.known[file]
	refused := old != nil && old.refused
	a.slots.known[file] = &slot{slotContent: slotContent{file: file, exists: true, data: data}}
	return storeWrite{
		do: func() error {
			return storage.Locked(store, func() error { return replaceSlot(store, file, data, old) })
		},
		failed: func(err error) {
			a.slots.known[file].refused = refused
			a.slotFailed(file, fmt.Errorf("cannot save the slot %q: %w", name, err))
		},
		cancel: func() { a.slots.known[file] = old },
	}
}

func (a *App) removeSlot(name string) storeWrite {
	file, store := a.slotFile(name), a.saver.store
	old := a.slots.known[file]
	a.slots.known[file] = &slot{slotContent: slotContent{file: file}}
	return storeWrite{
		cancel: func() { a.slots.known[file] = old },
		do:     func() error { return storage.Remove(store, file) },
		failed: func(err error) { a.slotFailed(file, fmt.Errorf("cannot delete the slot %q: %w", name, err)) },
	}
}

func (a *App) slotFailed(file string, err error) {
	a.slots.stale = append(a.slots.stale, file)
	a.warnings.tell(err)
}

// replaceSlot writes a slot, which this run may know. An old one that this program
// cannot use may be of use to another, and one that is not what this run knows
// is another window's progress, so either is copied first.
func replaceSlot(store storage.Store, file string, data []byte, known *slot) error {
	old, err := store.Read(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	case err != nil:
	case known != nil && known.refused || checkSlotVersion(old) != nil:
		err = keepCopy(store, file, old)
	case known != nil && !bytes.Equal(old, known.data):
		err = store.Write(file+".other", old)
	}
	if err != nil {
		return err
	}
	return store.Write(file, data)
}
