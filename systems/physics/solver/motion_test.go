package solver

import (
	"fmt"
	"testing"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// These go beyond what the conformance suite asks of every engine.

var movers = map[string]engine.Shape{
	"circle":  engine.Circle(0.25),
	"box":     engine.Box(0.5, 0.5),
	"capsule": engine.Segment(vec{-0.25, 0}, vec{0.25, 0}, 0.25),
}

func TestSeamsAreNotFelt(t *testing.T) {
	floors := map[string]engine.Shape{
		"tiles":    engine.Box(1, 1).At(0, -0.5),
		"segments": engine.Segment(vec{-0.5, 0}, vec{0.5, 0}, 0),
	}
	for floorName, piece := range floors {
		for name, shape := range movers {
			for _, speed := range []float32{0.7, 6, 40} {
				t.Run(fmt.Sprintf("a %s on %s at %g", name, floorName, speed), func(t *testing.T) {
					f := newLab(t)
					for x := range 90 {
						f.add(engine.Static, float32(x), 0, piece)
					}
					shape.Friction = 0
					id := f.add(engine.Dynamic, 0, 0.25, shape)
					f.run(10)
					f.throw(id, vec{speed, 0})
					for range 120 {
						f.Step(dt)
						if s := f.State(id); s.Velocity.Sub(vec{speed, 0}).Len() > 0.005*speed+0.02 {
							t.Fatalf("at %v its velocity is %v", s.Position, s.Velocity)
						}
					}
					if x := f.State(id).Position[0]; geom.Abs(x-2*speed) > 0.02*speed {
						t.Errorf("it got to %g, want %g", x, 2*speed)
					}
				})
			}
		}
	}
}

func TestABodyPlacedDeepInASeamComesOutOnTop(t *testing.T) {
	for name, shape := range movers {
		f := newLab(t)
		for x := range 4 {
			f.add(engine.Static, float32(x), -0.5, engine.Box(1, 1))
			f.add(engine.Static, float32(x), -1.5, engine.Box(1, 1))
		}
		id := f.add(engine.Dynamic, 1.5, -0.15, shape)
		if f.run(60); geom.Abs(f.State(id).Position[1]-0.25) > 0.01 {
			t.Errorf("the %s ends at %v", name, f.State(id).Position)
		}
	}
}

func TestABulletHitsAThinBodyThatMoves(t *testing.T) {
	for _, kind := range []engine.Kind{engine.Kinematic, engine.Dynamic} {
		f := newLab(t)
		f.must(f.Configure(engine.Settings{}))
		plank := f.add(kind, 10, 0, engine.Box(0.1, 4))
		bullet := f.add(engine.Dynamic, 0, 0, engine.Circle(0.05))
		f.throw(plank, vec{-1, 0})
		f.throw(bullet, vec{410, 0})
		if f.run(30); f.State(bullet).Position[0] > f.State(plank).Position[0] {
			t.Errorf("the bullet went through a plank of kind %d", kind)
		}
	}
}

func TestBodiesThatFlyTogetherDoNotStopEachOther(t *testing.T) {
	f := newLab(t)
	f.must(f.Configure(engine.Settings{}))
	behind, ahead := f.add(engine.Dynamic, 0, 0, engine.Circle(0.1)), f.add(engine.Dynamic, 0.3, 0, engine.Circle(0.1))
	f.throw(behind, vec{120, 0})
	f.throw(ahead, vec{120, 0})
	if f.run(60); geom.Abs(f.State(behind).Position[0]-120) > 0.01 {
		t.Errorf("after a second at 120 m/s it is at %v", f.State(behind).Position)
	}
}

func TestAJointOfLimitedForceDragsWithoutOvershooting(t *testing.T) {
	f := newLab(t)
	box := f.add(engine.Dynamic, 0, 0, engine.Box(1, 1))
	f.join(engine.JointDef{A: box, AnchorB: vec{5, 0}, MaxForce: 200})
	for range 60 {
		if f.Step(dt); f.State(box).Position[0] > 5.05 {
			t.Fatalf("it overshot to %v", f.State(box).Position)
		}
	}
	if s := f.State(box); s.Position.Sub(vec{5, 0}).Len() > 0.01 {
		t.Errorf("after a second it is at %v", s.Position)
	}
}

func TestAChainHoldsAHeavyLoad(t *testing.T) {
	f, previous := newLab(t), engine.BodyID(0)
	const links = 20
	for i := range links {
		link := engine.Box(0.5, 0.125)
		if i == links-1 {
			link.Density = 20
		}
		id := f.add(engine.Dynamic, 0.25+float32(i)/2, 0, link)
		def := engine.JointDef{A: id, B: previous, AnchorA: vec{-0.25, 0}}
		if previous != 0 {
			def.AnchorB = vec{0.25, 0}
		}
		f.join(def)
		previous = id
	}
	for range 600 {
		if f.Step(dt); f.State(previous).Position.Len() > 1.05*links/2 {
			t.Fatalf("the chain of 10 m stretched to %v", f.State(previous).Position)
		}
	}
}

func TestAStackStandsWhileTheStepChanges(t *testing.T) {
	f, top := newLab(t), engine.BodyID(0)
	f.must(f.Configure(engine.Settings{Gravity: vec{0, -10}}))
	f.add(engine.Static, 0, -0.5, engine.Box(10, 1))
	for i := range 10 {
		top = f.add(engine.Dynamic, float32(i%2)/16, float32(i)+0.5, engine.Box(1, 1))
	}
	for i := range 900 {
		f.Step([]float32{dt, dt / 10, 2 * dt}[i/20%3])
	}
	if at := f.State(top).Position; at.Sub(vec{0, 9.5}).Len() > 0.3 {
		t.Errorf("the top box is at %v", at)
	}
}

func TestASleepingPileLeavesNoWork(t *testing.T) {
	f := newLab(t)
	f.add(engine.Static, 0, -0.5, engine.Box(40, 1))
	for row := range 15 {
		for i := range 15 - row {
			f.add(engine.Dynamic, float32(i)+float32(row)/2, float32(row)+0.5, engine.Box(1, 1))
		}
	}
	if f.run(180); len(f.awake)+len(f.contacts) != 0 {
		t.Errorf("%d bodies and %d contacts are still active", len(f.awake), len(f.contacts))
	}
}
