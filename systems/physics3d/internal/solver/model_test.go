package solver

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/peteca-engine/peteca/render/gltf"
)

// samples returns the corners of the triangles of each mesh of the Kenney and KayKit models.
func samples(t *testing.T) (meshes [][]v3) {
	names, _ := filepath.Glob(filepath.Join(os.Getenv("PETECA_SAMPLES"), "gltf", "K*", "*.gl*"))
	if len(names) == 0 {
		t.Skip("PETECA_SAMPLES has no models")
	}
	for _, name := range names {
		model, err := gltf.Read(os.DirFS(filepath.Dir(name)), filepath.Base(name))
		if err != nil {
			t.Fatal(err)
		}
		var points []v3
		for _, part := range model.Meshes[0].Parts {
			for _, i := range part.Mesh.Indices {
				points = append(points, part.Mesh.Vertices[i].Position)
			}
		}
		meshes = append(meshes, points)
	}
	return meshes
}

func TestNothingRainsThroughAModel(t *testing.T) {
	for i, points := range samples(t) {
		l, d := newLab(t), newDice(uint64(i))
		model := l.mesh(NewMesh(points, nil))
		low, high := model.Mesh.Bounds()
		scale := 6 / v3(high).Sub(low).Len()
		l.add(BodyDef{Shapes: []Shape{model}, Scale: v3{-scale, scale, scale}, State: State{Position: v3{0, -high[1] * scale, 0}}})
		before, met := map[BodyID]v3{}, 0
		for j := range 12 {
			id := l.throw(v3{d.in(-1, 1), float32(j + 1), d.in(-1, 1)}, v3{0, d.in(-20, 0), 0}, d.convex(l, 0.8))
			_, before[id] = l.Mass(id)
		}
		for range 100 {
			l.run(1)
			met += len(l.AppendContacts(nil, 1))
			for id, from := range before {
				_, before[id] = l.Mass(id)
				if hit := l.CastRay(Ray{From: from, To: before[id], Filter: Filter{Kinds: 1 << Static}}); hit.Found {
					t.Fatalf("body %d went through model %d at %v", id, i, hit.Point)
				}
			}
		}
		if met == 0 {
			t.Errorf("nothing met model %d", i)
		}
	}
}

func TestTheHullOfAModelComesToRest(t *testing.T) {
	l, d := newLab(t), newDice(1)
	l.ok(l.Configure(Settings{Gravity: v3{0, -gravity, 0}, Sleep: true}))
	l.wall(v3{}, l.field(60, level))
	for i, points := range samples(t) {
		at := State{Position: v3{float32(5*i - 20), 3, 0}, Rotation: d.rotation()}
		l.add(BodyDef{Kind: Dynamic, SpinDrag: 1, Shapes: []Shape{l.mesh(NewHull(points))}, State: at})
	}
	l.run(600)
	for id := BodyID(2); l.lookup(id) != nil; id++ {
		if l.want("the lowest corner", l.lowest(id), 0, Slop); !l.Asleep(id) {
			t.Errorf("hull %d is still at %+v", id, l.State(id))
		}
	}
}
