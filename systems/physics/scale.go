package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/transform"
)

var naturalSize = mgl32.Vec2{1, 1}

// scale returns a transform's scale on the plane.
func (p plane) scale(t *components.Transform) mgl32.Vec2 {
	return mgl32.Vec2{t.Scale[0], t.Scale[p.second()]}
}

// appendShapes appends a body's shapes as an engine takes them: at a scale, and in metres.
func (s space) appendShapes(dst, shapes []Shape, scale mgl32.Vec2) []Shape {
	for _, shape := range shapes {
		dst = append(dst, s.shape(s.scaled(shape, scale)))
	}
	return dst
}

// scaled keeps a shape valid at any scale, so that an entity can grow from nothing or flip over.
func (s space) scaled(shape Shape, by mgl32.Vec2) Shape {
	if by == naturalSize {
		return shape
	}
	if natural := s.shape(shape); natural.Validate() != nil {
		return shape // whose error is the one to report
	}
	for least := float32(1.0 / 1024); least < 1; least *= 4 {
		sized := shape.Scaled(mgl32.Vec2{atLeast(by[0], least), atLeast(by[1], least)})
		if inMetres := s.shape(sized); inMetres.Validate() == nil {
			return sized
		}
	}
	return shape.Scaled(mgl32.Vec2{atLeast(by[0], 1), atLeast(by[1], 1)})
}

func atLeast(scale, least float32) float32 {
	if mgl32.Abs(scale) < least {
		return float32(math.Copysign(float64(least), float64(scale)))
	}
	return scale
}

// sized returns a point of an entity's body at its scale. With no entity, it is of the world.
func sized(w *ecs.World, e ecs.Entity, point mgl32.Vec2) mgl32.Vec2 {
	if b, ok := ecs.Lookup[Body](w, e); ok {
		return mgl32.Vec2{point[0] * b.scale[0], point[1] * b.scale[1]}
	}
	return point
}

// mass is that of the body at its entity's scale.
func (b *Body) mass() engine.Mass {
	if b.scale == naturalSize || b.scale == (mgl32.Vec2{}) {
		return engine.MassOf(b.Shapes)
	}
	var room [4]Shape
	return engine.MassOf(space{perMetre: 1}.appendShapes(room[:0], b.Shapes, b.scale))
}

// keepSizes is for a world of version 1, whose bodies ignored their scale. Their
// shapes and anchors shrink by it, which leaves the colliders as they were.
func keepSizes(w *ecs.World) {
	undo := func(e ecs.Entity) mgl32.Vec2 {
		placed := transform.World(w, e)
		if scale := spaceOf(w).plane.scale(&placed); scale[0] != 0 && scale[1] != 0 {
			return mgl32.Vec2{1 / scale[0], 1 / scale[1]}
		}
		return naturalSize
	}
	for e, b := range ecs.Each[Body](w) {
		by := undo(e)
		for i, shape := range b.Shapes {
			b.Shapes[i] = shape.Scaled(by)
		}
	}
	for _, j := range ecs.Each[Joint](w) {
		for _, anchor := range [...]*Anchor{&j.A, &j.B} {
			by := undo(anchor.Entity)
			anchor.Point = mgl32.Vec2{anchor.Point[0] * by[0], anchor.Point[1] * by[1]}
		}
	}
}
