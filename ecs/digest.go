package ecs

import "unsafe"

// Digest is the hash of one part of the simulation. Two worlds whose hashes differ
// have a part that differs, or that only one of them has.
type Digest struct {
	Part Part
	// Entity is zero for a resource or events.
	Entity Entity
	// Type is the name of the component, the resource or the events.
	Type string
	Sum  uint64
}

// Part is what a [Digest] covers.
type Part uint8

// The parts of a simulation.
const (
	ComponentPart Part = iota
	ResourcePart
	EventsPart
	// PlacePart is that an entity is alive, and where it comes in a loop over all. It has no Type.
	PlacePart
)

// Digests takes [World.Hash] apart, for finding where two worlds differ. It fails as that does.
func (w *World) Digests() (all []Digest, err error) {
	for _, k := range w.known.sorted {
		if k.class != Simulation || k.unused() {
			continue
		}
		if _, err := k.plain(); err != nil {
			return nil, err
		}
		all = w.appendDigests(all, k)
	}
	place := uint64(0)
	for _, a := range w.ordered {
		for i := 0; i < len(a.entities) && !a.local(); i++ {
			all, place = append(all, Digest{PlacePart, a.entities[i], "", place}), place+1
		}
	}
	return all, nil
}

func (w *World) appendDigests(all []Digest, k *kind) []Digest {
	for _, a := range k.archetypes {
		for row := 0; row < len(a.entities) && !a.local(); row++ {
			var d digest
			d.values(k.layout, unsafe.Add(k.bases[a.index], uintptr(row)*k.size), 1)
			all = append(all, Digest{ComponentPart, a.entities[row], k.name, uint64(d)})
		}
	}
	var resource, events digest
	if resource.resource(k, k.resource); resource != 0 {
		all = append(all, Digest{ResourcePart, 0, k.name, uint64(resource)})
	}
	if events.freshEvents(k.layout, &k.events, w.lastRound); events != 0 {
		all = append(all, Digest{EventsPart, 0, k.name, uint64(events)})
	}
	return all
}
