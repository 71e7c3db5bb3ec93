package geom

import "math"

// Box is a rectangle whose sides follow the axes.
type Box struct{ Min, Max Vec }

// Nowhere returns the box that overlaps nothing and adds nothing to a union.
func Nowhere() Box {
	const far = math.MaxFloat32
	return Box{Vec{far, far}, Vec{-far, -far}}
}

// Overlaps reports whether the boxes share a point.
func (b Box) Overlaps(o Box) bool {
	return b.Min.X <= o.Max.X && o.Min.X <= b.Max.X && b.Min.Y <= o.Max.Y && o.Min.Y <= b.Max.Y
}

// Holds reports whether o lies wholly within b.
func (b Box) Holds(o Box) bool {
	return b.Min.X <= o.Min.X && o.Max.X <= b.Max.X && b.Min.Y <= o.Min.Y && o.Max.Y <= b.Max.Y
}

// Union returns the least box that holds both.
func (b Box) Union(o Box) Box {
	return Box{
		Vec{min(b.Min.X, o.Min.X), min(b.Min.Y, o.Min.Y)},
		Vec{max(b.Max.X, o.Max.X), max(b.Max.Y, o.Max.Y)},
	}
}

// Grow returns the box with a margin on every side.
func (b Box) Grow(margin float32) Box {
	return Box{Vec{b.Min.X - margin, b.Min.Y - margin}, Vec{b.Max.X + margin, b.Max.Y + margin}}
}

// Sweep returns what the box covers as it moves by an offset.
func (b Box) Sweep(by Vec) Box { return b.Union(Box{b.Min.Add(by), b.Max.Add(by)}) }

// Girth returns the width plus the height.
func (b Box) Girth() float32 { return (b.Max.X - b.Min.X) + (b.Max.Y - b.Min.Y) }
