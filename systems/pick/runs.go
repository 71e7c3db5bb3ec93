package pick

import (
	"maps"
	"slices"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/vec"
)

// runIndices is how many indices, at three a triangle, share a box.
const runIndices = 3 * 64

// runs is a box around each run of a mesh's triangles. Neighbours in a mesh are
// mostly neighbours in space, so a ray misses nearly all of the boxes.
type runs struct {
	version uint64
	boxes   []render.Bounds
}

// runCache is kept beside the world.
type runCache struct{ of map[*render.Mesh]runs }

func hitMesh(w *ecs.World, ray render.Ray, m *render.Mesh) (distance float32, hit bool) {
	if len(m.Indices) <= 4*runIndices || m.Primitive != render.Triangles {
		return ray.HitMesh(m)
	}
	if _, near := ray.HitBounds(m.Bounds()); !near {
		return 0, false
	}
	part := *m
	for i, box := range boxesOf(w, m) {
		if enter, ok := ray.HitBounds(box); !ok || hit && enter > distance {
			continue
		}
		part.Indices = m.Indices[i*runIndices : min((i+1)*runIndices, len(m.Indices))]
		if d, ok := ray.HitMesh(&part); ok && (!hit || d < distance) {
			distance, hit = d, true
		}
	}
	return distance, hit
}

func boxesOf(w *ecs.World, m *render.Mesh) []render.Bounds {
	cache := ecs.Attached[runCache](w)
	if cache == nil {
		cache = &runCache{map[*render.Mesh]runs{}}
		ecs.Attach(w, cache)
	}
	if r, ok := cache.of[m]; ok && r.version == m.Version() {
		return r.boxes
	}
	maps.DeleteFunc(cache.of, func(old *render.Mesh, _ runs) bool { return old.Released() })
	r := runs{version: m.Version()}
	slack := float32(vec.Len(m.Bounds().Size()) * 1e-5) // so that rounding loses no ray along a box's side
	for run := range slices.Chunk(m.Indices, runIndices) {
		box := render.Bounds{Min: m.Vertices[run[0]].Position, Max: m.Vertices[run[0]].Position}
		for _, i := range run {
			for axis, v := range m.Vertices[i].Position {
				box.Min[axis], box.Max[axis] = min(box.Min[axis], v-slack), max(box.Max[axis], v+slack)
			}
		}
		r.boxes = append(r.boxes, box)
	}
	cache.of[m] = r
	return r.boxes
}
