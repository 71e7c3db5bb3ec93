package crew

import "testing"

func TestEachJobRunsOnceOnEachPart(t *testing.T) {
	var c Crew[int]
	for _, size := range []int{1, 3, 2, 5} {
		parts := make([]*int, size)
		for i := range parts {
			parts[i] = new(int)
		}
		c.Start(parts)
		for round := 1; round <= 200; round++ {
			c.Each(func(n *int) { *n++ })
			for i, n := range parts {
				if *n != round {
					t.Fatalf("after %d jobs, part %d of %d has had %d", round, i, size, *n)
				}
			}
		}
		c.Stop()
	}
}
