package audio_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/audio/audiotest"
)

// level is a second of one value, in which any change of gain shows.
func level(value float32) *audio.Sound {
	return audio.NewSound(slices.Repeat([]audio.Sample{{value, value}}, audio.SampleRate))
}

// counting has each sample's index as its value, over 100,000.
func counting(length int) []audio.Sample {
	samples := make([]audio.Sample, length)
	for i := range samples {
		samples[i] = audio.Sample{float32(i) / 1e5, float32(i) / 1e5}
	}
	return samples
}

func last(samples []audio.Sample) audio.Sample { return samples[len(samples)-1] }

func TestOneVoiceIsControlledAloneAndWithNoClick(t *testing.T) {
	m, sound := audio.NewMixer(), level(0.25)
	m.PlayWith(sound, audio.Playback{Loop: true, Pan: 1})
	voice := m.PlayWith(sound, audio.Playback{Loop: true})
	before := last(m.Render(10 * ms))
	for _, step := range []struct {
		name string
		do   func()
		want audio.Sample
	}{
		{"Pause", func() { m.Pause(voice) }, audio.Sample{0, 0.25}},
		{"Resume", func() { m.Resume(voice) }, audio.Sample{0.25, 0.5}},
		{"Place", func() { m.Place(voice, -1, 0.5, false) }, audio.Sample{0.0625, 0.25}},
		{"Fade", func() { m.Fade(voice, 4, 0) }, audio.Sample{0.25, 0.25}},
		{"Stop", func() { m.Stop(voice, 0) }, audio.Sample{0, 0.25}},
		{"an ended voice", func() { m.Fade(voice, 1, 0); m.Stop(audio.Voice{}, 0); m.Stop(nil, 0) }, audio.Sample{0, 0.25}},
		{"the sound", func() { m.Pause(sound) }, audio.Sample{}},
	} {
		step.do()
		for _, s := range m.Render(50 * ms) {
			if math.Abs(float64(s[0]-before[0]))+math.Abs(float64(s[1]-before[1])) > 0.003 {
				t.Fatalf("%s steps from %v to %v", step.name, before, s)
			}
			before = s
		}
		if before != step.want {
			t.Errorf("after %s the mix is %v, want %v", step.name, before, step.want)
		}
	}
	if m.Place(voice, 0, 0, false) || !m.Place(sound, 0, 0, false) {
		t.Error("Place is to tell a voice that has ended from one that is paused")
	}
}

func TestAPauseKeepsThePlace(t *testing.T) {
	m := audio.NewMixer()
	voice := m.Play(audio.NewSound(counting(audio.SampleRate)))
	m.Render(100 * ms)
	m.Pause(voice)
	m.Render(5 * time.Second)
	m.Resume(voice)
	if got := last(m.Render(100 * ms))[0] * 1e5; got < 8820 || got > 8820+600 {
		t.Errorf("200 ms of play reach sample %.0f", got)
	}
}

func TestRetuneGlides(t *testing.T) {
	m := audio.NewMixer()
	m.Retune(m.PlayWith(hum(), audio.Playback{Loop: true}), 3, 500*ms)
	if during, after := frequency(m.Render(500*ms)), frequency(m.Render(500*ms)); math.Abs(during-400) > 8 || math.Abs(after-600) > 4 {
		t.Errorf("from 200 Hz to 600, the glide averages %.0f and ends at %.0f", during, after)
	}
}

func TestMusicDucksUnderAnEffectThatAsks(t *testing.T) {
	m := audio.NewMixer()
	m.PlayMusic(level(0.4), 0)
	m.Play(level(0))
	plain := last(m.Render(200 * ms))[0]
	m.PlayWith(level(0), audio.Playback{Duck: 0.75})
	ducked, back := last(m.Render(200 * ms))[0], last(m.Render(1400 * ms))[0]
	if plain != 0.4 || math.Abs(float64(ducked)-0.1) > 1e-4 || back != 0.4 {
		t.Errorf("the music is at %v, then %v, then %v", plain, ducked, back)
	}
}

func TestASongOutlivesALateDevice(t *testing.T) {
	m := audio.NewMixer()
	m.PlayWith(hum(), audio.Playback{Bus: audio.Music})
	if m.DropEffects(); audiotest.Loudness(m.Render(100*ms)) < 0.1 {
		t.Error("the song was dropped")
	}
}

func TestALoopGoesBetweenItsPoints(t *testing.T) {
	m, sound := audio.NewMixer(), audio.NewSound(counting(audio.SampleRate))
	var got []audio.Sample
	for range 10 {
		m.PlayMusic(sound.WithLoop(100*ms, 300*ms), 0) // a new value each time, of the same music
		got = append(got, m.Render(100*ms)...)
	}
	for i, s := range got {
		want := i
		if i >= 13230 {
			want = 4410 + (i-4410)%8820
		}
		if int(s[0]*1e5+0.5) != want {
			t.Fatalf("sample %d is the sound's %.0f, want %d", i, s[0]*1e5, want)
		}
	}
}

func TestAStreamPlaysAsItsSamplesDoAndOnlyALoopGoesBack(t *testing.T) {
	samples := counting(5000)
	for _, pitch := range []float32{0.1, 1, 1.37, 16} {
		for _, loop := range []bool{false, true} {
			next, jumps := 0, 0
			stream := audio.NewStream(len(samples), func() audio.Stream {
				return func(out []audio.Sample, at int) {
					if at < next {
						jumps++
					}
					next = at + copy(out, samples[at:][:len(out)])
				}
			})
			play := func(s *audio.Sound) []audio.Sample {
				m := audio.NewMixer()
				m.PlayWith(s.WithLoop(10*ms, 100*ms), audio.Playback{Pitch: audio.Times(pitch), Loop: loop})
				return m.Render(2 * time.Second)
			}
			if !slices.Equal(play(stream), play(audio.NewSound(samples))) {
				t.Errorf("at the pitch %v, looping %v, the stream differs", pitch, loop)
			}
			if laps := int(2 * pitch / 0.09); jumps > laps || !loop && jumps > 0 {
				t.Errorf("at the pitch %v, looping %v, the stream went back %d times in %d laps", pitch, loop, jumps, laps)
			}
		}
	}
}

func TestAVoiceThatFadesOutIsStillControlled(t *testing.T) {
	m := audio.NewMixer()
	voice := m.PlayWith(level(0.5), audio.Playback{Loop: true})
	m.Render(10 * ms)
	m.Stop(voice, 10*time.Second)
	for _, step := range []struct {
		name string
		do   func()
		want float64
	}{
		{"Pause", func() { m.Pause(voice) }, 0},
		{"Resume", func() { m.Resume(voice) }, 0.45},
		{"a slower Stop", func() { m.Stop(voice, time.Hour) }, 0.4},
		{"a faster Stop", func() { m.Stop(voice, 0) }, 0},
	} {
		step.do()
		if got := last(m.Render(time.Second))[0]; math.Abs(float64(got)-step.want) > 0.01 {
			t.Errorf("a second after %s the mix is %v, want %v", step.name, got, step.want)
		}
	}
}

func TestAVoiceThatIsStoppedInAPauseEnds(t *testing.T) {
	m := audio.NewMixer()
	voice := m.Play(level(0.5))
	m.Render(10 * ms)
	m.Pause(voice)
	m.Stop(voice, time.Minute)
	if m.Render(50 * ms); m.Place(voice, 0, 0, false) {
		t.Error("it is still there")
	}
}

func TestAStreamWithNoEndPlays(t *testing.T) {
	m, endless := audio.NewMixer(), audio.NewStream(1<<40, func() audio.Stream {
		return func(out []audio.Sample, _ int) { copy(out, slices.Repeat([]audio.Sample{{0.5, 0.5}}, len(out))) }
	})
	if m.Play(endless); last(m.Render(50 * ms))[0] != 0.5 || endless.Duration() < 13*time.Hour {
		t.Errorf("it is silent, or lasts %v", endless.Duration())
	}
}
