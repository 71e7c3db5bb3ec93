package bench

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/peteca-engine/peteca/internal/oggtools"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/audio/audiotest"
	"github.com/peteca-engine/peteca/platform/audio/soundfile"
)

// BenchmarkVorbis decodes three minutes of stereo at quality 5. Peteca opens the file and
// plays it through a mixer; the baseline is oggdec, writing 16-bit samples to nowhere.
func BenchmarkVorbis(b *testing.B) {
	const seconds = 180
	file := oggtools.Encode(b, oggtools.Music(audio.SampleRate, 2, seconds*audio.SampleRate), audio.SampleRate, 2, "-q", "5")
	b.Run("peteca", func(b *testing.B) {
		second := make([]audio.Sample, audio.SampleRate)
		for b.Loop() {
			sound, err := soundfile.Decode(file)
			if err != nil || sound.Duration() != seconds*time.Second {
				b.Fatal("the file has another length, or an error: ", err)
			}
			mixer := audio.NewMixer()
			mixer.Play(sound)
			for range seconds {
				mixer.Mix(second)
			}
		}
		if audiotest.Loudness(second) < 0.1 {
			b.Fatal("the last second is silent")
		}
	})
	b.Run("baseline", func(b *testing.B) {
		name := filepath.Join(b.TempDir(), "music.ogg")
		if err := os.WriteFile(name, file, 0o600); err != nil {
			b.Fatal(err)
		}
		for b.Loop() {
			if err := exec.Command("oggdec", "--quiet", "--raw", "-o", os.DevNull, name).Run(); err != nil {
				b.Fatal(err)
			}
		}
	})
}
