package webpage

import "slices"

// WebAssembly's opcodes that have operands, or change the depth.
const (
	opBlock, opLoop            = 0x02, 0x03
	opIf, opEnd                = 0x04, 0x0b
	opBr, opBrIf, opBrTable    = 0x0c, 0x0d, 0x0e
	opCall, opCallIndirect     = 0x10, 0x11
	opLocalGet, opLocalSet     = 0x20, 0x21
	opLocalTee, opGlobalSet    = 0x22, 0x24
	opFirstLoad, opLastStore   = 0x28, 0x3e
	opMemoryGrow               = 0x40
	opI32, opI64, opF32, opF64 = 0x41, 0x42, 0x43, 0x44
	opIsZero, opIsBelow        = 0x45, 0x49
	opLastPlain, opPrefix      = 0xc4, 0xfc
	memoryCopy, memoryFill     = 10, 11 // after opPrefix
)

// An instruction is an opcode and its operands.
type instruction []byte

// operand returns the first, if it is a number that is not negative.
func (in instruction) operand() int {
	value, _ := varint(in[1:])
	return value
}

// opens is 1 for what begins a block, and -1 for its end.
func (in instruction) opens() int {
	switch op := in[0]; {
	case op >= opBlock && op <= opIf:
		return 1
	case op == opEnd:
		return -1
	}
	return 0
}

// isShortest reports whether a constant is from 0 to 1<<31, and written in the fewest bytes.
func (in instruction) isShortest() bool {
	last := len(in) - 1
	return last <= 5 && in.operand() < 1<<31 && in[last] < 0x40 && (last == 1 || in[last] > 0 || in[last-1] >= 0xc0)
}

// decode returns the declarations of a function's locals and its code, or no code if an opcode is strange.
func decode(body []byte) (locals []byte, code []instruction) {
	groups, rest := varint(body)
	rest = skipNumbers(rest, 2*groups)
	for locals = body[:len(body)-len(rest)]; len(rest) > 0; {
		after := rest[1:]
		switch op := rest[0]; {
		case op > opLastPlain && op != opPrefix:
			return nil, nil
		case op == opBrTable:
			labels, _ := varint(after)
			after = skipNumbers(after, labels+2)
		case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
			after = skipNumbers(after, 2)
		case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall, op >= opLocalGet && op <= opGlobalSet, op > opLastStore && op <= opI64:
			after = skipNumbers(after, 1)
		case op == opF32 || op == opF64:
			after = after[4<<(op-opF32):]
		case op == opPrefix && (after[0] == memoryCopy || after[0] == memoryFill):
			after = after[2+memoryFill-after[0]:]
		case op == opPrefix:
			after = after[1:]
		}
		code, rest = append(code, rest[:len(rest)-len(after)]), after
	}
	return locals, code
}

func skipNumbers(data []byte, count int) []byte {
	for range count {
		data = data[slices.IndexFunc(data, func(b byte) bool { return b < 0x80 })+1:]
	}
	return data
}

func labelsOf(table instruction) []int {
	count, rest := varint(table[1:])
	labels := make([]int, count+1)
	for i := range labels {
		labels[i], rest = varint(rest)
	}
	return labels
}
