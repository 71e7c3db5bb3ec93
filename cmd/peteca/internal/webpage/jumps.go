package webpage

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// nestJumps turns the jumps of Go's code into WebAssembly's own branches and loops.
//
// Go's compiler cuts a function into parts, and puts them in one loop that starts with a br_table.
// A jump sets local 0 to a place, and goes round that loop. That is slow, and a browser takes each
// jump for a turn of a very long loop. So it optimises much that runs only once, on the
// cores that the game needs to start.
//
// Afterwards the table serves only to enter the function, at its start or where a goroutine resumes.
// A loop that can be entered in its middle still reads local 0, to find which of its parts is wanted.
func nestJumps(module []byte) []byte { return rewrite(module, codeSection, nestFunctions) }

func nestFunctions(section []byte) []byte {
	count, rest := varint(section)
	code := binary.AppendUvarint(nil, uint64(count))
	for range count {
		size, after := varint(rest)
		body := after[:size]
		if f := readFunction(body); f != nil {
			f.findLoops()
			body = f.write()
		}
		code, rest = append(binary.AppendUvarint(code, uint64(len(body))), body...), after[size:]
	}
	return code
}

// function is one of Go's that has jumps.
type function struct {
	before, after []byte // what lies round its loop
	partAt        []int  // by place
	parts         []part
}

// A part is the code between two places that a jump or a goroutine can come to.
type part struct {
	steps []step
	place int // its first
	// from is the earliest part that jumps to it, or -1 if the function is entered there.
	from int
	// last is the last part of the loop that it starts, or -1. With asks, that loop reads local 0.
	last int
	asks bool
}

// A step is an instruction. Where that is a br or a br_if out of its part, to is the part that it
// goes to, or else unwind.
type step struct {
	instruction
	to int
}

const (
	stay   = -1
	unwind = -2 // the block round the whole loop, by which a goroutine that is put aside leaves
)

var (
	getPlace = instruction{opLocalGet, 0}
	setPlace = instruction{opLocalSet, 0}
)

// readFunction returns nil for one that is not laid out as Go's compiler does.
func readFunction(body []byte) *function {
	locals, code := decode(body)
	loop := slices.IndexFunc(code, func(in instruction) bool { return in[0] == opLoop || in[0] == opEnd })
	if loop < 0 || code[loop][0] != opLoop {
		return nil
	}
	count := slices.IndexFunc(code[loop+1:], func(in instruction) bool { return in[0] != opBlock })
	table := loop + count + 2
	if count == 0 || !bytes.Equal(code[table-1], getPlace) || code[table][0] != opBrTable || code[table+1][0] != opEnd {
		return nil
	}
	f := &function{before: slices.Concat(locals, slices.Concat(code[:loop]...)), partAt: labelsOf(code[table]), parts: make([]part, count)}
	for place, i := range slices.Backward(f.partAt) {
		f.parts[i] = part{place: place, from: count, last: -1}
	}
	code = code[table+2:]
	for i := range f.parts {
		if code = f.readPart(i, code); code == nil {
			return nil
		}
	}
	f.after = slices.Concat(code...)
	return f
}

// readPart returns the code after the part's end, or nil if it has a branch of another kind.
func (f *function) readPart(i int, code []instruction) []instruction {
	steps, loop := []step{}, len(f.parts)-1-i
	for inner := 0; inner > 0 || code[0][0] != opEnd; code = code[1:] {
		s, n := step{code[0], stay}, len(steps)
		inner += s.opens()
		switch op := code[0][0]; {
		case op == opBrTable:
			return nil
		case op != opBr && op != opBrIf || s.operand() < inner:
		case s.operand() == inner+loop+1:
			s.to = unwind
		case s.operand() != inner+loop || op != opBr || n < 2 || !bytes.Equal(steps[n-1].instruction, setPlace) || steps[n-2].instruction[0] != opI32:
			return nil
		default:
			s.to, steps = f.partAt[min(steps[n-2].operand(), len(f.partAt)-1)], steps[:n-2]
		}
		steps = append(steps, s)
	}
	f.parts[i].steps = steps
	return code[1:]
}

// resumes reports whether a goroutine can come back to the start of a part. It does after a call. One that
// has recovered from a panic comes back to its call of runtime.deferreturn, which is alone in a part.
func (f *function) resumes(i int) bool {
	const bareCall = 16 // instructions, at most
	calls := func(p *part) bool { return len(p.steps) > 0 && p.steps[len(p.steps)-1].to == unwind }
	return i == 0 || calls(&f.parts[i-1]) || calls(&f.parts[i]) && len(f.parts[i].steps) <= bareCall
}

// findLoops makes a loop for each part that is jumped back to, and stretches them until they nest.
func (f *function) findLoops() {
	for i := range f.parts {
		if f.resumes(i) {
			f.parts[i].from = -1
		}
		for _, s := range f.parts[i].steps {
			if s.to >= 0 && s.to <= i {
				f.parts[s.to].last = i
			} else if s.to > i {
				f.parts[s.to].from = min(f.parts[s.to].from, i)
			}
		}
	}
	for first := range slices.Backward(f.parts) {
		p := &f.parts[first]
		for i := first + 1; i <= p.last; i++ {
			p.last, p.asks = max(p.last, f.parts[i].last), p.asks || f.parts[i].from < first
		}
	}
}
