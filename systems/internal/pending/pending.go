// Package pending lets a physics query see bodies as they are, and not as the
// last step left them, without changing the simulation.
//
// Telling the engine early would be simpler. But bots, drawing and local systems
// ask too, and the engine's state would then depend on whether they had. So the
// bodies that the game has added or changed since the step are copied to a second
// engine, which is no part of the world. A query asks both, and in the first it
// passes through the entities of the [Set].
package pending

import "github.com/peteca-engine/peteca/ecs"

// Bodies is what a physics plugin knows of its entities. It only reads the world.
type Bodies interface {
	// Few reports whether there are so few that each query can afford to read them all.
	Few() bool
	// Each visits at least the entities that differ, in an order that depends on the simulation alone.
	Each(visit func(ecs.Entity))
	// Differs reports whether e has a body, and that is not as the engine has it.
	// The stamp changes with whatever a query could notice of such a body.
	Differs(e ecs.Entity) (stamp uint64, differs bool)
	// Copy gives e's body to the second engine, and returns its id there, or zero if it is not valid.
	Copy(e ecs.Entity) (id uint32)
	// Drop takes a copy out of the second engine.
	Drop(id uint32)
}

// Set is the entities that differ from what the engine has.
type Set struct {
	world  *ecs.World
	bodies Bodies
	watch  *ecs.Watch
	copies map[ecs.Entity]copied
	scans  uint32

	look, lookBelow func(ecs.Entity) // methods, bound once
}

type copied struct {
	id, scan uint32
	stamp    uint64
}

// New returns a set that follows the components of some types, and changes of parent.
func New(w *ecs.World, bodies Bodies, types ...ecs.Type) *Set {
	s := &Set{world: w, bodies: bodies, watch: ecs.NewWatch(w, types...), copies: map[ecs.Entity]copied{}}
	s.look, s.lookBelow = s.examine, s.examineFamily
	return s
}

// Refresh brings the set and the second engine up to date, and reports whether they hold anything.
func (s *Set) Refresh() bool {
	if s.bodies.Few() {
		s.scan()
	} else {
		s.watch.Review(s.lookBelow, s.scan)
	}
	return len(s.copies) > 0
}

// Notice is Refresh for one entity and its descendants, for a caller that knows of no other change.
func (s *Set) Notice(e ecs.Entity) bool {
	s.examineFamily(e)
	return len(s.copies) > 0
}

// CopyOf returns the id of an entity's copy, and reports whether the entity is in the set.
func (s *Set) CopyOf(e ecs.Entity) (id uint32, has bool) {
	c, has := s.copies[e]
	return c.id, has
}

// Skips reports whether the engine's body of a tag is out of date.
func (s *Set) Skips(tag uint64) bool {
	if len(s.copies) == 0 {
		return false
	}
	_, has := s.copies[ecs.Entity(tag)]
	return has
}

func (s *Set) scan() {
	s.scans++
	s.bodies.Each(s.look)
	// The order is a map's, which decides only the ids of later copies.
	for e, c := range s.copies {
		if c.scan != s.scans {
			s.forget(e, c)
		}
	}
}

func (s *Set) examineFamily(e ecs.Entity) {
	s.examine(e)
	for child := range s.world.Children(e) {
		s.examineFamily(child)
	}
}

func (s *Set) examine(e ecs.Entity) {
	stamp, differs := s.bodies.Differs(e)
	c, had := s.copies[e]
	if had && (!differs || stamp != c.stamp) {
		s.forget(e, c)
		had = false
	}
	if !differs {
		return
	}
	if !had {
		c.id = s.bodies.Copy(e)
	}
	s.copies[e] = copied{c.id, s.scans, stamp}
}

func (s *Set) forget(e ecs.Entity, c copied) {
	s.bodies.Drop(c.id)
	delete(s.copies, e)
}
