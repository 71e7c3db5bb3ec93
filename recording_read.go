package peteca

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"

	"github.com/peteca-engine/peteca/platform/input"
)

var errNoTick = errors.New("it is truncated before its first tick")

// ReadRecording reads and checks a whole recording, of any version so far. One
// that is truncated, or ends in the zeros that a power cut leaves, is no error: it
// plays as far as it goes, with a warning.
func ReadRecording(from io.Reader) (*Recording, error) {
	data, err := io.ReadAll(io.LimitReader(from, MaxRecordingSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxRecordingSize {
		return nil, fmt.Errorf("it is over the limit of %d MB for a recording", MaxRecordingSize>>20)
	}
	rec, err := readRecording(data)
	if good := bytes.TrimRight(data, "\x00"); len(good) < len(data) && (err != nil || rec.truncated) {
		return readRecording(good) // or each zero would pass for an idle tick
	}
	return rec, err
}

func readRecording(data []byte) (*Recording, error) {
	rec, err := readRecordingHeader(data)
	if err == nil {
		err = rec.scan(data)
	}
	if err != nil {
		return nil, err
	}
	return rec, nil
}

func readRecordingHeader(data []byte) (*Recording, error) {
	rest, ok := bytes.CutPrefix(data, []byte(recordingMagic))
	if !ok {
		return nil, errors.New("it is not a Peteca recording")
	}
	number, rest, _ := bytes.Cut(rest, []byte("\n"))
	line, body, whole := bytes.Cut(rest, []byte("\n"))
	version, err := strconv.Atoi(string(number))
	switch {
	case version > recordingVersion:
		return nil, fmt.Errorf("it is a recording of version %d, and this program reads up to %d: update the game", version, recordingVersion)
	case bytes.Contains(number, []byte("\r")):
		return nil, errors.New("its line endings were converted: copy it again as a binary file")
	case !whole:
		return nil, errNoTick
	case err != nil || version < 1:
		return nil, errors.New("its version is damaged")
	}
	var h struct {
		recordingHeader
		OnlyChoice string `json:"physics"` // of version 1
	}
	if err := json.Unmarshal(line, &h); err != nil {
		return nil, fmt.Errorf("its header is damaged: %w", err)
	}
	if h.OnlyChoice != "" {
		h.Choices = map[string]string{"physics": h.OnlyChoice}
	}
	return &Recording{Game: h.Game, Seed: h.Seed, Choices: h.Choices, Flags: h.Flags, version: version, rules: h.Rules, saves: h.Saves, body: body}, nil
}

// scanner follows the checksum through a recording.
type scanner struct {
	decoder
	data   []byte
	sum    uint32
	summed int
}

func (s *scanner) verify() bool {
	at := len(s.data) - len(s.rest)
	s.sum, s.summed = crc32.Update(s.sum, crc32.IEEETable, s.data[s.summed:at]), at
	s.require(binary.LittleEndian.Uint32(s.fixed(4)) == s.sum)
	return s.err == nil
}

// scan counts the ticks and checks every checksum, so that damage is refused before a window opens.
func (rec *Recording) scan(data []byte) error {
	var (
		s     = scanner{decoder: decoder{rest: rec.body}, data: data}
		tick  input.Tick
		sound int // ticks under a good checksum
	)
	for s.err == nil {
		switch kind := s.number(); kind {
		case checkpointRecord:
			if s.fixed(8); s.verify() {
				sound = rec.Ticks
			}
		case slotRecord:
			if s.slot(); s.err != nil && rec.Ticks > sound {
				rec.Ticks-- // the last cannot be played without its slot
			}
		case worldRecord:
			s.take(s.number())
		case endRecord:
			if how := ending(s.fixed(1)[0]); s.verify() {
				return rec.ended(how, s.rest)
			}
		default:
			if s.tick(kind, &tick); s.err == nil {
				rec.count(&tick)
			}
		}
	}
	rec.truncated = true
	if errors.Is(s.err, errDamaged) {
		return fmt.Errorf("it is damaged after tick %d", sound)
	}
	if rec.Ticks == 0 {
		return errNoTick
	}
	return nil
}

func (rec *Recording) count(t *input.Tick) {
	if rec.Ticks++; rec.Ticks == 1 {
		rec.Viewport = t.Viewport
	}
}

func (rec *Recording) ended(how ending, rest []byte) error {
	if len(bytes.TrimRight(rest, "\x00")) > 0 {
		return errors.New("it has something after its end")
	}
	rec.Crashed = how == endCrashed
	return nil
}
