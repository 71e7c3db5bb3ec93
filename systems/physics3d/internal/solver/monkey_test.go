package solver

import (
	"bytes"
	"testing"
)

// meddle makes one random call, on any id, whether that is in use or not.
func (l lab) meddle(d dice, shapes []Shape) {
	body := func() BodyID { return BodyID(d.IntN(len(l.bodies.All) + 1)) }
	state := State{Position: d.vec(3), Rotation: d.rotation(), Velocity: d.vec(d.in(0, 30)), Spin: d.vec(d.in(0, 20))}
	def := BodyDef{Kind: Kind(min(d.IntN(6), 2)), State: state, Locks: Locks(d.IntN(64) * one(d.IntN(4) == 0)), Tag: d.Uint64()}
	for range 1 + d.IntN(2) {
		s := shapes[d.IntN(len(shapes))].At(d.vec(0.5).Elem())
		s.Sensor, s.Report, s.Bounce = d.IntN(8) == 0, true, float32(d.IntN(2))/2
		def.Shapes = append(def.Shapes, s)
	}
	joint := JointDef{Kind: JointKind(d.IntN(6)), A: body(), B: body(), Limited: d.IntN(2) == 0, Max: 1, Cone: 1, Speed: d.in(-5, 5), MaxMotor: float32(d.IntN(3)), BreakForce: 200}
	// Some of these calls are refused, and must then change nothing.
	switch d.IntN(9) {
	case 0, 1:
		_, _ = l.AddBody(def)
	case 2:
		_, _ = l.ReplaceBody(body(), def)
	case 3:
		l.RemoveBody(body())
	case 4:
		l.ok(l.SetStates([]Motion{{Body: body(), State: state}}))
	case 5, 6:
		l.Frames(&joint, l.at(joint.A), d.vec(1), v3{})
		_, _ = l.AddJoint(joint)
	case 7:
		l.RemoveJoint(JointID(d.IntN(len(l.joints.All) + 1)))
	case 8:
		l.Push(body(), d.vec(3), d.vec(3))
	}
}

func TestRandomCallsKeepEventsPairedAndSnapshotsTrue(t *testing.T) {
	for seed := range *seeds {
		l, twin := newLab(t), weightless(t)
		l.ok(l.Configure(Settings{Gravity: v3{0, -gravity, 0}, Sleep: true}))
		shapes := []Shape{l.crate(9, 9, 9), Sphere(0.3), Capsule(0.2, 1), Box(2, 0.1, 0.5), Box(1, 1, 1), l.cylinder(7, 0.5, 0.4)}
		meshes, open := []*Mesh{shapes[0].Mesh, shapes[5].Mesh}, map[[2]Part]bool{}
		for step := range uint64(200) {
			twin.load(l.bytes(), meshes)
			for _, each := range []lab{l, twin} {
				for d := newDice(seed<<16 | step); d.IntN(3) > 0; {
					each.meddle(d, shapes)
				}
				each.run(1)
			}
			if !bytes.Equal(l.bytes(), twin.bytes()) {
				t.Fatalf("seed %d, step %d: a restored engine went another way", seed, step)
			}
			for _, m := range l.Moved() {
				l.ok(m.Validate())
			}
			for _, e := range l.Events() {
				pair := [2]Part{e.A, e.B}
				if open[pair] == e.Began {
					t.Fatalf("seed %d, step %d: %+v is out of turn", seed, step, e)
				}
				open[pair] = e.Began
			}
		}
		if len(open) < 20 {
			t.Errorf("seed %d: only %d pairs met", seed, len(open))
		}
	}
}
