package gltf_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/color"
	"math"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/gltfwrite"
	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/gltf"
)

func Example() {
	files := fstest.MapFS{"art/hero.glb": {Data: everything().GLB()}}

	model, err := gltf.Read(files, "art/hero.glb")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(len(model.Nodes), "nodes, and a clip called", model.Clips[0].Name)
	// Output: 3 nodes, and a clip called bend
}

func TestEveryWayToSaveAFileReadsTheSame(t *testing.T) {
	f := everything()
	var indented bytes.Buffer
	if err := json.Indent(&indented, f.Embedded(), "", "\t"); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{
		"embedded.gltf":   f.Embedded(),
		"UPPER.GLB":       f.GLB(),
		"misnamed.gltf":   append(f.GLB(), "trailing"...),
		"escaped.gltf":    f.JSON("../data/ma%C3%A7%C3%A3%20a+b.bin"),
		"unescaped.gltf":  f.JSON("../data/maçã a+b.bin"),
		"backslash.gltf":  f.JSON(`..\data\maçã a+b.bin`),
		"percent.gltf":    f.JSON("./100%25.bin"),
		"windows.GLTF":    append([]byte("\uFEFF"), bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte("\r\n"))...),
		"floats.gltf":     bytes.ReplaceAll(f.Embedded(), []byte(`"count":3`), []byte(`"count":0.3e1`)),
		"zeropadded.gltf": append(f.Embedded(), 0, 0),
	} {
		files := fstest.MapFS{"art/" + name: {Data: data}, "data/maçã a+b.bin": {Data: f.Data}, "art/100%25.bin": {Data: f.Data}}
		got, err := gltf.Read(files, "art/"+name)
		if err != nil {
			t.Fatal(err)
		}
		want(t, name, got, f.read(t))
	}
}

func TestEveryModeBecomesAList(t *testing.T) {
	for mode, wanted := range []struct {
		primitive render.Primitive
		indices   []uint32
	}{
		{render.Points, []uint32{0, 1, 2, 3}},
		{render.Lines, []uint32{0, 1, 2, 3}},
		{render.Lines, []uint32{0, 1, 1, 2, 2, 3, 3, 0}},
		{render.Lines, []uint32{0, 1, 1, 2, 2, 3}},
		{render.Triangles, []uint32{0, 1, 2}},
		{render.Triangles, []uint32{0, 1, 2, 1, 3, 2}},
		{render.Triangles, []uint32{1, 2, 0, 2, 3, 0}},
	} {
		f := withPositions(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0).withNormals()
		f.primitive["mode"] = mode
		mesh := f.part(t).Mesh
		want(t, "primitive", mesh.Primitive, wanted.primitive)
		want(t, fmt.Sprint("mode ", mode), mesh.Indices, wanted.indices)
	}
}

func TestMissingNormalsAreFlatAndFollowATarget(t *testing.T) {
	f := withPositions(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1)
	f.primitive["indices"] = gltfwrite.Accessor[uint8](f.File, "SCALAR", 0, 1, 2, 0, 2, 3)
	f.primitive["targets"] = []object{{"POSITION": f.sparse(nil, 4, []uint8{1}, -1, 0, -1)}}
	part := f.part(t)
	want(t, "material", part.Material, nil)
	want(t, "the first face", part.Mesh.Vertices[0].Normal, mgl32.Vec3{0, 0, 1})
	want(t, "the second face", part.Mesh.Vertices[3].Normal, mgl32.Vec3{1, 0, 0})
	want(t, "the first face, moved", part.Mesh.Vertices[0].Normal.Add(part.Mesh.Targets[0].Normals[0]), mgl32.Vec3{1, 0, 0})
}

func TestInterleavedAndNormalisedAccessors(t *testing.T) {
	type vertex struct {
		Position [4]int16
		Normal   [4]int8
		UV       [2]uint16
		Color    [4]uint8
	}
	f := triangle()
	view := gltfwrite.View(f.File, vertex{}, vertex{}, vertex{[4]int16{-300, 2, 3}, [4]int8{-128, 0, 127}, [2]uint16{65535, 13107}, [4]uint8{255, 55, 0}})
	f.At("bufferViews", view)["byteStride"] = 20
	add := func(name, shape string, offset, kind int, normalized bool) {
		f.attributes[name] = f.Add("accessors", object{"bufferView": view, "byteOffset": offset, "type": shape, "componentType": kind, "normalized": normalized, "count": 3})
	}
	add("POSITION", "VEC3", 0, 5122, false)
	add("NORMAL", "VEC3", 8, 5120, true)
	add("TEXCOORD_0", "VEC2", 12, 5123, true)
	add("COLOR_0", "VEC3", 16, 5121, true)
	f.Root["extensionsRequired"] = []string{"KHR_mesh_quantization"}
	want(t, "vertex", f.part(t).Mesh.Vertices[2], render.Vertex{
		Position: mgl32.Vec3{-300, 2, 3}, Normal: mgl32.Vec3{-1, 0, 1}, UV: mgl32.Vec2{1, 0.2}, Color: render.Color{R: 255, G: 128, A: 255},
	})
}

func TestSparseAccessorReplacesSomeElements(t *testing.T) {
	f := triangle()
	f.attributes["POSITION"] = f.sparse(0, 3, []uint8{0, 2}, 7, 7, 7, 9, 9, 9)
	want(t, "positions", positions(f.part(t).Mesh), []mgl32.Vec3{{7, 7, 7}, {1, 0, 0}, {9, 9, 9}})
}

func TestAPrimitiveKeepsOnlyItsShareOfCommonVertices(t *testing.T) {
	f := withPositions(0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4).withNormals()
	f.primitive["indices"] = gltfwrite.Accessor[uint32](f.File, "SCALAR", 4, 1, 3)
	mesh := f.part(t).Mesh
	want(t, "positions", positions(mesh), []mgl32.Vec3{{4, 4, 4}, {1, 1, 1}, {3, 3, 3}})
	want(t, "vertices", len(mesh.Vertices), 3)
}

func TestMaterials(t *testing.T) {
	for text, wanted := range map[string]render.Material{
		`{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.216, 0, 0.5]}, "doubleSided": true}`:                  {Color: render.Hex(0xFF8000), DoubleSided: true},
		`{"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 0]}, "alphaMode": "BLEND"}`:                       {Color: render.Color{B: 1}, Alpha: render.AlphaBlend},
		`{"alphaMode": "MASK", "alphaCutoff": 0.25, "emissiveFactor": [0, 1, 0]}`:                                 {Color: render.White, Alpha: render.AlphaMask, Cutoff: 0.25, Emissive: render.Hex(0x00FF00)},
		`{"emissiveFactor": [1, 1, 1], "extensions": {"KHR_materials_unlit": {}, "VENDOR_unknown": [1]}}`:         {Color: render.White, Shading: render.Unlit},
		`{"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0, 0, 1, 1]}}}`:                {Color: render.Hex(0x0000FF)},
		`{"emissiveFactor":[0.108,0,0],"extensions":{"KHR_materials_emissive_strength":{"emissiveStrength": 2}}}`: {Color: render.White, Emissive: render.Hex(0x800000)},
	} {
		f := triangle()
		f.primitive["material"], f.Root["materials"] = 0, []json.RawMessage{[]byte(text)}
		want(t, text, *f.part(t).Material, wanted)
	}
}

func TestTextureHasItsSamplerTransformAndCoordinates(t *testing.T) {
	f := triangle()
	f.withTexture(object{"bufferView": gltfwrite.View(f.File, pixel(color.NRGBA{10, 20, 30, 0})...)})
	material := f.part(t).Material
	want(t, "the default sampler", material.Texture.Sampler, render.Sampler{WrapU: render.WrapRepeat, WrapV: render.WrapRepeat, Mipmaps: true})
	want(t, "a clear pixel of an opaque material", material.Texture.Pixels().Pix, []uint8{10, 20, 30, 255})

	f.At("textures", 0)["sampler"] = f.Add("samplers", object{"magFilter": 9728, "minFilter": 9729, "wrapS": 33071, "wrapT": 33648})
	f.attributes["TEXCOORD_1"] = f.Floats("VEC2", 1, 0, 0, 0, 0, 0)
	// The extension's own example: the lower left quarter of the image, turned.
	transform := object{"offset": []int{0, 1}, "rotation": math.Pi / 2, "scale": []float32{0.5, 0.5}, "texCoord": 1}
	f.At("materials", 0)["pbrMetallicRoughness"] = object{"baseColorTexture": object{"index": 0, "extensions": object{"KHR_texture_transform": transform}}}
	part := f.part(t)
	want(t, "sampler", part.Material.Texture.Sampler, render.Sampler{Nearest: true, WrapV: render.WrapMirror})
	want(t, "place in the image", part.Material.UVTransform.Mul3x1(part.Mesh.Vertices[0].UV.Vec3(1)), mgl32.Vec3{0, 0.5, 1})
}

func TestAMatrixIsSplitExactly(t *testing.T) {
	compose := func(at mgl32.Vec3, turn mgl32.Quat, scale mgl32.Vec3) mgl32.Mat4 {
		return mgl32.Translate3D(at.Elem()).Mul4(turn.Mat4()).Mul4(mgl32.Scale3D(scale.Elem()))
	}
	proptest.Check(t, func(r *rapid.T) {
		angle, size := rapid.Float32Range(-4, 4), rapid.SampledFrom([]float32{-2, -1, 0.01, 1, 3})
		turn := mgl32.AnglesToQuat(angle.Draw(r, "x"), angle.Draw(r, "y"), angle.Draw(r, "z"), mgl32.XYZ)
		matrix := compose(mgl32.Vec3{1, 2, 3}, turn, mgl32.Vec3{size.Draw(r, "x"), size.Draw(r, "y"), size.Draw(r, "z")})
		f := triangle()
		f.At("nodes", 0)["matrix"] = matrix
		node := f.read(t).Nodes[0]
		want(t, "matrix", compose(node.Position, node.Rotation, node.Scale), matrix)
	})
}

func TestASkinKeepsTheStrongestFourOfManyJoints(t *testing.T) {
	f := withPositions(0, 0, 0)
	f.primitive["mode"] = 0
	f.attributes["JOINTS_0"], f.attributes["JOINTS_1"] = gltfwrite.Accessor[uint16](f.File, "VEC4", 1, 2, 3, 4), gltfwrite.Accessor[uint16](f.File, "VEC4", 299, 9999, 0, 0)
	f.attributes["WEIGHTS_0"], f.attributes["WEIGHTS_1"] = f.Floats("VEC4", 0.1, 0.2, 0.2, 0.2), f.Floats("VEC4", 0.2, 0, 0, 0)
	f.At("nodes", 0)["skin"] = f.Add("skins", object{"joints": make([]int, 300)})
	model := f.read(t)
	part := model.Meshes[0].Parts[0]
	want(t, "palette", part.Joints, []int{299, 2, 3, 4})
	want(t, "influence", part.Mesh.Influences[0], render.Influence{Joints: [4]uint8{0, 1, 2, 3}, Weights: [4]float32{0.25, 0.25, 0.25, 0.25}})
	want(t, "the default inverse bind", model.Skins[0].InverseBinds[299], mgl32.Ident4())
}

func TestClipsHaveUniqueNamesAndSkipUnknownTargets(t *testing.T) {
	f := everything()
	f.Clip("bend", gltfwrite.Channel{Node: 1, Path: "scale", Interpolation: "STEP", Times: []float32{2}, Values: []float32{1, 2, 3}})
	f.Add("animations", object{"channels": []object{{"sampler": 0, "target": object{"path": "pointer"}}}})
	clips := f.read(t).Clips
	want(t, "weights", clips[0].Channels[1], gltf.Channel{Property: gltf.Weights, Interpolation: gltf.Cubic, Times: []float32{0}, Values: []float32{0, 1, 0}, Width: 1})
	want(t, "the others", clips[1:], []gltf.Clip{
		{Name: "bend 1", Channels: []gltf.Channel{{Node: 1, Property: gltf.Scale, Interpolation: gltf.Step, Times: []float32{2}, Values: []float32{1, 2, 3}, Width: 3}}},
		{Name: "clip 2"},
	})
}

func TestACycleKeyedFromFrameOneStartsAtZero(t *testing.T) {
	f := triangle()
	f.Clip("walk",
		gltfwrite.Channel{Path: "translation", Times: []float32{1.0 / 24, 25.0 / 24}, Values: make([]float32, 6)},
		gltfwrite.Channel{Path: "scale", Times: []float32{13.0 / 24, 25.0 / 24}, Values: make([]float32, 6)})
	channels := f.read(t).Clips[0].Channels
	want(t, "times", [][]float32{channels[0].Times, channels[1].Times}, [][]float32{{0, 1}, {0.5, 1}})
}

func TestEachGPUInstanceIsANodeAndAStrippedLightIsLeftOut(t *testing.T) {
	f := triangle()
	f.primitive["targets"] = []object{{"POSITION": f.attributes["POSITION"]}}
	f.Clip("swell", gltfwrite.Channel{Path: "weights", Times: []float32{0, 1}, Values: []float32{0, 1}})
	f.Root["extensionsRequired"] = []string{"KHR_lights_punctual", "EXT_mesh_gpu_instancing", "KHR_materials_specular"}
	attributes := object{"TRANSLATION": f.Floats("VEC3", 1, 2, 3, 4, 5, 6), "ROTATION": f.Floats("VEC4", 0, 0, 0, 1, 0, 1, 0, 0)}
	f.At("nodes", 0)["extensions"] = object{"EXT_mesh_gpu_instancing": object{"attributes": attributes}, "KHR_lights_punctual": object{"light": 0}}
	model, one := f.read(t), mgl32.Vec3{1, 1, 1}
	want(t, "nodes", model.Nodes, []gltf.Node{
		{Parent: gltf.None, Mesh: gltf.None, Skin: gltf.None, Light: gltf.None, Children: []int{1, 2}, Rotation: mgl32.QuatIdent(), Scale: one},
		{Skin: gltf.None, Light: gltf.None, Position: mgl32.Vec3{1, 2, 3}, Rotation: mgl32.QuatIdent(), Scale: one, Weights: []float32{0}},
		{Skin: gltf.None, Light: gltf.None, Position: mgl32.Vec3{4, 5, 6}, Rotation: mgl32.Quat{V: mgl32.Vec3{0, 1, 0}}, Scale: one, Weights: []float32{0}},
	})
	want(t, "the morphed nodes", []int{model.Clips[0].Channels[0].Node, model.Clips[0].Channels[1].Node}, []int{1, 2})
	attributes["SCALE"] = f.Floats("VEC3", 1, 1, 1)
	_, err := readBytes(f.GLB())
	want(t, "the error", fmt.Sprint(err), "gltf: hero.glb: nodes[0]: EXT_mesh_gpu_instancing: SCALE: it has 1 elements, and the attribute before it has 2")
}
