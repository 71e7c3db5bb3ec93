package engine

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/vec"
)

// Limit bounds every number that an engine accepts: beyond it, a float32 no
// longer tells positions a few centimetres apart.
const Limit = 1e6

// MaxShapes is the most shapes that one body can have.
const MaxShapes = 1 << 15

// minSize is the least length of an edge or radius of a circle, in metres.
const minSize = 1e-4

// minMass keeps the inverse of a mass or an inertia finite.
const minMass = 1e-20

// bounded is false for NaN too.
func bounded(x float32) bool { return x >= -Limit && x <= Limit }

func boundedVec(v mgl32.Vec2) bool { return bounded(v[0]) && bounded(v[1]) }

func unit(v mgl32.Vec2) bool { return vec.Len(v) >= 0.99 && vec.Len(v) <= 1.01 }

func checkVec(name string, v mgl32.Vec2) error {
	if boundedVec(v) {
		return nil
	}
	return fmt.Errorf("%s is (%g, %g): use numbers within ±%g", name, v[0], v[1], Limit)
}

func checkRange(name string, x, low, high float32) error {
	if x >= low && x <= high {
		return nil
	}
	return fmt.Errorf("%s is %g: use a number from %g to %g", name, x, low, high)
}

func first(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

// Validate reports why an engine must refuse the settings.
func (s Settings) Validate() error { return checkVec("gravity", s.Gravity) }

// Validate reports why an engine must refuse the state.
func (s *State) Validate() error {
	if boundedVec(s.Position) && boundedVec(s.Velocity) && bounded(s.Angle) && bounded(s.Spin) {
		return nil
	}
	return first(
		checkVec("position", s.Position), checkVec("velocity", s.Velocity),
		checkRange("angle", s.Angle, -Limit, Limit), checkRange("spin", s.Spin, -Limit, Limit))
}

// Validate reports why an engine must refuse the body.
func (d *BodyDef) Validate() error {
	if d.Kind > Dynamic {
		return fmt.Errorf("kind %d is not Static, Kinematic or Dynamic", d.Kind)
	}
	if len(d.Shapes) > MaxShapes {
		return fmt.Errorf("a body has at most %d shapes, not %d: split it", MaxShapes, len(d.Shapes))
	}
	if err := first(d.State.Validate(), checkRange("anti-gravity", d.AntiGravity, -Limit, Limit),
		checkRange("drag", d.Drag, 0, Limit), checkRange("spin drag", d.SpinDrag, 0, Limit)); err != nil {
		return err
	}
	for i := range d.Shapes {
		if err := d.Shapes[i].Validate(); err != nil {
			return fmt.Errorf("shape %d: %w", i, err)
		}
	}
	if m := MassOf(d.Shapes); d.Kind == Dynamic && (m.Total < minMass || m.Inertia < minMass) {
		return errors.New("a dynamic body has zero mass: give it a shape with area and density that is not a sensor")
	}
	return nil
}

// Validate reports why an engine must refuse the shape.
func (s *Shape) Validate() error {
	if s.Count < 1 || s.Count > MaxPoints {
		return fmt.Errorf("it has %d points: use Circle, Box, Segment, or a Polygon of up to %d", s.Count, MaxPoints)
	}
	for _, p := range s.Points[:s.Count] {
		if err := checkVec("a point", p); err != nil {
			return err
		}
	}
	if s.OneWay != (mgl32.Vec2{}) && !unit(s.OneWay) {
		return fmt.Errorf("OneWay has length %g: use a unit vector", vec.Len(s.OneWay))
	}
	return first(s.checkGeometry(), checkRange("density", s.Density, 0, Limit),
		checkRange("friction", s.Friction, 0, Limit), checkRange("bounce", s.Bounce, 0, 1),
		checkRange("belt", s.Belt, -Limit, Limit))
}

func (s *Shape) checkGeometry() error {
	switch s.Count {
	case 1:
		return checkRange("radius", s.Radius, minSize, Limit)
	case 2:
		if vec.Distance(s.Points[1], s.Points[0]) < minSize {
			return errors.New("the segment has no length: use Circle")
		}
		return checkRange("radius", s.Radius, 0, Limit)
	}
	if s.Radius != 0 {
		return errors.New("a polygon has no radius: set it to 0")
	}
	return checkConvex(s.Points[:s.Count])
}

// checkConvex wants every other corner strictly inside each edge, which rules
// out dents, stars, repeated corners and the wrong direction at once.
func checkConvex(points []mgl32.Vec2) error {
	n := len(points)
	for i, a := range points {
		edge := points[(i+1)%n].Sub(a)
		for k := 2; k < n; k++ {
			to := points[(i+k)%n].Sub(a)
			inside := dot(float64(edge[0]), -float64(edge[1]), float64(to[1]), float64(to[0]))
			if length := vec.Len(edge); length < minSize || inside < float64(length*minSize) {
				return fmt.Errorf("the polygon is flat or not convex at corner %d: give it area, or split it into convex shapes", (i+1)%n)
			}
		}
	}
	return nil
}
