package render

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/peteca-engine/peteca/render/internal/raster"
)

// ParsePath reads SVG path data, such as "M0 0 h10 q0 10 -10 10 z". It knows every
// command: M, L, H, V, C, S, Q, T, A and Z, and their relative, lower-case forms.
func ParsePath(data string) (*Path, error) {
	r := svgReader{data: data, path: new(Path)}
	var command byte
	for r.skip(); r.err == nil && r.at < len(data); r.skip() {
		switch next := data[r.at]; {
		case len(r.path.verbs) == 0 && next|lowerCase != 'm':
			r.fail("M, to start the path")
			continue
		case strings.IndexByte("MLHVCSQTAZmlhvcsqtaz", next) >= 0:
			command = next
			r.at++
		case command|lowerCase == 'z' || strings.IndexByte("+-.0123456789", next) < 0:
			r.fail("a command")
			continue
		case command|lowerCase == 'm':
			command = 'L' | command&lowerCase // further points after a move are lines
		}
		r.run(command)
	}
	if r.err != nil {
		return nil, r.err
	}
	return r.path, nil
}

const lowerCase = 'a' - 'A'

type svgReader struct {
	data     string
	at       int
	err      error
	path     *Path
	origin   raster.Point // of the current command's coordinates
	control  raster.Point // the last control point, which S and T mirror
	previous byte         // 'c' or 'q' after a curve of that family
}

func (r *svgReader) fail(wanted string) {
	if r.err == nil {
		r.err = fmt.Errorf("render: path data needs %s at byte %d, where it has %.12q", wanted, r.at, r.data[r.at:])
	}
}

func (r *svgReader) accept(set string) bool {
	if r.at < len(r.data) && strings.IndexByte(set, r.data[r.at]) >= 0 {
		r.at++
		return true
	}
	return false
}

func (r *svgReader) acceptAll(set string) {
	for r.accept(set) {
		continue
	}
}

func (r *svgReader) skip() { r.acceptAll(" ,\t\r\n\f") }

func (r *svgReader) number() float32 {
	const digits = "0123456789"
	r.skip()
	start := r.at
	r.accept("+-")
	r.acceptAll(digits)
	r.accept(".")
	r.acceptAll(digits)
	if r.accept("eE") {
		r.accept("+-")
		r.acceptAll(digits)
	}
	v, err := strconv.ParseFloat(r.data[start:r.at], 32)
	if err != nil {
		r.at = start
		r.fail("a number")
		return 0
	}
	return float32(v)
}

// flag reads one digit: an arc's flags need nothing between them.
func (r *svgReader) flag() bool {
	r.skip()
	set := r.accept("1")
	if !set && !r.accept("0") {
		r.fail("a flag, 0 or 1")
	}
	return set
}

func (r *svgReader) point() (x, y float32) {
	return r.origin[0] + r.number(), r.origin[1] + r.number()
}

// firstControl reads a curve's first control point, or mirrors the last one.
func (r *svgReader) firstControl(family byte, smooth bool) (x, y float32) {
	pen := r.path.pen
	switch {
	case !smooth:
		return r.point()
	case r.previous == family:
		return 2*pen[0] - r.control[0], 2*pen[1] - r.control[1]
	}
	return pen[0], pen[1]
}

func (r *svgReader) run(command byte) {
	p, family := r.path, byte(0)
	r.origin = raster.Point{}
	if command&lowerCase != 0 {
		r.origin = p.pen
	}
	switch command |= lowerCase; command {
	case 'm':
		p.MoveTo(r.point())
	case 'l':
		p.LineTo(r.point())
	case 'h':
		p.LineTo(r.origin[0]+r.number(), p.pen[1])
	case 'v':
		p.LineTo(p.pen[0], r.origin[1]+r.number())
	case 'c', 's':
		family = 'c'
		c1x, c1y := r.firstControl(family, command == 's')
		r.control[0], r.control[1] = r.point()
		x, y := r.point()
		p.CubicTo(c1x, c1y, r.control[0], r.control[1], x, y)
	case 'q', 't':
		family = 'q'
		r.control[0], r.control[1] = r.firstControl(family, command == 't')
		x, y := r.point()
		p.QuadTo(r.control[0], r.control[1], x, y)
	case 'a':
		rx, ry, degrees, large, clockwise := r.number(), r.number(), r.number(), r.flag(), r.flag()
		x, y := r.point()
		p.arcTo(abs(rx), abs(ry), degrees*math.Pi/180, large, clockwise, x, y)
	case 'z':
		p.Close()
	}
	r.previous = family
}

// arcTo adds an elliptical arc that is given by its ends. It works in the space
// where the ellipse is a unit circle, with the chord's middle at the origin.
func (p *Path) arcTo(rx, ry, tilt float32, large, clockwise bool, x, y float32) {
	if p.pen == (raster.Point{x, y}) {
		return
	}
	if rx == 0 || ry == 0 {
		p.LineTo(x, y)
		return
	}
	space := shift((p.pen[0]+x)/2, (p.pen[1]+y)/2).rotated(sincos(tilt)).scaled(rx, ry)
	px, py := space.inverse().apply(p.pen[0], p.pen[1])
	half := hypot(px, py)
	if half > 1-1e-6 { // the radii are too small to span the chord, and grow
		space, px, py, half = space.scaled(half, half), px/half, py/half, 1
	}
	rise := float32(math.Sqrt(float64(1-half*half))) / half
	if large == clockwise {
		rise = -rise
	}
	cx, cy := rise*py, -rise*px
	sweep := 2 * math.Asin(float64(half))
	if large {
		sweep = 2*math.Pi - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	p.arc(space.translated(cx, cy), float32(math.Atan2(float64(py-cy), float64(px-cx))), float32(sweep))
	p.LineTo(x, y)
}
