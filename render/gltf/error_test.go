package gltf_test

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image/color"
	"io/fs"
	"math"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/peteca-engine/peteca/internal/gltfwrite"
	"github.com/peteca-engine/peteca/render/gltf"
)

func wantError(t *testing.T, err error, wanted string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), "gltf: hero.glb") || !strings.Contains(err.Error(), wanted) {
		t.Errorf("got the error %v, and wanted the file and %q", err, wanted)
	}
}

func set(list string, index int, key string, value any) func(fixture) {
	return func(f fixture) { f.At(list, index)[key] = value }
}

func TestABrokenFileNamesThePlace(t *testing.T) {
	for wanted, spoil := range map[string]func(fixture){
		"materials[0]: images[0]: skin.png: file does not exist":        set("images", 0, "uri", "skin.png"),
		`"../skin.png" leaves the file system`:                          set("images", 0, "uri", "%2E%2E/skin.png"),
		`"C:\\art\\skin.png" is an absolute path`:                       set("images", 0, "uri", `C:\art\skin.png`),
		"images[0]: hero.glb: not a PNG":                                set("images", 0, "uri", "hero.glb"),
		"images[0]: the embedded data is damaged":                       set("images", 0, "uri", "data:image/png;base64,*"),
		"nodes[0]: meshes[7] is out of range: there are 1":              set("nodes", 0, "mesh", 7),
		"nodes[0]: skins[-1] is out of range":                           set("nodes", 0, "skin", -1),
		"nodes[2]: rotation has 3 numbers":                              set("nodes", 2, "rotation", []int{0, 0, 0}),
		"nodes.mesh cannot be string":                                   set("nodes", 0, "mesh", "cube"),
		"is its own ancestor: the nodes form a cycle":                   set("nodes", 2, "children", []int{1, 0}),
		"nodes[2] is a child of both nodes[0] and nodes[1]":             set("nodes", 0, "children", []int{2}),
		"scenes[0]: nodes[0.5] is out of range":                         set("scenes", 0, "nodes", []float32{0.5}),
		"uses joint 1, which is out of range: skins[0] has 1":           set("skins", 0, "joints", []int{1}),
		"primitives[0]: POSITION: accessors[0]: 4 elements from byte 0": set("accessors", 0, "count", 4),
		"NORMAL: accessors[1] has 2 elements, for 3 vertices":           set("accessors", 1, "count", 2),
		"bufferViews[0] has a byteStride of 4":                          set("bufferViews", 0, "byteStride", 4),
		"bufferViews[0]: 36 bytes from byte 9000 are out of range":      set("bufferViews", 0, "byteOffset", 9000),
		"element 2 is 3, which is out of range: there are 3 vertices": func(f fixture) {
			f.primitive["indices"] = gltfwrite.Accessor[uint8](f.File, "SCALAR", 0, 1, 3)
		},
		"sparse: index 0 is 3":             func(f fixture) { f.attributes["POSITION"] = f.sparse(0, 3, []uint8{3}, 0, 0, 0) },
		"element 0 is not a finite number": func(f fixture) { binary.LittleEndian.PutUint32(f.Data, math.Float32bits(float32(math.Inf(1)))) },
		"animations[1]: channels[0]: input: the times": func(f fixture) {
			f.Clip("", gltfwrite.Channel{Path: "weights", Times: []float32{1, 0}, Values: []float32{0, 0}})
		},
		"has 1 numbers, and 2 keys need 2": func(f fixture) {
			f.Clip("", gltfwrite.Channel{Path: "weights", Times: []float32{0, 1}, Values: []float32{0}})
		},
		"hero.glb needs KHR_draco_mesh_compression, which is not supported: export it uncompressed": func(f fixture) {
			f.Root["extensionsRequired"] = []string{"KHR_materials_unlit", "KHR_draco_mesh_compression"}
		},
		`it is glTF "1.0"`:     func(f fixture) { f.Root["asset"], f.Root["nodes"] = object{"version": "1.0"}, object{} },
		"has no asset.version": func(f fixture) { delete(f.Root, "asset") },
	} {
		f := everything()
		spoil(f)
		_, err := readBytes(f.GLB())
		wantError(t, err, wanted)
	}
}

func TestAFileCutAnywhereIsAnError(t *testing.T) {
	f := everything()
	for _, whole := range [][]byte{f.GLB(), f.Embedded()} {
		for n := range whole {
			_, err := readBytes(whole[:n])
			wantError(t, err, "cut short")
		}
	}
	_, err := gltf.Read(fstest.MapFS{"hero.glb": {Data: f.JSON("hero.bin")}, "hero.bin": {Data: f.Data[:10]}}, "hero.glb")
	wantError(t, err, "buffers[0]: hero.bin is cut short: it has 10 of")
}

func TestABombIsRefusedBeforeTheMemoryIsTaken(t *testing.T) {
	nothing := func(f fixture, count int) int {
		return f.Add("accessors", object{"type": "VEC3", "componentType": 5126, "count": count})
	}
	claiming := func(f fixture, side uint64) object {
		file := pixel(color.NRGBA{})
		binary.BigEndian.PutUint64(file[16:], side<<32|side)
		binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
		return object{"bufferView": gltfwrite.View(f.File, file...)}
	}
	for wanted, arm := range map[string]func(fixture){
		"MiB, and the limit is 512": func(f fixture) { f.attributes["POSITION"] = nothing(f, 2e9) },
		"its meshes and clips would take": func(f fixture) {
			f.attributes["POSITION"] = nothing(f, 1e5)
			f.At("meshes", 0)["primitives"] = slices.Repeat([]object{f.primitive}, 1000)
		},
		"the limit of 250000 primitives": func(f fixture) {
			f.At("meshes", 0)["primitives"] = slices.Repeat([]object{f.primitive}, 1000)
			f.Root["nodes"] = slices.Repeat([]object{{"mesh": 0}}, 1000)
		},
		"the limit of 1000 levels": func(f fixture) {
			for i := range 1000 {
				f.Add("nodes", object{"children": []int{i}})
			}
		},
		"the limit of 4000000 values": func(f fixture) { f.Root["extras"] = strings.Repeat(",", 4_000_001) },
		"the image is 30000x30000":    func(f fixture) { f.withTexture(claiming(f, 30000)) },
		"images[4]: the images together are over the limit": func(f fixture) {
			for range 5 {
				material := f.withTexture(claiming(f, 8192)).primitive["material"]
				f.Add("meshes", object{"primitives": []object{{"attributes": f.attributes, "material": material}}})
			}
			delete(f.primitive, "material")
		},
	} {
		f := triangle()
		arm(f)
		file := f.GLB()
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := readBytes(file)
		runtime.ReadMemStats(&after)
		wantError(t, err, wanted)
		if taken := after.TotalAlloc - before.TotalAlloc; taken > 8<<20 {
			t.Errorf("refusing with %q took %d MiB", wanted, taken>>20)
		}
	}
}

func TestOtherExportersFiles(t *testing.T) {
	samples := os.Getenv("PETECA_SAMPLES")
	if samples == "" {
		t.Skip("PETECA_SAMPLES does not name a folder of sample files")
	}
	files, read := os.DirFS(samples), 0
	err := fs.WalkDir(files, "gltf", func(name string, _ fs.DirEntry, err error) error {
		if extension := path.Ext(name); extension != ".gltf" && extension != ".glb" {
			return err
		}
		model, err := gltf.Read(files, name)
		switch read++; {
		case !strings.Contains(name, "Draco") && err == nil:
			drawAll(model)
		case !strings.Contains(name, "Draco"):
			return err
		case err == nil || !strings.Contains(err.Error(), "needs KHR_draco_mesh_compression"):
			return errors.Join(errors.New(name+" is not refused by name"), err)
		}
		return nil
	})
	if err != nil || read == 0 {
		t.Fatalf("after %d files: %v", read, err)
	}
}
