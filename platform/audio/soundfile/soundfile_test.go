package soundfile_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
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

const id3 = "ID3\x04\x00\x00\x00\x00\x00\x02hi"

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
	for _, tag := range []string{"", id3, id3 + "\x00\x00" + id3} {
		sound, err := soundfile.Decode(append([]byte(tag), silentMP3(25)...))
		if err != nil || (sound.Duration()-600*time.Millisecond).Abs() > time.Millisecond {
			t.Fatalf("with the tag %q: %v, %v", tag, sound, err)
		}
	}
}

func TestABadSoundNamesTheCause(t *testing.T) {
	good := format{1, 1, 16, 44100}
	for wanted, file := range map[string][]byte{
		"the Ogg file is damaged":   []byte("OggS\x00\x02"),
		"not an Ogg Vorbis, WAV":    []byte("hello"),
		"the FLAC format":           []byte(id3 + "fLaC"),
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

// decoded returns the samples of a file.
func decoded(t *testing.T, file []byte) []audio.Sample {
	t.Helper()
	sound, err := soundfile.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return sound.Samples()
}

func TestAWAVMayHaveAnID3Tag(t *testing.T) {
	if got := len(decoded(t, append([]byte(id3), wav(format{1, 1, 16, 44100})...))); got != 4410 {
		t.Errorf("%d samples, want 4410", got)
	}
}

func TestSurroundIsMixedToStereo(t *testing.T) {
	for name, c := range map[string]struct {
		frame []float32
		want  audio.Sample
	}{
		"the centre of 5.1":      {[]float32{0, 0, 0.5, 0, 0, 0}, audio.Sample{0.354, 0.354}},
		"the back right of 5.1":  {[]float32{0, 0, 0, 0, 0, 0.5}, audio.Sample{0, 0.354}},
		"the back left of 4.0":   {[]float32{0, 0, 0.5, 0}, audio.Sample{0.354, 0}},
		"what would be too loud": {[]float32{1, 0, 1, 0, 0, 0}, audio.Sample{1, 0.414}},
	} {
		data, _ := binary.Append(nil, binary.LittleEndian, c.frame)
		if got := decoded(t, container(format{3, uint16(len(c.frame)), 32, 44100}, data))[0]; math.Hypot(float64(got[0]-c.want[0]), float64(got[1]-c.want[1])) > 0.002 {
			t.Errorf("%s is %v, want %v", name, got, c.want)
		}
	}
}

func TestResamplingKeepsWhatIsAudibleToTheEndsAndFoldsNothingBack(t *testing.T) {
	for _, c := range []struct{ rate, pitch, gain, ends int }{{96000, 30000, 0, 100}, {192000, 25000, 0, 100}, {96000, 15000, 1, 100}, {8000, 3000, 1, 200}, {48000, 440, 1, 0}} {
		var data []byte
		wave := func(i, rate int) float64 { return 0.5 * math.Cos(2*math.Pi*float64(c.pitch)*float64(i)/float64(rate)) }
		for i := range c.rate / 10 {
			data = binary.LittleEndian.AppendUint64(data, math.Float64bits(wave(i, c.rate)))
		}
		samples := decoded(t, container(format{3, 1, 64, uint32(c.rate)}, data))
		for i := c.ends; i < 4410-c.ends; i++ {
			if want := float64(c.gain) * wave(i, audio.SampleRate); len(samples) != 4410 || math.Abs(float64(samples[i][0])-want) > 0.002 {
				t.Fatalf("%+v: sample %d of %d is %v, want %.3f", c, i, len(samples), samples[i], want)
			}
		}
	}
}

func TestAnMP3LosesTheSilenceThatItsEncoderAdded(t *testing.T) {
	const frames, delay, padding = 20, 576, 1404
	for encoder, want := range map[string]int{"LAME3.100": frames*1152 - delay - padding, "Lavc59.37": frames*1152 - delay - padding, "": frames * 1152} {
		file := bytes.Repeat(append([]byte{0xFF, 0xFB, 0x90, 0x00}, make([]byte, 413)...), frames+1)
		copy(file[36:], "Xing\x00\x00\x00\x01\x00\x00\x00\x14"+encoder)
		copy(file[36+12+21:], []byte{delay >> 4, delay&15<<4 | padding>>8, padding & 255})
		if got := len(decoded(t, append([]byte(id3), file...))); got != want {
			t.Errorf("from %q: %d samples, want %d", encoder, got, want)
		}
	}
}

// The files are 440 Hz at an eighth of full volume, from LAME at 32 kbit/s.
func TestAnMP3OfALowRateIsTheSoundThatWasEncoded(t *testing.T) {
	for _, name := range []string{"testdata/22050.mp3", "testdata/11025.mp3"} {
		file, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		samples := decoded(t, file)
		if len(samples) != 8820 {
			t.Fatalf("%s has %d samples, want 8820", name, len(samples))
		}
		for i := 1000; i < 8000; i++ {
			if want := math.Sin(2*math.Pi*440*float64(i)/audio.SampleRate) / 8; math.Abs(float64(samples[i][0])-want) > 0.015 {
				t.Fatalf("%s: sample %d is %v, want %.3f", name, i, samples[i], want)
			}
		}
	}
}
