// Package soundfile decodes Ogg Vorbis, WAV and MP3 files. It is apart from package audio so
// that a game whose sounds are all synthesised links no decoder.
//
//peteca:presentation
package soundfile

import (
	"bytes"
	"errors"
	"fmt"
	"time"

	"github.com/peteca-engine/peteca/platform/audio"
)

// maxDuration is the length of the longest sound.
const maxDuration = 20 * time.Minute

// wholeDuration is the length of the longest sound that is decoded at once, into 3.5 MB.
const wholeDuration = 10 * time.Second

// maxSamples, of all channels together, allows 20 minutes of 7.1 at 96 kHz.
const maxSamples = 1 << 30

const minRate, maxRate = 1000, 384000

// A source is a file whose header has been read.
type source struct {
	rate, channels   int
	frames           int64
	loopFrom, loopTo int64
	open             func() reader
}

// A reader fills out with a file's frames, in stereo, from one of them on. It leaves
// silence for those that are damaged.
type reader func(out []audio.Sample, at int) error

// Decode returns the sound in an Ogg Vorbis, WAV or MP3 file, mixed to stereo and resampled
// to [audio.SampleRate], with the file's loop points. It tells the format from the contents.
// A sound of over ten seconds keeps data, which must then not change, and is decoded as it plays.
func Decode(data []byte) (*audio.Sound, error) {
	s, err := open(data)
	switch {
	case err != nil:
		return nil, err
	case s.rate < minRate || s.rate > maxRate:
		return nil, fmt.Errorf("the sample rate is %d Hz, and must be from %d to %d", s.rate, minRate, maxRate)
	case s.frames > int64(s.rate)*int64(maxDuration/time.Second):
		return nil, fmt.Errorf("the sound lasts %d s, and the limit is %v", s.frames/int64(s.rate), maxDuration)
	case s.frames*int64(s.channels) > maxSamples:
		return nil, fmt.Errorf("the sound has %d samples in its %d channels, and the limit is %d: export it in stereo", s.frames*int64(s.channels), s.channels, maxSamples)
	case s.frames == 0:
		return nil, errors.New("the sound has no samples")
	}
	sound, err := s.sound()
	if err != nil {
		return nil, err
	}
	if from, to := s.timeOf(s.loopFrom), s.timeOf(s.loopTo); s.loopFrom >= 0 && to-from > time.Millisecond {
		sound = sound.WithLoop(from, to)
	}
	return sound, nil
}

func (s source) timeOf(frame int64) time.Duration {
	return time.Duration(min(max(frame, 0), s.frames)) * time.Second / time.Duration(s.rate)
}

func (s source) sound() (*audio.Sound, error) {
	if s.channels > 2 {
		s.open = turnedDown(s)
	}
	filter := newFilter(s.rate)
	length := filter.length(s.frames)
	if s.timeOf(s.frames) > wholeDuration {
		return audio.NewStream(length, func() audio.Stream {
			read := filter.over(s.open(), int(s.frames))
			return func(out []audio.Sample, at int) { _ = read(out, at) } // there is nobody to tell
		}), nil
	}
	samples := make([]audio.Sample, length)
	if err := filter.over(s.open(), int(s.frames))(samples, 0); err != nil {
		return nil, err
	}
	for i, s := range samples {
		samples[i] = audio.Sample{level(s[0]), level(s[1])}
	}
	return audio.NewSound(samples), nil
}

func open(data []byte) (source, error) {
	data, tagged, err := skipTags(data)
	switch {
	case err != nil:
		return source{}, err
	case bytes.HasPrefix(data, []byte("RIFF")):
		return openWAV(data)
	case bytes.HasPrefix(data, []byte("OggS")):
		return openOgg(data)
	case bytes.HasPrefix(data, []byte("fLaC")):
		return source{}, errors.New("the FLAC format is not supported: convert it to Ogg Vorbis, WAV or MP3")
	case len(data) > 1 && data[0] == 0xFF && data[1]&0xF6 == 0xF0:
		return source{}, errors.New("the AAC format is not supported: convert it to Ogg Vorbis, WAV or MP3")
	case !tagged && !bytes.HasPrefix(data, []byte{0xFF}):
		return source{}, errors.New("not an Ogg Vorbis, WAV or MP3 sound: convert it to one of those")
	}
	return openMP3(data)
}

// skipTags drops the ID3 tags that taggers put before a file of any format, and the zeros that pad them.
func skipTags(data []byte) (rest []byte, tagged bool, err error) {
	const header, hasFooter = 10, 0x10
	for data = bytes.TrimLeft(data, "\x00"); len(data) >= header && bytes.HasPrefix(data, []byte("ID3")); tagged = true {
		size := header + (int(data[6])<<21 | int(data[7])<<14 | int(data[8])<<7 | int(data[9]))
		if data[5]&hasFooter != 0 {
			size += header
		}
		if size > len(data) {
			return nil, true, errors.New("the sound is cut short inside its ID3 tag")
		}
		data = bytes.TrimLeft(data[size:], "\x00")
	}
	return data, tagged, nil
}

// level keeps a sample in range. One NaN would silence the whole mix.
func level(x float32) float32 {
	switch {
	case x >= -1 && x <= 1:
		return x
	case x > 1:
		return 1
	case x < -1:
		return -1
	}
	return 0
}
