package peteca

import (
	"runtime"
	"slices"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
)

// LoadInBackground calls load on another goroutine, where it must not touch the
// world. Just before some later tick, deliver gets what it returned, unless it
// failed; either way, that tick's input lists the name among its Loads.
//
// Which tick that is counts as input, so a replay waits for the load at the same
// one. In tests, headless runs, autoplay and online matches it is always the next. A load that only a
// wrong guess began is not delivered, and a tick that runs again calls load again. A world
// that was saved during the load begins it again when it is loaded: see [LoadWorld].
func LoadInBackground[T any](w *ecs.World, name string, load func() (T, error), deliver func(*ecs.World, T)) {
	app := appOf(w)
	job := &backgroundLoad{name: name, done: make(chan struct{}), restart: func() { LoadInBackground(w, name, load, deliver) }}
	app.loads = append(app.loads, job)
	go func() {
		defer close(job.done)
		value, err := load()
		job.err, job.deliver = err, func(w *ecs.World) { deliver(w, value) }
	}()
}

// Loading reports whether a load that [LoadInBackground] began has yet to reach a tick.
func Loading(w *ecs.World) bool { return len(appOf(w).loads) > 0 }

// backgroundLoad is work under way on another goroutine.
type backgroundLoad struct {
	name    string
	done    chan struct{} // closed once err and deliver are set
	err     error
	deliver func(*ecs.World)
	restart func()
	listed  bool // in the input of the tick that is about to run
}

// claimLoads waits for the loads that a tick lists already, as one that is
// played again does. It returns the first that is not under way, or that fails
// now and did not then.
func (a *App) claimLoads(listed []input.Load) (mismatch *input.Load) {
	for _, want := range listed {
		problem := "the game is not loading it"
		if i := slices.IndexFunc(a.loads, func(l *backgroundLoad) bool { return l.name == want.Name && !l.listed }); i >= 0 {
			problem = a.loads[i].await().Error
			if want.Error != "" {
				problem = ""
			}
		}
		if problem != "" && mismatch == nil {
			mismatch = &input.Load{Name: want.Name, Error: problem}
		}
	}
	return mismatch
}

// listLoads adds to t the loads that are done or, if it may wait, all of them.
// Of those that share a name none overtakes another, as a recording knows a load by its name.
func (a *App) listLoads(t *input.Tick, wait bool) {
	for i, load := range a.loads {
		if load.listed || !wait && !load.isDone() {
			continue
		}
		if wait || !slices.ContainsFunc(a.loads[:i], func(l *backgroundLoad) bool { return l.name == load.name && !l.listed }) {
			t.Loads = append(t.Loads, load.await())
		}
	}
	if len(a.loads) > len(t.Loads) {
		runtime.Gosched() // where there is one thread, a loop that never rests would starve them
	}
}

func (l *backgroundLoad) isDone() bool {
	select {
	case <-l.done:
		return true
	default:
		return false
	}
}

func (l *backgroundLoad) await() input.Load {
	<-l.done
	l.listed = true
	if l.err != nil {
		return input.Load{Name: l.name, Error: l.err.Error()}
	}
	return input.Load{Name: l.name}
}

// deliverLoads hands over the listed loads, in the order in which they began.
func (a *App) deliverLoads() {
	for i := 0; i < len(a.loads); { // a delivery may begin another
		load := a.loads[i]
		if !load.listed {
			i++
			continue
		}
		a.loads = slices.Delete(a.loads, i, i+1)
		if load.err == nil {
			load.deliver(a.World)
		}
	}
}

// finishLoads is for a world that is about to give way to another peer's, which has had its loads.
// They are delivered to the old one, so that this peer too has the assets that they make.
func (a *App) finishLoads() {
	const longestChain = 100 // of deliveries that each begin a load
	for i := 0; i < longestChain && len(a.loads) > 0; i++ {
		a.listLoads(new(input.Tick), true)
		a.deliverLoads()
	}
	a.loads = nil
}
