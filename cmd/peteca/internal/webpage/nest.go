package webpage

import (
	"encoding/binary"
	"slices"
)

// nester writes a [function] with its loops nested. A member of a loop, or of the function, is a
// part or a loop that lies directly in it. Each comes after the end of a block.
type nester struct {
	*function
	out   []byte
	depth int // how many blocks are open, within the one for unwinding
	// By a member's first part, these are the depths of its block, and of its loop if it is one.
	blocks, loops []int
	around        [][]int // by part: the first parts of the loops that hold it, from the outermost
}

func (f *function) write() []byte {
	n := nester{function: f, out: f.before, blocks: make([]int, len(f.parts)), loops: make([]int, len(f.parts)), around: make([][]int, len(f.parts))}
	for first, p := range f.parts {
		for i := first; i <= p.last; i++ {
			n.around[i] = append(n.around[i], first)
		}
	}
	members := n.membersFrom(0, len(f.parts)-1)
	n.open(members)
	n.enter(members)
	n.writeMembers(members)
	return append(n.out, f.after...)
}

func (n *nester) membersFrom(first, last int) (members []int) {
	for i := first; i <= last; i = max(i, n.parts[i].last) + 1 {
		members = append(members, i)
	}
	return members
}

func (n *nester) open(members []int) {
	for _, i := range slices.Backward(members) {
		n.blocks[i] = n.begin(opBlock)
	}
}

func (n *nester) begin(op byte) (depth int) {
	const noResult = 0x40
	n.out, n.depth = append(n.out, op, noResult), n.depth+1
	return n.depth
}

func (n *nester) end() { n.out, n.depth = append(n.out, opEnd), n.depth-1 }

func (n *nester) branch(op byte, depth int) {
	n.out = binary.AppendUvarint(append(n.out, op), uint64(n.depth-depth))
}

// place writes an i32.const of a part's first place. The number is signed.
func (n *nester) place(i int) {
	n.out = binary.AppendUvarint(append(n.out, opI32), uint64(n.parts[i].place))
	if last := &n.out[len(n.out)-1]; *last >= 0x40 {
		*last |= 0x80
		n.out = append(n.out, 0)
	}
}

func (n *nester) setPlace(i int) {
	n.place(i)
	n.out = append(n.out, setPlace...)
}

// enter writes the function's table. A place that nothing resumes at gets the label of the one before.
func (n *nester) enter(members []int) {
	n.out = append(n.out, opLocalGet, 0, opIsZero, opBrIf, 0, opLocalGet, 0, opBrTable)
	n.out = binary.AppendUvarint(n.out, uint64(len(n.partAt)-1))
	label := 0
	for _, i := range n.partAt {
		if n.parts[i].from < 0 {
			after, _ := slices.BinarySearch(members, i+1)
			label = after - 1
		}
		n.out = binary.AppendUvarint(n.out, uint64(label))
	}
}

func (n *nester) writeMembers(members []int) {
	for _, i := range members {
		if i > 0 && n.parts[i].asks {
			n.setPlace(i) // for the code before, which runs on into it
		}
		if n.end(); n.parts[i].last < 0 {
			n.writePart(i)
		} else {
			n.writeLoop(i)
		}
	}
}

func (n *nester) writeLoop(first int) {
	members := n.membersFrom(first+1, n.parts[first].last)
	n.loops[first] = n.begin(opLoop)
	if n.open(members); n.parts[first].asks {
		wanted := n.begin(opBlock)
		for _, i := range members {
			if slices.ContainsFunc(n.parts[i:max(i, n.parts[i].last)+1], func(p part) bool { return p.from < first }) {
				n.out = append(n.out, getPlace...)
				n.place(i)
				n.out = append(n.out, opIsBelow)
				n.branch(opBrIf, wanted)
				wanted = n.blocks[i]
			}
		}
		n.branch(opBr, wanted)
		n.end()
	}
	n.writePart(first)
	n.writeMembers(members)
	n.end()
}

func (n *nester) writePart(i int) {
	for steps := n.parts[i].steps; len(steps) > 0; steps = steps[1:] {
		switch s, op := steps[0], steps[0].instruction[0]; {
		case op == opIf && steps[1].to >= 0 && steps[2].instruction[0] == opEnd:
			n.jump(opBrIf, i, steps[1].to)
			steps = steps[2:]
		case s.to >= 0:
			n.jump(opBr, i, s.to)
		case s.to == unwind:
			n.branch(op, 0)
		default:
			n.out, n.depth = append(n.out, s.instruction...), n.depth+s.opens()
		}
	}
}

// jump may set local 0 for a branch that is then not taken. That does no harm, as every way into a loop that asks sets it.
func (n *nester) jump(op byte, from, to int) {
	depth, entered := n.loops[to], []int{to}
	if to > from {
		before, _ := slices.BinarySearch(n.around[to], from+1)
		if depth, entered = n.blocks[to], n.around[to][before:]; len(entered) > 0 {
			depth = n.blocks[entered[0]]
		}
	}
	if slices.ContainsFunc(entered, func(first int) bool { return n.parts[first].asks }) {
		n.setPlace(to)
	}
	n.branch(op, depth)
}
