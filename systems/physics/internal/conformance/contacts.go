package conformance

import (
	"fmt"
	"testing"

	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// sample is a shape that is 1 high.
type sample struct {
	name  string
	shape engine.Shape
}

func samples() []sample {
	return []sample{
		{"circle", engine.Circle(0.5)},
		{"box", engine.Box(1, 1)},
		{"triangle", engine.Polygon(vec{-1, -0.5}, vec{0, 0.5}, vec{1, -0.5})},
		{"capsule", engine.Segment(vec{-1, 0}, vec{1, 0}, 0.5)},
	}
}

func (s suite) contacts(t *testing.T) {
	for _, a := range samples() {
		s.run(t, "a "+a.name+" rests on a box", func(l *lab) { rests(l, a.shape, engine.Box(20, 2).At(0, -1)) })
		s.run(t, "a "+a.name+" rests on a segment", func(l *lab) { rests(l, a.shape, engine.Segment(vec{-9, 0}, vec{9, 0}, 0)) })
		s.run(t, "a fast "+a.name+" stops at a thin wall", func(l *lab) { stopsAtWall(l, a.shape) })
	}
	for _, speed := range []float32{2.9, 7, 31} {
		s.run(t, fmt.Sprint("a box slides over 200 tiles at ", speed), func(l *lab) { slides(l, engine.Box(1, 1), engine.Box(1, 1).At(0, -0.5), speed) })
	}
	s.run(t, "a ball slides over 200 tiles", func(l *lab) { slides(l, engine.Circle(0.5), engine.Box(1, 1).At(0, -0.5), 7) })
	s.run(t, "a box slides over 200 segments", func(l *lab) { slides(l, engine.Box(1, 1), engine.Segment(vec{-0.5, 0}, vec{0.5, 0}, 0), 7) })
	s.run(t, "a character slides down a tiled wall", slidesDownWall)
	s.run(t, "a character lands on the floor, not in it", landsCleanly)
	for _, speed := range []float32{8.5, 12, 60} {
		s.run(t, fmt.Sprint("a jump at ", speed, " passes a one-way platform and lands on it"), func(l *lab) { jumpsThrough(l, speed) })
	}
	s.run(t, "a short jump falls back through a one-way platform", fallsBack)
	s.run(t, "a one-way platform is open from the side", walksThrough)
	s.run(t, "layers", layers)
	s.run(t, "a belt drags a crate as friction allows, and rolls a ball", conveys)
}

// With Y up, a positive belt's top runs towards -X.
func conveys(l *lab) {
	l.must(l.Configure(engine.Settings{Gravity: vec{0, -gravity}, Sleep: true}))
	l.static(0, -1, engine.Box(200, 2).WithBelt(-3).WithFriction(0.3))
	l.static(0, 9, engine.Box(200, 2).WithFriction(0.3))
	crate, ball := l.dynamic(0, 0.5, engine.Box(2, 1).WithFriction(0.3)), l.dynamic(-9, 0.5, engine.Circle(0.5))
	tank := l.dynamic(0, 10.5, engine.Box(2, 1).WithFriction(0.3).WithBelt(2))
	l.steps(30)
	l.near("the crate's speed after half a second", l.State(crate).Velocity[0], 0.3*gravity/2, 0.1)
	l.steps(150)
	l.near("the crate's speed", l.State(crate).Velocity[0], 3, 0.01)
	l.near("the speed of a disc", l.State(ball).Velocity[0], 1, 0.02)
	l.near("the speed of a body on its own tracks", l.State(tank).Velocity[0], -2, 0.01)
}

func rests(l *lab, shape, floor engine.Shape) {
	ground, id := l.static(0, 0, floor), l.dynamic(0, 2, shape)
	l.steps(150)
	l.near("the height", l.y(id), 0.5, 3*engine.Slop)
	l.near("the speed", l.State(id).Velocity.Len(), 0, 0.01)
	contacts := l.AppendContacts(nil, id)
	l.want(len(contacts) == 1, "the contacts are %+v, want one", contacts)
	c := contacts[0]
	l.want(c.A.Tag == l.tags[id] && c.B.Tag == l.tags[ground], "the contact is %+v, want the body as A", c)
	l.near("the normal's Y", c.Normal[1], -1, 0.001)
	l.near("the point's Y", c.Point[1], 0, 0.02)
}

func stopsAtWall(l *lab, shape engine.Shape) {
	l.weightless()
	l.static(10, 0, engine.Box(0.02, 4000))
	l.static(-10, 0, engine.Segment(vec{0, -2000}, vec{0, 2000}, 0))
	for i := range 40 {
		def := body(engine.Dynamic, float32(i)*0.1, 0, shape)
		def.Velocity = vec{float32(40+6*i) * float32(1-i%2*2), float32(i%5) * 7}
		def.Angle, def.Spin = float32(i), float32(i%3)*9
		id := l.add(def)
		var farthest float32
		for range 30 {
			l.steps(1)
			farthest = max(farthest, l.x(id), -l.x(id))
		}
		l.want(farthest < 10.2, "thrown at %v, it reached %g, past the wall", def.Velocity, farthest)
		l.want(farthest > 8, "thrown at %v, it stopped at %g, short of the wall", def.Velocity, farthest)
		l.RemoveBody(id)
	}
}

func slides(l *lab, shape, tile engine.Shape, speed float32) {
	for i := range 203 {
		l.static(float32(i), 0, tile)
	}
	id := l.dynamic(0, 0.6, slippery(shape))
	l.steps(60)
	l.throw(id, speed, 0)
	for range int(200 / (speed * dt)) {
		l.steps(1)
		state := l.State(id)
		l.want(state.Velocity[0] > 0.98*speed && state.Position[1] < 0.52, "it snagged: %+v", state)
	}
	l.near("the distance", l.x(id), 200, 3)
}

func slidesDownWall(l *lab) {
	for i := range 30 {
		l.static(1, -float32(i), engine.Box(1, 1))
	}
	id := l.character(0, 0)
	for range 120 {
		l.throw(id, 6, l.State(id).Velocity[1])
		l.steps(1)
		l.want(l.x(id) < 0.03, "it was pushed %g into the wall", l.x(id))
	}
	l.near("the speed of fall", l.State(id).Velocity[1], -2*gravity, 0.1)
}

func landsCleanly(l *lab) {
	l.floor()
	for i := range 10 {
		id := l.character(2*float32(i), 1+0.77*float32(i))
		for range 90 {
			l.steps(1)
			l.want(l.y(id) > 0.47, "it sank to %g", l.y(id))
		}
		l.near("the height", l.y(id), 0.5, 0.015)
	}
}

func jumpsThrough(l *lab, speed float32) {
	l.floor()
	l.static(0, 2.9, reported(oneWay(engine.Box(4, 0.2))))
	id := l.character(0, 0.5)
	l.throw(id, 0, speed)
	rise := int(speed / gravity / dt)
	l.steps(rise)
	l.near("the top of the jump", l.y(id)-0.5, speed*speed/(2*gravity), speed*dt)
	l.want(len(l.log) == 0, "passing through raised %+v", l.log)
	l.steps(rise + 30)
	l.near("the height", l.y(id), 3.5, 0.02)
	l.want(len(l.touching) == 1, "after landing, %d contacts are open", len(l.touching))
}

func fallsBack(l *lab) {
	l.floor()
	l.static(0, 2.9, oneWay(engine.Box(4, 0.2)))
	id := l.character(0, 0.5)
	l.throw(id, 0, sqrt(2*gravity*2.8))
	l.steps(150)
	l.near("the height", l.y(id), 0.5, 0.02)
}

func walksThrough(l *lab) {
	l.floor()
	l.static(3, 0.5, oneWay(engine.Box(2, 0.2)))
	id := l.character(0, 0.5)
	l.throw(id, 6, 0)
	l.steps(60)
	l.near("the distance", l.x(id), 6, 0.05)
	l.near("the height", l.y(id), 0.5, 0.02)
}

func layers(l *lab) {
	on := func(s engine.Shape, layer, ignore engine.Layers) engine.Shape {
		s.Layer, s.Ignore = layer, ignore
		return s
	}
	l.static(0, -1, on(engine.Box(200, 2), 1|2, 4))
	ball := engine.Circle(0.5)
	held := l.dynamic(0, 3, on(ball, 8, 16))
	ignoring, ignored := l.dynamic(2, 3, on(ball, 0, 2)), l.dynamic(4, 3, on(ball, 4|8, 0))
	ghost := l.dynamic(0, 5, on(ball, 16, 0))
	l.steps(120)
	l.near("the height of a ball on another layer", l.y(held), 0.5, 0.02)
	l.near("the height of a ball that another ignores", l.y(ghost), 0.5, 0.02)
	l.near("the fall of a ball that ignores the floor", l.y(ignoring), -17, 0.2)
	l.near("the fall of a ball that the floor ignores", l.y(ignored), -17, 0.2)
}
