package draw_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/effect"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/pick"
	"github.com/peteca-engine/peteca/systems/ui"
)

var (
	red, green, blue = render.Hex(0xff0000), render.Hex(0x00ff00), render.Hex(0x0000ff)
	backdrop         = render.Hex(0x404040)

	leftHalf, rightHalf = render.XYWH(0, 0, 0.5, 1), render.XYWH(0.5, 0, 0.5, 1)

	dot     = ecs.NamedAsset[render.Image]("dot")
	monitor = ecs.NamedAsset[render.Image]("monitor")
	panel   = ecs.NamedAsset[render.Mesh]("panel")
	flat    = ecs.NamedAsset[render.Material]("flat")
)

const icons components.Mask = 1 << 1

// studio is a game of 200 by 100 with nothing in it. Its 3D cameras show one unit for each pixel.
type studio struct {
	*gametest.Game
	t *testing.T
}

func newStudio(t *testing.T, more peteca.Plugin, options ...gametest.Option) studio {
	return studio{gametest.Start(t, func(app *peteca.App) {
		app.Background = backdrop
		app.Use(effect.Plugin, pick.Plugin, camera.Plugin, ui.Plugin)
		w := app.World
		*ecs.Resource[components.Environment](w) = components.Environment{}
		dot.Set(w, render.Paint(1, 1, 1, func(c *render.Canvas) { c.Rect(render.XYWH(0, 0, 1, 1), render.White) }))
		monitor.Set(w, render.NewTarget(40, 40))
		panel.Set(w, mesh.Panel(20, 20).Mesh())
		flat.Set(w, &render.Material{Shading: render.Unlit})
		if more != nil {
			more(app)
		}
	}, append([]gametest.Option{gametest.Size(200, 100)}, options...)...), t}
}

func (s studio) square(x, y float32, tint render.Color, more ...ecs.Value) ecs.Entity {
	return s.World().Spawn(append(more, ecs.With(components.At2D(x, y)), ecs.With(components.Sprite{Image: dot, Size: mgl32.Vec2{20, 20}, Tint: tint}))...)
}

func (s studio) model(x float32, tint render.Color, more ...ecs.Value) ecs.Entity {
	return s.World().Spawn(append(more, ecs.With(components.At(x, 0, 0)), ecs.With(components.Model{Mesh: panel, Material: flat, Tint: tint}), ecs.With(pick.Target{}))...)
}

func (s studio) camera2D(x, y float32, view components.View, more ...ecs.Value) ecs.Entity {
	return s.World().Spawn(append(more, ecs.With(components.At2D(x, y)), ecs.With(components.Camera2D{}), ecs.With(view))...)
}

func (s studio) camera3D(x float32, view components.View, more ...ecs.Value) ecs.Entity {
	lens := render.Lens{Height: 100}
	return s.World().Spawn(append(more, ecs.With(components.At(x, 0, 50)), ecs.With(components.Camera3D{Lens: lens}), ecs.With(view))...)
}

type colors map[image.Point]render.Color

// want runs a tick, and looks at its picture.
func (s studio) want(want colors) {
	s.t.Helper()
	s.Step(1)
	shot := s.Screenshot()
	for at, c := range want {
		got := shot.RGBAAt(at.X, at.Y)
		if max(got.R, c.R)-min(got.R, c.R) > 2 || max(got.G, c.G)-min(got.G, c.G) > 2 || max(got.B, c.B)-min(got.B, c.B) > 2 {
			s.t.Errorf("the pixel at %v is %v, want %v", at, got, c)
		}
	}
}

func TestEachCameraFollowsAndHasParallaxInItsOwnViewport(t *testing.T) {
	s := newStudio(t, func(app *peteca.App) {
		app.OnDraw(peteca.DrawBackground, func(_ *ecs.World, f *render.Frame) { f.Canvas.Rect(render.XYWH(f.Width-5, 0, 5, 5), render.White) })
		app.OnDraw(peteca.DrawOverlay, func(_ *ecs.World, f *render.Frame) { f.Canvas.Rect(render.XYWH(f.Width-5, 95, 5, 5), render.White) })
	})
	s.camera2D(0, 0, components.View{Viewport: leftHalf}, ecs.With(camera.Follow{Target: s.square(50, 50, red)}))
	second := s.camera2D(0, 0, components.View{Viewport: rightHalf}, ecs.With(camera.Follow{Target: s.square(150, 50, green)}))
	s.square(70, 80, blue, ecs.With(components.Parallax{Factor: mgl32.Vec2{0.5, 1}}))
	s.want(colors{
		{50, 50}: red, {150, 50}: green, {70, 80}: blue, {120, 80}: blue, {170, 80}: backdrop,
		{97, 2}: render.White, {197, 2}: render.White, {97, 97}: backdrop, {197, 97}: render.White,
	})
	view, ok := draw.View2DAt(s.World(), mgl32.Vec2{110, 10})
	if at := view.ToWorld(mgl32.Vec2{110, 10}); !ok || view.Camera != second || at != (mgl32.Vec2{110, 10}) || view.ToScreen(at) != at {
		t.Errorf("the pointer is on %v of camera %v", at, view.Camera)
	}
}

func TestAMaskChoosesWhatACameraShowsAndPassesToChildren(t *testing.T) {
	s := newStudio(t, func(app *peteca.App) {
		app.Use(particles.Plugin)
		draw.OnLayer(app, 0, func(_ *ecs.World, f *render.Frame) { f.Canvas.Rect(render.XYWH(-50, 40, 100, 10), render.White) })
	})
	s.camera2D(0, 0, components.View{Viewport: leftHalf})
	s.camera2D(0, 0, components.View{Viewport: rightHalf, Sees: icons})
	s.square(-30, 0, red)
	s.square(30, 0, blue, ecs.With(icons|components.MainMask))
	s.World().SetParent(s.square(0, -30, green), s.square(0, 0, green, ecs.With(icons)))
	spark := particles.Burst(s.World(), particles.Effect{Life: time.Hour, Size: 12, EndSize: 12, Color: red}, mgl32.Vec3{30, -30, 0}, 1)
	ecs.Set(s.World(), spark, icons)
	s.Step(1)
	s.want(colors{
		{20, 50}: red, {50, 50}: backdrop, {50, 20}: backdrop, {80, 50}: blue, {50, 95}: render.White, {80, 20}: backdrop,
		{120, 50}: backdrop, {150, 50}: green, {150, 20}: green, {180, 50}: blue, {150, 95}: backdrop, {180, 20}: red,
	})
}

func TestAPointerPicksThroughTheTopmostCameraAndNeverThroughATarget(t *testing.T) {
	s := newStudio(t, nil)
	far, near, marked := s.model(0, red), s.model(1000, green), s.model(2000, blue, ecs.With(icons))
	s.model(2000, red) // which that camera does not see
	s.model(3000, red)
	s.camera3D(3000, components.View{Target: monitor, Order: 9})
	s.camera3D(0, components.View{})
	top := s.camera3D(1000, components.View{Viewport: render.XYWH(0.5, 0, 0.25, 1), Order: 1})
	s.camera3D(2000, components.View{Viewport: render.XYWH(0, 0, 0.25, 1), Sees: icons})
	s.camera2D(0, 0, components.View{Viewport: render.XYWH(0.45, 0.55, 0.05, 0.45), Order: 2})
	s.want(colors{{95, 50}: red, {105, 50}: backdrop, {125, 50}: green, {25, 50}: blue, {95, 57}: backdrop})
	for at, want := range map[mgl32.Vec2]ecs.Entity{{95, 50}: far, {105, 50}: 0, {125, 50}: near, {25, 50}: marked, {95, 57}: 0} {
		if hit, _ := pick.At(s.World(), at); hit.Entity != want {
			t.Errorf("at %v the pointer is on %v, want %v", at, hit.Entity, want)
		}
	}
	view, _ := draw.ViewOf(s.World(), top)
	if area, _ := pick.AreaIn(s.World(), view, near); area != render.XYWH(115, 40, 20, 20) {
		t.Errorf("in its camera the target covers %v", area)
	}
}

func TestACameraExactlyOverAnotherIsALayer(t *testing.T) {
	s := newStudio(t, func(app *peteca.App) {
		app.OnDraw(peteca.DrawWorld, func(_ *ecs.World, f *render.Frame) { // with no look at whether there is a scene
			f.Scene.Line(mgl32.Vec3{-90, -40, 0}, mgl32.Vec3{90, -40, 0}, 4, render.White)
		})
	})
	below := s.model(0, red)
	s.model(1015, green, ecs.With(icons))
	s.square(-15, 0, blue)
	s.camera3D(0, components.View{})
	s.camera3D(1000, components.View{Order: 1, Sees: icons})
	s.camera2D(0, 0, components.View{Order: 2})
	s.want(colors{{100, 50}: red, {108, 50}: green, {92, 50}: blue, {100, 90}: render.White, {10, 10}: backdrop})
	if hit, _ := pick.At(s.World(), mgl32.Vec2{100, 50}); hit.Entity != below {
		t.Errorf("through two layers that have nothing there, the pointer is on %v", hit.Entity)
	}
}

func TestWithNo2DCameraSpritesAreDrawnOnceOverASplitScreen(t *testing.T) {
	s := newStudio(t, nil)
	s.camera3D(0, components.View{Viewport: leftHalf})
	s.camera3D(0, components.View{Viewport: rightHalf})
	s.model(0, red)
	s.square(20, 20, blue)
	s.want(colors{{50, 50}: red, {150, 50}: red, {20, 20}: blue, {120, 20}: backdrop})
}

func TestATargetShowsInTheSameFrameAndCanBeKept(t *testing.T) {
	for keep, left := range map[bool]render.Color{false: render.Black, true: green} {
		s := newStudio(t, nil)
		brush := s.square(-10, -10, green, ecs.With(icons))
		view := components.View{Target: monitor, Sees: icons, Keep: keep}
		if !keep {
			view.Background = render.Black
		}
		s.camera2D(0, 0, view)
		s.World().Spawn(ecs.With(components.At2D(100, 50)), ecs.With(components.Sprite{Image: monitor}))
		s.want(colors{{90, 40}: green, {70, 40}: backdrop})
		ecs.Set(s.World(), brush, components.At2D(10, 10))
		s.want(colors{{90, 40}: left, {110, 60}: green})
	}
}

func TestACameraThatSeesItsOwnTargetHasTheLastFrame(t *testing.T) {
	for _, effects := range [][]ecs.Value{nil, {ecs.With(effect.Grade{Saturation: 0.1})}} {
		s := newStudio(t, nil)
		lamp := s.square(90, 40, red)
		s.camera2D(100, 50, components.View{Target: monitor}, effects...)
		s.World().Spawn(ecs.With(components.At2D(120, 70)), ecs.With(components.Sprite{Image: monitor}))
		s.want(colors{{110, 60}: red})
		ecs.Get[components.Sprite](s.World(), lamp).Tint = green
		s.want(colors{{110, 60}: green, {130, 80}: red})
	}
}

func TestAnEffectStaysInItsViewportAndIsAppliedOnce(t *testing.T) {
	s := newStudio(t, func(app *peteca.App) {
		app.OnUI(func(w *ecs.World) { ui.For(w).Place(render.XYWH(110, 80, 10, 10)).Fill(render.White) })
	})
	half := ecs.With(effect.Grade{Exposure: -2.2})
	s.model(0, red)
	s.camera3D(0, components.View{Viewport: leftHalf})
	s.camera3D(0, components.View{Viewport: rightHalf}, half)
	s.camera2D(0, 0, components.View{Viewport: rightHalf}, half)
	s.camera2D(500, 0, components.View{Viewport: rightHalf, Order: 1}, half)
	s.square(530, 0, green)
	s.want(colors{
		{50, 50}: red, {99, 5}: backdrop, {100, 5}: render.Hex(0x202020), {150, 50}: render.Hex(0x800000),
		{180, 50}: render.Hex(0x008000), {115, 85}: render.White,
	})
}

func TestACustomEffectRunsItsTwinAndIsSaved(t *testing.T) {
	swap := ecs.NamedAsset[render.Shader]("swap")
	s := newStudio(t, func(app *peteca.App) {
		swap.Set(app.World, &render.Shader{
			Source: "vec4 effect(vec4 color, vec2 uv) { return texture(image, vec2(1.0 - uv.x, uv.y)); }",
			Twin:   func(p *render.Fragment) mgl32.Vec4 { return p.Image.Sample(mgl32.Vec2{1 - p.UV[0], p.UV[1]}) },
		})
	})
	s.square(-50, 0, red, ecs.With(icons))
	s.camera2D(0, 0, components.View{Sees: icons}, ecs.With(effect.Custom{{Shader: swap}}), ecs.With(effect.Trail{}), ecs.With(effect.Vignette{}))
	s.Step(1)
	var file strings.Builder
	if err := s.World().Save(&file); err != nil {
		t.Fatal(err)
	}
	if err := s.World().Load(strings.NewReader(file.String())); err != nil {
		t.Fatal(err)
	}
	s.want(colors{{145, 50}: red, {55, 50}: backdrop, {0, 0}: render.Hex(0x131313)})
}

// runs returns the lengths of the runs of one colour along a row.
func runs(m *image.RGBA, y int) (lengths []int) {
	for x := range m.Rect.Dx() {
		if x == 0 || m.RGBAAt(x, y) != m.RGBAAt(x-1, y) {
			lengths = append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	return lengths
}

func TestPixelsAreWholeAndUnderThePointerAtAnyDisplayScale(t *testing.T) {
	for scale, side := range map[float32]int{1: 4, 1.25: 5, 1.1: 4, 1.5: 6} {
		s := newStudio(t, func(app *peteca.App) {
			draw.OnLayer(app, 0, func(_ *ecs.World, f *render.Frame) {
				for x := range 160 {
					f.Canvas.Rect(render.XYWH(float32(2*x), 0, 1, 180), render.White)
				}
			})
		}, gametest.Size(1366, 768), gametest.Scale(scale))
		s.camera2D(160.3, 90, components.View{Resolution: image.Pt(320, 180)})
		s.Step(1)
		lengths := runs(s.Screenshot(), 400)
		if len(lengths) != 322 || slices.Min(lengths[1:321]) != side || slices.Max(lengths[1:321]) != side {
			t.Errorf("at scale %g a row has the runs %v, want 320 of %d between two bars", scale, lengths, side)
		}
		last := (float32(lengths[0]) + 319.5*float32(side)) / scale
		if x := draw.View2D(s.World()).ToWorld(mgl32.Vec2{last, 400}).X(); mgl32.Abs(x-319.5) > 0.01 {
			t.Errorf("at scale %g the middle of the last pixel is at x = %g of the world", scale, x)
		}
	}
}

func TestPixelPerfectScrollingDoesNotJitter(t *testing.T) {
	for _, follow := range []camera.Follow{{}, {Offset: mgl32.Vec2{3.5, 0}}, {Lag: 100 * time.Millisecond}} {
		s := newStudio(t, nil)
		small := func(x, y float32, tint render.Color) ecs.Entity {
			e := s.square(x, y, tint)
			ecs.Get[components.Sprite](s.World(), e).Size = mgl32.Vec2{3, 3}
			return e
		}
		follow.Target = small(0, 0, red)
		small(10.3, 10, green)
		small(17.8, 10, green)
		for _, x := range []float32{20.1, 27.6} {
			ecs.Set(s.World(), small(x, -10, blue), components.Parallax{Factor: mgl32.Vec2{0.3, 1}})
		}
		s.camera2D(0, 0, components.View{Resolution: image.Pt(99, 50)}, ecs.With(follow))
		var hero, post, gaps, farGaps []int
		for range 40 {
			ecs.Get[components.Transform](s.World(), follow.Target).Position[0] += 0.37
			s.Step(1)
			shot := s.Screenshot()
			hero, post, gaps = append(hero, runs(shot, 50)[1]), append(post, runs(shot, 70)[1]), append(gaps, runs(shot, 70)[3])
			farGaps = append(farGaps, runs(shot, 30)[3])
			if width := runs(shot, 50)[2]; width != 6 {
				t.Fatalf("a sprite of 3 pixels is %d wide on the screen, want 6", width)
			}
		}
		if slices.Min(farGaps) != slices.Max(farGaps) {
			t.Errorf("%+v: two sprites of one parallax are apart by %v", follow, farGaps)
		}
		slices.Reverse(post)
		if !slices.IsSorted(hero) || follow.Lag == 0 && hero[1] != hero[39] || !slices.IsSorted(post) || post[0] == post[39] || slices.Min(gaps) != slices.Max(gaps) {
			t.Errorf("%+v:\nthe hero is at %v,\na post, backward, at %v,\nand the gap to the next is %v", follow, hero, post, gaps)
		}
	}
}

func TestAnchorsKeepToACamerasViewportAndOffNotches(t *testing.T) {
	var eye ecs.Entity
	s := newStudio(t, func(app *peteca.App) {
		app.OnUI(func(w *ecs.World) {
			u := ui.For(w)
			u.Theme.Margin = 5
			peteca.Input(w).Safe = input.Insets{Left: 30, Right: 10}
			u.Within(draw.Viewport(w, eye), func() {
				u.Anchor(ui.TopLeft).Size(10, 10).Fill(red)
				u.Anchor(ui.BottomRight).Size(10, 10).Fill(green)
				u.Anchor(ui.Middle).Size(10, 10).Fill(blue)
			})
		})
	})
	eye = s.camera2D(0, 0, components.View{Viewport: rightHalf})
	s.want(colors{{105, 5}: red, {104, 5}: backdrop, {184, 94}: green, {185, 94}: backdrop, {145, 50}: blue})
}

func TestASpriteMultipliesOrScreens(t *testing.T) {
	s := newStudio(t, nil)
	s.square(20, 20, render.Hex(0x808080), ecs.With(components.SpriteBlend{Mode: render.BlendMultiply}))
	s.square(50, 20, render.Hex(0x808080), ecs.With(components.SpriteBlend{Mode: render.BlendScreen}))
	s.square(80, 20, render.Hex(0x808080))
	s.want(colors{{20, 20}: render.Hex(0x202020), {50, 20}: render.Hex(0xa0a0a0), {80, 20}: render.Hex(0x808080)})
}

func TestAWarmFrameOfManyCamerasAllocatesNothing(t *testing.T) {
	var game *peteca.App
	s := newStudio(t, func(app *peteca.App) { game = app })
	s.model(0, red)
	s.square(0, 0, green, ecs.With(icons))
	s.camera3D(0, components.View{Viewport: leftHalf}, ecs.With(effect.Bloom{}), ecs.With(effect.Grade{Warmth: 1}), ecs.With(effect.Trail{}))
	s.camera3D(0, components.View{Target: monitor})
	s.camera2D(0, 0, components.View{Viewport: rightHalf, Resolution: image.Pt(20, 20), Sees: icons}, ecs.With(effect.Vignette{}))
	s.Step(1)
	f := render.NewFrame(200, 100, 1)
	if n := testing.AllocsPerRun(5, func() {
		f.Reset(200, 100, 1)
		game.Draw(f)
		f.Passes()
	}); n > 0 {
		t.Errorf("a frame makes %g allocations", n)
	}
}

func TestARendererOfOnePassIsGivenTheSceneAndTheSpritesOfOneCamera(t *testing.T) {
	s := newStudio(t, nil)
	s.model(0, red)
	s.square(5, 0, green)
	view := components.View{Resolution: image.Pt(100, 50)}
	s.camera3D(0, view, ecs.With(effect.Bloom{}), ecs.With(effect.Grade{Warmth: 1}))
	s.camera2D(0, 0, view)
	s.Step(1)
	f := s.Frame()
	if pass := f.Scene.Pass(); pass == nil || len(pass.Batches) != 1 {
		t.Errorf("the frame's own scene is %+v", pass)
	}
	if quads := f.Canvas.Quads(); len(quads) != 1 || quads[0].X != 90 || quads[0].Y != 30 || quads[0].AX != 40 || quads[0].Color != green.Premultiplied() {
		t.Errorf("the frame's own quads are %+v", quads)
	}
}
