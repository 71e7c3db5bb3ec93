//go:build cgo

// Package speaker connects a mixer to the machine's sound device.
package speaker

import (
	"fmt"
	"runtime"
	"time"
	"unsafe"

	"github.com/ebitengine/oto/v3"

	"github.com/peteca-engine/peteca/internal/bulk"
	"github.com/peteca-engine/peteca/platform/audio"
)

const sampleBytes = int(unsafe.Sizeof(audio.Sample{}))

// Play sends a mixer to the device for the rest of the process, which can open
// it only once. It returns when the sound has started or failed to. The latency is
// how far the mix runs ahead of the device.
func Play(mixer *audio.Mixer, latency time.Duration) error {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: audio.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer(),
	})
	if err == nil {
		<-ready
		err = device.Err() // a missing device shows only here
	}
	if err != nil {
		return fmt.Errorf("no sound: %w", err)
	}
	mixer.DropEffects()
	player := device.NewPlayer(&stream{mixer: mixer})
	player.SetBufferSize(int(latency.Seconds()*audio.SampleRate) * sampleBytes)
	player.Play()
	go keep(player)
	return nil
}

// deviceBuffer is how much the device holds, or 0 for oto's choice. That is about
// 50 ms on Linux and Windows, but 140 ms on macOS.
func deviceBuffer() time.Duration {
	if runtime.GOOS == "darwin" {
		return 60 * time.Millisecond
	}
	return 0
}

// keep holds on to a player, which the collector would otherwise close.
func keep(player *oto.Player) {
	for player.Err() == nil {
		time.Sleep(time.Minute)
	}
}

type stream struct {
	mixer   *audio.Mixer
	samples []audio.Sample
}

func (s *stream) Read(p []byte) (int, error) {
	n := len(p) / sampleBytes
	if n == 0 {
		return 0, nil
	}
	if n > len(s.samples) {
		s.samples = make([]audio.Sample, n)
	}
	s.mixer.Mix(s.samples[:n])
	return copy(p, bulk.Bytes(s.samples[:n])), nil
}
