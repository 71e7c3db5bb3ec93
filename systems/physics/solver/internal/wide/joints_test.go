package wide

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
)

func scramble(r *rand.Rand, v reflect.Value) {
	switch v.Kind() {
	case reflect.Float32:
		v.SetFloat(float64(anyNumber(r)))
	case reflect.Array:
		for i := range v.Len() {
			scramble(r, v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			scramble(r, v.Field(i))
		}
	}
}

// setEnds gives the lanes bodies of their own, with mass, and bounds to none, or to some.
func setEnds(r *rand.Rand, e *Ends) {
	slots, bounded := r.Perm(bodyCount), r.IntN(2)
	for i := range Width {
		e.LoadA[i], e.LoadB[i] = int32(slots[2*i]+1), int32(slots[2*i+1]+1)
		e.StoreA[i], e.StoreB[i] = e.LoadA[i], e.LoadB[i]
		e.MassA[i], e.InertiaA[i], e.MassB[i], e.InertiaB[i] = r.Float32(), r.Float32(), r.Float32(), r.Float32()
		if e.Limit[i], e.Braking[i] = Unlimited, Unlimited; bounded*r.IntN(2) == 1 {
			e.Limit[i], e.Braking[i] = r.Float32(), 200*r.Float32()
		}
	}
}

type jointLab struct {
	Bodies
	pins  JointRun[Pins]
	lines JointRun[Lines]
}

func newJointLab(seed uint64, portable bool) *jointLab {
	r := rand.New(rand.NewPCG(seed, 0))
	l := &jointLab{
		Bodies{Portable: portable, Velocity: anyTwists(r), Shift: anyTwists(r)},
		JointRun[Pins]{Batches: make([]Pins, 2), Count: 2 * Width}, JointRun[Lines]{Batches: make([]Lines, 2), Count: 2 * Width},
	}
	l.Shift[3].W *= 50
	for i := range 2 {
		pins, lines := &l.pins.Batches[i], &l.lines.Batches[i]
		scramble(r, reflect.ValueOf(pins).Elem())
		scramble(r, reflect.ValueOf(lines).Elem())
		setEnds(r, &pins.Ends)
		setEnds(r, &lines.Ends)
		for k := range Width {
			lines.Turn[k] += 2 // or a lane might have nothing to move
		}
	}
	return l
}

func (l *jointLab) bits(t *testing.T) []byte {
	var data bytes.Buffer
	for _, part := range []any{l.Velocity, l.pins.Batches, l.lines.Batches} {
		if err := binary.Write(&data, binary.LittleEndian, part); err != nil {
			t.Fatal(err)
		}
	}
	return data.Bytes()
}

func TestTheAssemblyOfJointsGivesTheSameBits(t *testing.T) {
	if !new(Bodies).vector() {
		t.Skip("this machine has no AVX2")
	}
	soft := &Softness{Rate: 12, Give: 0.9, Leak: 0.1, PerStep: 240}
	for name, kernel := range map[string]func(*jointLab){
		"MeasurePins":  func(l *jointLab) { l.MeasurePins(l.pins, soft) },
		"WarmPins":     func(l *jointLab) { l.WarmPins(l.pins) },
		"push pins":    func(l *jointLab) { l.SolvePins(l.pins, soft, false) },
		"relax pins":   func(l *jointLab) { l.SolvePins(l.pins, soft, true) },
		"MeasureLines": func(l *jointLab) { l.MeasureLines(l.lines, soft, false) },
		"springs":      func(l *jointLab) { l.MeasureLines(l.lines, soft, true) },
		"WarmLines":    func(l *jointLab) { l.WarmLines(l.lines) },
		"push lines":   func(l *jointLab) { l.SolveLines(l.lines, false) },
		"relax lines":  func(l *jointLab) { l.SolveLines(l.lines, true) },
	} {
		for seed := range uint64(40) {
			plain, vector := newJointLab(seed, true), newJointLab(seed, false)
			before := plain.bits(t)
			kernel(plain)
			kernel(vector)
			if after := plain.bits(t); bytes.Equal(before, after) || !bytes.Equal(after, vector.bits(t)) {
				t.Fatalf("%s differs, or changes nothing, for seed %d", name, seed)
			}
		}
	}
}

func TestRotationIsNearTheTrueOne(t *testing.T) {
	for i := -2000; i <= 2000; i++ {
		angle, tolerance := float32(i)/100, 1e-4
		if i*i < 100*100 {
			tolerance = 3e-7
		}
		sin, cos := math.Sincos(float64(angle))
		if got := rotation(angle); math.Hypot(float64(got.x)-cos, float64(got.y)-sin) > tolerance {
			t.Fatalf("the rotation by %g is %v", angle, got)
		}
	}
}
