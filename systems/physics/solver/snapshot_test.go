package solver

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/bench/physicsscene"
	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

func TestARestoredPileRepeatsItsSteps(t *testing.T) {
	original, restored := newLab(t), newFair(t, 3, 3)
	_, err := physicsscene.Pile1k().Load(original)
	original.must(err)
	original.run(90)
	restored.must(restored.UnmarshalBinary(original.save()))
	for step := range 600 {
		original.Step(dt)
		restored.Step(dt)
		if !slices.Equal(original.Moved(), restored.Moved()) {
			t.Fatalf("the piles differ after %d steps", step+1)
		}
	}
	if !bytes.Equal(original.save(), restored.save()) {
		t.Error("the states differ")
	}
}

// The copy is restored before every step, just after the script has added,
// removed or moved something, so nothing that a snapshot leaves out can matter.
func TestASnapshotHoldsTheWholeState(t *testing.T) {
	original, restored := newFair(t, 12, 2), newFair(t, 12, 2)
	events, sleepers := 0, 0
	for step := range 900 {
		restored.must(restored.UnmarshalBinary(restored.save()))
		original.play(1)
		restored.play(1)
		if !bytes.Equal(original.save(), restored.save()) {
			t.Fatalf("the states differ after step %d", step+1)
		}
		id := engine.BodyID(step % len(original.bodies.All))
		if !slices.Equal(original.AppendContacts(nil, id), restored.AppendContacts(nil, id)) {
			t.Fatalf("the contacts of body %d differ after step %d", id, step+1)
		}
		events, sleepers = events+len(original.Events()), sleepers+len(original.dormant)
	}
	if events == 0 || sleepers == 0 {
		t.Errorf("the scene had %d events and %d sleeping contacts", events, sleepers)
	}
}

// The engine is remembered before every step, spoilt by more play or another scene, and brought back.
func TestAMementoHoldsTheWholeStateAndSharesNoMemory(t *testing.T) {
	original, copied, other := newFair(t, 12, 2), newFair(t, 12, 2), newFair(t, 5, 1)
	var mementos [3]Memento
	for step := range 600 {
		kept := &mementos[step%3]
		copied.Remember(kept)
		switch copied.Step(dt); step % 4 {
		case 0:
			other.play(1)
			copied.must(copied.UnmarshalBinary(other.save()))
			copied.Step(dt)
		case 1:
			copied.play(20)
		}
		kept.Restore()
		original.play(1)
		copied.play(1)
		id := engine.BodyID(step % len(original.bodies.All))
		if !bytes.Equal(original.save(), copied.save()) || !slices.Equal(original.AppendContacts(nil, id), copied.AppendContacts(nil, id)) {
			t.Fatalf("the states differ after step %d", step+1)
		}
		copied.Remember(kept)
		for field, value := range reflect.ValueOf(kept.state).Fields() {
			if theirs := reflect.ValueOf(copied.state).FieldByIndex(field.Index); value.Kind() == reflect.Slice && value.Cap() > 0 && value.Pointer() == theirs.Pointer() {
				t.Fatalf("an engine and its memento share %s: copyFrom must copy it", field.Name)
			}
		}
	}
}

func TestVersion1SnapshotsOpen(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.snapshot")
	f := newLab(t)
	f.must(err)
	f.must(f.UnmarshalBinary(data))
	if len(f.joints.All) < 5 || f.joints.All[1].pin.Y <= 0 {
		t.Errorf("the first of these joints does not hold the chain up: %+v", f.joints.All[1:])
	}
	f.run(60)
	// The first link of the chain hangs from a pivot at its own middle.
	if at := f.State(27).Position; at.Sub(vec{-7, 6}).Len() > 0.01 {
		t.Errorf("the chain hangs from %v", at)
	}
}

func seal(body []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
}

func TestBadSnapshotsAreRefused(t *testing.T) {
	f := newFair(t, 3, 2)
	f.play(30)
	good := f.save()
	body := good[:len(good)-crc32.Size]
	flipped, newer := slices.Clone(good), slices.Clone(good)
	flipped[len(good)/2]++
	newer[len(snapshotMagic)]++
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "not a snapshot"},
		{[]byte("a text file that is long enough"), "not a snapshot"},
		{newer, "version 3"},
		{flipped, "checksum"},
		{good[:len(good)/2], "checksum"},
		{seal(body[:len(body)-1]), "ends too soon"},
		{seal(append(slices.Clone(body), 0)), "after its end"},
	} {
		if err := f.UnmarshalBinary(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("the error is %v, want one that says %q", err, c.want)
		}
		if !bytes.Equal(f.save(), good) {
			t.Fatal("a refused snapshot changed the engine")
		}
	}
}

func TestDamageThatPassesTheChecksumIsRefusedOrHarmless(t *testing.T) {
	f := newFair(t, 3, 2)
	f.play(170)
	good := f.save()
	proptest.Check(t, func(t *rapid.T) {
		for _, at := range rapid.SliceOfN(rapid.IntRange(0, len(good)-crc32.Size-1), 20, 20).Draw(t, "places") {
			body := slices.Clone(good[:len(good)-crc32.Size])
			body[at] = rapid.Byte().Draw(t, "byte")
			if f.UnmarshalBinary(seal(body)) != nil {
				continue
			}
			f.run(2)
			for id := range engine.BodyID(len(f.bodies.All)) {
				f.AppendContacts(nil, id)
				f.RemoveBody(id)
			}
			if f.run(1); len(f.Moved()) != 0 {
				t.Fatalf("%d bodies cannot be removed", len(f.Moved()))
			}
		}
	})
}
