//peteca:presentation

package render

import (
	"image"

	"github.com/peteca-engine/peteca/render/internal/plane"
)

// View is a place to draw: a rectangle of the screen, or of an image. See [Frame.Begin].
type View struct {
	// Target is an image from [NewTarget] or [Frame.Scratch]. Without one, the view is part of
	// what the frame is drawing to: the screen, or the view that has begun.
	Target *Image
	// Viewport is in the units of the target, or of the frame, and is cut to fit. Zero is all of it.
	Viewport Rect
	// Background fills the viewport first, and takes the place of a scene's sky. Left
	// out, it is transparent for a Target and otherwise the frame's Clear.
	Background Color
	// Keep draws over what is there, with no sky. A Target keeps its picture from frame to frame.
	Keep bool
}

// outerView is what End gives back to a frame.
type outerView struct {
	width, height, scale float32
	scene                *Scene // holds the outer scene meanwhile
	clears               bool   // the background is the frame's Clear
}

// Begin sends what follows to a view, until [Frame.End]. Meanwhile the frame has the view's
// size, an empty Scene, and a Canvas in its first state. Views nest.
//
// A Target has its new picture for all that is drawn after End, and may have it for what was
// drawn before Begin. In between, it shows its last picture.
//
// Begin panics on a Target that is any other image, and with no Target within a [Canvas.Group].
func (f *Frame) Begin(v View) {
	c := &f.Canvas
	p, width, height, scale := f.place(v)
	p.Background, p.Keep = v.Background.Premultiplied(), v.Keep
	unset := v.Background == Color{}
	if p.Target == nil && !unset && v.Background.A < 255 {
		p.Keep = true // the screen stays opaque
	}
	c.cut(p.Target)
	share := f.shareOf(v.Target, p.Viewport.Size())
	f.outer = append(f.outer, outerView{f.Width, f.Height, f.Scale, f.spareScene(), unset && v.Target == nil})
	f.swapScene(f.outer[len(f.outer)-1].scene)
	f.Width, f.Height, f.Scale, f.Scene.share = width, height, scale, share
	l := c.push(p)
	c.start(p.Viewport.Size(), scale)
	if p.Keep && v.Background.A > 0 {
		c.Rect(f.Bounds(), v.Background)
		c.cut(p.Target)
		l.first = l.sheet
	}
	l.first.hidesSky = p.Keep || !unset
}

// place returns a view's target and viewport, and the frame's size within it.
func (f *Frame) place(v View) (p Pass, width, height, scale float32) {
	around := f.Canvas.level().sheet
	p, width, height, scale = Pass{Target: around.Target, Viewport: around.Viewport}, f.Width, f.Height, f.Scale
	switch m := v.Target; {
	case m == nil && around.group:
		panic("render: a View within a Canvas.Group needs a Target")
	case m == nil:
	case !m.IsTarget():
		panic("render: the image cannot be drawn into: make it with NewTarget")
	default:
		p, width, height, scale = Pass{Target: m, Viewport: image.Rectangle{Max: m.size}}, m.width, m.height, m.scale
	}
	if v.Viewport != (Rect{}) {
		all := rectOf(image.Rectangle{Max: p.Viewport.Size()})
		part := Rect(plane.Scaling(scale, scale).Bounds(v.Viewport)).Intersect(all)
		if v.Viewport.Empty() || part.Empty() {
			part = Rect{}
		}
		p.Viewport = part.pixels().Add(p.Viewport.Min)
		width, height = float32(p.Viewport.Dx())/scale, float32(p.Viewport.Dy())/scale
	}
	return p, width, height, scale
}

// shareOf returns how much of the screen a view of some pixels is. A scratch image stands in for
// the view around it, and any other target is measured against a screen of 1280 by 720.
func (f *Frame) shareOf(target *Image, size image.Point) float32 {
	around, whole := float32(1), f.Canvas.level().sheet.Viewport.Size()
	if len(f.outer) > 0 {
		around = f.Scene.share
	}
	switch {
	case target == nil:
	case target.scratch:
		whole = target.size
	default:
		around, whole = 1, image.Pt(1280, 720)
	}
	return around * min(float32(max(size.X*size.Y, 1))/float32(max(whole.X*whole.Y, 1)), 1)
}

// End ends the view of the matching [Frame.Begin], and panics if there is none. The first
// view that shows a scene on the screen leaves it in the frame's Scene, to be added to.
func (f *Frame) End() {
	c, last := &f.Canvas, len(f.outer)-1
	if last < 0 || c.level().sheet.group {
		panic("render: Frame.End has no matching Begin: call Begin first, and within the same Group")
	}
	outer := f.outer[last]
	if _, begun := f.Scene.Camera(); begun && f.main == nil && c.reachesScreen() {
		f.main = c.level().first
	}
	l := c.pop()
	c.recorder.done = append(c.recorder.done, l.sheet)
	if outer.clears {
		l.first.Background = [4]uint8{f.Clear.R, f.Clear.G, f.Clear.B, 255}
	}
	f.swapScene(outer.scene)
	l.first.scene, f.outer = outer.scene, f.outer[:last]
	f.Width, f.Height, f.Scale = outer.width, outer.height, outer.scale
	if _, begun := f.Scene.Camera(); last == 0 && !begun && f.main != nil && f.lender == nil {
		f.lender, f.main.scene = f.main.scene, &f.Scene
		f.swapScene(f.lender)
		c.recorder.flat.overScene = true
	}
}

// reachesScreen reports that no open view draws to an image of the game's own.
func (c *Canvas) reachesScreen() bool {
	for i := range c.recorder.levels {
		if target := c.recorder.levels[i].sheet.Target; target != nil && !target.scratch {
			return false
		}
	}
	return true
}

func (f *Frame) spareScene() *Scene {
	if f.usedScenes == len(f.scenes) {
		f.scenes = append(f.scenes, new(Scene))
	}
	f.usedScenes++
	return f.scenes[f.usedScenes-1]
}

func (f *Frame) swapScene(with *Scene) { f.Scene, *with = *with, f.Scene }

// resetScenes puts each scene's memory back where the next frame will want it.
func (f *Frame) resetScenes() {
	if f.lender != nil {
		f.swapScene(f.lender)
	}
	for _, s := range f.scenes[:f.usedScenes] {
		s.reset()
	}
	f.Scene.reset()
	f.Scene.share = 0
	f.outer, f.usedScenes, f.main, f.lender = f.outer[:0], 0, nil, nil
}

// Discard empties the scene, so that nothing of it is drawn.
func (s *Scene) Discard() { s.reset() }
