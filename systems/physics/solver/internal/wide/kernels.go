package wide

// Every product below is converted, so that no compiler fuses it into a sum.

func accelerate(velocity, pull, keep []Twist) {
	for i := range velocity {
		v, p, k := &velocity[i], &pull[i], &keep[i]
		v.X, v.Y, v.W = (v.X+p.X)*k.X, (v.Y+p.Y)*k.Y, (v.W+p.W)*k.W
	}
}

func advance(shift, velocity []Twist, h float32) {
	for i := range shift {
		s, v := &shift[i], &velocity[i]
		s.X, s.Y, s.W = s.X+float32(v.X*h), s.Y+float32(v.Y*h), s.W+float32(v.W*h)
	}
}

// above and below choose as the vector instructions do, which the built-in max
// and min do not for zeros of either sign and for NaN.
func above(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func below(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

// speed returns how fast b leaves a along the direction (x, y).
func (r *Row) speed(i int, a, b Twist, x, y float32) float32 {
	return (float32((b.X-a.X)*x) + float32((b.Y-a.Y)*y)) + (float32(b.W*r.LeverB[i]) - float32(a.W*r.LeverA[i]))
}

// kick returns a body's velocity after an impulse along the direction (x, y).
func kick(v Twist, impulse, x, y, mass, turn float32) Twist {
	linear := impulse * mass
	return Twist{X: v.X + float32(linear*x), Y: v.Y + float32(linear*y), W: v.W + float32(impulse*turn)}
}

func warm(batches []Batch, points int, velocity []Twist) {
	for k := range batches {
		c := &batches[k]
		for i := 0; i < Width && c.LoadA[i] != 0; i++ {
			a, b := velocity[c.LoadA[i]], velocity[c.LoadB[i]]
			x, y := c.NormalX[i], c.NormalY[i]
			for j := range c.Points[:points] {
				n, t := &c.Points[j].Normal, &c.Points[j].Tangent
				a = kick(a, -n.Impulse[i], x, y, c.MassA[i], c.InertiaA[i]*n.LeverA[i])
				b = kick(b, n.Impulse[i], x, y, c.MassB[i], c.InertiaB[i]*n.LeverB[i])
				a = kick(a, -t.Impulse[i], -y, x, c.MassA[i], c.InertiaA[i]*t.LeverA[i])
				b = kick(b, t.Impulse[i], -y, x, c.MassB[i], c.InertiaB[i]*t.LeverB[i])
			}
			velocity[c.StoreA[i]], velocity[c.StoreB[i]] = a, b
		}
	}
}

func push(batches []Batch, points int, velocity []Twist, soft *Softness) {
	for k := range batches {
		c := &batches[k]
		for i := 0; i < Width && c.LoadA[i] != 0; i++ {
			a, b := velocity[c.LoadA[i]], velocity[c.LoadB[i]]
			x, y := c.NormalX[i], c.NormalY[i]
			for j := range c.Points[:points] {
				n, gap := &c.Points[j].Normal, c.Points[j].Gap[i]
				old := n.Impulse[i]
				// Across a gap the contact is rigid, and lets the bodies just close it.
				bias, mass, kept := float32(gap*soft.PerStep), n.Mass[i], old
				if !(gap > 0) {
					bias, mass, kept = above(float32(gap*soft.Rate), -soft.MaxPush), mass*soft.Give, old-float32(old*soft.Leak)
				}
				n.Impulse[i] = above(kept-float32(mass*(n.speed(i, a, b, x, y)+bias)), 0)
				change := n.Impulse[i] - old
				a = kick(a, -change, x, y, c.MassA[i], c.InertiaA[i]*n.LeverA[i])
				b = kick(b, change, x, y, c.MassB[i], c.InertiaB[i]*n.LeverB[i])
			}
			velocity[c.StoreA[i]], velocity[c.StoreB[i]] = a, b
		}
	}
}

func relax(batches []Batch, points int, velocity, shift []Twist, soft *Softness) {
	for k := range batches {
		c := &batches[k]
		for i := 0; i < Width && c.LoadA[i] != 0; i++ {
			a, b := velocity[c.LoadA[i]], velocity[c.LoadB[i]]
			x, y := c.NormalX[i], c.NormalY[i]
			for j := range c.Points[:points] {
				p := &c.Points[j]
				n := &p.Normal
				p.Gap[i] = n.speed(i, shift[c.LoadA[i]], shift[c.LoadB[i]], x, y) + p.StartGap[i]
				old, bias := n.Impulse[i], above(float32(p.Gap[i]*soft.PerStep), 0)
				n.Impulse[i] = above(old-float32(n.Mass[i]*(n.speed(i, a, b, x, y)+bias)), 0)
				change := n.Impulse[i] - old
				a = kick(a, -change, x, y, c.MassA[i], c.InertiaA[i]*n.LeverA[i])
				b = kick(b, change, x, y, c.MassB[i], c.InertiaB[i]*n.LeverB[i])
			}
			for j := range c.Points[:points] {
				t := &c.Points[j].Tangent
				old, grip := t.Impulse[i], float32(c.Friction[i]*c.Points[j].Normal.Impulse[i])
				t.Impulse[i] = below(above(old-float32(t.Mass[i]*(t.speed(i, a, b, -y, x)-c.Belt[i])), -grip), grip)
				change := t.Impulse[i] - old
				a = kick(a, -change, -y, x, c.MassA[i], c.InertiaA[i]*t.LeverA[i])
				b = kick(b, change, -y, x, c.MassB[i], c.InertiaB[i]*t.LeverB[i])
			}
			velocity[c.StoreA[i]], velocity[c.StoreB[i]] = a, b
		}
	}
}
