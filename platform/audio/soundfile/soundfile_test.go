package soundfile_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/audio/soundfile"
)

type format struct {
	encoding, channels, bits uint16
	rate                     uint32
}

// wav returns a tenth of a second of 440 Hz at half volume, whose second channel is silent.
func wav(f format) []byte {
	var data []byte
	for i := range f.rate / 10 {
		for channel := range f.channels {
			x := 0.5 * math.Sin(2*math.Pi*440*float64(i)/float64(f.rate)) * float64(1-min(channel, 1))
			word := uint32(int32(x * (1 << 31)))
			if f.encoding == 3 {
				word = math.Float32bits(float32(x))
			} else if f.bits == 8 {
				word += 1 << 31
			}
			data = append(data, binary.LittleEndian.AppendUint32(nil, word)[4-f.bits/8:]...)
		}
	}
	return container(f, data)
}

func container(f format, data []byte) []byte {
	file := []byte("RIFF\x00\x00\x00\x00WAVELIST\x03\x00\x00\x00odd\x00fmt \x10\x00\x00\x00")
	for _, field := range []any{f.encoding, f.channels, f.rate, uint32(0), f.channels * f.bits / 8, f.bits, []byte("data"), uint32(len(data)), data} {
		file, _ = binary.Append(file, binary.LittleEndian, field)
	}
	return file
}

// silentMP3 returns frames of MPEG-1 layer III at 48 kHz, each of 1,152 samples.
func silentMP3(frames int) []byte {
	return bytes.Repeat(append([]byte{0xFF, 0xFB, 0x94, 0x00}, make([]byte, 380)...), frames)
}

func Example() {
	sound, err := soundfile.Decode(wav(format{encoding: 1, channels: 1, bits: 16, rate: 22050}))
	fmt.Println(sound.Duration().Round(time.Millisecond), err)
	// Output: 100ms <nil>
}

func TestEveryWAVKeepsItsPitchAndVolume(t *testing.T) {
	for _, f := range []format{{1, 1, 8, 8000}, {1, 2, 16, 44100}, {1, 1, 16, 48000}, {1, 6, 24, 96000}, {1, 2, 32, 22050}, {3, 1, 32, 48000}, {3, 2, 32, 44100}} {
		sound, err := soundfile.Decode(wav(f))
		if err != nil {
			t.Fatal(f, err)
		}
		for i, got := range sound.Samples()[:4300] {
			left := 0.5 * math.Sin(2*math.Pi*440*float64(i)/audio.SampleRate)
			right := left * float64(2-min(f.channels, 2))
			if math.Abs(float64(got[0])-left)+math.Abs(float64(got[1])-right) > 0.04 {
				t.Fatalf("%+v: sample %d is %v, and should be [%.3f %.3f]", f, i, got, left, right)
			}
		}
	}
}

func TestMP3IsResampled(t *testing.T) {
	for _, tag := range []string{"", "ID3\x04\x00\x00\x00\x00\x00\x02hi"} {
		sound, err := soundfile.Decode(append([]byte(tag), silentMP3(25)...))
		if err != nil || (sound.Duration()-600*time.Millisecond).Abs() > time.Millisecond {
			t.Fatalf("with the tag %q: %v, %v", tag, sound, err)
		}
	}
}

func TestABadSoundNamesTheCause(t *testing.T) {
	good := format{1, 1, 16, 44100}
	for wanted, file := range map[string][]byte{
		"convert it to WAV or MP3":  []byte("OggS\x00\x02"),
		"not a WAV or MP3":          []byte("fLaC"),
		`"data" chunk has`:          wav(good)[:100],
		"export it as 16-bit PCM":   container(format{17, 1, 4, 44100}, []byte{1, 2}),
		"the sample rate is 0 Hz":   container(format{1, 1, 16, 0}, []byte{1, 2}),
		"the limit is 20m0s":        container(format{1, 1, 8, 1000}, make([]byte, 1_300_000)),
		"has no samples":            container(good, nil),
		"cut short inside its ID3":  []byte("ID3\x04\x00\x00\x7F\x7F\x7F\x7F"),
		"the MP3 is damaged, cut s": silentMP3(1)[:9],
	} {
		if _, err := soundfile.Decode(file); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("got %v, and wanted %q", err, wanted)
		}
	}
}
