package peteca

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"
	"slices"

	"github.com/peteca-engine/peteca/platform/input"
)

// encoder builds a recording in memory. It only ever appends, so its bytes can
// be copied to a file as they come, and any prefix of them plays.
type encoder struct {
	data     []byte
	summed   int // how much of data is in sum
	sum      uint32
	env      input.Environment
	gamepads [input.MaxGamepads]input.Gamepad
	match    input.Match
}

func newEncoder(h recordingHeader) encoder {
	header, _ := json.Marshal(h) // strings, numbers and bytes always marshal
	return encoder{data: fmt.Appendf(nil, "%s%d\n%s\n", recordingMagic, recordingVersion, header)}
}

// tick appends a tick's input. One in which nothing happens takes a byte.
func (w *encoder) tick(t *input.Tick) {
	parts := bit(len(t.Keys) > 0, hasKeys) | bit(len(t.Pointers) > 0, hasPointers) |
		bit(t.Text != "", hasText) | bit(t.Wheel != [2]float32{}, hasWheel) |
		bit(t.Gamepads != w.gamepads, hasGamepads) | bit(t.Environment != w.env, hasEnvironment) |
		bit(t.Paste != "", hasPaste) | bit(t.Seed != 0, hasSeed) | bit(len(t.Loads) > 0, hasLoads) |
		bit(t.FocusLost, lostFocus) | bit(t.SaveFailed, failedSave) | bit(slices.ContainsFunc(t.Keys, labeled), hasLabels) |
		bit(t.Motion != [2]float32{}, hasMotion) | bit(t.Match != w.match, hasMatch)
	w.number(parts)
	if parts&hasKeys != 0 {
		w.number(uint64(len(t.Keys)))
		for _, e := range t.Keys {
			w.data = append(w.data, byte(e.Key), byte(e.Phase))
		}
	}
	if parts&hasPointers != 0 {
		w.number(uint64(len(t.Pointers)))
		for _, e := range t.Pointers {
			w.number(uint64(uint32(e.ID)))
			w.data = append(w.data, byte(e.Phase))
			w.floats(e.Position[:]...)
		}
	}
	if parts&hasText != 0 {
		w.text(t.Text)
	}
	if parts&hasWheel != 0 {
		w.floats(t.Wheel[:]...)
	}
	if parts&hasGamepads != 0 {
		w.changedGamepads(&t.Gamepads)
	}
	if parts&hasEnvironment != 0 {
		w.environment(t.Environment)
	}
	if parts&hasPaste != 0 {
		w.text(t.Paste)
	}
	if parts&hasSeed != 0 {
		w.number(t.Seed)
	}
	if parts&hasLoads != 0 {
		w.number(uint64(len(t.Loads)))
		for _, load := range t.Loads {
			w.text(load.Name)
			w.text(load.Error)
		}
	}
	for i := 0; parts&hasLabels != 0 && i < len(t.Keys); i++ {
		w.number(uint64(uint32(t.Keys[i].Label)))
	}
	if parts&hasMotion != 0 {
		w.floats(t.Motion[:]...)
	}
	if parts&hasMatch != 0 {
		w.changedPlayers(&t.Match)
	}
}

func labeled(e input.KeyEvent) bool { return e.Label != 0 }

// checkpoint appends the hash of the world after the last tick.
func (w *encoder) checkpoint(hash uint64) {
	w.number(checkpointRecord)
	w.data = binary.LittleEndian.AppendUint64(w.data, hash)
	w.checksum()
}

// slot appends what the run has found in a slot.
func (w *encoder) slot(content slotContent) {
	w.number(slotRecord)
	w.text(content.file)
	w.number(bit(content.exists, 1))
	w.number(uint64(len(content.data)))
	w.data = append(w.data, content.data...)
	w.text(content.problem)
}

// world appends a saved world, in the form of a slot, that has replaced the game's after the last tick.
func (w *encoder) world(packed []byte) {
	w.number(worldRecord)
	w.number(uint64(len(packed)))
	w.data = append(w.data, packed...)
}

func (w *encoder) end(how ending) {
	w.number(endRecord)
	w.data = append(w.data, byte(how))
	w.checksum()
}

// checksum lets a reader tell a damaged file from a game that plays differently.
func (w *encoder) checksum() {
	w.sum = crc32.Update(w.sum, crc32.IEEETable, w.data[w.summed:])
	w.summed = len(w.data)
	w.data = binary.LittleEndian.AppendUint32(w.data, w.sum)
}

func (w *encoder) changedGamepads(pads *[input.MaxGamepads]input.Gamepad) {
	var changed uint64
	for i, pad := range pads {
		changed |= bit(pad != w.gamepads[i], 1<<i)
	}
	w.number(changed)
	for i, pad := range pads {
		if changed&(1<<i) != 0 {
			w.number(uint64(pad.Buttons)<<1 | bit(pad.Connected, 1))
			w.floats(pad.LeftStick[0], pad.LeftStick[1], pad.RightStick[0], pad.RightStick[1], pad.LeftTrigger, pad.RightTrigger)
		}
	}
	w.gamepads = *pads
}

func (w *encoder) changedPlayers(match *input.Match) {
	var changed uint64
	for i, player := range match.Players {
		changed |= bit(player != w.match.Players[i], 1<<i)
	}
	w.number(bit(match.Online, uint64(match.Local+2)))
	w.number(changed)
	for i, player := range match.Players {
		if changed&(1<<i) != 0 {
			data, _ := player.AppendBinary(nil) // which never fails
			w.text(string(data))
		}
	}
	w.match = *match
}

func (w *encoder) environment(env input.Environment) {
	w.number(bit(env.Touch, 1) | bit(env.ReducedMotion, 2) | bit(env.Fullscreen, 4) | bit(env.PointerLocked, 8) | bit(env.PixelRatio != 0, 16))
	w.floats(env.Viewport[0], env.Viewport[1], env.Safe.Left, env.Safe.Top, env.Safe.Right, env.Safe.Bottom)
	if env.PixelRatio != 0 {
		w.floats(env.PixelRatio)
	}
	w.env = env
}

func (w *encoder) number(n uint64) { w.data = binary.AppendUvarint(w.data, n) }

func (w *encoder) text(s string) {
	w.number(uint64(len(s)))
	w.data = append(w.data, s...)
}

func (w *encoder) floats(values ...float32) {
	for _, v := range values {
		w.data = binary.LittleEndian.AppendUint32(w.data, math.Float32bits(v))
	}
}

func bit(set bool, mask uint64) uint64 {
	if set {
		return mask
	}
	return 0
}
