package ecs

import "slices"

// Watch lets a plugin answer questions about components as they are at this
// moment, without reading all of them for each question. Systems change
// components through pointers, so a Watch follows which pointers are handed out.
// It is no part of the world's state, and costs nothing until it is reviewed.
type Watch struct {
	world *World
	kinds []*kind

	on      bool     // it has been reviewed during this system
	touched []Entity // since then
	looped  bool     // a loop has had its components
	inLoop  bool     // it has been reviewed since the outermost open loop began
}

// NewWatch returns a Watch of some types of component, and of changes of parent.
func NewWatch(w *World, types ...Type) *Watch {
	x := &Watch{world: w, kinds: []*kind{w.childKind}}
	for _, t := range types {
		x.kinds = append(x.kinds, w.kind(t))
	}
	for _, k := range x.kinds {
		k.onRemove = append(k.onRemove, x.note)
	}
	w.observed = true
	return x
}

// Review calls one for each entity whose components may have been changed, added
// or removed since the last review; it may be dead, or come twice. Where that could
// be any entity it calls all instead: once in each system, and after a loop over the
// components. So what a loop writes through its own pointers, or through an
// [Accessor], may be missed until the outermost loop ends.
func (x *Watch) Review(one func(Entity), all func()) {
	const keptPointers = 4 // a system may write again through the last few that it got
	w, followed := x.world, x.on
	if x.stop(); !followed {
		x.touched = x.touched[:0]
	}
	if !followed || x.looped && !x.inLoop {
		all()
	} else {
		for _, e := range x.touched {
			one(e)
		}
	}
	if w.shared {
		return
	}
	x.touched = slices.Delete(x.touched, 0, max(len(x.touched)-keptPointers, 0))
	x.inLoop = w.loops.Load() > 0
	x.on, x.looped = true, x.inLoop
	w.watches = append(w.watches, x)
	for _, k := range x.kinds {
		k.watches = append(k.watches, x)
		w.openShortcut(k)
	}
}

func (x *Watch) stop() {
	if !x.on {
		return
	}
	is := func(other *Watch) bool { return other == x }
	x.on, x.world.watches = false, slices.DeleteFunc(x.world.watches, is)
	for _, k := range x.kinds {
		k.watches = slices.DeleteFunc(k.watches, is)
		x.world.openShortcut(k)
	}
}

func (w *World) endWatches() {
	for len(w.watches) > 0 {
		w.watches[0].stop()
	}
}

func (x *Watch) note(e Entity) {
	switch n := len(x.touched); {
	case !x.on, n > 0 && x.touched[n-1] == e:
	case n > x.world.alive: // reading all of them would cost less
		x.touched, x.looped, x.inLoop = x.touched[:0], true, false
	default:
		x.touched = append(x.touched, e)
	}
}

// handOut notes a pointer to e's component, or with no entity a loop over all of them.
func (w *World) handOut(k *kind, e Entity) {
	w.mu.Lock() // readers may be side by side
	defer w.mu.Unlock()
	for _, x := range k.watches {
		if e == 0 {
			x.looped = true
		} else {
			x.note(e)
		}
	}
}

// lend is handOut for a loop.
func (w *World) lend(kinds ...*kind) {
	for _, k := range kinds {
		if len(k.watches) > 0 {
			w.handOut(k, 0)
		}
	}
}
