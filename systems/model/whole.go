package model

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/gltf"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/vec"
)

// wholes keeps, for each scene that a collider has asked for, all its triangles at rest.
type wholes map[string]*render.Mesh

// merging guards them all, as worlds may share a model.
var merging sync.Mutex

func offerWholes(w *ecs.World) {
	solid.OfferInstances(w, func(e ecs.Entity) (look solid.Look) {
		if in, is := ecs.Lookup[Instance](w, e); is {
			look.Exists, look.Hidden = true, in.Hidden
			if m := in.Model.Get(w); m != nil {
				look.Mesh = m.whole(in.Scene)
			}
		}
		return look
	})
}

func (m *Model) whole(scene string) *render.Mesh {
	merging.Lock()
	defer merging.Unlock()
	if m.wholes == nil {
		m.wholes = wholes{}
	}
	if m.wholes[scene] == nil {
		m.wholes[scene] = m.merge(scene)
	}
	return m.wholes[scene]
}

func (m *Model) merge(scene string) *render.Mesh {
	p := poser{places: make([]mgl32.Mat4, len(m.nodes))}
	for _, i := range m.order {
		p.places[i] = restOf(&m.Data.Nodes[i]).Matrix()
		if parent := m.Data.Nodes[i].Parent; parent != gltf.None {
			p.places[i] = vec.Mul4(p.places[parent], p.places[i])
		}
	}
	whole := &render.Mesh{}
	shown, _ := m.shownIn(scene) // building the instance reports a scene that is missing
	for _, i := range m.order {
		if node := &m.Data.Nodes[i]; shown[i] && node.Mesh != gltf.None {
			for index, given := range m.Data.Meshes[node.Mesh].Parts {
				p.joints = p.palette(p.joints[:0], m, part{node: i, index: index})
				p.addTo(whole, given.Mesh, node.Weights, &p.places[i])
			}
		}
	}
	whole.Bounds() // measured now, as it is only read from here on
	return whole
}

func (p *poser) addTo(whole, mesh *render.Mesh, weights []float32, place *mgl32.Mat4) {
	if mesh.Primitive != render.Triangles {
		return
	}
	base, second := uint32(len(whole.Vertices)), 1
	if len(p.joints) == 0 && vec.Det(*place) < 0 { // a mirror turns the triangles round
		second = 2
	}
	for i := range mesh.Vertices {
		whole.Vertices = append(whole.Vertices, render.Vertex{Position: p.vertex(mesh, i, weights, place)})
	}
	for i := 0; i+2 < len(mesh.Indices); i += 3 {
		whole.Indices = append(whole.Indices, base+mesh.Indices[i], base+mesh.Indices[i+second], base+mesh.Indices[i+3-second])
	}
}
