package render_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

func ExampleScene() {
	crate := mesh.Box(1, 1, 1).Color(render.Hex(0xb08850)).Mesh()

	f := render.NewFrame(1280, 720, 1)
	camera := render.Camera{Position: mgl32.Vec3{0, 4, 10}}.LookingAt(mgl32.Vec3{})
	f.Scene.Begin(camera, render.Daylight(), mgl32.Vec2{f.Width, f.Height}, f.Quality)
	for _, x := range []float32{-2, 0, 2, 500} {
		f.Scene.Add(&render.Object{Mesh: crate, Transform: render.AffineOf(mgl32.Translate3D(x, 0, 0))})
	}

	batches := f.Scene.Pass().Batches
	fmt.Println(len(batches), "draw call for", len(batches[0].Instances), "crates in view")
	// Output: 1 draw call for 3 crates in view
}

// sceneFromOrigin looks down -Z.
func sceneFromOrigin() *render.Scene {
	s := new(render.Scene)
	s.Begin(render.Camera{}, render.Daylight(), mgl32.Vec2{160, 90}, render.Low)
	return s
}

func placedAt(x, y, z float32) render.Affine { return render.AffineOf(mgl32.Translate3D(x, y, z)) }

func depthsOf(batches []render.MeshBatch) (depths []float32) {
	for _, b := range batches {
		for _, i := range b.Instances {
			depths = append(depths, -i.Transform[2][3])
		}
	}
	return depths
}

func TestSolidsGoFrontToBackThenTranslucentsBackToFront(t *testing.T) {
	s, glass := sceneFromOrigin(), &render.Material{Alpha: render.AlphaBlend}
	a, b := mesh.Box(1, 1, 1).Mesh(), mesh.Box(1, 1, 1).Mesh()
	for _, o := range []render.Object{
		{Mesh: a, Material: glass, Transform: placedAt(0, 0, -4)},
		{Mesh: a, Transform: placedAt(0, 0, -20)},
		{Mesh: a, Material: glass, Transform: placedAt(0, 0, -9)},
		{Mesh: b, Tint: render.White.Fade(0.5), Transform: placedAt(0, 0, -6)},
		{Mesh: b, Transform: placedAt(0, 0, -10)},
		{Mesh: a, Material: glass, Transform: placedAt(0, 0, -8)},
	} {
		s.Add(&o)
	}
	pass := s.Pass()
	if got, want := depthsOf(pass.Batches), []float32{10, 20, 9, 8, 6, 4}; !slices.Equal(got, want) {
		t.Errorf("drawn at depths %v, want %v", got, want)
	}
	if pass.Solid != 2 || len(pass.Batches) != 5 || len(pass.Shadow.Casters) != 2 {
		t.Errorf("%d solid batches of %d, and %d casters; want 2 of 5, and 2", pass.Solid, len(pass.Batches), len(pass.Shadow.Casters))
	}
}

func TestCullingNeverDropsWhatIsInView(t *testing.T) {
	plank := mesh.Box(6, 0.2, 1).Move(4, 0, 0).Joint(1).Mesh()
	proptest.Check(t, func(t *rapid.T) {
		anyTransform := func(label string) mgl32.Mat4 {
			return mgl32.Translate3D(anyPlace(t, label).Elem()).
				Mul4(mgl32.HomogRotate3DY(rapid.Float32Range(0, 7).Draw(t, "turn"))).
				Mul4(mgl32.Scale3D(anyPlace(t, "scale").Mul(0.2).Elem()))
		}
		world := anyTransform("place")
		o := render.Object{Mesh: plank, Transform: render.AffineOf(world)}
		if rapid.Bool().Draw(t, "skinned") {
			o.Joints = []mgl32.Mat4{mgl32.Ident4(), anyTransform("joint")}
			world = world.Mul4(o.Joints[1])
		}
		s := sceneFromOrigin()
		s.Add(&o)
		pass := s.Pass()
		for _, v := range plank.Vertices {
			p := pass.ViewProjection.Mul4(world).Mul4x1(v.Position.Vec4(1))
			if max(mgl32.Abs(p[0]), mgl32.Abs(p[1]), mgl32.Abs(p[2])) < p[3] && len(pass.Batches) == 0 {
				t.Fatalf("culled, with a vertex in view at %v", p)
			}
		}
	})
}

func TestWhatIsOutOfViewStillCastsItsShadow(t *testing.T) {
	s := sceneFromOrigin()
	box := mesh.Box(1, 1, 1).Mesh()
	s.Add(&render.Object{Mesh: box, Transform: placedAt(-6, 5, 3)})
	s.Add(&render.Object{Mesh: box, Transform: placedAt(float32(math.NaN()), 0, -5)})
	s.Add(&render.Object{Mesh: box, Transform: placedAt(0, 0, 400)})
	if pass := s.Pass(); len(pass.Batches) != 0 || !slices.Equal(depthsOf(pass.Shadow.Casters), []float32{-3}) {
		t.Errorf("%d batches, and casters at %v", len(pass.Batches), depthsOf(pass.Shadow.Casters))
	}
}

func TestWhatCannotBeSeenNorShadeTheViewIsCulled(t *testing.T) {
	s := sceneFromOrigin() // whose sun shines to the right and ahead
	box, floor := mesh.Box(1, 1, 1).Mesh(), mesh.Plane(40, 40).Mesh()
	s.Add(&render.Object{Mesh: box, Transform: placedAt(-14, 0, -5)})
	s.Add(&render.Object{Mesh: box, Transform: placedAt(14, 0, -6)})
	s.Add(&render.Object{Mesh: floor, Material: &render.Material{NoCastShadow: true}, Transform: placedAt(0, -20, 0)})
	if pass := s.Pass(); len(pass.Batches) != 0 || !slices.Equal(depthsOf(pass.Shadow.Casters), []float32{5}) {
		t.Errorf("%d batches, and casters at %v; want only the box toward the sun, as a caster", len(pass.Batches), depthsOf(pass.Shadow.Casters))
	}
}

func TestACasterStandsInForShadowAndSilhouette(t *testing.T) {
	s, ball := sceneFromOrigin(), mesh.Sphere(1, 12).Mesh()
	ball.Caster = mesh.Box(1, 1, 1).Mesh()
	s.Add(&render.Object{Mesh: ball, Transform: placedAt(0, 0, -5), Silhouette: render.White})
	if p := s.Pass(); p.Shadow.Casters[0].Mesh != ball.Caster || p.Batches[0].Mesh != ball.Caster || p.Batches[1].Mesh != ball {
		t.Error("want the box for the shadow and the silhouette, and then the ball")
	}
}

func TestASkinnedMeshIsCulledWhereItsJointsPutIt(t *testing.T) {
	box := mesh.Box(1, 1, 1)
	figure := mesh.Merge(box.Joint(0), box.Move(0, 4, 0).Joint(2)).Mesh()
	for reach, want := range map[float32]int{0: 0, -20: 1} {
		s := sceneFromOrigin()
		unused, limb := mgl32.Translate3D(0, 0, -90), mgl32.Translate3D(0, -4, reach)
		s.Add(&render.Object{Mesh: figure, Transform: placedAt(0, 0, 6), Joints: []mgl32.Mat4{mgl32.Ident4(), unused, limb}})
		if got := len(s.Pass().Batches); got != want {
			t.Errorf("with a limb moved by %v there are %d batches, want %d", reach, got, want)
		}
	}
}

func TestTheShadowMapMovesInWholeTexels(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		texelOf := func(label string) mgl32.Vec3 {
			var s render.Scene
			camera := render.Camera{Position: anyPlace(t, label)}.LookingAt(anyPlace(t, "target"))
			s.Begin(camera, render.Daylight(), mgl32.Vec2{160, 90}, render.Low)
			size := float32(1024) // texels, at low quality
			return mgl32.TransformCoordinate(mgl32.Vec3{1.3, 0, -2.7}, s.Pass().Shadow.Matrix).Mul(size / 2)
		}
		for _, moved := range texelOf("before").Sub(texelOf("after")).Vec2() {
			if math.Abs(math.Remainder(float64(moved), 1)) > 0.01 {
				t.Fatalf("a fixed point moved by %v texels", moved)
			}
		}
	})
}

func TestEncodeLightFollowsSRGB(t *testing.T) {
	for linear := 0.04; linear <= 1; linear += 0.01 {
		want := 1.055*math.Pow(linear, 1/2.4) - 0.055
		if got := render.EncodeLight(float32(linear)); math.Abs(float64(got)-want) > 1.5/255 {
			t.Errorf("EncodeLight(%.2f) = %v, want %v", linear, got, want)
		}
	}
}

func TestSceneMistakesNameTheirCause(t *testing.T) {
	box := mesh.Box(1, 1, 1)
	for want, mistake := range map[string]func(){
		"call Begin": func() { new(render.Scene).Add(&render.Object{Mesh: box.Mesh()}) },
		"no Mesh":    func() { sceneFromOrigin().Add(&render.Object{}) },
		"only 2 vertices": func() {
			sceneFromOrigin().Add(&render.Object{Mesh: &render.Mesh{Vertices: make([]render.Vertex, 2), Indices: []uint32{0, 1, 2}}})
		},
		"Caster is skinned differently": func() {
			m := box.Mesh()
			m.Caster = box.Joint(0).Mesh()
			sceneFromOrigin().Add(&render.Object{Mesh: m})
		},
		"bound to 4 joints": func() {
			sceneFromOrigin().Add(&render.Object{Mesh: box.Joint(3).Mesh(), Joints: make([]mgl32.Mat4, 2)})
		},
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("panic: %s", got)
				}
			}()
			mistake()
		})
	}
}
