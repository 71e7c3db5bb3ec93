package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver"
	"github.com/peteca-engine/peteca/vec"
)

const (
	stageWidth, stageHeight = 1240, 560 // units
	unitsPerMetre           = 40
	gravity                 = 700 // units a second squared

	ticksPerSnapshot = 3 // so rewinding runs at three times the speed
	historyLength    = 160
	mostBodies       = 900
	gripStrength     = 30_000 // units a second squared
)

// toybox is the simulation. It is an app of its own inside the playground, so
// that restoring its world leaves the buttons and the pointer in the present.
type toybox struct {
	*peteca.App
	scene int

	history      [historyLength]ecs.Snapshot // a ring
	newest, kept int
}

// hand is the resource that says what the player's pointer does on the stage, and how they drive.
type hand struct {
	at            mgl32.Vec2
	down, pressed bool
	pedal         float32 // from -1 for backwards to 1
}

// grip marks the joint by which the hand holds a body.
type grip struct{}

func newToybox(scene int, seed uint64) *toybox {
	app := peteca.NewApp(seed)
	// Only the Go engine can be restored, so this app does not follow -physics.
	physics.UseEngine(app.World, solver.New())
	app.Use(physics.With(physics.Settings{Gravity: mgl32.Vec2{0, gravity}, UnitsPerMeter: unitsPerMetre}))
	app.OnStart(buildRoom, scenes[scene])
	app.OnTick(grab, drag, pour, drive, splinter)
	return &toybox{App: app, scene: scene}
}

func (t *toybox) advance(h hand) error {
	*ecs.Resource[hand](t.World) = h
	if err := t.Tick(&input.Tick{}); err != nil || peteca.Clock(t.World).Tick%ticksPerSnapshot != 1 {
		return err
	}
	t.newest, t.kept = (t.newest+1)%historyLength, min(t.kept+1, historyLength)
	return t.World.Snapshot(&t.history[t.newest])
}

// rewind forgets the newest snapshot, unless it is the only one, and goes back
// to the one before.
func (t *toybox) rewind() error {
	if t.kept == 0 {
		return nil
	}
	if t.kept > 1 {
		t.newest, t.kept = (t.newest+historyLength-1)%historyLength, t.kept-1
	}
	return t.World.Restore(&t.history[t.newest])
}

// remembered returns how many seconds can be wound back.
func (t *toybox) remembered() float64 {
	return float64(max(t.kept-1, 0)*ticksPerSnapshot) * peteca.TickDuration.Seconds()
}

func (t *toybox) bodies() int { return ecs.Count[physics.Body](t.World) }

// grab pins the body under a new press to the hand, with a limited force so
// that it cannot be pulled through a wall.
func grab(w *ecs.World) {
	h := ecs.Resource[hand](w)
	if e, _, holding := ecs.First[grip](w); holding && (h.pressed || !h.down) {
		w.Despawn(e)
	}
	if !h.pressed {
		return
	}
	for e := range physics.Overlapping(w, physics.Circle(6), h.at) {
		if body := ecs.Get[physics.Body](w, e); body.Kind == engine.Dynamic {
			t := ecs.Get[components.Transform](w, e)
			local := vec.Turn(h.at.Sub(t.XY()), -t.Angle())
			joint := physics.Pivot(physics.Anchor{Entity: e, Point: local}, physics.Anchor{Point: h.at})
			joint.MaxForce = gripStrength * body.Mass()
			w.Spawn(ecs.With(joint), ecs.With(grip{}))
			return
		}
	}
}

func drag(w *ecs.World) {
	if e, _, holding := ecs.First[grip](w); holding {
		ecs.Get[physics.Joint](w, e).B.Point = ecs.Resource[hand](w).at
	}
}

func pour(w *ecs.World) {
	h := ecs.Resource[hand](w)
	const edge = 16
	inside := h.at.X() > edge && h.at.X() < stageWidth-edge && h.at.Y() > edge && h.at.Y() < floorY-edge
	if !h.down || !inside || ecs.Count[grip](w) > 0 || peteca.Clock(w).Tick%3 != 0 || ecs.Count[physics.Body](w) >= mostBodies {
		return
	}
	r := peteca.Random(w, "pour")
	ecs.Get[physics.Body](w, spawnTrinket(w, h.at.X(), h.at.Y())).Velocity = mgl32.Vec2{r.Range(-160, 160), r.Range(120, 320)}
}
