//peteca:presentation

package render

import (
	"cmp"
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render/internal/cull"
)

// MaxPointLights is how many point and spot lights shine at once: those in view that are nearest
// the camera.
const MaxPointLights = 256

// PointLight shines from a point, and fades to nothing at its range. With an Angle it is a spot light.
type PointLight struct {
	Position  mgl32.Vec3
	Color     Color
	Intensity float32
	Range     float32
	// Direction is the axis of a spot light. It need not have length 1.
	Direction mgl32.Vec3
	// Angle is from the axis to the edge of the light, in radians. Zero means all around. The light is
	// full up to InnerAngle, and fades from there.
	Angle, InnerAngle float32
	// InverseSquare makes it fall off as real light does. Intensity is then what arrives one unit away.
	InverseSquare bool
}

// LinearPointLight is a [PointLight] as a renderer needs it. With d from a pixel to the light, the
// light that arrives from the direction l = d/|d| is
//
//	left = clamp(1 - |d|²/Range²)
//	Color * left * left * clamp(dot(Cone, (l, 1)))²                  // or, if InverseSquare:
//	Color * left * (2 - left)/|d|² * clamp(dot(Cone, (l, 1)))²
type LinearPointLight struct {
	Position, Color mgl32.Vec3
	Range           float32
	// Cone is (0, 0, 0, 1) for a light that shines all around.
	Cone          mgl32.Vec4
	InverseSquare bool
}

// LightSet has a bit for each of a [Lighting]'s Points.
type LightSet [MaxPointLights / 64]uint64

// All yields the indices of the lights in the set, in order.
func (s *LightSet) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// LightTiles cuts the picture into equal tiles, and says which lights may reach what is seen in
// each. It is a hint: the others add nothing there.
type LightTiles struct {
	Columns, Rows int
	// Sets go row by row from the bottom left, which is (-1, -1) in clip space.
	Sets []LightSet
}

// lightTilesAcross is the number of tiles along the longer side of the picture.
const lightTilesAcross = 64

// placedLight is a light in view.
type placedLight struct {
	LinearPointLight
	bounds   cull.Sphere
	distance float32 // from the camera to its bounds
}

// Light adds a point or spot light. It costs only in the part of the picture that it reaches.
func (s *Scene) Light(light PointLight) {
	s.edit()
	if !(light.Range > 0 && light.Intensity > 0) {
		return
	}
	cone, center, radius := light.shape()
	if bounds := (cull.Sphere{X: center[0], Y: center[1], Z: center[2], Radius: radius}); s.view.Touches(bounds) {
		linear := LinearPointLight{light.Position, radiance(light.Color, light.Intensity), light.Range, cone, light.InverseSquare}
		s.lights = append(s.lights, placedLight{linear, bounds, center.Sub(s.camera.Position).Len() - radius})
	}
}

// shape returns the light's Cone, and a sphere around all that it reaches.
func (l *PointLight) shape() (cone mgl32.Vec4, center mgl32.Vec3, radius float32) {
	if !(l.Angle > 0 && l.Angle < math.Pi) || l.Direction == (mgl32.Vec3{}) {
		return mgl32.Vec4{3: 1}, l.Position, l.Range
	}
	axis, outer := l.Direction.Normalize(), float32(math.Cos(float64(l.Angle)))
	// The edge always fades a little, or it would be jagged.
	inner := float32(math.Cos(float64(min(max(l.InnerAngle, 0), 0.95*l.Angle))))
	cone = axis.Vec4(outer).Mul(-1 / max(inner-outer, 1e-5))
	switch {
	case l.Angle < math.Pi/4:
		radius = l.Range / (2 * outer)
		return cone, l.Position.Add(axis.Mul(radius)), radius
	case l.Angle < math.Pi/2:
		return cone, l.Position.Add(axis.Mul(l.Range * outer)), l.Range * float32(math.Sin(float64(l.Angle)))
	}
	return cone, l.Position, l.Range
}

// preparePoints keeps the nearest lights, and finds the tiles that each reaches.
func (s *Scene) preparePoints(l *Lighting) {
	if len(s.lights) > MaxPointLights {
		slices.SortStableFunc(s.lights, func(a, b placedLight) int { return cmp.Compare(a.distance, b.distance) })
		s.lights = s.lights[:MaxPointLights]
	}
	l.Points, l.Tiles = l.Points[:0], LightTiles{Sets: l.Tiles.Sets[:0]}
	if len(s.lights) == 0 {
		return
	}
	t, half := &l.Tiles, s.eye.Half
	along := func(side float32) int {
		return min(max(int(lightTilesAcross*side/max(half[0], half[1])), 1), lightTilesAcross)
	}
	t.Columns, t.Rows = along(half[0]), along(half[1])
	t.Sets = append(t.Sets, make([]LightSet, t.Columns*t.Rows)...)
	for i := range s.lights {
		l.Points = append(l.Points, s.lights[i].LinearPointLight)
		cull.Mark(&s.eye, t.Sets, t.Columns, s.lights[i].bounds, i)
	}
}
