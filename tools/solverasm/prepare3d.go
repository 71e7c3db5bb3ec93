package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The constants of the same names in package wide.
const (
	leastEase         = 1e-13
	fade, leastWeight = 100, 0.01
	coupled           = 0.999
	tiny              = 1e-30
)

// roots is eight wide.Root values, on the stack.
type roots struct{ diagonal, below vec }

// lever stores the whirl of an angular impulse, and returns its square.
func (r roots) lever(v, to vec) reg.VecVirtual {
	w := vec{
		times(r.diagonal[0], v[0]),
		add(times(r.diagonal[1], v[1]), times(r.below[0], v[0])),
		add(add(times(r.diagonal[2], v[2]), times(r.below[1], v[0])), times(r.below[2], v[1])),
	}
	w.store(to)
	return w.dot(w)
}

func inverse(ease reg.VecVirtual) reg.VecVirtual {
	return both(compare(ease, greater, literal(leastEase)), over(literal(1), ease))
}

// preparation is what prepare3d keeps on the stack.
type preparation struct {
	*patch
	a, b                roots
	mass, apart, middle vec
}

// aim sets a row's levers for an impulse along a direction at an arm from A, and returns their ease.
func (p *preparation) aim(row operand.Mem, arm, direction vec) reg.VecVirtual {
	onA := p.a.lever(arm.cross(direction), vecs(row, leverA))
	return add(onA, p.b.lever(arm.add(p.apart).cross(direction), vecs(row, leverB)))
}

func prepare3d() {
	build.TEXT("prepareAVX2", 0, "func(batches []byte, points int, mobility []byte)")
	table := elements("mobility")
	eachPatch(func(c *patch) {
		body := func(slots offset, mass vec) roots {
			r := records{table, at(c.batch, slots), mobilityBytes}
			r.gather(inverseMass).store(mass)
			return roots{r.gather(diagonal).parked(), r.gather(tail).parked()}
		}
		p := preparation{patch: c, a: body(loadA, c.massA), b: body(loadB, c.massB)}
		p.mass, p.apart = c.massA.add(c.massB).parked(), c.tangent[0].parked()
		build.VMOVUPS(c.normal.times(p.mass).dot(c.normal), at(c.batch, "Batch_Ease"))
		p.preparePoints()
		c.twisting(func() {
			ease := add(p.a.lever(c.normal, vecs(c.twist, leverA)), p.b.lever(c.normal, vecs(c.twist, leverB)))
			build.VMOVUPS(inverse(ease), at(c.twist, rowMass))
		})
		p.prepareTangents()
	})
}

func (p *preparation) preparePoints() {
	sum, total := vec{zero(), zero(), zero()}, zero()
	p.eachPoint("weigh", func(point operand.Mem) {
		weight := above(sub(literal(1), above(mul(literal(fade), at(point, gap)), zero())), literal(leastWeight))
		sum.update(build.VADDPS, vecs(point, leverA), weight)
		increase(total, weight)
	})
	p.middle = sum.scale(over(literal(1), total)).parked()
	p.eachPoint("aim", func(point operand.Mem) {
		arm := vecs(point, leverA).held()
		out := arm.sub(p.middle)
		build.VMOVUPS(squareRoot(out.dot(out)), at(point, "Point_Radius"))
		build.VMOVUPS(load(at(point, gap)), at(point, startGap))
		build.VMOVUPS(inverse(add(p.aim(point, arm, p.normal), at(p.batch, "Batch_Ease"))), at(point, rowMass))
	})
}

func (p *preparation) prepareTangents() {
	n, rub := p.normal.held(), p.tangent[1].parked()
	level := compare(mul(n[0], n[0]), greater, literal(0.5))
	t := vec{both(level, n[1]), choose(level, negate(n[0]), n[2]), choose(level, zero(), negate(n[1]))}
	t = t.scale(over(literal(1), squareRoot(add(t.dot(t), literal(tiny)))))
	t.store(p.tangent[0])
	n.cross(t).store(p.tangent[1])
	var mass [2]reg.VecVirtual
	for j, row := range p.rub {
		t := p.tangent[j]
		build.VMOVUPS(t.dot(rub), at(row, impulse))
		mass[j] = inverse(add(p.aim(row, p.middle.held(), t), t.times(p.mass).dot(t)))
	}
	u, v := p.rub[0], p.rub[1]
	levers := add(vecs(u, leverA).dot(vecs(v, leverA)), vecs(u, leverB).dot(vecs(v, leverB)))
	shared := mul(add(levers, p.tangent[0].times(p.mass).dot(p.tangent[1])), literal(coupled))
	lean := mul(shared, mass[0])
	gain := over(literal(1), sub(literal(1), mul(mul(shared, mass[1]), lean)))
	second := mul(mass[1], gain)
	build.VMOVUPS(mul(mass[0], gain), at(u, rowMass))
	build.VMOVUPS(second, at(v, rowMass))
	build.VMOVUPS(mul(negate(lean), second), at(p.batch, "Batch_Coupling"))
}
