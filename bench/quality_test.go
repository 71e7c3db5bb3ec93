package bench

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/bench/physicsscene"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// The bounds that an engine must meet for its benchmark times to count, in metres.
const (
	maxPyramidDrift = 0.24
	maxPileOverlap  = 0.033
	maxNetStretch   = 0.114 // at the worst moment of its swing
)

const tenSeconds = 600 // steps

func TestBothEnginesSolveTheScenesWell(t *testing.T) {
	if testing.Short() {
		t.Skip("the large scenes take seconds")
	}
	engines := map[string]engineMaker{"go": newSolver, "chipmunk": newChipmunk}
	for name, newEngine := range engines {
		for check, run := range map[string]func(*testing.T, engineMaker){
			"the pyramid stands": pyramidStands,
			"the pile does not crush itself, and settles without allocating": pileSettles,
			"mixed bodies stay in their bin":                                 mixedStayIn,
			"a swarm keeps moving within its walls":                          swarmKeepsMoving,
		} {
			t.Run(name+"/"+check, func(t *testing.T) { run(t, newEngine) })
		}
	}
}

func playScene(t *testing.T, scene *physicsscene.Scene, newEngine engineMaker, steps int) engine.Engine {
	t.Helper()
	e := loadScene(t, scene, newEngine)
	t.Cleanup(func() { _ = e.Close() })
	physicsscene.Run(e, steps)
	if err := scene.Check(e); err != nil {
		t.Fatal(err)
	}
	return e
}

func pyramidStands(t *testing.T, newEngine engineMaker) {
	scene := physicsscene.Pyramid()
	top := &scene.Bodies[len(scene.Bodies)-1]
	start := top.Position
	scene.Freeze(playScene(t, scene, newEngine, tenSeconds))
	if drift := top.Position.Sub(start).Len(); !(drift <= maxPyramidDrift) {
		t.Errorf("the top box drifted by %g, more than %g", drift, maxPyramidDrift)
	}
}

func pileSettles(t *testing.T, newEngine engineMaker) {
	e := playScene(t, physicsscene.Pile1k(), newEngine, tenSeconds)
	var deepest float32
	for i, a := range e.Moved() {
		deepest = max(deepest, physicsscene.Radius-a.Position[1])
		for _, b := range e.Moved()[:i] {
			deepest = max(deepest, 2*physicsscene.Radius-a.Position.Sub(b.Position).Len())
		}
	}
	if !(deepest <= maxPileOverlap) {
		t.Errorf("the deepest overlap is %g, more than %g", deepest, maxPileOverlap)
	}
	if allocations := testing.AllocsPerRun(10, func() { e.Step(physicsscene.Step) }); allocations != 0 {
		t.Errorf("a settled step allocates %g times", allocations)
	}
}

func mixedStayIn(t *testing.T, newEngine engineMaker) {
	playScene(t, physicsscene.Mixed(), newEngine, 400)
}

func swarmKeepsMoving(t *testing.T, newEngine engineMaker) {
	scene := physicsscene.SwarmOf(20)
	energy := func() (sum float32) {
		for _, b := range scene.Bodies {
			sum += b.Velocity.LenSqr()
		}
		return sum
	}
	before := energy()
	scene.Freeze(playScene(t, scene, newEngine, 180))
	if kept := energy() / before; !(mgl32.Abs(kept-0.8) <= 0.2) {
		t.Errorf("with friction, %g of the energy is kept, want 0.6 to 1", kept)
	}
}

func TestTheNetStretchesLittle(t *testing.T) {
	scene := physicsscene.Net()
	e := playScene(t, scene, newSolver, scene.WarmUp)
	var worst float32
	for range scene.Timed {
		e.Step(physicsscene.Step)
		scene.Freeze(e)
		worst = max(worst, scene.Stretch())
	}
	if allocations := testing.AllocsPerRun(10, func() { e.Step(physicsscene.Step) }); !(worst <= maxNetStretch) || allocations != 0 {
		t.Errorf("a joint stretched by %g, and a step allocates %g times", worst, allocations)
	}
}
