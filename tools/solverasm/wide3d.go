package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The sizes of a Twist and a Mobility in space, and where their vectors lie. Package wide checks them.
const (
	twistBytes, linear, angular                = 32, 0, 16
	mobilityBytes, inverseMass, diagonal, tail = 48, 0, 16, 32
)

func wide3d() {
	build.ConstData("sign", operand.U32(1<<31))
	accelerate(build.YMM)
	advance(build.YMM)
	prepare3d()
	warm3d()
	push3d()
	relax3d()
}

// patch is what a kernel in space knows of a batch.
type patch struct {
	batch        operand.Mem
	points       reg.Register
	normal       vec
	massA, massB vec
	tangent      [2]vec
	rub          [2]operand.Mem
	twist        operand.Mem

	velocity operand.Mem
	va, vb   vec // on the stack
	a, b     vec // the whirls, in registers
}

func eachPatch(solve func(*patch)) {
	b := elements("batches")
	c := patch{
		batch: b, points: build.Load(build.Param("points"), build.GP64()), twist: at(b, "Batch_Twist"),
		normal: vecs(b, "Batch_Normal"), massA: vecs(b, massA), massB: vecs(b, massB),
		tangent: [2]vec{vecs(b, "Batch_Tangent"), vecs(b, "Batch_Tangent+Vecs__size")},
		rub:     [2]operand.Mem{at(b, "Batch_Rub"), at(b, "Batch_Rub+Row__size")},
	}
	repeat("batches", batchSize, []operand.Mem{b}, func() { solve(&c) })
}

func (c *patch) eachPoint(label string, body func(point operand.Mem)) {
	(&contacts{batch: c.batch, points: c.points}).eachPoint(label, body)
}

// twisting emits what only contacts of several points need.
func (c *patch) twisting(body func()) {
	build.CMPQ(c.points, operand.U8(1))
	build.JEQ(operand.LabelRef("single"))
	body()
	build.Label("single")
}

func (c *patch) twists(table operand.Mem, slots offset) records {
	return records{table, at(c.batch, slots), twistBytes}
}

// gather loads the velocities, and offers the linear one of B less that of A.
func (c *patch) gather(use func(relative vec)) {
	c.velocity = elements("velocity")
	a, b := c.twists(c.velocity, loadA), c.twists(c.velocity, loadB)
	va, vb := a.gather(linear), b.gather(linear)
	c.va, c.vb = va.parked(), vb.parked()
	if use != nil {
		use(vb.sub(va))
	}
	c.a, c.b = a.gather(angular), b.gather(angular)
}

func (c *patch) store(impulse vec) {
	a, b := c.twists(c.velocity, storeA), c.twists(c.velocity, storeB)
	a.scatter(angular, c.a)
	b.scatter(angular, c.b)
	a.scatter(linear, c.va.sub(impulse.times(c.massA)))
	b.scatter(linear, c.vb.add(impulse.times(c.massB)))
}

func turning(row operand.Mem, a, b vec) reg.VecVirtual {
	return sub(b.dot(vecs(row, leverB)), a.dot(vecs(row, leverA)))
}

func (c *patch) kick(row operand.Mem, by operand.Op) {
	c.a.update(build.VSUBPS, vecs(row, leverA), by)
	c.b.update(build.VADDPS, vecs(row, leverB), by)
}

// set stores a row's new impulse, turns the bodies by the change, and returns that.
func (c *patch) set(row operand.Mem, total reg.VecVirtual) reg.VecVirtual {
	change := sub(total, at(row, impulse))
	build.VMOVUPS(total, at(row, impulse))
	c.kick(row, change)
	return change
}

func increase(sum, by operand.Op) { build.VADDPS(by, sum, sum) }

func warm3d() {
	build.TEXT("warmAVX2", 0, "func(batches []byte, points int, velocity []byte)")
	eachPatch(func(c *patch) {
		c.gather(nil)
		total := zero()
		c.eachPoint("point", func(p operand.Mem) {
			by := load(at(p, impulse))
			c.kick(p, by)
			increase(total, by)
		})
		c.twisting(func() { c.kick(c.twist, load(at(c.twist, impulse))) })
		sum := c.normal.scale(total)
		for j, row := range c.rub {
			by := load(at(row, impulse))
			c.kick(row, by)
			sum.update(build.VADDPS, c.tangent[j], by)
		}
		c.store(sum)
	})
}

func push3d() {
	build.TEXT("pushAVX2", 0, "func(batches []byte, points int, velocity []byte, soft *byte)")
	soft := pointee("soft")
	setting := func(field offset) reg.VecVirtual { return broadcast(at(soft, field)) }
	eachPatch(func(c *patch) {
		var leaving reg.VecVirtual
		c.gather(func(relative vec) { leaving = relative.dot(c.normal) })
		total := zero()
		c.eachPoint("point", func(p operand.Mem) {
			g := load(at(p, gap))
			apart := compare(g, greater, zero())
			bias := choose(apart, mul(g, setting(perStep)), above(mul(g, setting(rate)), setting("Softness_LeastBias")))
			mass := choose(apart, at(p, rowMass), mul(setting(give), at(p, rowMass)))
			old := load(at(p, impulse))
			kept := choose(apart, old, sub(old, mul(old, setting(leak))))
			change := c.set(p, above(sub(kept, mul(add(turning(p, c.a, c.b), add(leaving, bias)), mass)), zero()))
			increase(leaving, mul(change, at(c.batch, "Batch_Ease")))
			increase(total, change)
		})
		c.store(c.normal.scale(total))
	})
}

func relax3d() {
	build.TEXT("relaxAVX2", 0, "func(batches []byte, points int, velocity, shift []byte, soft *byte)")
	shift, soft := elements("shift"), pointee("soft")
	eachPatch(func(c *patch) {
		a, b := c.twists(shift, loadA), c.twists(shift, loadB)
		left := b.gather(linear).sub(a.gather(linear)).dot(c.normal)
		sa, sb := a.gather(angular), b.gather(angular)
		c.eachPoint("gap", func(p operand.Mem) {
			build.VMOVUPS(add(turning(p, sa, sb), add(left, at(p, startGap))), at(p, gap))
		})
		var leaving reg.VecVirtual
		var relative vec
		c.gather(func(v vec) { leaving, relative = v.dot(c.normal), v.parked() })
		total, weight, leverage := zero(), zero(), zero()
		c.eachPoint("normal", func(p operand.Mem) {
			bias := above(mul(broadcast(at(soft, perStep)), at(p, gap)), zero())
			pressed := above(minus(at(p, impulse), mul(add(turning(p, c.a, c.b), add(leaving, bias)), at(p, rowMass))), zero())
			change := c.set(p, pressed)
			increase(leaving, mul(change, at(c.batch, "Batch_Ease")))
			increase(total, change)
			increase(weight, pressed)
			increase(leverage, mul(pressed, at(p, "Point_Radius")))
		})
		c.twisting(func() {
			grip := mul(leverage, at(c.batch, friction))
			wanted := minus(at(c.twist, impulse), mul(turning(c.twist, c.a, c.b), at(c.twist, rowMass)))
			c.set(c.twist, below(above(wanted, negate(grip)), grip))
		})
		c.rubAndStore(relative, total, mul(weight, at(c.batch, friction)))
	})
}

func (c *patch) rubAndStore(relative vec, total, grip reg.VecVirtual) {
	relative = each(func(i int) operand.Op {
		return add(mul(times(total, c.normal[i]), plus(c.massA[i], c.massB[i])), relative[i])
	})
	var speed, wanted [2]reg.VecVirtual
	for j, row := range c.rub {
		speed[j] = add(turning(row, c.a, c.b), relative.dot(c.tangent[j]))
	}
	for j, row := range c.rub {
		wanted[j] = minus(at(row, impulse), add(mul(speed[j], at(row, rowMass)), mul(speed[1-j], at(c.batch, "Batch_Coupling"))))
	}
	share := below(over(grip, squareRoot(add(add(mul(wanted[0], wanted[0]), mul(wanted[1], wanted[1])), literal(tiny)))), literal(1))
	sum := c.normal.scale(total)
	for j, row := range c.rub {
		sum.update(build.VADDPS, c.tangent[j], c.set(row, mul(wanted[j], share)))
	}
	c.store(sum)
}
