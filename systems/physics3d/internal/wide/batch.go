// Package wide solves contacts in space eight at a time. Each kernel exists in AVX2
// assembly and in Go, and the two do the same operations in the same order, so
// they give the same bits.
//
// A body's spin is kept as its whirl: the spin times a square root of its inertia.
// A row's lever then gives both the speed that the whirl makes, and the whirl that
// an impulse makes, so a row is half the size and no kernel needs a matrix.
package wide

import (
	"golang.org/x/sys/cpu"

	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
)

type vec = geom3.Vec

// Width is the number of contacts in a batch.
const Width = 8

// Lanes holds one number for each contact of a batch.
type Lanes = [Width]float32

// Vecs holds one vector for each contact of a batch.
type Vecs struct{ X, Y, Z Lanes }

func (v *Vecs) at(i uint32) vec { return vec{X: v.X[i%Width], Y: v.Y[i%Width], Z: v.Z[i%Width]} }

// Set stores a lane's vector.
func (v *Vecs) Set(i uint32, to vec) { v.X[i%Width], v.Y[i%Width], v.Z[i%Width] = to.X, to.Y, to.Z }

// Twist is a linear and an angular quantity of one body, padded to the size of a vector register.
type Twist struct {
	V vec
	_ float32
	W vec
	_ float32
}

// Root is a lower triangular matrix R, of which RᵀR is the inverse of a body's inertia.
// Below holds its entries YX, ZX and ZY. A locked axis has only zeros.
type Root struct {
	Diagonal vec
	_        float32
	Below    vec
	_        float32
}

// Unmoved is the root of a body that impulses do not turn, but that may have a spin.
var Unmoved = Root{Diagonal: vec{X: 0x1p-24, Y: 0x1p-24, Z: 0x1p-24}}

// Lever returns the whirl that an angular impulse gives.
func (r *Root) Lever(v vec) vec {
	return vec{
		X: float32(r.Diagonal.X * v.X),
		Y: float32(r.Diagonal.Y*v.Y) + float32(r.Below.X*v.X),
		Z: float32(r.Diagonal.Z*v.Z) + float32(r.Below.Y*v.X) + float32(r.Below.Z*v.Y),
	}
}

// Spin returns the spin of a whirl.
func (r *Root) Spin(w vec) vec {
	return vec{
		X: float32(r.Diagonal.X*w.X) + float32(r.Below.X*w.Y) + float32(r.Below.Y*w.Z),
		Y: float32(r.Diagonal.Y*w.Y) + float32(r.Below.Z*w.Z),
		Z: float32(r.Diagonal.Z * w.Z),
	}
}

// Whirl undoes Spin.
func (r *Root) Whirl(spin vec) (w vec) {
	if r.Diagonal.Z != 0 {
		w.Z = spin.Z / r.Diagonal.Z
	}
	if r.Diagonal.Y != 0 {
		w.Y = (spin.Y - float32(r.Below.Z*w.Z)) / r.Diagonal.Y
	}
	if r.Diagonal.X != 0 {
		w.X = (spin.X - float32(r.Below.X*w.Y) - float32(r.Below.Y*w.Z)) / r.Diagonal.X
	}
	return w
}

// Mobility is how readily a body moves.
type Mobility struct {
	Mass vec // its inverse, on each axis
	_    float32
	Root Root
}

// Batch holds up to eight contacts, from its first lane on. The caller sets the slots, Normal,
// Friction, the impulse of Twist, the patch and the points, and Prepare works out the rest.
type Batch struct {
	// A lane reads its bodies from the Load slots and writes them to the Store
	// slots. These differ for a body that contacts cannot move, which many lanes
	// may share: its copy goes to a slot that nothing reads. A lane whose LoadA is
	// zero is empty.
	LoadA, LoadB, StoreA, StoreB [Width]int32

	Normal       Vecs  // from A to B
	MassA, MassB Vecs  // inverses
	Ease         Lanes // the speed along the normal that a unit of impulse gives, without turning

	// Friction acts at the middle of the points: along two tangents, and about the normal.
	Friction Lanes
	Tangent  [2]Vecs
	Rub      [2]Row
	Coupling Lanes // the mass that the two tangents share
	Twist    Row

	Points [4]Point
}

// Row constrains the speed at a point along one direction.
type Row struct {
	LeverA, LeverB Vecs // each body's arm, crossed with the direction, as a whirl
	Mass           Lanes
	Impulse        Lanes // for each substep
}

// Point is one place at which each contact of a batch touches.
type Point struct {
	Row
	Gap      Lanes // as of the last Relax
	StartGap Lanes // when the step began
	Radius   Lanes // from the middle of the points
}

// Set gives a lane's point its arm from the centre of A. That waits in LeverA for Prepare.
func (p *Point) Set(i uint32, arm vec, gap, impulse float32) {
	p.LeverA.Set(i, arm)
	p.Gap[i%Width], p.Impulse[i%Width] = gap, impulse
}

// SetPatch gives a lane the offset from the centre of B to that of A, and the impulse of its
// friction. They wait in Tangent for Prepare.
func (c *Batch) SetPatch(i uint32, apart, rub vec) {
	c.Tangent[0].Set(i, apart)
	c.Tangent[1].Set(i, rub)
}

// Rubbing returns the impulse of a lane's friction.
func (c *Batch) Rubbing(i uint32) vec {
	return c.Tangent[0].at(i).Scale(c.Rub[0].Impulse[i%Width]).Along(c.Tangent[1].at(i), c.Rub[1].Impulse[i%Width])
}

// Empty clears what the caller would set in every lane, and sends its results to a slot that nothing reads.
func (c *Batch) Empty(points int, sink int32) {
	c.LoadA, c.LoadB, c.Normal, c.Friction, c.Tangent, c.Twist.Impulse = [Width]int32{}, [Width]int32{}, Vecs{}, Lanes{}, [2]Vecs{}, Lanes{}
	for i := range Width {
		c.StoreA[i], c.StoreB[i] = sink, sink
	}
	for i := range points {
		p := &c.Points[i]
		p.LeverA, p.Gap, p.Impulse = Vecs{}, Lanes{}, Lanes{}
	}
}

// Softness makes contacts act as damped springs: see [rigid.Softness].
type Softness struct {
	Rate, Give, Leak float32
	LeastBias        float32 // minus the greatest speed at which an overlap is undone
	PerStep          float32 // substeps in a second
}

// Bodies holds the bodies of one step, by slot. Slot 0 stays zero.
type Bodies struct {
	// Portable turns the assembly off.
	Portable bool

	Mobility []Mobility
	Velocity []Twist
	Shift    []Twist // since the step began
	Pull     []Twist // what a substep adds to Velocity
	Keep     []Twist // what it then multiplies it by
}

// Resize makes room for n slots.
func (b *Bodies) Resize(n int) {
	b.Mobility = rigid.Resized(b.Mobility, n)
	for _, s := range [4]*[]Twist{&b.Velocity, &b.Shift, &b.Pull, &b.Keep} {
		*s = rigid.Resized(*s, n)
	}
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

// Prepare works out the rows.
func (b *Bodies) Prepare(r *Run) {
	if b.vector() {
		prepareAVX2(r.Batches, r.Points, b.Mobility)
	} else {
		prepare(r.Batches, r.Points, b.Mobility)
	}
}

// Warm applies the impulses of the substep before, as a first guess.
func (b *Bodies) Warm(r *Run) {
	if b.vector() && !r.Shared {
		warmAVX2(r.Batches, r.Points, b.Velocity)
	} else {
		warm(r.Batches, r.Points, b.Velocity)
	}
}

// Push corrects the impulses so that gaps do not close too far and overlaps shrink.
func (b *Bodies) Push(r *Run, soft *Softness) {
	if b.vector() && !r.Shared {
		pushAVX2(r.Batches, r.Points, b.Velocity, soft)
	} else {
		push(r.Batches, r.Points, b.Velocity, soft)
	}
}

// Relax measures the gaps after Advance, takes back the speed that Push added
// to undo overlaps, and applies friction.
func (b *Bodies) Relax(r *Run, soft *Softness) {
	if b.vector() && !r.Shared {
		relaxAVX2(r.Batches, r.Points, b.Velocity, b.Shift, soft)
	} else {
		relax(r.Batches, r.Points, b.Velocity, b.Shift, soft)
	}
}

// Speed returns how fast the gap at a lane's point grows.
func (b *Bodies) Speed(c *Batch, i uint32, p *Point) float32 {
	va, vb := &b.Velocity[c.LoadA[i]], &b.Velocity[c.LoadB[i]]
	return vb.V.Sub(va.V).Dot(c.Normal.at(i)) + p.turning(i, va.W, vb.W)
}

// Kick applies an impulse at a lane's point.
func (b *Bodies) Kick(c *Batch, i uint32, p *Point, impulse float32) {
	wa, wb := p.kick(i, b.Velocity[c.LoadA[i]].W, b.Velocity[c.LoadB[i]].W, impulse)
	c.store(i, b.Velocity, wa, wb, c.Normal.at(i).Scale(impulse))
}
