package navmesh

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/solid"
)

// Atlas is a world's meshes, one for each size of agent that has asked lately.
type Atlas struct {
	// Exempt, if set, reports the colliders that are in nobody's way. BeforeLook, if set, lets it prepare.
	Exempt     func(solid.Collider) bool
	BeforeLook func()

	world *ecs.World
	looks int
	// rounds counts the ticks that have had a look, of which tick is the last.
	rounds int
	tick   uint64
	plane  components.Plane
	flat   solid.Flat
	space  solid.Space

	sceneries map[sceneryKey]*scenery
	meshes    map[meshKey]*Mesh
}

type meshKey struct {
	agent Agent
	tall  bool
	plane components.Plane
	// A slice is for an agent among 3D colliders that has none to stand on. Its feet are at a height.
	slice bool
	feet  float32
}

// AtlasOf returns the world's atlas.
func AtlasOf(w *ecs.World) *Atlas {
	a := ecs.Attached[Atlas](w)
	if a == nil {
		a = &Atlas{world: w, sceneries: map[sceneryKey]*scenery{}, meshes: map[meshKey]*Mesh{}}
		ecs.Attach(w, a)
	}
	return a
}

// Look has the next questions find the colliders as they are now, for agents on a plane.
// Meshes, spots and goals from before are then out of date.
func (a *Atlas) Look(plane components.Plane) {
	a.looks++
	if tick := peteca.Clock(a.world).Tick; tick != a.tick {
		a.tick = tick
		a.rounds++
	}
	a.plane, a.flat, a.space = plane, solid.FlatOf(a.world), nil
	if a.flat != nil && a.flat.Plane() != plane {
		a.flat = nil
	}
	if plane == components.Ground {
		a.space = solid.SpaceOf(a.world)
	}
	if a.space != nil && !a.anyInSpace() {
		a.space = nil
	}
	if a.BeforeLook != nil {
		a.BeforeLook()
	}
}

func (a *Atlas) anyInSpace() bool {
	for range a.space.Colliders(solid.Filter{Scenery: true}) {
		return true
	}
	return false
}

// LookAtColliders is Look on the plane of the colliders: the ground if any is 3D.
func (a *Atlas) LookAtColliders() {
	a.Look(components.Ground)
	if flat := solid.FlatOf(a.world); a.space == nil && flat != nil {
		a.plane, a.flat = flat.Plane(), flat
	}
}

// Mesh returns the mesh for agents of a size.
func (a *Atlas) Mesh(agent Agent) *Mesh {
	key := meshKey{agent: agent.class(), tall: a.space != nil, plane: a.plane}
	if !key.tall {
		key.agent = Agent{Radius: key.agent.Radius, Ignore: agent.Ignore}
	}
	return a.mesh(key)
}

// Enter returns the spot for an agent of a mesh at a position, and the mesh that the spot is in. That
// is another if the agent is among 3D colliders and has none beneath it: it then walks at its own height.
func (a *Atlas) Enter(m *Mesh, position mgl32.Vec3) (*Mesh, Spot) {
	p := m.onPlane(position)
	if s, ok := m.under(p, position[1]); ok {
		return m, s
	}
	if !m.layered || m.grounded(p, position[1]) {
		if s, ok := m.nearest(position, anyRegion); ok {
			return m, s
		}
	}
	step := powerOfTwo(float64(m.agent.Height) / 16)
	feet := snap(clamp(float64(position[1]), -farthestPiece, farthestPiece), step)
	if math.IsNaN(feet) {
		feet = 0
	}
	m = a.mesh(meshKey{agent: m.agent, tall: true, plane: components.Ground, slice: true, feet: float32(feet)})
	s, _ := m.Locate(position) // a flat mesh has room beyond its pieces
	return m, s
}

func (a *Atlas) mesh(key meshKey) *Mesh {
	m := a.meshes[key]
	if m == nil {
		a.dropUnused()
		m = a.newMesh(key)
		a.meshes[key] = m
	}
	if m.looked != a.looks {
		if m.looked = a.looks; m.scenery.looked != a.looks {
			m.scenery.look(a)
		}
		m.update()
	}
	if m.used != a.rounds {
		m.used = a.rounds
		m.fields.age()
	}
	return m
}

func (a *Atlas) newMesh(key meshKey) *Mesh {
	of := sceneryKey{key.agent.Ignore, key.plane, key.tall}
	s := a.sceneries[of]
	if s == nil {
		s = &scenery{sceneryKey: of, bodies: map[uint64]*body{}}
		a.sceneries[of] = s
	}
	radius := float64(key.agent.Radius)
	m := &Mesh{agent: key.agent, scenery: s, second: 1, hair: max(radius/8192, 1e-6), slack: max(radius/64, 1e-5), changes: []box{{}}}
	if key.plane == components.Ground {
		m.second = 2
	}
	switch {
	case key.slice:
		m.maker = &sliceMaker{newFlatMaker(radius), key.feet + min(key.agent.StepHeight, float32(key.agent.Height/2)), key.feet + key.agent.Height}
	case key.tall:
		m.maker, m.layered = &voxelMaker{}, true
	default:
		m.maker = newFlatMaker(radius)
	}
	s.meshes = append(s.meshes, m)
	return m
}

// dropUnused keeps an agent that grows or rises from leaving a mesh behind at each size.
func (a *Atlas) dropUnused() {
	const kept, lately = 8, 120 // meshes, and rounds
	if len(a.meshes) < kept {
		return
	}
	for key, m := range a.meshes {
		if s := m.scenery; a.rounds-m.used > lately {
			delete(a.meshes, key)
			if s.meshes = slices.DeleteFunc(s.meshes, func(o *Mesh) bool { return o == m }); len(s.meshes) == 0 {
				delete(a.sceneries, s.sceneryKey)
			}
		}
	}
}
