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

// Every step compares every body with its link, so this file reads their numbers
// two at a time, as bits. A test changes each field in turn.

// pair returns the bits of a number and of the four bytes that follow it.
func pair[T float32 | int32 | engine.Layers](first *T) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Pointer(first))[:])
}

// untouched returns how many of the first bodies have the very bits that their links remember.
func (p plane) untouched(entities []ecs.Entity, bodies []Body, transforms []components.Transform, links []link) int {
	second := p.second()
	bodies, transforms, links = bodies[:len(entities)], transforms[:len(entities)], links[:len(entities)]
	for i, e := range entities {
		b, t, l := &bodies[i], &transforms[i], &links[i]
		wide := uint64(e^b.owner) | (pair(&t.Position[0]) ^ pair(&l.position[0])) | (pair(&t.Position[2]) ^ pair(&l.position[2])) |
			(pair(&t.Rotation.V[0]) ^ pair(&l.rotation.V[0])) | (pair(&b.Velocity[0]) ^ pair(&l.velocity[0])) | (pair(&b.AntiGravity) ^ pair(&l.traits.AntiGravity))
		narrow := (math.Float32bits(t.Rotation.V[2]) ^ math.Float32bits(l.rotation.V[2])) | (math.Float32bits(b.Spin) ^ math.Float32bits(l.spin)) |
			(math.Float32bits(b.SpinDrag) ^ math.Float32bits(l.traits.SpinDrag)) | uint32(b.Kind^l.traits.Kind) |
			(math.Float32bits(t.Scale[0]) ^ math.Float32bits(b.scale[0])) | (math.Float32bits(t.Scale[second]) ^ math.Float32bits(b.scale[1]))
		if wide|uint64(narrow) != 0 || b.Upright != l.traits.Upright || stampOf(b.Shapes) != l.shapes {
			return i
		}
	}
	return len(entities)
}

// stampOf returns a number, never zero, that changes when the shapes do.
func stampOf(shapes []Shape) (stamp uint64) {
	mix := func(stamp, word uint64) uint64 { return bits.RotateLeft64(stamp, 23) + word*0x9e3779b97f4a7c15 }
	for i := range shapes {
		s := &shapes[i]
		for k := range min(uint32(s.Count), engine.MaxPoints) {
			stamp = mix(stamp, pair(&s.Points[k%engine.MaxPoints][0]))
		}
		stamp = mix(mix(mix(mix(mix(stamp, pair(&s.Count)), pair(&s.Density)), pair(&s.Bounce)), pair(&s.Layer)), pair(&s.OneWay[0]))
		if s.Sensor {
			stamp++
		}
		if s.Report {
			stamp += 2
		}
	}
	return max(stamp, 1)
}
