// Package scenes holds the scenes on which the 3D engine is both timed and held to a
// standard of quality, and runs them with no world around it. Games have no use for it.
//
// In all of them Y is up, gravity is 10, the density is 1, contacts have a friction
// of 0.6 and no bounce, and nothing sleeps.
package scenes

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/vec"
)

// What every scene shares.
const (
	Step     = 1.0 / 60 // seconds
	Gravity  = 10
	Friction = 0.6
)

// Body is a box if it has a Size, and else a sphere, or an upright capsule whose centres are Length apart.
type Body struct {
	Position, Size mgl32.Vec3
	Radius, Length float32
}

// Scene is bodies that fall, and what holds them.
type Scene struct {
	Bodies, Walls []Body
	// Points and Indices are a static mesh of triangles, if there is one.
	Points  []mgl32.Vec3
	Indices []uint32
	// A benchmark runs WarmUp steps and then times the next Timed.
	WarmUp, Timed int

	inside func(p mgl32.Vec3) bool
}

// Check returns an error if a body has left the scene.
func (s *Scene) Check(positions []mgl32.Vec3) error {
	if len(positions) != len(s.Bodies) {
		return fmt.Errorf("%d of %d bodies are left", len(positions), len(s.Bodies))
	}
	for i, p := range positions {
		if !s.inside(p) {
			return fmt.Errorf("body %d is at %v", i, p)
		}
	}
	return nil
}

func slab(x, y, z, width, height, depth float32) Body {
	return Body{Position: mgl32.Vec3{x, y, z}, Size: mgl32.Vec3{width, height, depth}}
}

// Wall is five pyramids, 4 apart, of 210 unit cubes each. The last cube of each is its top.
func Wall() *Scene {
	s := &Scene{Walls: []Body{slab(0, -0.5, 0, 100, 1, 100)}, WarmUp: 100, Timed: 200, inside: func(p mgl32.Vec3) bool { return p[1] > 0.4 }}
	for pyramid := range 5 {
		for row := range 20 {
			for i := range 20 - row {
				s.Bodies = append(s.Bodies, slab(float32(2*i+row-19)/2, float32(2*row+1)/2, float32(4*pyramid-8), 1, 1, 1))
			}
		}
	}
	return s
}

func between(r *rand.Rand, low, high float32) float32 { return low + float32(r.Float32()*(high-low)) }

// mix adds a grid of bodies: in turn a cube, a sphere and a capsule, each up to 0.05 off its place.
func (s *Scene) mix(columns, rows, layers int, apart, lowest float32) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range columns * rows * layers {
		b := [3]Body{{Size: mgl32.Vec3{0.9, 0.9, 0.9}}, {Radius: 0.5}, {Radius: 0.3, Length: 0.6}}[i%3]
		place := mgl32.Vec3{float32(2*(i%columns)-columns+1) / 2, float32(i / columns / rows), float32(2*(i/columns%rows)-rows+1) / 2}
		b.Position = vec.AddScaled(mgl32.Vec3{between(r, -0.05, 0.05), lowest, between(r, -0.05, 0.05)}, place, apart)
		s.Bodies = append(s.Bodies, b)
	}
}

// Heap is 4,000 mixed bodies, 20 by 20 and 10 high, that fall into a bin 28 wide.
func Heap() *Scene {
	s := &Scene{WarmUp: 200, Timed: 60, inside: func(p mgl32.Vec3) bool { return p[1] > 0 && max(p[0], -p[0], p[2], -p[2]) < 14 }}
	s.Walls = []Body{
		slab(0, -0.5, 0, 30, 1, 30),
		slab(-14.5, 10, 0, 1, 20, 30), slab(14.5, 10, 0, 1, 20, 30), slab(0, 10, -14.5, 30, 20, 1), slab(0, 10, 14.5, 30, 20, 1),
	}
	s.mix(20, 20, 10, 1.3, 1)
	return s
}

const cells = 128

// Ground returns the height of Terrain's hills.
func Ground(x, z float32) float32 {
	return float32(2 * portable.Sin(float64(x)/5) * portable.Cos(float64(z)/5))
}

// Terrain is 2,000 mixed bodies, 40 by 50, that fall from a height of 4 onto a mesh of 128 by 128 cells.
func Terrain() *Scene {
	s := &Scene{WarmUp: 120, Timed: 120, inside: func(p mgl32.Vec3) bool { return p[1] > Ground(p[0], p[2]) && max(p[0], -p[0], p[2], -p[2]) < cells/2 }}
	for i := range uint32((cells + 1) * (cells + 1)) {
		column, row := i%(cells+1), i/(cells+1)
		x, z := float32(column)-cells/2, float32(row)-cells/2
		if s.Points = append(s.Points, mgl32.Vec3{x, Ground(x, z), z}); column < cells && row < cells {
			s.Indices = append(s.Indices, i, i+cells+1, i+1, i+1, i+cells+1, i+cells+2)
		}
	}
	s.mix(40, 50, 1, 2, 4)
	return s
}

// Rays returns the ends of 10,000 rays for Terrain. Each is 50 long, starts at a height
// of 6 within 40 of the middle, and falls 1 in 4.
func Rays() [][2]mgl32.Vec3 {
	r, rays := rand.New(rand.NewPCG(3, 4)), make([][2]mgl32.Vec3, 10000)
	for i := range rays {
		from := mgl32.Vec3{between(r, -40, 40), 6, between(r, -40, 40)}
		sin, cos := portable.Sincos(float64(between(r, -math.Pi, math.Pi)))
		rays[i] = [2]mgl32.Vec3{from, vec.AddScaled(from, vec.Normalize(mgl32.Vec3{float32(cos), -0.25, float32(sin)}), 50)}
	}
	return rays
}
