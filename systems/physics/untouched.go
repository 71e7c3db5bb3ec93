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

// untouchedScalar returns how many of the first bodies have the very bits that their links remember.
// It stops at a bulky one, which is for the [rota] to judge, and may stop at one that is not valid.
func (p plane) untouchedScalar(entities []ecs.Entity, bodies []Body, transforms []components.Transform, links []link) int {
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
		if place|motion|traits|uint64(e^b.owner) != 0 || len(b.Shapes) >= bulky || l.shapes != stampOf(b.Shapes) {
			return i
		}
	}
	return len(entities)
}

// These are pairs of NaNs, so that no valid shape makes a factor of fold zero.
const foldFirst, foldSecond = 0xffe1a2b3ffc5d7e9, 0xffd3c5b7fff9e1a3

// fold mixes two words with one multiplication, as Wang Yi's wyhash does.
func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a^foldFirst, b^foldSecond)
	return high ^ low
}

// stampOf returns a number, never zero, that changes when the shapes do. Its low 16 bits count them.
func stampOf(shapes []Shape) (stamp uint64) {
	for i := range shapes {
		s := &shapes[i]
		stamp = fold(stamp^pair(&s.Count), pair(&s.Points[0][0])) + fold(pair(&s.Density), pair(&s.Layer)) +
			fold(pair(&s.Bounce), pair(&s.OneWay[0])) + uint64(flags(&s.Sensor))<<17
		for k := int32(1); k < s.Count && k < engine.MaxPoints; k++ {
			stamp = fold(stamp, pair(&s.Points[k][0]))
		}
	}
	return stamp&^math.MaxUint16 | 1<<16 | uint64(uint16(len(shapes)))
}
