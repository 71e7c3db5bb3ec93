package wide

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

const bodyCount = 2 * Width

// anyNumber favours the values at which a comparison could go either way.
func anyNumber(r *rand.Rand) float32 {
	switch r.IntN(8) {
	case 0:
		return 0
	case 1:
		return float32(math.Copysign(0, -1))
	}
	return 2*r.Float32() - 1
}

func anyTwists(r *rand.Rand) []Twist {
	twists := make([]Twist, bodyCount+2)
	for i := range bodyCount {
		twists[i+1] = Twist{X: anyNumber(r), Y: anyNumber(r), W: anyNumber(r)}
	}
	return twists
}

func anyBatch(r *rand.Rand) (c Batch) {
	c.Empty(bodyCount + 1)
	numbers := []*Lanes{&c.NormalX, &c.NormalY, &c.MassA, &c.InertiaA, &c.MassB, &c.InertiaB, &c.Friction, &c.Belt}
	for i := range c.Points {
		p := &c.Points[i]
		n, t := &p.Normal, &p.Tangent
		numbers = append(numbers, &p.StartGap, &p.Gap, &n.LeverA, &n.LeverB, &n.Mass, &n.Impulse, &t.LeverA, &t.LeverB, &t.Mass, &t.Impulse)
	}
	slots := r.Perm(bodyCount)
	for i := range Width {
		c.LoadA[i], c.LoadB[i] = int32(slots[2*i]+1), int32(slots[2*i+1]+1)
		c.StoreA[i], c.StoreB[i] = c.LoadA[i], c.LoadB[i]
		for _, lanes := range numbers {
			lanes[i] = anyNumber(r)
		}
	}
	return c
}

func bits(t *testing.T, b *Bodies, run Run) []byte {
	data, err := binary.Append(nil, binary.LittleEndian, slices.Concat(b.Velocity, b.Shift))
	if err == nil {
		data, err = binary.Append(data, binary.LittleEndian, run.Batches)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTheAssemblyGivesTheSameBits(t *testing.T) {
	if !new(Bodies).vector() {
		t.Skip("this machine has no AVX2")
	}
	soft := &Softness{Rate: 12, Give: 0.9, Leak: 0.1, MaxPush: 3, PerStep: 240}
	for name, kernel := range map[string]func(*Bodies, Run){
		"Accelerate": func(b *Bodies, _ Run) { b.Accelerate(1, bodyCount) },
		"Advance":    func(b *Bodies, _ Run) { b.Advance(2, bodyCount, 0.01) },
		"Warm":       (*Bodies).Warm,
		"Push":       func(b *Bodies, r Run) { b.Push(r, soft) },
		"Relax":      func(b *Bodies, r Run) { b.Relax(r, soft) },
	} {
		for seed := range uint64(100) {
			var results [2][]byte
			for i := range results {
				r := rand.New(rand.NewPCG(seed, 0))
				b := &Bodies{Portable: i == 0, Velocity: anyTwists(r), Shift: anyTwists(r), Pull: anyTwists(r), Keep: anyTwists(r)}
				run := Run{Batches: []Batch{anyBatch(r), anyBatch(r)}, Points: 1 + r.IntN(2)}
				before := bits(t, b, run)
				kernel(b, run)
				if results[i] = bits(t, b, run); bytes.Equal(before, results[i]) {
					t.Fatalf("%s changed nothing", name)
				}
			}
			if !bytes.Equal(results[0], results[1]) {
				t.Fatalf("%s differs for seed %d", name, seed)
			}
		}
	}
}
