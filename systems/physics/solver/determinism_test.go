package solver

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/peteca-engine/peteca/systems/internal/rigid"
)

// fairHash changes with any change to the engine's arithmetic, and that breaks
// players' recordings: update it only on purpose.
const fairHash = "9551d35f03f0ed26"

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
