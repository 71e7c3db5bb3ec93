package bvh

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/peteca-engine/peteca/systems/internal/geom"
)

func anyBox(r *rand.Rand) geom.Box {
	at := geom.Vec{X: float32(r.IntN(100)), Y: float32(r.IntN(100))}
	return geom.Box{Min: at, Max: at.Add(geom.Vec{X: float32(r.IntN(9)), Y: float32(r.IntN(9))})}
}

// crosses walks a ray that keeps off whole numbers in short strides.
func crosses(box geom.Box, from, run geom.Vec) bool {
	for i := range 200 {
		if at := from.Along(run, float32(i)/200); box.Holds(geom.Box{Min: at, Max: at}) {
			return true
		}
	}
	return false
}

func checkQueries(t *testing.T, r *rand.Rand, tree *Tree, boxes map[int32]geom.Box) {
	area := anyBox(r)
	from, run := area.Min.Add(geom.Vec{X: 0.3, Y: 0.45}), geom.Vec{X: float32(r.IntN(5)-2) * 20, Y: float32(r.IntN(5)-2) * 20}
	tree.Commit()
	found := tree.AppendOverlaps(nil, area)
	var want, visited []int32
	tree.Cast(from, run, 1, func(id int32) float32 { visited = append(visited, id); return 1 })
	for id, box := range boxes {
		if box.Overlaps(area) {
			want = append(want, id)
		}
		if seen := slices.Contains(visited, id); !seen && crosses(box, from, run) || seen && !crosses(box.Grow(0.5), from, run) {
			t.Fatalf("the ray from %v along %v visited %v: %t", from, run, box, seen)
		}
	}
	slices.Sort(found)
	if slices.Sort(want); !slices.Equal(found, want) {
		t.Fatalf("%v overlaps %v, want %v", area, found, want)
	}
}

func TestQueriesAgreeWithBruteForce(t *testing.T) {
	for _, portable := range []bool{false, true} {
		r, tree, boxes := rand.New(rand.NewPCG(1, 0)), Tree{Portable: portable}, map[int32]geom.Box{}
		for range 5000 {
			id, box := r.Int32N(400), anyBox(r)
			_, present := boxes[id]
			switch boxes[id] = box; {
			case !present:
				tree.Insert(id, box)
			case r.IntN(3) == 0:
				tree.Remove(id)
				delete(boxes, id)
			default:
				tree.Move([]Entry{{box, id}})
			}
			if r.IntN(20) == 0 {
				checkQueries(t, r, &tree, boxes)
			}
		}
	}
}

func (t *Tree) depth(index int32) (deepest int) {
	for lane, child := range t.nodes[index].child {
		if t.nodes[index].used>>lane&1 != 0 && child >= 0 {
			deepest = max(deepest, t.depth(child))
		}
	}
	return deepest + 1
}

func TestAwkwardBoxesKeepItShallow(t *testing.T) {
	for name, place := range map[string]func(i int32) float32{
		"in one place": func(int32) float32 { return 1 },
		"in a row":     func(i int32) float32 { return float32(i) },
		"ever nearer":  func(i int32) float32 { return 1 / float32(uint64(1)<<(i%64)) },
	} {
		var tree Tree
		const count = 5000
		for id := range int32(count) {
			tree.Insert(id, geom.Box{Min: geom.Vec{X: place(id)}, Max: geom.Vec{X: place(id)}})
			tree.Commit()
		}
		if found := tree.AppendOverlaps(nil, geom.Box{}.Grow(count)); len(found) != count || tree.depth(0) > maxDepth {
			t.Errorf("with boxes %s it is %d deep and finds %d", name, tree.depth(0), len(found))
		}
	}
}
