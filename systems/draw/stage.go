package draw

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// placed is an entity with a camera of type T.
type placed[T any] struct {
	Pose *components.Pose
	Lens *T
	View *components.View `ecs:"optional"`
}

var (
	cameras2D = ecs.NewQuery[placed[components.Camera2D]]()
	cameras3D = ecs.NewQuery[placed[components.Camera3D]]()
)

// camera is zero if there is none.
type camera[T any] struct {
	placed[T]
	entity ecs.Entity
	sees   components.Mask
}

// A stage is one picture, with the cameras that share it.
type stage struct {
	components.View // but for Sees, which is each camera's own

	flat  camera[components.Camera2D]
	solid camera[components.Camera3D]
}

// fewStages is room enough, on the stack, for most games.
type fewStages [4]stage

var wholeViewport = render.Rect{W: 1, H: 1}

// appendStages returns the pictures in the order that they are drawn: those of targets
// first, so that the screen shows them as they are in this frame.
func appendStages(stages []stage, w *ecs.World) []stage {
	for e, c := range cameras3D.Each(w) {
		var s *stage
		if stages, s = stageOf(stages, c.Pose, c.View); s != nil && (s.solid.Lens == nil || c.Lens.Priority > s.solid.Lens.Priority) {
			s.solid = camera[components.Camera3D]{placed: c, entity: e}
		}
	}
	for e, c := range cameras2D.Each(w) {
		var s *stage
		if stages, s = stageOf(stages, c.Pose, c.View); s != nil && (s.flat.Lens == nil || c.Lens.Priority > s.flat.Lens.Priority) {
			s.flat = camera[components.Camera2D]{placed: c, entity: e}
		}
	}
	for i := range stages {
		s := &stages[i]
		s.solid.sees, s.flat.sees = s.adopt(s.solid.View), s.adopt(s.flat.View)
	}
	if len(stages) > 1 {
		slices.SortStableFunc(stages, drawnFirst)
	}
	for i := range stages {
		if s := &stages[i]; s.Background == (render.Color{}) && slices.ContainsFunc(stages[:i], s.liesOver) {
			s.Background = render.Transparent
		}
	}
	return stages
}

// stageOf finds or adds a camera's stage. It is nil for a camera that shows nothing.
func stageOf(stages []stage, pose *components.Pose, view *components.View) ([]stage, *stage) {
	key := components.View{Viewport: wholeViewport}
	if view != nil {
		key.Viewport, key.Order, key.Target = viewportOf(view), view.Order, view.Target
	}
	if !pose.Known() || view != nil && view.Off || key.Viewport.Empty() {
		return stages, nil
	}
	for i := range stages {
		if stages[i].View == key {
			return stages, &stages[i]
		}
	}
	stages = append(stages, stage{View: key})
	return stages, &stages[len(stages)-1]
}

func viewportOf(view *components.View) render.Rect {
	if view.Viewport == (render.Rect{}) {
		return wholeViewport
	}
	return view.Viewport.Intersect(wholeViewport)
}

// adopt takes what a camera's view says of the picture, and returns what the camera sees.
func (s *stage) adopt(view *components.View) components.Mask {
	if view == nil {
		return components.MainMask
	}
	s.Background, s.Keep = cmp.Or(s.Background, view.Background), s.Keep || view.Keep
	if !s.pixelated() {
		s.Resolution = view.Resolution
	}
	return max(view.Sees, components.MainMask)
}

func drawnFirst(a, b stage) int {
	p, q := a.Viewport, b.Viewport
	return cmp.Or(cmp.Compare(min(b.Target, 1), min(a.Target, 1)), cmp.Compare(a.Order, b.Order),
		cmp.Compare(q.W*q.H, p.W*p.H), cmp.Compare(p.Y, q.Y), cmp.Compare(p.X, q.X))
}

func (s *stage) liesOver(below stage) bool {
	return below.Target == s.Target && below.Viewport == s.Viewport
}

// maxResolution is the longest side of a pixel-perfect picture. checkSettings refuses a longer one.
const maxResolution = 8192

func (s *stage) pixelated() bool {
	return min(s.Resolution.X, s.Resolution.Y) > 0 && max(s.Resolution.X, s.Resolution.Y) <= maxResolution
}

// opaque reports that the picture hides what is under its viewport.
func (s *stage) opaque() bool {
	return !s.Keep && (s.Background == render.Color{} || s.Background.A == 255)
}

// sees returns all that the stage's cameras see. With none, the world is the screen.
func (s *stage) sees() (all components.Mask) {
	if s.solid.Lens != nil {
		all |= s.solid.sees
	}
	if s.flat.Lens != nil {
		all |= s.flat.sees
	}
	return all
}

// area returns the stage's viewport in a screen of some units, with its edges on pixels.
func (s *stage) area(screen mgl32.Vec2, scale float32) render.Rect {
	if s.Viewport == wholeViewport {
		return render.Rect{W: screen[0], H: screen[1]}
	}
	edge := func(share, length float32) float32 { return floor(float32(share*length*scale)+0.5) / scale }
	x, y := edge(s.Viewport.X, screen[0]), edge(s.Viewport.Y, screen[1])
	return render.XYWH(x, y, edge(s.Viewport.Right(), screen[0])-x, edge(s.Viewport.Bottom(), screen[1])-y)
}

// enlarged returns where a picture of a resolution goes in an area: in the middle, and as many
// whole times its size in pixels as fit. In an area that is too small for that, it shrinks.
func enlarged(resolution image.Point, area render.Rect, scale float32) render.Rect {
	roomX, roomY := floor(float32(area.W*scale)+0.5), floor(float32(area.H*scale)+0.5)
	times := min(roomX/float32(resolution.X), roomY/float32(resolution.Y))
	if times >= 1 {
		times = floor(times)
	}
	w, h := float32(times*float32(resolution.X)), float32(times*float32(resolution.Y))
	return render.XYWH(area.X+floor((roomX-w)/2)/scale, area.Y+floor((roomY-h)/2)/scale, w/scale, h/scale)
}
