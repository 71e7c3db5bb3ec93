package vorbis

import (
	"math"
	"math/bits"
)

// floor0 is a filter's response, given as line spectral pairs on the Bark scale. Only
// the earliest encoders wrote it.
type floor0 struct {
	order, rate, bands    int
	amplitudeBits, offset int
	books                 []*codebook
}

func (h *header) readFloor0() (floor, error) {
	f := &floor0{order: h.read(8), rate: h.read(16), bands: h.read(16), amplitudeBits: h.read(6), offset: h.read(8)}
	for range h.read(4) + 1 {
		f.books = append(f.books, h.book(h.read(8)))
	}
	if f.order == 0 || f.rate == 0 || f.bands == 0 || f.amplitudeBits > 32 {
		return nil, errFloor
	}
	return f, nil
}

func (f *floor0) read(b *bitReader, c *curve) bool {
	amplitude := b.word(f.amplitudeBits)
	if amplitude == 0 {
		return false
	}
	c.amplitude = float64(amplitude) * float64(f.offset) / float64(uint64(1)<<f.amplitudeBits-1)
	book := b.read(bits.Len(uint(len(f.books))))
	if book >= len(f.books) {
		return false
	}
	c.cosines = c.cosines[:0]
	for last := float32(0); len(c.cosines) < f.order; {
		vector := f.books[book].vector(b)
		if vector == nil {
			return false
		}
		for _, angle := range vector[:min(len(vector), f.order-len(c.cosines))] {
			c.cosines = append(c.cosines, math.Cos(float64(angle+last)))
		}
		last += vector[len(vector)-1]
	}
	return true
}

func (f *floor0) apply(c *curve, spectrum []float32) {
	nyquist := float64(f.rate) / 2
	scale, band, gain := float64(f.bands)/bark(nyquist), -1, float32(0)
	for i := range spectrum {
		if here := min(int(bark(nyquist*float64(i)/float64(len(spectrum)))*scale), f.bands-1); here != band {
			band, gain = here, f.gain(c, math.Cos(math.Pi*float64(here)/float64(f.bands)))
		}
		spectrum[i] *= gain
	}
}

func (f *floor0) gain(c *curve, cosine float64) float32 {
	products := [2]float64{(1 + cosine) / 2, (1 - cosine) / 2} // of the even pairs and the odd
	if f.order%2 == 1 {
		products = [2]float64{0.25, 1 - cosine*cosine}
	}
	for i, pair := range c.cosines {
		products[i%2] *= 4 * (pair - cosine) * (pair - cosine)
	}
	return float32(math.Exp(decibel * (c.amplitude/math.Sqrt(products[0]+products[1]) - float64(f.offset))))
}

func bark(hertz float64) float64 {
	return 13.1*math.Atan(0.00074*hertz) + 2.24*math.Atan(1.85e-8*hertz*hertz) + 1e-4*hertz
}
