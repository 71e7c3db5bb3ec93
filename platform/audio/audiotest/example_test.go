package audiotest_test

import (
	"fmt"

	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/audio/audiotest"
)

func Example() {
	beep := audio.Synth(audio.Tone{Pitch: 880})
	silence := audio.NewSound(make([]audio.Sample, audio.SampleRate))
	fmt.Println("beep passes:", audiotest.CheckEffect(beep) == nil)
	fmt.Println("silence passes:", audiotest.CheckEffect(silence) == nil)
	// Output:
	// beep passes: true
	// silence passes: false
}
