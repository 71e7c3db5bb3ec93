package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Offsets in a wide.Row, Point, Batch and Softness, and their sizes.
const (
	leverA  offset = "Row_LeverA"
	leverB  offset = "Row_LeverB"
	rowMass offset = "Row_Mass"
	impulse offset = "Row_Impulse"

	normalRow  offset = "Point_Normal"
	tangentRow offset = "Point_Tangent"
	startGap   offset = "Point_StartGap"
	gap        offset = "Point_Gap"
	pointSize  offset = "Point__size"

	loadA      offset = "Batch_LoadA"
	loadB      offset = "Batch_LoadB"
	storeA     offset = "Batch_StoreA"
	storeB     offset = "Batch_StoreB"
	normalX    offset = "Batch_NormalX"
	normalY    offset = "Batch_NormalY"
	massA      offset = "Batch_MassA"
	inertiaA   offset = "Batch_InertiaA"
	massB      offset = "Batch_MassB"
	inertiaB   offset = "Batch_InertiaB"
	friction   offset = "Batch_Friction"
	belt       offset = "Batch_Belt"
	firstPoint offset = "Batch_Points"
	batchSize  offset = "Batch__size"

	rate    offset = "Softness_Rate"
	give    offset = "Softness_Give"
	leak    offset = "Softness_Leak"
	maxPush offset = "Softness_MaxPush"
	perStep offset = "Softness_PerStep"

	twistSize offset = "Twist__size"
)

// accelerate and advance take the maker of a register that is as large as a Twist.
func accelerate(twist func() reg.VecVirtual) {
	build.TEXT("accelerateAVX2", build.NOSPLIT, "func(velocity, pull, keep []byte)")
	velocity, pull, keep := elements("velocity"), elements("pull"), elements("keep")
	repeat("velocity", twistSize, []operand.Mem{velocity, pull, keep}, func() {
		v := twist()
		build.VMOVUPS(velocity, v)
		build.VADDPS(pull, v, v)
		build.VMULPS(keep, v, v)
		build.VMOVUPS(v, velocity)
	})
}

func advance(twist func() reg.VecVirtual) {
	build.TEXT("advanceAVX2", build.NOSPLIT, "func(shift, velocity []byte, h float32)")
	shift, velocity := elements("shift"), elements("velocity")
	h := broadcast(build.Load(build.Param("h"), build.XMM()))
	repeat("shift", twistSize, []operand.Mem{shift, velocity}, func() {
		s, by := twist(), reg.Register(h)
		if s.Size() < h.Size() {
			by = h.AsX()
		}
		build.VMULPS(velocity, by, s)
		build.VADDPS(shift, s, s)
		build.VMOVUPS(s, shift)
	})
}

func warm() {
	build.TEXT("warmAVX2", build.NOSPLIT, "func(batches []byte, points int, velocity []byte)")
	eachBatch(nil, func(c *contacts) {
		c.eachPoint("point", func(point operand.Mem) {
			n, t := at(point, normalRow), at(point, tangentRow)
			c.kick(n, c.normal, load(at(n, impulse)))
			c.kick(t, c.tangent(), load(at(t, impulse)))
		})
	})
}

func push() {
	build.TEXT("pushAVX2", build.NOSPLIT, "func(batches []byte, points int, velocity []byte, soft *byte)")
	soft := pointee("soft")
	setting := func(field offset) reg.VecVirtual { return broadcast(at(soft, field)) }
	eachBatch(nil, func(c *contacts) {
		c.eachPoint("point", func(point operand.Mem) {
			n, g := at(point, normalRow), load(at(point, gap))
			apart := compare(g, greater, zero())
			bias := choose(apart, mul(g, setting(perStep)), above(mul(g, setting(rate)), negate(setting(maxPush))))
			mass := choose(apart, at(n, rowMass), mul(setting(give), at(n, rowMass)))
			old := load(at(n, impulse))
			kept := choose(apart, old, sub(old, mul(old, setting(leak))))
			c.setImpulse(n, c.normal, above(sub(kept, mul(mass, add(speed(n, c.a, c.b, c.normal), bias))), zero()))
		})
	})
}

func relax() {
	build.TEXT("relaxAVX2", build.NOSPLIT, "func(batches []byte, points int, velocity, shift []byte, soft *byte)")
	shift, soft := elements("shift"), pointee("soft")
	measure := func(c *contacts) {
		a, b := gather(shift, at(c.batch, loadA)), gather(shift, at(c.batch, loadB))
		c.eachPoint("gap", func(point operand.Mem) {
			moved := speed(at(point, normalRow), a, b, c.normal)
			build.VMOVUPS(add(moved, at(point, startGap)), at(point, gap))
		})
	}
	eachBatch(measure, func(c *contacts) {
		c.eachPoint("normal", func(point operand.Mem) {
			n := at(point, normalRow)
			bias := above(mul(broadcast(at(soft, perStep)), at(point, gap)), zero())
			excess := mul(add(speed(n, c.a, c.b, c.normal), bias), at(n, rowMass))
			c.setImpulse(n, c.normal, above(sub(load(at(n, impulse)), excess), zero()))
		})
		tangent := c.tangent()
		c.eachPoint("friction", func(point operand.Mem) {
			t := at(point, tangentRow)
			grip := mul(load(at(c.batch, friction)), at(at(point, normalRow), impulse))
			wanted := sub(load(at(t, impulse)), mul(sub(speed(t, c.a, c.b, tangent), at(c.batch, belt)), at(t, rowMass)))
			c.setImpulse(t, tangent, below(above(wanted, negate(grip)), grip))
		})
	})
}
