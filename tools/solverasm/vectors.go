package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// vec is eight geom3.Vec values. Each component is in a register or in memory. There are
// too few registers for two bodies and their rows, so the kernels say what waits on the stack.
type vec [3]operand.Op

func vecs(m operand.Mem, field offset) vec {
	m = at(m, field)
	return vec{at(m, "Vecs_X"), at(m, "Vecs_Y"), at(m, "Vecs_Z")}
}

// held returns a value in a register.
func held(x operand.Op) operand.Op {
	if m, ok := x.(operand.Mem); ok {
		return load(m)
	}
	return x
}

// parked returns a value on the stack.
func parked(x operand.Op) operand.Mem {
	m := build.AllocLocal(32)
	build.VMOVUPS(held(x), m)
	return m
}

func each(component func(i int) operand.Op) vec { return vec{component(0), component(1), component(2)} }

func (v vec) held() vec   { return each(func(i int) operand.Op { return held(v[i]) }) }
func (v vec) parked() vec { return each(func(i int) operand.Op { return parked(v[i]) }) }

func (v vec) store(to vec) {
	for i := range v {
		build.VMOVUPS(held(v[i]), to[i])
	}
}

// times and plus take either operand from memory, since their order does not change the result.
func times(a, b operand.Op) reg.VecVirtual { return commuting(build.VMULPS, a, b) }
func plus(a, b operand.Op) reg.VecVirtual  { return commuting(build.VADDPS, a, b) }

func commuting(instruction func(...operand.Op), a, b operand.Op) reg.VecVirtual {
	if operand.IsMem(a) {
		a, b = b, a
	}
	return binary(instruction, held(a), b)
}

func minus(a, b operand.Op) reg.VecVirtual { return sub(held(a), b) }
func over(a, b operand.Op) reg.VecVirtual  { return quotient(held(a), b) }

func (v vec) add(w vec) vec          { return each(func(i int) operand.Op { return plus(v[i], w[i]) }) }
func (v vec) sub(w vec) vec          { return each(func(i int) operand.Op { return minus(v[i], w[i]) }) }
func (v vec) times(w vec) vec        { return each(func(i int) operand.Op { return times(v[i], w[i]) }) }
func (v vec) scale(k operand.Op) vec { return v.times(vec{k, k, k}) }

func (v vec) dot(w vec) reg.VecVirtual {
	return add(add(times(v[0], w[0]), times(v[1], w[1])), times(v[2], w[2]))
}

func (v vec) cross(w vec) vec {
	return each(func(i int) operand.Op {
		j, k := (i+1)%3, (i+2)%3
		return sub(times(v[j], w[k]), times(v[k], w[j]))
	})
}

// update adds k·w to a vector in registers, or subtracts it.
func (v vec) update(instruction func(...operand.Op), w vec, k operand.Op) {
	for i := range v {
		instruction(times(k, w[i]), v[i], v[i])
	}
}

// records holds eight elements of a table, as offsets from its start. The registers are loaded
// again at each use, since a kernel has sixteen bodies and not that many to spare.
type records struct {
	table, slots operand.Mem
	size         int
}

func (r records) at(lane, field int) operand.Mem {
	slot := build.GP64()
	build.IMUL3L(operand.U8(r.size), r.slots.Offset(4*lane), slot.As32())
	return r.table.Idx(slot, 1).Offset(field)
}

// gather loads a vector from each record, and transposes them.
func (r records) gather(field int) vec {
	pair := func(lane int) reg.VecVirtual {
		row := build.YMM()
		build.VBROADCASTF128(r.at(lane, field), row)
		build.VINSERTF128(operand.U8(1), r.at(lane+4, field), row, row)
		return row
	}
	interleave := func(lane int) (xy, z reg.VecVirtual) {
		a, b := pair(lane), pair(lane+1)
		return binary(build.VUNPCKLPS, a, b), binary(build.VUNPCKHPS, a, b)
	}
	xy01, z01 := interleave(0)
	xy23, z23 := interleave(2)
	z := binary(build.VUNPCKLPD, z01, z23)
	return vec{binary(build.VUNPCKLPD, xy01, xy23), binary(build.VUNPCKHPD, xy01, xy23), z}
}

func (r records) scatter(field int, v vec) {
	padding := zero()
	for half, interleave := range []func(...operand.Op){build.VUNPCKLPS, build.VUNPCKHPS} {
		xy, z := binary(interleave, v[0], v[1]), binary(interleave, v[2], padding)
		for i, pick := range []func(...operand.Op){build.VUNPCKLPD, build.VUNPCKHPD} {
			row, lane := binary(pick, xy, z), 2*half+i
			build.VMOVUPS(row.AsX(), r.at(lane, field))
			build.VEXTRACTF128(operand.U8(1), row, r.at(lane+4, field))
		}
	}
}
