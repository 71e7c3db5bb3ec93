package solver

import (
	"fmt"
	"testing"
)

// energy returns what a body has by its height, its velocity and its spin.
func (l lab) energy(id BodyID) float32 {
	b := &l.bodies.All[id]
	own := b.rot.Back().Turn(b.spin)
	return (gravity*b.centre.Y+b.velocity.Square()/2)/b.invMass + own.Dot(b.inertia.Apply(own))/2
}

func TestThinShapesLandWithoutSinkingOrGainingEnergy(t *testing.T) {
	grounds := []Shape{Box(60, 1, 60).At(0, -0.5, 0), newLab(t).field(60, level), newLab(t).crate(60, 1, 60).At(0, -0.5, 0)}
	for seed := range *seeds {
		l, d := newLab(t), newDice(seed)
		l.wall(v3{}, grounds[(seed+2)%3])
		shapes := []Shape{Box(3, 0.02, 0.02), Box(2, 0.02, 1), Box(0.02, 0.02, 0.02), Capsule(0.01, 2), l.cylinder(32, 0.3, 0.02)}
		most := map[BodyID]float32{}
		for i := range 15 {
			at := State{Position: v3{float32(i%5*8 - 20), 7, float32(i/5*12 - 20)}, Rotation: d.rotation(), Spin: d.vec(5)}
			id := l.add(BodyDef{Kind: Dynamic, SpinDrag: 2, Shapes: shapes[i%5:][:1], State: at})
			most[id] = 1.03 * l.energy(id)
		}
		for step := range 360 {
			l.run(1)
			for _, m := range l.Moved() {
				if l.lowest(m.Body) < -0.06 || l.energy(m.Body) > most[m.Body] {
					t.Fatalf("seed %d, step %d: body %d reaches down to %v, and is at %+v", seed, step, m.Body, l.lowest(m.Body), m.State)
				}
			}
		}
		for _, m := range l.Moved() {
			l.want(fmt.Sprint("the lowest point of body ", m.Body), l.lowest(m.Body), 0, Slop)
			l.wantVec(fmt.Sprint("the velocity of body ", m.Body), m.Velocity, v3{}, 0.1)
		}
	}
}

func TestAShapeThatIsStuckThroughAMeshComesOut(t *testing.T) {
	for name, l := range floors(t) {
		if name == "boxes" {
			continue
		}
		for i, s := range []Shape{Box(0.6, 0.02, 0.6), Capsule(0.01, 0.6), l.cylinder(32, 0.3, 0.02)} {
			id := l.add(BodyDef{Kind: Dynamic, SpinDrag: 2, Shapes: []Shape{s}, State: State{Position: v3{0.2, 0.05, 0.19}, Rotation: turn(1.2, v3{1, 0, 1})}})
			l.run(120)
			l.want(fmt.Sprintf("on %s, the lowest point of shape %d", name, i), l.lowest(id), 0, Slop)
			l.RemoveBody(id)
		}
	}
}

// plates returns six boxes of no thickness that close a cube.
func plates(side float32) []Shape {
	half := side / 2
	return []Shape{
		Box(0, side, side).At(half, 0, 0), Box(0, side, side).At(-half, 0, 0), Box(side, 0, side).At(0, half, 0),
		Box(side, 0, side).At(0, -half, 0), Box(side, side, 0).At(0, 0, half), Box(side, side, 0).At(0, 0, -half),
	}
}

// outside returns a body whose centre has left a cube about another, or zero.
func (l lab) outside(room BodyID, half float32) (BodyID, v3) {
	for _, m := range l.Moved() {
		_, centre := l.Mass(m.Body)
		if p := l.State(room).Rotation.Inverse().Rotate(centre.Sub(l.at(room))); !(max(p[0], -p[0], p[1], -p[1], p[2], -p[2]) < half) {
			return m.Body, p
		}
	}
	return 0, v3{}
}

func TestNothingLeavesAClosedBox(t *testing.T) {
	for seed := range *seeds {
		l, d := newLab(t), newDice(seed)
		room := BodyDef{Shapes: []Shape{l.crate(8, 8, 8)}, State: State{Rotation: d.rotation()}}
		if seed%2 == 0 {
			room.Shapes = plates(8)
		}
		id := l.add(room)
		for range 40 {
			s := d.convex(l, d.in(0.1, 2))
			s.Bounce, s.Density = float32(d.IntN(2))*d.in(0, 1), d.in(0.2, 20)
			shapes := []Shape{s, d.convex(l, 0.7).At(0.4, 0, 0)}
			l.add(BodyDef{Kind: Dynamic, Shapes: shapes[:1+one(d.IntN(5) == 0)], State: State{Position: d.vec(1.5), Velocity: d.vec(d.in(0, 300)), Spin: d.vec(40)}})
		}
		for step := range 150 {
			l.run(1)
			if body, at := l.outside(id, 4); body != 0 {
				t.Fatalf("seed %d, step %d: body %d is at %v", seed, step, body, at)
			}
		}
	}
}

func TestNothingLeavesATumblingDrum(t *testing.T) {
	for seed := range *seeds {
		l, d := newLab(t), newDice(seed)
		def := BodyDef{Kind: Kinematic, Shapes: []Shape{l.crate(6, 6, 6)}, State: State{Velocity: d.vec(3), Spin: d.vec(3)}}
		if seed%2 == 0 {
			def.Shapes = plates(6)
		}
		drum := l.add(def)
		for range 12 {
			s := d.convex(l, d.in(0.1, 1.5))
			s.Density = d.in(1, 500)
			l.throw(d.vec(2), d.vec(30), s)
		}
		l.ragdoll(v3{0, -1, 0}, d.vec(20))
		for step := range 120 {
			l.run(1)
			if body, at := l.outside(drum, 3); body != 0 {
				t.Fatalf("seed %d, step %d: body %d is at %v", seed, step, body, at)
			}
		}
	}
}

func TestFastBodiesMeetOthersThatMove(t *testing.T) {
	l := weightless(t)
	plate := l.drop(v3{}, Box(0.05, 2, 2))
	bullet := l.throw(v3{-7, 0, 0}, v3{300, 0, 0}, Sphere(0.1))
	l.run(10)
	if l.at(bullet)[0] > l.at(plate)[0] || l.State(plate).Velocity[0] < 1 {
		t.Errorf("the bullet is at %v and the plate at %v", l.at(bullet), l.at(plate))
	}
	for _, blade := range []Shape{Box(0.02, 2, 2), l.crate(0.02, 2, 2)} {
		l = weightless(t)
		l.ok(l.Configure(Settings{Sleep: true}))
		ball := l.drop(v3{}, Sphere(0.1))
		l.run(60)
		bat := l.add(BodyDef{Kind: Kinematic, Shapes: []Shape{blade}, State: State{Position: v3{-5.5}, Velocity: v3{60}}})
		if l.run(20); l.at(ball)[0] < l.at(bat)[0] {
			t.Errorf("the bat is at %v and the ball at %v", l.at(bat), l.at(ball))
		}
	}
}

func TestAThinBatThatSwingsFastHitsABall(t *testing.T) {
	for i := range 12 {
		l, spin := weightless(t), float32(15+2*i)
		def := BodyDef{Kind: []Kind{Kinematic, Dynamic}[i%2], Mass: 50, Shapes: []Shape{Box(2, 0.3, 0.04).At(1, 0, 0)}, State: State{Spin: v3{0, spin, 0}}}
		if def.Kind == Dynamic {
			def.Velocity = v3{0, 0, -spin}
		}
		if bat := l.add(def); def.Kind == Dynamic {
			l.join(JointDef{Kind: Hinge, A: bat}, v3{}, v3{0, 1, 0})
		}
		ball := l.drop(v3{0, 0, -1.5}, Sphere(0.1))
		l.run(int(2.8 / spin / tick))
		if velocity := l.State(ball).Velocity; velocity[0] > -spin || velocity.Len() > 3*spin {
			t.Errorf("at %v radians a second, the ball's velocity is %v", spin, velocity)
		}
	}
}

func TestBulletsMeetHeadOn(t *testing.T) {
	for i := range 40 {
		l, speed := weightless(t), float32(30+i*7)
		a, b := l.throw(v3{-5 - float32(i)/7}, v3{speed}, Sphere(0.1)), l.throw(v3{5}, v3{-speed}, Sphere(0.1))
		if l.run(30); l.at(a)[0] > l.at(b)[0] {
			t.Errorf("at %v m/s they passed each other", speed)
		}
	}
}

func TestNothingFallsThroughAThinLift(t *testing.T) {
	for seed := range *seeds {
		l, d := newLab(t), newDice(seed)
		deck := []Shape{l.field(40, level), Box(40, 0.1, 40)}[seed%2]
		lift := l.add(BodyDef{Kind: Kinematic, Shapes: []Shape{deck}, State: State{Velocity: v3{0, d.in(-2, 4), 0}, Spin: v3{0, 0.2, 0}}})
		for i := range 25 {
			l.throw(v3{float32(i%5 - 2), 2, float32(i/5 - 2)}, v3{0, d.in(-40, 0), 0}, d.convex(l, d.in(0.1, 0.6)))
		}
		for step := range 60 {
			l.run(1)
			for _, m := range l.Moved()[1:] {
				if _, centre := l.Mass(m.Body); centre[1] < l.at(lift)[1] {
					t.Fatalf("seed %d, step %d: body %d is at %v", seed, step, m.Body, centre)
				}
			}
		}
	}
}
