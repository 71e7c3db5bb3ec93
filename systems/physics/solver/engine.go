// Package solver is a rigid-body engine in pure Go. It runs wherever Go does,
// browsers included, gives the same bits on every architecture and for any
// number of workers, and keeps its whole state in a snapshot.
//
// Its method is the soft step of Box2D version 3, by Erin Catto: substeps with
// soft contacts and a relaxing pass, over contacts that are coloured.
//
// A game reaches it through package physics, whose default engine it is. To
// simulate with no world around, call [New] and the methods of [engine.Engine].
// The manual's solver page says how it works and where its limits lie.
package solver

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/crew"
	"github.com/peteca-engine/peteca/systems/internal/bvh"
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/internal/probe"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

// Engine implements [engine.Engine], whose comments are the contract of its
// methods. Make one with [New].
type Engine struct {
	state
	workers int
	share   int    // the fewest awake bodies for a worker
	casts   uint64 // counts those that it has had
	// retired is the state that the last restore replaced. The next one decodes
	// into its memory, so that rolling back in every frame makes no garbage.
	retired state

	// Everything below is rebuilt from the state, or is scratch for one step.
	fixed, moving bvh.Tree // the fat boxes of static shapes, and of the others
	strays        bvh.Tree // the ways of the fast shapes that left their fat boxes in this step
	fast          []int32  // the bodies to sweep against others that move
	meetings      []meeting
	slots         wide.Bodies
	plan          plan
	parts         []*part
	crew          crew.Crew[*Engine, part]
	touches       rigid.Touches[contact]
	keys          []uint64
	sorter        rigid.Sorter[contact]
	islands       rigid.Islands
	palettes      []rigid.Palette // of the joints, by slot
	found         []int32
	boxes         []bvh.Entry
	area          [2 * geom.MaxCorners]geom.Corner
	probe         probe.Probe
}

// state is what a snapshot restores. In bodies, shapes and joints an id is an
// index, and zero ends a list; body 0 is the unmoving world.
type state struct {
	settings engine.Settings
	steps    uint32
	dt       float32 // of the last step
	cast     uint64  // the same in two states of an engine that have the same bodies and shapes

	bodies  rigid.Pool[body]
	shapes  rigid.Pool[shape]
	joints  rigid.Pool[joint]
	corners []geom.Corner // the memory of restored shapes
	stirs   []stir        // by body

	// There is a contact for each pair of shapes whose fat boxes overlap, outside heaps. Those
	// with no body awake are dormant, and cost a step nothing.
	contacts, dormant []contact
	sorted            int32 // how many of contacts are in the order of their first shape
	parted            int32 // how many of contacts wait to be dropped
	untidy            bool  // a body woke, slept, was removed, or is static and was placed

	moved          []engine.Motion
	events, raised []engine.Event // of the last step, and since

	awake       []int32 // the body in each slot from 1 on
	awakeJoints []awakeJoint
	awakeStale  bool
	census      census
	loaded      bool    // the slots still hold the awake bodies' velocities, gravity and drag
	refitted    []int32 // shapes whose fat box changed since pairs were last sought
	owed        []int32 // shapes in a heap that lack a contact with some that they overlap
	placed      []int32 // static bodies that were moved since the last step
	removed     []int32 // bodies whose contacts have not yet been ended
}

var _ engine.Engine = (*Engine)(nil)

// New returns an engine with no bodies and no gravity, which steps on the
// calling goroutine.
func New() *Engine {
	e := &Engine{workers: 1, share: bodiesPerWorker}
	e.bodies, e.shapes, e.joints, e.stirs = rigid.NewPool[body](), rigid.NewPool[shape](), rigid.NewPool[joint](), make([]stir, 1)
	e.bodies.All[0].rot = geom.Rot{C: 1}
	return e
}

// SetWorkers lets a step use up to n cores, if it has enough bodies to share
// out. The results are the same for any n. No goroutine outlives a step.
func (e *Engine) SetWorkers(n int) { e.workers = max(n, 1) }

// Configure replaces the settings and wakes every body.
func (e *Engine) Configure(settings engine.Settings) error {
	if err := settings.Validate(); err != nil {
		return err
	}
	e.settings, e.loaded = settings, false
	for id := range e.bodies.All {
		e.wake(int32(id))
	}
	return nil
}

// Step advances time by dt seconds.
func (e *Engine) Step(dt float32) {
	if !(dt > 0) {
		return
	}
	e.setStep(geom.Clamp(dt, 1e-9, engine.Limit))
	e.tidy()
	e.listAwake()
	e.crew.Start(e.hire())
	defer e.crew.Stop()

	e.findPairs()
	e.updateContacts()
	e.sleep()
	e.tidy()
	e.listAwake()
	e.solve()
	e.finish()

	e.events, e.raised = e.raised, e.events[:0]
	e.touches.Fresh = false
	e.steps++
}

// Moved lists the bodies that were awake in the last step.
func (e *Engine) Moved() []engine.Motion { return e.moved }

// Events lists the contacts that began or ended in the last step.
func (e *Engine) Events() []engine.Event { return e.events }

// Close removes every body and frees the engine's memory.
func (e *Engine) Close() error {
	casts := e.casts
	*e = *New()
	e.casts = casts
	e.recast()
	return nil
}

func vecOf(v mgl32.Vec2) geom.Vec { return geom.Vec{X: v[0], Y: v[1]} }
func vec2(v geom.Vec) mgl32.Vec2  { return mgl32.Vec2{v.X, v.Y} }
