package rendertest_test

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/rendertest"
	"github.com/peteca-engine/peteca/render/soft"
)

func Example() {
	fmt.Println(rendertest.Check(soft.New(), "3d"))
	// Output: <nil>
}

// A flawed renderer spoils each frame before it draws it.
type flawed struct {
	render.Renderer
	spoil func(*render.Frame) error
}

func (r flawed) Render(f *render.Frame) error {
	if err := r.spoil(f); err != nil {
		return err
	}
	return r.Renderer.Render(f)
}

func spoilQuads(spoil func(*render.Quad)) func(*render.Frame) {
	return func(f *render.Frame) {
		for i := range f.Canvas.Quads() {
			spoil(&f.Canvas.Quads()[i])
		}
	}
}

func spoilPass(spoil func(*render.ScenePass)) func(*render.Frame) {
	return func(f *render.Frame) {
		if pass := f.Scene.Pass(); pass != nil {
			spoil(pass)
		}
	}
}

func spoilMeshes(spoil func(*render.MeshBatch)) func(*render.Frame) {
	return spoilPass(func(pass *render.ScenePass) {
		for i := range pass.Batches {
			spoil(&pass.Batches[i])
		}
	})
}

func TestEachFlawIsCaughtByItsScene(t *testing.T) {
	pictures, err := rendertest.Pictures(soft.New())
	if err != nil {
		t.Fatal(err)
	}
	drift := float32(0)
	for scene, spoil := range map[string]func(*render.Frame){
		"2d/seams":                  spoilQuads(func(q *render.Quad) { q.AX *= 0.97 }),
		"2d/atlas bleed":            spoilQuads(func(q *render.Quad) { q.U1 += (q.U1 - q.U0) / 4 }),
		"2d/half-transparent white": spoilQuads(func(q *render.Quad) { q.Color[0] = uint8(int(q.Color[0]) * int(q.Color[3]) / 255) }),
		"2d/additive":               spoilQuads(func(q *render.Quad) { q.Color[3] = 255 }),
		"3d/shadow stripes":         spoilPass(func(p *render.ScenePass) { p.Shadow.Bias, p.Batches[0].ShadowOffset = 0, 0 }),
		"3d/shadow shimmer":         spoilPass(func(p *render.ScenePass) { p.Shadow.Matrix[12] += drift; drift += 0.001 }),
		"3d/antialiasing":           spoilPass(func(p *render.ScenePass) { p.Samples = 1 }),
		"3d/point light":            spoilPass(func(p *render.ScenePass) { clear(p.Lighting.Tiles.Sets) }),
		"3d/many lights":            spoilPass(func(p *render.ScenePass) { slices.Reverse(p.Lighting.Tiles.Sets) }),
		"3d/spot light":             spoilPass(func(p *render.ScenePass) { p.Lighting.Points[0].Cone = mgl32.Vec4{3: 1} }),
		"3d/long shadows":           spoilPass(func(p *render.ScenePass) { p.Shadow.Wider = nil }),
		"3d/physical":               spoilMeshes(func(b *render.MeshBatch) { b.Material.Metalness = 0 }),
		"3d/normal map":             spoilMeshes(func(b *render.MeshBatch) { b.Material.NormalScale *= -1 }),
		"3d/crowd":                  spoilMeshes(func(b *render.MeshBatch) { b.Crowd = 1 }),
		"3d/skin":                   spoilMeshes(func(b *render.MeshBatch) { b.Joints = nil }),
		"3d/fog":                    spoilMeshes(func(b *render.MeshBatch) { b.Fogged = false }),
		"3d/sides":                  spoilMeshes(func(b *render.MeshBatch) { b.Winding = render.EitherWinding }),
		"3d/mipmaps":                spoilMeshes(func(b *render.MeshBatch) { b.Material.Texture.Sampler.Mipmaps = false }),
	} {
		var others []string
		for _, p := range pictures {
			if !strings.HasPrefix(scene, p.Scene) {
				others = append(others, p.Scene)
			}
		}
		err := rendertest.Check(flawed{soft.New(), func(f *render.Frame) error { spoil(f); return nil }}, others...)
		if err == nil || !strings.Contains(err.Error(), scene+": ") {
			t.Errorf("a flaw that %q should catch gave %v", scene, err)
		}
	}
}

func TestCompare(t *testing.T) {
	if err := rendertest.Compare(soft.New(), soft.New(), "3d", "2d"); err != nil {
		t.Errorf("a renderer differs from itself: %v", err)
	}
	shifted := flawed{soft.New(), func(f *render.Frame) error { spoilQuads(func(q *render.Quad) { q.X += 9 })(f); return nil }}
	if err := rendertest.Compare(shifted, soft.New(), "3d"); err == nil || !strings.Contains(err.Error(), "2d/order: differs") {
		t.Errorf("a shifted picture gave %v", err)
	}
}

func TestARenderersErrorIsPassedOn(t *testing.T) {
	lost := errors.New("device lost")
	r := flawed{soft.New(), func(*render.Frame) error { return lost }}
	if err := rendertest.Check(r); !errors.Is(err, lost) {
		t.Errorf("Check gave %v", err)
	}
	if err := rendertest.Compare(r, soft.New()); !errors.Is(err, lost) {
		t.Errorf("Compare gave %v", err)
	}
}

func TestDifference(t *testing.T) {
	a, b := image.NewRGBA(image.Rect(0, 0, 2, 1)), image.NewRGBA(image.Rect(5, 5, 7, 6))
	b.Set(6, 5, render.Color{R: 30, B: 12, A: 255})
	if got := rendertest.Difference(a, b); got != 7 {
		t.Errorf("got %v, want 7", got)
	}
	if got := rendertest.Difference(a, image.NewRGBA(image.Rect(0, 0, 1, 2))); got != 255 {
		t.Errorf("different sizes gave %v, want 255", got)
	}
}

// onePass is a renderer that knows nothing of passes.
type onePass struct{ render.Renderer }

func (r onePass) Stats() render.Stats {
	stats := r.Renderer.Stats()
	return render.Stats{DrawCalls: stats.DrawCalls, Triangles: stats.Triangles}
}

func TestOnlyARendererOfOnePassIsSparedTheScenesOfPasses(t *testing.T) {
	draws := func(r render.Renderer) bool {
		pictures, err := rendertest.Pictures(r, "3d", "frame")
		return err == nil && slices.ContainsFunc(pictures, func(p rendertest.Picture) bool { return p.Scene == "2d/group" })
	}
	if !draws(soft.New()) || draws(onePass{soft.New()}) {
		t.Errorf("soft draws the scenes of passes: %t; a renderer of one pass: %t", draws(soft.New()), draws(onePass{soft.New()}))
	}
}
