package ecs

import (
	"fmt"
	"slices"
	"strings"
)

// audit lists the types that are used.
type audit struct{ used []Type }

func (a *audit) touch(t Type) {
	if !slices.Contains(a.used, t) {
		a.used = append(a.used, t)
	}
}

func (s *scheduled) runAudited(w *World, timed bool) {
	before := make([]digest, len(s.reads))
	for i, t := range s.reads {
		before[i] = w.watchedDigest(t)
	}
	for _, t := range w.typesUsedBy(func() { s.call(w, timed) }) {
		if !slices.Contains(s.reads, t) && !slices.Contains(s.writes, t) {
			panic(fmt.Sprintf("ecs: system %s uses %v without declaring it: add it to Reads or Writes", s.name, t))
		}
	}
	for i, t := range s.reads {
		if !slices.Contains(s.writes, t) && w.watchedDigest(t) != before[i] {
			panic(fmt.Sprintf("ecs: system %s changes %v, which it declares as read: move it to Writes", s.name, t))
		}
	}
}

// traceBatch is runBatch for a schedule that has a Trace.
func (s *Schedule) traceBatch(w *World, batch []*scheduled) {
	names := make([]string, len(batch))
	for i, system := range batch {
		names[i] = system.name
	}
	s.Trace(strings.Join(names, " or "), w.typesUsedBy(func() { s.runBatch(w, batch) }))
}

// typesUsedBy hides the table of kinds, so that every lookup takes the slow
// path and is seen there. Ordinary runs pay nothing for it.
func (w *World) typesUsedBy(run func()) []Type {
	watch := &audit{}
	w.audit = watch
	w.kinds.Store(newKindTable(nil))
	w.openShortcuts()
	defer func() {
		w.audit = nil
		w.kinds.Store(w.known)
		w.openShortcuts()
	}()
	run()
	return watch.used
}

func (w *World) watchedDigest(t Type) digest {
	d, _ := w.digestOf(w.kind(t)) // writes to what is not plain data go unchecked
	return d
}
