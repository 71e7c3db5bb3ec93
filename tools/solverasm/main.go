// Command solverasm writes the AVX2 assembly of the physics solver. Run it
// through go generate in systems; its argument is the package: bvh, wide, or wide3d
// for the wide of the 3D engine. Each function mirrors the Go one of the same name there,
// operation for operation, and that package's tests compare the two.
package main

import (
	"flag"
	"log"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	flag.Parse()
	build.ConstData("zero", operand.U32(0))
	switch flag.Arg(0) {
	case "bvh":
		overlap()
		cross()
		overlap3()
		cross3()
	case "wide":
		build.ConstData("sign", operand.U32(1<<31))
		accelerate(build.XMM)
		advance(build.XMM)
		warm()
		push()
		relax()
	case "joints":
		jointKernels()
	case "wide3d":
		wide3d()
	default:
		log.Fatal("solverasm: name the package to write: bvh, wide, joints or wide3d")
	}
	pass.Compile = pass.Concat(pass.Func(func(f *ir.File) error {
		f.Includes = append(f.Includes, "go_asm.h")
		return nil
	}), pass.Compile)
	build.Generate()
}

// offset is a name in go_asm.h, where the compiler lists the layout of the package's types.
type offset string

// at returns a field of the struct in memory.
func at(m operand.Mem, field offset) operand.Mem {
	if m.Symbol.Name != "" {
		m.Symbol.Name += "+"
	}
	m.Symbol.Name += string(field)
	return m
}

// step moves a cursor on by the size of a struct.
func step(cursor operand.Mem, size offset) { build.LEAQ(at(cursor, size), cursor.Base) }

// The predicates of VCMPPS.
const (
	atMost  = operand.U8(2)
	atLeast = operand.U8(13)
	greater = operand.U8(14)
)

// binary emits an instruction of the form result = a op b, where b may be in
// memory, and returns the result's register.
func binary(instruction func(...operand.Op), a, b operand.Op) reg.VecVirtual {
	result := build.YMM()
	instruction(b, a, result)
	return result
}

func add(a, b operand.Op) reg.VecVirtual   { return binary(build.VADDPS, a, b) }
func sub(a, b operand.Op) reg.VecVirtual   { return binary(build.VSUBPS, a, b) }
func mul(a, b operand.Op) reg.VecVirtual   { return binary(build.VMULPS, a, b) }
func above(a, b operand.Op) reg.VecVirtual { return binary(build.VMAXPS, a, b) }
func below(a, b operand.Op) reg.VecVirtual { return binary(build.VMINPS, a, b) }
func both(a, b operand.Op) reg.VecVirtual  { return binary(build.VANDPS, a, b) }

func compare(a operand.Op, predicate operand.U8, b operand.Op) reg.VecVirtual {
	result := build.YMM()
	build.VCMPPS(predicate, b, a, result)
	return result
}

// choose takes yes in the lanes where the mask is set, and no in the others.
func choose(mask, yes, no operand.Op) reg.VecVirtual {
	result := build.YMM()
	build.VBLENDVPS(mask, yes, no, result)
	return result
}

func load(from operand.Mem) reg.VecVirtual {
	result := build.YMM()
	build.VMOVUPS(from, result)
	return result
}

func broadcast(from operand.Op) reg.VecVirtual {
	result := build.YMM()
	build.VBROADCASTSS(from, result)
	return result
}

// constant returns one of the words that main declares. The usual idiom for a
// zero, x^x, looks to avo like a read of x, which then hogs a register.
func constant(name string) reg.VecVirtual {
	return broadcast(operand.NewDataAddr(operand.NewStaticSymbol(name), 0))
}

func zero() reg.VecVirtual { return constant("zero") }

// pointee returns what a pointer parameter points to.
func pointee(name string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(name), build.GP64())}
}

// elements returns the first element of a slice parameter.
func elements(name string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(name).Base(), build.GP64())}
}

// repeat emits body once for each element of a slice parameter, and then the
// end of the function. It moves each cursor by stride bytes after each round.
func repeat(slice string, stride offset, cursors []operand.Mem, body func()) {
	left := build.Load(build.Param(slice).Len(), build.GP64())
	build.TESTQ(left, left)
	build.JZ(operand.LabelRef("done"))
	build.Label("next")
	body()
	for _, cursor := range cursors {
		step(cursor, stride)
	}
	build.DECQ(left)
	build.JNZ(operand.LabelRef("next"))
	build.Label("done")
	build.VZEROUPPER()
	build.RET()
}
