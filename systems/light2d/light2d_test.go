package light2d_test

import (
	"math"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/light2d"
	"github.com/peteca-engine/peteca/systems/physics"
)

const dark, bright = 0, 255

// room is a white floor in the dark, seen in a window of 100 by 100.
func room(t *testing.T, plugins ...peteca.Plugin) (*gametest.Game, *ecs.World) {
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(plugins...)
		ecs.Resource[light2d.Environment](app.World).Ambient = render.Black
		app.World.Spawn(ecs.With(square(app.World, 1e5, 0)))
	}, gametest.Size(100, 100))
	return g, g.World()
}

func square(w *ecs.World, side float32, layer int8) components.Sprite {
	white := render.Paint(4, 4, 1, func(c *render.Canvas) { c.Rect(render.XYWH(0, 0, 4, 4), render.White) })
	white.Sampler.Nearest = true
	return components.Sprite{Image: ecs.AddAsset(w, "white", white), Size: [2]float32{side, side}, Layer: layer}
}

var lamp = ecs.With(light2d.Light{Intensity: 4, Range: 200})

func want(t *testing.T, g *gametest.Game, x, y int, level uint8, why string) {
	t.Helper()
	g.Step(1)
	if got := g.Screenshot().RGBAAt(x, y).G; max(got, level)-min(got, level) > 8 {
		t.Errorf("%s: (%d, %d) is %d, want %d", why, x, y, got, level)
	}
}

func TestCollidersCastShadowsButSensorsAndIgnoredLayersDoNot(t *testing.T) {
	g, w := room(t, light2d.Plugin, physics.Plugin)
	w.Spawn(ecs.With(components.At2D(50, 50)), lamp, ecs.With(physics.Static(physics.Circle(5))))
	sensor, glass := physics.Box(6, 20), physics.Circle(5)
	sensor.Sensor, glass.Layer = true, 1<<3
	w.Spawn(ecs.With(components.At2D(30, 50)), ecs.With(physics.Static(sensor)))
	w.Spawn(ecs.With(components.At2D(50, 30)), ecs.With(physics.Static(glass)))
	wall := w.Spawn(ecs.With(components.At2D(70, 50)), ecs.With(physics.Static(physics.Box(6, 20))))
	want(t, g, 90, 50, dark, "behind a wall")
	want(t, g, 10, 50, bright, "behind a sensor, from a lamp within its own collider")
	want(t, g, 50, 10, dark, "behind a ball")
	ecs.Resource[light2d.Environment](w).Ignore = glass.Layer
	want(t, g, 50, 10, bright, "behind an ignored layer")
	w.Despawn(wall)
	want(t, g, 90, 50, bright, "the wall is gone")
}

func TestAWallOutOfSightShadesALampOutOfSight(t *testing.T) {
	g, w := room(t, light2d.Plugin, physics.Plugin)
	e := w.Spawn(ecs.With(components.At2D(-70, 50)), lamp)
	w.Spawn(ecs.With(components.At2D(-50, 50)), ecs.With(physics.Static(physics.Box(4, 6))))
	want(t, g, 5, 50, dark, "in the shadow")
	want(t, g, 5, 5, bright, "beside it")
	ecs.Get[light2d.Light](w, e).NoShadows = true
	want(t, g, 5, 50, bright, "with NoShadows")
	ecs.Get[light2d.Light](w, e).Hidden = true
	want(t, g, 5, 5, dark, "hidden")
}

func TestAConeFollowsItsEntityAndTheCamera(t *testing.T) {
	g, w := room(t, light2d.Plugin)
	e := w.Spawn(ecs.With(components.At2D(9000, 9000)), ecs.With(light2d.Light{Intensity: 4, Range: 60, Angle: 0.5, InnerAngle: 0.4}))
	camera := w.Spawn(ecs.With(components.At2D(9000, 9000)), ecs.With(components.Camera2D{Zoom: 2}))
	want(t, g, 90, 50, bright, "along +X")
	want(t, g, 10, 50, dark, "behind")
	ecs.Get[components.Transform](w, e).Scale[0] = -1
	want(t, g, 10, 50, bright, "in a mirror")
	ecs.Set(w, camera, components.At2D(9000, 9000).WithAngle(math.Pi/2))
	want(t, g, 50, 90, bright, "through a turned camera")
}

func TestLayersAboveTheLightAndTheOverlayAreNotDarkened(t *testing.T) {
	g, w := room(t, light2d.Below(3), func(app *peteca.App) {
		app.OnDraw(peteca.DrawOverlay, func(_ *ecs.World, f *render.Frame) { f.Canvas.Rect(render.XYWH(0, 0, 9, 9), render.White) })
	})
	w.Spawn(ecs.With(components.At2D(30, 50)), ecs.With(square(w, 10, 2)))
	w.Spawn(ecs.With(components.At2D(70, 50)), ecs.With(square(w, 10, 3)))
	want(t, g, 30, 50, dark, "below")
	want(t, g, 70, 50, bright, "above")
	want(t, g, 4, 4, bright, "the overlay")
}

func TestWhiteAmbientLightCostsNoPass(t *testing.T) {
	g, w := room(t, light2d.Plugin)
	w.Spawn(lamp)
	ecs.Resource[light2d.Environment](w).Ambient = render.White
	if g.Step(1); len(g.Frame().Passes()) != 1 {
		t.Errorf("the frame has %d passes", len(g.Frame().Passes()))
	}
}

func TestEachCameraIsLitInItsOwnViewport(t *testing.T) {
	g, w := room(t, light2d.Plugin)
	const second components.Mask = 1 << 4
	w.Spawn(ecs.With(components.Camera2D{}), ecs.With(components.View{Viewport: render.XYWH(0, 0, 0.5, 0.5)}))
	w.Spawn(ecs.With(components.Camera2D{}), ecs.With(components.View{Viewport: render.XYWH(0.5, 0, 0.5, 0.5), Sees: components.MainMask | second}))
	w.Spawn(ecs.With(components.Camera3D{}), ecs.With(components.View{Viewport: render.XYWH(0, 0.5, 1, 0.5), Background: render.White}))
	w.Spawn(ecs.With(components.At2D(0, -15)), ecs.With(light2d.Light{Intensity: 4, Range: 10}))
	w.Spawn(ecs.With(components.At2D(0, 15)), ecs.With(light2d.Light{Intensity: 4, Range: 10}), ecs.With(second))
	want(t, g, 25, 10, bright, "the first camera")
	want(t, g, 75, 10, bright, "the second camera")
	want(t, g, 25, 40, dark, "a masked light, in a camera that does not see it")
	want(t, g, 75, 40, bright, "a masked light")
	want(t, g, 10, 90, bright, "a picture with no 2D camera")
}

func TestACameraOfAnotherMaskIsLitIfItSeesALight(t *testing.T) {
	for _, plugin := range []peteca.Plugin{light2d.Plugin, light2d.Below(3)} {
		g, w := room(t, plugin)
		const cave components.Mask = 1 << 4
		w.Spawn(ecs.With(components.Camera2D{}), ecs.With(components.View{Sees: cave}))
		w.Spawn(ecs.With(square(w, 1e5, 0)), ecs.With(cave))
		want(t, g, 5, 5, bright, "with no light of its mask")
		w.Spawn(ecs.With(light2d.Light{Intensity: 4, Range: 20}), ecs.With(cave))
		want(t, g, 5, 5, dark, "far from the light")
		want(t, g, 50, 50, bright, "under it")
	}
}

func TestACameraThatRestsLeavesTheScreenDark(t *testing.T) {
	g, w := room(t, light2d.Plugin)
	w.Spawn(ecs.With(components.Camera2D{}), ecs.With(components.View{Off: true}))
	want(t, g, 50, 50, dark, "with no light")
}

func TestEachHalfOfATargetIsClearedForItsCamera(t *testing.T) {
	g, w := room(t, light2d.Plugin)
	ecs.Resource[light2d.Environment](w).Ambient = render.White
	const puppet components.Mask = 1 << 4
	target := ecs.AddAsset(w, "target", render.NewTarget(100, 100))
	for half := range 2 {
		w.Spawn(ecs.With(components.Camera2D{}), ecs.With(components.View{
			Target: target, Viewport: render.XYWH(float32(half)/2, 0, 0.5, 1), Sees: puppet, Background: render.Transparent,
		}))
	}
	w.Spawn(ecs.With(components.At2D(50, 50)), ecs.With(components.Sprite{Image: target, Layer: 1}))
	black := square(w, 10, 0)
	black.Tint = render.Black
	e := w.Spawn(ecs.With(black), ecs.With(puppet))
	want(t, g, 75, 50, dark, "where it is")
	w.Despawn(e)
	want(t, g, 75, 50, bright, "where it was")
}
