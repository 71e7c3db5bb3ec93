package physicsscene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// Radius is that of the circles in the piles and the swarm.
const Radius = 0.5

// Pile1k is 1,000 circles that fall into a bin and settle.
func Pile1k() *Scene { return pile(40, 300, 300) }

// Pile10k is Pile1k, ten times as wide.
func Pile10k() *Scene { return pile(400, 200, 40) }

func pile(columns, warmUp, timed int) *Scene {
	const rows, spacing, jitter = 25, 1.1, 0.04
	s, r := newBin(float32(columns)*spacing+1, 60, warmUp, timed), newRandom(1)
	for row := range rows {
		for column := range columns {
			x := (float32(column) - float32(columns-1)/2) * spacing
			s.add(engine.Dynamic, x+r.within(jitter), (float32(row)+0.5)*spacing+r.within(jitter), engine.Circle(Radius))
		}
	}
	return s
}

// Pyramid is 820 unit boxes, 40 at the base. The last body is the top one.
func Pyramid() *Scene {
	const base = 40
	s := newBin(100, 60, 100, 500)
	for row := range base {
		for column := range base - row {
			s.add(engine.Dynamic, float32(column)-float32(base-row-1)/2, float32(row)+0.5, engine.Box(1, 1))
		}
	}
	return s
}

// Swarm is 10,000 circles that bounce about a closed square, with no gravity.
func Swarm() *Scene { return SwarmOf(100) }

// SwarmOf is a Swarm of side × side circles, as dense as the usual one.
func SwarmOf(side int) *Scene {
	const spacing, jitter, speed = 4, 1.4, 5
	size := float32(side) * spacing
	s, r := newBin(size, size, 60, 120), newRandom(2)
	s.Gravity = mgl32.Vec2{}
	s.add(engine.Static, 0, size+wall/2, engine.Box(size+2*wall, wall))
	ball := engine.Circle(Radius)
	ball.Bounce = 1
	for i := range side * side {
		x, y := (float32(i%side)+0.5)*spacing-size/2, (float32(i/side)+0.5)*spacing
		body := s.add(engine.Dynamic, x+r.within(jitter), y+r.within(jitter), ball)
		body.Velocity = mgl32.Vec2{r.within(speed), r.within(speed)}
	}
	return s
}

// Net is 60 by 60 circles that do not collide, each pivoted to its neighbours. They
// hang from the top row, which is static, and start with a swing.
func Net() *Scene { return NetOf(60) }

// NetOf is a Net of side × side circles.
func NetOf(side int) *Scene {
	s, knot := newBin(3*float32(side), 3*float32(side), 60, 120), engine.Circle(0.4).WithIgnore(1)
	for i := range side * side {
		column, row, own := i%side, i/side, len(s.Bodies)
		body := s.add(engine.Static, float32(column-side/2), float32(2*side-row), knot)
		if row == 0 {
			continue
		}
		body.Kind, body.Velocity = engine.Dynamic, mgl32.Vec2{float32(row) / 6, 0}
		s.Joints = append(s.Joints, Joint{own, own - side, mgl32.Vec2{0, 0.5}, mgl32.Vec2{0, -0.5}})
		if column > 0 {
			s.Joints = append(s.Joints, Joint{own, own - 1, mgl32.Vec2{-0.5, 0}, mgl32.Vec2{0.5, 0}})
		}
	}
	return s
}

// Rays returns 10,000 rays of length 50 that start within the scene.
func (s *Scene) Rays() []engine.Ray {
	rays, r := make([]engine.Ray, 10_000), newRandom(3)
	centre, half := s.Min.Add(s.Max).Mul(0.5), s.Max.Sub(s.Min).Mul(0.5)
	for i := range rays {
		from := centre.Add(mgl32.Vec2{r.within(half[0]), r.within(half[1])})
		rays[i] = engine.Ray{From: from, To: from.Add(direction(2 * math.Pi * r.Float64()).Mul(50))}
	}
	return rays
}

// Mixed is 3,000 circles and polygons of 3 to 8 sides, from 0.1 to 5 across,
// that fall over long sloped segments into a bin. Each tenfold range of sizes
// holds as many bodies as another.
func Mixed() *Scene {
	const width, ramps, gap = 300, 6, 0.2
	s, r := newBin(width, 200, 200, 200), newRandom(4)
	for i := range ramps {
		slope := float32(1 - i%2*2)
		x := (float32(i)+0.5)*width/ramps - width/2
		s.add(engine.Static, x, 14, engine.Segment(mgl32.Vec2{-20, 6 * slope}, mgl32.Vec2{20, -6 * slope}, 0))
	}
	// Bodies fill shelves from left to right, so that none starts inside another.
	x, y := s.Min[0]+gap, float32(24)
	for range 3000 {
		size := 0.1 * float32(portable.Pow(50, r.Float64()))
		if x+size+gap > s.Max[0] {
			x, y = s.Min[0]+gap, y+5+gap
		}
		body := s.add(engine.Dynamic, x+size/2, y+r.within((5-size)/2), regular(2+r.IntN(7), size/2))
		body.Angle = r.within(math.Pi)
		x += size + gap
	}
	return s
}

// regular returns a regular polygon, or a circle for fewer than three sides.
func regular(sides int, radius float32) engine.Shape {
	if sides < 3 {
		return engine.Circle(radius)
	}
	p := make([]mgl32.Vec2, sides)
	for i := range p {
		p[i] = direction(2 * math.Pi * float64(i) / float64(sides)).Mul(radius)
	}
	return engine.Polygon(p[0], p[1], p[2], p[3:]...)
}
