package main

import (
	"testing"
)

func TestBirdsComeToAgreeAlikeOnAnyNumberOfCores(t *testing.T) {
	hashes := map[uint64]bool{}
	for _, workers := range []int{1, 4} {
		w, schedule := newFlock(2500)
		w.SetWorkers(workers)
		schedule.Run(w)
		before := agreement(w)
		for range 40 {
			schedule.Run(w)
		}
		hash, err := w.Hash()
		if after := agreement(w); err != nil || before > 0.1 || after < 0.5 {
			t.Fatalf("agreement went from %.2f to %.2f (%v)", before, after, err)
		}
		hashes[hash] = true
	}
	if len(hashes) != 1 {
		t.Error("the flock depends on the number of workers")
	}
}
