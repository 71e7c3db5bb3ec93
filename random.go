package peteca

import (
	"fmt"
	"math/bits"

	"github.com/peteca-engine/peteca/ecs"
)

// Rand is a stream of random numbers (SplitMix64). It is plain data, and its
// numbers for a seed never change. A *Rand is also a math/rand/v2 Source.
type Rand struct {
	state uint64 `ecs:"state"`
}

// NewRand returns the stream for a seed.
func NewRand(seed uint64) Rand { return Rand{seed} }

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9E3779B97F4A7C15
	z := (r.state ^ r.state>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1. It panics if n is not positive.
func (r *Rand) IntN(n int) int {
	if n <= 0 {
		panic(fmt.Sprintf("peteca: IntN(%d) has nothing to choose from: pass a positive number", n))
	}
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Float32 returns a number from 0 up to, but not including, 1.
func (r *Rand) Float32() float32 { return float32(float32(r.Uint64()>>40) / (1 << 24)) }

// Range returns a number between low and high.
func (r *Rand) Range(low, high float32) float32 { return Lerp(low, high, r.Float32()) }

// Chance returns true with probability p.
func (r *Rand) Chance(p float32) bool { return r.Float32() < p }

// Shuffle puts items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// randomStreams is an array, not a slice, so that pointers into it stay valid.
type randomStreams struct {
	seed    uint64 `ecs:"seed"`
	streams [32]struct {
		name string `ecs:"name"`
		rand Rand   `ecs:"rand"`
	} `ecs:"streams"`
}

func (*randomStreams) Describe() ecs.Description {
	return ecs.About[randomStreams]{Name: "peteca.randomStreams"}
}

type localStream struct{ rand Rand }

func (*localStream) Describe() ecs.Description { return ecs.About[localStream]{Class: ecs.Local} }

// LocalRandom returns the stream for what is no part of the rules, such as sparks
// or the pitch of a sound. Drawing from it changes no hash, and no other stream.
func LocalRandom(w *ecs.World) *Rand {
	local := ecs.Resource[localStream](w)
	if local.rand == (Rand{}) {
		// Each peer has its own, so that rules which draw from it are found out at once.
		local.rand = streamFor(Seed(w)+uint64(Input(w).LocalPlayer().Index()), "local")
	}
	return &local.rand
}

// Random returns the world's stream of that name. Its numbers depend on the
// seed and the name alone, so drawing from "weather" never changes "loot". A
// world has at most 32; keep further ones, from [NewRand], in components.
func Random(w *ecs.World, name string) *Rand {
	all := ecs.Resource[randomStreams](w)
	for i := range all.streams {
		s := &all.streams[i]
		if s.rand == (Rand{}) {
			s.name, s.rand = name, streamFor(all.seed, name)
		}
		if s.name == name {
			return &s.rand
		}
	}
	panic(fmt.Sprintf("peteca: no room for the random stream %q: keep a Rand from NewRand in a component", name))
}

func streamFor(seed uint64, name string) Rand {
	r := NewRand(seed)
	for i := range len(name) {
		r = NewRand(r.Uint64() ^ uint64(name[i]))
	}
	return NewRand(r.Uint64())
}

// Seed returns the seed of the world's random streams.
func Seed(w *ecs.World) uint64 { return ecs.Resource[randomStreams](w).seed }

// Reseed starts every stream again from a new seed.
func Reseed(w *ecs.World, seed uint64) { *ecs.Resource[randomStreams](w) = randomStreams{seed: seed} }

// Choose returns one of the items at random. It panics if there are none.
func Choose[T any](r *Rand, items []T) T { return items[r.IntN(len(items))] }
