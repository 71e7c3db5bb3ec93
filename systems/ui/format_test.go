package ui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/peteca-engine/peteca/systems/ui"
)

func idle(t *testing.T) *ui.UI { return ui.For(show(t, func(*ui.UI) {}).World()) }

func TestSprintfAgreesWithFmt(t *testing.T) {
	u := idle(t)
	for range 2 { // the second time from memory
		for _, args := range [][]any{
			{1, 1}, {1, uint8(1)}, {1, true}, {1, false}, {1, int64(1)}, {1, time.Duration(1)}, {-1, "1"},
			{float32(0.1), 0.1}, {"ab", "c"}, {"a", "bc"}, {"", "abc"},
		} {
			if got, want := u.Sprintf("%v|%[2]v|%[2]T", args...), fmt.Sprintf("%v|%[2]v|%[2]T", args...); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestSprintfAllocatesOnlyWhatIsNew(t *testing.T) {
	u, name := idle(t), strings.Repeat("a", 3)
	if n := testing.AllocsPerRun(10, func() { u.Sprintf("%s %d %.1f", name, 1000+len(name), float32(len(name))) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestSprintfRefusesOtherArguments(t *testing.T) {
	u := idle(t)
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "not a slice: use fmt.Sprintf") {
			t.Errorf("it panicked with %q", cause)
		}
	}()
	u.Sprintf("%v", []int{1})
}
