package gltf_test

import (
	"image/color"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/peteca-engine/peteca/internal/gltfwrite"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/gltf"
)

func (f fixture) withLights(lights ...object) fixture {
	f.Root["extensions"] = object{"KHR_lights_punctual": object{"lights": lights}}
	f.Add("nodes", object{"extensions": object{"KHR_lights_punctual": object{"light": len(lights) - 1}}})
	return f
}

func TestLightsAreRead(t *testing.T) {
	m := triangle().withLights(
		object{"type": "point", "intensity": 4 * math.Pi, "color": []int{1, 0, 0}},
		object{"type": "spot", "name": "torch", "range": 5, "spot": object{"innerConeAngle": 0.2}},
		object{"type": "directional", "intensity": math.Pi},
	).read(t)
	want(t, "the lights", m.Lights, []gltf.Light{
		{Color: render.Hex(0xff0000), Intensity: 4, Range: 32},
		{Name: "torch", Color: render.White, Intensity: 1 / math.Pi, Range: 5, Angle: math.Pi / 4, InnerAngle: 0.2},
		{Color: render.White, Intensity: 1, Directional: true},
	})
	want(t, "the nodes' lights", []int{m.Nodes[0].Light, m.Nodes[1].Light}, []int{gltf.None, 2})

	blender := triangle().withLights(object{"type": "directional", "intensity": 683 * math.Pi}).read(t)
	want(t, "a sun in lux", blender.Lights[0].Intensity, 1)
}

func TestABadLightIsNamed(t *testing.T) {
	for message, f := range map[string]fixture{
		`lights[0]: there is no type "area"`: triangle().withLights(object{"type": "area"}),
		"is negative":                        triangle().withLights(object{"type": "point", "intensity": -1}),
		"color has 1 numbers":                triangle().withLights(object{"type": "point", "color": []int{1}}),
	} {
		if _, err := readBytes(f.GLB()); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %s", err, message)
		}
	}
}

func TestOnlyReadPhysicalKeepsTheSurface(t *testing.T) {
	f := triangle()
	texture := func(c color.NRGBA) int {
		return f.Add("textures", object{"source": f.Add("images", object{"uri": gltfwrite.DataURI("image/png", pixel(c))})})
	}
	packed := texture(color.NRGBA{1, 2, 3, 0})
	f.primitive["material"] = f.Add("materials", object{
		"pbrMetallicRoughness": object{"roughnessFactor": 0.25, "metallicRoughnessTexture": object{"index": packed}},
		"occlusionTexture":     object{"index": packed, "strength": 0.5},
		"normalTexture":        object{"index": texture(color.NRGBA{4, 5, 6, 255}), "scale": 2},
	})
	want(t, "the matte material", *f.part(t).Material, render.Material{Color: render.White})

	model, err := gltf.ReadPhysical(fstest.MapFS{"a.glb": {Data: f.GLB()}}, "a.glb")
	if err != nil {
		t.Fatal(err)
	}
	m := model.Meshes[0].Parts[0].Material
	want(t, "the factors", []float32{float32(m.Shading), m.Metalness, m.Roughness, m.Occlusion, m.NormalScale}, []float32{float32(render.Physical), 1, 0.25, 0.5, 2})
	want(t, "the texels", append(m.SurfaceTexture.Pixels().Pix, m.NormalTexture.Pixels().Pix...), []uint8{1, 2, 3, 255, 4, 5, 6, 255})
}
