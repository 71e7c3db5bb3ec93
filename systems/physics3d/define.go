package physics3d

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
	"github.com/peteca-engine/peteca/vec"
)

// errAbsent is no mistake: the body waits for a mesh to load, or is scaled to nothing.
var errAbsent = errors.New("absent")

// stamp returns a hash of all that the engine's body is made from, but its place. It is
// zero for a body that is absent.
func (s *simulation) stamp(e ecs.Entity, b *Body, scale mgl32.Vec3) uint64 {
	const nothing = 1e-4
	if min(mgl32.Abs(scale[0]), mgl32.Abs(scale[1]), mgl32.Abs(scale[2])) < nothing {
		return 0
	}
	var stamp solid.Stamp
	stamp.Word(uint64(b.Kind) | uint64(b.Locks)<<8 | bit(b.Upright)<<16 | bit(b.Character)<<17)
	stamp.Floats(scale[0], scale[1], scale[2], b.Mass, b.AntiGravity, b.Drag, b.SpinDrag)
	for i := range b.Shapes {
		p := &b.Shapes[i]
		stamp.Word(uint64(p.Form) | bit(p.Sensor)<<8 | bit(p.Report)<<9)
		stamp.Word(uint64(p.Layer)<<32 | uint64(p.Ignore))
		stamp.Floats(p.Radius, p.Height, p.Size[0], p.Size[1], p.Size[2], p.Offset[0], p.Offset[1], p.Offset[2],
			p.Rotation.W, p.Rotation.V[0], p.Rotation.V[1], p.Rotation.V[2], p.Density, p.Friction, p.Bounce)
		if p.Form >= HullForm {
			made := s.meshes.of(s.world, e, p, b.filled())
			if errors.Is(made.err, errAbsent) {
				return 0
			}
			stamp.Word(made.id)
		}
	}
	return uint64(stamp) | 1
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

// define describes a body to the engine. Its shapes are valid until the next call.
func (s *simulation) define(e ecs.Entity, b *Body, place *components.Transform) (solver.BodyDef, error) {
	s.shapes = s.shapes[:0]
	for i := range b.Shapes {
		shape, err := s.convert(e, &b.Shapes[i], b.filled())
		if err != nil {
			return solver.BodyDef{}, fmt.Errorf("shape %d: %w", i, err)
		}
		s.shapes = append(s.shapes, shape)
	}
	return solver.BodyDef{
		State: stateOf(b, place), Tag: uint64(e), Shapes: s.shapes, Scale: place.Scale,
		Kind: b.Kind, Locks: b.locks(), Character: b.Character, Mass: b.Mass, AntiGravity: b.AntiGravity, Drag: b.Drag, SpinDrag: b.SpinDrag,
	}, nil
}

// filled reports whether the body's shapes need an inside.
func (b *Body) filled() bool { return b.Kind == engine.Dynamic || b.Character }

func (b *Body) locks() solver.Locks {
	if b.Upright {
		return solver.Locks(b.Locks) | solver.LockTurn
	}
	return solver.Locks(b.Locks)
}

func stateOf(b *Body, place *components.Transform) solver.State {
	state := solver.State{Position: place.Position, Rotation: place.Rotation, Velocity: b.Velocity}
	if !b.Upright {
		state.Spin = b.Spin
	}
	return state
}

// convert gives the engine's shape. One that is filled needs an inside.
func (s *simulation) convert(e ecs.Entity, p *Shape, filled bool) (solver.Shape, error) {
	shape := solver.Shape{
		Offset: p.Offset, Rotation: p.Rotation, Density: p.Density, Friction: p.Friction, Bounce: p.Bounce,
		Layer: p.Layer, Ignore: p.Ignore, Sensor: p.Sensor, Report: p.Report,
	}
	switch p.Form {
	case SphereForm:
		shape.Form, shape.Radius = solver.SphereForm, p.Radius
	case CapsuleForm:
		if !(p.Height >= 0) {
			return shape, fmt.Errorf("a capsule's height is %v: it must be 0 or more", p.Height)
		}
		shape.Form, shape.Radius, shape.Length = solver.CapsuleForm, p.Radius, p.length()
	case BoxForm:
		shape.Form, shape.Size = solver.BoxForm, p.Size
	default:
		made := s.meshes.of(s.world, e, p, filled)
		if made.err != nil {
			return shape, made.err
		}
		if shape.Form, shape.Mesh = solver.MeshForm, made.mesh; p.Form == BoxedForm {
			shape.Form, shape.Size = solver.BoxForm, made.box.Size()
			shape.Offset = p.Offset.Add(vec.Rotate(p.rotation(), made.box.Center()))
		} else if p.Form == HeightFieldForm {
			spacing := cmp.Or(p.Heights.Get(s.world).Spacing, 1)
			shape.Scale = mgl32.Vec3{spacing, 1, spacing}
		}
	}
	return shape, nil
}

// rebind gives a restored engine the meshes that it did not hold before. One that
// cannot be found is of a body that has changed since, and is about to be replaced.
func (s *simulation) rebind() {
	if !s.restored {
		return
	}
	s.restored = false
	s.motions = append(s.motions[:0], s.engine.Missing()...)
	for _, missing := range s.motions {
		e := ecs.Entity(missing.Tag)
		b, ok := ecs.Lookup[Body](s.world, e)
		for i := 0; ok && i < len(b.Shapes); i++ {
			if shape, err := s.convert(e, &b.Shapes[i], b.filled()); err == nil && shape.Mesh != nil {
				s.engine.Provide(shape.Mesh)
			}
		}
	}
}
