package physics

import (
	"errors"
	"fmt"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// leanEngine can leave out of its state the shapes that a load makes again.
type leanEngine interface {
	AppendLean(dst []byte, known func(tag uint64) bool) []byte
	UnmarshalLean(data []byte, shapes func(tag uint64) []engine.Shape) (changed []uint64, err error)
}

// save adds the engine's state to a file. An earlier hook that empties a body's
// Shapes, as a map does, has promised to fill them in again on the way in.
func (s *simulation) save(f *ecs.File) (err error) {
	var state []byte
	if lean, ok := s.engine().(leanEngine); ok {
		state = lean.AppendLean(nil, func(tag uint64) bool {
			b, found := ecs.Lookup[Body](f.World, ecs.Entity(tag))
			return found && b.Shapes == nil
		})
	} else if state, err = s.engine().AppendBinary(nil); err != nil {
		return fmt.Errorf("physics: %w", err)
	}
	f.States[ecs.TypeOf[simulation]()] = state
	return nil
}

func (s *simulation) load(f *ecs.File) error {
	state, found := f.States[ecs.TypeOf[simulation]()]
	if !found {
		s.startAfresh(f)
		return nil
	}
	for e, l := range ecs.Each[link](f.World) {
		if b, ok := ecs.Lookup[Body](f.World, e); ok && l.shapes == 0 { // an older file has no stamp
			l.shapes, b.scale = stampOf(b.Shapes), naturalSize
		}
	}
	if f.Version == 1 {
		keepSizes(f.World)
	}
	// Only the engine can say whether it takes the state, and it must stay as it is for now.
	before, err := s.engine().AppendBinary(nil)
	if err == nil {
		_, err = s.read(state, f.World)
		err = errors.Join(err, s.engine().UnmarshalBinary(before))
	}
	if err != nil {
		return fmt.Errorf("physics: %w", err)
	}
	f.Then(func() {
		changed, _ := s.read(state, s.world)
		for _, tag := range changed {
			if b, found := ecs.Lookup[Body](s.world, ecs.Entity(tag)); found {
				b.Rebuild()
			}
		}
		for _, l := range ecs.Each[link](s.world) {
			s.lastID = max(s.lastID, l.id)
		}
	})
	return nil
}

// read gives the engine a state, with the shapes of a world's bodies.
func (s *simulation) read(state []byte, w *ecs.World) (changed []uint64, err error) {
	lean, ok := s.engine().(leanEngine)
	if !ok {
		return nil, s.engine().UnmarshalBinary(state)
	}
	space := ecs.Resource[ledger](w).settings.space()
	return lean.UnmarshalLean(state, func(tag uint64) []engine.Shape {
		s.shapes = s.shapes[:0]
		if b, found := ecs.Lookup[Body](w, ecs.Entity(tag)); found {
			s.shapes = space.appendShapes(s.shapes, b.Shapes, b.scale)
		}
		return s.shapes
	})
}

// startAfresh takes a file from before the game had physics: the engine is
// emptied, and gets whatever bodies the file has as new ones.
func (s *simulation) startAfresh(f *ecs.File) {
	if f.Version == 1 { // which cannot tell a resource that it lacks from one at its default
		*ecs.Resource[Settings](f.World) = *ecs.Resource[Settings](s.world)
	}
	*ecs.Resource[ledger](f.World) = ledger{}
	for e := range ecs.Each[link](f.World) {
		ecs.Remove[link](f.World, e)
	}
	for e := range ecs.Each[jointLink](f.World) {
		ecs.Remove[jointLink](f.World, e)
	}
	f.Then(func() {
		for id := range s.lastID {
			s.engine().RemoveBody(id + 1)
		}
		s.engine().Step(1.0 / peteca.TickRate) // whose events end the old world's contacts, unheard
	})
}
