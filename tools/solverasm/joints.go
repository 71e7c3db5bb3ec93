package main

import (
	"fmt"
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// jointKernels writes the kernels of wide's jointkernels.go.
func jointKernels() {
	build.ConstData("sign", operand.U32(1<<31))
	measurePins()
	warmPins()
	solvePins()
	measureLines("measureLinesAVX2", jointBatch.setRange)
	measureLines("measureSpringsAVX2", jointBatch.setSpring)
	warmLines()
	solveLines("pushLinesAVX2", "Lines_Push")
	solveLines("relaxLinesAVX2", "Lines_Relax")
}

const unlimited = 3e38

var declaredLiterals = map[string]bool{}

// literal returns a number in every lane.
func literal(x float32) reg.VecVirtual {
	name := fmt.Sprintf("f%08x", math.Float32bits(x))
	if !declaredLiterals[name] {
		declaredLiterals[name] = true
		build.ConstData(name, operand.U32(math.Float32bits(x)))
	}
	return constant(name)
}

func quotient(a, b operand.Op) reg.VecVirtual { return binary(build.VDIVPS, a, b) }

func squareRoot(x operand.Op) reg.VecVirtual {
	result := build.YMM()
	build.VSQRTPS(x, result)
	return result
}

// planar is a vector in each lane. Its parts may be in memory, where an instruction allows that.
type planar struct{ x, y operand.Op }

func (v planar) dot(w planar) reg.VecVirtual   { return add(mul(v.x, w.x), mul(v.y, w.y)) }
func (v planar) cross(w planar) reg.VecVirtual { return sub(mul(v.x, w.y), mul(v.y, w.x)) }
func (v planar) plus(w planar) planar          { return planar{add(v.x, w.x), add(v.y, w.y)} }
func (v planar) minus(w planar) planar         { return planar{sub(v.x, w.x), sub(v.y, w.y)} }
func (v planar) times(k operand.Op) planar     { return planar{mul(k, v.x), mul(k, v.y)} }

func (v planar) turned(by planar) planar {
	return planar{sub(mul(by.x, v.x), mul(by.y, v.y)), add(mul(by.y, v.x), mul(by.x, v.y))}
}

func (v planar) loaded() planar { return planar{load(v.x.(operand.Mem)), load(v.y.(operand.Mem))} }

func cosineAndSine(angle reg.VecVirtual) planar {
	const round = 3 << 22
	turns := sub(add(mul(angle, literal(1/(2*math.Pi))), literal(round)), literal(round))
	x := sub(mul(angle, literal(0.5)), mul(turns, literal(math.Pi)))
	xx := mul(x, x)
	series := func(terms ...float32) reg.VecVirtual {
		sum := literal(terms[0])
		for _, term := range terms[1:] {
			sum = add(mul(xx, sum), literal(term))
		}
		return sum
	}
	s := mul(x, series(1.0/362880, -1.0/5040, 1.0/120, -1.0/6, 1))
	c := series(1.0/40320, -1.0/720, 1.0/24, -1.0/2, 1)
	twice := add(s, s)
	return planar{sub(literal(1), mul(twice, s)), mul(twice, c)}
}

// jointBatch is a wide.Pins or a wide.Lines, which both start with their Ends.
type jointBatch struct {
	batch, table operand.Mem // the table is of velocities or of shifts
	settings     operand.Mem
}

// eachJointBatch emits a kernel, whose third parameter, if it has one, points to its settings.
func eachJointBatch(name, table, settings string, size offset, body func(jointBatch)) {
	signature := "func(batches, " + table + " []byte)"
	if settings != "" {
		signature = "func(batches, " + table + " []byte, " + settings + " *byte)"
	}
	build.TEXT(name, build.NOSPLIT, signature)
	j := jointBatch{batch: elements("batches"), table: elements(table)}
	if settings != "" {
		j.settings = pointee(settings)
	}
	repeat("batches", size, []operand.Mem{j.batch}, func() { body(j) })
}

func (j jointBatch) field(name offset) operand.Mem      { return at(j.batch, name) }
func (j jointBatch) get(name offset) reg.VecVirtual     { return load(j.field(name)) }
func (j jointBatch) set(name offset, x operand.Op)      { build.VMOVUPS(x, j.field(name)) }
func (j jointBatch) setting(name offset) reg.VecVirtual { return broadcast(at(j.settings, name)) }

func (j jointBatch) pair(name offset) planar {
	return planar{j.field(name + "+Pair_X"), j.field(name + "+Pair_Y")}
}

func (j jointBatch) setPair(name offset, v planar) {
	j.set(name+"+Pair_X", v.x)
	j.set(name+"+Pair_Y", v.y)
}

func (j jointBatch) bodies() (a, b twists) {
	return gather(j.table, j.field("Ends_LoadA")), gather(j.table, j.field("Ends_LoadB"))
}

func (j jointBatch) place(a, b twists) (turnA, armA, armB, span planar) {
	span = planar{b.x, b.y}.minus(planar{a.x, a.y}).plus(j.pair("Ends_Offset"))
	armB = j.pair("Ends_StartB").turned(cosineAndSine(b.w))
	turnA = cosineAndSine(a.w)
	armA = j.pair("Ends_StartA").turned(turnA)
	return turnA, armA, armB, span.plus(armB.minus(armA))
}

// ifLimited emits body, for a batch in which some lane's bound is not wide.Unlimited.
// Most batches have none, and so skip their roots and quotients.
func (j jointBatch) ifLimited(bound offset, body func(limited reg.VecVirtual)) {
	limited := compare(literal(unlimited), greater, j.field(bound))
	build.VTESTPS(limited, limited)
	build.JZ(operand.LabelRef("unlimited"))
	body(limited)
	build.Label("unlimited")
}

func (j jointBatch) closingRate(size func() reg.VecVirtual) reg.VecVirtual {
	result := j.setting(rate)
	j.ifLimited("Ends_Braking", func(limited reg.VecVirtual) {
		build.VBLENDVPS(limited, below(squareRoot(quotient(j.get("Ends_Braking"), size())), result), result, result)
	})
	return result
}

func (j jointBatch) apply(a, b twists, impulse planar, torqueA, torqueB reg.VecVirtual) {
	one := func(op func(a, b operand.Op) reg.VecVirtual, v twists, torque reg.VecVirtual, end offset) {
		mass := j.field("Ends_Mass" + end)
		v = twists{op(v.x, mul(impulse.x, mass)), op(v.y, mul(impulse.y, mass)), op(v.w, mul(torque, j.field("Ends_Inertia"+end)))}
		scatter(v, j.table, j.field("Ends_Store"+end))
	}
	one(sub, a, torqueA, "A")
	one(add, b, torqueB, "B")
}

// turning returns the sum, over both bodies, of a product of two arms and the inverse inertia.
func (j jointBatch) turning(a1, a2, b1, b2 operand.Op) reg.VecVirtual {
	return add(mul(mul(a1, j.field("Ends_InertiaA")), a2), mul(mul(b1, j.field("Ends_InertiaB")), b2))
}

func (j jointBatch) mass() reg.VecVirtual { return add(j.get("Ends_MassA"), j.field("Ends_MassB")) }

func measurePins() {
	eachJointBatch("measurePinsAVX2", "shift", "soft", "Pins__size", func(j jointBatch) {
		_, a, b, span := j.place(j.bodies())
		j.setPair("Pins_ArmA", a)
		j.setPair("Pins_ArmB", b)
		j.setPair("Pins_Bias", span.times(j.closingRate(func() reg.VecVirtual { return squareRoot(span.dot(span)) })))

		mass := j.mass()
		xx, yy := add(mass, j.turning(a.y, a.y, b.y, b.y)), add(mass, j.turning(a.x, a.x, b.x, b.x))
		xy := j.turning(a.x, a.y, b.x, b.y)
		scale := quotient(literal(1), add(xx, yy))
		xx, yy, xy = mul(xx, scale), mul(yy, scale), mul(xy, scale)
		scale = quotient(scale, above(sub(mul(xx, yy), mul(xy, xy)), literal(1e-7)))
		j.set("Pins_XX", mul(yy, scale))
		j.set("Pins_XY", mul(xy, scale))
		j.set("Pins_YY", mul(xx, scale))
	})
}

func (j jointBatch) kickPins(a, b twists, by planar) {
	j.apply(a, b, by, j.pair("Pins_ArmA").loaded().cross(by), j.pair("Pins_ArmB").loaded().cross(by))
}

func warmPins() {
	eachJointBatch("warmPinsAVX2", "velocity", "", "Pins__size", func(j jointBatch) {
		a, b := j.bodies()
		by := j.pair("Pins_Impulse").loaded()
		j.setPair("Pins_Sum", by.plus(j.pair("Pins_Sum")))
		j.kickPins(a, b, by)
	})
}

func solvePins() {
	eachJointBatch("solvePinsAVX2", "velocity", "pass", "Pins__size", func(j jointBatch) {
		a, b := j.bodies()
		anchor := func(v twists, arm planar) planar { return planar{sub(v.x, mul(v.w, arm.y)), add(v.y, mul(v.w, arm.x))} }
		excess := anchor(b, j.pair("Pins_ArmB")).minus(anchor(a, j.pair("Pins_ArmA")))
		excess = excess.plus(j.pair("Pins_Bias").times(j.setting("pinPass_Bias")))
		needed := planar{excess.dot(planar{j.field("Pins_XX"), j.field("Pins_XY")}), excess.dot(planar{j.field("Pins_XY"), j.field("Pins_YY")})}
		old := j.pair("Pins_Impulse").loaded()
		total := old.times(j.setting("pinPass_Keep")).minus(needed.times(j.setting("pinPass_Give")))
		j.ifLimited("Ends_Limit", func(limited reg.VecVirtual) {
			held := total.times(below(quotient(j.get("Ends_Limit"), squareRoot(total.dot(total))), literal(1)))
			relaxing := compare(literal(1), greater, j.setting("pinPass_Bias"))
			build.VBLENDVPS(limited, choose(relaxing, old.x, held.x), total.x, total.x)
			build.VBLENDVPS(limited, choose(relaxing, old.y, held.y), total.y, total.y)
		})
		j.setPair("Pins_Impulse", total)
		j.kickPins(a, b, total.minus(old))
	})
}

func (j jointBatch) aim() (position, ease reg.VecVirtual) {
	a, b := j.bodies()
	angle := add(mul(sub(b.w, a.w), j.field("Lines_Turn")), j.field("Lines_Start"))
	turnA, armA, armB, span := j.place(a, b)
	axis := j.pair("Lines_StartAxis").turned(turnA)
	length := squareRoot(span.dot(span))
	long, free := compare(length, greater, literal(1e-12)), compare(j.get("Lines_Free"), greater, zero())
	axis.x = choose(free, both(long, quotient(span.x, length)), axis.x)
	axis.y = choose(free, choose(long, quotient(span.y, length), literal(1)), axis.y)
	leverA, leverB := add(armA.plus(span).cross(axis), j.field("Lines_Turn")), add(armB.cross(axis), j.field("Lines_Turn"))
	j.setPair("Lines_Axis", axis)
	j.set("Lines_LeverA", leverA)
	j.set("Lines_LeverB", leverB)
	return add(span.dot(axis), angle), add(mul(j.mass(), axis.dot(axis)), j.turning(leverA, leverA, leverB, leverB))
}

func measureLines(name string, setTerms func(j jointBatch, position, ease reg.VecVirtual)) {
	eachJointBatch(name, "shift", "soft", "Lines__size", func(j jointBatch) {
		position, ease := j.aim()
		setTerms(j, position, ease)
	})
}

func (j jointBatch) setTerms(terms offset, keep, gain, pull reg.VecVirtual) {
	j.set(terms+"+Terms_Keep", keep)
	j.set(terms+"+Terms_Gain", gain)
	j.set(terms+"+Terms_Pull", pull)
}

func (j jointBatch) setSpring(position, ease reg.VecVirtual) {
	implicit := quotient(j.get("Lines_Stiffness"), j.setting(perStep))
	stiff := mul(implicit, ease)
	damping := add(mul(implicit, quotient(stiff, add(stiff, literal(1)))), j.field("Lines_Damping"))
	share := quotient(literal(1), add(mul(damping, ease), literal(1)))
	j.set("Lines_Least", negate(j.field("Ends_Limit")))
	j.set("Lines_Most", j.get("Ends_Limit"))
	j.setTerms("Lines_Push", sub(literal(1), share), mul(share, damping), mul(mul(share, j.field("Lines_Stiffness")), sub(position, j.field("Lines_Low"))))
}

func (j jointBatch) setRange(position, ease reg.VecVirtual) {
	over, under := sub(position, j.field("Lines_Low")), sub(position, j.field("Lines_High"))
	low := compare(negate(under), greater, over)
	ranged := compare(j.get("Lines_High"), greater, j.field("Lines_Low"))
	j.set("Lines_Least", choose(both(low, ranged), zero(), negate(j.field("Ends_Limit"))))
	j.set("Lines_Most", choose(binary(build.VANDNPS, low, ranged), zero(), j.get("Ends_Limit")))

	err, mass := choose(low, over, under), quotient(literal(1), ease)
	within := both(compare(over, greater, zero()), compare(zero(), greater, under))
	slack := both(within, mul(err, j.setting(perStep)))
	bias := choose(within, slack, mul(err, j.closingRate(func() reg.VecVirtual { return above(err, negate(err)) })))
	gain := choose(within, mass, mul(mass, j.setting(give)))
	j.setTerms("Lines_Push", choose(within, literal(1), sub(literal(1), j.setting(leak))), gain, mul(gain, sub(bias, j.field("Lines_Speed"))))
	mass = choose(compare(literal(unlimited), greater, j.field("Ends_Braking")), zero(), mass)
	j.setTerms("Lines_Relax", literal(1), mass, mul(mass, sub(slack, j.field("Lines_Speed"))))
}

func (j jointBatch) kickLines(a, b twists, by reg.VecVirtual) {
	j.apply(a, b, j.pair("Lines_Axis").times(by), mul(by, j.field("Lines_LeverA")), mul(by, j.field("Lines_LeverB")))
}

func warmLines() {
	eachJointBatch("warmLinesAVX2", "velocity", "", "Lines__size", func(j jointBatch) {
		a, b := j.bodies()
		by := j.get("Lines_Impulse")
		j.set("Lines_Sum", add(by, j.field("Lines_Sum")))
		j.kickLines(a, b, by)
	})
}

func solveLines(name string, terms offset) {
	eachJointBatch(name, "velocity", "", "Lines__size", func(j jointBatch) {
		a, b := j.bodies()
		linear := planar{b.x, b.y}.minus(planar{a.x, a.y}).dot(j.pair("Lines_Axis"))
		speed := add(linear, sub(mul(b.w, j.field("Lines_LeverB")), mul(a.w, j.field("Lines_LeverA"))))
		old := j.get("Lines_Impulse")
		wanted := sub(sub(mul(old, j.field(terms+"+Terms_Keep")), j.field(terms+"+Terms_Pull")), mul(speed, j.field(terms+"+Terms_Gain")))
		total := below(above(wanted, j.field("Lines_Least")), j.field("Lines_Most"))
		j.set("Lines_Impulse", total)
		j.kickLines(a, b, sub(total, old))
	})
}
