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
