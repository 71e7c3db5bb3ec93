package ecs

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"
	"unsafe"
)

// File is a saved world on its way out or in, as a plugin's hook sees it.
type File struct {
	// World is a world of its own, with what the file holds. A hook may change
	// it. On the way out it shares its slices with the game: replace one, and
	// never write into it. On the way in, what is not saved is at its default.
	World *World
	// Version is that of the format: 2, or 1 in an old file.
	Version int
	// States are the bytes of attachments. Those of the class [Simulation] are
	// filled in and restored with no hook; the others are the hooks' own.
	States map[Type][]byte

	game        *World
	first, then []func()
	source      []byte // what it was read from
}

// First has do called just before the file becomes the game's world, for a last look at the old one.
func (f *File) First(do func()) { f.first = append(f.first, do) }

// Then has do called once the file has become the game's world, which it never
// does if a hook refuses it. Change nothing of the game's before that.
func (f *File) Then(do func()) { f.then = append(f.then, do) }

// MissingAssets returns the handles in the file that refer to nothing in the game,
// by the type that they are for.
func (f *File) MissingAssets() map[Type]map[uint32]bool {
	missing := map[Type]map[uint32]bool{}
	f.eachAsset(func(t Type, handle *uint32, set bool) {
		if !set {
			if missing[t] == nil {
				missing[t] = map[uint32]bool{}
			}
			missing[t][*handle] = true
		}
	})
	return missing
}

// ReplaceAssets changes handles in a file on its way in. They are listed by the type that they are for.
func (f *File) ReplaceAssets(with map[Type]map[uint32]uint32) {
	f.eachAsset(func(t Type, handle *uint32, _ bool) { *handle = cmp.Or(with[t][*handle], *handle) })
}

// eachAsset visits the file's handles, and says whether each is set in the game.
func (f *File) eachAsset(visit func(of Type, handle *uint32, set bool)) {
	plans := newCodecs(f.World)
	look := func(c *codec, p unsafe.Pointer) {
		if c.kind != reflect.Uint32 || *(*uint32)(p) == 0 {
			return
		}
		if a, ok := reflect.TypeAssert[anyAsset](reflect.NewAt(c.t, p)); ok {
			t, set := a.lookUp(f.game)
			visit(t, (*uint32)(p), set)
		}
	}
	for _, k := range f.World.known.sorted {
		if _, err := k.plain(); err != nil || k.unused() {
			continue
		}
		plan := plans.of(k.slice.Elem())
		plan.walk(k.resource, look)
		for _, a := range k.archetypes {
			for row := range uintptr(len(a.entities)) {
				plan.walk(unsafe.Add(k.bases[a.index], row*k.size), look)
			}
		}
	}
}

type fileHook struct {
	order int
	run   func(*File) error
}

// OnSave calls hook before each [World.Save] writes, to leave out what a load
// can rebuild or add what it needs. Lower orders run first.
func (w *World) OnSave(order int, hook func(*File) error) { w.onSave = addHook(w.onSave, order, hook) }

// OnLoad calls hook when [World.Load] has read a file, and before anything
// changes, to repair it or to refuse it with an error. Lower orders run first: the
// library loads assets at -100, repairs entities at 0, and builds engines at 100.
func (w *World) OnLoad(order int, hook func(*File) error) { w.onLoad = addHook(w.onLoad, order, hook) }

func addHook(hooks []fileHook, order int, run func(*File) error) []fileHook {
	hooks = append(hooks, fileHook{order, run})
	slices.SortStableFunc(hooks, func(a, b fileHook) int { return cmp.Compare(a.order, b.order) })
	return hooks
}

func (f *File) pass(hooks []fileHook) error {
	for _, hook := range hooks {
		if err := hook.run(f); err != nil {
			return err
		}
	}
	return nil
}

// newFile returns a file whose world is empty, and knows the types that w does.
func (w *World) newFile() *File {
	other := NewWorld()
	kinds := slices.Clone(other.known.sorted)
	for _, k := range w.known.sorted {
		if other.known.find(k.typ) == nil {
			kinds = append(kinds, other.newKind(k.identity, len(kinds)))
		}
	}
	other.know(kinds)
	return &File{World: other, Version: saveVersion, States: map[Type][]byte{}, game: w}
}

// MarkStart notes the simulation's resources and attachments as the game has set
// them up. A file from before the game had one of them, or one of a resource's
// fields, then gives it this value, with zero for any entity. An app calls
// MarkStart after its start systems.
func (w *World) MarkStart() {
	plans := newCodecs(w)
	for _, k := range w.known.sorted {
		k.start, k.startState = nil, nil
		if k.class != Simulation {
			continue
		}
		if k.stateful != nil {
			k.startState, _ = k.stateful.AppendBinary(nil) // one that fails is in no file either
		}
		if k.resourceUntouched() {
			continue
		}
		if l, err := k.plain(); err == nil {
			k.start = reflect.New(k.slice.Elem()).UnsafePointer()
			l.clone(k.start, k.resource, 1, nil)
			plans.of(k.slice.Elem()).walk(k.start, func(c *codec, p unsafe.Pointer) {
				if c.t == reflect.TypeFor[Entity]() {
					*(*Entity)(p) = 0
				}
			})
		}
	}
	if w.loading != nil { // a start system asked for it, before these values were known
		if file, err := w.open(bytes.NewReader(w.loading.source)); err == nil {
			w.loading = file
		}
	}
}
