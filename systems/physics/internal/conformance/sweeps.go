package conformance

import (
	"fmt"
	"math"
	"testing"

	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// shots is how many times a case is tried, each a little later in its step.
const shots = 20

func (s suite) sweeps(t *testing.T) {
	each := func(name string, test func(l *lab, phase float32)) {
		t.Run(name, func(t *testing.T) {
			for shot := range shots {
				l := s.lab(t)
				l.must(l.Configure(engine.Settings{Sleep: true}))
				test(l, float32(shot)/shots)
			}
		})
	}
	for _, speed := range []float32{30, 400} {
		at := fmt.Sprint(" at ", speed)
		for _, kinds := range [][2]engine.Kind{{engine.Dynamic, engine.Static}, {engine.Kinematic, engine.Static}, {engine.Dynamic, engine.Kinematic}} {
			each(fmt.Sprint("a ball crosses each sensor once, in order, for kinds ", kinds, at), func(l *lab, phase float32) { crosses(l, kinds, speed, phase, false) })
			each(fmt.Sprint("a sensor crosses each ball, for kinds ", kinds, at), func(l *lab, phase float32) { crosses(l, kinds, speed, phase, true) })
		}
		for _, a := range samples() {
			each("a "+a.name+" meets another head on"+at, func(l *lab, phase float32) { headOn(l, small(a.shape), speed, phase) })
			each("a "+a.name+" stops at a kinematic wall that comes at it"+at, func(l *lab, phase float32) { meetsWall(l, small(a.shape), speed, phase) })
		}
		each("two balls whose paths cross meet"+at, func(l *lab, phase float32) { crossing(l, speed, phase) })
		each("two balls that are thrown from rest meet in that step"+at, func(l *lab, phase float32) { thrown(l, speed, phase, false) })
		each("a ball and a sensor that are thrown from rest cross in that step"+at, func(l *lab, phase float32) { thrown(l, speed, phase, true) })
		each("a kinematic wall sweeps up a row that sleeps"+at, func(l *lab, phase float32) { plough(l, speed, phase) })
		each("a stream of balls does not slow itself"+at, func(l *lab, phase float32) { stream(l, speed, phase) })
	}
	for _, kind := range []engine.Kind{engine.Kinematic, engine.Dynamic} {
		each(fmt.Sprint("a spinning rod of kind ", kind, " bats a ball"), func(l *lab, phase float32) { bats(l, kind, phase) })
	}
	for name, state := range map[string]engine.State{"still": {}, "flying": {Velocity: vec{70, 20}}, "spinning": {Spin: 9}} {
		for _, speed := range []float32{10, 900} {
			s.run(t, fmt.Sprint("nothing leaves a kinematic drum of lines that is ", name, ", at ", speed), func(l *lab) { drum(l, state, speed) })
		}
	}
	s.run(t, "a shower of spinning sticks comes down in time", shower)
	each("a stream of balls queues up at a wall", queue)
	each("a spinning rod stops at a peg", stopsAtPeg)
	each("a spinning sensor sees a ball once in each half turn", radar)
	each("a sensor behind a wall sees nothing", shielded)
	each("a fast one-way lift picks up what is above it, and leaves what it comes down on", oneWayLift)
}

// small returns a sample at a tenth of its size.
func small(s engine.Shape) engine.Shape {
	for i := range s.Points {
		s.Points[i] = s.Points[i].Mul(0.1)
	}
	return s.WithRadius(s.Radius / 10)
}

func (l *lab) shoot(kind engine.Kind, at, velocity vec, shape engine.Shape) engine.BodyID {
	return l.add(engine.BodyDef{Kind: kind, State: engine.State{Position: at, Velocity: velocity}, Shapes: []engine.Shape{shape}})
}

func crosses(l *lab, kinds [2]engine.Kind, speed, phase float32, movingSensor bool) {
	ball, gate := engine.Circle(0.04), sensor(engine.Circle(0.08))
	shapes := []engine.Shape{ball}
	if movingSensor {
		shapes, gate = []engine.Shape{sensor(ball), engine.Circle(0.04).WithIgnore(1)}, engine.Circle(0.08)
	}
	l.add(engine.BodyDef{Kind: kinds[0], Shapes: shapes, State: engine.State{Position: vec{-1 - phase*speed*dt, 0}, Velocity: vec{speed, 0}}})
	var want []uint64
	for i := range 5 {
		want = append(want, l.tags[l.shoot(kinds[1], vec{0.7 * float32(i), 0.1 * phase}, vec{-speed / 3, 0}, gate)])
	}
	l.shoot(kinds[1], vec{1, 0.13}, vec{-speed / 3, 0}, gate) // just out of the way
	l.steps(15)
	l.want(len(l.log) == 2*len(want) && len(l.touching) == 0, "in shot %g the events are %+v", phase, l.log)
	for _, e := range l.log {
		if e.Began {
			l.want(e.Sensor && (e.A.Tag == want[0]) != movingSensor && (e.B.Tag == want[0]) == movingSensor, "in shot %g the events are %+v", phase, l.log)
			want = want[1:]
		}
	}
}

func headOn(l *lab, shape engine.Shape, speed, phase float32) {
	start := 0.5 + phase*speed*dt
	a := l.shoot(engine.Dynamic, vec{-start, 0}, vec{speed, 0}, reported(shape))
	b := l.shoot(engine.Dynamic, vec{start, 0}, vec{-speed, 0}, shape.Turned(math.Pi))
	for step := 0; len(l.log) == 0; step++ {
		l.steps(1)
		l.want(step < 5 && (len(l.log) > 0 || l.x(a) < l.x(b)), "in shot %g they passed, to %g and %g", phase, l.x(a), l.x(b))
	}
	l.near("where they met", l.log[0].Point[0], 0, 0.05)
	l.near("the momentum", l.State(a).Velocity[0]+l.State(b).Velocity[0], 0, speed/100)
	l.want(l.State(a).Velocity[0] < 0.9*speed, "in shot %g one goes on at %v", phase, l.State(a).Velocity)
}

func crossing(l *lab, speed, phase float32) {
	start := 0.5 + phase*speed*dt
	a := l.shoot(engine.Dynamic, vec{-start, 0}, vec{speed, 0}, slippery(bouncy(engine.Circle(0.05))))
	l.shoot(engine.Dynamic, vec{0, -start}, vec{0, speed}, engine.Circle(0.05))
	l.steps(5)
	l.near("the error in the velocity that it should have taken over", l.State(a).Velocity.Sub(vec{0, speed}).Len(), 0, speed/20)
}

// Neither ball's way reaches the place from which the other starts.
func thrown(l *lab, speed, phase float32, senses bool) {
	start, ball := (0.55+0.25*phase)*speed*dt, reported(engine.Circle(0.02))
	kind, other := engine.Dynamic, ball
	if senses {
		kind, other = engine.Kinematic, sensor(ball)
	}
	a, b := l.dynamic(-start, 0, ball), l.add(body(kind, start, 0, other))
	l.steps(2)
	l.throw(a, speed, 0)
	l.throw(b, -speed, 0)
	l.steps(2)
	l.want(len(l.log) > 0 && (senses || l.x(a) < l.x(b)), "in shot %g they are at %g and %g, after %+v", phase, l.x(a), l.x(b), l.log)
}

func meetsWall(l *lab, shape engine.Shape, speed, phase float32) {
	wall := l.shoot(engine.Kinematic, vec{1 + phase*speed*dt, 0}, vec{-phase * speed, 0}, engine.Segment(vec{0, -500}, vec{0, 500}, 0))
	id := l.add(engine.BodyDef{Kind: engine.Dynamic, Shapes: []engine.Shape{shape}, State: engine.State{Velocity: vec{speed, 3}, Angle: 7 * phase, Spin: 40 * phase}})
	for range 15 {
		l.steps(1)
		l.want(l.x(id) < l.x(wall), "in shot %g it is at %g, past the wall at %g", phase, l.x(id), l.x(wall))
	}
}

func plough(l *lab, speed, phase float32) {
	row := []engine.BodyID{l.dynamic(1, 0, engine.Box(0.2, 0.2)), l.dynamic(1.5, 0, engine.Box(0.2, 0.4)), l.dynamic(2, 1, engine.Circle(0.05))}
	l.steps(45)
	l.want(len(l.Moved()) == 0, "still awake: %+v", l.Moved())
	wall := l.shoot(engine.Kinematic, vec{-phase * speed * dt, 0}, vec{speed, 0}, engine.Box(0.04, 100))
	for step := range 10 {
		l.steps(1)
		l.want(step > 3 || l.x(row[0]) < l.x(row[1]), "in shot %g the boxes changed places", phase)
		told := map[engine.BodyID]float32{}
		for _, m := range l.Moved() {
			told[m.Body] = m.Position[0]
		}
		for i, id := range row {
			l.want(l.x(id) > l.x(wall), "in shot %g body %d is at %g, behind the wall at %g", phase, i, l.x(id), l.x(wall))
			l.want(l.x(id) <= 2 || told[id] == l.x(id), "body %d moved, and Moved does not say so", i)
		}
	}
	l.near("a box's speed", l.State(row[0]).Velocity[0], speed, speed/5)
}

func stream(l *lab, speed, phase float32) {
	var last engine.BodyID
	for i := range 5 {
		last = l.shoot(engine.Dynamic, vec{-float32(i) * (0.11 + phase), 0}, vec{speed, 0}, engine.Circle(0.05))
	}
	l.steps(6)
	l.near("the way that the last one has come", l.x(last)+4*(0.11+phase), speed*6*dt, 0.01)
}

func queue(l *lab, phase float32) {
	l.static(5, 0, engine.Box(0.1, 9))
	var balls []engine.BodyID
	for i := range 4 {
		balls = append(balls, l.shoot(engine.Dynamic, vec{-float32(i) * (0.101 + phase), 0}, vec{600, 0}, engine.Circle(0.05)))
	}
	l.steps(1)
	for i, id := range balls {
		l.near("a ball's place", l.x(id), 4.9-0.1*float32(i), 0.03)
	}
}

// Sweeps that held bodies back in every step would leave the sticks hanging in the air.
func shower(l *lab) {
	l.static(0, 0, engine.Box(40, 2).At(0, -1), engine.Box(2, 200).At(-7, 0), engine.Box(2, 200).At(7, 0))
	for i := range 210 {
		state := engine.State{Position: vec{float32(i%7)*1.7 - 5.1, 3 + float32(i/7)*1.7}, Angle: float32(i * i % 31), Spin: float32(i * 7 % 11)}
		l.add(engine.BodyDef{Kind: engine.Dynamic, Shapes: []engine.Shape{engine.Box(1.5, 0.06)}, State: state})
	}
	last, held := map[engine.BodyID]engine.State{}, 0
	for range 240 { // the last one lands after 190
		l.steps(1)
		for _, m := range l.Moved() {
			was := last[m.Body]
			if speed := min(m.Velocity.Len(), was.Velocity.Len()); speed > 3 && m.Position.Sub(was.Position).Len() < 0.3*speed*dt {
				held++
			}
			last[m.Body] = m.State
		}
	}
	l.want(held < 2000, "sticks were held back %d times", held)
}

func drum(l *lab, state engine.State, speed float32) {
	const radius, sides = 6, 12
	def := engine.BodyDef{Kind: engine.Kinematic, State: state}
	for i := range sides {
		def.Shapes = append(def.Shapes, engine.Segment(vec{radius, 0}, turned(vec{radius, 0}, 2*math.Pi/sides), 0).Turned(2*math.Pi*float32(i)/sides))
	}
	cage := l.add(def)
	shapes := []engine.Shape{engine.Box(1.5, 0.1), engine.Circle(0.05), engine.Box(0.1, 0.1), engine.Circle(0.4), engine.Capsule(1, 0.3).At(0.3, 0.2)}
	for i := range 9 {
		l.add(engine.BodyDef{Kind: engine.Dynamic, Shapes: []engine.Shape{shapes[i%len(shapes)].WithBounce(float32(i) / 9)}, State: engine.State{
			Position: vec{float32(i%3-1) * 2, float32(i/3-1) * 2}, Velocity: turned(vec{speed, 0}, float32(i*i)), Spin: min(speed, 100) * float32(i-4) / 4,
		}})
	}
	l.steps(120)
	for _, m := range l.Moved() {
		l.want(m.Position.Sub(l.State(cage).Position).Len() < radius+0.4, "body %d has left: it has %+v", m.Tag, m.State)
	}
}

func spinRod(l *lab, kind engine.Kind, phase float32, shape engine.Shape) engine.BodyID {
	return l.add(engine.BodyDef{Kind: kind, Shapes: []engine.Shape{shape}, State: engine.State{Angle: -0.3 - phase, Spin: 60}})
}

func bats(l *lab, kind engine.Kind, phase float32) {
	ball := l.dynamic(1.5, 0, engine.Circle(0.05))
	l.steps(45)
	spinRod(l, kind, phase, engine.Box(4, 0.04).WithDensity(1000))
	l.steps(3)
	l.want(l.State(ball).Velocity.Len() > 0.9*60*1.5, "in shot %g the ball is left with %+v", phase, l.State(ball))
}

func stopsAtPeg(l *lab, phase float32) {
	l.static(1.9, 0, engine.Box(0.1, 0.1))
	rod := spinRod(l, engine.Dynamic, phase, engine.Box(4, 0.04))
	l.join(engine.JointDef{A: rod})
	for range 10 {
		l.steps(1)
		l.want(math.Sin(float64(l.State(rod).Angle)) < 0, "in shot %g the rod has %+v", phase, l.State(rod))
	}
}

func radar(l *lab, phase float32) {
	l.static(1.5, 0, engine.Circle(0.05))
	spinRod(l, engine.Kinematic, phase, sensor(engine.Segment(vec{-2, 0}, vec{2, 0}, 0)))
	l.steps(17)
	began := (len(l.log) + 1) / 2
	l.want(began == 1+int((17-0.3-phase)/math.Pi) || math.Abs(math.Sin(float64(17-0.3-phase))) < 0.04, "in shot %g it saw the ball %d times", phase, began)
}

func shielded(l *lab, phase float32) {
	l.static(3, 0, engine.Box(0.1, 9))
	l.static(3.5, 0, sensor(engine.Box(0.1, 9)))
	l.shoot(engine.Dynamic, vec{-5 * phase, 0}, vec{300, 0}, engine.Circle(0.05))
	l.steps(5)
	l.want(len(l.log) == 0, "in shot %g the events are %+v", phase, l.log)
}

func oneWayLift(l *lab, phase float32) {
	above, below := l.dynamic(0, 2, engine.Box(0.2, 0.2)), l.dynamic(9, -2, engine.Box(0.2, 0.2))
	up := l.shoot(engine.Kinematic, vec{0, -phase}, vec{0, 60}, oneWay(engine.Box(4, 0.1)))
	l.shoot(engine.Kinematic, vec{9, phase}, vec{0, -60}, oneWay(engine.Box(4, 0.1)))
	l.steps(8)
	l.near("the height above the lift", l.y(above)-l.y(up), 0.15, 0.05)
	l.near("the height of the other", l.y(below), -2, 0.2)
}
