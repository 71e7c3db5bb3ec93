package draw

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/vec"
)

// View is how a camera's world lies on the screen, or in its target. That of a 2D camera has
// [View.ToWorld] and [View.ToScreen], and that of a 3D one [View.Ray] and [View.Project].
type View struct {
	// Camera is the camera's entity, or zero where the world is the screen.
	Camera ecs.Entity

	corner, screen mgl32.Vec2 // the picture's place and size
	sees           components.Mask
	eye            render.Camera

	center    mgl32.Vec2 // the point of the 2D world in the middle of the picture
	fit, zoom float32
	angle     float32
	// grid is the pixels for each unit of the world where sprites lie on them, or 0. The
	// center is then on the grid, and aim is where the camera would have it.
	grid float32
	aim  mgl32.Vec2
}

// surface is what pictures are laid out on: a size in logical units, and the pixels for each.
type surface struct {
	size  mgl32.Vec2
	scale float32
}

func tickScreen(w *ecs.World) surface {
	in := peteca.Input(w)
	return surface{in.Viewport, cmp.Or(in.PixelRatio, 1)}
}

func frameScreen(f *render.Frame) surface { return surface{mgl32.Vec2{f.Width, f.Height}, f.Scale} }

// View2D returns the view that the last tick was drawn with, for use in a tick: to find what a
// pointer is over, or where to put a label. Of several 2D cameras it is that of the main one,
// which is the first that the screen shows.
func View2D(w *ecs.World) View { return mainView(w, tickScreen(w), 1) }

// FrameView returns the 2D view that a frame is drawn with, for use in a draw system. Below
// [peteca.DrawOverlay] it is that of the camera in hand, and from there up that of the main one.
func FrameView(w *ecs.World, f *render.Frame) View {
	if d := ecs.Attached[director](w); d != nil && d.stage != nil {
		own := frameScreen(f).size
		return d.stage.view2D(render.Rect{W: own[0], H: own[1]}, own, f.Blend)
	}
	return mainView(w, frameScreen(f), f.Blend)
}

func mainView(w *ecs.World, screen surface, blend float32) View {
	var few fewStages
	stages, main := appendStages(few[:0], w), stage{View: components.View{Viewport: wholeViewport}}
	if i := slices.IndexFunc(stages, showsSprites); i >= 0 {
		main = stages[i]
	}
	picture, own := main.layOut(screen)
	return main.view2D(picture, own, blend)
}

func showsSprites(s stage) bool { return s.Target == 0 && s.flat.Lens != nil }
func showsModels(s stage) bool  { return s.Target == 0 && s.solid.Lens != nil }

// View3D returns the view that the last tick was drawn with by the main 3D camera, which is
// the first that the screen shows. It reports false if there is none, or it has no pose yet.
func View3D(w *ecs.World) (View, bool) {
	var few fewStages
	stages := appendStages(few[:0], w)
	if i := slices.IndexFunc(stages, showsModels); i >= 0 {
		return stages[i].view3D(tickScreen(w)), true
	}
	return View{}, false
}

// Camera3D returns the point of view of [View3D]. In a draw system, use the frame's Scene.Camera instead.
func Camera3D(w *ecs.World) (render.Camera, bool) {
	v, ok := View3D(w)
	return v.eye, ok
}

// ViewOf returns the view that the last tick was drawn with by a camera. For one with a Target,
// the screen is that image. It reports false for a camera that is resting, or has no pose yet.
func ViewOf(w *ecs.World, camera ecs.Entity) (View, bool) {
	var few fewStages
	for _, s := range appendStages(few[:0], w) {
		if camera == 0 || s.solid.entity != camera && s.flat.entity != camera {
			continue
		}
		screen := s.surface(w)
		if s.solid.entity == camera {
			return s.view3D(screen), true
		}
		picture, own := s.layOut(screen)
		return s.view2D(picture, own, 1), true
	}
	return View{}, false
}

// Viewport returns the part of the screen, or of its Target, that a camera's picture fills or
// would fill. Unlike [ViewOf], it needs no pose, and so serves in the camera's first tick.
func Viewport(w *ecs.World, camera ecs.Entity) render.Rect {
	var s stage
	if view, ok := ecs.Lookup[components.View](w, camera); ok {
		s.View = *view
	}
	s.Viewport = viewportOf(&s.View)
	picture, _ := s.layOut(s.surface(w))
	return picture
}

func (s *stage) surface(w *ecs.World) surface {
	if s.Target != 0 {
		if target := s.Target.Get(w); target != nil {
			return surface{mgl32.Vec2{target.Bounds().W, target.Bounds().H}, 1}
		}
	}
	return tickScreen(w)
}

// View2DAt returns the view of the topmost 2D camera whose picture holds a point of the screen.
// It reports false where there is none, or another picture hides it. No camera with a Target counts.
func View2DAt(w *ecs.World, point mgl32.Vec2) (View, bool) {
	var few fewStages
	stages, screen := appendStages(few[:0], w), tickScreen(w)
	if !slices.ContainsFunc(stages, showsSprites) {
		return View2D(w), true
	}
	s, ok := topmost(stages, screen, point, showsSprites)
	if !ok {
		return View{}, false
	}
	picture, own := s.layOut(screen)
	return s.view2D(picture, own, 1), true
}

// View3DAt is [View2DAt] for 3D cameras.
func View3DAt(w *ecs.World, point mgl32.Vec2) (View, bool) {
	var few fewStages
	return topmost3D(w, appendStages(few[:0], w), point)
}

// Below is [View3DAt] among the cameras that show through the view, if it is a translucent layer.
func (v View) Below(w *ecs.World, point mgl32.Vec2) (View, bool) {
	var few fewStages
	stages := appendStages(few[:0], w)
	i := slices.IndexFunc(stages, func(s stage) bool { return s.solid.entity == v.Camera || s.flat.entity == v.Camera })
	if i < 0 || v.Camera == 0 || stages[i].opaque() {
		return View{}, false
	}
	return topmost3D(w, stages[:i], point)
}

func topmost3D(w *ecs.World, stages []stage, point mgl32.Vec2) (View, bool) {
	screen := tickScreen(w)
	s, ok := topmost(stages, screen, point, showsModels)
	if !ok {
		return View{}, false
	}
	return s.view3D(screen), true
}

// topmost takes a point beyond the screen, such as that of a drag, as on its edge.
func topmost(stages []stage, screen surface, point mgl32.Vec2, wanted func(stage) bool) (stage, bool) {
	for axis, size := range screen.size {
		point[axis] = max(min(point[axis], size-0.5), 0)
	}
	for _, s := range slices.Backward(stages) {
		if s.Target != 0 || !s.area(screen.size, screen.scale).Contains(point) {
			continue
		}
		if picture, _ := s.layOut(screen); wanted(s) && picture.Contains(point) {
			return s, true
		}
		if s.opaque() {
			break
		}
	}
	return stage{}, false
}

// layOut returns where the stage's picture is on a screen, and its size in its own units.
func (s *stage) layOut(screen surface) (picture render.Rect, own mgl32.Vec2) {
	picture = s.area(screen.size, screen.scale)
	if !s.pixelated() {
		return picture, mgl32.Vec2{picture.W, picture.H}
	}
	return enlarged(s.Resolution, picture, screen.scale), mgl32.Vec2{float32(s.Resolution.X), float32(s.Resolution.Y)}
}

func (s *stage) view3D(screen surface) View {
	picture, _ := s.layOut(screen)
	return View{
		Camera: s.solid.entity, corner: mgl32.Vec2{picture.X, picture.Y}, screen: mgl32.Vec2{picture.W, picture.H},
		sees: s.solid.sees, eye: s.solid.Lens.At(s.solid.Pose.At(1)), fit: 1, zoom: 1,
	}
}

func (s *stage) view2D(picture render.Rect, own mgl32.Vec2, blend float32) View {
	v := View{Camera: s.flat.entity, center: vec.Scale(own, 0.5), screen: own, sees: s.flat.sees, fit: 1, zoom: 1}
	if s.flat.Lens != nil {
		v.aimBy(s.flat.Lens, s.flat.Pose.At(blend))
	}
	if v.aim = v.center; s.pixelated() && v.angle == 0 {
		v.grid = v.Scale()
		for axis, size := range own {
			half := float32(size / 2) // the middle of an odd size is within a pixel
			v.center[axis] = (toGrid(v.center[axis], v.grid) + half - floor(half)) / v.grid
		}
	}
	if s.pixelated() && picture.W > 0 {
		v.fit *= picture.W / own[0]
	}
	v.corner, v.screen = mgl32.Vec2{picture.X, picture.Y}, mgl32.Vec2{picture.W, picture.H}
	return v
}

// toGrid returns the pixel of a length. One half way must not flicker as the camera moves.
func toGrid(length, grid float32) float32 { return floor(float32(length*grid) + (0.5 + 1.0/64)) }

func (v *View) aimBy(camera *components.Camera2D, pose components.Transform) {
	v.fit, v.angle = fitScale(v.screen, camera.Fit), pose.Angle()
	if camera.Zoom > 0 {
		v.zoom = camera.Zoom
	}
	anchor := mgl32.Vec2{camera.Anchor[0] * v.screen[0], camera.Anchor[1] * v.screen[1]}
	v.center = vec.AddScaled(pose.XY(), turned(anchor, v.angle), -1/v.Scale())
	if bounds, seen := camera.Bounds, v.Bounds(); !bounds.Empty() {
		v.center = mgl32.Vec2{confine(v.center[0], seen.W, bounds.X, bounds.W), confine(v.center[1], seen.H, bounds.Y, bounds.H)}
	}
}

// fitScale returns the largest scale at which the screen holds size.
func fitScale(screen, size mgl32.Vec2) float32 {
	var scale float32
	for axis := range 2 {
		if k := screen[axis] / size[axis]; size[axis] > 0 && (scale == 0 || k < scale) {
			scale = k
		}
	}
	if scale > 0 {
		return scale
	}
	return 1
}

// confine moves the middle of a span so that it lies within another, or is centred on it.
func confine(middle, span, start, length float32) float32 {
	half := float32(min(span, length) / 2)
	return min(max(middle, start+half), start+length-half)
}

func turned(v mgl32.Vec2, angle float32) mgl32.Vec2 { return vec.Turn(v, angle) }

func floor(v float32) float32 { return float32(math.Floor(float64(v))) }

// Viewport returns the part of the screen that the picture fills.
func (v View) Viewport() render.Rect {
	return render.XYWH(v.corner[0], v.corner[1], v.screen[0], v.screen[1])
}

// Ray returns the ray of a 3D camera through a point of the screen.
func (v View) Ray(screen mgl32.Vec2) render.Ray { return v.eye.Ray(screen.Sub(v.corner), v.screen) }

// Project returns where a 3D camera shows a point of the world, which may be beyond its
// viewport. It reports false for a point that is not ahead of the camera.
func (v View) Project(world mgl32.Vec3) (screen mgl32.Vec2, ahead bool) {
	screen, ahead = v.eye.Project(world, v.screen)
	return screen.Add(v.corner), ahead
}

// Scale returns the screen's logical units for each unit of the world.
func (v View) Scale() float32 { return v.fit * v.zoom }

// ToScreen returns where a point of the world appears.
func (v View) ToScreen(world mgl32.Vec2) mgl32.Vec2 {
	return vec.AddScaled(vec.Scale(turned(world.Sub(v.center), -v.angle), v.Scale()), v.screen, 0.5).Add(v.corner)
}

// ToWorld returns the point of the world under a point of the screen.
func (v View) ToWorld(screen mgl32.Vec2) mgl32.Vec2 {
	return vec.Scale(turned(vec.AddScaled(screen.Sub(v.corner), v.screen, -0.5), v.angle), 1/v.Scale()).Add(v.center)
}

// Bounds returns the box around the part of the world that is seen.
func (v View) Bounds() render.Rect {
	size := vec.Scale(v.screen, 1/v.Scale())
	a, b := turned(size, v.angle), turned(mgl32.Vec2{size[0], -size[1]}, v.angle)
	return render.Centered(v.center[0], v.center[1], max(a[0], -a[0], b[0], -b[0]), max(a[1], -a[1], b[1], -b[1]))
}

// Parallax returns how far to move something so that it shows only a factor of
// the camera's movement. That is zero when the view's corner is the world's origin.
func (v View) Parallax(factor mgl32.Vec2) (dx, dy float32) {
	corner := vec.AddScaled(v.center, v.screen, -0.5/v.Scale())
	return v.whole(corner[0] * (1 - factor[0])), v.whole(corner[1] * (1 - factor[1]))
}

// ParallaxAbout is [View.Parallax] that is zero when the view's middle is at origin.
func (v View) ParallaxAbout(origin, factor mgl32.Vec2) (dx, dy float32) {
	return v.whole((v.center[0] - origin[0]) * (1 - factor[0])), v.whole((v.center[1] - origin[1]) * (1 - factor[1]))
}

// whole rounds a length to the grid, if there is one, so that all of a layer moves in the same frame.
func (v View) whole(length float32) float32 {
	if v.grid == 0 {
		return length
	}
	return toGrid(length, v.grid) / v.grid
}

// Apply changes a canvas from the screen's coordinates to those of the 2D world.
func (v View) Apply(c *render.Canvas) {
	c.Translate(vec.AddScaled(v.corner, v.screen, 0.5).Elem())
	c.Zoom(v.fit)
	c.Scale(v.zoom, v.zoom)
	c.Rotate(-v.angle)
	c.Translate(-v.center[0], -v.center[1])
}
