package wide

// Pair holds one vector for each lane.
type Pair struct{ X, Y Lanes }

// Set sets one lane.
func (p *Pair) Set(i uint32, x, y float32) { p.X[i%Width], p.Y[i%Width] = x, y }

// Ends is the bodies and the anchors of up to eight joints. The slots are as in a Batch.
type Ends struct {
	LoadA, LoadB, StoreA, StoreB     [Width]int32
	MassA, InertiaA, MassB, InertiaB Lanes // inverses
	// When the step began: the arms from the centres to the anchors, and the way
	// from A's centre to B's.
	StartA, StartB, Offset Pair
	// Limit is the greatest impulse of a substep, and Braking the acceleration that
	// it gives: an error closes no faster than that can stop. Both may be Unlimited.
	Limit, Braking Lanes
}

// Unlimited stands for no bound.
const Unlimited = 3e38

// Empty sends the results of the lanes from one on to a slot that nothing reads.
func (e *Ends) Empty(from int, sink int32) {
	for i := from; i < Width; i++ {
		e.LoadA[i], e.LoadB[i], e.StoreA[i], e.StoreB[i] = 0, 0, sink, sink
		e.Limit[i], e.Braking[i] = Unlimited, Unlimited
	}
}

// Pins is a batch of constraints that each hold two anchors at one point.
type Pins struct {
	Ends
	Impulse Pair // on B, for each substep
	Sum     Pair // of what WarmPins has applied

	// MeasurePins sets the rest.
	ArmA, ArmB Pair
	Bias       Pair  // the speed that undoes the error
	XX, XY, YY Lanes // the mass that the anchors have together
}

// Lines is a batch of constraints that each hold one position of B against A: the
// span between the anchors along an axis, plus a share of the angle between the bodies.
type Lines struct {
	Ends
	StartAxis Pair  // turns with A
	Free      Lanes // if above 0, the axis is the span's own direction
	Turn      Lanes // the share of the angle
	Start     Lanes // that share of the angle with which the step began
	Low, High Lanes // the position's range, or twice where a spring is slack
	Speed     Lanes // at which the position should grow
	// A spring's impulse in a substep, for a unit of position and of speed.
	Stiffness, Damping Lanes
	Impulse, Sum       Lanes

	// MeasureLines sets the rest.
	Axis           Pair
	LeverA, LeverB Lanes
	Least, Most    Lanes // impulses
	Push, Relax    Terms
}

// Terms gives a line's new impulse, as Keep times the old one, less Gain times its speed, less Pull.
type Terms struct{ Keep, Gain, Pull Lanes }

// JointRun is a series of batches that holds Count constraints. Shared is as in a Run.
type JointRun[B Pins | Lines] struct {
	Batches []B
	Count   int
	Shared  bool
}

// pinPass holds what tells the two passes over pins apart.
type pinPass struct{ Bias, Give, Keep float32 }

// MeasurePins works out where the anchors are, as the bodies have shifted.
func (b *Bodies) MeasurePins(r JointRun[Pins], soft *Softness) {
	if b.vector() {
		measurePinsAVX2(r.Batches, b.Shift, soft)
	} else {
		measurePins(r, b.Shift, soft)
	}
}

// WarmPins applies the impulses of the substep before, and adds them to the sums.
func (b *Bodies) WarmPins(r JointRun[Pins]) {
	if b.vector() && !r.Shared {
		warmPinsAVX2(r.Batches, b.Velocity)
	} else {
		warmPins(r, b.Velocity)
	}
}

// SolvePins corrects the impulses. Relaxing takes back the speed that closes an
// error, except from a pin of limited force, which needs that speed to build up.
func (b *Bodies) SolvePins(r JointRun[Pins], soft *Softness, relaxing bool) {
	pass := pinPass{Bias: 1, Give: soft.Give, Keep: 1 - soft.Leak}
	if relaxing {
		pass = pinPass{Give: 1, Keep: 1}
	}
	if b.vector() && !r.Shared {
		solvePinsAVX2(r.Batches, b.Velocity, &pass)
	} else {
		solvePins(r, b.Velocity, &pass)
	}
}

// MeasureLines works out the axes and the terms, as the bodies have shifted. Springs
// get no terms for relaxing, as the speed that they give is real.
func (b *Bodies) MeasureLines(r JointRun[Lines], soft *Softness, springs bool) {
	switch {
	case !b.vector():
		measureLines(r, b.Shift, soft, springs)
	case springs:
		measureSpringsAVX2(r.Batches, b.Shift, soft)
	default:
		measureLinesAVX2(r.Batches, b.Shift, soft)
	}
}

// WarmLines applies the impulses of the substep before, and adds them to the sums.
func (b *Bodies) WarmLines(r JointRun[Lines]) {
	if b.vector() && !r.Shared {
		warmLinesAVX2(r.Batches, b.Velocity)
	} else {
		warmLines(r, b.Velocity)
	}
}

// SolveLines corrects the impulses, by the terms for pushing or for relaxing.
func (b *Bodies) SolveLines(r JointRun[Lines], relaxing bool) {
	switch {
	case !b.vector() || r.Shared:
		solveLines(r, b.Velocity, relaxing)
	case relaxing:
		relaxLinesAVX2(r.Batches, b.Velocity)
	default:
		pushLinesAVX2(r.Batches, b.Velocity)
	}
}
