package solver

import (
	"fmt"
	"math"
	"testing"
)

func TestNothingCatchesOnSeams(t *testing.T) {
	for name, l := range floors(t) {
		lying := Capsule(0.5, 1)
		lying.Rotation = turn(math.Pi/2, v3{0, 0, 1})
		for i, s := range []Shape{Box(1, 1, 1), Sphere(0.5), lying, l.mesh(NewHull(surfaceOf(t, Box(1.3, 1, 0.7))))} {
			for _, speed := range []float32{0.7, 5, 25} {
				s.Friction = 0
				velocity := v3{speed, 0, speed / 25}
				id := l.throw(v3{-15.2, 0.5, -0.4}, velocity, s)
				l.run(60)
				what := fmt.Sprintf("on %s, shape %d's", name, i)
				l.wantVec(what+" velocity", l.State(id).Velocity, velocity, 0.02)
				l.wantVec(what+" place", l.at(id), v3{-15.2, 0.5, -0.4}.Add(velocity), 0.02)
				l.RemoveBody(id)
			}
		}
	}
}

func TestNothingCatchesWhereFourTiltedTilesMeet(t *testing.T) {
	for kind, tile := range []Shape{Box(1, 1, 1), newLab(t).crate(1, 1, 1), newLab(t).mesh(NewHull(surfaceOf(t, Box(1, 1, 1))))} {
		l, d := weightless(t), newDice(uint64(kind))
		tilt := d.rotation()
		l.ok(l.Configure(Settings{Gravity: tilt.Rotate(v3{0, -gravity, 0})}))
		for i := range 30 * 8 {
			l.add(BodyDef{Shapes: []Shape{tile}, State: State{Position: tilt.Rotate(v3{float32(i/8 - 15), -0.5, float32(i%8 - 4)}), Rotation: tilt}})
		}
		for i := range 8 * *seeds {
			s := []Shape{Box(1.3, 1, 0.6), Sphere(0.5), l.cylinder(12, 0.6, 1), Box(0.3, 1, 0.3)}[i%4]
			s.Friction = 0
			velocity := v3{d.in(1, 20), 0, d.in(-1, 1)}
			at := State{Position: tilt.Rotate(v3{-12, 0.5, d.in(-1, 1)}), Rotation: tilt.Mul(turn(d.in(-3, 3), v3{0, 1, 0})), Velocity: tilt.Rotate(velocity)}
			id := l.add(BodyDef{Kind: Dynamic, Shapes: []Shape{s}, State: at})
			l.run(60)
			l.wantVec(fmt.Sprint("on tiles of kind ", kind, ", the velocity of shape ", i), l.State(id).Velocity, at.Velocity, 0.05)
			l.RemoveBody(id)
		}
	}
}

func TestAStepOrAWallIsNoSeam(t *testing.T) {
	for name, l := range floors(t) {
		l.wall(v3{3, 0, 0}, Box(1, 0.06, 3))
		l.wall(v3{-3, 1, 0}, l.crate(1, 2, 3))
		slider := Box(1, 0.2, 1)
		slider.Friction = 0
		right, left := l.throw(v3{0.6, 0.1, 0}, v3{1, 0, 0}, slider), l.throw(v3{-0.6, 0.1, 0}, v3{-1, 0, 0}, slider)
		l.run(150)
		if l.at(right)[0] > 2.01 || l.at(left)[0] < -2.01 {
			t.Errorf("on %s the boxes are at %v and %v", name, l.at(right), l.at(left))
		}
	}
}
