package bvh

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

func anyBox3(r *rand.Rand) geom3.Box {
	point := func(n int) geom3.Vec {
		return geom3.Vec{X: float32(r.IntN(n)), Y: float32(r.IntN(n)), Z: float32(r.IntN(n))}
	}
	at := point(40)
	return geom3.Box{Min: at, Max: at.Add(point(9))}
}

func checkQueries3(t *testing.T, r *rand.Rand, tree *Tree3, boxes map[int32]geom3.Box) {
	// Along one axis, a moving box meets just what its sweep overlaps.
	area, run := anyBox3(r).Grow(0.25), [3]float32{}
	run[r.IntN(3)] = float32(r.IntN(41) - 20)
	swept := area.Sweep(geom3.Of(run))
	tree.Commit()
	found := tree.AppendOverlaps(nil, swept)
	var want, visited []int32
	tree.Cast(area, geom3.Of(run), 1, func(id int32) float32 { visited = append(visited, id); return 1 })
	for id, box := range boxes {
		if box.Overlaps(swept) {
			want = append(want, id)
		}
	}
	slices.Sort(found)
	slices.Sort(visited)
	if slices.Sort(want); !slices.Equal(found, want) || !slices.Equal(visited, want) {
		t.Fatalf("%v overlaps %v and visits %v, want %v", swept, found, visited, want)
	}
}

func TestQueriesInSpaceAgreeWithBruteForce(t *testing.T) {
	for _, portable := range []bool{false, true} {
		r, tree, boxes := rand.New(rand.NewPCG(1, 0)), Tree3{}, map[int32]geom3.Box{}
		tree.SetPortable(portable)
		checkQueries3(t, r, &tree, boxes)
		for range 5000 {
			id, box := r.Int32N(400), anyBox3(r)
			_, present := boxes[id]
			switch boxes[id] = box; {
			case !present:
				tree.Insert(id, box)
			case r.IntN(3) == 0:
				tree.Remove(id)
				delete(boxes, id)
			default:
				tree.Move([]Entry3{{box, id}})
			}
			if r.IntN(10) == 0 {
				checkQueries3(t, r, &tree, boxes)
			}
		}
	}
}
