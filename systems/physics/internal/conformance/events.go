package conformance

import (
	"runtime"
	"testing"

	"github.com/peteca-engine/peteca/systems/physics/engine"
)

func (s suite) events(t *testing.T) {
	s.run(t, "a landing begins and a jump ends", landAndJump)
	s.run(t, "a blow tells its speed, and the momentum that it moves", blows)
	s.run(t, "a sensor sees a body pass", passesSensor)
	s.run(t, "what a sensor does not see", blindSpots)
	s.run(t, "a body is removed in a begin event and another in the end event", removeInEvents)
	s.run(t, "moving a static body ends its contacts", moveStatic)
	s.run(t, "a world is emptied and refilled 1,000 times", refill)
}

func (s suite) sleep(t *testing.T) {
	s.run(t, "a throw wakes a stack", func(l *lab) {
		_, low, high := sleepingStack(l)
		l.throw(low, 0, 8)
		l.steps(15)
		l.want(l.y(high) > 2, "the top box stayed at %g", l.y(high))
	})
	s.run(t, "a blow wakes a stack", func(l *lab) {
		_, _, high := sleepingStack(l)
		l.throw(l.dynamic(-2, 1.6, engine.Circle(0.4)), 15, 0)
		l.steps(30)
		l.want(l.x(high) > 0.3, "the top box stayed at %g", l.x(high))
	})
	s.run(t, "removing the floor wakes a stack", func(l *lab) {
		floor, _, high := sleepingStack(l)
		l.RemoveBody(floor)
		l.steps(60)
		l.want(l.y(high) < -2 && len(l.touching) == 0, "the top box is at %g, with %d contacts open", l.y(high), len(l.touching))
	})
	s.run(t, "new gravity wakes a stack", func(l *lab) {
		_, low, _ := sleepingStack(l)
		l.must(l.Configure(engine.Settings{Gravity: vec{0, gravity}, Sleep: true}))
		l.steps(60)
		l.want(l.y(low) > 4, "the low box stayed at %g", l.y(low))
	})
	s.run(t, "queries and a new sensor see a sleeping stack", func(l *lab) {
		_, low, high := sleepingStack(l)
		l.want(len(l.AppendContacts(nil, low)) == 2, "the low box has contacts %+v", l.AppendContacts(nil, low))
		l.want(l.cast(engine.Ray{From: vec{0, 9}}).Tag == l.tags[high], "a ray missed the top box")
		l.static(0, 2, sensor(engine.Circle(0.3)))
		l.steps(120)
		l.want(len(l.log) == 2 && l.log[1].Sensor, "the events are %+v", l.log)
	})
}

func sleepingStack(l *lab) (floor, low, high engine.BodyID) {
	l.must(l.Configure(engine.Settings{Gravity: vec{0, -gravity}, Sleep: true}))
	floor = l.static(0, -1, reported(engine.Box(200, 2)))
	low, high = l.dynamic(0, 0.5, engine.Box(1, 1)), l.dynamic(0, 1.5, engine.Box(1, 1))
	l.steps(120)
	l.want(len(l.Moved()) == 0, "still awake: %+v", l.Moved())
	l.want(len(l.log) == 1, "falling asleep raised events: %+v", l.log)
	return floor, low, high
}

func landAndJump(l *lab) {
	floor := l.floor()
	l.dynamic(9, 1, engine.Circle(0.5))
	ball := l.dynamic(3, 2, engine.Circle(0.1), reported(engine.Circle(0.5)))
	l.steps(90)
	l.want(len(l.log) == 1 && !l.log[0].Sensor, "the events are %+v, want one begin", l.log)
	e := l.log[0]
	if e.B.Tag == l.tags[floor] {
		e.A, e.B, e.Normal = e.B, e.A, e.Normal.Mul(-1)
	}
	l.want(e.A == engine.Part{Tag: l.tags[floor]} && e.B == engine.Part{Tag: l.tags[ball], Shape: 1}, "the event is %+v", e)
	l.near("the normal's Y", e.Normal[1], 1, 0.001)
	l.near("the point's distance from the impact", e.Point.Sub(vec{3, 0}).Len(), 0, 0.1)
	l.throw(ball, 0, 5)
	l.steps(10)
	l.want(len(l.log) == 2, "the events are %+v, want a begin and an end", l.log)
}

func blows(l *lab) {
	l.weightless()
	for i, speed := range []float32{0.5, 3, 8, 14} {
		ball := reported(engine.Circle(0.5)).WithBounce(0.5).WithFriction(0)
		y := 20 * float32(i)
		a, b := l.dynamic(0, y, ball), l.dynamic(1.13, y+float32(i%2), engine.Box(1, 4))
		l.throw(a, speed, 0)
		l.log = l.log[:0]
		l.steps(30)
		l.want(len(l.log) > 0 && l.log[0].Began, "at %g the events are %+v", speed, l.log)
		l.near("the speed", l.log[0].Speed, speed, 0.01)
		momentum := 4 * l.State(b).Velocity.Len()
		l.near("the impulse", l.log[0].Impulse, momentum, momentum/20)
	}
}

func passesSensor(l *lab) {
	ball := l.dynamic(0, 3, engine.Circle(0.5))
	gate := l.static(0, 0, sensor(engine.Box(4, 1)))
	l.steps(45)
	want := engine.Event{Began: true, Sensor: true}
	want.A.Tag, want.B.Tag = l.tags[gate], l.tags[ball]
	l.want(len(l.log) == 1 && l.log[0] == want, "the events are %+v, want %+v", l.log, want)
	l.want(len(l.AppendContacts(nil, ball)) == 0, "a sensor counts as a solid contact")
	l.steps(15)
	want.Began = false
	l.want(len(l.log) == 2 && l.log[1] == want, "the events are %+v, want %+v last", l.log, want)
	l.near("the speed of fall", l.State(ball).Velocity[1], -gravity, 0.01)
}

func blindSpots(l *lab) {
	zone := sensor(engine.Box(4, 4))
	zone.Ignore = 2
	hidden := engine.Circle(1)
	hidden.Layer = 2
	l.static(0, 0, zone)
	l.static(0, 0, reported(engine.Circle(1)))
	l.add(body(engine.Kinematic, 0, 1.5, sensor(engine.Circle(0.1))))
	l.add(body(engine.Kinematic, 0, -0.5, hidden))
	l.steps(3)
	l.want(len(l.log) == 0, "the events are %+v, want none", l.log)
	l.add(body(engine.Kinematic, 1.8, 0, engine.Circle(0.5)))
	l.steps(2)
	l.want(len(l.log) == 1, "the events are %+v, want one for the kinematic body", l.log)
}

func removeInEvents(l *lab) {
	floor, ball := l.floor(), l.dynamic(0, 1, reported(engine.Circle(0.5)))
	for range 60 {
		l.steps(1)
		for _, e := range l.Events() {
			if e.Began {
				l.RemoveBody(ball)
				l.RemoveBody(ball)
				l.static(50, 50, engine.Circle(1)) // may take over the id
			} else {
				l.RemoveBody(floor)
			}
		}
	}
	l.want(len(l.log) == 2, "the events are %+v, want a begin and an end", l.log)
	l.want(!l.cast(engine.Ray{From: vec{0, 5}, To: vec{0, -5}}).Found, "a body is still there")
}

func moveStatic(l *lab) {
	floor, ball := l.floor(), l.dynamic(0, 0.5, reported(engine.Circle(0.5)))
	l.steps(30)
	l.set(floor, engine.State{Position: vec{0, -3}, Velocity: vec{5, 5}})
	l.steps(120)
	l.near("the height", l.y(ball), -1.5, 0.02)
	l.want(len(l.log) == 3, "the events are %+v, want begin, end, begin", l.log)
	l.want(l.State(floor) == engine.State{Position: vec{0, -3}}, "the floor's state is %+v", l.State(floor))
}

func refill(l *lab) {
	var ids [12]engine.BodyID
	var early uint64
	for round := range 1000 {
		ids[0] = l.floor()
		for i := 1; i < len(ids); i++ {
			ids[i] = l.dynamic(0.9*float32(i), 0.45, reported(engine.Box(1, 1)))
		}
		l.join(engine.JointDef{Kind: engine.Distance, A: ids[1], B: ids[5], Length: 9})
		l.steps(2)
		l.want(len(l.touching) > len(ids), "only %d pairs touch", len(l.touching))
		for _, id := range ids {
			l.want(id <= 2*engine.BodyID(len(ids)), "ids grew to %d", id)
			l.RemoveBody(id)
		}
		l.steps(1)
		l.want(len(l.touching) == 0 && len(l.Moved()) == 0, "%d contacts and %d bodies are left", len(l.touching), len(l.Moved()))
		l.log = l.log[:0]
		if round == 100 {
			early = heapInUse()
		}
	}
	l.want(heapInUse() < early+32<<10, "the heap grew from %d to %d bytes", early, heapInUse())
}

func heapInUse() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
