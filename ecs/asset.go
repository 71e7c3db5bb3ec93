package ecs

import (
	"errors"
	"strconv"

	"github.com/peteca-engine/peteca/internal/undo"
)

// Asset is a plain, stable handle to a *T kept beside the world, such as an
// image, a mesh or a sound. It is a hash of a name, so it means the same in
// every run and in saves. The zero Asset refers to nothing.
type Asset[T any] uint32

// NamedAsset returns the handle for a name. It touches no world, so it suits a
// package-level variable.
func NamedAsset[T any](name string) Asset[T] {
	const basis, prime = 2166136261, 16777619 // FNV-1a
	h := uint32(basis)
	for i := range len(name) {
		h = (h ^ uint32(name[i])) * prime
	}
	return Asset[T](max(h, 1))
}

// AddAsset stores a value under a name, replacing any of that name, and
// returns its handle. A nil value keeps the handle for that name, and refers to
// nothing. It panics if another name has the same handle: see [CheckAssetName].
func AddAsset[T any](w *World, name string, value *T) Asset[T] {
	a := NamedAsset[T](name)
	if err := CheckAssetName[T](w, name); err != nil {
		group := Attached[AssetGroup](w)
		if group == nil {
			panic(err.Error())
		}
		group.refused = err
		return 0
	}
	a.Set(w, value)
	Assets[T](w).names[a] = name
	return a
}

// CheckAssetName returns an error if w has a T under another name with the same handle.
func CheckAssetName[T any](w *World, name string) error {
	if table := Assets[T](w); table != nil {
		if other, taken := table.names[NamedAsset[T](name)]; taken && other != name {
			return errors.New("ecs: the assets " + strconv.Quote(other) + " and " + strconv.Quote(name) + " have the same handle: rename one")
		}
	}
	return nil
}

// Set stores the value that a refers to in w. Nil frees it.
func (a Asset[T]) Set(w *World, value *T) {
	table := Assets[T](w)
	if table == nil {
		table = &AssetTable[T]{slots: make([]assetSlot[T], 16), names: map[Asset[T]]string{}}
		Attach(w, table)
	}
	if log := Attached[undo.Log](w); log != nil {
		log.Note(table.wayBack(a))
	}
	table.store(a, value)
	if value == nil {
		delete(table.names, a)
	} else if group := Attached[AssetGroup](w); group != nil {
		group.free = append(group.free, func() {
			if table.Get(a) == value {
				a.Set(w, nil)
			}
		})
	}
}

// AssetGroup is assets that are freed together, as the parts of one file are.
type AssetGroup struct {
	free    []func()
	refused error
}

// Collect calls add, and takes into the group every asset that it sets. Two names
// with one handle are then no panic but an error, and the group is freed.
func (g *AssetGroup) Collect(w *World, add func()) error {
	defer Attach(w, Attached[AssetGroup](w))
	Attach(w, g)
	g.refused = nil
	if add(); g.refused != nil {
		g.Free()
	}
	return g.refused
}

// Free frees the group's assets, except those that have been replaced.
func (g *AssetGroup) Free() {
	for _, free := range g.free {
		free()
	}
	g.free = nil
}

// Get returns the value that a refers to in w, or nil.
func (a Asset[T]) Get(w *World) *T { return Assets[T](w).Get(a) }

// anyAsset is an Asset of any type.
type anyAsset interface {
	lookUp(*World) (of Type, set bool)
}

func (a Asset[T]) lookUp(w *World) (Type, bool) { return TypeOf[T](), a.Get(w) != nil }

// AssetTable is a world's assets of one type.
type AssetTable[T any] struct {
	slots []assetSlot[T] // open addressing: several times faster than a map
	used  int
	names map[Asset[T]]string
}

type assetSlot[T any] struct {
	asset Asset[T]
	value *T
}

// Assets returns w's table of T, for loops that resolve many handles. It is
// nil, which is an empty table, until the first is set.
func Assets[T any](w *World) *AssetTable[T] { return Attached[AssetTable[T]](w) }

// Get returns the value that a refers to, or nil.
func (t *AssetTable[T]) Get(a Asset[T]) *T {
	if t == nil {
		return nil
	}
	for i := int(a >> 1); ; i++ {
		if s := &t.slots[i&(len(t.slots)-1)]; s.asset == a || s.asset == 0 {
			return s.value
		}
	}
}

// wayBack returns what gives a handle the value and the name that it has now.
func (t *AssetTable[T]) wayBack(a Asset[T]) func() {
	value := t.Get(a)
	name, named := t.names[a]
	return func() {
		t.store(a, value)
		if delete(t.names, a); named {
			t.names[a] = name
		}
	}
}

func (t *AssetTable[T]) store(a Asset[T], value *T) {
	if t.used*4 >= len(t.slots) {
		t.grow()
	}
	t.put(a, value)
}

func (t *AssetTable[T]) put(a Asset[T], value *T) {
	if a == 0 {
		panic("ecs: the zero Asset cannot be set: make a handle with NamedAsset")
	}
	for i := int(a >> 1); ; i++ {
		s := &t.slots[i&(len(t.slots)-1)]
		if s.asset == 0 {
			s.asset = a
			t.used++
		}
		if s.asset == a {
			s.value = value
			return
		}
	}
}

// grow makes room. The slots of freed assets go, so a table follows what is in use.
func (t *AssetTable[T]) grow() {
	old, size := t.slots, 16
	t.used = 0
	for _, s := range old {
		if s.value != nil {
			t.used++
		}
	}
	for size < 6*t.used {
		size *= 2
	}
	t.slots, t.used = make([]assetSlot[T], size), 0
	for _, s := range old {
		if s.value != nil {
			t.put(s.asset, s.value)
		}
	}
}
