package character_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/route"
	"github.com/peteca-engine/peteca/systems/tilemap"
)

var lands = flag.Int("lands", 8, "how many random lands a platformer is tried in")

func TestItKeepsToHillsAtAnySpeedAndRestsOnThem(t *testing.T) {
	for _, degrees := range []float64{15, 30, 45, 50} {
		h := 100 * tan(degrees)
		hills := terrain(xy{-300, 0}, xy{50, 0}, xy{150, h}, xy{250, 0}, xy{350, -h}, xy{450, 0}, xy{900, 0})
		t.Run(fmt.Sprint(degrees), func(t *testing.T) {
			onFeet(t, hills, func(c course) {
				for _, speed := range []float32{300, 1500} {
					c.legs().Speed, c.legs().Acceleration, c.legs().Friction = speed, 0, 0
					c.run(1, int(48000/speed))
					if c.at().X() < 500 {
						c.t.Fatalf("it has only reached %v", c.at())
					}
					c.run(-1, int(48000/speed))
					c.near("the way back", c.at().X(), 0, speed/20)
				}
				c.run(0.3, 14)
				c.run(0, 1)
				c.wantStill()
				c.near("a jump from the slope", c.jump(0), 120, 0.2)
			})
		})
	}
}

func TestASteepSlopeIsAWallAndNoGround(t *testing.T) {
	onFeet(t, terrain(xy{-300, 0}, xy{50, 0}, xy{350, -300 * tan(55)}), func(c course) {
		c.legs().Acceleration = 0
		c.run(1, 60)
		c.near("the feet", c.feet(), 0, 0.2)
		c.near("a jump against it", c.jump(0), 120, 0.2)
		c.near("the feet", c.feet(), 0, 0.2)
		c.wantFootwork(footwork{1, 1, 0})

		c.legs().MaxSlope = 1
		c.run(1, 30)
		c.near("the climb with a higher MaxSlope", c.feet(), -120, 6)
	})
}

func stairs(rise, tread float32, steps int) physics.Body {
	line := []xy{{-300, 0}}
	for i := range steps {
		x := 50 + float32(i)*tread
		line = append(line, xy{x, -float32(i) * rise}, xy{x, -float32(i+1) * rise})
	}
	return terrain(append(line, xy{900, -float32(steps) * rise})...)
}

func TestItIsNeverFallingOnStairsAndRestsOnTheirEdges(t *testing.T) {
	for _, move := range []float32{1, 0.3, 0.05} {
		onFeet(t, stairs(10, 12, 5), func(c course) {
			c.legs().StepHeight, c.legs().Friction = 10, 9e9
			c.run(move, int(40/move))
			c.near("the feet at the top", c.feet(), -50, 0.2)
			c.run(-move, int(60/move))
			c.near("the feet at the bottom", c.feet(), 0, 0.2)
			c.legs().Acceleration = 0
			c.Until(func() bool { c.run(1, 1); return c.at().X() > 40 })
			for range 6 {
				c.run(0.5, 1)
				c.run(0, 1)
				c.wantStill()
			}
		})
	}
}

func TestAStepOverItsLimitIsRefusedAtEverySpeedAndSlope(t *testing.T) {
	for _, step := range []struct{ limit, fits, refused float32 }{{0, 5, 5.6}, {2, 2, 2.6}, {18, 18, 18.6}, {-1, 0, 0.8}} {
		for _, speed := range []float32{20, 300, 2000} {
			for rise, want := range map[float32]float32{step.fits: -step.fits, step.refused: 0} {
				t.Run(fmt.Sprint(step.limit, rise, speed), func(t *testing.T) {
					onFeet(t, stairs(rise, 0, 1), func(c course) {
						c.legs().StepHeight, c.legs().Speed, c.legs().Acceleration = step.limit, speed, 0
						c.run(1, int(5000/speed)+1)
						c.near("the feet", c.feet(), want, 0.2)
					})
				})
			}
		}
	}
	for _, slope := range []float32{-0.5, 0.5} {
		onFeet(t, terrain(xy{-300, 0}, xy{20, 0}, xy{120, 100 * slope}, xy{120, 100*slope - 22}, xy{900, 100*slope - 22}), func(c course) {
			c.run(1, 90)
			c.near("its X", c.at().X(), 105, 0.5)
		})
	}
}

func TestSteppingUpAddsNoSpeedOnTiltedGround(t *testing.T) {
	line := []xy{{-300, 0}, {20, 0}}
	for i := float32(0); i < 20; i++ {
		line = append(line, xy{60 + 40*i, -12 - 16*i}, xy{60 + 40*i, -16 - 16*i})
	}
	onFeet(t, terrain(line...), func(c course) {
		c.legs().Acceleration = 0
		c.run(1, 20)
		from := c.at().X()
		c.run(1, 100)
		c.near("the way across", c.at().X()-from, 479, 6) // 500 along a slope of 0.3
		c.near("the speed", c.body(c.runner).Velocity.Len(), 300, 0.01)
	})
}

func TestItPassesALipAndALeaningRiserFromRest(t *testing.T) {
	for name, lip := range map[string][]xy{"lip": {{15, -0.8}, {115, -100.8}, {900, -100.8}}, "leaning": {{17, -4}, {900, -4}}} {
		t.Run(name, func(t *testing.T) {
			onFeet(t, terrain(append([]xy{{-300, 0}, {15, 0}}, lip...)...), func(c course) {
				c.run(1, 60)
				c.near("the feet", c.feet(), lip[len(lip)-1].Y(), 0.2)
			})
		})
	}
}

func TestTilesHaveNoSeams(t *testing.T) {
	var tiles []physics.Shape
	for i := float32(0); i < 40; i++ {
		tiles = append(tiles, block(-304+16*i, 0, -288+16*i, 16), block(200, -16-16*i, 216, -16*i))
	}
	onFeet(t, physics.Static(tiles...), func(c course) {
		c.legs().Acceleration, c.legs().StepHeight = 0, -1
		c.run(1, 30)
		c.near("the run", c.at().X(), 150, 0.01)
		c.run(1, 10)
		c.near("a jump along the wall", c.jump(0), 120, 0.2)
		c.near("the feet", c.feet(), 0, 0.2)
		c.wantFootwork(footwork{1, 1, 0})

		// It falls along the wall, and then lands on the floor, from every phase of a tile.
		c.legs().Acceleration, c.legs().Friction = -1, -1
		for phase := float32(-1); phase < 1; phase += 0.02 {
			for _, v := range []xy{{20, 900}, {900, 20}, {300, 300}} {
				c.place(c.runner).Position, c.body(c.runner).Velocity = mgl32.Vec3{185.08, -180 + phase}, v
				c.Step(1)
				c.near("the speed of a fall along the wall", c.body(c.runner).Velocity.Y(), v.Y()+25, 0.01)
				c.place(c.runner).Position, c.body(c.runner).Velocity = mgl32.Vec3{1 + phase, -20.1}, v
				c.Step(1)
				c.near("the speed after a landing", c.body(c.runner).Velocity.X(), v.X(), 0.01)
			}
		}
	})
}

func TestJumpingInACornerNeverWedgesIt(t *testing.T) {
	overhang := ledge()
	overhang.Shapes = append(overhang.Shapes, physics.Polygon(xy{20, -120}, xy{200, 0}, xy{200, -120}))
	for name, corner := range map[string]physics.Body{
		"square":   stairs(500, 0, 1),
		"overhang": overhang,
		"pit":      terrain(xy{-300, 0}, xy{20, 0}, xy{60, 90}, xy{260, -360}),
		"chute":    terrain(xy{-300, 0}, xy{20, 0}, xy{80, 110}, xy{80, -300}, xy{300, -300}),
	} {
		t.Run(name, func(t *testing.T) {
			onFeet(t, corner, func(c course) {
				for range 300 {
					c.legs().Move, c.legs().Jump = 1, true
					c.Step(1)
				}
				c.Step(60)
				c.run(1, 10)
				c.wantStill()
				for tick := 0; c.at().X() > -50; tick++ {
					c.legs().Move, c.legs().Jump = -1, true
					if c.Step(1); tick > 200 {
						c.t.Fatalf("it is wedged at %v", c.at())
					}
				}
			})
		})
	}
}

func TestItIsGroundedExactlyWhileItStands(t *testing.T) {
	onCourse(t, ledge(), 0, func(c course) {
		c.legs().Acceleration, c.legs().Move = 0, 0.2
		c.Until(func() bool { return !c.legs().Grounded() })
		c.near("where it leaves the ledge", c.at().X(), 315, 1)

		c.legs().Move, c.place(c.runner).Position = 0, mgl32.Vec3{0, -100}
		c.Until(func() bool {
			if c.legs().Grounded() != (c.feet() > -0.25) {
				c.t.Fatalf("with its feet at %g, it stands on %v", c.feet(), c.legs().Ground)
			}
			return c.legs().Grounded()
		})
		c.World().Despawn(c.floor)
		if c.Step(1); c.legs().Grounded() {
			c.t.Error("it stands on what is gone")
		}
	})
}

func TestItComesOutOfTheGroundThatItIsPutIn(t *testing.T) {
	onFeet(t, terrain(xy{-300, 0}, xy{0, 0}, xy{300, 0}), func(c course) {
		c.place(c.runner).Position[1] += 12
		c.Step(1)
		c.near("the way from its place", c.at().Sub(xy{0, -20}).Len(), 0, 0.2)
		c.wantFootwork(footwork{})
	})
}

// Each land has hills, steps, cliffs and roofs, and the runner does what it likes in it.
func TestInRandomLandsItNeverEntersAWallAndStandsWhenItSaysSo(t *testing.T) {
	for seed := range uint64(*lands) {
		random := peteca.NewRand(seed)
		line := []xy{{-200, -900}, {-150, -900}, {-150, 0}, {30, 0}}
		for x, y := float32(30), float32(0); x < 700; {
			width := []float32{0, random.Range(3, 20), random.Range(20, 90)}[random.IntN(3)]
			x, y = x+width, y+random.Range(-1, 1)*max(1.6*width, 7)
			line = append(line, xy{x, y})
		}
		end := line[len(line)-1]
		line = append(line, xy{end[0], -900}, xy{end[0] + 50, -900})
		land := terrain(line...)
		if seed%2 == 1 {
			land = physics.Static(physics.Chain(line...)...)
		}
		for range 5 {
			over := line[4+random.IntN(len(line)-6)]
			land.Shapes = append(land.Shapes, physics.Box(60, 20).Turned(random.Range(-1, 1)).At(over[0]+60, over[1]-random.Range(60, 150)))
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			onFeet(t, land, func(c course) { wander(c, peteca.NewRand(seed), 3) })
		})
	}
}

// wander fails if the runner hangs in the air for more ticks than its patience.
func wander(c course, random peteca.Rand, patience int) {
	stuck := 0
	for range 900 {
		p, from := c.legs(), c.at()
		if p.Jump, p.Drop = random.IntN(40) == 0, random.IntN(100) == 0; random.IntN(25) == 0 {
			p.Move = []float32{1, 1, 1, 0, -1, 0.2}[random.IntN(6)]
		}
		c.Step(1)
		held := false
		for hit := range physics.Nearby(c.World(), c.body(c.runner).Shapes[0], c.at(), 1, physics.Filter{Skip: c.runner}) {
			if held = held || hit.Normal.Y() < 0; hit.Entity == c.floor && hit.Distance < -0.5 {
				c.t.Fatalf("from %v it has gone to %v, %g into shape %d", from, c.at(), -hit.Distance, hit.Shape)
			}
		}
		if stuck++; c.legs().Grounded() || c.at().Sub(from).Len() > 0.05 {
			stuck = 0
		}
		if c.legs().Grounded() && !held || stuck > patience || mgl32.Abs(c.at().X()-from.X()) > 20 || c.legs().Crusher != 0 {
			c.t.Fatalf("from %v it has gone to %v, held: %v, stuck for %d ticks: %+v", from, c.at(), held, stuck, c.legs())
		}
	}
}

func TestAmongCratesBallsAndALiftItIsNeverThrownStuckOrCrushed(t *testing.T) {
	yard := terrain(xy{-300, -900}, xy{-200, -900}, xy{-200, 0}, xy{50, 0}, xy{150, -60}, xy{250, -60}, xy{250, -900}, xy{350, -900})
	for seed := range uint64(*lands / 2) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			onFeet(t, yard, func(c course) {
				r := peteca.NewRand(seed)
				for range 6 {
					shape := []physics.Shape{physics.Box(r.Range(10, 50), r.Range(10, 50)), physics.Circle(r.Range(4, 20))}[r.IntN(2)]
					c.spawn(r.Range(-150, 200), r.Range(-400, -120), physics.Dynamic(shape.WithDensity(r.Range(0.2, 5))))
				}
				c.spawn(0, 0, physics.Kinematic(deck().WithOneWay()), ecs.With(route.Follower{Points: []mgl32.Vec3{{-100, 20}, {-100, -200}, {100, -150}}, Speed: 150}))
				wander(c, r, 10)
			})
		})
	}
}

func TestItRunsOverTheSampleMap(t *testing.T) {
	samples := os.Getenv("PETECA_SAMPLES")
	if samples == "" {
		t.Skip("PETECA_SAMPLES is not set")
	}
	gametest.EachPhysics(t, func(t *testing.T, engine gametest.Option) {
		g := gametest.Start(t, func(app *peteca.App) {
			app.Use(assets.From(os.DirFS(filepath.Join(samples, "tiled/platformer"))), tilemap.Plugin, countFootwork,
				physics.With(physics.Settings{Gravity: xy{0, 3000}, UnitsPerMeter: 100}))
			app.OnStart(func(w *ecs.World) { tilemap.Spawn(w, tilemap.Tilemap{Map: assets.Load(w, tilemap.Read, "demo.tmx")}) })
		}, engine)
		c := course{Game: g, t: t}
		c.runner = g.World().Spawn(ecs.With(components.At2D(900, 949)), ecs.With(physics.Character(physics.Box(70, 150))),
			ecs.With(character.Platformer{Speed: 500, Acceleration: 3000, JumpSpeed: 1200}))
		c.settle()
		c.run(1, 130)
		c.near("its Y on the hill", c.at().Y(), 565, 0.5)
		c.run(-1, 360)
		c.near("its Y on the plain", c.at().Y(), 949, 0.5)
		if c.wantFootwork(footwork{}); c.at().X() > -500 {
			t.Errorf("it has only come back to %v", c.at())
		}
	})
}
