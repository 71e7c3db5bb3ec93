package soundfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"slices"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/mp3"

	"github.com/peteca-engine/peteca/platform/audio"
)

// decoderDelay is how many samples late every layer III decoder's output is.
const decoderDelay = 529

// openMP3 takes a file from its first frame.
func openMP3(data []byte) (source, error) {
	decodable := data
	repacked, ok := repackingOf(data)
	if ok {
		decodable = repacked.apply(data)
	}
	first := &mp3Reader{file: decodable}
	if err := first.open(); err != nil {
		return source{}, fmt.Errorf("the MP3 is damaged, cut short or of an unsupported kind: %w", err)
	}
	from, to := trueExtent(data, max(first.stream.Len(), 0))
	return source{rate: cmp.Or(repacked.rate, first.rate), channels: 2, frames: int64(to - from), open: func() reader {
		r := &mp3Reader{file: decodable}
		return func(out []audio.Sample, at int) error { return r.readPastDamage(out, from+at) }
	}}, nil
}

// runUp is how far before a place decoding must start, as a frame needs bytes and sound of those before it.
const runUp = 12 * 1152

type mp3Reader struct {
	file   []byte
	stream beep.StreamSeeker
	rate   int
	block  [1024][2]float64
	// The decoder last failed at brokeAt.
	broken  error
	brokeAt int
}

// readPastDamage does not try again while the run-up would meet the same damage, as each
// try goes through the whole file.
func (r *mp3Reader) readPastDamage(out []audio.Sample, at int) error {
	if r.broken != nil && at >= r.brokeAt && at < r.brokeAt+runUp+3*1152 {
		clear(out)
		return r.broken
	}
	if r.broken = r.read(out, at); r.broken != nil {
		r.stream, r.broken, r.brokeAt = nil, fmt.Errorf("the sound is damaged or cut short: %w", r.broken), at
	}
	return r.broken
}

// guard turns a panic into an error, as the decoder trusts some indices.
func guard(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%v", cause)
	}
}

func (r *mp3Reader) open() (err error) {
	defer guard(&err)
	stream, format, err := mp3.Decode(seekable{bytes.NewReader(r.file)})
	r.stream, r.rate = stream, int(format.SampleRate)
	return err
}

func (r *mp3Reader) read(out []audio.Sample, at int) (err error) {
	defer guard(&err)
	clear(out)
	if r.stream == nil {
		if err := r.open(); err != nil {
			return err
		}
	}
	if ahead := at - r.stream.Position(); ahead < 0 || ahead > runUp {
		if err := r.stream.Seek(max(at-runUp, 0)); err != nil {
			return err
		}
	}
	for more := true; more && r.stream.Position() < at+len(out); {
		first, n := r.stream.Position()-at, 0
		n, more = r.stream.Stream(r.block[:min(len(r.block), len(out)-first)])
		for i := max(-first, 0); i < n; i++ {
			out[first+i] = audio.Sample{float32(r.block[i][0]), float32(r.block[i][1])}
		}
	}
	return r.stream.Err()
}

// seekable lets the MP3 decoder measure the file before decoding it.
type seekable struct{ io.ReadSeeker }

func (seekable) Close() error { return nil }

// trueExtent returns which of the decoded samples the encoder was given. A first
// frame that holds a Xing tag is no sound, and LAME's part of that tag counts the
// silence that was added at each end.
func trueExtent(file []byte, decoded int) (from, to int) {
	var frame [192]byte
	copy(frame[:], file)
	mpeg1, mono := frame[1]>>3&3 == 3, frame[3]>>6 == 3
	perFrame, sideInfo := 576, 17
	switch {
	case mpeg1 && mono:
		perFrame = 1152
	case mpeg1:
		perFrame, sideInfo = 1152, 32
	case mono:
		sideInfo = 9
	}
	tag := frame[4+sideInfo:]
	if name := string(tag[:4]); name != "Xing" && name != "Info" {
		return 0, decoded
	}
	lame, claimed := tag[8:], int64(decoded)
	for bit, size := range [...]int{4, 4, 100, 4} { // frames, bytes, a table of contents, quality
		if tag[7]>>bit&1 != 0 {
			lame = lame[size:]
		}
	}
	if tag[7]&1 != 0 { // a file that was cut short has lost its padding already
		claimed = max(claimed, (int64(binary.BigEndian.Uint32(tag[8:]))+1)*int64(perFrame))
	}
	from, to = perFrame, decoded
	if slices.Contains([]string{"LAME", "Lavc", "Lavf", "L3.9"}, string(lame[:4])) {
		delay, padding := int(lame[21])<<4|int(lame[22]>>4), int(lame[22]&15)<<8|int(lame[23])
		from, to = from+delay+decoderDelay, int(min(claimed-int64(padding)+decoderDelay, int64(decoded)))
	}
	return min(from, max(to, 0)), max(to, 0)
}
