package wide

import "math"

// Every product below is converted, so that no compiler fuses it into a sum.

type vector struct{ x, y float32 }

func (p *Pair) at(i uint32) vector { return vector{p.X[i], p.Y[i]} }

func (v vector) dot(w vector) float32   { return float32(v.x*w.x) + float32(v.y*w.y) }
func (v vector) cross(w vector) float32 { return float32(v.x*w.y) - float32(v.y*w.x) }

func (v vector) turned(by vector) vector {
	return vector{float32(by.x*v.x) - float32(by.y*v.y), float32(by.y*v.x) + float32(by.x*v.y)}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// rotation returns an angle's cosine and sine. It is exact to a float32's precision
// for the small angles of a step, and to 1e-4 for any other.
func rotation(angle float32) vector {
	const round = 3 << 22 // adding this leaves no fraction
	turns := (float32(angle*(1/(2*math.Pi))) + round) - round
	x := float32(angle*0.5) - float32(turns*math.Pi)
	xx := float32(x * x)
	s := float32(xx*(1.0/362880)) + -1.0/5040
	s = float32(xx*s) + 1.0/120
	s = float32(xx*s) + -1.0/6
	s = float32(x * (float32(xx*s) + 1))
	c := float32(xx*(1.0/40320)) + -1.0/720
	c = float32(xx*c) + 1.0/24
	c = float32(xx*c) + -1.0/2
	c = float32(xx*c) + 1
	twice := s + s
	return vector{1 - float32(twice*s), float32(twice * c)}
}

// place returns how A has turned, the arms, and the span from anchor A to anchor B.
func (e *Ends) place(i uint32, a, b Twist) (turnA, armA, armB, span vector) {
	turnA = rotation(a.W)
	armA, armB = e.StartA.at(i).turned(turnA), e.StartB.at(i).turned(rotation(b.W))
	return turnA, armA, armB, vector{((b.X - a.X) + e.Offset.X[i]) + (armB.x - armA.x), ((b.Y - a.Y) + e.Offset.Y[i]) + (armB.y - armA.y)}
}

// closingRate returns the share of an error to undo in a second, for a lane that has Braking.
func (e *Ends) closingRate(i uint32, size float32, soft *Softness) float32 {
	return below(sqrt(e.Braking[i]/size), soft.Rate)
}

// apply gives B an impulse and a torque, and A the opposite impulse and its own torque.
func (e *Ends) apply(i uint32, velocity []Twist, a, b Twist, impulse vector, torqueA, torqueB float32) {
	velocity[e.StoreA[i]] = Twist{X: a.X - float32(impulse.x*e.MassA[i]), Y: a.Y - float32(impulse.y*e.MassA[i]), W: a.W - float32(torqueA*e.InertiaA[i])}
	velocity[e.StoreB[i]] = Twist{X: b.X + float32(impulse.x*e.MassB[i]), Y: b.Y + float32(impulse.y*e.MassB[i]), W: b.W + float32(torqueB*e.InertiaB[i])}
}

func (r *JointRun[B]) lane(n int) (*B, uint32) { return &r.Batches[uint32(n)/Width], uint32(n) % Width }

func measurePins(r JointRun[Pins], shift []Twist, soft *Softness) {
	for n := range r.Count {
		p, i := r.lane(n)
		_, a, b, span := p.place(i, shift[p.LoadA[i]], shift[p.LoadB[i]])
		p.ArmA.Set(i, a.x, a.y)
		p.ArmB.Set(i, b.x, b.y)
		rate := soft.Rate
		if Unlimited > p.Braking[i] {
			rate = p.closingRate(i, sqrt(span.dot(span)), soft)
		}
		p.Bias.Set(i, span.x*rate, span.y*rate)

		mass, ia, ib := p.MassA[i]+p.MassB[i], p.InertiaA[i], p.InertiaB[i]
		xx := mass + (float32(a.y*ia*a.y) + float32(b.y*ib*b.y))
		yy := mass + (float32(a.x*ia*a.x) + float32(b.x*ib*b.x))
		xy := float32(a.x*ia*a.y) + float32(b.x*ib*b.y)
		// The matrix is scaled to its trace, so that any mass keeps it in range.
		scale := 1 / (xx + yy)
		xx, yy, xy = xx*scale, yy*scale, xy*scale
		scale /= above(float32(xx*yy)-float32(xy*xy), 1e-7)
		p.XX[i], p.XY[i], p.YY[i] = yy*scale, xy*scale, xx*scale
	}
}

func warmPins(r JointRun[Pins], velocity []Twist) {
	for n := range r.Count {
		p, i := r.lane(n)
		impulse := p.Impulse.at(i)
		p.Sum.Set(i, impulse.x+p.Sum.X[i], impulse.y+p.Sum.Y[i])
		p.apply(i, velocity, velocity[p.LoadA[i]], velocity[p.LoadB[i]], impulse, p.ArmA.at(i).cross(impulse), p.ArmB.at(i).cross(impulse))
	}
}

func solvePins(r JointRun[Pins], velocity []Twist, pass *pinPass) {
	for n := range r.Count {
		p, i := r.lane(n)
		a, b, armA, armB, old := velocity[p.LoadA[i]], velocity[p.LoadB[i]], p.ArmA.at(i), p.ArmB.at(i), p.Impulse.at(i)
		excess := vector{
			((b.X - float32(b.W*armB.y)) - (a.X - float32(a.W*armA.y))) + float32(pass.Bias*p.Bias.X[i]),
			((b.Y + float32(b.W*armB.x)) - (a.Y + float32(a.W*armA.x))) + float32(pass.Bias*p.Bias.Y[i]),
		}
		total := vector{
			float32(pass.Keep*old.x) - float32(pass.Give*excess.dot(vector{p.XX[i], p.XY[i]})),
			float32(pass.Keep*old.y) - float32(pass.Give*excess.dot(vector{p.XY[i], p.YY[i]})),
		}
		if Unlimited > p.Limit[i] {
			share := below(p.Limit[i]/sqrt(total.dot(total)), 1)
			if total = (vector{float32(total.x * share), float32(total.y * share)}); 1 > pass.Bias {
				total = old
			}
		}
		p.Impulse.Set(i, total.x, total.y)
		change := vector{total.x - old.x, total.y - old.y}
		p.apply(i, velocity, a, b, change, armA.cross(change), armB.cross(change))
	}
}

// aim sets a line's axis and levers. It returns its position, and the speed that a unit impulse gives it.
func (l *Lines) aim(i uint32, a, b Twist) (position, ease float32) {
	turnA, armA, armB, span := l.place(i, a, b)
	axis := l.StartAxis.at(i).turned(turnA)
	if l.Free[i] > 0 {
		axis = vector{0, 1}
		if length := sqrt(span.dot(span)); length > 1e-12 {
			axis = vector{span.x / length, span.y / length}
		}
	}
	leverA := vector{armA.x + span.x, armA.y + span.y}.cross(axis) + l.Turn[i]
	leverB := armB.cross(axis) + l.Turn[i]
	l.Axis.Set(i, axis.x, axis.y)
	l.LeverA[i], l.LeverB[i] = leverA, leverB
	position = span.dot(axis) + (float32((b.W-a.W)*l.Turn[i]) + l.Start[i])
	return position, float32((l.MassA[i]+l.MassB[i])*axis.dot(axis)) + (float32(leverA*l.InertiaA[i]*leverA) + float32(leverB*l.InertiaB[i]*leverB))
}

func measureLines(r JointRun[Lines], shift []Twist, soft *Softness, springs bool) {
	for n := range r.Count {
		l, i := r.lane(n)
		if position, ease := l.aim(i, shift[l.LoadA[i]], shift[l.LoadB[i]]); springs {
			l.setSpring(i, position, ease, soft)
		} else {
			l.setRange(i, position, ease, soft)
		}
	}
}

// setSpring is explicit for a soft spring, which so loses no energy, and blends
// into the implicit form for one too stiff for the substep to follow.
func (l *Lines) setSpring(i uint32, position, ease float32, soft *Softness) {
	implicit := l.Stiffness[i] / soft.PerStep
	stiff := float32(implicit * ease)
	damping := float32(implicit*(stiff/(stiff+1))) + l.Damping[i]
	share := 1 / (float32(damping*ease) + 1)
	l.Least[i], l.Most[i] = -l.Limit[i], l.Limit[i]
	l.Push.Keep[i], l.Push.Gain[i], l.Push.Pull[i] = 1-share, share*damping, share*l.Stiffness[i]*(position-l.Low[i])
}

// setRange holds the nearer end of the range. Within the range a line is rigid, and
// lets its bodies just reach that end.
func (l *Lines) setRange(i uint32, position, ease float32, soft *Softness) {
	over, under := position-l.Low[i], position-l.High[i]
	err, least, most := under, -l.Limit[i], l.Limit[i]
	ranged := l.High[i] > l.Low[i]
	if -under > over {
		if err = over; ranged {
			least = 0
		}
	} else if ranged {
		most = 0
	}
	l.Least[i], l.Most[i] = least, most

	mass := 1 / ease
	gain, keep, slack := mass*soft.Give, 1-soft.Leak, float32(0)
	bias := float32(err * soft.Rate)
	if Unlimited > l.Braking[i] {
		bias = float32(err * l.closingRate(i, above(err, -err), soft))
	}
	if over > 0 && 0 > under {
		slack = float32(err * soft.PerStep)
		gain, keep, bias = mass, 1, slack
	}
	l.Push.Keep[i], l.Push.Gain[i], l.Push.Pull[i] = keep, gain, gain*(bias-l.Speed[i])
	if Unlimited > l.Braking[i] { // it needs its speed to build up
		mass = 0
	}
	l.Relax.Keep[i], l.Relax.Gain[i], l.Relax.Pull[i] = 1, mass, mass*(slack-l.Speed[i])
}

func (l *Lines) kick(i uint32, velocity []Twist, a, b Twist, by float32) {
	l.apply(i, velocity, a, b, vector{by * l.Axis.X[i], by * l.Axis.Y[i]}, by*l.LeverA[i], by*l.LeverB[i])
}

func warmLines(r JointRun[Lines], velocity []Twist) {
	for n := range r.Count {
		l, i := r.lane(n)
		l.Sum[i] += l.Impulse[i]
		l.kick(i, velocity, velocity[l.LoadA[i]], velocity[l.LoadB[i]], l.Impulse[i])
	}
}

func solveLines(r JointRun[Lines], velocity []Twist, relaxing bool) {
	for n := range r.Count {
		l, i := r.lane(n)
		terms := &l.Push
		if relaxing {
			terms = &l.Relax
		}
		a, b, old := velocity[l.LoadA[i]], velocity[l.LoadB[i]], l.Impulse[i]
		speed := vector{b.X - a.X, b.Y - a.Y}.dot(l.Axis.at(i)) + (float32(b.W*l.LeverB[i]) - float32(a.W*l.LeverA[i]))
		l.Impulse[i] = below(above((float32(old*terms.Keep[i])-terms.Pull[i])-float32(speed*terms.Gain[i]), l.Least[i]), l.Most[i])
		l.kick(i, velocity, a, b, l.Impulse[i]-old)
	}
}
