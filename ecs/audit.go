package ecs

import (
	"fmt"
	"slices"
)

// audit lists the types that a system used without declaring them.
type audit struct {
	system     *scheduled
	undeclared []Type
}

func (a *audit) touch(t Type) {
	if !slices.Contains(a.system.reads, t) && !slices.Contains(a.system.writes, t) {
		a.undeclared = append(a.undeclared, t)
	}
}

func (s *scheduled) runAudited(w *World, timed bool) {
	before := make([]digest, len(s.reads))
	for i, t := range s.reads {
		before[i] = w.watchedDigest(t)
	}
	if undeclared := s.runWatched(w, timed); len(undeclared) > 0 {
		panic(fmt.Sprintf("ecs: system %s uses %v without declaring it: add it to Reads or Writes", s.name, undeclared[0]))
	}
	for i, t := range s.reads {
		if !slices.Contains(s.writes, t) && w.watchedDigest(t) != before[i] {
			panic(fmt.Sprintf("ecs: system %s changes %v, which it declares as read: move it to Writes", s.name, t))
		}
	}
}

// runWatched hides the table of kinds, so that every lookup takes the slow
// path and is seen there. Ordinary runs pay nothing for it.
func (s *scheduled) runWatched(w *World, timed bool) []Type {
	watch := &audit{system: s}
	w.audit = watch
	w.kinds.Store(newKindTable(nil))
	w.openShortcuts()
	defer func() {
		w.audit = nil
		w.kinds.Store(w.known)
		w.openShortcuts()
	}()
	s.call(w, timed)
	return watch.undeclared
}

func (w *World) watchedDigest(t Type) digest {
	d, _ := w.digestOf(w.kind(t)) // writes to what is not plain data go unchecked
	return d
}
