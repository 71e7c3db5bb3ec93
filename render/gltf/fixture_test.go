package gltf_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/peteca-engine/peteca/internal/gltfwrite"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/gltf"
)

type object = gltfwrite.Object

// fixture is a file whose first node shows one primitive, with handles on the parts that tests edit.
type fixture struct {
	*gltfwrite.File
	primitive, attributes object
}

func withPositions(xyz ...float32) fixture {
	f := fixture{File: gltfwrite.New()}
	f.attributes = object{"POSITION": f.Floats("VEC3", xyz...)}
	f.primitive = object{"attributes": f.attributes}
	f.Add("nodes", object{"mesh": f.Add("meshes", object{"primitives": []object{f.primitive}})})
	return f
}

func triangle() fixture { return withPositions(0, 0, 0, 1, 0, 0, 0, 1, 0) }

// withNormals stops the vertices from being copied for flat shading.
func (f fixture) withNormals() fixture {
	f.attributes["NORMAL"] = f.Add("accessors", object{"type": "VEC3", "componentType": 5126, "count": f.At("accessors", 0)["count"]})
	return f
}

func (f fixture) withTexture(image object) fixture {
	texture := f.Add("textures", object{"source": f.Add("images", image)})
	f.primitive["material"] = f.Add("materials", object{"pbrMetallicRoughness": object{"baseColorTexture": object{"index": texture}}})
	return f
}

// everything uses each list of the format once.
func everything() fixture {
	f := triangle().withNormals().withTexture(object{"uri": gltfwrite.DataURI("image/png", pixel(color.NRGBA{200, 100, 50, 255}))})
	f.At("textures", 0)["sampler"] = f.Add("samplers", object{"magFilter": 9728, "wrapS": 33071})
	f.primitive["indices"], f.primitive["mode"] = gltfwrite.Accessor[uint16](f.File, "SCALAR", 0, 1, 2), 5
	f.attributes["TEXCOORD_0"] = f.Floats("VEC2", 0, 0, 1, 0, 0, 1)
	f.attributes["COLOR_0"] = gltfwrite.Accessor[uint8](f.File, "VEC4", 255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255)
	f.attributes["JOINTS_0"] = gltfwrite.Accessor[uint8](f.File, "VEC4", 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0)
	f.attributes["WEIGHTS_0"] = f.Floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
	f.primitive["targets"] = []object{{"POSITION": f.sparse(nil, 3, []uint8{2}, 0, 0, 1)}}
	f.Add("nodes", object{"name": "hip", "children": []int{2}, "matrix": mgl32.Translate3D(1, 2, 3)})
	f.Add("nodes", object{"name": "knee", "scale": []int{-1, 1, 1}})
	identity := mgl32.Ident4()
	f.At("nodes", 0)["skin"] = f.Add("skins", object{"joints": []int{1, 2}, "inverseBindMatrices": f.Floats("MAT4", append(identity[:], identity[:]...)...)})
	f.Root["scene"] = f.Add("scenes", object{"nodes": []int{0, 1}})
	f.Clip("bend",
		gltfwrite.Channel{Node: 2, Path: "rotation", Times: []float32{0, 1}, Values: []float32{0, 0, 0, 1, 0, 0, 1, 0}},
		gltfwrite.Channel{Path: "weights", Interpolation: "CUBICSPLINE", Times: []float32{0}, Values: []float32{0, 1, 0}})
	return f
}

func (f fixture) sparse(view any, count int, indices []uint8, xyz ...float32) int {
	return f.Add("accessors", object{"bufferView": view, "type": "VEC3", "componentType": 5126, "count": count, "sparse": object{
		"count":   len(indices),
		"indices": object{"bufferView": gltfwrite.View(f.File, indices...), "componentType": 5121},
		"values":  object{"bufferView": gltfwrite.View(f.File, xyz...)},
	}})
}

func pixel(c color.NRGBA) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	picture.SetNRGBA(0, 0, c)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		panic(err)
	}
	return file.Bytes()
}

func readBytes(data []byte) (*gltf.Model, error) {
	return gltf.Read(fstest.MapFS{"hero.glb": {Data: data}}, "hero.glb")
}

func (f fixture) read(t *testing.T) *gltf.Model {
	t.Helper()
	model, err := readBytes(f.GLB())
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func (f fixture) part(t *testing.T) gltf.Part {
	t.Helper()
	return f.read(t).Meshes[0].Parts[0]
}

func positions(mesh *render.Mesh) (list []mgl32.Vec3) {
	for _, index := range mesh.Indices {
		list = append(list, mesh.Vertices[index].Position)
	}
	return list
}

func want[T any](t *testing.T, what string, got, wanted T) {
	t.Helper()
	sameImage := cmp.Comparer(func(a, b *render.Image) bool {
		return a == b || a != nil && b != nil && a.Sampler == b.Sampler && bytes.Equal(a.Pixels().Pix, b.Pixels().Pix)
	})
	if diff := cmp.Diff(wanted, got, cmpopts.EquateApprox(0, 1e-4), cmpopts.IgnoreUnexported(render.Mesh{}), sameImage); diff != "" {
		t.Errorf("%s (-wanted +got):\n%s", what, diff)
	}
}
