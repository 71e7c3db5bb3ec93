package soundfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/peteca-engine/peteca/platform/audio"
)

// The encodings of a WAV file.
const (
	integers   = 1
	floats     = 3
	extensible = 0xFFFE // the real one comes later in the header
)

type wavHeader struct {
	Encoding, Channels uint16
	Rate, _            uint32
	_, Bits            uint16
}

// openWAV walks the chunks itself. Package beep/wav allocates whatever size a chunk
// claims, and refuses the 32-bit and floating-point files that editors export.
func openWAV(file []byte) (source, error) {
	const riffHeader, chunkHeader = 12, 8
	if len(file) < riffHeader || string(file[8:riffHeader]) != "WAVE" {
		return source{}, errors.New("a RIFF file, but not a WAV sound")
	}
	chunks := map[string][]byte{}
	for rest := file[riffHeader:]; len(rest) >= chunkHeader; {
		id, size, body := string(rest[:4]), uint64(binary.LittleEndian.Uint32(rest[4:])), rest[chunkHeader:]
		if id == "data" && size >= 1<<31-1<<12 { // written to a pipe, before the length was known
			size = uint64(len(body))
		}
		if size > uint64(len(body)) {
			if chunks["data"] != nil { // what follows the sound may be anything
				break
			}
			return source{}, fmt.Errorf("the WAV is cut short: its %q chunk has %d of %d bytes", id, len(body), size)
		}
		if chunks[id] == nil && (id == "fmt " || id == "data" || id == "smpl") {
			chunks[id] = body[:size]
		}
		rest = body[min(size+size%2, uint64(len(body))):]
	}
	if chunks["data"] == nil {
		return source{}, errors.New("the WAV is cut short: it has no data chunk")
	}
	s, err := wavSource(chunks["fmt "], chunks["data"])
	const firstLoop = 44 // in a sampler's chunk: its first frame and its last
	if sampler := chunks["smpl"]; len(sampler) >= firstLoop+8 {
		s.loopFrom, s.loopTo = int64(binary.LittleEndian.Uint32(sampler[firstLoop:])), int64(binary.LittleEndian.Uint32(sampler[firstLoop+4:]))+1
	}
	return s, err
}

func wavSource(header, data []byte) (source, error) {
	var h wavHeader
	if binary.Read(bytes.NewReader(header), binary.LittleEndian, &h) != nil || h.Channels == 0 {
		return source{}, errors.New("the WAV is damaged: its format is missing")
	}
	const speakersAt, subformatAt = 20, 24
	var speakers uint32
	if h.Encoding == extensible && len(header) >= subformatAt+2 {
		speakers, h.Encoding = binary.LittleEndian.Uint32(header[speakersAt:]), binary.LittleEndian.Uint16(header[subformatAt:])
	}
	read, width := h.sampleReader(), (int(h.Bits)+7)/8
	if read == nil {
		return source{}, fmt.Errorf("the WAV has encoding %d with %d bits, which is not supported: export it as 16-bit PCM", h.Encoding, h.Bits)
	}
	frameBytes, gains := width*int(h.Channels), downmix(int(h.Channels), speakers)
	readFrames := func(out []audio.Sample, at int) error {
		rest := data[at*frameBytes:]
		clear(out)
		for i := range out {
			for _, gain := range gains {
				x := read(rest)
				out[i][0] += x * gain[0]
				out[i][1] += x * gain[1]
				rest = rest[width:]
			}
		}
		return nil
	}
	return source{rate: int(h.Rate), channels: len(gains), frames: int64(len(data) / frameBytes), open: func() reader { return readFrames }}, nil
}

// sampleReader returns nil for an encoding that is not supported.
func (h wavHeader) sampleReader() func([]byte) float32 {
	switch width := (int(h.Bits) + 7) / 8; {
	case h.Encoding == integers && width == 1:
		return func(p []byte) float32 { return float32(int(p[0])-128) / 128 }
	case h.Encoding == integers && width == 2:
		return func(p []byte) float32 { return float32(int16(binary.LittleEndian.Uint16(p))) / (1 << 15) }
	case h.Encoding == integers && (width == 3 || width == 4): // a float32 holds the top three bytes
		return func(p []byte) float32 {
			return float32(int32(int8(p[width-1]))<<16|int32(p[width-2])<<8|int32(p[width-3])) / (1 << 23)
		}
	case h.Encoding == floats && h.Bits == 32:
		return func(p []byte) float32 { return level(math.Float32frombits(binary.LittleEndian.Uint32(p))) }
	case h.Encoding == floats && h.Bits == 64:
		return func(p []byte) float32 { return level(float32(math.Float64frombits(binary.LittleEndian.Uint64(p)))) }
	}
	return nil
}
