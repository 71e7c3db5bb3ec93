package webpage

import (
	"encoding/binary"
	"slices"
)

// The streams into which splitCode sorts a module's code. join.js has the same list.
const (
	streamHead    = iota // the module before its first function
	streamOps            // opcodes, and what repeats with them
	streamSizes          // of functions, and their locals
	streamLocals         // indexes
	streamOffsets        // of loads and stores
	streamSmall          // constants of up to two bytes
	streamLarge          // the rest, which are mostly addresses
	streamCalls          // functions' indexes
	streamPlaces         // within a function, each as a step from the last
	streamTables         // the labels of br_table, likewise
	streamLabels         // of other branches
	streams
)

// WebAssembly's opcodes that have operands, or change the depth.
const (
	opBlock, opLoop             = 0x02, 0x03
	opIf, opEnd                 = 0x04, 0x0b
	opBr, opBrIf, opBrTable     = 0x0c, 0x0d, 0x0e
	opCall, opCallIndirect      = 0x10, 0x11
	opLocalGet, opLocalSet      = 0x20, 0x21
	opLocalTee, opGlobalSet     = 0x22, 0x24
	opFirstLoad, opLastStore    = 0x28, 0x3e
	opMemoryGrow                = 0x40
	opI32, opI64, opF32, opF64  = 0x41, 0x42, 0x43, 0x44
	opIsZero, opIsBelow         = 0x45, 0x49
	opLastPlain, opPrefix       = 0xc4, 0xfc
	memoryCopy, memoryFill      = 10, 11 // after opPrefix
	firstFunction, placeInAFunc = 0x1000, 1 << 16
)

// Opcodes that WebAssembly lacks, for what Go's code is full of.
const (
	opLargeI32 = 0xe1 + iota
	opLargeI64
	opReturnAddress // an i64.const of this function's number and a place in it
	opJumpTarget    // an i32.const of a place, on its way to local 0
	opUnwind        // a br_if out of the outermost block
	opSmallLocal    // the first of six: get, set and tee of local 0 or 1
)

// splitCode rearranges a module so that gzip finds its patterns, which takes 40%
// off its code. Go repeats the same few instructions with ever different operands,
// so each sort of operand goes to a stream of its own, and those that count up are
// stored as steps. The result is the streams' lengths, that of the code, the
// streams, and the rest of the module. join.js undoes it.
func splitCode(module []byte) []byte {
	var s splitter
	_, start, end := section(module, codeSection)
	count, code := varint(module[start:end])
	s.out[streamHead], s.rest = module[:end-len(code)], code
	for i := range count {
		if !s.function(firstFunction + i) {
			s, code, end = splitter{}, nil, 0 // an opcode that Go has not made so far
			break
		}
	}
	var lengths []byte
	for _, stream := range s.out {
		lengths = binary.LittleEndian.AppendUint32(lengths, uint32(len(stream)))
	}
	return slices.Concat(binary.LittleEndian.AppendUint32(lengths, uint32(len(code))), slices.Concat(s.out[:]...), module[end:])
}

type splitter struct {
	out  [streams][]byte
	rest []byte

	number, depth, place int // of the function, and within it
}

func (s *splitter) function(number int) bool {
	end := s.pass(streamSizes)
	end = len(s.rest) - end
	for range s.pass(streamSizes) {
		s.pass(streamSizes)
		s.pass(streamSizes)
	}
	for s.number, s.depth, s.place = number, 0, 0; len(s.rest) > end; {
		op := s.rest[0]
		s.rest = s.rest[1:]
		if op > opLastPlain && op != opPrefix {
			return false
		}
		s.out[streamOps] = append(s.out[streamOps], op)
		s.operands(op)
	}
	return true
}

func (s *splitter) operands(op byte) {
	switch {
	case op >= opBlock && op <= opIf:
		s.depth++
		s.pass(streamOps)
	case op == opEnd:
		s.depth--
	case op == opBr || op == opBrIf:
		if label, rest := varint(s.rest); op == opBrIf && label == s.depth-1 {
			s.rename(opUnwind)
			s.rest = rest
		} else {
			s.pass(streamLabels)
		}
	case op == opBrTable:
		last := 0
		for range s.pass(streamTables) + 1 {
			label := s.take()
			s.put(streamTables, label-last)
			last = label
		}
	case op == opCall:
		s.pass(streamCalls)
	case op == opCallIndirect:
		s.pass(streamOps)
		s.pass(streamOps)
	case op >= opLocalGet && op <= opLocalTee && s.rest[0] < 2:
		s.rename(opSmallLocal + 2*(op-opLocalGet) + byte(s.take()))
	case op >= opLocalGet && op <= opLocalTee:
		s.pass(streamLocals)
	case op > opLocalTee && op <= opGlobalSet, op > opLastStore && op <= opMemoryGrow:
		s.pass(streamOps)
	case op >= opFirstLoad && op <= opLastStore:
		s.pass(streamOps)
		s.pass(streamOffsets)
	case op == opI32 || op == opI64:
		s.constant(op)
	case op == opF32 || op == opF64:
		s.move(streamLarge, 4<<(op-opF32))
	case op == opPrefix:
		if sub := s.pass(streamOps); sub == memoryCopy || sub == memoryFill {
			s.move(streamOps, 1+memoryFill-sub)
		}
	}
}

func (s *splitter) constant(op byte) {
	size := slices.IndexFunc(s.rest, func(b byte) bool { return b < 0x80 }) + 1
	value, _ := binary.Uvarint(s.rest)
	// join.js writes a place again in the fewest bytes, with 32-bit arithmetic.
	natural := size <= 5 && value < 1<<31 && s.rest[size-1] < 0x40 && (size == 1 || s.rest[size-1] > 0 || s.rest[size-2] >= 0xc0)
	switch {
	case natural && op == opI64 && int(value/placeInAFunc) == s.number:
		s.step(opReturnAddress, s.take()%placeInAFunc)
	case natural && op == opI32 && s.rest[size] == opLocalSet && s.rest[size+1] == 0:
		s.step(opJumpTarget, s.take())
	case size > 2:
		s.rename(opLargeI32 + op - opI32)
		s.move(streamLarge, size)
	default:
		s.move(streamSmall, size)
	}
}

func (s *splitter) step(op byte, place int) {
	s.rename(op)
	s.put(streamPlaces, place-s.place)
	s.place = place
}

func (s *splitter) rename(op byte) { s.out[streamOps][len(s.out[streamOps])-1] = op }

func (s *splitter) put(stream, value int) {
	s.out[stream] = binary.AppendVarint(s.out[stream], int64(value))
}

func (s *splitter) take() (value int) {
	value, s.rest = varint(s.rest)
	return value
}

// pass moves a number to a stream as it is, and returns it.
func (s *splitter) pass(stream int) int {
	value, rest := varint(s.rest)
	s.move(stream, len(s.rest)-len(rest))
	return value
}

func (s *splitter) move(stream, size int) {
	s.out[stream], s.rest = append(s.out[stream], s.rest[:size]...), s.rest[size:]
}
