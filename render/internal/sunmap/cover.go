package sunmap

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render/internal/cull"
)

const (
	// MaxRegions is the most regions that [Sun.Cover] returns.
	MaxRegions = 3
	// CoverDepth is how far each of them reaches towards the sun and away from it, in radii.
	CoverDepth = 16
	// unfaded is the share of a map's radius that is used before it fades or gives way.
	unfaded = 0.89
	// firstSlice is the least depth that the sharpest of several maps serves, in world units.
	firstSlice = 16
)

// Cover appends the regions, from the sharpest, that hold every shadow that an eye can see.
//
// A radius that followed the view would make every edge crawl. So a small world gets one map that
// ignores the camera, the near maps of a large one depend on the lens alone, and any other radius
// changes in steps.
func (s *Sun) Cover(regions []Region, eye *cull.Eye, casters, receivers *cull.Box) []Region {
	shaded := s.shaded(casters, receivers)
	var room [48]mgl32.Vec3
	seen := visibleCorners(room[:0], eye, &shaded)
	if len(seen) == 0 {
		return append(regions, slice(eye, firstSlice))
	}
	last, nearest := around(eye, seen)
	if whole := s.whole(eye, &shaded, casters); whole.Radius <= 1.5*last.Radius {
		last = whole
	}
	depth := roundUp(max(firstSlice, last.Radius/52, 2.5*nearest), 1)
	for len(regions) < MaxRegions-1 && !eye.Orthographic && 2*slice(eye, depth).Radius < last.Radius {
		regions, depth = append(regions, slice(eye, depth)), 4*depth
	}
	return append(regions, last)
}

// shaded returns the part of the receivers' box that the casters' box can shade.
func (s *Sun) shaded(casters, receivers *cull.Box) cull.Box {
	if casters.Empty() || receivers.Empty() {
		return cull.NoBox()
	}
	travel := float32(math.MaxFloat32)
	for axis, rate := range s.Along {
		if rate > 0 {
			travel = min(travel, (receivers.Max[axis]-casters.Min[axis])/rate)
		} else if rate < 0 {
			travel = min(travel, (receivers.Min[axis]-casters.Max[axis])/rate)
		}
	}
	var box cull.Box
	for axis, moved := range s.Along.Mul(max(travel, 0)) {
		box.Min[axis] = max(casters.Min[axis]+min(moved, 0), receivers.Min[axis])
		box.Max[axis] = min(casters.Max[axis]+max(moved, 0), receivers.Max[axis])
	}
	// Flat ground gets some thickness, so that rounding cannot lose it.
	pad := mgl32.Vec3{1, 1, 1}.Mul(box.Max.Sub(box.Min).Len() / 1024)
	return cull.Box{Min: box.Min.Sub(pad), Max: box.Max.Add(pad)}
}

// whole returns the region round all of a box. Texels far smaller than pixels would only harden
// the edges, so it is not much smaller than its distance from the eye.
func (s *Sun) whole(eye *cull.Eye, shaded, casters *cull.Box) Region {
	center := shaded.Center()
	deep := max(center.Sub(casters.Center()).Dot(s.Along)+casters.Half(s.Along), shaded.Half(s.Along))
	least := eye.Half[1] * eye.Spread(center.Sub(eye.Position).Len()) / 2
	return Region{center, roundUp(max(shaded.Half(s.Right), shaded.Half(s.Up), deep/CoverDepth, least)/unfaded, 2), CoverDepth}
}

// around returns a region round some points of the eye's own space, and the least of their depths.
func around(eye *cull.Eye, points []mgl32.Vec3) (_ Region, nearest float32) {
	box := cull.NoBox()
	for _, p := range points {
		box.Join(&cull.Box{Min: p, Max: p})
	}
	center, radius := box.Center(), eye.Near
	for _, p := range points {
		radius = max(radius, p.Sub(center).Len())
	}
	return Region{eye.World(center), roundUp(radius/unfaded, 2), CoverDepth}, box.Min[2]
}

// slice returns the region round all that the eye sees up to a depth.
func slice(eye *cull.Eye, depth float32) Region {
	corner := eye.Half.Len() * eye.Spread(depth)
	middle := min(depth, (depth+corner*corner/depth)/2)
	return Region{eye.World(mgl32.Vec3{0, 0, middle}), mgl32.Vec2{depth - middle, corner}.Len() / unfaded, CoverDepth}
}

// roundUp returns the next of a series of numbers that doubles in so many steps.
func roundUp(v float32, steps float64) float32 {
	return float32(math.Exp2(math.Ceil(math.Log2(float64(v))*steps) / steps))
}

// visibleCorners appends the corners of the part of a box that an eye sees, in the eye's own space.
// Each is on an edge of one of the two volumes.
func visibleCorners(corners []mgl32.Vec3, eye *cull.Eye, box *cull.Box) []mgl32.Vec3 {
	if box.Empty() {
		return corners
	}
	var ofBox, ofView [8]mgl32.Vec3
	for i := range 8 {
		pick := func(axis int, low, high float32) float32 { return [2]float32{low, high}[i>>axis&1] }
		depth := pick(2, eye.Near, eye.Far)
		ofView[i] = eye.Half.Mul(eye.Spread(depth)).Vec3(depth)
		ofView[i][0], ofView[i][1] = ofView[i][0]*pick(0, -1, 1), ofView[i][1]*pick(1, -1, 1)
		ofBox[i] = eye.Local(mgl32.Vec3{pick(0, box.Min[0], box.Max[0]), pick(1, box.Min[1], box.Max[1]), pick(2, box.Min[2], box.Max[2])})
	}
	inView := func(p mgl32.Vec3) [6]float32 {
		half := eye.Half.Mul(eye.Spread(p[2]))
		return [6]float32{half[0] - p[0], half[0] + p[0], half[1] - p[1], half[1] + p[1], p[2] - eye.Near, eye.Far - p[2]}
	}
	inBox := func(p mgl32.Vec3) [6]float32 {
		above, below := eye.World(p).Sub(box.Min), box.Max.Sub(eye.World(p))
		return [6]float32{above[0], above[1], above[2], below[0], below[1], below[2]}
	}
	for from := range 8 {
		for axis := range 3 {
			if to := from | 1<<axis; to != from {
				corners = appendCut(corners, ofBox[from], ofBox[to], inView(ofBox[from]), inView(ofBox[to]))
				corners = appendCut(corners, ofView[from], ofView[to], inBox(ofView[from]), inBox(ofView[to]))
			}
		}
	}
	return corners
}

// appendCut appends the ends of what six planes leave of a line, given how far its own are inside each.
func appendCut(ends []mgl32.Vec3, a, b mgl32.Vec3, aInside, bInside [6]float32) []mgl32.Vec3 {
	enter, leave := float32(0), float32(1)
	for i, from := range aInside {
		switch to := bInside[i]; {
		case from >= 0 && to >= 0:
		case from >= 0:
			leave = min(leave, from/(from-to))
		case to >= 0:
			enter = max(enter, from/(from-to))
		default:
			return ends
		}
	}
	if !(enter <= leave) {
		return ends
	}
	return append(ends, a.Add(b.Sub(a).Mul(enter)), a.Add(b.Sub(a).Mul(leave)))
}
