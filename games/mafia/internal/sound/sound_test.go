package sound

import (
	"testing"

	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/audio/audiotest"
)

func TestEverySoundIsClean(t *testing.T) {
	b := NewBank()
	for i, effect := range []*audio.Sound{b.Click, b.Line, b.Turn, b.Sweep, b.Ballot, b.Flip, b.Death, b.Rescue, b.Victory, b.Defeat} {
		if err := audiotest.CheckEffect(effect); err != nil {
			t.Errorf("effect %d: %v", i, err)
		}
	}
	for i, loop := range []*audio.Sound{b.Lounge, b.Nocturne} {
		if err := audiotest.CheckLoop(loop); err != nil {
			t.Errorf("loop %d: %v", i, err)
		}
	}
}
