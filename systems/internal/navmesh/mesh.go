// Package navmesh finds ways among colliders. A [Mesh] covers the places where an
// agent's centre can be with convex cells, in the leaves of a quadtree. Among flat
// colliders the cells are exact. Among 3D ones they come from columns of voxels, as
// in Mikko Mononen's Recast.
//
// All of it is a cache. An answer follows from the colliders and the question
// alone, so nothing here is hashed, saved or rolled back.
package navmesh

import (
	"cmp"
	"math"

	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/internal/solid"
)

// Agent is the size of what walks. See package navigation, whose Agent converts to it.
type Agent struct {
	Radius, Height, StepHeight, MaxSlope float32
	Ignore                               solid.Layers
}

// UsualHeight is that of an agent which gives none.
const UsualHeight = 1.8

// Check notes the fields that are out of their range.
func (a *Agent) Check(check *setting.Check) {
	check.Amount("Radius", a.Radius)
	check.Amount("Height", a.Height)
	check.Number("StepHeight", a.StepHeight)
	check.Within("MaxSlope", a.MaxSlope, math.Pi/2, "from 0 to π/2 radians")
}

// class fills in the defaults, and rounds the sizes up so that agents of nearly one size share a mesh.
func (a Agent) class() Agent {
	a.Radius, a.Height = roundUp(min(a.Radius, farthestPiece)), roundUp(min(cmp.Or(a.Height, UsualHeight), farthestPiece))
	a.StepHeight = max(cmp.Or(a.StepHeight, 0.35), 0)
	a.MaxSlope = cmp.Or(a.MaxSlope, 50*math.Pi/180)
	return a
}

// roundUp keeps five significant bits, and so adds at most a sixteenth.
func roundUp(v float32) float32 {
	const dropped = 1<<19 - 1
	return math.Float32frombits((math.Float32bits(v)&^(1<<31) + dropped) &^ dropped)
}

// Mesh is where agents of one size can go.
type Mesh struct {
	agent   Agent
	scenery *scenery
	maker   maker
	second  int // the index in a position of the plane's second axis
	// layered meshes have floors, of which two side by side are joined if they are within climb.
	layered bool
	climb   float32
	// hair is the error that a walk forgives, and slack the gain in length that a search ignores.
	hair, slack float64
	spacing     float64 // of the anchors of goals

	root    tile
	changes []box // since the tiles were made
	// looked and used are the last look, and the last round, in which it was asked for.
	looked, used int

	places          []place
	nodes           []node
	links, unsorted []link
	joints          []joint
	visits          []int32

	fields fields
	aimed  search
}

// update brings the mesh up to date with its scenery.
func (m *Mesh) update() {
	if len(m.changes) == 0 {
		return
	}
	if v, ok := m.maker.(*voxelMaker); ok {
		if v.fit(m.agent, m.scenery) {
			m.root = tile{}
		}
		m.climb = v.climb
	}
	half, bounds := m.maker.unit(), m.scenery.bounds.grown(2*m.maker.margin())
	for half < max(-bounds.low.x, -bounds.low.y, bounds.high.x, bounds.high.y) {
		half *= 2
	}
	if m.root.side != 2*half {
		m.root = tile{corner: point{-half, -half}, side: 2 * half, box: box{point{-far, -far}, point{far, far}}}
		m.changes = append(m.changes[:0], m.root.box)
	}
	m.spacing = powerOfTwo(max(4*float64(m.agent.Radius), m.maker.unit()/4))
	if m.agent.Radius == 0 {
		m.spacing = max(m.spacing, powerOfTwo(m.root.side/512))
	}
	m.renew(&m.root, m.scenery.pieces, m.changes)
	m.changes = m.changes[:0]
	m.connect()
	m.fields.forget()
}

// changed notes that pieces have come or gone.
func (m *Mesh) changed(boxes []box) {
	const most = 4096 // for a mesh that nothing asks for
	if m.changes = append(m.changes, boxes...); len(m.changes) > most {
		m.changes = append(m.changes[:0], box{point{-far, -far}, point{far, far}})
	}
}

// Layered reports whether the mesh has floors at heights of their own.
func (m *Mesh) Layered() bool { return m.layered }
