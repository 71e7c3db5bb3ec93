package render

import "fmt"

// Brush is what fills a shape: a [Color] or a [Gradient].
type Brush interface{ brush() }

func (Color) brush()    {}
func (Gradient) brush() {}

const maxStops = 8

// Gradient blends up to eight colours across a shape. Its coordinates are
// fractions of the shape's bounds: (0, 0) is the top left, (1, 1) the bottom right.
type Gradient struct {
	x0, y0, x1, y1 float32 // for a radial one, the centre and then the radius twice
	offsets        [maxStops]float32
	colors         [maxStops]Color
	stops          uint8
	radial         bool
}

// Vertical returns a gradient from the top to the bottom.
func Vertical(colors ...Color) Gradient { return Linear(0, 0, 0, 1, colors...) }

// Horizontal returns a gradient from the left to the right.
func Horizontal(colors ...Color) Gradient { return Linear(0, 0, 1, 0, colors...) }

// Linear returns a gradient from one point to another, with evenly spaced
// colours. It panics unless there are from one to eight.
func Linear(x0, y0, x1, y1 float32, colors ...Color) Gradient {
	if len(colors) == 0 || len(colors) > maxStops {
		panic(fmt.Sprintf("render: a gradient has %d colours: give it from 1 to %d", len(colors), maxStops))
	}
	g := Gradient{x0: x0, y0: y0, x1: x1, y1: y1, stops: uint8(len(colors))}
	for i, c := range colors {
		g.colors[i], g.offsets[i] = c, float32(i)/float32(max(len(colors)-1, 1))
	}
	return g
}

// Radial returns a gradient outward from a centre. Radial(0.5, 0.5, 0.5, ...)
// ends at the edge of a circle or an ellipse.
func Radial(x, y, radius float32, colors ...Color) Gradient {
	g := Linear(x, y, radius, radius, colors...)
	g.radial = true
	return g
}

// At places the colours at rising offsets from 0 to 1. It panics unless there
// is one offset for each colour.
func (g Gradient) At(offsets ...float32) Gradient {
	if len(offsets) != int(g.stops) {
		panic(fmt.Sprintf("render: a gradient of %d colours got %d offsets: give one for each", g.stops, len(offsets)))
	}
	copy(g.offsets[:], offsets)
	return g
}
