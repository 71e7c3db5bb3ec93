package soundfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/gopxl/beep/v2"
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
	var format []byte
	for rest := file[riffHeader:]; len(rest) >= chunkHeader; {
		id, size, body := string(rest[:4]), uint64(binary.LittleEndian.Uint32(rest[4:])), rest[chunkHeader:]
		if id == "data" && size >= 1<<31-1<<12 { // written to a pipe, before the length was known
			size = uint64(len(body))
		}
		if size > uint64(len(body)) {
			return source{}, fmt.Errorf("the WAV is cut short: its %q chunk has %d of %d bytes", id, len(body), size)
		}
		switch id {
		case "fmt ":
			format = body[:size]
		case "data":
			return wavSource(format, body[:size])
		}
		rest = body[min(size+size%2, uint64(len(body))):]
	}
	return source{}, errors.New("the WAV is cut short: it has no data chunk")
}

func wavSource(header, data []byte) (source, error) {
	var h wavHeader
	if binary.Read(bytes.NewReader(header), binary.LittleEndian, &h) != nil || h.Channels == 0 {
		return source{}, errors.New("the WAV is damaged: its format is missing")
	}
	const subformat = 24
	if h.Encoding == extensible && len(header) >= subformat+2 {
		h.Encoding = binary.LittleEndian.Uint16(header[subformat:])
	}
	format := beep.Format{NumChannels: int(h.Channels), Precision: int(h.Bits+7) / 8}
	var frame func([]byte) ([2]float64, int)
	switch {
	case h.Encoding == integers && format.Precision == 1:
		frame = format.DecodeUnsigned
	case h.Encoding == integers && format.Precision >= 2 && format.Precision <= 4:
		frame = format.DecodeSigned
	case h.Encoding == floats && h.Bits == 32:
		frame = func(p []byte) ([2]float64, int) {
			return [2]float64{floatAt(p), floatAt(p[4*min(h.Channels-1, 1):])}, format.Width()
		}
	default:
		return source{}, fmt.Errorf("the WAV has encoding %d with %d bits, which is not supported: export it as 16-bit PCM", h.Encoding, h.Bits)
	}
	stream := beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		out = out[:min(len(out), len(data)/format.Width())]
		for i := range out {
			out[i], _ = frame(data)
			data = data[format.Width():]
		}
		return len(out), len(out) > 0
	})
	return source{stream, beep.SampleRate(h.Rate), len(data) / format.Width()}, nil
}

func floatAt(p []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(p))) }
