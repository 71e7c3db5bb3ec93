package webpage

import "slices"

// An instruction is an opcode and its operands.
type instruction []byte

// operand returns the first, if it is a number that is not negative.
func (in instruction) operand() int {
	value, _ := varint(in[1:])
	return value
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
