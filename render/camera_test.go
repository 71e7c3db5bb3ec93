package render_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

func anyPlace(t *rapid.T, label string) mgl32.Vec3 {
	x := rapid.Float32Range(-20, 20)
	return mgl32.Vec3{x.Draw(t, label+".x"), x.Draw(t, label+".y"), x.Draw(t, label+".z")}
}

func TestRaysProjectionAndMatricesAgree(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		lens := rapid.SampledFrom([]render.Lens{{}, {FOV: 0.6, MinHorizontalFOV: 1.2}, {Height: 9, MinWidth: 12}}).Draw(t, "lens")
		camera := render.Camera{Position: anyPlace(t, "eye"), Lens: lens}.LookingAt(anyPlace(t, "target"))
		viewport := rapid.SampledFrom([]mgl32.Vec2{{1280, 720}, {360, 640}}).Draw(t, "viewport")
		point := mgl32.Vec2{rapid.Float32Range(0, viewport[0]).Draw(t, "x"), rapid.Float32Range(0, viewport[1]).Draw(t, "y")}

		world := camera.Ray(point, viewport).At(7)
		if got, ahead := camera.Project(world, viewport); !ahead || got.Sub(point).Len() > 0.1 {
			t.Fatalf("the ray through %v projects to %v (ahead: %v)", point, got, ahead)
		}
		clip := mgl32.TransformCoordinate(world, camera.Projection(viewport[0]/viewport[1]).Mul4(camera.View()))
		if got := (mgl32.Vec2{(1 + clip[0]) * viewport[0] / 2, (1 - clip[1]) * viewport[1] / 2}); got.Sub(point).Len() > 0.1 {
			t.Fatalf("the ray through %v is drawn at %v", point, got)
		}
	})
}

func TestLookAtCentresItsTargetEvenStraightDown(t *testing.T) {
	viewport := mgl32.Vec2{200, 100}
	for _, eye := range []mgl32.Vec3{{3, 4, 5}, {0, 30, 0}, {0, 0, -2}} {
		camera := render.Camera{Position: eye}.LookingAt(mgl32.Vec3{})
		if got, _ := camera.Project(mgl32.Vec3{}, viewport); got.Sub(mgl32.Vec2{100, 50}).Len() > 0.01 {
			t.Errorf("from %v the target is at %v", eye, got)
		}
		if _, ahead := camera.Project(eye.Mul(2), viewport); ahead {
			t.Errorf("from %v a point behind the camera is ahead", eye)
		}
	}
}

func TestPortraitKeepsTheMinimumHorizontalView(t *testing.T) {
	camera := render.Camera{Lens: render.Lens{FOV: 1, MinHorizontalFOV: 1.2}}
	edge := camera.Ray(mgl32.Vec2{360, 320}, mgl32.Vec2{360, 640}).Direction
	if got := 2 * math.Asin(float64(edge[0])); math.Abs(got-1.2) > 1e-4 {
		t.Errorf("portrait sees %v radians across, want 1.2", got)
	}
	top := camera.Ray(mgl32.Vec2{640, 0}, mgl32.Vec2{1280, 720}).Direction
	if got := 2 * math.Asin(float64(top[1])); math.Abs(got-1) > 1e-4 {
		t.Errorf("landscape sees %v radians from top to bottom, want 1", got)
	}
}

func TestRayHits(t *testing.T) {
	down := func(x, z float32) render.Ray {
		return render.Ray{Origin: mgl32.Vec3{x, 10, z}, Direction: mgl32.Vec3{0, -1, 0}}
	}
	ring, box := mesh.Torus(2, 0.5, 12, 6).Mesh(), mesh.Box(2, 2, 2).Mesh()
	want := func(what string, distance float32) func(float32, bool) {
		return func(got float32, hit bool) {
			t.Helper()
			if hit != (distance >= 0) || hit && mgl32.Abs(got-distance) > 1e-4 {
				t.Errorf("%s: got %v, %v, want %v", what, got, hit, distance)
			}
		}
	}
	const miss = -1
	want("the diagonal of a box's top", 9)(down(0, 0).HitMesh(box))
	want("a box of twice the size", 8)(down(1.5, 0).Transform(mgl32.Scale3D(2, 2, 2).Inv()).HitMesh(box))
	want("the hole of a ring", miss)(down(0, 0).HitMesh(ring))
	want("bounds", 9)(down(0.5, 0.5).HitBounds(box.Bounds()))
	want("beside bounds", miss)(down(1.5, 0).HitBounds(box.Bounds()))
	want("a plane", 7)(down(4, 4).HitPlane(mgl32.Vec3{0, 3, 0}, mgl32.Vec3{0, 1, 0}))
	want("a plane behind", miss)(down(4, 4).HitPlane(mgl32.Vec3{0, 11, 0}, mgl32.Vec3{0, 1, 0}))
}
