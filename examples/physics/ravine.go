package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

const (
	deckY                  = 372 // the height of the bridge
	ravineLeft, ravineWide = 396, 448
	planks, plankLength    = 14, ravineWide / 14
	towerHeight            = 176
	beltY                  = 96

	// The forces at which the bridge's joints break. It bears the car, and not a falling weight.
	pinStrength, stayStrength = 2.6e7, 1.5e7
)

// The outlines of the two cliffs.
var cliffs = [][]mgl32.Vec2{
	{{0, 316}, {150, 316}, {190, 321}, {230, 335}, {275, 355}, {320, deckY - 7}, {360, deckY - 5}, {ravineLeft, deckY - 5},
		{384, 404}, {392, 446}, {424, 492}, {440, floorY}, {0, floorY}},
	{{ravineLeft + ravineWide, deckY - 5}, {900, deckY - 5}, {940, 361}, {975, 348}, {1000, 343}, {1025, 347}, {1060, 357}, {1100, 360},
		{stageWidth, 360}, {stageWidth, floorY}, {796, floorY}, {820, 484}, {852, 440}, {858, 402}},
}

// ravine marks the scene, whose backdrop and cliffs are drawn from the outlines above.
type ravine struct{}

func buildRavine(w *ecs.World) {
	w.Spawn(ecs.With(ravine{}))
	for _, outline := range cliffs {
		w.Spawn(ecs.With(physics.Static(concave(outline)...)))
	}
	buildStayedBridge(w)
	buildCar(w, 96, 280)

	// A conveyor carries weights to the edge, and drops them once the car is across.
	spawn(w, 840, beltY, physics.Static(physics.Capsule(440, 18).WithBelt(-52)), slate)
	for i := range 3 {
		weight := physics.Polygon(mgl32.Vec2{-17, -20}, mgl32.Vec2{17, -20}, mgl32.Vec2{27, 20}, mgl32.Vec2{-27, 20}).WithDensity(9)
		spawn(w, 850+float32(84*float32(i)), beltY-30, physics.Dynamic(weight), spectrum(1-float32(0.2*float32(i))))
	}
	for i, at := range []mgl32.Vec2{{1186, 349}, {1210, 349}, {1198, 327}} {
		spawn(w, at.X(), at.Y(), physics.Dynamic(physics.Box(22, 22).WithDensity(0.4)), spectrum(0.2+float32(0.2*float32(i))))
	}
}

// concave is for outlines that are part of the program, and so cannot be bad data.
func concave(outline []mgl32.Vec2) []physics.Shape {
	shapes, err := physics.Concave(outline...)
	if err != nil {
		panic(err)
	}
	return shapes
}

func buildStayedBridge(w *ecs.World) {
	last := on(0, ravineLeft, deckY)
	for i := range planks {
		plank := spawn(w, ravineLeft+float32((float32(i)+0.5)*plankLength), deckY, physics.Dynamic(physics.Box(plankLength-1, 10).WithDensity(4)), amber)
		// Limits keep the deck from folding up.
		join(w, physics.Pivot(on(plank, -plankLength/2, 0), last).WithLimits(-0.9, 0.9).WithBreak(pinStrength, 0))
		last = on(plank, plankLength/2, 0)
		tower := on(0, ravineLeft-10, deckY-towerHeight)
		if i >= planks/2 {
			tower.Point[0] = ravineLeft + ravineWide + 10
		}
		if min(i, planks-1-i)%2 == 1 {
			length := vec.Distance(tower.Point, ecs.Get[components.Transform](w, plank).XY())
			join(w, physics.Rope(on(plank, 0, 0), tower, length).WithBreak(stayStrength, 0))
		}
	}
	join(w, physics.Pivot(last, on(0, ravineLeft+ravineWide, deckY)).WithBreak(pinStrength, 0))
}

// splinter throws a few chips from each joint that has broken, and removes the joint.
func splinter(w *ecs.World) {
	for _, broke := range ecs.Events[physics.Broke](w) {
		r, plank := peteca.Random(w, "splinters"), ecs.Get[components.Transform](w, broke.A)
		at := plank.XY().Add(vec.Turn(ecs.Get[physics.Joint](w, broke.Joint).A.Point, plank.Angle()))
		for range 4 {
			chip := physics.Dynamic(regular(3, r.Range(3.5, 5.5)))
			chip.Velocity, chip.Spin = mgl32.Vec2{r.Range(-170, 170), r.Range(-300, -80)}, r.Range(-20, 20)
			spawn(w, at.X()+r.Range(-8, 8), at.Y()-r.Range(8, 16), chip, amber)
		}
		w.Despawn(broke.Joint)
	}
}
