package peteca

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/peteca-engine/peteca/ecs"
)

// state is the resource behind one type of game state.
type state[S comparable] struct {
	Current, Next    S
	Pending, Started bool
}

// During marks an entity that is despawned when the game leaves State.
type During[S comparable] struct{ State S }

// State returns the game's state of type S, such as a menu or a level. It
// starts at S's zero value. States of different types are independent, and S
// must be a declared type: [SetState], [In], [OnEnter] and [OnExit] panic on a
// plain int, string or bool, which is what an untyped constant would become.
func State[S comparable](w *ecs.World) S { return ecs.Resource[state[S]](w).Current }

// SetState asks for a change of state, which happens at the start of the next
// [First] or [UI] stage. Setting the current state leaves it and enters it
// again, which restarts a level. A press that a system has read by then is spent,
// so that the key which leaves one state does not also leave the next.
//
// With a [Transition], such as a [Fade], the game goes on until the screen is covered, and
// the change comes then. Asking again meanwhile changes only which state is next.
//
// A change to another state that follows a [SaveSlot] in one tick waits for that save.
func SetState[S comparable](w *ecs.World, next S, through ...Transition) {
	mustBeState(next)
	if len(through) > 1 {
		panic("peteca: SetState was given several transitions: give it one")
	}
	app := appOf(w)
	if app.slots.holds(next != State[S](w)) && !Input(w).Online() {
		through := slices.Clone(through)
		app.slots.hold(func() { setState(w, next, through) })
		return
	}
	setState(w, next, through)
}

func setState[S comparable](w *ecs.World, next S, through []Transition) {
	t := transitionsOf[S](appOf(w))
	if len(through) == 1 && through[0].Duration > 0 {
		ecs.Resource[delayed[S]](w).delay(w, next, through[0])
		return
	}
	if t.delays {
		ecs.Resource[delayed[S]](w).cancel(w)
	}
	s := ecs.Resource[state[S]](w)
	s.Next, s.Pending = next, true
}

// In returns a condition that holds in any of the states.
func In[S comparable](states ...S) ecs.Condition {
	for _, s := range states {
		mustBeState(s)
	}
	return func(w *ecs.World) bool { return slices.Contains(states, State[S](w)) }
}

// OnEnter runs systems whenever the game enters a state, the first one too.
func OnEnter[S comparable](app *App, s S, systems ...ecs.System) {
	mustBeState(s)
	t := transitionsOf[S](app)
	t.enter[s] = append(t.enter[s], systems...)
}

// OnExit runs systems whenever the game leaves a state.
func OnExit[S comparable](app *App, s S, systems ...ecs.System) {
	mustBeState(s)
	t := transitionsOf[S](app)
	t.exit[s] = append(t.exit[s], systems...)
}

func mustBeState[S comparable](s S) {
	if t := reflect.TypeFor[S](); t.Name() != "" && t.PkgPath() == "" {
		panic(fmt.Sprintf("peteca: the state %#v is a plain %v: declare a type, as in \"type Screen %[2]v\", and give it to the constant", s, t))
	}
}

type transitions[S comparable] struct {
	enter, exit map[S][]ecs.System
	delays      bool // a change may be waiting for the curtain
}

// machine applies the pending change of one type of state.
type machine struct {
	name              string
	change, afterLoad ecs.System
}

func transitionsOf[S comparable](app *App) *transitions[S] {
	t := ecs.Attached[transitions[S]](app.World)
	if t == nil {
		t = &transitions[S]{enter: map[S][]ecs.System{}, exit: map[S][]ecs.System{}}
		ecs.Attach(app.World, t)
		app.World.Register(ecs.TypeOf[state[S]](), ecs.TypeOf[During[S]](), ecs.TypeOf[delayed[S]](), ecs.TypeOf[curtain]())
		// A new slice, as changeStates may be looping over the old one.
		app.machines = append(slices.Clone(app.machines), machine{ecs.TypeOf[S]().String(), t.change, dropLocalsOfOtherStates[S]})
		slices.SortStableFunc(app.machines, func(a, b machine) int { return strings.Compare(a.name, b.name) })
	}
	return t
}

func changeStates(w *ecs.World) {
	if clock := Clock(w); (clock.Paused || clock.Scale == 0) && clock.Delta > 0 { // paused in this tick
		Input(w).Spend()
	}
	for _, m := range appOf(w).machines {
		m.change(w)
	}
}

func (t *transitions[S]) change(w *ecs.World) {
	s := ecs.Resource[state[S]](w)
	if t.delays {
		if d := ecs.Resource[delayed[S]](w); d.Waiting && ecs.Resource[curtain](w).covers() {
			s.Next, s.Pending = d.Next, true
			d.cancel(w)
		}
	}
	// Started stays false where nothing is entered: such a machine may exist
	// in one timeline of a rollback and not in the other.
	switch {
	case len(t.enter) > 0 && !s.Started && !s.Pending:
		s.Next = s.Current
	case !s.Pending:
		return
	case s.Started || len(t.enter) == 0:
		t.leave(w, s.Current)
	}
	Input(w).Spend()
	s.Current, s.Pending, s.Started = s.Next, false, len(t.enter) > 0
	for _, enter := range t.enter[s.Current] {
		enter(w)
	}
}

func (t *transitions[S]) leave(w *ecs.World, old S) {
	for _, exit := range t.exit[old] {
		exit(w)
	}
	for e, during := range ecs.Each[During[S]](w) {
		if during.State == old {
			w.Despawn(e)
		}
	}
}

// resumeStates follows a load. A state that came in it may have a change on its
// way, though no system of this run has mentioned its type.
func (a *App) resumeStates() {
	for _, value := range a.World.Resources() {
		if s, ok := reflect.TypeAssert[anyState](value.Addr()); ok {
			s.addMachine(a)
		}
	}
	for _, m := range a.machines {
		m.afterLoad(a.World)
	}
}

type anyState interface{ addMachine(*App) }

func (*state[S]) addMachine(app *App) { transitionsOf[S](app) }

// dropLocalsOfOtherStates follows a load, which keeps local entities.
func dropLocalsOfOtherStates[S comparable](w *ecs.World) {
	for e, during := range ecs.Each[During[S]](w) {
		if during.State != State[S](w) && ecs.Has[ecs.LocalEntity](w, e) {
			w.Despawn(e)
		}
	}
}
