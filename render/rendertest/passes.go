package rendertest

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

// passScenes are for the renderers that draw [render.Frame.Passes].
func passScenes() []scene {
	return []scene{
		{"2d/viewports", viewports}, {"2d/target", targetOnSprite}, {"2d/kept target", keptTarget},
		{"2d/own target", ownTarget}, {"2d/whole pixels", wholePixels},
		{"2d/multiply", multiplying}, {"2d/screen", screening}, {"2d/erase", erasing},
		{"2d/group", grouping}, {"2d/mask", maskingShapes}, {"2d/blur in passes", blurringInPasses},
		{"2d/twin", spriteTwin}, {"2d/vignette", vignette}, {"2d/grade", grading}, {"2d/trail", trailing}, {"2d/blur and bloom", blooming},
		{"3d/viewports", sceneViewports}, {"3d/target", targetOnMaterial}, {"3d/own target", ownTargetOnMaterial},
		{"3d/glowing target", glowingTarget}, {"3d/layer", sceneLayer}, {"3d/twin", materialTwin},
	}
}

// within draws in a view.
func (s *stage) within(v render.View, draw func()) {
	s.frame.Begin(v)
	draw()
	s.frame.End()
}

func (s *stage) fill(x, y, w, h float32, rgb uint32) {
	s.canvas.Rect(render.XYWH(x, y, w, h), render.Hex(rgb))
}

// flood draws far beyond any viewport, and turned, so that only the viewport can cut it.
func (s *stage) flood(rgb uint32) {
	s.canvas.Save()
	s.canvas.Rotate(0.3)
	s.fill(-500, -500, 1000, 1000, rgb)
	s.canvas.Restore()
}

func viewports(s *stage) {
	s.frame.Clear = render.Hex(grey)
	s.fill(0, 0, 40, 40, yellow)
	s.within(render.View{Viewport: render.XYWH(20, 10, 60, 50), Background: render.Hex(blue)}, func() {
		s.fill(0, 0, 10, 5, red)
		s.canvas.Clip(render.XYWH(30, 30, 100, 10))
		s.flood(white)
	})
	s.within(render.View{Viewport: render.XYWH(70, 50, 60, 50)}, func() { s.flood(green) })
	s.within(render.View{Viewport: render.XYWH(0, 100, 20, 20), Background: render.White.Fade(0.5)}, func() {})
	s.fill(120, 90, 20, 20, red)
	s.show()
	s.wantAll(image.Rect(0, 0, 20, 40), yellow, "a pass changes nothing outside its viewport")
	s.wantAll(image.Rect(20, 10, 30, 15), red, "quads are measured from the viewport's corner")
	s.wantAll(image.Rect(20, 15, 80, 40), blue, "the background replaces the viewport's pixels")
	s.wantAll(image.Rect(50, 40, 80, 50), white, "a clip is measured from the viewport's corner")
	s.wantAll(image.Rect(80, 0, width, 50), grey, "quads are cut at the viewport's edge")
	s.wantAll(image.Rect(70, 50, 120, 100), green, "a later pass goes over an earlier one")
	s.wantAll(image.Rect(0, 100, 20, height), 0xc0c0c0, "a pass with Keep draws over what is there")
	s.wantAll(image.Rect(120, 90, 140, 110), red, "the screen's own drawing goes on after a view")
}

// flag draws red above blue, and a white disc, on a transparent target of 40x40.
func (s *stage) flag() *render.Image {
	target := render.NewTarget(40, 40)
	s.within(render.View{Target: target}, func() {
		s.fill(0, 0, 10, 10, red)
		s.fill(0, 30, 10, 10, blue)
		s.canvas.Circle(27, 20, 9, render.White)
	})
	return target
}

// wantFlag checks a flag that is drawn three times its size at (20, 0), over white.
func (s *stage) wantFlag() {
	s.wantAll(image.Rect(23, 3, 47, 27), red, "a target is the right way up")
	s.wantAll(image.Rect(23, 93, 47, 117), blue, "a target is the right way up")
	s.wantAll(image.Rect(56, 0, width, height), white, "a target's edges have no dark fringe")
}

func targetOnSprite(s *stage) {
	s.frame.Clear = render.White
	s.canvas.Image(s.flag(), render.XYWH(20, 0, 120, 120))
	s.show()
	s.wantFlag()
}

func keptTarget(s *stage) {
	target := render.NewTarget(width, height)
	show := func(v render.View, draw func()) {
		v.Target = target
		s.within(v, draw)
		s.canvas.Image(target, target.Bounds())
		s.show()
	}
	show(render.View{Keep: true}, func() { s.fill(10, 10, 20, 20, red) })
	target.Pixels().Set(5, 100, render.Hex(yellow))
	target.Invalidate(image.Rect(5, 100, 6, 101))
	show(render.View{Keep: true}, func() { s.fill(20, 20, 20, 20, green) })
	s.want(15, 15, red, "a target keeps its picture from frame to frame")
	s.want(25, 25, green, "and is drawn over")
	s.want(5, 100, yellow, "pixels that the game changes reach a target")
	show(render.View{Viewport: render.XYWH(0, 0, 25, 15)}, func() {})
	s.want(15, 12, black, "a viewport of a target is cleared")
	s.want(15, 17, red, "and the rest is not")
	for range 31 {
		if err := s.renderer.Render(s.frame); err != nil {
			s.faultf("an empty frame gave an error: %v", err)
		}
	}
	if got := render.Color(target.Pixels().RGBAAt(35, 35)); got != render.Hex(green) {
		s.faultf("after 30 frames of rest a target's own pixel is %v, want the green that was drawn", got)
	}
}

func ownTarget(s *stage) {
	for _, keep := range []bool{false, true} {
		target := render.NewTarget(width, height)
		for _, rgb := range []uint32{red, green, blue} {
			s.within(render.View{Target: target, Keep: keep}, func() {
				s.fill(0, 0, 20, 20, rgb)
				s.canvas.Image(target, target.Bounds().Offset(30, 10))
			})
			s.canvas.Image(target, target.Bounds())
			s.show()
		}
		s.want(10, 10, blue, "this frame's picture")
		s.want(40, 20, green, "a view that shows its own target has the last frame's picture")
		s.want(70, 30, red, "which holds the one before")
	}
}

func wholePixels(s *stage) {
	low := s.frame.Scratch(32, 24, 1)
	low.Sampler.Nearest = true
	s.within(render.View{Target: low}, func() { s.canvas.Image(checkerboard(32), render.XYWH(0, 0, 32, 32)) })
	s.canvas.Image(low, s.frame.Bounds())
	s.show()
	for i := range 32 * 24 {
		x, y := i%32, i/32
		if s.wantAll(image.Rect(0, 0, 5, 5).Add(image.Pt(5*x, 5*y)), uint32((x+y)%2)*white, "each pixel is 5x5"); len(s.faults) > 0 {
			return
		}
	}
}

// panelIn draws a panel that fills the left half of a view, and is turned a little.
func (s *stage) panelIn(v render.View, rgb uint32) {
	s.within(v, func() {
		f := s.frame
		f.Scene.Begin(straightOn(), render.Environment{Sky: render.Sky{Top: render.Hex(grey), Horizon: render.Hex(grey)}}, mgl32.Vec2{f.Width, f.Height}, render.High)
		turned := mgl32.HomogRotate3DZ(math.Pi / 90).Mul4(mgl32.Translate3D(-20, 0, 0))
		f.Scene.Add(&render.Object{Mesh: mesh.Panel(40, 40).Mesh(), Material: unlit(rgb), Transform: render.AffineOf(turned)})
	})
}

func sceneViewports(s *stage) {
	s.panelIn(render.View{Viewport: render.XYWH(0, 0, 100, 80)}, red)
	s.panelIn(render.View{Viewport: render.XYWH(20, 50, 120, 60), Background: render.Hex(blue)}, green)
	s.panelIn(render.View{Viewport: render.XYWH(110, 5, 40, 30)}, yellow)
	s.show()
	s.wantAll(image.Rect(0, 0, 47, 50), red, "the first view's own scene")
	s.wantAll(image.Rect(53, 0, 100, 50), grey, "and its own sky")
	s.wantAll(image.Rect(20, 50, 77, 110), green, "overlapping viewports, antialiased, each show their own picture")
	s.wantAll(image.Rect(83, 50, 140, 110), blue, "a background takes the place of the sky")
	s.wantAll(image.Rect(110, 5, 128, 35), yellow, "a third view")
	s.wantAll(image.Rect(0, 110, width, height), black, "outside every viewport")
}

func sceneLayer(s *stage) {
	s.fill(0, 0, width, height, white)
	s.panelIn(render.View{Background: render.Transparent}, yellow)
	s.show()
	s.wantAll(image.Rect(0, 0, 75, height), yellow, "a scene over what is drawn")
	s.wantAll(image.Rect(85, 0, width, height), white, "which shows where the scene has nothing")
	if n := s.count(func(c render.Color) bool { return c.R < 255-slack }); n > 0 {
		s.faultf("%d pixels of a scene's antialiased edge are darkened by its transparent background", n)
	}
}

func targetOnMaterial(s *stage) {
	s.frame.Clear = render.White
	flag, seen := s.flag(), render.NewTarget(40, 40)
	for _, quality := range []render.Quality{render.Low, render.High} {
		s.within(render.View{Target: seen}, func() {
			s.frame.Scene.Begin(straightOn(), render.Environment{}, mgl32.Vec2{40, 40}, quality)
			s.add(mesh.Panel(12, 12).Mesh(), &render.Material{Shading: render.Unlit, Texture: flag, Alpha: render.AlphaBlend}, 0, 0, 0)
		})
		s.begin(straightOn(), render.Environment{})
		s.add(mesh.Panel(12, 12).Mesh(), &render.Material{Shading: render.Unlit, Texture: seen, Alpha: render.AlphaBlend}, 0, 0, 0)
		s.show()
		s.wantFlag()
	}
}

func glowingTarget(s *stage) {
	target := render.NewTarget(8, 8)
	s.within(render.View{Target: target, Background: render.Black.Fade(0.5)}, func() {
		s.canvas.Additive()
		s.flood(0xc04000)
	})
	s.begin(straightOn(), render.Environment{})
	s.add(mesh.Panel(4, 4).Mesh(), &render.Material{Shading: render.Unlit, Texture: target, Alpha: render.AlphaBlend}, 0, 0, 0)
	s.show()
	s.want(80, 60, 0x804000, "on a material, a texel's colour is held to its alpha")
}

func ownTargetOnMaterial(s *stage) {
	target := render.NewTarget(width, height)
	for _, rgb := range []uint32{red, green} {
		s.within(render.View{Target: target, Background: render.Hex(rgb)}, func() {
			s.begin(straightOn(), render.Environment{})
			s.add(mesh.Panel(4, 4).Mesh(), &render.Material{Shading: render.Unlit, Texture: target}, 0, 3, 0)
		})
		s.canvas.Image(target, target.Bounds())
		s.show()
	}
	s.want(80, 90, green, "this frame's picture")
	s.want(80, 45, red, "a camera that sees its own target has the last frame's picture")
}
