package conformance

import (
	"slices"
	"testing"

	"github.com/peteca-engine/peteca/internal/physicsscene"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// The bounds that an engine must meet for its benchmark times to count, in metres.
const (
	maxPyramidDrift = 0.24
	maxPileOverlap  = 0.033
)

const tenSeconds = 600 // steps

func (s suite) quality(t *testing.T) {
	t.Run("two engines given the same calls agree bit for bit", func(t *testing.T) {
		a, b := s.lab(t), s.lab(t)
		churn(a)
		churn(b)
		a.want(slices.Equal(a.Moved(), b.Moved()), "the states differ")
		a.want(len(a.log) > 1000 && slices.Equal(a.log, b.log), "the %d and %d events differ", len(a.log), len(b.log))
	})
	if testing.Short() {
		t.Skip("the large scenes take seconds")
	}
	s.run(t, "the pyramid stands", pyramidStands)
	s.run(t, "the pile does not crush itself, and settles without allocating", pileSettles)
	s.run(t, "mixed bodies stay in their bin", func(l *lab) { l.play(physicsscene.Mixed(), 400) })
	s.run(t, "a swarm keeps moving within its walls", swarmKeepsMoving)
}

// churn drops a heap of bodies that report their contacts, and pulls some out.
func churn(l *lab) {
	l.must(l.Configure(engine.Settings{Gravity: vec{0, -gravity}, Sleep: true}))
	l.floor()
	var ids []engine.BodyID
	for i := range 200 {
		ids = append(ids, l.dynamic(2.1*float32(i%10)+0.01*float32(i), 1+1.2*float32(i/10), reported(samples()[i%4].shape)))
	}
	for _, id := range ids[:50] {
		l.steps(5)
		l.RemoveBody(id)
	}
}

func (l *lab) play(scene *physicsscene.Scene, steps int) []engine.BodyID {
	ids, err := scene.Load(l)
	l.must(err)
	physicsscene.Run(l, steps)
	l.must(scene.Check(l))
	return ids
}

func pyramidStands(l *lab) {
	scene := physicsscene.Pyramid()
	ids := l.play(scene, tenSeconds)
	top := len(ids) - 1
	l.near("the top box's drift", l.State(ids[top]).Position.Sub(scene.Bodies[top].Position).Len(), 0, maxPyramidDrift)
}

func pileSettles(l *lab) {
	l.play(physicsscene.Pile1k(), tenSeconds)
	var deepest float32
	for i, a := range l.Moved() {
		deepest = max(deepest, physicsscene.Radius-a.Position[1])
		for _, b := range l.Moved()[:i] {
			deepest = max(deepest, 2*physicsscene.Radius-a.Position.Sub(b.Position).Len())
		}
	}
	l.near("the deepest overlap", deepest, 0, maxPileOverlap)
	allocations := testing.AllocsPerRun(10, func() { l.Step(dt) })
	l.want(allocations == 0, "a settled step allocates %g times", allocations)
}

func swarmKeepsMoving(l *lab) {
	scene := physicsscene.SwarmOf(20)
	energy := func() (sum float32) {
		for _, b := range scene.Bodies {
			sum += b.Velocity.LenSqr()
		}
		return sum
	}
	before := energy()
	l.play(scene, 180)
	scene.Freeze(l)
	l.near("the share of energy kept, with friction", energy()/before, 0.8, 0.2)
}
