//go:build js

package web

import (
	_ "embed"
	"slices"
	"syscall/js"

	"github.com/peteca-engine/peteca/internal/bulk"
	"github.com/peteca-engine/peteca/platform/audio"
)

//go:embed script/sound.js
var soundScript string

// speaker keeps Web Audio supplied with the next moments of a mix. It does not use oto, whose audio
// worklet a page that was opened from a file may not load.
type speaker struct {
	script  js.Value
	mixer   *audio.Mixer
	samples []audio.Sample
	started bool
}

// PlaySound plays a mixer while frames run. Browsers are silent until the
// player first presses something: music that began before is heard from then.
func (p *Page) PlaySound(mixer *audio.Mixer) {
	script := js.Global().Get("Function").New("sampleRate", soundScript).Invoke(audio.SampleRate)
	p.speaker = &speaker{script: script, mixer: mixer}
}

func (s *speaker) feed() {
	n := s.script.Call("wanted").Int()
	if n == 0 {
		return
	}
	if !s.started {
		s.started = true
		s.mixer.DropEffects()
	}
	s.samples = slices.Grow(s.samples[:0], n)[:n]
	s.mixer.Mix(s.samples)
	js.CopyBytesToJS(s.script.Get("bytes"), bulk.Bytes(s.samples))
	s.script.Call("play", n)
}
