package engine

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/vec"
)

// Scaled returns the shape stretched about its body's origin; a negative scale
// mirrors it. A round shape stays round: a stretched circle becomes the capsule of
// its new width and height.
func (s Shape) Scaled(by mgl32.Vec2) Shape {
	if by == (mgl32.Vec2{1, 1}) || s.Count < 1 || s.Count > MaxPoints {
		return s
	}
	if s.Count <= 2 {
		s.scaleRound(by)
	} else {
		for i, p := range s.Points[:s.Count] {
			s.Points[i] = stretch(p, by)
		}
	}
	if mirrored := by[0] < 0 != (by[1] < 0); mirrored {
		slices.Reverse(s.Points[:s.Count])
		s.Belt = -s.Belt
	}
	// A normal stretches the other way.
	if out := stretch(s.OneWay, mgl32.Vec2{mgl32.Abs(by[1]) * sign(by[0]), mgl32.Abs(by[0]) * sign(by[1])}); out != (mgl32.Vec2{}) {
		s.OneWay = vec.Normalize(out)
	}
	return s
}

func (s *Shape) scaleRound(by mgl32.Vec2) {
	a, b := s.Points[0], s.Points[s.Count-1]
	along := vec.Normalize(b.Sub(a))
	if s.Count == 1 {
		along = mgl32.Vec2{1, 0}
	}
	length, width := stretch(along, by), stretch(mgl32.Vec2{-along[1], along[0]}, by)
	// Half the extents of the whole, with its round ends.
	long := float32((float32(vec.Distance(a, b)/2) + s.Radius) * vec.Len(length))
	wide := float32(s.Radius * vec.Len(width))
	if wide > long {
		long, wide, length = wide, long, width
	}
	centre, end := stretch(vec.Lerp(a, b, 0.5), by), vec.Scale(vec.Normalize(length), long-wide)
	s.Points, s.Count, s.Radius = [MaxPoints]mgl32.Vec2{centre}, 1, wide
	if long-wide > wide/100 {
		s.Points[0], s.Points[1], s.Count = centre.Sub(end), centre.Add(end), 2
	}
}

func stretch(v, by mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{float32(v[0] * by[0]), float32(v[1] * by[1])}
}

func sign(x float32) float32 {
	if x < 0 {
		return -1
	}
	return 1
}
