package geom

// Ray returns the fraction of its run at which a ray enters the hull, and the
// normal there. It misses a hull that it starts inside, or meets after limit.
func (h *Hull) Ray(from, run Vec, limit float32) (fraction float32, normal Vec, hit bool) {
	switch len(h.Corners) {
	case 1:
		return rayCircle(from.Sub(h.Corners[0].P), run, h.Radius, limit)
	case 2:
		return h.rayCapsule(from, run, limit)
	}
	enter, leave := float32(0), limit
	for _, c := range h.Corners {
		height, fall := from.Sub(c.P).Dot(c.N), -run.Dot(c.N)
		switch {
		case fall > 0:
			if t := height / fall; t >= enter {
				enter, normal, hit = t, c.N, true
			}
		case height > 0:
			return 0, Vec{}, false
		case fall < 0:
			leave = min(leave, height/fall)
		}
	}
	return enter, normal, hit && enter <= leave
}

// rayCircle works from the ray's nearest point to the centre, which is at the
// origin. The textbook quadratic loses a small circle that is far away.
func rayCircle(from, run Vec, radius, limit float32) (float32, Vec, bool) {
	perSquare := 1 / run.Dot(run)
	middle := Mul(-from.Dot(run), perSquare)
	nearest := from.Along(run, middle)
	inside := Mul(radius, radius) - nearest.Dot(nearest)
	if inside < 0 {
		return 0, Vec{}, false
	}
	half := sqrt(inside * perSquare)
	if t := middle - half; t >= 0 && t <= limit {
		normal, _ := nearest.Along(run, -half).Unit()
		return t, normal, true
	}
	return 0, Vec{}, false
}

func (h *Hull) rayCapsule(from, run Vec, limit float32) (fraction float32, normal Vec, hit bool) {
	if _, distance := h.Nearest(from); distance < 0 {
		return 0, Vec{}, false
	}
	return h.rayRounded(from, run, limit)
}

// rayRounded is Ray for a hull of two corners or more, which the ray starts outside.
func (h *Hull) rayRounded(from, run Vec, limit float32) (fraction float32, normal Vec, hit bool) {
	for i, c := range h.Corners {
		if fall := -run.Dot(c.N); fall > 0 {
			start, end := h.Edge(i)
			t := (from.Sub(start).Dot(c.N) - h.Radius) / fall
			at, along := from.Along(run, t), c.N.Perp()
			if t >= 0 && t <= limit && at.Sub(start).Dot(along) >= 0 && at.Sub(end).Dot(along) <= 0 {
				return t, c.N, true
			}
		}
	}
	if h.Radius == 0 {
		return 0, Vec{}, false
	}
	for _, c := range h.Corners {
		if t, n, ok := rayCircle(from.Sub(c.P), run, h.Radius, limit); ok {
			fraction, normal, hit, limit = t, n, true, t
		}
	}
	return fraction, normal, hit
}

// Approach returns how much of its way a point can make and stay a clearance
// from the hull or, if it starts nearer, nearly as far as it starts. It reports
// whether the point starts outside, and otherwise does not hold it.
func (h *Hull) Approach(from, to Vec, clearance float32) (fraction float32, outside bool) {
	run := to.Sub(from)
	normal, distance := h.Nearest(from)
	if distance <= 0 {
		return 1, false
	}
	const least = 0.002 // well above rounding
	clearance = min(clearance, distance, max(distance*0.9, least))
	for range rounds {
		room, approach := distance-clearance, -run.Dot(normal)
		if room >= approach*(1-fraction) {
			return 1, true
		}
		if room <= clearance/20 {
			break
		}
		fraction += room / approach
		normal, distance = h.Nearest(from.Along(run, fraction))
	}
	return fraction, true
}

// Two convex shapes cannot meet before the gap along any one axis has closed, so
// each round of a sweep safely advances by that much. Few need more than three.
const rounds = 16

// Sweep slides one hull towards another, without turning it.
type Sweep struct {
	Mover    Hull     // where the slide stopped
	Manifold Manifold // from the obstacle to Mover
	corners  [MaxCorners]Corner
}

// Slide moves a hull along a run that ends where the hull is now, until it has
// sunk about depth into the obstacle, and returns the fraction of the run that
// it made. That is 0 if it was so deep from the start.
func (s *Sweep) Slide(mover *Hull, run Vec, obstacle *Hull, depth float32) (fraction float32, hit bool) {
	s.Mover = Hull{s.corners[:len(mover.Corners)], mover.Radius}
	for range rounds {
		for i, c := range mover.Corners {
			s.corners[i] = Corner{c.P.Along(run, fraction-1), c.N}
		}
		m := &s.Manifold
		m.Collide(obstacle, &s.Mover, 0)
		if m.Separation <= -depth/2 {
			break
		}
		approach := -run.Dot(m.Normal)
		if m.Separation+depth >= approach*(1-fraction) {
			return 1, false
		}
		fraction += (m.Separation + depth) / approach
	}
	return fraction, true
}
