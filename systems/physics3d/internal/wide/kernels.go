package wide

import "github.com/peteca-engine/peteca/systems/internal/geom3"

// Every product below is converted, so that no compiler fuses it into a sum.

func accelerate(velocity, pull, keep []Twist) {
	for i := range velocity {
		v, p, k := &velocity[i], &pull[i], &keep[i]
		v.V, v.W = v.V.Add(p.V).Times(k.V), v.W.Add(p.W).Times(k.W)
	}
}

func advance(shift, velocity []Twist, h float32) {
	for i := range shift {
		s, v := &shift[i], &velocity[i]
		s.V, s.W = s.V.Along(v.V, h), s.W.Along(v.W, h)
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

const (
	// A row with less ease than leastEase cannot move its bodies, as under a lock, and gets no mass.
	leastEase = 1e-13
	// A point counts less toward the middle of a patch as its gap grows to 1/fade, and then by leastWeight.
	fade, leastWeight = 100, 0.01
	// coupled keeps the mass of the two tangents finite where a lock leaves them one direction.
	coupled = 0.999
	// tiny keeps the tangent of an empty lane finite.
	tiny = 1e-30
)

func inverse(ease float32) float32 {
	if ease > leastEase {
		return 1 / ease
	}
	return 0
}

// aim sets the levers for angular impulses on A and B, and returns their ease.
func (r *Row) aim(i uint32, a, b *Root, onA, onB vec) float32 {
	onA, onB = a.Lever(onA), b.Lever(onB)
	r.LeverA.Set(i, onA)
	r.LeverB.Set(i, onB)
	return onA.Square() + onB.Square()
}

func prepare(batches []Batch, points int, mobility []Mobility) {
	for k := range batches {
		c := &batches[k]
		for i := uint32(0); i < Width && c.LoadA[i] != 0; i++ {
			c.prepare(i, c.Points[:points], &mobility[c.LoadA[i]], &mobility[c.LoadB[i]])
		}
	}
}

func (c *Batch) prepare(i uint32, points []Point, a, b *Mobility) {
	n, mass, apart, rub := c.Normal.at(i), a.Mass.Add(b.Mass), c.Tangent[0].at(i), c.Tangent[1].at(i)
	c.MassA.Set(i, a.Mass)
	c.MassB.Set(i, b.Mass)
	c.Ease[i] = n.Times(mass).Dot(n)
	var middle vec
	var total float32
	for j := range points {
		weight := above(1-above(float32(points[j].Gap[i]*fade), 0), leastWeight)
		middle, total = middle.Along(points[j].LeverA.at(i), weight), total+weight
	}
	middle = middle.Scale(1 / total)
	for j := range points {
		p := &points[j]
		arm := p.LeverA.at(i)
		p.StartGap[i], p.Radius[i] = p.Gap[i], arm.Sub(middle).Len()
		p.Mass[i] = inverse(p.aim(i, &a.Root, &b.Root, arm.Cross(n), arm.Add(apart).Cross(n)) + c.Ease[i])
	}
	if len(points) > 1 {
		c.Twist.Mass[i] = inverse(c.Twist.aim(i, &a.Root, &b.Root, n, n))
	}
	t := vec{Y: n.Z, Z: -n.Y}
	if float32(n.X*n.X) > 0.5 {
		t = vec{X: n.Y, Y: -n.X}
	}
	t = t.Scale(1 / geom3.Sqrt(t.Square()+tiny))
	var ease [2]float32
	for j, t := range [2]vec{t, n.Cross(t)} {
		c.Tangent[j].Set(i, t)
		c.Rub[j].Impulse[i] = t.Dot(rub)
		ease[j] = c.Rub[j].aim(i, &a.Root, &b.Root, middle.Cross(t), middle.Add(apart).Cross(t)) + t.Times(mass).Dot(t)
	}
	u, v := &c.Rub[0], &c.Rub[1]
	shared := float32((u.LeverA.at(i).Dot(v.LeverA.at(i)) + u.LeverB.at(i).Dot(v.LeverB.at(i)) + t.Times(mass).Dot(c.Tangent[1].at(i))) * coupled)
	// The inverse of the 2x2 system, in a form that any mass keeps in range.
	first, second := inverse(ease[0]), inverse(ease[1])
	lean := float32(shared * first)
	gain := 1 / (1 - float32(float32(shared*second)*lean))
	u.Mass[i], v.Mass[i] = float32(first*gain), float32(second*gain)
	c.Coupling[i] = float32(-lean * v.Mass[i])
}

// turning returns the speed that two whirls give a row.
func (r *Row) turning(i uint32, a, b vec) float32 {
	return b.Dot(r.LeverB.at(i)) - a.Dot(r.LeverA.at(i))
}

// kick returns two whirls after an impulse.
func (r *Row) kick(i uint32, a, b vec, impulse float32) (vec, vec) {
	return a.Along(r.LeverA.at(i), -impulse), b.Along(r.LeverB.at(i), impulse)
}

// set stores a new impulse, and returns the change.
func (r *Row) set(i uint32, impulse float32) (change float32) {
	r.Impulse[i%Width], change = impulse, impulse-r.Impulse[i%Width]
	return change
}

// store writes the whirls back, and applies the linear impulse that all the rows add up to.
func (c *Batch) store(i uint32, velocity []Twist, wa, wb, impulse vec) {
	i %= Width
	va, vb := velocity[c.LoadA[i]].V.Sub(impulse.Times(c.MassA.at(i))), velocity[c.LoadB[i]].V.Add(impulse.Times(c.MassB.at(i)))
	a, b := &velocity[c.StoreA[i]], &velocity[c.StoreB[i]]
	a.V, a.W, b.V, b.W = va, wa, vb, wb
}

func warm(batches []Batch, points int, velocity []Twist) {
	for k := range batches {
		c := &batches[k]
		for i := uint32(0); i < Width && c.LoadA[i] != 0; i++ {
			a, b := velocity[c.LoadA[i]].W, velocity[c.LoadB[i]].W
			var total float32
			for j := range c.Points[:points] {
				p := &c.Points[j]
				a, b = p.kick(i, a, b, p.Impulse[i])
				total += p.Impulse[i]
			}
			if points > 1 {
				a, b = c.Twist.kick(i, a, b, c.Twist.Impulse[i])
			}
			impulse := c.Normal.at(i).Scale(total)
			for j := range c.Rub {
				r := &c.Rub[j]
				a, b = r.kick(i, a, b, r.Impulse[i])
				impulse = impulse.Along(c.Tangent[j].at(i), r.Impulse[i])
			}
			c.store(i, velocity, a, b, impulse)
		}
	}
}

func push(batches []Batch, points int, velocity []Twist, soft *Softness) {
	for k := range batches {
		c := &batches[k]
		for i := uint32(0); i < Width && c.LoadA[i] != 0; i++ {
			va, vb, n := &velocity[c.LoadA[i]], &velocity[c.LoadB[i]], c.Normal.at(i)
			a, b, leaving, total := va.W, vb.W, vb.V.Sub(va.V).Dot(n), float32(0)
			for j := range c.Points[:points] {
				p := &c.Points[j]
				// Across a gap the contact is rigid, and lets the bodies just close it.
				gap, mass, kept := p.Gap[i], p.Mass[i], p.Impulse[i]
				bias := float32(gap * soft.PerStep)
				if !(gap > 0) {
					bias, mass, kept = above(float32(gap*soft.Rate), soft.LeastBias), float32(mass*soft.Give), kept-float32(kept*soft.Leak)
				}
				change := p.set(i, above(kept-float32((p.turning(i, a, b)+(leaving+bias))*mass), 0))
				a, b = p.kick(i, a, b, change)
				leaving, total = leaving+float32(change*c.Ease[i]), total+change
			}
			c.store(i, velocity, a, b, n.Scale(total))
		}
	}
}

func relax(batches []Batch, points int, velocity, shift []Twist, soft *Softness) {
	for k := range batches {
		c := &batches[k]
		for i := uint32(0); i < Width && c.LoadA[i] != 0; i++ {
			va, vb, n := &velocity[c.LoadA[i]], &velocity[c.LoadB[i]], c.Normal.at(i)
			sa, sb := &shift[c.LoadA[i]], &shift[c.LoadB[i]]
			a, b, relative, left := va.W, vb.W, vb.V.Sub(va.V), sb.V.Sub(sa.V).Dot(n)
			leaving := relative.Dot(n)
			var total, load, leverage float32
			for j := range c.Points[:points] {
				p := &c.Points[j]
				p.Gap[i] = p.turning(i, sa.W, sb.W) + (left + p.StartGap[i])
				bias := above(float32(p.Gap[i]*soft.PerStep), 0)
				change := p.set(i, above(p.Impulse[i]-float32((p.turning(i, a, b)+(leaving+bias))*p.Mass[i]), 0))
				a, b = p.kick(i, a, b, change)
				leaving, total = leaving+float32(change*c.Ease[i]), total+change
				load, leverage = load+p.Impulse[i], leverage+float32(p.Impulse[i]*p.Radius[i])
			}
			if t := &c.Twist; points > 1 {
				grip := float32(leverage * c.Friction[i])
				a, b = t.kick(i, a, b, t.set(i, below(above(t.Impulse[i]-float32(t.turning(i, a, b)*t.Mass[i]), -grip), grip)))
			}
			impulse := n.Scale(total)
			relative = relative.Add(impulse.Times(c.MassA.at(i).Add(c.MassB.at(i))))
			u, v, tu, tv := &c.Rub[0], &c.Rub[1], c.Tangent[0].at(i), c.Tangent[1].at(i)
			su, sv := u.turning(i, a, b)+relative.Dot(tu), v.turning(i, a, b)+relative.Dot(tv)
			x := u.Impulse[i] - (float32(su*u.Mass[i]) + float32(sv*c.Coupling[i]))
			y := v.Impulse[i] - (float32(sv*v.Mass[i]) + float32(su*c.Coupling[i]))
			share := below(float32(load*c.Friction[i])/geom3.Sqrt(float32(x*x)+float32(y*y)+tiny), 1)
			x, y = u.set(i, float32(x*share)), v.set(i, float32(y*share))
			a, b = u.kick(i, a, b, x)
			a, b = v.kick(i, a, b, y)
			c.store(i, velocity, a, b, impulse.Along(tu, x).Along(tv, y))
		}
	}
}
