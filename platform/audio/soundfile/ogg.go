package soundfile

import (
	"strconv"
	"strings"

	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/audio/soundfile/internal/vorbis"
)

func openOgg(data []byte) (source, error) {
	file, err := vorbis.Open(data)
	if err != nil {
		return source{}, err
	}
	gains := oggGains(file.Channels)
	s := source{rate: file.Rate, channels: file.Channels, frames: file.Len, open: func() reader {
		r := file.NewReader()
		return func(out []audio.Sample, at int) error {
			for len(out) > 0 {
				n := mixChannels(out, r.At(int64(at)), gains)
				out, at = out[n:], at+n
			}
			return nil
		}
	}}
	s.loopFrom, s.loopTo = oggLoop(file)
	return s, nil
}

// oggGains is [downmix] for Vorbis, whose channels are in another order than a WAV's.
func oggGains(channels int) []audio.Sample {
	order := map[int][]int{3: {0, 2, 1}, 5: {0, 2, 1, 3, 4}, 6: {0, 2, 1, 4, 5, 3}, 7: {0, 2, 1, 5, 6, 4, 3}, 8: {0, 2, 1, 6, 7, 4, 5, 3}}
	gains, asInWAV := downmix(channels, 0), downmix(channels, 0)
	for channel, speaker := range order[channels] {
		gains[channel] = asInWAV[speaker]
	}
	return gains
}

func mixChannels(out []audio.Sample, channels [][]float32, gains []audio.Sample) int {
	out = out[:min(len(out), len(channels[0]))]
	if len(channels) <= 2 {
		left, right := channels[0][:len(out)], channels[len(channels)-1][:len(out)]
		for i := range out {
			out[i][0], out[i][1] = left[i], right[i]
		}
		return len(out)
	}
	clear(out)
	for c, channel := range channels {
		for i := range out {
			out[i][0] += level(channel[i]) * gains[c][0]
			out[i][1] += level(channel[i]) * gains[c][1]
		}
	}
	return len(out)
}

// oggLoop reads the comments in which games' tools write a loop, in samples.
func oggLoop(file *vorbis.File) (from, to int64) {
	var length int64
	to = file.Len
	for _, comment := range file.Comments {
		name, text, _ := strings.Cut(comment, "=")
		field := map[string]*int64{"LOOPSTART": &from, "LOOPEND": &to, "LOOPLENGTH": &length}[strings.ReplaceAll(strings.ToUpper(name), "_", "")]
		if value, err := strconv.ParseUint(strings.TrimSpace(text), 10, 40); field != nil && err == nil {
			*field = int64(value)
		}
	}
	if length > 0 {
		to = from + length
	}
	return from, to
}
