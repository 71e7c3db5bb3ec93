package render_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

func TestPastTheLimitTheNearestLightsShine(t *testing.T) {
	s := sceneFromOrigin()
	s.Light(render.PointLight{Position: mgl32.Vec3{0, 0, 9}, Color: render.White, Intensity: 1, Range: 2})
	for depth := 300; depth > 0; depth-- {
		s.Light(render.PointLight{Position: mgl32.Vec3{0, 0, -float32(depth)}, Color: render.White, Intensity: 1, Range: 2})
	}
	points := s.Pass().Lighting.Points
	if len(points) != render.MaxPointLights || slices.ContainsFunc(points, func(p render.LinearPointLight) bool { return p.Position[2] > 0 || p.Position[2] < -256 }) {
		t.Errorf("%d lights shine, from %v to %v", len(points), points[0].Position, points[len(points)-1].Position)
	}
}

func anyCamera(t *rapid.T) render.Camera {
	lens := render.Lens{FOV: rapid.Float32Range(0.3, 2).Draw(t, "fov"), Height: rapid.SampledFrom([]float32{0, 0, 30}).Draw(t, "height")}
	return render.Camera{Position: anyPlace(t, "eye"), Lens: lens}.LookingAt(anyPlace(t, "target"))
}

// seenAt returns a point of the picture, and a point of the world that shows there.
func seenAt(t *rapid.T, camera render.Camera, farthest float32) (pixel mgl32.Vec2, world mgl32.Vec3) {
	pixel = mgl32.Vec2{float32(rapid.IntRange(0, 159).Draw(t, "x")) + 0.3, float32(rapid.IntRange(0, 89).Draw(t, "y")) + 0.3}
	ray := camera.Ray(pixel, mgl32.Vec2{160, 90})
	return pixel, ray.Origin.Add(ray.Direction.Mul(rapid.Float32Range(1, farthest).Draw(t, "distance")))
}

func TestEachTileListsEveryLightThatReachesIt(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		camera := anyCamera(t)
		pixel, lit := seenAt(t, camera, 60)
		way := anyPlace(t, "way").Mul(0.1).Add(mgl32.Vec3{0.001, 0.002, 0.003})
		light := render.PointLight{Position: lit.Sub(way), Color: render.White, Intensity: 1, Range: 1.01 * way.Len(), Direction: anyPlace(t, "axis")}
		if rapid.Bool().Draw(t, "spot") && light.Direction.Len() > 0.01 {
			light.Angle = 0.02 + float32(math.Acos(float64(mgl32.Clamp(way.Normalize().Dot(light.Direction.Normalize()), -1, 1))))
		}
		var s render.Scene
		s.Begin(camera, render.Daylight(), mgl32.Vec2{160, 90}, render.Low)
		s.Light(light)
		tiles := s.Pass().Lighting.Tiles
		if len(tiles.Sets) == 0 || tiles.Sets[int((1-pixel[1]/90)*float32(tiles.Rows))*tiles.Columns+int(pixel[0]/160*float32(tiles.Columns))][0] != 1 {
			t.Fatalf("%+v reaches %v, and is not in its tile", light, lit)
		}
	})
}

func TestABatchPaysOnlyForWhatReachesIt(t *testing.T) {
	var s render.Scene
	day := render.Daylight()
	day.Sun.ShadowRadius = 10
	s.Begin(render.Camera{}, day, mgl32.Vec2{160, 90}, render.Low)
	for _, z := range []float32{-5, -90} {
		s.Add(&render.Object{Mesh: mesh.Box(1, 1, 1).Mesh(), Transform: placedAt(0, 0, z)})
	}
	s.Light(render.PointLight{Position: mgl32.Vec3{0, 1, -5}, Color: render.White, Intensity: 1, Range: 2})
	if near, far := s.Pass().Batches[0], s.Pass().Batches[1]; !near.PointLit || !near.Shadowed || far.PointLit || far.Shadowed {
		t.Errorf("near: lit %v, shadowed %v; far: lit %v, shadowed %v", near.PointLit, near.Shadowed, far.PointLit, far.Shadowed)
	}
}

func TestShadowsCoverWhateverIsSeen(t *testing.T) {
	box := mesh.Box(1, 1, 1).Mesh()
	proptest.Check(t, func(t *rapid.T) {
		camera, day := anyCamera(t), render.Daylight()
		_, shaded := seenAt(t, camera, 450)
		caster := shaded.Sub(day.Sun.Direction.Mul(rapid.Float32Range(2, 50).Draw(t, "height")))
		var s render.Scene
		s.Begin(camera, day, mgl32.Vec2{160, 90}, render.Low)
		for _, at := range []mgl32.Vec3{shaded, caster, anyPlace(t, "other").Mul(rapid.Float32Range(0, 30).Draw(t, "spread"))} {
			s.Add(&render.Object{Mesh: box, Transform: placedAt(at.Elem())})
		}
		first := s.Pass().Shadow
		for _, m := range append([]render.Shadow{first}, first.Wider...) {
			if p := mgl32.TransformCoordinate(shaded, m.Matrix); max(mgl32.Abs(p[0]), mgl32.Abs(p[1]), mgl32.Abs(p[2])) < 0.9 {
				if len(m.Casters) == 0 || !slices.Contains(m.Casters[0].Instances, render.Instance{Transform: placedAt(caster.Elem()), Tint: render.White}) {
					t.Fatalf("the map that holds %v lacks its caster", shaded)
				}
				return
			}
		}
		t.Fatalf("no map holds %v", shaded)
	})
}

func TestTheMapOfASmallWorldIgnoresTheCamera(t *testing.T) {
	ground, post := mesh.Plane(30, 30).Mesh(), mesh.Box(1, 4, 1).Mesh()
	var first mgl32.Mat4
	for turn := range 20 {
		sin, cos := math.Sincos(float64(turn))
		var s render.Scene
		s.Begin(render.Camera{Position: mgl32.Vec3{20 * float32(sin), 9, 20 * float32(cos)}}.LookingAt(mgl32.Vec3{}), render.Daylight(), mgl32.Vec2{160, 90}, render.Low)
		s.Add(&render.Object{Mesh: ground, Transform: placedAt(0, 0, 0)})
		s.Add(&render.Object{Mesh: post, Transform: placedAt(3, 2, 0)})
		shadow := s.Pass().Shadow
		if turn == 0 {
			first = shadow.Matrix
		}
		if radius := 1 / shadow.Matrix.Row(0).Vec3().Len(); shadow.Matrix != first || len(shadow.Wider) > 0 || radius > 33 {
			t.Fatalf("from side %d the map has moved, or has a radius of %v and %d wider ones", turn, radius, len(shadow.Wider))
		}
	}
}

func TestTheToneMapLeavesColoursBelowTheClipAndNeverDarkens(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		channel := rapid.Float32Range(0, 1)
		c := mgl32.Vec3{channel.Draw(t, "r"), channel.Draw(t, "g"), channel.Draw(t, "b")}
		var before mgl32.Vec3
		for light := float32(0.5); light < 4; light += 0.125 {
			var got mgl32.Vec3
			got[0], got[1], got[2] = render.ToneMap(c.Mul(light).Elem())
			gain := got.Sub(before)
			if light <= 1 && got != c.Mul(light) || max(got[0], got[1], got[2]) > 1.0001 || min(gain[0], gain[1], gain[2]) < -1e-4 {
				t.Fatalf("in a light of %v it is %v, after %v", light, got, before)
			}
			before = got
		}
	})
}
