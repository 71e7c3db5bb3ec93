package physics

import (
	"encoding/binary"
	"math"
	"math/bits"
	"unsafe"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// Every step compares every body with its link, so this file reads their fields
// two at a time, as bits. A test changes each field in turn.

// pair returns the bits of a number and of the four bytes that follow it.
func pair[T float32 | int32 | engine.Layers](first *T) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Pointer(first))[:])
}

// flags returns the bits of a byte and of the one that follows it.
func flags[T bool | engine.Kind](first *T) uint16 {
	return binary.LittleEndian.Uint16((*[2]byte)(unsafe.Pointer(first))[:])
}

// untouched returns how many of the first bodies have the very bits that their links remember.
// It stops at a bulky one, which is for the [rota] to judge.
func (p plane) untouched(entities []ecs.Entity, bodies []Body, transforms []components.Transform, links []link) int {
	const block = 64
	for at := 0; at < len(entities); at += block {
		part := entities[at:min(at+block, len(entities))]
		if n := sameStamps(bodies[at:][:p.unmoved(part, bodies[at:], transforms[at:], links[at:])], links[at:]); n < len(part) {
			return at + n
		}
	}
	return len(entities)
}

// sameStamps has a short loop of its own, with no call for a circle, so that the processor
// fetches many bodies' shapes at once. Waiting for them is most of its time.
func sameStamps(bodies []Body, links []link) int {
	links = links[:len(bodies)]
	for i := range bodies {
		if shapes := bodies[i].Shapes; len(shapes) == 1 && shapes[0].Count == 1 {
			if s := &shapes[0]; links[i].shapes != counted(stampOutline(0, s)+stampMatter(s)+stampSurface(s), 1) {
				return i
			}
		} else if len(shapes) >= bulky || links[i].shapes != stampOf(shapes) {
			return i
		}
	}
	return len(bodies)
}

func (p plane) unmoved(entities []ecs.Entity, bodies []Body, transforms []components.Transform, links []link) int {
	bodies, transforms, links = bodies[:len(entities)], transforms[:len(entities)], links[:len(entities)]
	for i, e := range entities {
		b, t, l := &bodies[i], &transforms[i], &links[i]
		scale := pair(&t.Scale[0])
		if p == ground {
			scale = scale&math.MaxUint32 | pair(&t.Scale[1])&^math.MaxUint32
		}
		place := (pair(&t.Position[0]) ^ pair(&l.position[0])) | (pair(&t.Position[2]) ^ pair(&l.position[2])) |
			(pair(&t.Rotation.V[0]) ^ pair(&l.rotation.V[0])) | (pair(&t.Rotation.V[1]) ^ pair(&l.rotation.V[1])) | (scale ^ pair(&b.scale[0]))
		motion := (pair(&b.Velocity[0]) ^ pair(&l.velocity[0])) | (pair(&b.Velocity[1]) ^ pair(&l.velocity[1]))
		traits := uint64(flags(&b.Kind)^flags(&l.traits.Kind)) | (pair(&b.AntiGravity) ^ pair(&l.traits.AntiGravity)) | (pair(&b.Drag) ^ pair(&l.traits.Drag))
		if place|motion|traits|uint64(e^b.owner) != 0 {
			return i
		}
	}
	return len(entities)
}

// fold mixes two words with one multiplication, as Wang Yi's wyhash does. The constants
// are pairs of NaNs, so that no valid shape makes a factor zero.
func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0xffe1a2b3ffc5d7e9, b^0xffd3c5b7fff9e1a3)
	return high ^ low
}

// stampOf returns a number, never zero, that changes when the shapes do. Its low 16 bits count them.
func stampOf(shapes []Shape) (stamp uint64) {
	for i := range shapes {
		s := &shapes[i]
		stamp = stampOutline(stamp, s) + stampMatter(s) + stampSurface(s)
		for k := int32(1); k < s.Count && k < engine.MaxPoints; k++ {
			stamp = fold(stamp, pair(&s.Points[k][0]))
		}
	}
	return counted(stamp, len(shapes))
}

// These three are apart so that each is inlined.

func stampOutline(stamp uint64, s *Shape) uint64 {
	return fold(stamp^pair(&s.Count), pair(&s.Points[0][0]))
}

func stampMatter(s *Shape) uint64 { return fold(pair(&s.Density), pair(&s.Layer)) }

func stampSurface(s *Shape) uint64 {
	return fold(pair(&s.Bounce), pair(&s.OneWay[0])) + uint64(flags(&s.Sensor))<<17
}

func counted(stamp uint64, shapes int) uint64 {
	return stamp&^math.MaxUint16 | 1<<16 | uint64(uint16(shapes))
}
