package peteca

import (
	"encoding/binary"
	"errors"
	"io"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/platform/input"
)

var errDamaged = errors.New("damaged")

// decoder takes records apart. After its first error it returns zeros.
type decoder struct {
	rest     []byte
	err      error
	env      input.Environment
	gamepads [input.MaxGamepads]input.Gamepad
	match    input.Match
}

// tickNotes are the records between one tick and the next.
type tickNotes struct {
	hash   uint64 // of the world after the tick, if it is hashed
	hashed bool
	slots  []slotContent // that the run read, in the tick or soon after
	world  []byte        // that replaced the game's, before the hash
}

// next overwrites t with the next tick.
func (d *decoder) next(t *input.Tick) tickNotes {
	d.tick(d.number(), t)
	return d.notes()
}

func (d *decoder) notes() (n tickNotes) {
	for d.err == nil && len(d.rest) > 0 && d.rest[0]%2 == 1 && d.rest[0] != endRecord {
		switch d.number() {
		case checkpointRecord:
			n.hash = binary.LittleEndian.Uint64(d.fixed(8))
			d.fixed(4)
			n.hashed = d.err == nil
		case worldRecord:
			if world := d.take(d.number()); d.err == nil {
				n.world, n.hashed = world, false
			}
		default:
			if content := d.slot(); d.err == nil {
				n.slots = append(n.slots, content)
			}
		}
	}
	return n
}

func (d *decoder) slot() slotContent {
	return slotContent{file: d.text(), exists: d.number() != 0, data: d.take(d.number()), problem: d.text()}
}

func (d *decoder) tick(parts uint64, t *input.Tick) {
	t.Reset()
	d.require(parts&^allParts == 0)
	for n := d.count(parts & hasKeys); n > 0 && d.err == nil; n-- {
		event := d.fixed(2)
		t.Keys = append(t.Keys, input.KeyEvent{Key: input.Key(event[0]), Phase: input.Phase(event[1])})
	}
	for n := d.count(parts & hasPointers); n > 0 && d.err == nil; n-- {
		id, phase := input.PointerID(d.number()), input.Phase(d.fixed(1)[0])
		t.Pointers = append(t.Pointers, input.PointerEvent{ID: id, Phase: phase, Position: d.vector()})
	}
	if parts&hasText != 0 {
		t.Text = d.text()
	}
	if parts&hasWheel != 0 {
		t.Wheel = d.vector()
	}
	if parts&hasGamepads != 0 {
		d.changedGamepads()
	}
	if parts&hasEnvironment != 0 {
		d.environment()
	}
	if parts&hasPaste != 0 {
		t.Paste = d.text()
	}
	if parts&hasSeed != 0 {
		t.Seed = d.number()
	}
	for n := d.count(parts & hasLoads); n > 0 && d.err == nil; n-- {
		t.Loads = append(t.Loads, input.Load{Name: d.text(), Error: d.text()})
	}
	for i := 0; parts&hasLabels != 0 && i < len(t.Keys); i++ {
		t.Keys[i].Label = rune(d.number())
	}
	if parts&hasMotion != 0 {
		t.Motion = d.vector()
	}
	if parts&hasMatch != 0 {
		d.changedPlayers()
	}
	t.FocusLost, t.SaveFailed = parts&lostFocus != 0, parts&failedSave != 0
	t.Environment, t.Gamepads, t.Match = d.env, d.gamepads, d.match
}

func (d *decoder) changedGamepads() {
	changed := d.number()
	for i := range d.gamepads {
		if changed&(1<<i) != 0 {
			buttons := d.number()
			d.gamepads[i] = input.Gamepad{
				Connected: buttons&1 != 0, Buttons: uint16(buttons >> 1),
				LeftStick: d.vector(), RightStick: d.vector(),
				LeftTrigger: d.float(), RightTrigger: d.float(),
			}
		}
	}
}

func (d *decoder) changedPlayers() {
	local, changed := d.number(), d.number()
	d.require(local < input.MaxPlayers+2)
	d.match.Online, d.match.Local = local != 0, 0
	if d.match.Online && d.err == nil {
		d.match.Local = int(local) - 2
	}
	for i := range d.match.Players {
		if changed&(1<<i) != 0 {
			d.require(d.match.Players[i].UnmarshalBinary(d.take(d.number())) == nil)
		}
	}
}

func (d *decoder) environment() {
	flags := d.number()
	d.env = input.Environment{
		Touch: flags&1 != 0, ReducedMotion: flags&2 != 0, Fullscreen: flags&4 != 0, PointerLocked: flags&8 != 0,
		Viewport: d.vector(),
		Safe:     input.Insets{Left: d.float(), Top: d.float(), Right: d.float(), Bottom: d.float()},
	}
	if flags&16 != 0 {
		d.env.PixelRatio = d.float()
	}
	d.require(max(d.env.Viewport[0], d.env.Viewport[1]) <= maxViewport && d.env.PixelRatio >= 0)
}

func (d *decoder) require(sound bool) {
	if !sound && d.err == nil {
		d.err = errDamaged
	}
}

func (d *decoder) take(n uint64) []byte {
	if d.err == nil && n > uint64(len(d.rest)) {
		d.err = io.ErrUnexpectedEOF
	}
	if d.err != nil {
		return nil
	}
	taken := d.rest[:n]
	d.rest = d.rest[n:]
	return taken
}

func (d *decoder) fixed(n uint64) []byte {
	if taken := d.take(n); taken != nil {
		return taken
	}
	return make([]byte, n)
}

func (d *decoder) number() uint64 {
	n, size := binary.Uvarint(d.rest)
	d.require(size >= 0)
	if d.take(uint64(max(size, 1))) == nil {
		return 0
	}
	if size == 0 {
		d.err = io.ErrUnexpectedEOF
	}
	return n
}

// count reads the length of a list, if the tick has that part.
func (d *decoder) count(part uint64) uint64 {
	if part == 0 {
		return 0
	}
	return d.number()
}

func (d *decoder) text() string { return string(d.take(d.number())) }

func (d *decoder) float() float32 {
	v := math.Float32frombits(binary.LittleEndian.Uint32(d.fixed(4)))
	d.require(mgl32.Abs(v) <= math.MaxFloat32)
	return v
}

func (d *decoder) vector() mgl32.Vec2 { return mgl32.Vec2{d.float(), d.float()} }
