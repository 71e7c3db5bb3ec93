package bench

import (
	"testing"
	"testing/fstest"

	"github.com/peteca-engine/peteca/internal/gltfwrite"
	"github.com/peteca-engine/peteca/render/gltf"
)

// BenchmarkLoadModel reads a GLB of 500,000 vertices, and one of 50,000.
func BenchmarkLoadModel(b *testing.B) {
	b.Run("peteca", loadTerrain(500, 1000))
	b.Run("baseline", loadTerrain(50, 1000))
}

func loadTerrain(rows, columns uint32) func(*testing.B) {
	return func(b *testing.B) {
		var positions, normals, uvs []float32
		var indices []uint32
		for i := range rows * columns {
			x, z := float32(i%columns), float32(i/columns)
			positions, normals, uvs = append(positions, x, 0, z), append(normals, 0, 1, 0), append(uvs, x, z)
			if x > 0 && z > 0 {
				indices = append(indices, i, i-columns, i-1, i-1, i-columns, i-columns-1)
			}
		}
		f := gltfwrite.New()
		attributes := gltfwrite.Object{"POSITION": f.Floats("VEC3", positions...), "NORMAL": f.Floats("VEC3", normals...), "TEXCOORD_0": f.Floats("VEC2", uvs...)}
		primitive := gltfwrite.Object{"attributes": attributes, "indices": gltfwrite.Accessor(f, "SCALAR", indices...)}
		f.Add("nodes", gltfwrite.Object{"mesh": f.Add("meshes", gltfwrite.Object{"primitives": []gltfwrite.Object{primitive}})})
		files := fstest.MapFS{"terrain.glb": {Data: f.GLB()}}
		for b.Loop() {
			model, err := gltf.Read(files, "terrain.glb")
			expect(b, err, nil)
			vertices := model.Meshes[0].Parts[0].Mesh.Vertices
			expect(b, vertices[rows*columns-1].Position.Z(), float32(rows-1))
		}
	}
}
