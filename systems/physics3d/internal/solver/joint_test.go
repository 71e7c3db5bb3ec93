package solver

import (
	"math"
	"slices"
	"testing"
)

// period returns the time between the first and the third change of a value's sign.
func (l lab) period(value func() float32) float32 {
	var crossings []float32
	for step, before := float32(0), value(); step < 900 && len(crossings) < 3; step++ {
		l.run(1)
		now := value()
		if before*now < 0 {
			crossings = append(crossings, (step+before/(before-now))*tick)
		}
		before = now
	}
	if len(crossings) < 3 {
		l.t.Fatal("it does not swing")
	}
	return crossings[2] - crossings[0]
}

func TestAPendulumHasItsPeriod(t *testing.T) {
	const length, radius, angle = 2, 0.3, 0.1
	for _, kind := range []JointKind{Ball, Hinge, Distance} {
		l := newLab(t)
		bob := l.drop(v3{length * sin(angle), -length * cos(angle), 0}, Sphere(radius))
		def, inertia := JointDef{Kind: kind, A: bob}, length*length+0.4*radius*radius
		if l.Frames(&def, v3{}, v3{0, 0, 1}, v3{}); kind == Distance {
			def.AnchorA, def.Min, def.Max, inertia = v3{}, length, length, length*length
		}
		id, err := l.AddJoint(def)
		l.ok(err)
		want := 2 * math.Pi * math.Sqrt(inertia/gravity/length) * (1 + angle*angle/16)
		l.want("the period", l.period(func() float32 { return l.at(bob)[0] }), float32(want), 0.004)
		l.want("the speed at the bottom", l.State(bob).Velocity.Len(), angle*length*2*math.Pi/float32(want), 0.01)
		mass, _ := l.Mass(bob)
		l.wantVec("the force", l.Joint(id).Force, v3{0, mass * gravity, 0}, mass*gravity/30)
	}
}

func (l lab) door() BodyID {
	return l.add(BodyDef{Kind: Dynamic, Mass: 30, Shapes: []Shape{Box(1, 2, 0.05)}, State: State{Position: v3{0.5, 0, 0}}})
}

func TestADoorSwingsStopsAndCloses(t *testing.T) {
	l := newLab(t)
	door := l.door()
	def := JointDef{Kind: Hinge, A: door, Limited: true, Min: -1, Max: 4, Stiffness: 40}
	l.Frames(&def, v3{}, v3{0, 1, 0}, v3{})
	id, err := l.AddJoint(def)
	l.ok(err)
	l.Twist(door, v3{0, 5, 0})
	l.want("the spring's period", l.period(func() float32 { return l.Joint(id).Position }), math.Pi, 0.01) // its inertia is 10
	def.Stiffness, def.Speed, def.MaxMotor = 0, 2, 100
	l.ok(l.SetJoint(id, def))
	l.run(60)
	l.want("the motor's speed", l.Joint(id).Speed, 2, 0.01)
	l.run(120)
	l.want("the angle at the limit", l.Joint(id).Position, 4, 0.01)
	l.wantVec("the door's place", l.at(door), v3{cos(4) / 2, 0, -sin(4) / 2}, 0.01)
	def.Speed, def.MaxMotor = -9, 10
	l.ok(l.SetJoint(id, def))
	l.run(60)
	l.want("the speed from a weak motor", l.Joint(id).Speed, -1, 0.02)
	l.run(180)
	l.want("the angle at the other limit", l.Joint(id).Position, -1, 0.01)
}

func TestSlidersSpringsAndRopes(t *testing.T) {
	l := newLab(t)
	cube := func(x float32) BodyID { return l.throw(v3{x, 0, 0}, v3{0, 0, 0.5}, Box(1, 1, 1)) }
	lift, sprung, roped, welded := cube(0), cube(3), cube(6), cube(9)
	l.join(JointDef{Kind: Slider, A: lift, Speed: 1, MaxMotor: 50, Limited: true, Max: 2}, v3{-1, 0, 0}, v3{0, 1, 0})
	l.join(JointDef{Kind: Slider, A: sprung, Stiffness: 20, Damping: 8, Rest: 0.2}, v3{3, 0, 0}, v3{0, 1, 0})
	rope, err := l.AddJoint(JointDef{Kind: Distance, A: roped, AnchorB: v3{6, 1, 0}, Max: 3})
	l.ok(err)
	weld := l.join(JointDef{Kind: Weld, A: welded}, v3{10, 0, 0}, v3{})
	l.run(30)
	l.want("the height on a slack rope", l.at(roped)[1], -1.26, 0.01)
	l.wantVec("the lift's place", l.at(lift), v3{0, 0.5, 0}, 0.015)
	l.run(240)
	l.wantVec("the lift's place at its limit", l.at(lift), v3{0, 2, 0}, 0.005)
	l.wantVec("the place on a spring", l.at(sprung), v3{3, 0.2 - 0.5, 0}, 0.005)
	l.want("the rope's length", l.Joint(rope).Position, 3, 0.005)
	l.wantVec("the welded place", l.at(welded), v3{9, 0, 0}, 0.002)
	l.wantVec("the weld's torque", l.Joint(weld).Torque, v3{0, 0, -gravity}, 0.1)
}

func TestJointsBreak(t *testing.T) {
	l := newLab(t)
	var ids []JointID
	for i, def := range []JointDef{{BreakForce: 15, BreakTorque: 15}, {BreakForce: 8}, {BreakTorque: 8}} {
		at := v3{0, 0, float32(3 * i)}
		def.Kind, def.A = Weld, l.drop(at, Box(1, 1, 1))
		ids = append(ids, l.join(def, at.Add(v3{1}), v3{}))
	}
	var broken []JointID
	for range 60 {
		l.run(1)
		broken = append(broken, l.Broken()...)
	}
	if !slices.Equal(broken, ids[1:]) || l.Joint(ids[0]).Broken || !l.Joint(ids[1]).Broken || l.at(1)[1] < -0.01 || l.at(2)[1] > -4 {
		t.Errorf("%v broke, and the bodies are at %v and %v", broken, l.at(1), l.at(2))
	}
}

func TestJoinedBodiesCollideOnlyIfAsked(t *testing.T) {
	l := weightless(t)
	a, b := l.drop(v3{}, Sphere(1)), l.drop(v3{1}, Sphere(1))
	def := JointDef{Kind: Distance, A: a, B: b}
	id, err := l.AddJoint(def)
	l.ok(err)
	l.run(60)
	l.want("the distance", l.at(b)[0]-l.at(a)[0], 1, 1e-5)
	def.Collide = true
	l.ok(l.SetJoint(id, def))
	l.run(60)
	l.want("the distance when they collide", l.at(b)[0]-l.at(a)[0], 2, 0.01)
	for _, bad := range []JointDef{{A: a, B: a}, {A: 9}, {A: l.floor()}, {A: a, Cone: 4}, {A: a, Limited: true, Min: 1}, {A: a, Damping: -1}, {A: a, Speed: float32(math.NaN())}} {
		if _, err := l.AddJoint(bad); err == nil {
			t.Errorf("it took %+v", bad)
		}
	}
}

// ragdoll makes a person of 11 parts and about 70 kg, with the feet at a point.
func (l lab) ragdoll(feet, velocity v3) (joints []JointID) {
	limb := func(parent BodyID, from, to v3, radius float32, def JointDef) BodyID {
		s := Capsule(radius, max(from.Sub(to).Len()-radius, 0))
		s.Density = 1000
		from, to = from.Add(feet), to.Add(feet)
		def.A, def.B, def.Limited, def.MaxMotor = l.throw(from.Add(to).Mul(0.5), velocity, s), parent, true, 0.5
		if axis := (v3{1, 0, 0}); parent != 0 {
			if def.Kind == Ball {
				axis, def.Min, def.Max = to.Sub(from), -0.4, 0.4
			}
			joints = append(joints, l.join(def, from, axis))
		}
		return def.A
	}
	hips := limb(0, v3{0, 0.95, 0}, v3{0, 1.15, 0}, 0.14, JointDef{})
	chest := limb(hips, v3{0, 1.15, 0}, v3{0, 1.5, 0}, 0.15, JointDef{Cone: 0.5})
	limb(chest, v3{0, 1.55, 0}, v3{0, 1.8, 0}, 0.1, JointDef{Cone: 0.6})
	for _, x := range []float32{-1, 1} {
		thigh := limb(hips, v3{x / 8, 0.92, 0}, v3{x / 8, 0.5, 0}, 0.08, JointDef{Cone: 1})
		limb(thigh, v3{x / 8, 0.5, 0}, v3{x / 8, 0.05, 0}, 0.06, JointDef{Kind: Hinge, Max: 2.4})
		arm := limb(chest, v3{x / 4, 1.45, 0}, v3{x / 4, 1.15, 0}, 0.05, JointDef{Cone: 1.6})
		limb(arm, v3{x / 4, 1.15, 0}, v3{x / 4, 0.85, 0}, 0.04, JointDef{Kind: Hinge, Min: -2.4})
	}
	return joints
}

func TestARagdollHoldsTogetherAndRests(t *testing.T) {
	l := newLab(t)
	l.ok(l.Configure(Settings{Gravity: v3{0, -gravity, 0}, Sleep: true}))
	l.floor()
	l.wall(v3{2, 0.4, 0.4}, Box(1, 0.8, 1))
	joints := l.ragdoll(v3{0, 2, 0}, v3{3, 0, 0.5})
	check := func(gap, angle float32) {
		for _, id := range joints {
			j := &l.joints.All[id]
			a, b := l.State(j.A), l.State(j.B)
			l.wantVec("an anchor", a.Position.Add(a.Rotation.Rotate(j.AnchorA)), b.Position.Add(b.Rotation.Rotate(j.AnchorB)), gap)
			swing := a.Rotation.Mul(j.FrameA).Rotate(v3{1}).Dot(b.Rotation.Mul(j.FrameB).Rotate(v3{1}))
			if !within(j.position, j.Min-angle, j.Max+angle) || swing < cos(j.Cone+angle) {
				t.Fatalf("joint %d is twisted by %v, and the cosine of its swing is %v", id, j.position, swing)
			}
		}
	}
	for range 400 {
		l.run(1)
		check(0.06, 0.25)
	}
	if check(0.005, 0.05); len(l.Moved()) != 0 {
		t.Errorf("it is still awake: %+v", l.Moved()[0])
	}
}

// car makes a car of 1,080 kg that faces +Z. The first two wheels steer.
func (l lab) car(at v3) (chassis BodyID, wheels []JointID) {
	chassis = l.add(BodyDef{Kind: Dynamic, Mass: 1000, Shapes: []Shape{Box(1.8, 0.5, 4)}, State: State{Position: at.Add(v3{0, 0.7, 0})}})
	for _, corner := range []v3{{0.9, 0.35, 1.3}, {-0.9, 0.35, 1.3}, {0.9, 0.35, -1.3}, {-0.9, 0.35, -1.3}} {
		tyre := Sphere(0.35)
		tyre.Friction = 2
		wheel := l.add(BodyDef{Kind: Dynamic, Mass: 20, Shapes: []Shape{tyre}, State: State{Position: at.Add(corner)}})
		def := JointDef{Kind: Wheel, A: wheel, B: chassis, Stiffness: 25000, Damping: 2500, Limited: true, Min: -0.2, Max: 0.2, MaxMotor: 400}
		wheels = append(wheels, l.join(def, at.Add(corner), v3{1}))
	}
	return chassis, wheels
}

func TestACarDrivesAndSteers(t *testing.T) {
	for _, ground := range []Shape{Box(400, 1, 400).At(0, -0.5, 0), newLab(t).field(100, level)} {
		l := newLab(t)
		l.add(BodyDef{Shapes: []Shape{ground}, Scale: v3{4, 1, 4}})
		car, wheels := l.car(v3{0, 0, -190})
		drive := func(speed, steer float32, steps int) {
			for i, id := range wheels {
				def := l.joints.All[id].JointDef
				def.Speed, def.Steer = speed/0.35, steer*float32(one(i < 2))
				l.ok(l.SetJoint(id, def))
			}
			l.run(steps)
		}
		drive(0, 0, 120)
		l.want("the springs' travel", l.Joint(wheels[0]).Position, 0.1, 0.003)
		drive(30, 0, 540)
		l.wantVec("the velocity", l.State(car).Velocity, v3{0, 0, 30}, 0.3)
		drive(5, 0, 420)
		drive(5, 0.1, 120)
		l.want("the rate of turn", l.State(car).Spin[1], 5*0.1/2.6, 0.06)
	}
}

func TestAChainUnderAHeavyLoadDoesNotFlyApart(t *testing.T) {
	for _, kind := range []JointKind{Ball, Hinge, Weld} {
		for load, longest := range map[float32]float32{1: 15.1, 300: 19.5} {
			l := newLab(t)
			var link BodyID
			for i := range 30 {
				def := BodyDef{Kind: Dynamic, Mass: max(1, load*float32(i/29)), Shapes: []Shape{Box(0.5, 0.1, 0.1)}}
				def.Position[0] = 0.25 + float32(i)/2
				joint := JointDef{Kind: kind, A: l.add(def), B: link}
				l.join(joint, v3{float32(i) / 2}, v3{0, 0, 1})
				link = joint.A
			}
			for range 240 {
				if l.run(1); !(l.at(link).Len() < longest) {
					t.Fatalf("with joints of kind %d and a load of %v, its end is at %v", kind, load, l.at(link))
				}
			}
		}
	}
}
