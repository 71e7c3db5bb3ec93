// Package wide solves contacts and joints eight at a time. Each kernel exists in AVX2
// assembly and in Go, and the two do the same operations in the same order, so
// they give the same bits.
package wide

import "golang.org/x/sys/cpu"

// Width is the number of contacts in a batch.
const Width = 8

// Lanes holds one number for each contact of a batch.
type Lanes = [Width]float32

// Twist is a linear and an angular quantity of one body, padded to the size of
// a vector register.
type Twist struct{ X, Y, W, _ float32 }

// Batch holds up to eight contacts, from its first lane on.
type Batch struct {
	// A lane reads its bodies from the Load slots and writes them to the Store
	// slots. These differ for a body that contacts cannot move, which many lanes
	// may share: its copy goes to a slot that nothing reads. A lane whose LoadA is
	// zero is empty.
	LoadA, LoadB, StoreA, StoreB [Width]int32

	NormalX, NormalY                 Lanes // from A to B
	MassA, InertiaA, MassB, InertiaB Lanes // inverses
	Friction                         Lanes
	Belt                             Lanes // the speed along the tangent at which friction wants B to pass A
	Points                           [2]Point
}

// Point is one place at which each contact of a batch touches.
type Point struct {
	Normal, Tangent Row
	StartGap        Lanes // when the step began
	Gap             Lanes // as of the last Relax
}

// Row constrains the speed at a point along one direction.
type Row struct {
	LeverA, LeverB Lanes // each body's arm, crossed with the direction
	Mass           Lanes
	Impulse        Lanes // for each substep
}

// Softness makes contacts act as damped springs, which need few iterations to
// hold a tall pile and never throw it apart.
type Softness struct {
	Rate    float32 // the share of an overlap that is undone in a second
	Give    float32 // scales the correction of the speed
	Leak    float32 // the share of the impulse that is let go
	MaxPush float32 // the greatest speed at which an overlap is undone
	PerStep float32 // substeps in a second
}

// Bodies holds the bodies of one step, by slot.
type Bodies struct {
	// Portable turns the assembly off.
	Portable bool

	Velocity []Twist
	Shift    []Twist // since the step began
	Pull     []Twist // what a substep adds to Velocity
	Keep     []Twist // what it then multiplies it by
}

// Run is a series of batches whose contacts have the same number of points.
type Run struct {
	Batches []Batch
	Points  int
	// Shared says that lanes may share a movable body, and so must be solved one
	// after another.
	Shared bool
}

func (b *Bodies) vector() bool { return hasAssembly && cpu.X86.HasAVX2 && !b.Portable }

// Accelerate applies a substep's gravity and drag to the slots from low to high.
func (b *Bodies) Accelerate(low, high int) {
	if b.vector() {
		accelerateAVX2(b.Velocity[low:high], b.Pull[low:high], b.Keep[low:high])
	} else {
		accelerate(b.Velocity[low:high], b.Pull[low:high], b.Keep[low:high])
	}
}

// Advance moves the slots from low to high for h seconds.
func (b *Bodies) Advance(low, high int, h float32) {
	if b.vector() {
		advanceAVX2(b.Shift[low:high], b.Velocity[low:high], h)
	} else {
		advance(b.Shift[low:high], b.Velocity[low:high], h)
	}
}

// Warm applies the impulses of the substep before, as a first guess.
func (b *Bodies) Warm(r Run) {
	if b.vector() && !r.Shared {
		warmAVX2(r.Batches, r.Points, b.Velocity)
	} else {
		warm(r.Batches, r.Points, b.Velocity)
	}
}

// Push corrects the impulses so that gaps do not close too far and overlaps shrink.
func (b *Bodies) Push(r Run, soft *Softness) {
	if b.vector() && !r.Shared {
		pushAVX2(r.Batches, r.Points, b.Velocity, soft)
	} else {
		push(r.Batches, r.Points, b.Velocity, soft)
	}
}

// Relax measures the gaps after Advance, takes back the speed that Push added
// to undo overlaps, and applies friction.
func (b *Bodies) Relax(r Run, soft *Softness) {
	if b.vector() && !r.Shared {
		relaxAVX2(r.Batches, r.Points, b.Velocity, b.Shift, soft)
	} else {
		relax(r.Batches, r.Points, b.Velocity, b.Shift, soft)
	}
}

// Empty clears every lane, and sends its results to a slot that nothing reads.
func (c *Batch) Empty(sink int32) {
	*c = Batch{}
	for i := range Width {
		c.StoreA[i], c.StoreB[i] = sink, sink
	}
}
