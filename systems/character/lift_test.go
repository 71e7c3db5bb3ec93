package character_test

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/route"
)

func deck() physics.Shape { return block(-64, 0, 64, 16) }

// drives are the ways in which a game moves a lift at a velocity.
var drives = map[string]func(c course, lift ecs.Entity, v xy){
	"velocity":  func(c course, lift ecs.Entity, v xy) { c.body(lift).Velocity = v },
	"transform": func(c course, lift ecs.Entity, v xy) { c.place(lift).Translate2D(v.Mul(1.0 / 60)) },
}

func onLifts(t *testing.T, test func(c course, drive func(v xy, ticks int))) {
	for name, lift := range map[string]physics.Body{
		"solid": physics.Kinematic(deck()), "one-way": physics.Kinematic(deck().WithOneWay()), "static": physics.OneWay(deck()),
	} {
		for how, drive := range drives {
			if name == "static" && how == "velocity" {
				continue
			}
			t.Run(name+"/"+how, func(t *testing.T) {
				onCourse(t, lift, 0, func(c course) {
					test(c, func(v xy, ticks int) {
						for range ticks {
							drive(c, c.floor, v)
							c.Step(1)
						}
					})
				})
			})
		}
	}
}

func (c course) wantAboard(at xy) {
	c.t.Helper()
	if off := c.at().Sub(c.place(c.floor).XY()); off.Sub(at).Len() > 0.2 || c.legs().Ground != c.floor {
		c.t.Fatalf("it is at %v from the lift, want %v, and stands on %v", off, at, c.legs().Ground)
	}
}

func TestEveryLiftCarriesItThroughSharpTurns(t *testing.T) {
	onLifts(t, func(c course, drive func(xy, int)) {
		for _, v := range []xy{{0, -60}, {0, -700}, {0, 700}, {500, 0}, {-500, -240}, {300, 400}, {}} {
			for range 30 {
				drive(v, 1)
				c.wantAboard(xy{0, -20})
			}
		}
		c.wantFootwork(footwork{})
	})
}

func TestItJumpsFromAndLandsOnEveryLift(t *testing.T) {
	onLifts(t, func(c course, drive func(xy, int)) {
		for i, v := range []xy{{0, -400}, {0, 150}} {
			drive(v, 5)
			c.legs().Jump = true
			drive(v, 80)
			c.wantAboard(xy{0, -20})
			c.wantFootwork(footwork{i + 1, i + 1, 0})
		}
	})
}

func TestEveryLiftTakesItFromTheFloorAndLeavesItThere(t *testing.T) {
	onLifts(t, func(c course, drive func(xy, int)) {
		quay := c.spawn(0, 0, physics.Static(block(5, 0, 300, 16)))
		drive(xy{0, 120}, 20)
		if c.legs().Ground != quay {
			c.t.Fatalf("it stands on %v, at %v", c.legs().Ground, c.at())
		}
		drive(xy{0, -480}, 20)
		c.wantAboard(xy{0, -20})
		c.wantFootwork(footwork{})
	})
}

func TestARiderThatTheGameMovesWithItsLiftIsNotMovedTwice(t *testing.T) {
	onCourse(t, physics.Kinematic(deck()), 0, func(c course) {
		for range 30 {
			drives["transform"](c, c.floor, xy{200, -100})
			drives["transform"](c, c.runner, xy{200, -100})
			c.Step(1)
			c.wantAboard(xy{0, -20})
		}
	})
}

func TestALiftOnARouteCarriesIt(t *testing.T) {
	onCourse(t, physics.Kinematic(deck().WithOneWay()), 0, func(c course) {
		ecs.Set(c.World(), c.floor, route.Follower{Points: []mgl32.Vec3{{}, {0, -200}, {200, -100}}, Speed: 300})
		for range 300 {
			c.Step(1)
			c.wantAboard(xy{0, -20})
		}
	})
}

func TestATurningPlatformAndABeltCarryIt(t *testing.T) {
	onCourse(t, ledge(), 0, func(c course) {
		wheel := c.spawn(0, 500, physics.Kinematic(physics.Circle(500)))
		c.World().Despawn(c.floor)
		c.Step(2)
		c.body(wheel).Spin = 0.2
		c.run(0, 5)
		c.near("the way round", c.at().X(), 100.0/12, 0.1)
	})
	onCourse(t, physics.Static(block(-300, 0, 300, 100).WithBelt(60)), 0, func(c course) {
		from := c.at().X()
		c.run(0, 60)
		c.near("the way along the belt", c.at().X()-from, 60, 0.1)
	})
}

func TestItDropsThroughOneWayPlatformsOneAtATime(t *testing.T) {
	onFeet(t, physics.Static(deck().WithOneWay(), deck().WithOneWay().At(0, 30), deck().At(0, 100)), func(c course) {
		for i, floor := range []float32{30, 100} {
			c.legs().Drop, c.legs().Jump = true, true
			c.Step(40)
			c.near("the feet", c.feet(), floor, 0.2)
			c.wantFootwork(footwork{Landings: i + 1})
		}
		c.legs().Drop = true
		c.near("a jump from solid ground", c.jump(0), 120, 0.2)
		c.near("the feet", c.feet(), 0, 0.2)
	})
}

func TestItDropsThroughALiftThatGoesEitherWay(t *testing.T) {
	for _, speed := range []float32{-400, 400} {
		onCourse(t, physics.Kinematic(deck().WithOneWay()), 0, func(c course) {
			c.body(c.floor).Velocity[1] = speed
			c.Step(5)
			c.legs().Drop = true
			c.Step(30)
			c.near("the drop", c.feet()-c.place(c.floor).XY().Y(), 187.5, 1)
		})
	}
}

func TestAOneWayPlatformTakesNoJumpThatFallsShortButIsAStep(t *testing.T) {
	onCourse(t, ledge(), 0, func(c course) {
		c.spawn(0, -122, physics.OneWay(deck()))
		c.jump(0)
		c.near("the feet after the jump", c.feet(), 0, 0.2)
		c.spawn(340, -3, physics.OneWay(deck()))
		c.run(1, 80)
		c.near("the feet on the step", c.feet(), -3, 0.2)
	})
}

func TestAMovingWallShovesItWithoutThrowingIt(t *testing.T) {
	for how, drive := range drives {
		t.Run(how, func(t *testing.T) {
			onFeet(t, ledge(), func(c course) {
				wall := c.spawn(-25, -50, physics.Kinematic(physics.Box(20, 100)))
				c.Step(1)
				for tick := float32(0); tick < 40; tick++ {
					drive(c, wall, xy{240, 0})
					c.run(0, 1)
					c.near("its X", c.at().X(), 4*(tick+1), 0.2)
				}
				c.wantFootwork(footwork{})
			})
		})
	}
}

func TestBeingCrushedIsToldOnceAndPushesItThroughNothing(t *testing.T) {
	// A thin floor and a thin wall make a corner, which the runner is in.
	corner := physics.Static(block(-300, 0, 300, 2), block(15, -300, 17, 0))
	for _, press := range []struct{ from, velocity xy }{{xy{0, -150}, xy{0, 120}}, {xy{-125, -101}, xy{120, 0}}} {
		t.Run(fmt.Sprint(press.velocity), func(t *testing.T) {
			onFeet(t, corner, func(c course) {
				piston := c.spawn(press.from[0], press.from[1], physics.Kinematic(physics.Box(200, 200)))
				c.body(piston).Velocity = press.velocity
				c.run(0, 12)
				c.near("the way that it was pushed", c.at().Sub(xy{0, -20}).Len(), 0, 0.3)
				if c.wantFootwork(footwork{Crushes: 1}); c.legs().Crusher != piston {
					c.t.Errorf("the crusher is %v", c.legs().Crusher)
				}
				c.body(piston).Velocity = press.velocity.Mul(-1)
				if c.run(0, 12); c.legs().Crusher != 0 {
					c.t.Error("it is still crushed")
				}
			})
		})
	}
}

func TestOnlyASolidLiftCrushesItAgainstACeiling(t *testing.T) {
	onLifts(t, func(c course, drive func(xy, int)) {
		c.spawn(0, -61, physics.Static(physics.Box(600, 2)))
		drive(xy{0, -120}, 18)
		if c.at().Y() < -40.3 || c.body(c.floor).Shapes[0].OneWay == (xy{}) != (c.legs().Crusher == c.floor) {
			c.t.Errorf("it is at %v, and its crusher is %v", c.at(), c.legs().Crusher)
		}
	})
}
