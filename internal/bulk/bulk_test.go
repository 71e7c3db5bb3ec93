package bulk

import (
	"slices"
	"testing"
)

func TestRefillCopiesAllAndNoMore(t *testing.T) {
	for _, n := range []int{0, 1, large/2 - 1, large / 2, large + 3} {
		with, memory := make([]uint16, n), slices.Repeat([]uint16{7}, large+8)
		for i := range with {
			with[i] = uint16(i)
		}
		if got := Refill(memory[1:2], with); !slices.Equal(got, with) || !slices.Equal(memory[1:n+1], with) || memory[0] != 7 || memory[n+1] != 7 {
			t.Errorf("a list of %d is not copied exactly into the memory that was given", n)
		}
		if !slices.Equal(Refill(nil, with), with) {
			t.Errorf("a list of %d is not copied into new memory", n)
		}
	}
}
