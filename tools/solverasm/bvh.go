package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// Offsets in a bvh.node.
const (
	minX = iota * lanes
	minY
	maxX
	maxY
)

func overlap() {
	build.TEXT("overlapAVX2", build.NOSPLIT, "func(n, box *byte) uint8")
	node, box := pointee("n"), pointee("box")
	x := both(compare(broadcast(box), atMost, node.Offset(maxX)), compare(broadcast(box.Offset(8)), atLeast, node.Offset(minX)))
	y := both(compare(broadcast(box.Offset(4)), atMost, node.Offset(maxY)), compare(broadcast(box.Offset(12)), atLeast, node.Offset(minY)))
	returnBits(both(x, y))
}

func cross() {
	build.TEXT("crossAVX2", build.NOSPLIT, "func(n, r, enter *byte) uint8")
	node, ray := pointee("n"), pointee("r")
	enter, leave := zero(), broadcast(ray.Offset(16))
	for axis := range 2 {
		from, inverse := broadcast(ray.Offset(4*axis)), broadcast(ray.Offset(8+4*axis))
		low := mul(sub(load(node.Offset(minX+axis*lanes)), from), inverse)
		high := mul(sub(load(node.Offset(maxX+axis*lanes)), from), inverse)
		enter, leave = above(below(low, high), enter), below(above(low, high), leave)
	}
	build.VMOVUPS(enter, pointee("enter"))
	returnBits(compare(enter, atMost, leave))
}

func returnBits(mask operand.Op) {
	bits := build.GP32()
	build.VMOVMSKPS(mask, bits)
	build.Store(bits.As8(), build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
}
