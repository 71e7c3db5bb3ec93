package soundfile

import (
	"math"

	"github.com/peteca-engine/peteca/platform/audio"
)

// downmix returns how much of each channel goes left and right, as in ITU-R BS.775.
// The channels are the speakers whose bits are set, or else the usual ones for their number.
func downmix(channels int, speakers uint32) []audio.Sample {
	switch channels {
	case 1:
		return []audio.Sample{{1, 1}}
	case 2:
		return []audio.Sample{{1, 0}, {0, 1}}
	}
	if usual := [...]uint32{3: 0x7, 4: 0x33, 5: 0x37, 6: 0x3F, 7: 0x70F, 8: 0x63F}; speakers == 0 {
		speakers = usual[min(channels, len(usual)-1)]
	}
	const half = math.Sqrt2 / 2 // of the power
	left, right, middle, far := audio.Sample{half, 0}, audio.Sample{0, half}, audio.Sample{half, half}, audio.Sample{0.5, 0.5}
	var gains []audio.Sample
	for bit, gain := range [...]audio.Sample{
		{1, 0}, {0, 1}, middle, {}, // the front, and the low-frequency effects, which stereo leaves out
		left, right, {1, 0}, {0, 1}, far, left, right, // the back, beside the centre, and the sides
		far, left, far, right, left, far, right, // overhead
	} {
		if speakers>>bit&1 != 0 {
			gains = append(gains, gain)
		}
	}
	for len(gains) < channels {
		gains = append(gains, far)
	}
	return gains[:channels]
}

// turnedDown goes through a mix of many channels once, and scales it if it would clip.
func turnedDown(s source) func() reader {
	read, block, peak := s.open(), make([]audio.Sample, 4096), float32(1)
	for at := 0; at < int(s.frames); at += len(block) {
		block = block[:min(len(block), int(s.frames)-at)]
		_ = read(block, at) // only MP3 can fail here, and it has two channels
		for _, sample := range block {
			peak = max(peak, sample[0], -sample[0], sample[1], -sample[1])
		}
	}
	return func() reader {
		read := s.open()
		return func(out []audio.Sample, at int) error {
			err := read(out, at)
			for i, sample := range out {
				out[i] = audio.Sample{sample[0] / peak, sample[1] / peak}
			}
			return err
		}
	}
}
