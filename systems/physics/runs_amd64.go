package physics

import (
	"unsafe"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// The layouts that the assembly reads from go_asm.h, which lists only this package's own types.
//
//nolint:unused // by the assembly
const (
	transformSize     = unsafe.Sizeof(components.Transform{})
	transformRotation = unsafe.Offsetof(components.Transform{}.Rotation)
	transformScale    = unsafe.Offsetof(components.Transform{}.Scale)
	shapeSize         = unsafe.Sizeof(Shape{})
	shapeCount        = unsafe.Offsetof(Shape{}.Count)
	shapeDensity      = unsafe.Offsetof(Shape{}.Density)
	shapeLayer        = unsafe.Offsetof(Shape{}.Layer)
	shapeBounce       = unsafe.Offsetof(Shape{}.Bounce)
	shapeOneWay       = unsafe.Offsetof(Shape{}.OneWay)
	shapeSensor       = unsafe.Offsetof(Shape{}.Sensor)
	mostPoints        = engine.MaxPoints
	motionSize        = unsafe.Sizeof(engine.Motion{})
	motionBody        = unsafe.Offsetof(engine.Motion{}.Body)
	motionPosition    = unsafe.Offsetof(engine.Motion{}.Position)
	motionAngle       = unsafe.Offsetof(engine.Motion{}.Angle)
	motionSpin        = unsafe.Offsetof(engine.Motion{}.Spin)
)

// untouched is [plane.untouchedScalar], in assembly.
func (p plane) untouched(entities []ecs.Entity, bodies []Body, transforms []components.Transform, links []link) int {
	return untouchedRun(entities, bodies[:len(entities)], transforms[:len(entities)], links[:len(entities)], p.second())
}

// placeRun is [space.placeRunScalar], in assembly.
func (s space) placeRun(moved []engine.Motion, bodies []Body, transforms []components.Transform, links []link) int {
	// Lane 0 works out a quaternion's W, and that of the plane's normal its sine.
	var turn [6][4]float32
	lane, sign := 3, float32(1)
	if s.plane == ground {
		lane, sign = 2, -1
	}
	for i := range halfCosTerms {
		turn[i][0], turn[i][lane] = halfCosTerms[i], sign*halfSinTerms[i]
	}
	*(*int32)(unsafe.Pointer(&turn[5][lane])) = -1
	return placeWide(moved[:min(len(moved), len(links))], bodies[:len(links)], transforms[:len(links)], links, s.plane.second(), &turn, s.perMetre)
}

//go:noescape
func untouchedRun(entities []ecs.Entity, bodies []Body, transforms []components.Transform, links []link, second int) int

//go:noescape
func placeWide(moved []engine.Motion, bodies []Body, transforms []components.Transform, links []link, second int, turn *[6][4]float32, perMetre float32) int
