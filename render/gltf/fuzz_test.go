package gltf_test

import (
	"image/color"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/gltf"
)

// FuzzRead checks that any file is either an error that names it, or a model that can be drawn.
func FuzzRead(f *testing.F) {
	textured := triangle().withTexture(object{"uri": "b%20c.png"})
	textured.At("materials", 0)["alphaMode"] = "MASK"
	for _, seed := range []fixture{triangle(), textured, everything()} {
		f.Add(seed.JSON("a.bin"), seed.Data)
	}
	f.Add(triangle().GLB(), []byte{})
	f.Add(triangle().Embedded(), []byte{})
	picture := pixel(color.NRGBA{A: 9})
	f.Fuzz(func(t *testing.T, file, buffer []byte) {
		model, err := gltf.Read(fstest.MapFS{"m.gltf": {Data: file}, "a.bin": {Data: buffer}, "b c.png": {Data: picture}}, "m.gltf")
		if err != nil {
			if !strings.Contains(err.Error(), "m.gltf") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		drawAll(model)
		for _, clip := range model.Clips {
			for _, c := range clip.Channels {
				if model.Nodes[c.Node].Parent == c.Node || len(c.Values) < len(c.Times)*c.Width {
					t.Fatalf("the channel %+v is inconsistent", c)
				}
			}
		}
	})
}

// drawAll panics on any index that is out of range.
func drawAll(model *gltf.Model) {
	var scene render.Scene
	scene.Begin(render.Camera{Position: mgl32.Vec3{0, 0, 5}}, render.Daylight(), mgl32.Vec2{64, 64}, render.Quality(0))
	for _, root := range model.Scenes[model.Scene].Roots {
		_ = model.Nodes[root]
	}
	for _, node := range model.Nodes {
		if node.Mesh == gltf.None {
			continue
		}
		for _, part := range model.Meshes[node.Mesh].Parts {
			o := render.Object{Mesh: part.Mesh, Material: part.Material, Transform: render.AffineOf(node.Rotation.Mat4()), Weights: node.Weights}
			for _, joint := range part.Joints {
				if node.Skin != gltf.None {
					skin := model.Skins[node.Skin]
					o.Joints = append(o.Joints, model.Nodes[skin.Joints[joint]].Rotation.Mat4().Mul4(skin.InverseBinds[joint]))
				}
			}
			scene.Add(&o)
		}
	}
	scene.Pass()
}
