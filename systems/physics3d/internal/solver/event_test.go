package solver

import (
	"fmt"
	"slices"
	"testing"
)

func (l lab) wantEvents(steps int, want ...string) (events []Event) {
	l.t.Helper()
	var got []string
	for range steps {
		l.run(1)
		for _, e := range l.Events() {
			events, got = append(events, e), append(got, fmt.Sprint([]string{"end ", "begin "}[one(e.Began)], e.A.Tag, e.B.Tag))
		}
	}
	if !slices.Equal(got, want) {
		l.t.Fatalf("the events are %q, want %q", got, want)
	}
	return events
}

func reporting(s Shape) Shape { s.Report = true; return s }
func sensor(s Shape) Shape    { s.Sensor = true; return s }

func TestAContactBeginsOnceAndEndsOnce(t *testing.T) {
	for _, ground := range []Shape{Box(9, 0, 9), newLab(t).field(10, level)} {
		l := newLab(t)
		l.ok(l.Configure(Settings{Gravity: v3{0, -gravity, 0}, Sleep: true}))
		floor := l.wall(v3{}, ground)
		def := BodyDef{Kind: Dynamic, Tag: 2, Shapes: []Shape{reporting(Box(1, 1, 1))}, State: State{Position: v3{2, 1.75, 0}}}
		id := l.add(def)
		l.drop(v3{-2, 1, 0}, Sphere(0.5))
		begin := l.wantEvents(120, "begin 1 2")[0]
		l.wantVec("the point", begin.Point, v3{2, 0, 0}, 0.15)
		l.wantVec("the normal", begin.Normal, v3{0, 1, 0}, 1e-4)
		l.want("the speed", begin.Speed, 5, 0.2)
		if !l.Asleep(id) || len(l.AppendContacts(nil, floor)) != 2 {
			t.Errorf("asleep: %t; the floor touches %+v", l.Asleep(id), l.AppendContacts(nil, floor))
		}
		def.State, def.Scale = l.State(id), v3{2, 1, 2}
		joint, err := l.AddJoint(JointDef{Kind: Distance, A: id})
		l.ok(err)
		id, err = l.ReplaceBody(id, def)
		l.ok(err)
		if l.wantEvents(60); l.joints.All[joint].A != id {
			t.Error("the new body lacks the joint")
		}
		l.Push(id, v3{0, 12, 0}, l.at(id))
		l.wantEvents(120, "end 1 2", "begin 1 2")
		l.RemoveBody(floor)
		l.wantEvents(9, "end 1 2")
	}
}

func TestSensors(t *testing.T) {
	for _, speed := range []float32{3, 500} {
		for _, kind := range []Kind{Kinematic, Dynamic} {
			l := weightless(t)
			id := l.add(BodyDef{Kind: kind, Shapes: []Shape{Capsule(0.2, 1)}, State: State{Position: v3{-2}, Velocity: v3{speed}}})
			l.wall(v3{}, sensor(Box(0.1, 3, 3)))
			l.wall(v3{0, 1, 0}, Sphere(0.01).At(0, 0, 1))
			l.add(BodyDef{Kind: Kinematic, Shapes: []Shape{sensor(Sphere(0.5))}, State: State{Position: v3{1.5, 0, 0}}})
			if events := l.wantEvents(120, "begin 2 1", "end 2 1", "begin 4 1", "end 4 1"); !events[0].Sensor || l.State(id).Velocity[0] != speed {
				t.Errorf("%+v left it at %v", events[0], l.State(id))
			}
		}
	}
	l := weightless(t)
	l.wall(v3{}, l.field(4, level))
	l.add(BodyDef{Kind: Kinematic, Shapes: []Shape{sensor(Box(1, 1, 1))}, State: State{Position: v3{0, 1, 0}, Velocity: v3{0, -1, 0}}})
	l.wantEvents(29)
	l.wantEvents(4, "begin 2 1")
	l.wantEvents(60, "end 2 1")
}
