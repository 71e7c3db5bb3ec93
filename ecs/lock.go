package ecs

import (
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unsafe"
)

// lock makes structural changes wait until the matching unlock. It is for the
// iterators of query.go, which cannot defer that: a function with a defer is not
// inlined, and their loops would take three times as long.
func (w *World) lock() { w.loops.Add(1) }

func (w *World) unlock() {
	if w.loops.Add(-1) == 0 && len(w.queued.list)+len(w.inLoop)+len(w.watches) > 0 {
		w.settle()
	}
}

// settle follows the end of the outermost loop.
func (w *World) settle() {
	w.mu.Lock() // readers may be side by side
	for _, x := range w.watches {
		x.inLoop = false
	}
	w.mu.Unlock()
	if len(w.queued.list)+len(w.inLoop) > 0 {
		w.inLoop = w.inLoop[:0]
		w.queued.Apply(w)
	}
}

// hold is lock for everything else. Defer its release.
func (w *World) hold() {
	w.holds.Add(1)
	w.lock()
}

func (w *World) releaseHold() {
	w.holds.Add(-1)
	w.unlock()
}

func (w *World) locked() bool { return w.loops.Load() != 0 && w.stillLocked() }

// caller tells apart the places that a change comes from while loops are open.
type caller struct {
	stack uintptr
	loops int32
}

// stillLocked ends the loops that a recovered panic has left, which it knows by
// their being on no goroutine's stack. It looks once for each caller in a loop.
//
//go:noinline
func (w *World) stillLocked() bool {
	if w.holds.Load() != 0 {
		return true
	}
	var here byte
	from := caller{uintptr(unsafe.Pointer(&here)), w.loops.Load()}
	if slices.Contains(w.inLoop, from) {
		return true
	}
	if loopIsOnThisStack() || loopIsOnAnyStack() {
		const mostCallers = 16
		w.inLoop = append(w.inLoop[:len(w.inLoop)%mostCallers], from)
		return true
	}
	w.loops.Store(1)
	w.unlock()
	return false
}

// iteratorFile is the file of the iterators that call lock.
func iteratorFile() string {
	_, file, _, _ := runtime.Caller(0)
	return path.Join(path.Dir(file), "query.go")
}

func loopIsOnThisStack() bool {
	var pcs [8]uintptr
	for skip := 4; ; skip += len(pcs) {
		n := runtime.Callers(skip, pcs[:])
		for _, pc := range pcs[:n] {
			if isIterator(pc) {
				return true
			}
		}
		if n < len(pcs) {
			return false
		}
	}
}

var iterators struct {
	sync.Mutex
	at map[uintptr]bool // a cache, as finding a file's name allocates
}

func isIterator(pc uintptr) bool {
	iterators.Lock()
	defer iterators.Unlock()
	is, known := iterators.at[pc]
	if !known {
		if iterators.at == nil {
			iterators.at = map[uintptr]bool{}
		}
		frame, _ := runtime.CallersFrames([]uintptr{pc}).Next()
		is = frame.File == iteratorFile()
		iterators.at[pc] = is
	}
	return is
}

// loopIsOnAnyStack finds a loop that waits for this goroutine, or that iter.Pull has suspended.
func loopIsOnAnyStack() bool {
	for size := 1 << 16; ; size *= 4 {
		stacks := make([]byte, size)
		if n := runtime.Stack(stacks, true); n < size {
			return strings.Contains(string(stacks[:n]), iteratorFile())
		}
	}
}

// queue returns where a locked world keeps its structural changes.
func (w *World) queue() *Commands {
	if w.shared {
		panic("ecs: entities and components cannot be added or removed by a system that declares its reads and writes, nor in Parallel: publish an event, or fill a Commands, for a plain system to act on")
	}
	return &w.queued
}

func (w *World) mustBeIdle(what string) {
	if w.locked() {
		panic("ecs: " + what + " inside a query loop or a hook: call it after the loop")
	}
}
