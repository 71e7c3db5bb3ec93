package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Offsets in a wide.Row.
const (
	leverA = iota * lanes
	leverB
	rowMass
	impulse
	rowSize
)

// Offsets in a wide.Point.
const (
	normalRow  = 0
	tangentRow = rowSize
	startGap   = 2 * rowSize
	gap        = startGap + lanes
	pointSize  = gap + lanes
)

// Offsets in a wide.Batch.
const (
	loadA = iota * lanes
	loadB
	storeA
	storeB
	normalX
	normalY
	massA
	inertiaA
	massB
	inertiaB
	friction
	firstPoint
	batchSize = firstPoint + 2*pointSize
)

// Offsets in a wide.Softness.
const (
	rate = iota * 4
	give
	leak
	maxPush
	perStep
)

const twistSize = 16

func accelerate() {
	build.TEXT("accelerateAVX2", build.NOSPLIT, "func(velocity, pull, keep []byte)")
	velocity, pull, keep := elements("velocity"), elements("pull"), elements("keep")
	repeat("velocity", twistSize, []operand.Mem{velocity, pull, keep}, func() {
		v := build.XMM()
		build.VMOVUPS(velocity, v)
		build.VADDPS(pull, v, v)
		build.VMULPS(keep, v, v)
		build.VMOVUPS(v, velocity)
	})
}

func advance() {
	build.TEXT("advanceAVX2", build.NOSPLIT, "func(shift, velocity []byte, h float32)")
	shift, velocity := elements("shift"), elements("velocity")
	h := broadcast(build.Load(build.Param("h"), build.XMM()))
	repeat("shift", twistSize, []operand.Mem{shift, velocity}, func() {
		s := build.XMM()
		build.VMULPS(velocity, h.AsX(), s)
		build.VADDPS(shift, s, s)
		build.VMOVUPS(s, shift)
	})
}

func warm() {
	build.TEXT("warmAVX2", build.NOSPLIT, "func(batches []byte, points int, velocity []byte)")
	eachBatch(nil, func(c *contacts) {
		c.eachPoint("point", func(point operand.Mem) {
			n, t := point.Offset(normalRow), point.Offset(tangentRow)
			c.kick(n, c.normal, load(n.Offset(impulse)))
			c.kick(t, c.tangent(), load(t.Offset(impulse)))
		})
	})
}

func push() {
	build.TEXT("pushAVX2", build.NOSPLIT, "func(batches []byte, points int, velocity []byte, soft *byte)")
	soft := pointee("soft")
	setting := func(offset int) reg.VecVirtual { return broadcast(soft.Offset(offset)) }
	eachBatch(nil, func(c *contacts) {
		c.eachPoint("point", func(point operand.Mem) {
			n, g := point.Offset(normalRow), load(point.Offset(gap))
			apart := compare(g, greater, zero())
			bias := choose(apart, mul(g, setting(perStep)), above(mul(g, setting(rate)), negate(setting(maxPush))))
			mass := choose(apart, n.Offset(rowMass), mul(setting(give), n.Offset(rowMass)))
			old := load(n.Offset(impulse))
			kept := choose(apart, old, sub(old, mul(old, setting(leak))))
			c.setImpulse(n, c.normal, above(sub(kept, mul(mass, add(speed(n, c.a, c.b, c.normal), bias))), zero()))
		})
	})
}

func relax() {
	build.TEXT("relaxAVX2", build.NOSPLIT, "func(batches []byte, points int, velocity, shift []byte, soft *byte)")
	shift, soft := elements("shift"), pointee("soft")
	measure := func(c *contacts) {
		a, b := gather(shift, c.batch.Offset(loadA)), gather(shift, c.batch.Offset(loadB))
		c.eachPoint("gap", func(point operand.Mem) {
			moved := speed(point.Offset(normalRow), a, b, c.normal)
			build.VMOVUPS(add(moved, point.Offset(startGap)), point.Offset(gap))
		})
	}
	eachBatch(measure, func(c *contacts) {
		c.eachPoint("normal", func(point operand.Mem) {
			n := point.Offset(normalRow)
			bias := above(mul(broadcast(soft.Offset(perStep)), point.Offset(gap)), zero())
			excess := mul(add(speed(n, c.a, c.b, c.normal), bias), n.Offset(rowMass))
			c.setImpulse(n, c.normal, above(sub(load(n.Offset(impulse)), excess), zero()))
		})
		tangent := c.tangent()
		c.eachPoint("friction", func(point operand.Mem) {
			t := point.Offset(tangentRow)
			grip := mul(load(c.batch.Offset(friction)), point.Offset(normalRow+impulse))
			wanted := sub(load(t.Offset(impulse)), mul(speed(t, c.a, c.b, tangent), t.Offset(rowMass)))
			c.setImpulse(t, tangent, below(above(wanted, negate(grip)), grip))
		})
	})
}
