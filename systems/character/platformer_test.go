package character_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/solver"
)

func ExamplePlatformer() {
	app := peteca.NewApp(1)
	physics.UseEngine(app.World, solver.New())
	app.Use(sideView, character.Plugin)
	app.World.Spawn(ecs.With(components.At2D(0, 0)), ecs.With(ledge()))
	hero := spawnRunner(app.World)

	app.OnTick(func(w *ecs.World) { ecs.Get[character.Platformer](w, hero).Move = 1 })
	for range 30 {
		if err := app.Tick(&input.Tick{}); err != nil {
			panic(err)
		}
	}
	fmt.Printf("%.0f\n", ecs.Get[physics.Body](app.World, hero).Velocity.X())
	// Output: 300
}

func TestPlatformerAcceleratesAndBrakes(t *testing.T) {
	onCourse(t, ledge(), 0, func(c course) {
		c.legs().Move = -5
		c.Step(30)
		c.near("the run", c.at().X(), -(37.5 + 75), 3)
		c.legs().Move = 0
		c.Step(60)
		c.near("the stop", c.at().X(), -(37.5 + 75 + 25), 3)
		c.wantFootwork(footwork{})
	})
}

func TestPlatformerJumpsOnlyFromTheGround(t *testing.T) {
	onCourse(t, ledge(), 0, func(c course) {
		var top float32
		for range 40 {
			c.legs().Jump = true
			c.Step(1)
			top = min(top, c.at().Y()+20)
		}
		c.near("the jump's height", -top, 120, 0.2)
		c.Step(30)
		c.wantFootwork(footwork{1, 1, 0})
	})
}

func TestPlatformerForgivesWhenAsked(t *testing.T) {
	for jumps, grace := range []time.Duration{0, 100 * time.Millisecond} {
		onCourse(t, ledge(), 0, func(c course) {
			c.legs().JumpBuffer, c.legs().LedgeGrace, c.legs().Jump = grace, grace, true
			c.Step(45)
			c.legs().Jump = true // just before landing
			c.Step(90)
			c.wantFootwork(footwork{1 + jumps, 1 + jumps, 0})

			c.legs().Move = 1
			c.Until(func() bool { return !c.legs().Grounded() })
			c.Step(3)
			c.legs().Jump = true
			c.Step(1)
			c.wantFootwork(footwork{1 + 2*jumps, 1 + jumps, 0})
		})
	}
}

func TestPlatformerCannotJumpOffAWall(t *testing.T) {
	wall := physics.Static(physics.Box(100, 4000).At(65, 0))
	onCourse(t, wall, 0, func(c course) {
		for range 30 {
			c.legs().Move, c.legs().Jump = 1, true
			c.Step(1)
		}
		c.wantFootwork(footwork{})
		c.near("the fall", c.at().Y(), 730, 15)
	})
}

func TestPlatformerRidesAMovingPlatform(t *testing.T) {
	onCourse(t, physics.Kinematic(ledge().Shapes...), 0, func(c course) {
		ecs.Get[physics.Body](c.World(), c.floor).Velocity = mgl32.Vec2{100, -30}
		c.Step(120)
		c.near("X", c.at().X(), 200, 4)
		c.near("Y", c.at().Y(), -80, 1)
		if c.legs().Ground != c.floor {
			c.t.Errorf("it stands on %v", c.legs().Ground)
		}
	})
}

func TestPlatformerClimbsAndStandsOnASlope(t *testing.T) {
	onCourse(t, ledge(), -0.5, func(c course) {
		start := c.at()
		c.legs().Move = 1
		c.Step(40)
		c.legs().Move = 0
		c.Step(30)
		stop := c.at()
		c.Step(300)
		c.near("the creep", c.at().Sub(stop).Len(), 0, 0.5)
		c.near("the climb", start.Y()-stop.Y(), 75, 20)
		c.wantFootwork(footwork{})
	})
}

func TestAJumpsHeightFollowsThePress(t *testing.T) {
	onCourse(t, ledge(), 0, func(c course) {
		c.near("a tap with no ShortJump", c.jump(0), 120, 0.2)
		c.legs().ShortJump = 0.25
		c.near("a tap", c.jump(0), 30, 0.2)
		c.near("a press of 0.2 s", c.jump(12), 90+30*0.25, 0.2)
		c.near("a long press", c.jump(60), 120, 0.2)

		c.legs().Jump, c.legs().JumpHeld = true, true
		c.Step(2)
		c.body(c.runner).Velocity[1], c.legs().JumpHeld = -900, false
		c.Step(1)
		c.near("a spring's speed, after the release", c.body(c.runner).Velocity.Y(), -875, 0.1)
	})
}

func TestAJumpSlipsPastACeilingsCorner(t *testing.T) {
	for _, way := range []struct{ slip, overlap, height, aside float32 }{
		{0, 5, 120, 5}, {0, -5, 120, -5}, {0, 8, 30, 0}, {10, 8, 120, 8}, {-1, 2, 30, 0},
	} {
		onCourse(t, ledge(), 0, func(c course) {
			c.spawn(mgl32.Clamp(way.overlap*99, -115, 115)-way.overlap, -90, physics.Static(physics.Box(200, 40)))
			c.legs().CornerSlip = way.slip
			start := c.feet()
			c.legs().Jump = true
			top := start
			for range 30 {
				c.Step(1)
				top = min(top, c.feet())
			}
			c.near("the height", start-top, way.height, 0.5)
			c.near("the slip", -c.at().X(), way.aside, 0.2)
		})
	}
}

func TestWallsAndCeilingsAreKnownWhileTheyTouch(t *testing.T) {
	onFeet(t, ledge(), func(c course) {
		left, right := c.spawn(-60, -50, physics.Static(physics.Box(20, 100))), c.spawn(60, -50, physics.Static(physics.Box(20, 100)))
		roof := c.spawn(0, -80, physics.Static(physics.Box(100, 20)))
		want := func(sides ...ecs.Entity) {
			c.t.Helper()
			if p := c.legs(); [3]ecs.Entity{p.LeftWall, p.RightWall, p.Ceiling} != [3]ecs.Entity(sides) {
				c.t.Fatalf("at %v it touches %v, %v and %v, want %v", c.at(), p.LeftWall, p.RightWall, p.Ceiling, sides)
			}
		}
		c.run(0, 1)
		want(0, 0, 0)
		c.run(-1, 30)
		c.run(0, 5)
		want(left, 0, 0)
		c.run(1, 40)
		want(0, right, 0)
		c.legs().Jump = true
		c.Step(4)
		want(0, right, roof)
		c.Step(2)
		want(0, right, 0)
	})
}

func TestTheGameMaySetTheVelocity(t *testing.T) {
	onCourse(t, ledge(), 0, func(c course) {
		c.body(c.runner).Velocity = xy{-300, -300}
		c.legs().Friction = -1
		c.Step(12)
		c.near("a knock-back's X", c.at().X(), -60, 0.1)
		c.near("its height", c.feet(), -30, 0.2)
		c.Step(20)
		c.wantFootwork(footwork{Landings: 1})

		c.body(c.runner).Velocity, c.body(c.runner).AntiGravity = xy{0, -5}, 1
		c.Step(60)
		c.near("the climb of a ladder", c.feet(), -5, 0.2)
	})
}

func TestAWindJustBeforeTheStepIsFelt(t *testing.T) {
	onCourse(t, ledge(), 0, func(c course) {
		c.near("the way blown", c.at().X(), 15, 0.1)
	}, func(app *peteca.App) {
		app.On(peteca.Physics, func(w *ecs.World) {
			for e := range ecs.Each[character.Platformer](w) {
				ecs.Get[physics.Body](w, e).Velocity[0] = 30
			}
		}).Before(physics.Step)
	})
}

func TestItBouncesOffWhatBounces(t *testing.T) {
	onCourse(t, physics.Static(block(-300, 0, 300, 100).WithBounce(0.5)), 0, func(c course) {
		c.legs().Jump = true
		c.Step(60)
		c.near("the second height", -c.feet(), 30, 0.5)
		c.Step(60)
		c.wantFootwork(footwork{1, 1, 0})
	})
}

func TestItTouchesSensorsAndReportingFloorsOnce(t *testing.T) {
	var began []ecs.Entity
	onCourse(t, physics.Static(block(-300, 0, 100, 100)), 0, func(c course) {
		began = nil
		coin := c.spawn(50, -20, physics.Sensor(physics.Circle(8)))
		lava := c.spawn(0, 0, physics.Static(block(100, 0, 300, 100).WithReport()))
		spikes := c.spawn(0, 0, physics.Static(block(250, -100, 300, 0).WithReport()))
		c.run(1, 120)
		if !slices.Equal(began, []ecs.Entity{coin, lava, spikes}) {
			c.t.Errorf("it has touched %v, want %v, %v and %v", began, coin, lava, spikes)
		}
	}, func(app *peteca.App) {
		app.On(peteca.Late, func(w *ecs.World) {
			for _, other := range physics.Touches[character.Platformer, physics.Body](w) {
				began = append(began, other)
			}
		})
	})
}

func TestItPushesCratesByItsMassAndStandsOnThem(t *testing.T) {
	onFeet(t, ledge(), func(c course) {
		crate := c.spawn(50, -15, physics.Dynamic(physics.Box(30, 30).WithFriction(0.1)))
		c.run(1, 50)
		if x := c.place(crate).XY().X(); x < 120 || mgl32.Abs(x-30-c.at().X()) > 1 {
			c.t.Fatalf("the crate is at %g, and the runner at %v", x, c.at())
		}
		c.body(crate).Velocity, c.legs().Move = xy{}, 0
		c.place(c.runner).Position, c.body(c.runner).Velocity = c.place(crate).Position.Add(mgl32.Vec3{0, -80}), xy{}
		c.Step(60)
		c.near("the feet", c.feet(), -30, 0.5)
		c.near("a jump from the crate", c.jump(0), 120, 1)

		safe := c.spawn(-100, -15, physics.Dynamic(physics.Box(30, 30).WithDensity(100)))
		c.legs().Move = -1
		c.Step(150)
		c.near("the safe's X", c.place(safe).XY().X(), -100, 2)
		c.near("the runner's X", c.at().X(), -70, 2)
	})
}

func TestAHeavyBodyShovesItAndALightOneDoesNot(t *testing.T) {
	for density, shoved := range map[float32]bool{0.01: false, 50: true} {
		onCourse(t, ledge(), 0, func(c course) {
			ball := physics.Dynamic(physics.Circle(10).WithDensity(density))
			ball.Velocity, ball.AntiGravity = xy{400, 0}, 1
			c.spawn(-100, -20, ball)
			c.Step(40)
			if x := c.at().X(); x > 50 != shoved || !shoved && x > 0.5 {
				c.t.Errorf("a ball of density %g has moved it to %g", density, x)
			}
		})
	}
}

func TestItsWeightTipsASeesaw(t *testing.T) {
	onCourse(t, physics.Dynamic(physics.Box(400, 10).At(0, 5)), 0, func(c course) {
		c.run(1, 15)
		c.run(0, 30)
		if angle := c.place(c.floor).Angle(); angle < 0.1 {
			c.t.Errorf("the plank's angle is %g", angle)
		}
	}, func(app *peteca.App) {
		app.OnTick(func(w *ecs.World) {
			for e, b := range ecs.Each[physics.Body](w) {
				if !b.Upright && !ecs.Has[physics.Joint](w, e) {
					ecs.Set(w, e, physics.Pivot(physics.Anchor{Entity: e}, physics.Anchor{}))
				}
			}
		})
	})
}

func TestARopeHoldsItAndLetsItClimbAStep(t *testing.T) {
	onCourse(t, terrain(xy{-300, 0}, xy{50, 0}, xy{50, -4}, xy{300, -4}), 0, func(c course) {
		rope := c.World().Spawn(ecs.With(physics.Rope(physics.Anchor{Entity: c.runner}, physics.Anchor{Point: xy{0, -24}}, 150)))
		c.run(1, 90)
		c.near("the leash", c.at().X(), 150, 1)
		c.legs().Move = 0
		ecs.Get[physics.Joint](c.World(), rope).B.Point = xy{150, -200}
		c.Step(120)
		c.near("the height that it hangs at", c.at().Y(), -50, 1)
	})
}

func TestItRidesOnAnotherCharacter(t *testing.T) {
	onCourse(t, ledge(), 0, func(c course) {
		rider := spawnRunner(c.World())
		c.place(rider).Position[1] = -80
		c.settle()
		c.run(0.5, 60)
		c.near("the rider's lag", c.at().Sub(c.place(rider).XY()).Sub(xy{0, 40}).Len(), 0, 1)
		c.wantFootwork(footwork{})
	})
}

func TestASpinningBallDoesNotThrowIt(t *testing.T) {
	onCourse(t, ledge(), 0, func(c course) {
		ball := physics.Dynamic(physics.Circle(8).WithFriction(0))
		ball.Spin, c.place(c.runner).Position[1] = 60, -40
		c.spawn(0, -8, ball)
		c.Step(30)
		c.near("the way from the ball's top", c.at().Sub(xy{0, -36}).Len(), 0, 1)
	})
}

func TestItCanGrowFromNothing(t *testing.T) {
	onCourse(t, ledge(), 0, func(c course) {
		for size := float32(0); size < 1; size += 0.01 {
			*c.place(c.runner) = c.place(c.runner).WithScale(size)
			c.Step(2)
		}
		c.near("the feet", c.feet(), 0, 0.5)
	})
}

func TestAScaledChildHasItsScaledShape(t *testing.T) {
	onCourse(t, ledge(), 0, func(c course) {
		parent := c.World().Spawn(ecs.With(components.At2D(100, -100).WithScale(2)))
		c.World().SetParent(c.runner, parent)
		*c.place(c.runner) = components.At2D(0, 0)
		c.place(c.runner).Scale[0] = -1
		c.settle()
		c.near("its local Y", c.at().Y(), 30, 0.1)
		c.wantStill()
	})
}
