package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// axes3 holds the offsets in a geom3.Vec.
var axes3 = [3]offset{"const_vec3X", "const_vec3Y", "const_vec3Z"}

// sides returns where the lanes of a node in space begin and end on each axis.
func sides() (low, high [3]operand.Mem) {
	n, h := pointee("n"), pointee("h")
	return [3]operand.Mem{at(n, nodeMin[0]), at(h, "heights_low"), at(n, nodeMin[1])},
		[3]operand.Mem{at(n, nodeMax[0]), at(h, "heights_high"), at(n, nodeMax[1])}
}

func corners(box operand.Mem, axis int) (low, high operand.Op) {
	return broadcast(at(at(box, "const_box3Min"), axes3[axis])), broadcast(at(at(box, "const_box3Max"), axes3[axis]))
}

func overlap3() {
	build.TEXT("overlap3AVX2", build.NOSPLIT, "func(n, h, box *byte) uint8")
	low, high := sides()
	box := pointee("box")
	meets := func(axis int) operand.Op {
		from, to := corners(box, axis)
		return both(compare(from, atMost, high[axis]), compare(to, atLeast, low[axis]))
	}
	returnBits(both(both(meets(0), meets(1)), meets(2)))
}

func cross3() {
	build.TEXT("cross3AVX2", build.NOSPLIT, "func(n, h, r, enter *byte) uint8")
	low, high := sides()
	ray := pointee("r")
	enter, leave := zero(), broadcast(at(ray, "ray3_limit"))
	for axis := range 3 {
		from, to := corners(at(ray, "ray3_box"), axis)
		inverse := broadcast(at(at(ray, "ray3_inverse"), axes3[axis]))
		a, b := mul(sub(load(low[axis]), to), inverse), mul(sub(load(high[axis]), from), inverse)
		enter, leave = above(below(a, b), enter), below(above(a, b), leave)
	}
	build.VMOVUPS(enter, pointee("enter"))
	returnBits(compare(enter, atMost, leave))
}
