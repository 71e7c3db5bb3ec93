package peteca

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/peteca-engine/peteca/ecs"
)

// LoadWorld is [ecs.World.Load] for an app. Called before the first tick, it waits
// for the start systems, so that the game has its assets and controls, and an error
// then ends the game. A file from outside the run is no input: see [EndRecording].
//
// A load of either kind runs no start system and no [OnEnter]: see [App.AfterLoad].
// It begins again each [LoadInBackground] that was under way at the save, and
// refuses a file of another run unless that load is under way. [SaveSlot] waits for them.
func LoadWorld(w *ecs.World, file io.Reader) (err error) {
	app := appOf(w)
	if Input(w).Online() {
		return errors.New("a world cannot be loaded during an online match")
	}
	if app.started() {
		return w.Load(file)
	}
	var data bytes.Buffer
	data.Grow(1) // so that an empty file is not nil
	if _, err = data.ReadFrom(io.LimitReader(file, 1<<30+1)); err == nil {
		app.earlyWorld = data.Bytes()
	}
	return err
}

func (a *App) loadEarlyWorld() {
	if file := a.earlyWorld; file != nil {
		a.earlyWorld = nil
		if err := a.World.Load(bytes.NewReader(file)); err != nil {
			Fail(a.World, err)
		}
	}
}

// AfterLoad runs systems whenever a saved world has replaced the game's, to make
// what no file holds, such as a camera that is an [ecs.LocalEntity].
func (a *App) AfterLoad(systems ...ecs.System) { a.afterLoad = append(a.afterLoad, systems...) }

// unfinishedLoads is the resource, in a file alone, that names the background loads under way.
type unfinishedLoads struct{ Names []string }

func (*unfinishedLoads) Describe() ecs.Description {
	return ecs.About[unfinishedLoads]{Name: "peteca.unfinishedLoads"}
}

// ForgetLoad keeps a background load out of a world that is being saved, for a
// plugin that finishes its own when the world is loaded. Call it in [ecs.World.OnSave].
func ForgetLoad(f *ecs.File, name string) {
	loads := ecs.Resource[unfinishedLoads](f.World)
	if i := slices.Index(loads.Names, name); i >= 0 {
		loads.Names = slices.Delete(loads.Names, i, i+1)
	}
}

func (a *App) hookIntoSavedWorlds() {
	a.World.OnSave(-1000, func(f *ecs.File) error {
		loads := ecs.Resource[unfinishedLoads](f.World)
		for _, load := range a.loads {
			loads.Names, a.restarts[load.name] = append(loads.Names, load.name), load.restart
		}
		return nil
	})
	a.World.OnLoad(1000, a.welcome)
}

func (a *App) welcome(f *ecs.File) error {
	loads := ecs.Resource[unfinishedLoads](f.World)
	names := loads.Names
	loads.Names = nil
	for _, load := range a.loads {
		if slices.Contains(names, load.name) {
			a.restarts[load.name] = load.restart
		}
	}
	for _, name := range names {
		if a.restarts[name] == nil {
			return fmt.Errorf("it was saved while %q was loading in the background, and this run is not loading that: begin it first", name)
		}
	}
	f.First(func() {
		if a.err == nil {
			a.applySlotChanges(true)
		}
	})
	f.Then(func() {
		ecs.Resource[started](a.World).done = true
		a.resumeStates()
		for _, name := range names {
			if !slices.ContainsFunc(a.loads, func(l *backgroundLoad) bool { return l.name == name }) {
				a.restarts[name]()
			}
		}
		for _, system := range a.afterLoad {
			system(a.World)
		}
	})
	return nil
}
