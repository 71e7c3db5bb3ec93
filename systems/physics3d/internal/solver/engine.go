// Package solver is a rigid-body engine for three dimensions, in pure Go. It gives
// the same bits on every architecture and for any number of workers, and keeps its
// whole state, but for shared meshes, in a snapshot.
//
// Its method is that of the 2D engine: the soft step of Box2D version 3, by Erin Catto.
// It works in metres, kilograms, seconds and radians. The manual's page on the
// Go engine says how it works and where its limits lie.
package solver

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/crew"
	"github.com/peteca-engine/peteca/systems/internal/bvh"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/wide"
)

type (
	vec  = geom3.Vec
	mat  = geom3.Mat
	quat = geom3.Quat
)

func quatOf(q mgl32.Quat) quat  { return quat{V: geom3.Of(q.V), W: q.W}.Unit() }
func mglQuat(q quat) mgl32.Quat { return mgl32.Quat{V: q.V.Array(), W: q.W} }

// Engine simulates bodies. Make one with [New]. It is not safe for concurrent use,
// even by queries, and a step in which no contact is new allocates nothing.
//
// A method that returns an error has changed nothing. Ids start at 1 and may be given
// out again after a removal; one that is not in use is ignored, except by AddJoint.
type Engine struct {
	state
	workers int
	// retired is the state that the last restore replaced. The next one decodes
	// into its memory, so that rolling back in every frame makes no garbage.
	retired state

	// Everything below is rebuilt from the state, or is scratch.
	fixed, moving bvh.Tree3 // the fat boxes of static shapes, and of the others
	slots         wide.Bodies
	paths         []path // by slot
	plan          plan
	parts         []*part
	crew          crew.Crew[*Engine, part]
	islands       rigid.Islands
	touches       rigid.Touches[contact]
	links         []link
	rows          []row
	keys          []uint64
	sorter        rigid.Sorter[contact]
	found         []int32
	boxes         []bvh.Entry3
	meshes        map[uint64]*Mesh
	near          []solid.Hit
	collider      solid.Collider // for queries
}

// state is what a snapshot restores. In bodies, shapes and joints an id is an
// index, and zero ends a list; body 0 is the unmoving world.
type state struct {
	settings Settings
	steps    uint32
	dt       float32 // of the last step

	bodies rigid.Pool[body]
	shapes rigid.Pool[shape]
	joints rigid.Pool[joint]
	stirs  []stir // by body

	// There is a contact for each pair of shapes whose fat boxes overlap, outside heaps. Those
	// with no body awake are dormant, and cost a step nothing.
	contacts, dormant []contact
	sorted            int32 // how many of contacts are in the order of their first shape
	parted            int32 // how many of contacts wait to be dropped
	untidy            bool  // a body woke, slept, was removed, or is static and was placed

	moved          []Motion
	events, raised []Event // of the last step, and since
	broken         []JointID

	awake       []int32 // the body in each slot from 1 on
	awakeJoints []int32
	jointed     []int32 // awake bodies that have a joint
	awakeStale  bool
	sensors     int     // how many shapes are
	refitted    []int32 // shapes whose fat box changed since pairs were last sought
	owed        []int32 // shapes in a heap that lack a contact with some that they overlap
	lacking     []int32 // shapes that a restore left without their mesh
	placed      []int32 // static bodies that were moved since the last step
	removed     []int32 // bodies whose contacts have not yet been ended
}

// New returns an engine with no bodies and no gravity, which steps on the
// calling goroutine.
func New() *Engine {
	e := &Engine{workers: 1}
	e.bodies, e.shapes, e.joints, e.stirs = rigid.NewPool[body](), rigid.NewPool[shape](), rigid.NewPool[joint](), make([]stir, 1)
	e.bodies.All[0].rot.W = 1
	return e
}

// SetWorkers lets a step use up to n cores, if it has enough bodies to share
// out. The results are the same for any n. No goroutine outlives a step.
func (e *Engine) SetWorkers(n int) { e.workers = max(n, 1) }

// Configure replaces the settings and wakes every body.
func (e *Engine) Configure(settings Settings) error {
	if !geom3.Of(settings.Gravity).Within(Limit) {
		return fmt.Errorf("gravity is %v: it must be a number within %v", settings.Gravity, Limit)
	}
	e.settings = settings
	for id := range e.bodies.All {
		e.wake(int32(id))
	}
	return nil
}

// Step advances time by dt seconds; it does nothing unless dt is positive.
// However fast it goes, a dynamic body does not pass through a static one.
func (e *Engine) Step(dt float32) {
	if !(dt > 0) {
		return
	}
	e.setStep(min(max(dt, 1e-9), Limit))
	e.tidy()
	e.listAwake()
	e.crew.Start(e.hire())
	defer e.crew.Stop()

	ended := len(e.raised)
	e.findPairs()
	e.updateContacts()
	e.dropRenewals(ended)
	e.sleep()
	e.tidy()
	e.listAwake()
	e.solve()
	e.finish()

	e.events, e.raised = e.raised, e.events[:0]
	e.touches.Fresh = false
	e.steps++
}

// Moved lists the dynamic and kinematic bodies that were awake in the last step.
// The slice is valid until the next one.
func (e *Engine) Moved() []Motion { return e.moved }

// Events lists, in order, the contacts that began or ended in the last step or since the
// one before. Each begin is followed by exactly one end; falling asleep ends nothing.
// The slice is valid until the next step.
func (e *Engine) Events() []Event { return e.events }
