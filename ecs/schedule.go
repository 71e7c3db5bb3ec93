package ecs

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"
)

// Stage names a step of a schedule.
type Stage string

// Schedule runs systems on a world: stage by stage, and within a stage in the
// order that they were added, unless Before and After say otherwise.
type Schedule struct {
	// Audit makes declared systems run alone, and panic if one uses a type
	// that it did not declare or changes one that it declared as read.
	Audit bool
	// Timed makes each round measure its systems, for [Schedule.Timings].
	Timed bool
	// Begin, if set, opens each round, before any stage or gate.
	Begin System
	// Trace, if set, is called after each system with the types that it and its
	// conditions used, for a tool that looks for the cause of a change. Begin has
	// no name, and systems that run side by side come together. It turns Audit off.
	Trace func(system string, used []Type)

	stages []*stage
	order  []*scheduled // of all stages, as last built
	built  bool
}

type stage struct {
	name    Stage
	gate    Condition
	systems []*scheduled
	batches [][]*scheduled // each may run side by side
}

// NewSchedule returns a schedule with these stages, in this order.
func NewSchedule(stages ...Stage) *Schedule {
	s := &Schedule{}
	for _, name := range stages {
		s.stages = append(s.stages, &stage{name: name})
	}
	return s
}

func (s *Schedule) stage(name Stage) *stage {
	for _, st := range s.stages {
		if st.name == name {
			return st
		}
	}
	panic(fmt.Sprintf("ecs: the schedule has no stage %q: use one that it was made with", name))
}

// Add appends systems to a stage.
func (s *Schedule) Add(stage Stage, systems ...System) Systems {
	var group Systems
	for _, system := range systems {
		group.list = append(group.list, &scheduled{run: system, stage: stage, name: system.Name(), id: system.fullName()})
	}
	st := s.stage(stage)
	st.systems, s.built = append(st.systems, group.list...), false
	return group
}

// Gate runs a stage only when the condition holds at its start.
func (s *Schedule) Gate(stage Stage, condition Condition) { s.stage(stage).gate = condition }

// Build orders the systems. It reports a cycle, or a Before or an After that
// the order of the stages contradicts, by naming the systems.
func (s *Schedule) Build() error {
	for i, st := range s.stages {
		var order []*scheduled
		for _, system := range st.systems {
			if err := cmp.Or(
				st.check(system, "before", system.before, s.stages[i:], s.stages[:i]),
				st.check(system, "after", system.after, s.stages[:i+1], s.stages[i+1:]),
			); err != nil {
				return err
			}
			if err := st.place(system, &order, nil); err != nil {
				return err
			}
		}
		st.batches = batch(order)
	}
	s.number()
	s.built = true
	return nil
}

// number gives each system its place in the order, and a label that no other has.
func (s *Schedule) number() {
	s.order = nil
	namesakes, slot := map[string]int{}, 0
	for _, st := range s.stages {
		for _, batch := range st.batches {
			slot++
			for _, system := range batch {
				system.index, system.slot, system.label = len(s.order), slot, string(st.name)+"/"+system.lastingName()
				if namesakes[system.label]++; namesakes[system.label] > 1 {
					system.label += fmt.Sprint("#", namesakes[system.label])
				}
				s.order = append(s.order, system)
			}
		}
	}
}

// check fails if a system that is named runs only in the wrong stages. One that
// runs in none is no error: its plugin may be optional.
func (st *stage) check(system *scheduled, relation string, names []string, right, wrong []*stage) error {
	for _, name := range names {
		found, _ := findSystem(right, name)
		if other, where := findSystem(wrong, name); found == nil && other != nil {
			return fmt.Errorf("ecs: system %s, in stage %s, cannot run %s %s, in stage %s: add it to that stage", system.name, st.name, relation, other.name, where)
		}
	}
	return nil
}

func findSystem(stages []*stage, name string) (*scheduled, Stage) {
	for _, st := range stages {
		for _, system := range st.systems {
			if system.is(name) {
				return system, st.name
			}
		}
	}
	return nil, ""
}

// place appends a system to order, after all that must precede it.
func (st *stage) place(system *scheduled, order *[]*scheduled, waiting []*scheduled) error {
	if slices.Contains(*order, system) {
		return nil
	}
	if i := slices.Index(waiting, system); i >= 0 {
		var names []string
		for _, s := range append(waiting[i:], system) {
			names = append(names, s.name)
		}
		return fmt.Errorf("ecs: systems in stage %s form a cycle (%s): remove one Before or After", st.name, strings.Join(names, " after "))
	}
	for _, other := range st.systems {
		if other.precedes(system) {
			if err := st.place(other, order, append(waiting, system)); err != nil {
				return err
			}
		}
	}
	*order = append(*order, system)
	return nil
}

// batch groups neighbours that do not conflict. Batches never depend on the
// number of workers, and so neither does any result.
func batch(order []*scheduled) (batches [][]*scheduled) {
	for _, system := range order {
		last := len(batches) - 1
		if last < 0 || slices.ContainsFunc(batches[last], func(s *scheduled) bool { return s.conflicts(system) }) {
			batches, last = append(batches, nil), last+1
		}
		batches[last] = append(batches[last], system)
	}
	return batches
}

// Run runs one round of every stage. It panics with Build's error, if any.
func (s *Schedule) Run(w *World) {
	w.mustBeIdle("Schedule.Run")
	w.running = true
	defer func() { w.running, w.turn, w.asking = false, nil, false }()
	if s.Begin != nil && s.Trace != nil {
		s.Trace("", w.typesUsedBy(func() { s.Begin(w) }))
	} else if s.Begin != nil {
		s.Begin(w)
	}
	if !s.built {
		if err := s.Build(); err != nil {
			panic(err)
		}
	}
	w.follow(s.order)
	for _, st := range s.stages {
		open := st.gate == nil || st.gate(w)
		for _, batch := range st.batches {
			w.now++
			w.endWatches()
			for _, system := range batch {
				system.took = 0
			}
			if open && s.Trace != nil {
				s.traceBatch(w, batch)
			} else if open {
				s.runBatch(w, batch)
			}
		}
	}
	w.EndRound()
}

func (s *Schedule) runBatch(w *World, batch []*scheduled) {
	first := batch[0]
	if !w.beginTurn(first) {
		return
	}
	switch {
	case !first.declared:
		first.call(w, s.Timed)
	case s.Audit && s.Trace == nil:
		w.share(len(batch), 1, func(i int) { batch[i].runAudited(w, s.Timed) })
	default:
		w.runDeclared(batch, s.Timed)
	}
	w.locked() // which ends a loop that the system left by a panic
	w.endTurn(batch)
}

func (w *World) runDeclared(batch []*scheduled, timed bool) {
	w.share(len(batch), w.workers, func(i int) { batch[i].call(w, timed) })
}

//nolint:forbidigo // timings are kept outside the world
func (s *scheduled) call(w *World, timed bool) {
	if !timed {
		s.run(w)
		return
	}
	start := time.Now()
	s.run(w)
	s.took = time.Since(start)
}

// Timing is how long a system took in the last round, if the schedule is Timed.
type Timing struct {
	Stage  Stage
	System string
	Took   time.Duration
}

// Timings yields every system, in running order.
func (s *Schedule) Timings() iter.Seq[Timing] {
	return func(yield func(Timing) bool) {
		for _, st := range s.stages {
			for _, batch := range st.batches {
				for _, system := range batch {
					if !yield(Timing{st.name, system.name, system.took}) {
						return
					}
				}
			}
		}
	}
}
