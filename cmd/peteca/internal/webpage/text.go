package webpage

import (
	"slices"
	"strings"
)

// chunkSize is how many bytes the page takes in at a time, as they arrive.
const chunkSize = 256 << 10

// unsafeInScript are the characters that HTML, or a change of line endings,
// would not leave as they are within a script element. shell.js has the same list.
const unsafeInScript = "\x00\n\r<"

// chunk is a part of the game, as the page holds it.
type chunk struct {
	Text string
	Size int
	// Progress is the share of the game that has arrived with it.
	Progress float32
}

func chunks(data []byte) (all []chunk) {
	done := 0
	for part := range slices.Chunk(data, chunkSize) {
		done += len(part)
		all = append(all, chunk{toText(part), len(part), float32(done) / float32(len(data))})
	}
	return all
}

// toText stores six bytes in seven characters, where base64 needs eight. They are the 124 of ASCII
// that are safe, as a browser reads ASCII far faster than other text. Each three bytes are
// four digits, and the first digits of both halves, which are below 9, share a character.
func toText(data []byte) string {
	var digits []byte
	for c := range byte(128) {
		if strings.IndexByte(unsafeInScript, c) < 0 {
			digits = append(digits, c)
		}
	}
	const base = 124
	var text strings.Builder
	for part := range slices.Chunk(data, 6) {
		var six [6]byte
		copy(six[:], part)
		a, b := int(six[0])<<16|int(six[1])<<8|int(six[2]), int(six[3])<<16|int(six[4])<<8|int(six[5])
		for _, digit := range [...]int{a/(base*base*base)*9 + b/(base*base*base), a / (base * base), a / base, a, b / (base * base), b / base, b} {
			text.WriteByte(digits[digit%base])
		}
	}
	return text.String()
}
