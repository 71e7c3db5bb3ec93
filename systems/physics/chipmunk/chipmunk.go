//go:build chipmunk && cgo

package chipmunk

/*
#cgo LDFLAGS: -lchipmunk -lm
#cgo noescape worldCastRays
#cgo nocallback worldCastRays
#cgo noescape bodiesSet
#cgo nocallback bodiesSet
#include "binding.h"
*/
import "C"

import (
	"cmp"
	"errors"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/internal/linkage"
	"github.com/peteca-engine/peteca/systems/physics/internal/probe"
)

// Each line compiles only if a C type has the size of the Go type that it mirrors.
var (
	_ [unsafe.Sizeof(engine.Motion{})]byte = [C.sizeof_Motion]byte{}
	_ [unsafe.Sizeof(engine.Event{})]byte  = [C.sizeof_Event]byte{}
	_ [unsafe.Sizeof(engine.Ray{})]byte    = [C.sizeof_Ray]byte{}
	_ [unsafe.Sizeof(engine.Hit{})]byte    = [C.sizeof_Hit]byte{}
	_ [unsafe.Sizeof(placed{})]byte        = [C.sizeof_Placed]byte{}
	_ [unsafe.Sizeof(engine.Area{})]byte   = [C.sizeof_Area]byte{}
	_ [unsafe.Sizeof(linkage.Row{})]byte   = [C.sizeof_Range]byte{}
)

// space keeps the ids, so that C never sees one that is not in use.
type space struct {
	c      *C.World
	bodies table[engine.BodyID, body]
	joints table[engine.JointID, joint]
	moved  []engine.Motion
	events []engine.Event

	probe   probe.Probe
	corners [geom.MaxCorners]geom.Corner
}

type body struct {
	kind   engine.Kind
	turns  bool
	joints []engine.JointID
}

// New returns an empty engine. It holds C memory until it is closed.
func New() engine.Engine { return &space{c: C.worldNew()} }

func (s *space) world() *C.World {
	if s.c == nil {
		panic("chipmunk: the engine is closed: make another with New")
	}
	return s.c
}

func (s *space) Configure(settings engine.Settings) error {
	if err := settings.Validate(); err != nil {
		return err
	}
	C.worldConfigure(s.world(), mirror[C.Vec](settings.Gravity), C.bool(settings.Sleep))
	return nil
}

func (s *space) AddBody(def engine.BodyDef) (engine.BodyID, error) {
	if err := def.Validate(); err != nil {
		return 0, err
	}
	id, mass := s.bodies.add(body{kind: def.Kind, turns: def.Kind == engine.Dynamic && !def.Upright}), engine.MassOf(def.Shapes)
	C.bodyAdd(s.world(), C.BodyDef{
		motion: mirror[C.Motion](engine.Motion{Tag: def.Tag, Body: id, State: def.State}),
		kind:   C.uint8_t(def.Kind), upright: C.bool(def.Upright),
		lift: C.float(def.AntiGravity), drag: C.float(def.Drag), spinDrag: C.float(def.SpinDrag),
		mass: C.float(mass.Total), inertia: C.float(mass.Inertia), centre: mirror[C.Vec](mass.Center),
	}, array[C.Shape](def.Shapes), C.int(len(def.Shapes)))
	return id, nil
}

func (s *space) RemoveBody(id engine.BodyID) {
	b := s.bodies.get(id)
	if b == nil {
		return
	}
	for len(b.joints) > 0 {
		s.RemoveJoint(b.joints[0])
	}
	C.bodyRemove(s.world(), C.uint32_t(id))
	s.bodies.remove(id)
}

func (s *space) SetStates(motions []engine.Motion) error {
	for i := range motions {
		if err := motions[i].Validate(); err != nil {
			return err
		}
	}
	C.bodiesSet(s.world(), array[C.Motion](motions), C.int(len(motions)))
	return nil
}

func (s *space) State(id engine.BodyID) engine.State {
	if s.bodies.get(id) == nil {
		return engine.State{}
	}
	return mirror[engine.State](C.bodyState(s.world(), C.uint32_t(id)))
}

func (s *space) Step(dt float32) {
	if dt > 0 && dt <= engine.Limit {
		s.moved = appendList(s.moved[:0], C.worldStep(s.world(), C.float(dt)))
		s.events = appendList(s.events[:0], C.worldTakeEvents(s.c))
		sortEnds(s.events)
	}
}

// sortEnds orders each run of end events. Chipmunk finds them in a table that is
// hashed by address, so their own order differs from one process to the next.
func sortEnds(events []engine.Event) {
	start := 0
	for i := range len(events) + 1 {
		if i == len(events) || events[i].Began {
			slices.SortFunc(events[start:i], func(a, b engine.Event) int {
				return cmp.Or(compareParts(a.A, b.A), compareParts(a.B, b.B))
			})
			start = i + 1
		}
	}
}

func compareParts(a, b engine.Part) int {
	return cmp.Or(cmp.Compare(a.Tag, b.Tag), cmp.Compare(a.Shape, b.Shape))
}

func (s *space) Moved() []engine.Motion { return s.moved }

func (s *space) Events() []engine.Event { return s.events }

func (s *space) AppendContacts(dst []engine.Contact, id engine.BodyID) []engine.Contact {
	if s.bodies.get(id) == nil {
		return dst
	}
	return appendList(dst, C.bodyContacts(s.world(), C.uint32_t(id)))
}

func (s *space) CastRays(rays []engine.Ray, hits []engine.Hit) {
	C.worldCastRays(s.world(), array[C.Ray](rays), array[C.Hit](hits[:len(rays)]), C.int(len(rays)))
}

func (s *space) AppendOverlaps(dst []engine.Part, area engine.Area) []engine.Part {
	if area.Validate() != nil {
		return dst
	}
	return appendList(dst, C.worldOverlaps(s.world(), mirror[C.Area](area)))
}

func (s *space) AppendCast(dst []engine.Hit, query engine.Query, to mgl32.Vec2) []engine.Hit {
	return s.probe.Cast(dst, s, &query, to)
}

func (s *space) AppendNear(dst []engine.Hit, query engine.Query, reach float32) []engine.Hit {
	return s.probe.Near(dst, s, &query, reach)
}

// placed is a shape as it is in the world.
type placed struct {
	part  engine.Part
	shape engine.Shape
}

// Offer lets a probe do the geometry, as Chipmunk casts nothing but circles.
func (s *space) Offer(p *probe.Probe, box geom.Box) {
	list := C.worldShapesIn(s.world(), mirror[C.Vec](box.Min), mirror[C.Vec](box.Max))
	for _, found := range unsafe.Slice((*placed)(list.items), list.count) {
		shape := &found.shape
		corners := s.corners[:shape.Count]
		for i := range corners {
			corners[i].P = mirror[geom.Vec](shape.Points[i])
		}
		geom.SetNormals(corners)
		p.Meet(&probe.Target{
			Part: found.part, Hull: geom.Hull{Corners: corners, Radius: shape.Radius},
			Layers: shape.Layer, Ignore: shape.Ignore, OneWay: mirror[geom.Vec](shape.OneWay), Belt: shape.Belt, Sensor: shape.Sensor,
		})
	}
}

const noSnapshots = "the state of Chipmunk cannot be saved or restored: run with -physics go"

func (*space) AppendBinary(b []byte) ([]byte, error) { return b, errors.New(noSnapshots) }

func (*space) UnmarshalBinary([]byte) error { return errors.New(noSnapshots) }

func (s *space) Close() error {
	if s.c == nil {
		return nil
	}
	C.worldFree(s.c)
	for _, slot := range s.joints.slots {
		for _, part := range slot.value.parts {
			C.constraintFree(part)
		}
	}
	*s = space{}
	return nil
}

// mirror reads a value as the type that mirrors it in the other language.
func mirror[To, From any](v From) To { return *(*To)(unsafe.Pointer(&v)) }

func array[To, From any](s []From) *To { return (*To)(unsafe.Pointer(unsafe.SliceData(s))) }

func appendList[T any](dst []T, list C.List) []T {
	return append(dst, unsafe.Slice((*T)(list.items), list.count)...)
}
