package mesh

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/vec"
)

// Lathe spins a profile about the Y axis: a vase, a helmet, a barrel. Each
// point is a radius and a height. A profile that starts and ends at radius 0
// is closed. It may run up or down; the faces look outward either way.
func Lathe(sides int, profile []mgl32.Vec2) Shape {
	needAtLeast("Lathe, or a round shape,", 3, sides, "sides")
	needAtLeast("Lathe", 2, len(profile), "points")
	last := len(profile) - 1
	if area(append(slices.Clone(profile), mgl32.Vec2{0, profile[last].Y()}, mgl32.Vec2{0, profile[0].Y()})) < 0 {
		profile = slices.Clone(profile)
		slices.Reverse(profile)
	}
	along, length := distances(profile)
	at := func(side, point int) corner {
		// Half a step round, so that four sides make a box that faces +Z.
		sin, cos := sincos(2 * math.Pi * (float64(side%sides) + 0.5) / float64(sides))
		radius, height := profile[point].Elem()
		if !(radius >= 0) {
			panic(fmt.Sprintf("mesh: Lathe has a radius of %v at point %d: use 0 or more", radius, point))
		}
		return cornerAt(mgl32.Vec3{radius * sin, height, radius * cos},
			float32(side)/float32(sides), 1-fraction(along[point], 0, length))
	}
	var s Shape
	for point := range last {
		for side := range sides {
			s.addFan(at(side, point), at(side+1, point), at(side+1, point+1), at(side, point+1))
		}
	}
	return s
}

// Cylinder is an upright, closed tube.
func Cylinder(radius, height float32, sides int) Shape {
	needPositive("Cylinder", radius, height)
	return Lathe(sides, []mgl32.Vec2{{0, -height / 2}, {radius, -height / 2}, {radius, height / 2}, {0, height / 2}})
}

// Cone points up. With four sides it is a pyramid.
func Cone(radius, height float32, sides int) Shape {
	needPositive("Cone", radius, height)
	return Lathe(sides, []mgl32.Vec2{{0, -height / 2}, {radius, -height / 2}, {0, height / 2}})
}

// Sphere is a ball with that many sides around its equator. Scale it for an egg.
func Sphere(radius float32, sides int) Shape {
	needPositive("Sphere", radius)
	return Capsule(radius, 2*radius, sides)
}

// Capsule is an upright cylinder with round ends. Its height includes the ends.
func Capsule(radius, height float32, sides int) Shape {
	needPositive("Capsule", radius, height)
	rings := max(2, (sides+2)/4)
	shaft := max(0, float32(height/2)-radius)
	profile := make([]mgl32.Vec2, 2*rings+2)
	for ring := range rings + 1 {
		sin, cos := sincos(math.Pi / 2 * float64(ring) / float64(rings))
		if ring == rings {
			cos = 0
		}
		profile[ring] = mgl32.Vec2{radius * sin, -shaft - float32(radius*cos)}
		profile[len(profile)-1-ring] = mgl32.Vec2{radius * sin, shaft + float32(radius*cos)}
	}
	return Lathe(sides, profile)
}

// Torus is a ring that lies flat, such as a tyre. The radius reaches the middle
// of its tube, and thickness is the tube's own radius.
func Torus(radius, thickness float32, sides, tubeSides int) Shape {
	needPositive("Torus", radius, thickness)
	needAtLeast("Torus", 3, tubeSides, "sides to its tube")
	profile := make([]mgl32.Vec2, tubeSides+1)
	for i := range profile {
		sin, cos := sincos(2 * math.Pi * float64(i%tubeSides) / float64(tubeSides))
		profile[i] = mgl32.Vec2{max(0, radius+float32(thickness*cos)), thickness * sin}
	}
	return Lathe(sides, profile)
}

// Rod joins two points with a tube whose radius may differ at each end, or be
// 0 at one: a branch, a limb, a horn.
func Rod(from, to mgl32.Vec3, fromRadius, toRadius float32, sides int) Shape {
	length := vec.Distance(to, from)
	needPositive("Rod", length, max(fromRadius, toRadius))
	y := vec.Scale(to.Sub(from), 1/length)
	x := vec.Cross(y, mgl32.Vec3{0, 0, 1})
	if vec.Len(x) < 0.01 {
		x = vec.Cross(y, mgl32.Vec3{0, 1, 0})
	}
	x = vec.Normalize(x)
	return Lathe(sides, []mgl32.Vec2{{0, 0}, {fromRadius, 0}, {toRadius, length}, {0, length}}).
		Transform(mgl32.Mat4FromCols(x.Vec4(0), y.Vec4(0), vec.Cross(x, y).Vec4(0), from.Vec4(1)))
}

func sincos(angle float64) (sin, cos float32) {
	return float32(portable.Sin(angle)), float32(portable.Cos(angle))
}
