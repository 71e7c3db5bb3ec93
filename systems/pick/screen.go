package pick

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/vec"
)

// Ray returns the ray through a point of the screen, as it was last drawn, of the
// topmost 3D camera there. It reports false where there is none.
func Ray(w *ecs.World, point mgl32.Vec2) (render.Ray, bool) {
	view, ok := draw.View3DAt(w, point)
	return view.Ray(point), ok
}

// At returns the [Target] at a point of the screen, among what the topmost camera there sees. One
// that is exactly there beats any that is only within its Pad; of those, the closest to the point
// wins, unless its middle is hidden. Where a translucent layer has nothing, the camera below counts.
func At(w *ecs.World, point mgl32.Vec2) (Hit, bool) {
	for view, ok := draw.View3DAt(w, point); ok; view, ok = view.Below(w, point) {
		hit, met := castIn(w, view, point)
		if t, is := ecs.Lookup[Target](w, hit.Entity); met && is && !t.Disabled {
			return hit, true
		}
		if hit, ok := nearby(w, view, point); ok || met {
			return hit, ok
		}
	}
	return Hit{}, false
}

func castIn(w *ecs.World, view draw.View, point mgl32.Vec2) (Hit, bool) {
	return cast(w, view.Ray(point), func(e ecs.Entity) bool { return view.Sees(w, e) })
}

func nearby(w *ecs.World, view draw.View, point mgl32.Vec2) (Hit, bool) {
	var best Hit
	var least float32
	for e, t := range targets.Each(w) {
		if t.Disabled || t.Pad <= 0 || !view.Sees(w, e) {
			continue
		}
		s := shapeOf(w, e, t.Box, t.Now)
		r, ok := s.onScreen(view)
		if !ok || !padded(r, t.Pad).Contains(point) {
			continue
		}
		gap := vec.Len(mgl32.Vec2{max(r.X-point[0], point[0]-r.Right(), 0), max(r.Y-point[1], point[1]-r.Bottom(), 0)})
		middle := s.at.Apply(s.box.Center())
		seenAt, _ := view.Project(middle)
		distance := vec.Distance(middle, view.Ray(seenAt).Origin)
		if best.Entity != 0 && (gap > least || gap == least && distance >= best.Distance) {
			continue
		}
		if first, ok := castIn(w, view, seenAt); !ok || first.Entity == e || first.Distance >= distance {
			best, least = Hit{Entity: e, Point: middle, Distance: distance, Padded: true}, gap
		}
	}
	return best, best.Entity != 0
}

// Area returns the part of the screen that a [Target] covers, with its Pad: where
// to put a label or a focus ring, or for a bot to tap. It reports false for an
// entity that is not a target, is disabled, or is not completely ahead of the main camera.
func Area(w *ecs.World, e ecs.Entity) (render.Rect, bool) {
	view, seen := draw.View3D(w)
	if !seen {
		return render.Rect{}, false
	}
	return AreaIn(w, view, e)
}

// AreaIn is [Area] for the camera of a view: see [draw.ViewOf].
func AreaIn(w *ecs.World, view draw.View, e ecs.Entity) (render.Rect, bool) {
	t, is := ecs.Lookup[Target](w, e)
	pose, placed := ecs.Lookup[components.Pose](w, e)
	if !is || !placed || t.Disabled || !view.Sees(w, e) {
		return render.Rect{}, false
	}
	r, ok := shapeOf(w, e, t.Box, pose.Now).onScreen(view)
	if ok && t.Pad > 0 {
		r = padded(r, t.Pad)
	}
	return r, ok
}

func padded(r render.Rect, pad float32) render.Rect {
	x, y := r.Center().Elem()
	return render.Centered(x, y, max(r.W+2*pad, FingerSize), max(r.H+2*pad, FingerSize))
}

// onScreen returns the rectangle around the shape's box.
func (s shape) onScreen(view draw.View) (render.Rect, bool) {
	if s.empty() {
		return render.Rect{}, false
	}
	var low, high mgl32.Vec2
	for i := range boxCorners {
		p, ahead := view.Project(s.corner(i))
		if !ahead {
			return render.Rect{}, false
		}
		if i == 0 {
			low, high = p, p
		}
		low, high = mgl32.Vec2{min(low[0], p[0]), min(low[1], p[1])}, mgl32.Vec2{max(high[0], p[0]), max(high[1], p[1])}
	}
	return render.XYWH(low[0], low[1], high[0]-low[0], high[1]-low[1]), true
}
