package webpage

import (
	"encoding/binary"
	"slices"
)

// Parts of WebAssembly's binary format.
const (
	headerSize       = 8
	codeSection      = 10
	dataSection      = 11
	dataCountSection = 12
)

// mergeData joins the data of a module from Go's linker into one segment. The
// linker cuts it into up to 100,000 to leave out runs of zeros, but zeros
// compress to almost nothing and the segments' addresses do not.
func mergeData(module []byte) []byte {
	if at, _, _ := section(module, dataCountSection); at > 0 {
		return module
	}
	return rewrite(module, dataSection, oneSegment)
}

// rewrite returns a module in which a section has other content.
func rewrite(module []byte, id byte, change func(content []byte) []byte) []byte {
	at, start, end := section(module, id)
	content := change(module[start:end])
	return slices.Concat(module[:at], binary.AppendUvarint([]byte{id}, uint64(len(content))), content, module[end:])
}

// section returns where a section is, and where its content lies; or zeros, if the module has none.
func section(module []byte, id byte) (at, start, end int) {
	for at = headerSize; at < len(module); at = end {
		size, content := varint(module[at+1:])
		start = len(module) - len(content)
		if end = start + size; module[at] == id {
			return at, start, end
		}
	}
	return 0, 0, 0
}

// oneSegment returns a data section that fills the memory as the given one does, but for fonts' hints.
func oneSegment(section []byte) []byte {
	var memory []byte
	count, rest := varint(section)
	for range count {
		if rest[0] != 0 || rest[1] != opI32 {
			return section // a kind of segment that the linker has not made so far
		}
		var address, size int
		address, rest = varint(rest[2:])
		size, rest = varint(rest[1:])
		memory = append(memory, make([]byte, max(0, address+size-len(memory)))...)
		copy(memory[address:], rest[:size])
		rest = rest[size:]
	}
	blankHints(memory)
	atZero := []byte{1, 0, opI32, 0, opEnd}
	return append(binary.AppendUvarint(atZero, uint64(len(memory))), memory...)
}

func varint(data []byte) (value int, rest []byte) {
	n, size := binary.Uvarint(data)
	return int(n), data[size:]
}
