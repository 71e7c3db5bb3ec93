package opengl

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// reading is how a quad must read its texture, from the cheapest way. Each gives the same pixels
// as those after it, for a quad that allows it. On llvmpipe the last takes twice the first's time.
type reading uint8

const (
	unread reading = iota
	unfiltered
	filtered
)

// worthACall is about how many pixels a cheaper reading needs to repay a draw call on llvmpipe.
const worthACall = 6000

// readingOf returns the cheapest reading that a quad allows, of a texture of a size.
func readingOf(q *render.Quad, size mgl32.Vec2) reading {
	switch {
	case q.Flat():
		return unread
	case q.AY == 0 && q.BX == 0 && meetsCentres(q.X, q.AX, q.U0*size[0], q.U1*size[0]) && meetsCentres(q.Y, q.BY, q.V0*size[1], q.V1*size[1]):
		return unfiltered
	}
	return filtered
}

// meetsCentres reports whether, along one axis, the centre of each pixel is that of a texel.
func meetsCentres(start, length, from, to float32) bool {
	const slack = 1.0 / 512 // less than a filter's smallest step
	switch span := to - from; {
	case mgl32.Abs(span) < slack:
		from -= 0.5
	case mgl32.Abs(span-length) < slack:
		from -= start
	case mgl32.Abs(span+length) < slack:
		from += start
	default:
		return false
	}
	return math.Abs(float64(from)-math.RoundToEven(float64(from))) < slack
}

// drawQuadsOf draws a batch. In software it is cut into runs, where some can read less than the rest.
func (d *device) drawQuadsOf(b *render.Batch, quads []render.Quad, more features, toClip, backdrop mgl32.Vec4) {
	if b.Flat || b.Shader != nil || b.Image.Sampler.Mipmaps || !d.gl.software() {
		d.drawRun(b, quadRun{first: b.First, count: b.Count, reading: filtered}, more, toClip, backdrop)
		return
	}
	size := b.Image.PixelSize()
	d.quads.runs = cutRuns(d.quads.runs[:0], quads[:b.First+b.Count], b.First, mgl32.Vec2{float32(size.X), float32(size.Y)})
	for _, run := range d.quads.runs {
		d.drawRun(b, run, more, toClip, backdrop)
	}
}

// quadRun is a range of quads, and the cheapest reading that all allow.
type quadRun struct {
	first, count int
	reading      reading
	pixels       float32
}

// cutRuns appends the runs of quads[first:]. Two become one unless the cheaper is worth a call.
func cutRuns(runs []quadRun, quads []render.Quad, first int, size mgl32.Vec2) []quadRun {
	for i := first; i < len(quads); {
		next := quadRun{first: i, reading: readingOf(&quads[i], size)}
		for ; i < len(quads) && (i == next.first || readingOf(&quads[i], size) == next.reading); i++ {
			q := &quads[i]
			next.count, next.pixels = next.count+1, next.pixels+mgl32.Abs(q.AX*q.BY-q.AY*q.BX)
		}
		for len(runs) > 0 {
			last := runs[len(runs)-1]
			if last.reading < next.reading && last.pixels >= worthACall || next.reading < last.reading && next.pixels >= worthACall {
				break
			}
			next = quadRun{last.first, last.count + next.count, max(last.reading, next.reading), last.pixels + next.pixels}
			runs = runs[:len(runs)-1]
		}
		runs = append(runs, next)
	}
	return runs
}
