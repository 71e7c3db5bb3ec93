package solver

import (
	"slices"
	"testing"

	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// wantedPairs finds by brute force the pairs that there must be contacts for.
func (f fair) wantedPairs() (keys []uint64) {
	shapes := f.shapes.all
	for a := range shapes {
		for b := range a {
			sa, sb := &shapes[a], &shapes[b]
			canTouch := sa.dynamic || sb.dynamic || sa.sensor != sb.sensor && (!sa.static || !sb.static)
			if sa.body != 0 && sb.body != 0 && sa.body != sb.body && canTouch && sa.paired.Overlaps(sb.paired) {
				keys = append(keys, pairKey(int32(a), int32(b)))
			}
		}
	}
	return keys
}

func TestThereIsOneContactForEachOverlapOfFatBoxes(t *testing.T) {
	f := newFair(t, 12, 3)
	for step := range 600 {
		f.disturb()
		f.Step(dt)
		var keys []uint64
		for _, c := range slices.Concat(f.contacts, f.dormant) {
			if !c.is(parted) {
				keys = append(keys, pairKey(max(c.a, c.b), min(c.a, c.b)))
			}
		}
		if slices.Sort(keys); !slices.Equal(keys, f.wantedPairs()) {
			t.Fatalf("step %d has the pairs %x, want %x", step, keys, f.wantedPairs())
		}
	}
}

func TestNoBodyHasTwoContactsOfOneColour(t *testing.T) {
	f := newFair(t, 40, 2)
	for step := range 400 {
		f.play(1)
		seen := make([]uint32, len(f.bodies.all))
		for _, c := range slices.Concat(f.contacts, f.dormant) {
			for _, id := range []int32{c.bodyA, c.bodyB} {
				if !c.is(solid) || crowded(c.colour) || f.bodies.all[id].kind != engine.Dynamic {
					continue
				}
				if seen[id]>>c.colour&1 != 0 {
					t.Fatalf("in step %d body %d has colour %d twice", step, id, c.colour)
				}
				seen[id] |= 1 << c.colour
			}
		}
	}
}

func TestRefillingWithoutSteppingDoesNotGrow(t *testing.T) {
	f := newLab(t)
	for range 1000 {
		f.RemoveBody(f.add(engine.Dynamic, 0, 0, engine.Circle(1)))
	}
	if n := len(f.bodies.all) + len(f.shapes.all); n > 10 {
		t.Errorf("the engine holds %d entries for one body at a time", n)
	}
}
