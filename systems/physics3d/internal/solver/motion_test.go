package solver

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/rigid"
)

func TestAProjectileFollowsItsParabola(t *testing.T) {
	l := newLab(t)
	id := l.throw(v3{}, v3{3, 10, -4}, Box(1, 2, 3))
	l.run(120)
	// A substep moves at the speed that it ends with, which loses half a substep of gravity.
	l.wantVec("the position", l.at(id), v3{6, -gravity * tick / rigid.Substeps, -8}, 1e-3)
	l.wantVec("the velocity", l.State(id).Velocity, v3{3, -10, -4}, 1e-3)
}

func TestDragLiftAndLocks(t *testing.T) {
	l := newLab(t)
	l.floor()
	moving := State{Position: v3{0, 9, 0}, Velocity: v3{1, 0, 0}, Spin: v3{0, 1, 0}}
	floating := l.add(BodyDef{Kind: Dynamic, State: moving, Shapes: []Shape{Sphere(1)}, AntiGravity: 1, Drag: 1, SpinDrag: 2})
	tilted := State{Position: v3{9, 3, 0}, Rotation: turn(0.5, v3{1, 0, 1}), Velocity: v3{1, 0, 1}, Spin: v3{1, 1, 1}}
	flat := l.add(BodyDef{Kind: Dynamic, State: tilted, Shapes: []Shape{Box(1, 2, 3)}, Locks: LockZ | LockTurnX | LockTurnY})
	tilted.Position[0] = -9
	upright := l.add(BodyDef{Kind: Dynamic, State: tilted, Shapes: []Shape{Capsule(0.3, 1)}, Locks: LockTurn})
	l.run(60)
	l.wantVec("the velocity under drag", l.State(floating).Velocity, v3{1 / math.E, 0, 0}, 2e-3)
	l.want("the spin under drag", l.State(floating).Spin[1], 1/math.E/math.E, 2e-3)
	l.run(240)
	turned := l.State(flat).Rotation.Mul(tilted.Rotation.Inverse()).V
	l.wantVec("what is locked", v3{turned[0], turned[1], l.at(flat)[2]}, v3{}, 1e-4)
	l.wantVec("the velocity on the floor", l.State(flat).Velocity, v3{}, 0.02)
	if l.State(upright).Rotation != tilted.Rotation || l.at(upright)[1] < 0.7 || turned[2] == 0 {
		t.Errorf("the upright body is at %+v, and the flat one turned by %v", l.State(upright), turned)
	}
}

func TestSlopes(t *testing.T) {
	const angle, seconds = 0.4, 2
	tilt := turn(-angle, v3{0, 0, 1})
	slippery := Box(1, 1, 1)
	slippery.Friction = 0.2 * 0.2 / 0.6
	lying := Capsule(0.5, 2)
	lying.Rotation = turn(math.Pi/2, v3{1, 0, 0})
	for name, c := range map[string]struct {
		shape Shape
		gain  float32
	}{
		"a ball rolls":    {Sphere(0.5), gravity * sin(angle) * 5 / 7},
		"a capsule rolls": {lying, gravity * sin(angle) / (1 + 0.475)},
		"a box slides":    {slippery, gravity * (sin(angle) - 0.2*cos(angle))},
		"a box holds":     {Box(1, 1, 1), 0},
	} {
		for _, ground := range []Shape{Box(40, 1, 40).At(0, -0.5, 0), newLab(t).field(40, level)} {
			l := newLab(t)
			l.add(BodyDef{Shapes: []Shape{ground}, State: State{Rotation: tilt}})
			id := l.add(BodyDef{Kind: Dynamic, Shapes: []Shape{c.shape}, State: State{Position: tilt.Rotate(v3{0, 0.5, 0.2}), Rotation: tilt}})
			l.run(60 * seconds)
			l.wantVec(name+", and its place", tilt.Inverse().Rotate(l.at(id)), v3{c.gain * seconds * seconds / 2, 0.5, 0.2}, 0.003+c.gain/50)
		}
	}
}

func (l lab) momentum(ids []BodyID, defs []BodyDef) (linear, angular v3) {
	for i, id := range ids {
		m, _ := MassOf(&defs[i])
		s := l.State(id)
		_, centre := l.Mass(id)
		linear = linear.Add(s.Velocity.Mul(m.Total))
		angular = angular.Add(centre.Cross(s.Velocity.Mul(m.Total))).Add(s.Rotation.Rotate(m.Inertia.Mul3x1(s.Rotation.Inverse().Rotate(s.Spin))))
	}
	return linear, angular
}

func TestCollisionsKeepMomentum(t *testing.T) {
	l, d := weightless(t), newDice(5)
	var ids []BodyID
	var defs []BodyDef
	for i := range 27 {
		at := v3{float32(i%3 - 1), float32(i/3%3 - 1), float32(i/9 - 1)}.Mul(2.5)
		velocity := at.Mul(-1).Add(v3{0.3, 0, 0}).Add(at.Cross(v3{0, 0.2, 0}))
		defs = append(defs, BodyDef{Kind: Dynamic, Shapes: []Shape{d.convex(l, 1.5)}, State: State{Position: at, Velocity: velocity, Spin: d.vec(2)}})
		ids = append(ids, l.add(defs[i]))
	}
	linear, angular := l.momentum(ids, defs)
	l.run(120)
	gotLinear, gotAngular := l.momentum(ids, defs)
	l.wantVec("the momentum", gotLinear, linear, linear.Len()/1000)
	l.wantVec("the angular momentum", gotAngular, angular, angular.Len()/50)
	if l.State(ids[0]).Velocity.Sub(defs[0].Velocity).Len() < 0.5 {
		t.Error("nothing collided")
	}
}

func TestATumblingBookKeepsItsMomentumAndFlips(t *testing.T) {
	l := weightless(t)
	defs := []BodyDef{{Kind: Dynamic, Shapes: []Shape{Box(0.2, 1, 2)}, State: State{Spin: v3{0.05, 5, 0}}}}
	ids := []BodyID{l.add(defs[0])}
	_, before := l.momentum(ids, defs)
	lowest := float32(1)
	for range 300 {
		l.run(1)
		lowest = min(lowest, l.State(ids[0]).Rotation.Rotate(v3{0, 1, 0})[1])
	}
	_, after := l.momentum(ids, defs)
	l.wantVec("the angular momentum", after, before, before.Len()/10)
	l.want("the farthest that its middle axis turned", lowest, -1, 0.05)
}

func TestBounce(t *testing.T) {
	for _, s := range []Shape{Sphere(0.5), Box(1, 1, 1)} {
		l := newLab(t)
		l.floor()
		s.Bounce = 0.7
		id, top := l.drop(v3{0, 4.5, 0}, s), float32(0)
		l.run(60)
		for range 60 {
			l.run(1)
			top = max(top, l.at(id)[1]-0.5)
		}
		l.want("the height of a bounce", top, 4*0.7*0.7, 0.1)
		l.wantVec("the spin", l.State(id).Spin, v3{}, 0.05)
	}
}

func TestAPerfectBallKeepsItsHeight(t *testing.T) {
	for _, radius := range []float32{0.05, 0.5} {
		for _, height := range []float32{0.5, 4} {
			l, ball := newLab(t), Sphere(radius)
			l.floor()
			ball.Bounce = 1
			id := l.drop(v3{0, height + radius, 0}, ball)
			before := l.energy(id)
			for l.run(1200); l.at(id)[1] < radius+height/2 && l.steps < 1400; {
				l.run(1)
			}
			l.want(fmt.Sprint("the share of its energy left to a ball of ", radius, " from ", height), l.energy(id)/before, 0.96, 0.05)
		}
	}
}

func TestPushAndTwist(t *testing.T) {
	l := weightless(t)
	def := BodyDef{Kind: Dynamic, Shapes: []Shape{Box(1, 2, 3)}, State: State{Rotation: turn(1, v3{1, 2, 3})}}
	id := l.add(def)
	l.Push(id, v3{0, 6, 0}, v3{1, 0, 0})
	l.Twist(id, v3{2, 0, 0})
	l.Push(id, v3{float32(math.NaN())}, v3{})
	linear, angular := l.momentum([]BodyID{id}, []BodyDef{def})
	l.wantVec("the momentum", linear, v3{0, 6, 0}, 1e-4)
	l.wantVec("the angular momentum", angular, v3{2, 0, 6}, 1e-3)
	m, _ := MassOf(&def)
	l.wantVec("what Turn foresees", m.Turn(def.Rotation, 0, v3{2, 0, 6}), l.State(id).Spin, 1e-4)
}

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

func TestShapesComeToRestAndSleep(t *testing.T) {
	d := newDice(6)
	for _, ground := range []Shape{Box(60, 1, 60).At(0, -0.5, 0), newLab(t).field(60, level)} {
		l := newLab(t)
		l.ok(l.Configure(Settings{Gravity: v3{0, -gravity, 0}, Sleep: true}))
		floor := l.wall(v3{}, ground)
		for i := range 36 {
			l.add(BodyDef{Kind: Dynamic, SpinDrag: 3, Shapes: []Shape{d.convex(l, 1.5)}, State: State{Position: v3{float32(i%6*4 - 10), 2, float32(i/6*4 - 10)}}})
		}
		l.run(600)
		if len(l.Moved()) != 0 {
			t.Errorf("still awake: %+v", l.Moved())
		}
		for id := floor + 1; id <= floor+36; id++ {
			if contacts, lowest := l.AppendContacts(nil, id), l.lowest(id); lowest < -Slop || len(contacts) != 1 || contacts[0].Normal[1] > -0.999 {
				t.Errorf("body %d reaches down to %v, and touches %+v", id, lowest, contacts)
			}
		}
		l.RemoveBody(floor)
		if l.run(1); len(l.Moved()) != 36 {
			t.Errorf("%d woke when the floor went", len(l.Moved()))
		}
	}
}

func TestCratesComeToRestOnBumpyGround(t *testing.T) {
	for _, bumps := range []float32{0.003, 0.03} {
		l, d := newLab(t), newDice(3)
		l.ok(l.Configure(Settings{Gravity: v3{0, -gravity, 0}, Sleep: true}))
		l.wall(v3{}, l.field(30, func(_, _ float32) float32 { return d.in(0, bumps) }))
		for i := range 25 {
			at := State{Position: v3{float32(i%5*5 - 10), 0.7, float32(i/5*5 - 10)}, Rotation: turn(d.in(-3, 3), v3{0, 1, 0})}
			l.add(BodyDef{Kind: Dynamic, SpinDrag: 1, Shapes: []Shape{Box(d.in(1, 3), 1, d.in(1, 3))}, State: at})
		}
		if l.run(360); len(l.Moved()) > 0 {
			t.Errorf("on bumps of %v, %d still rock", bumps, len(l.Moved()))
		}
	}
}

// cylinder returns an upright hull of so many sides.
func (l lab) cylinder(sides int, radius, height float32) Shape {
	points := make([]v3, 2*sides)
	for i := range points {
		angle := float32(i/2) * 2 * math.Pi / float32(sides)
		points[i] = v3{radius * cos(angle), height * (float32(i%2) - 0.5), radius * sin(angle)}
	}
	return l.mesh(NewHull(points))
}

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

func TestASmallBallRollsFast(t *testing.T) {
	l := newLab(t)
	l.floor()
	id := l.throw(v3{0, 0.02, 0}, v3{14, 0, 0}, Sphere(0.02))
	l.run(120)
	l.wantVec("the velocity", l.State(id).Velocity, v3{14 * 5 / 7, 0, 0}, 0.1)
}

func TestTowersStandFarFromTheOrigin(t *testing.T) {
	for _, s := range []Shape{Box(1, 1, 1), newLab(t).cylinder(16, 0.5, 1)} {
		l, d := newLab(t), newDice(1)
		l.wall(v3{3000, -0.5, 3000}, Box(1000, 1, 1000))
		var top BodyID
		for i := range 10 {
			at := State{Position: v3{3000 + d.in(-0.02, 0.02), 0.5 + float32(i), 3000}, Rotation: turn(d.in(-3, 3), v3{0, 1, 0})}
			top = l.add(BodyDef{Kind: Dynamic, Shapes: []Shape{s}, State: at})
		}
		before := l.at(top)
		l.run(300)
		l.wantVec("the top of a tower", l.at(top), before, 0.02)
	}
}

func TestAPlatformCarriesWhatIsOnIt(t *testing.T) {
	for _, deck := range []Shape{Box(9, 1, 9), newLab(t).crate(9, 1, 9)} {
		l := newLab(t)
		id := l.throw(v3{2, 1, 0}, v3{1, 0.5, -1}, Box(1, 1, 1))
		platform := l.add(BodyDef{Kind: Kinematic, Shapes: []Shape{deck}, State: State{Velocity: v3{1, 0.5, 0}, Spin: v3{0, 0.5, 0}}})
		l.run(180)
		s := l.State(platform)
		l.wantVec("the platform's place", s.Position, v3{3, 1.5, 0}, 1e-3)
		l.wantVec("the box's place on it", s.Rotation.Inverse().Rotate(l.at(id).Sub(s.Position)), v3{2, 1, 0}, 0.03)
	}
}

func TestLayers(t *testing.T) {
	l := newLab(t)
	l.wall(v3{}, Shape{Form: BoxForm, Size: v3{20, 1, 20}, Layer: 2, Ignore: 4})
	for i, s := range []Shape{{}, {Ignore: 2}, {Layer: 4}} {
		s.Radius, s.Density = 0.5, 1
		id := l.drop(v3{float32(2 * i), 1, 0}, s)
		if l.run(60); l.at(id)[1] > 0 != (i == 0) {
			t.Errorf("ball %d is at %v", i, l.at(id))
		}
	}
}

var seeds = flag.Uint64("seeds", 4, "how many random scenes to play")

func TestNothingLeavesAClosedBox(t *testing.T) {
	for seed := range *seeds {
		l, d := newLab(t), newDice(seed)
		room := BodyDef{Shapes: []Shape{l.crate(8, 8, 8)}, State: State{Rotation: d.rotation()}}
		if seed%2 == 0 { // six plates of no thickness
			room.Shapes = []Shape{Box(0, 8, 8).At(4, 0, 0), Box(0, 8, 8).At(-4, 0, 0), Box(8, 0, 8).At(0, 4, 0), Box(8, 0, 8).At(0, -4, 0), Box(8, 8, 0).At(0, 0, 4), Box(8, 8, 0).At(0, 0, -4)}
		}
		l.add(room)
		for range 40 {
			s := d.convex(l, d.in(0.1, 2))
			s.Bounce, s.Density = float32(d.IntN(2))*d.in(0, 1), d.in(0.2, 20)
			shapes := []Shape{s, d.convex(l, 0.7).At(0.4, 0, 0)}
			l.add(BodyDef{Kind: Dynamic, Shapes: shapes[:1+one(d.IntN(5) == 0)], State: State{Position: d.vec(1.5), Velocity: d.vec(d.in(0, 300)), Spin: d.vec(40)}})
		}
		for step := range 150 {
			l.run(1)
			for _, m := range l.Moved() {
				_, centre := l.Mass(m.Body)
				if p := room.Rotation.Inverse().Rotate(centre); !(max(p[0], -p[0], p[1], -p[1], p[2], -p[2]) < 4) {
					t.Fatalf("seed %d, step %d: body %d is at %v", seed, step, m.Body, p)
				}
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
		if velocity := l.State(ball).Velocity; velocity[0] > -spin || velocity.Len() > 2.5*spin {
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

func TestAHeapTakesLittleMemoryAndParts(t *testing.T) {
	l, d := weightless(t), newDice(7)
	for range 400 {
		l.drop(d.vec(0.01), Sphere(0.5))
	}
	if l.run(1); len(l.contacts) > 400*24 {
		t.Errorf("400 bodies have %d contacts", len(l.contacts))
	}
	l.run(15)
	var spread float32
	for _, m := range l.Moved() {
		spread += m.Position.Len() / 400
	}
	if spread < 0.3 {
		t.Errorf("they are %v from the middle", spread)
	}
}

func TestAbsurdForcesLeaveNumbers(t *testing.T) {
	l := weightless(t)
	l.ok(l.Configure(Settings{Gravity: v3{0, -Limit, 0}}))
	l.floor()
	light := l.add(BodyDef{Kind: Dynamic, Mass: 1e-9, Shapes: []Shape{Capsule(0.01, 5)}, State: State{Position: v3{0, 3, 0}, Spin: v3{Limit, 0, Limit}}})
	heavy := l.add(BodyDef{Kind: Dynamic, Mass: 1e12, Shapes: []Shape{Box(9, 1, 9)}, State: State{Position: v3{0, 7, 0}, Rotation: mgl32.Quat{W: 9}}})
	l.join(JointDef{Kind: Hinge, A: light, B: heavy, Speed: Limit, MaxMotor: 1e30, Stiffness: 1e30, Collide: true}, v3{900}, v3{1, 1, 0})
	for i := range 100 {
		l.Step([]float32{tick, 1e-9, 100}[i%3])
		for _, m := range l.Moved() {
			l.ok(m.Validate())
		}
	}
}
