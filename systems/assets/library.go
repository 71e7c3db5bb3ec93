package assets

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"reflect"
	"runtime"
	"slices"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/undo"
)

// library is what a world has loaded, and from where.
type library struct {
	files    fs.FS
	entries  []*entry
	byFile   map[fileKey]*entry
	byHandle map[handleKey]*entry
	readers  []*reader
	made     uint32 // counts the entries
}

// requests is the resource that lists the files on their way. It is in the world so that a
// rollback takes back a request together with its load.
type requests struct {
	Awaited []uint32 // the numbers of entries
	// Abandoned are the files that were unloaded on their way, and are still being read.
	Abandoned []string
}

func (*requests) Describe() ecs.Description {
	return ecs.About[requests]{Class: ecs.Local, Name: "assets.requests"}
}

// drop removes the first of a value from a list, and reports whether there was one.
func drop[T comparable](list *[]T, value T) bool {
	i := slices.Index(*list, value)
	if i >= 0 {
		*list = slices.Delete(*list, i, i+1)
	}
	return i >= 0
}

type fileKey struct {
	reader *reader
	file   string
}

type handleKey struct {
	of     ecs.Type
	handle uint32
}

// An entry is what one reader makes of one file.
type entry struct {
	fileKey
	// name is what handle is made from: the file's, unless another reader had that first.
	name           string
	handle, number uint32
	installed      bool
	sources        []source
	reload         func(*ecs.World, *entry)
	parts          ecs.AssetGroup
	release        func() // the value's own method, or nil
}

func (e *entry) isSet(w *ecs.World) bool { return e.reader.isSet(w, e.handle) }

func (e *entry) pending(w *ecs.World) bool {
	return slices.Contains(ecs.Resource[requests](w).Awaited, e.number)
}

func handleOf(name string) uint32 { return uint32(ecs.NamedAsset[struct{}](name)) }

// reader is a Reader with its type hidden.
type reader struct {
	name  string // of its function, such as "assets.PixelArt"
	makes ecs.Type
	load  func(w *ecs.World, file string) (handle uint32, err error)
	isSet func(w *ecs.World, handle uint32) bool
	free  func(w *ecs.World, handle uint32)
}

func readerOf[T any](l *library, read Reader[T]) *reader {
	name, makes := path.Base(runtime.FuncForPC(reflect.ValueOf(read).Pointer()).Name()), ecs.TypeOf[T]()
	for _, r := range l.readers {
		if r.makes == makes && r.name == name {
			return r
		}
	}
	r := &reader{
		name: name, makes: makes,
		load: func(w *ecs.World, file string) (uint32, error) {
			asset, err := Try(w, read, file)
			return uint32(asset), err
		},
		isSet: func(w *ecs.World, handle uint32) bool { return ecs.Asset[T](handle).Get(w) != nil },
		free:  func(w *ecs.World, handle uint32) { ecs.Asset[T](handle).Set(w, nil) },
	}
	l.readers = append(l.readers, r)
	return r
}

// shelfOf returns the world's library, which may have no files yet.
func shelfOf(w *ecs.World) *library {
	if ecs.Attached[library](w) == nil {
		ecs.Attach(w, &library{byFile: map[fileKey]*entry{}, byHandle: map[handleKey]*entry{}})
	}
	return ecs.Attached[library](w)
}

func libraryOf(w *ecs.World) *library {
	l := shelfOf(w)
	if l.files == nil {
		panic("assets: there are no files to load from: call app.Use(assets.From(files)) first")
	}
	return l
}

// errTaken marks the error of two names that have one handle.
var errTaken = errors.New("it cannot be loaded")

func taken(file string, err error) error { return named(file, fmt.Errorf("%w: %w", errTaken, err)) }

// entryOf returns the library's entry, or a new one that is not in it yet.
func entryOf[T any](w *ecs.World, l *library, read Reader[T], file string) (*entry, error) {
	key := fileKey{readerOf(l, read), file}
	if e := l.byFile[key]; e != nil && (e.pending(w) || e.isSet(w)) {
		return e, nil
	} else if e != nil {
		l.unload(w, e)
	}
	l.made++
	e := &entry{fileKey: key, name: file, number: l.made, handle: handleOf(file), reload: func(w *ecs.World, e *entry) { reload(w, e, read) }}
	if other := l.byHandle[e.key()]; other != nil && other.file == file {
		e.name += "#" + key.reader.name
		e.handle = handleOf(e.name)
	}
	if err := ecs.CheckAssetName[T](w, e.name); err != nil {
		return nil, taken(file, err)
	}
	if other := l.byHandle[e.key()]; other != nil { // which the game has set to nil
		l.unload(w, other)
	}
	return e, nil
}

func (e *entry) key() handleKey { return handleKey{e.reader.makes, e.handle} }

// logOf returns nil unless the tick may be taken back.
func logOf(w *ecs.World) *undo.Log {
	log := ecs.Attached[undo.Log](w)
	if log != nil {
		log.Files = true
	}
	return log
}

func (l *library) add(w *ecs.World, e *entry) {
	if l.byFile[e.fileKey] != nil {
		return
	}
	l.insert(e, len(l.entries))
	if log := logOf(w); log != nil {
		log.Note(func() { l.remove(e) })
	}
}

func (l *library) insert(e *entry, at int) {
	l.entries, l.byFile[e.fileKey], l.byHandle[e.key()] = slices.Insert(l.entries, at, e), e, e
}

// remove returns where the entry was.
func (l *library) remove(e *entry) (at int) {
	at = slices.Index(l.entries, e)
	l.entries = slices.Delete(l.entries, at, at+1)
	delete(l.byFile, e.fileKey)
	delete(l.byHandle, e.key())
	return at
}

// remember lets a rollback give the entry the fields that it has now.
func (e *entry) remember(w *ecs.World) {
	if log := logOf(w); log != nil {
		was := *e
		log.Note(func() { *e = was })
	}
}

// letGo releases the entry's value, once no rollback can want it again.
func (e *entry) letGo(w *ecs.World) {
	if e.release != nil {
		logOf(w).WhenFinal(e.release)
		e.release = nil
	}
}

// install puts a value and its parts in the world. After an error, what was there stays.
func install[T any](w *ecs.World, e *entry, got result[T]) error {
	addParts := func(value *T) error {
		e.parts.Free()
		if whole, ok := any(value).(Installer); ok && value != nil {
			return e.parts.Collect(w, func() { whole.Install(w, e.name) })
		}
		return nil
	}
	e.remember(w)
	if err := addParts(got.value); err != nil {
		return taken(e.file, errors.Join(err, addParts(ecs.Asset[T](e.handle).Get(w))))
	}
	e.letGo(w)
	e.sources, e.installed = got.sources, true
	if value, ok := any(got.value).(interface{ Release() }); ok && got.value != nil {
		e.release = value.Release
		if log := logOf(w); log != nil {
			log.Note(e.release)
		}
	}
	libraryOf(w).add(w, e)
	// In a group of its own, so that it is no part of an Installer that loads it.
	return new(ecs.AssetGroup).Collect(w, func() { ecs.AddAsset(w, e.name, got.value) })
}

func (l *library) unload(w *ecs.World, e *entry) {
	if r := ecs.Resource[requests](w); drop(&r.Awaited, e.number) {
		r.Abandoned = append(r.Abandoned, e.file)
		ecs.Resource[Progress](w).finish(nil)
	}
	e.remember(w)
	e.letGo(w)
	e.parts.Free()
	e.reader.free(w, e.handle)
	if at, log := l.remove(e), logOf(w); log != nil {
		log.Note(func() { l.insert(e, at) })
	}
}
