package vorbis

import (
	"errors"
	"math"
	"math/bits"
	"slices"
	"sync"
)

// A floor is the outline of a block's spectrum, by which its residue is multiplied.
type floor interface {
	// read is false if the channel is silent in this block.
	read(b *bitReader, into *curve) bool
	apply(c *curve, spectrum []float32)
}

const maxPoints = 65

// curve is what a packet says of one channel's floor.
type curve struct {
	heights [maxPoints]int
	drawn   [maxPoints]bool
	// Of floor 0.
	amplitude float64
	cosines   []float64
}

var errFloor = errors.New("a floor is wrong")

// floor1 is straight lines between points, in decibels.
type floor1 struct {
	partitions []*pointClass
	multiplier int
	points     []point
	order      []int // of the points, from left to right
	gains      *[256]float32
}

type pointClass struct {
	points, subclassBits int
	master               *codebook
	books                [8]*codebook
}

// A point's height is predicted from its nearest neighbours among those before it.
type point struct{ x, low, high int }

// decibel is the natural logarithm of a decibel's gain, to the specification's digits.
const decibel = 0.11512925

// floorGains spans 140 dB.
var floorGains = sync.OnceValue(func() *[256]float32 {
	var gains [256]float32
	for i := range gains {
		gains[i] = float32(math.Exp(float64(i-255) * 140 / 256 * decibel))
	}
	return &gains
})

func (h *header) readFloor1() (floor, error) {
	f, classes, used := &floor1{gains: floorGains()}, new([16]pointClass), 0
	for range h.read(5) {
		class := h.read(4)
		f.partitions, used = append(f.partitions, &classes[class]), max(used, class+1)
	}
	for i := range used {
		class := &classes[i]
		class.points, class.subclassBits = h.read(3)+1, h.read(2)
		if class.subclassBits > 0 {
			class.master = h.book(h.read(8))
		}
		for subclass := range 1 << class.subclassBits {
			if book := h.read(8) - 1; book >= 0 {
				class.books[subclass] = h.book(book)
			}
		}
	}
	f.multiplier = h.read(2) + 1
	width := h.read(4)
	f.points = []point{{x: 0}, {x: 1 << width}}
	for _, class := range f.partitions {
		for range class.points {
			if !f.addPoint(h.read(width)) {
				return nil, errFloor
			}
		}
	}
	for i := range f.points {
		f.order = append(f.order, i)
	}
	slices.SortFunc(f.order, func(a, b int) int { return f.points[a].x - f.points[b].x })
	return f, nil
}

func (f *floor1) addPoint(x int) bool {
	p := point{x, 0, 1}
	for i, other := range f.points {
		switch {
		case other.x == x:
			return false
		case other.x < x && other.x > f.points[p.low].x:
			p.low = i
		case other.x > x && other.x < f.points[p.high].x:
			p.high = i
		}
	}
	f.points = append(f.points, p)
	return len(f.points) <= maxPoints
}

func (f *floor1) read(b *bitReader, c *curve) bool {
	if !b.flag() {
		return false
	}
	span := [...]int{256, 128, 86, 64}[f.multiplier-1]
	c.heights[0], c.heights[1] = b.read(bits.Len(uint(span-1))), b.read(bits.Len(uint(span-1)))
	c.drawn[0], c.drawn[1] = true, true
	i := 2
	for _, class := range f.partitions {
		subclasses := 0
		if class.master != nil {
			subclasses = class.master.scalar(b)
		}
		for range class.points {
			change := 0
			if book := class.books[subclasses&(1<<class.subclassBits-1)]; book != nil {
				change = book.scalar(b)
			}
			f.place(c, i, change, span)
			subclasses, i = subclasses>>class.subclassBits, i+1
		}
	}
	return !b.spent()
}

// place sets a point's height, from its change against the line between its neighbours.
func (f *floor1) place(c *curve, i, change, span int) {
	p := f.points[i]
	low, high := f.points[p.low].x, f.points[p.high].x
	y := c.heights[p.low] + (c.heights[p.high]-c.heights[p.low])*(p.x-low)/(high-low)
	switch above := span - y; {
	case change == 0:
	case change >= 2*min(above, y) && above > y:
		y = change
	case change >= 2*min(above, y):
		y = span - 1 - change
	case change%2 == 1:
		y -= (change + 1) / 2
	default:
		y += change / 2
	}
	c.heights[i], c.drawn[i] = min(max(y, 0), 1<<15), change != 0
	if change != 0 {
		c.drawn[p.low], c.drawn[p.high] = true, true
	}
}

func (f *floor1) apply(c *curve, spectrum []float32) {
	x, y := 0, min(c.heights[0]*f.multiplier, 255)
	for _, i := range f.order[1:] {
		if c.drawn[i] && x < len(spectrum) {
			nextX, nextY := f.points[i].x, min(c.heights[i]*f.multiplier, 255)
			f.line(spectrum[x:min(nextX, len(spectrum))], y, nextY-y, nextX-x)
			x, y = nextX, nextY
		}
	}
	f.line(spectrum[min(x, len(spectrum)):], y, 0, 1)
}

// line is the specification's stepped line, whose height at i is y + rise*i/run rounded
// toward y. With 32 bits of fraction the slope gives that exactly, and needs no branch.
func (f *floor1) line(part []float32, y, rise, run int) {
	at, slope := int64(y)<<32, (int64(max(rise, -rise))<<32+int64(run)-1)/int64(run)
	if rise < 0 {
		at, slope = at+1<<32-1, -slope
	}
	gains := f.gains
	for i := range part {
		part[i] *= gains[uint8(at>>32)]
		at += slope
	}
}
