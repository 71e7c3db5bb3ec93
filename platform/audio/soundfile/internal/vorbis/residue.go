package vorbis

import "errors"

// The layouts of a residue.
const (
	scattered   = 0 // a vector's values are spread over its partition
	consecutive = 1
	interleaved = 2 // consecutive, with all the channels woven into one
)

// A residue is the fine detail of a spectrum: partitions, each of a class, built up in passes.
type residue struct {
	layout, begin, end, size int
	classbook                *codebook
	books                    [][8]*codebook // for each class and pass
	passes                   int
}

var errResidue = errors.New("a residue is wrong")

func (h *header) readResidue() (*residue, error) {
	r := &residue{layout: h.read(16), begin: h.read(24), end: h.read(24), size: h.read(24) + 1, passes: 1}
	r.books = make([][8]*codebook, h.read(6)+1)
	r.classbook = h.book(h.read(8))
	cascades := make([]int, len(r.books))
	for class := range cascades {
		if cascades[class] = h.read(3); h.flag() {
			cascades[class] |= h.read(5) << 3
		}
	}
	for class, cascade := range cascades {
		for pass := range 8 {
			if cascade>>pass&1 == 1 {
				r.books[class][pass], r.passes = h.book(h.read(8)), max(r.passes, pass+1)
			}
		}
	}
	if r.layout > interleaved || r.classbook.dimensions == 0 {
		return nil, errResidue
	}
	return r, nil
}

// scratch is memory that residues reuse.
type scratch struct {
	classes []uint8
	woven   []float32
	vectors [][]float32
}

// decode adds to the spectra of the channels that are wanted.
func (r *residue) decode(b *bitReader, channels []*channel, s *scratch) {
	s.vectors = s.vectors[:0]
	for _, c := range channels {
		if c.wanted {
			s.vectors = append(s.vectors, c.spectrum)
		}
	}
	if len(s.vectors) == 0 {
		return
	}
	if r.layout != interleaved || len(channels) == 1 {
		r.fill(b, s)
		return
	}
	s.woven = resized(s.woven, len(channels)*len(channels[0].spectrum))
	clear(s.woven)
	s.vectors = append(s.vectors[:0], s.woven)
	r.fill(b, s)
	for at, c := range channels {
		spectrum, woven := c.spectrum, s.woven
		for i := range spectrum {
			spectrum[i], at = woven[at], at+len(channels)
		}
	}
}

// fill stops where the packet does, which is how an encoder drops detail.
func (r *residue) fill(b *bitReader, s *scratch) {
	partitions := max(min(r.end, len(s.vectors[0]))-r.begin, 0) / r.size
	s.classes = resized(s.classes, partitions*len(s.vectors))
	for pass := range r.passes {
		for p := range partitions {
			if pass == 0 && p%r.classbook.dimensions == 0 && !r.readClasses(b, s, p, partitions) {
				return
			}
			for v, vector := range s.vectors {
				book := r.books[s.classes[v*partitions+p]][pass]
				if book != nil && !r.add(b, book, vector[r.begin+p*r.size:][:r.size]) {
					return
				}
			}
		}
	}
}

// readClasses reads, for each vector, one entry whose digits are the classes of the next partitions.
func (r *residue) readClasses(b *bitReader, s *scratch, first, partitions int) bool {
	for v := range s.vectors {
		digits := r.classbook.scalar(b)
		if digits < 0 {
			return false
		}
		classes := s.classes[v*partitions:][first:partitions]
		clear(classes[:min(len(classes), r.classbook.dimensions)])
		for i, base := r.classbook.dimensions-1, uint32(len(r.books)); i >= 0 && digits > 0 && base > 1; i-- {
			if i < len(classes) {
				classes[i] = uint8(uint32(digits) % base)
			}
			digits = int(uint32(digits) / base)
		}
	}
	return true
}

func (r *residue) add(b *bitReader, book *codebook, partition []float32) bool {
	if r.layout != scattered || len(book.vectors) == 0 {
		return book.addVectors(b, partition)
	}
	stride := len(partition) / book.dimensions
	trial := *b // the reference decoder leaves out the whole of a partition that is cut short
	for range stride {
		if book.next(&trial) < 0 {
			b.at = trial.at
			return false
		}
	}
	for i := range stride {
		for d, value := range book.vector(b) {
			partition[i+d*stride] += value
		}
	}
	return true
}
