package geom

// Path is how a hull moves in a step: its body's centre goes along a line while
// the body turns at a steady rate.
type Path struct {
	Local       Hull // in the body's coordinates
	LocalCentre Vec
	// Where the step ends.
	Centre Vec
	Angle  float32
	Rot    Rot
	// How it got there. Swing bounds how far the turning moves any of the hull.
	Run         Vec
	Turn, Swing float32
}

func (p *Path) place(h *Hull, corners []Corner, left float32) {
	rot := p.Rot
	if p.Swing != 0 {
		rot = RotOf(Wrap(p.Angle - Mul(p.Turn, left)))
	}
	*h = Hull{corners[:len(p.Local.Corners)], p.Local.Radius}
	h.Place(p.Local.Corners, p.Centre.Along(p.Run, -left).Sub(rot.Turn(p.LocalCentre)), rot)
}

// Meeting follows two hulls through a step. Times go from 0 to 1.
type Meeting struct {
	Mover, Obstacle Path
	// Hull is the mover's, and Manifold goes from the obstacle to it, at the time last looked at.
	Hull     Hull
	Manifold Manifold
	other    Hull
	corners  [2][MaxCorners]Corner
}

// Start looks at the start of the step. The manifold has points if the hulls are within a margin.
func (m *Meeting) Start(margin float32) { m.look(0, margin) }

// look returns the separation of the hulls at a time.
func (m *Meeting) look(time, margin float32) float32 {
	m.Mover.place(&m.Hull, m.corners[0][:], 1-time)
	m.Obstacle.place(&m.other, m.corners[1][:], 1-time)
	m.Manifold.Collide(&m.other, &m.Hull, margin)
	return m.Manifold.Separation
}

// slices is the most pieces into which turning cuts a step.
const slices = 128

// Sink goes on from Start, and reports whether the hulls ever sink into each other by
// allowance more than they had at the start. If so it returns, and looks at, the time
// when that was first about depth.
func (m *Meeting) Sink(depth, allowance float32) (time float32, sunk bool) {
	run, swing := m.Mover.Run.Sub(m.Obstacle.Run), m.Mover.Swing+m.Obstacle.Swing
	gap := m.Manifold.Separation
	level, floor := min(gap, 0)-depth, min(gap, 0)-allowance
	before, gapBefore := time, gap
	for range slices + rounds {
		if gap <= floor {
			return m.narrow(before, time, gapBefore-level, gap-level, level, Mul(depth, 0.5)), true
		}
		if gap > level {
			before, gapBefore = time, gap
		}
		room, approach := gap-floor+Mul(allowance, 0.5), -run.Dot(m.Manifold.Normal)
		if room >= (approach+swing)*(1-time) {
			break
		}
		least := float32(1.0 / slices)
		if approach*least > room {
			least = room / approach
		}
		time = min(time+max(room/(approach+swing), least), 1)
		gap = m.look(time, 0)
	}
	return 1, false
}

// narrow finds the time at which the separation passes a level, between two at which
// it is so much over and under it. It takes turns to interpolate and to halve.
func (m *Meeting) narrow(early, late, over, under, level, tolerance float32) float32 {
	for round := range 2 * rounds {
		share := float32(0.5)
		if round%2 == 0 {
			share = over / (over - under)
		}
		time := early + Mul(late-early, share)
		switch off := m.look(time, 0) - level; {
		case !(Abs(off) > tolerance):
			return time
		case off > 0:
			early, over = time, off
		default:
			late, under = time, off
		}
	}
	m.look(late, 0)
	return late
}
