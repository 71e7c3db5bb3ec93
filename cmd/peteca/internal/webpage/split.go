package webpage

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// The streams into which splitCode sorts a module's code. join.js has the same list.
const (
	streamBook    = iota // each phrase once, from the commonest
	streamHead           // the module before its first function
	streamPhrases        // the code, as indexes into the book
	streamSizes          // of functions, and their locals
	streamLocals         // indexes
	streamOffsets        // of loads and stores
	streamSmall          // constants of up to two bytes
	streamLarge          // the rest, which are mostly addresses
	streamCalls          // functions' indexes
	streamLabels         // of branches
	streamPlaces         // within a function, each as a step from the last
	streamTables         // the labels of br_table, likewise
	streams

	// A phrase may end in one of these, in place of a stream's next number.
	noOperand     = streams
	outermostOpen = streams + 1 // the label by which a goroutine that is put aside leaves
)

// A return address has the number of its function above the place in it.
const firstFunction, placesInAFunction = 0x1000, 1 << 16

// A phrase is a run of code that recurs, and where the operand of its last instruction comes from.
type phrase struct {
	Code          [16]byte
	Size, Operand uint8
	Opens         int16 // blocks, less those that it ends
}

// splitCode rearranges a module so that gzip finds its patterns, which takes 40%
// off its code. Go repeats the same few runs of instructions with ever different operands.
// So each run becomes an index, each sort of operand goes to a stream of its own, and those that
// count up are stored as steps. The result is the streams' lengths, that of the code, the
// streams, and the rest of the module. join.js undoes it.
func splitCode(module []byte) []byte {
	s := splitter{known: map[phrase]*entry{}}
	_, start, end := section(module, codeSection)
	count, code := varint(module[start:end])
	s.out[streamHead] = module[:end-len(code)]
	for i, rest := 0, code; i < count; i++ {
		size, body := varint(rest)
		locals, instructions := decode(body[:size])
		if instructions == nil { // an opcode that Go has not made so far
			s, code, end = splitter{}, nil, 0
			break
		}
		s.out[streamSizes] = append(s.out[streamSizes], rest[:len(rest)-len(body)+len(locals)]...)
		s.function(firstFunction+i, instructions)
		rest = body[size:]
	}
	s.writePhrases()
	var lengths []byte
	for _, stream := range s.out {
		lengths = binary.LittleEndian.AppendUint32(lengths, uint32(len(stream)))
	}
	return slices.Concat(binary.LittleEndian.AppendUint32(lengths, uint32(len(code))), slices.Concat(s.out[:]...), module[end:])
}

type splitter struct {
	out        [streams][]byte
	known      map[phrase]*entry
	book, code []*entry
	next       phrase

	depth, place int // within the function
}

type entry struct {
	phrase
	uses, index int
}

func (s *splitter) function(number int, code []instruction) {
	s.depth, s.place = 0, 0
	for _, in := range code {
		fixed, operand := s.classify(in, number)
		if int(s.next.Size)+fixed > len(s.next.Code) {
			s.endPhrase(noOperand)
		}
		s.next.Size += uint8(copy(s.next.Code[s.next.Size:], in[:fixed]))
		s.next.Opens += int16(in.opens())
		s.depth += in.opens()
		if s.store(in, fixed, operand); operand != noOperand {
			s.endPhrase(operand)
		}
	}
	s.endPhrase(noOperand)
}

// classify returns how many of an instruction's bytes go into its phrase, and where the rest go.
func (s *splitter) classify(in instruction, function int) (fixed int, operand uint8) {
	switch op := in[0]; {
	case op == opBrIf && in.operand() == s.depth-1:
		return 1, outermostOpen
	case op == opBr || op == opBrIf:
		return 1, streamLabels
	case op == opBrTable:
		return 1, streamTables
	case op == opCall:
		return 1, streamCalls
	case op >= opLocalGet && op <= opLocalTee && in.operand() >= 2:
		return 1, streamLocals
	case op >= opFirstLoad && op <= opLastStore && in[2] != 0:
		return 2, streamOffsets
	case op == opI64 && in.isShortest() && in.operand()/placesInAFunction == function:
		return 1, streamPlaces
	case op != opI32 && op != opI64, in[1] == 0, op == opI32 && in[1] == 8:
		return len(in), noOperand
	case len(in) > 3:
		return 1, streamLarge
	}
	return 1, streamSmall
}

func (s *splitter) store(in instruction, fixed int, operand uint8) {
	switch {
	case operand == streamPlaces:
		place := in.operand() % placesInAFunction
		s.out[operand], s.place = binary.AppendVarint(s.out[operand], int64(place-s.place)), place
	case operand == streamTables:
		s.out[operand] = binary.AppendUvarint(s.out[operand], uint64(in.operand()))
		last := 0
		for _, label := range labelsOf(in) {
			s.out[operand], last = binary.AppendVarint(s.out[operand], int64(label-last)), label
		}
	case operand < streams:
		s.out[operand] = append(s.out[operand], in[fixed:]...)
	}
}

func (s *splitter) endPhrase(operand uint8) {
	if s.next.Operand = operand; s.next.Size == 0 {
		return
	}
	e := s.known[s.next]
	if e == nil {
		e = &entry{phrase: s.next}
		s.known[s.next], s.book = e, append(s.book, e)
	}
	e.uses++
	s.code, s.next = append(s.code, e), phrase{}
}

func (s *splitter) writePhrases() {
	slices.SortStableFunc(s.book, func(a, b *entry) int { return cmp.Compare(b.uses, a.uses) })
	for i, e := range s.book {
		e.index = i
		s.out[streamBook], _ = binary.Append(s.out[streamBook], binary.LittleEndian, &e.phrase) // its size is fixed
	}
	for _, e := range s.code {
		s.out[streamPhrases] = binary.AppendUvarint(s.out[streamPhrases], uint64(e.index))
	}
}
