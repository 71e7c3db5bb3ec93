package solver

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/peteca-engine/peteca/bench/physicsscene"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// fairHash changes with any change to the engine's arithmetic, and that breaks
// players' recordings: update it only on purpose.
const fairHash = "69a3764ba0249a69"

func TestTheHashIsTheSameEverywhere(t *testing.T) {
	for _, c := range []struct {
		workers  int
		portable bool
	}{{1, false}, {1, true}, {2, false}, {3, true}} {
		t.Run(fmt.Sprintf("%d workers, portable %t", c.workers, c.portable), func(t *testing.T) {
			f := newFair(t, 125, 10)
			f.SetWorkers(c.workers)
			f.slots.Portable, f.fixed.Portable, f.moving.Portable = c.portable, c.portable, c.portable
			hash, crowds := sha256.New(), 0
			for range 19 {
				f.play(10)
				hash.Write(f.save())
				crowds += f.plan.batches[rigid.FirstWallColour-1]
			}
			if len(f.parts) != c.workers || crowds == 0 {
				t.Errorf("the scene used %d workers and %d crowded batches", len(f.parts), crowds)
			}
			if got := fmt.Sprintf("%x", hash.Sum(nil)[:8]); got != fairHash {
				t.Errorf("the hash is %s, want %s", got, fairHash)
			}
		})
	}
}

// The net has enough joints of a colour to share out, and a hub with too many for the colours.
func TestJointsGiveTheSameBitsOnAnyWorkers(t *testing.T) {
	var want []byte
	for workers := 1; workers <= 3; workers++ {
		f := newLab(t)
		f.SetWorkers(workers)
		f.slots.Portable = workers == 3
		net := physicsscene.NetOf(36)
		ids, err := net.Load(f)
		f.must(err)
		for i := range 60 {
			f.join(engine.JointDef{Kind: engine.Spring, A: ids[len(ids)-1], B: ids[100+19*i], Length: 9, Stiffness: 5})
		}
		if f.run(6); len(f.parts) != workers || f.plan.jointBatches[0] < batchesToShare || f.plan.jointBatches[rigid.FirstWallColour-1] == 0 {
			t.Fatalf("%d workers had these batches: %v", len(f.parts), f.plan.jointBatches)
		}
		if workers == 1 {
			want = f.save()
		} else if !bytes.Equal(f.save(), want) {
			t.Errorf("%d workers give another state", workers)
		}
	}
}
