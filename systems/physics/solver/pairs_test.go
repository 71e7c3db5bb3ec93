package solver

import (
	"slices"
	"testing"

	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// wantedPairs finds by brute force the pairs that there must be contacts for.
func (f fair) wantedPairs() (keys []uint64) {
	shapes := f.shapes.All
	for a := range shapes {
		for b := range a {
			sa, sb := &shapes[a], &shapes[b]
			canTouch := sa.dynamic || sb.dynamic || sa.sensor != sb.sensor && (!sa.static || !sb.static)
			if sa.body != 0 && sb.body != 0 && sa.body != sb.body && canTouch && sa.paired.Overlaps(sb.paired) {
				keys = append(keys, rigid.PairKey(int32(a), int32(b)))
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
				keys = append(keys, rigid.PairKey(max(c.a, c.b), min(c.a, c.b)))
			}
		}
		if slices.Sort(keys); !slices.Equal(keys, f.wantedPairs()) {
			t.Fatalf("step %d has the pairs %x, want %x", step, keys, f.wantedPairs())
		}
	}
}

func TestAHeapHasFewContactsAndStillComesApart(t *testing.T) {
	const balls, radius = 500, 0.1
	original, restored := newLab(t), newLab(t)
	restored.SetWorkers(2)
	for _, l := range []fair{original, restored} {
		for i := range balls {
			at := vec{float32(i%23) / 1000, float32(i%29) / 1000}
			_, err := l.AddBody(engine.BodyDef{State: engine.State{Position: at}, Kind: engine.Dynamic, Shapes: []engine.Shape{engine.Circle(radius)}})
			l.must(err)
		}
	}
	most := 0
	for step := range 600 {
		if step < 30 {
			restored.must(restored.UnmarshalBinary(restored.save()))
			restored.run(1)
		}
		if original.run(1); step < 30 && !slices.Equal(original.save(), restored.save()) {
			t.Fatalf("a restored heap differs after step %d", step+1)
		}
		most = max(most, len(original.contacts))
	}
	if most > balls*rigid.HeapOverlaps/2 {
		t.Errorf("%d balls had %d contacts", balls, most)
	}
	for a := range engine.BodyID(balls) {
		for b := range a {
			if gap := original.State(a+1).Position.Sub(original.State(b+1).Position).Len() - 2*radius; gap < -4*engine.Slop {
				t.Fatalf("balls %d and %d still overlap by %v", a, b, -gap)
			}
		}
	}
}

func TestNoBodyHasTwoContactsOfOneColour(t *testing.T) {
	f := newFair(t, 40, 2)
	for step := range 400 {
		f.play(1)
		seen := make([]uint32, len(f.bodies.All))
		for _, c := range slices.Concat(f.contacts, f.dormant) {
			for _, id := range []int32{c.bodyA, c.bodyB} {
				if !c.is(solid) || rigid.Crowded(c.colour) || f.bodies.All[id].kind != engine.Dynamic {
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
	if n := len(f.bodies.All) + len(f.shapes.All); n > 10 {
		t.Errorf("the engine holds %d entries for one body at a time", n)
	}
}
