package ecs

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// World holds entities, resources and events. Worlds share nothing, so many
// can run at once. One world allows any number of concurrent readers, or one
// goroutine that changes it.
type World struct {
	// records has those of local entities first, backward from index -1, so that
	// one lookup serves both sorts and neither takes the other's handles.
	records    []record
	locals     uint32       // how many of the records are for local entities
	free       [2]uint32    // the first vacant index of each sort, or 0
	alive      int          // entities
	archetypes []*archetype // by index; the first has no components
	kinds      atomic.Pointer[kindTable]
	shortcuts  [1024]shortcut

	loops  atomic.Int32 // open query loops, during which changes wait in queued
	holds  atomic.Int32 // those of them that a panic cannot leave open
	inLoop []caller     // that are known to be in one
	queued Commands
	shared bool // systems or chunks may be running side by side

	observed  bool // some hook or change tracking exists
	onSpawn   []func(Entity)
	onDespawn []func(Entity)
	relations []*relation // by name
	watches   []*Watch    // those that are on
	lastSpawn spawnPlan

	ordered []*archetype // in visiting order
	byKinds map[string]*archetype
	matches atomic.Pointer[map[string]*match]
	mu      sync.Mutex // guards known, and writes to kinds and matches
	known   *kindTable // the same as kinds, except during an audit
	audit   *audit

	childKind, parentKind, localKind *kind
	bareLocal                        *archetype         // of local entities with no component
	guests                           map[Entity]*parent // the local children of the simulation's entities

	timeline
	workers int

	forgotten      []string
	onSave, onLoad []fileHook
	running        bool  // a schedule is in a round
	loading        *File // what to load when it ends
}

// NewWorld returns an empty world.
func NewWorld() *World {
	w := &World{
		records: []record{{generation: 2}}, // so that the zero Entity is never alive
		guests:  map[Entity]*parent{},
		byKinds: map[string]*archetype{},
		known:   newKindTable(nil),
		workers: runtime.GOMAXPROCS(0),
	}
	w.kinds.Store(w.known)
	w.matches.Store(&map[string]*match{})
	w.archetypeFor(nil)
	w.childKind, w.parentKind, w.localKind = w.kind(TypeOf[child]()), w.kind(TypeOf[parent]()), w.kind(TypeOf[LocalEntity]())
	w.bareLocal = w.archetypeFor([]*kind{w.localKind})
	return w
}

// Len returns the number of living entities.
func (w *World) Len() int { return w.alive }

// SetWorkers limits how many goroutines run systems and chunks side by side.
// The default is GOMAXPROCS. No result depends on it.
func (w *World) SetWorkers(n int) { w.workers = max(n, 1) }

// Workers returns the limit set by [World.SetWorkers].
func (w *World) Workers() int { return w.workers }
