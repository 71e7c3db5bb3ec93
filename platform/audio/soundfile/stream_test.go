package soundfile_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/peteca-engine/peteca/internal/oggtools"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/audio/audiotest"
	"github.com/peteca-engine/peteca/platform/audio/soundfile"
)

func sine(rate, length int) []int16 {
	samples := make([]int16, length)
	for i := range samples {
		samples[i] = int16(10000 * math.Cos(2*math.Pi*100*float64(i)/float64(rate)))
	}
	return samples
}

func monoWAV(rate int, samples []int16) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, samples)
	return container(format{1, 1, 16, uint32(rate)}, data)
}

// longMP3 repeats the frames of a short file, after the one that holds its tag.
func longMP3(t *testing.T) []byte {
	file, err := os.ReadFile("testdata/22050.mp3")
	if err != nil {
		t.Fatal(err)
	}
	const tagFrame = 100
	return bytes.Repeat(file[tagFrame+bytes.Index(file[tagFrame:], []byte{0xFF, 0xF3}):], 45)
}

func TestLongMusicIsDecodedAsItPlaysAndLoopsExactly(t *testing.T) {
	music := oggtools.Music(8000, 1, 11*8000)
	for name, file := range map[string][]byte{
		"Ogg": oggtools.Encode(t, music, 8000, 1), "WAV": monoWAV(8000, music), "WAV at 44.1 kHz": monoWAV(44100, sine(44100, 11*44100)), "MP3": longMP3(t),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		sound, err := soundfile.Decode(file)
		if runtime.ReadMemStats(&after); err != nil {
			t.Fatal(name, err)
		}
		whole := sound.Samples()
		if took := after.TotalAlloc - before.TotalAlloc; took > uint64(8*len(whole)/2) {
			t.Errorf("%s took %d bytes for %d samples", name, took, len(whole))
		}
		play := func(s *audio.Sound) []audio.Sample {
			m := audio.NewMixer()
			m.PlayWith(s.WithLoop(1234*time.Millisecond, 2*time.Second), audio.Playback{Loop: true, Pitch: audio.Times(2.5)})
			return m.Render(1500 * time.Millisecond)
		}
		got, want := play(sound), play(audio.NewSound(whole))
		for i := range want {
			if got[i] != want[i] {
				t.Fatalf("%s: sample %d is %v as it plays, and %v when decoded whole", name, i, got[i], want[i])
			}
		}
		if audiotest.Loudness(got) < 0.05 {
			t.Errorf("%s is silent", name)
		}
	}
}

func TestALoopHasNoGap(t *testing.T) {
	for _, rate := range []int{22050, 44100, 48000} {
		const from, length, tail = 441 * 480 / 100, 3, 77 // a loop of 3 tenths of a second, and a tail that does not fit
		whole, tailed := sine(rate, rate*length/10), sine(rate, from+rate*length/10+tail)
		sampler := binary.LittleEndian.AppendUint32(append([]byte("smpl\x3c\x00\x00\x00"), make([]byte, 44)...), from)
		sampler = append(binary.LittleEndian.AppendUint32(sampler, uint32(len(tailed)-tail-1)), make([]byte, 8)...)
		for name, file := range map[string][]byte{
			"WAV": monoWAV(rate, whole), "WAV with points": append(monoWAV(rate, tailed), sampler...),
			"Ogg":             oggtools.Encode(t, whole, rate, 1, "-q", "8"),
			"Ogg with points": oggtools.Encode(t, tailed, rate, 1, "-q", "8", "-c", "LoopStart="+strconv.Itoa(from), "-c", "LOOP_LENGTH="+strconv.Itoa(rate*length/10)),
		} {
			sound, err := soundfile.Decode(file)
			if err != nil {
				t.Fatal(name, err)
			}
			m := audio.NewMixer()
			m.PlayMusic(sound, 0)
			for i, s := range m.Render(time.Second) {
				if want := 10000.0 / 32768 * math.Cos(2*math.Pi*100*float64(i)/audio.SampleRate); math.Abs(float64(s[0])-want) > 0.015 {
					t.Fatalf("%s at %d Hz: sample %d is %.3f, want %.3f", name, rate, i, s[0], want)
				}
			}
		}
	}
}

func TestAnOggsSpeakersAreMixedToTheirSides(t *testing.T) {
	const left, centre, backRight = 0, 1, 4 // of Vorbis's 5.1
	for speaker, want := range map[int][2]float64{left: {1, 0}, centre: {0.707, 0.707}, backRight: {0, 0.707}} {
		samples := make([]int16, 6*4410)
		for i, s := range sine(44100, 4410) {
			samples[6*i+speaker] = s
		}
		got := decoded(t, oggtools.Encode(t, samples, 44100, 6, "-q", "8"))[2205]
		if math.Hypot(float64(got[0])*3.2768-want[0], float64(got[1])*3.2768-want[1]) > 0.03 {
			t.Errorf("channel %d gives %v, want %v of 0.305", speaker, got, want)
		}
	}
}

func TestDamageInALongMP3IsAMomentOfSilence(t *testing.T) {
	play := func(file []byte) (mix []audio.Sample, allocations uint64) {
		sound, err := soundfile.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		m := audio.NewMixer()
		m.Play(sound)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		mix = m.Render(4 * time.Second)
		runtime.ReadMemStats(&after)
		return mix, after.Mallocs - before.Mallocs
	}
	file := longMP3(t)
	_, usual := play(file)
	at := len(file) / 45 * 3 // a frame, whose count of big values is made too high
	file[at+6], file[at+7], file[at+8] = 0xFF, 0xFF, 0xFF
	mix, allocations := play(file)
	silent := 0
	for _, s := range mix {
		if s == (audio.Sample{}) {
			silent++
		}
	}
	if end := audiotest.Loudness(mix[3*audio.SampleRate:]); silent < 4000 || silent > audio.SampleRate || end < 0.05 || allocations > 2*usual {
		t.Errorf("%d samples are silent, the end is at %v, and it allocates %d times, where the whole file does %d", silent, end, allocations, usual)
	}
}
