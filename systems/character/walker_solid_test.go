package character_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

// park is a walker among colliders, on a ground whose top is at zero.
type park struct {
	field
	w       *ecs.World
	ground  ecs.Entity
	crushes []character.Crushed
	meshes  bool // blocks are made of triangles
}

func inPark(t *testing.T, more ...peteca.Plugin) *park {
	c := &park{field: field{t: t}}
	c.Game = gametest.Start(t, func(app *peteca.App) {
		app.Use(physics3d.Plugin, character.Plugin)
		app.Use(more...)
		c.hero = app.World.Spawn(ecs.With(character.Walker{Speed: 4, JumpSpeed: 8, Gravity: 24}))
		c.ground = app.World.Spawn(ecs.With(components.At(0, -0.5, 0)), ecs.With(physics3d.Static(physics3d.Box(200, 1, 200))))
		app.OnTick(func(w *ecs.World) {
			k := ecs.Get[character.Walker](w, c.hero)
			k.Move, k.Jump = c.move, c.jump
		})
		app.On(peteca.Late, func(w *ecs.World) {
			c.jumps += len(ecs.Events[character.Jumped](w))
			c.landing += len(ecs.Events[character.Landed](w))
			c.crushes = append(c.crushes, ecs.Events[character.Crushed](w)...)
		})
	})
	c.w = c.World()
	return c
}

// eachKind runs a test among boxes, and among meshes of triangles.
func eachKind(t *testing.T, test func(c *park)) {
	for _, meshes := range []bool{false, true} {
		t.Run(fmt.Sprint("meshes=", meshes), func(t *testing.T) {
			c := inPark(t)
			c.meshes = meshes
			test(c)
		})
	}
}

func (c *park) shell(shape mesh.Shape, at components.Transform) ecs.Entity {
	asset := ecs.AddAsset(c.w, fmt.Sprint(c.w.Len(), " ", c.Ticks()), shape.Mesh())
	return c.w.Spawn(ecs.With(at), ecs.With(physics3d.Static(physics3d.Mesh(asset))))
}

// block stands a box on a place.
func (c *park) block(at components.Transform, width, height, depth float32) ecs.Entity {
	if c.meshes {
		return c.shell(mesh.Box(width, height, depth).Grounded(), at)
	}
	return c.w.Spawn(ecs.With(at), ecs.With(physics3d.Static(physics3d.Box(width, height, depth).Grounded())))
}

// ramp rises toward +X from the origin.
func (c *park) ramp(degrees float32) ecs.Entity {
	at := components.At(0, 0, 0).WithAngle(mgl32.DegToRad(degrees))
	return c.block(at.Mul(components.At(0, -1, 0)), 60, 1, 60)
}

// stairs rise toward +X from x = 1, to a landing, and reach from z = -20 to 20.
func (c *park) stairs(rise, run float32, steps int) {
	for i := range steps {
		c.block(components.At(1+run*float32(i)+20, 0, 0), 40, rise*float32(i+1), 40)
	}
}

func (c *park) at() mgl32.Vec3 { return c.place().Position }

// drop lets the walker fall from a place, and come to rest.
func (c *park) drop(x, y, z float32) {
	c.move, c.jump = mgl32.Vec2{}, false
	c.place().Position, c.walker().Velocity = mgl32.Vec3{x, y, z}, mgl32.Vec3{}
	c.Step(30)
}

func heading(degrees float32) mgl32.Vec2 { return peteca.Polar(1, mgl32.DegToRad(degrees)) }

// stroll walks a way for some ticks, and fails if it leaves the ground or outruns its speed.
func (c *park) stroll(what string, way mgl32.Vec2, ticks int) {
	c.t.Helper()
	c.move = way
	for range ticks {
		from := c.place().XZ()
		c.Step(1)
		if pace := c.place().XZ().Sub(from).Len() * 60; c.walker().Airborne || pace > c.walker().Speed*way.Len()*1.01+0.001 {
			c.t.Errorf("%s: at %v it has a pace of %v, and airborne is %v", what, c.at(), pace, c.walker().Airborne)
			return
		}
	}
}

func (c *park) wantStill(what string) {
	c.t.Helper()
	from := c.at()
	for range 30 {
		if c.Step(1); c.at().Sub(from).Len() > 1e-4 || c.walker().Airborne {
			c.t.Errorf("%s: it went from %v to %v, and airborne is %v", what, from, c.at(), c.walker().Airborne)
			return
		}
	}
}

func TestAWalkerAtRestOnARampOrAStairsEdgeStays(t *testing.T) {
	eachKind(t, func(c *park) {
		for _, degrees := range []float32{11, 30, 49} {
			ramp := c.ramp(degrees)
			c.drop(3, 3*peteca.Tan(mgl32.DegToRad(degrees))+0.5, 0)
			c.want("x after landing on a ramp", c.at().X(), 3)
			c.wantStill(fmt.Sprint("on ", degrees, " degrees"))
			c.w.Despawn(ramp)
		}
		c.stairs(0.25, 0.3, 4)
		for x := float32(0.7); x < 2; x += 0.09 {
			c.drop(x, 1.3, 0)
			c.want("x after landing on the stairs", c.at().X(), x)
			c.wantStill(fmt.Sprint("on the stairs at ", x))
		}
	})
}

func TestAWalkerClimbsStairsFromEverySideAndNeverFalls(t *testing.T) {
	eachKind(t, func(c *park) {
		c.stairs(0.25, 0.3, 6)
		c.block(components.At(2, 0, -3.5), 12, 5, 1)
		for _, speed := range []float32{0.5, 4, 12} {
			c.walker().Speed = speed
			for _, degrees := range []float32{0, 30, 75, -50} { // the last is along the wall
				what, ticks := fmt.Sprint(speed, " m/s at ", degrees, " degrees"), int(3.5/speed/heading(degrees).X()*60)
				c.drop(0, 0, -2)
				c.stroll("up, "+what, heading(degrees), ticks)
				c.want("the height after going up at "+what, c.at().Y(), 1.5)
				c.stroll("down, "+what, heading(180+mgl32.Abs(degrees)), ticks+2)
				c.want("the height after going down at "+what, c.at().Y(), 0)
			}
		}
		c.walker().Speed = 4
		c.drop(1.1, 0, 21)
		c.stroll("from the side, onto the first step", heading(-90), 30)
		if c.at().Y() < 0.24 || c.at().Z() > 19.2 {
			c.t.Errorf("from the side it got to %v", c.at())
		}
	})
}

func TestAStepOverTheLimitIsRefusedFromEveryAngle(t *testing.T) {
	eachKind(t, func(c *park) {
		for _, limit := range []float32{-1, 0.1, 0.3, 0.6} {
			c.walker().StepHeight = limit
			for over, climbs := range map[float32]bool{0.02: false, 0: limit > 0} {
				height := max(limit+over, 0.03)
				step := c.block(components.At(21, 0, 0), 40, height, 90)
				for _, speed := range []float32{1, 12} {
					for _, degrees := range []float32{0, 20, 45, 70, 85} {
						c.walker().Speed = speed
						c.drop(0.6, 0, 0)
						c.stroll("at a step", heading(degrees), int(0.6/speed/heading(degrees).X()*60)+2)
						if up := c.at().X() > 1 && c.at().Y() > height-0.005; up != climbs || !climbs && c.at().Y() > 0.005 {
							c.t.Errorf("with a limit of %v, at %v m/s and %v degrees to a step of %v, it got to %v", limit, speed, degrees, height, c.at())
						}
					}
				}
				c.w.Despawn(step)
			}
		}
	})
}

func TestAWalkerGainsNoSpeedFromAStepOnTiltedGround(t *testing.T) {
	eachKind(t, func(c *park) {
		c.ramp(20)
		c.block(components.At(0, 0, 0).WithAngle(mgl32.DegToRad(20)).Mul(components.At(10, 0, 0)), 2, 0.22, 40)
		for _, degrees := range []float32{0, 40, 180, 220} {
			from := 9.4 - 3*heading(degrees).X()
			c.drop(from, from*0.364+0.3, 0)
			c.stroll(fmt.Sprint(degrees, " degrees"), heading(degrees), 90)
			c.want("the way made", c.place().XZ().Sub(mgl32.Vec2{from, 0}).Len(), 6)
		}
	})
}

func TestAWalkerKeepsToASlopeGoingDownAndCanJumpThere(t *testing.T) {
	eachKind(t, func(c *park) {
		c.walker().Speed = 8
		for _, degrees := range []float32{11, 30, 48} {
			ramp := c.ramp(degrees)
			c.drop(-1, 0, 0)
			c.stroll("up", heading(0), 120)
			c.want("x after the climb", c.at().X(), 15)
			c.stroll("down", heading(180), 60)
			c.jumps, c.jump = 0, true
			if c.Step(1); c.jumps != 1 {
				c.t.Errorf("down %v degrees, a jump was refused", degrees)
			}
			c.w.Despawn(ramp)
		}
	})
}

func TestASlopeOverTheLimitIsNeverClimbed(t *testing.T) {
	eachKind(t, func(c *park) {
		c.ramp(55)
		for _, degrees := range []float32{0, 45, 80} {
			c.drop(-1, 0, -10)
			c.stroll("at its foot", heading(degrees), 100)
			c.want("the height at its foot", c.at().Y(), 0)
			c.jump = true
			for range 150 {
				if c.Step(1); c.at().Y() > 1.4 {
					c.t.Fatalf("jumping at %v degrees, it got to %v", degrees, c.at())
				}
			}
		}
		c.drop(3, 5, 0)
		c.Wait(2 * time.Second)
		c.want("the height after a slide", c.at().Y(), 0)
	})
}

func TestAWalkerSlidesAlongTrianglesAndPastADoorFrame(t *testing.T) {
	eachKind(t, func(c *park) {
		c.shell(mesh.Grid(40, 4, 80, 8).TurnX(math.Pi/2), components.At(0, 2, -1))
		c.block(components.At(1.5, 0, -1), 0.15, 2.2, 0.04)
		for _, acceleration := range []float32{0, 30} {
			for _, degrees := range []float32{-10, -45, -70, -82} {
				c.drop(0, 0, -0.65)
				c.walker().Acceleration, c.move = acceleration, heading(degrees)
				c.Step(15)
				for stride := 4 * heading(degrees).X() / 60; c.at().X() < 3; {
					from := c.at()
					if c.Step(1); c.at().X()-from.X() < stride/2 || c.at().Z() < -0.655 || c.at().Z() > -0.61 || c.at().Y() > 0.002 {
						c.t.Fatalf("at %v degrees, with an acceleration of %v, it went from %v to %v", degrees, acceleration, from, c.at())
					}
				}
			}
		}
	})
}

func TestJumpingInACornerNeverWedges(t *testing.T) {
	eachKind(t, func(c *park) {
		for _, angle := range []float32{30, 90, 140} {
			for _, lean := range []float32{-0.3, 0, 0.3} {
				var walls [2]ecs.Entity
				for i, side := range []float32{1, -1} { // they meet at x = 4
					at := components.At(4, -1, 0).WithYaw(side * mgl32.DegToRad(angle/2))
					at.Rotation = at.Rotation.Mul(mgl32.QuatRotate(side*lean, mgl32.Vec3{1, 0, 0}))
					walls[i] = c.block(at.Mul(components.At(0, 0, side/2)), 20, 8, 1)
				}
				c.drop(-2, 0, 0.1)
				c.move = heading(0)
				c.Step(120)
				what := fmt.Sprint("a corner of ", angle, " leaning by ", lean)
				c.wantStill("pressed into " + what)
				c.jumps, c.jump = 0, true
				c.Step(200)
				c.jump, c.move = false, heading(180)
				if c.Step(100); c.jumps < 4 || c.at().X() > -2 || c.at().Y() > 0.002 {
					c.t.Errorf("in %s it jumped %d times, and got out to %v", what, c.jumps, c.at())
				}
				c.w.Despawn(walls[0])
				c.w.Despawn(walls[1])
			}
		}
	})
}

func TestAWalkerCanJumpOutOfASteepGully(t *testing.T) {
	eachKind(t, func(c *park) {
		c.ramp(65)
		c.ramp(-65)
		c.drop(0.3, 2, 0)
		c.Step(30)
		c.wantStill("in the gully")
		c.stroll("along it", heading(90), 30)
		c.want("z", c.at().Z(), 2)
		c.jump = true
		if c.Step(10); c.jumps != 1 || c.at().Y() < 1.2 {
			c.t.Errorf("after %d jumps it is at %v", c.jumps, c.at())
		}
	})
}

func TestAWalkerJumpsOntoThingsBumpsItsHeadAndFallsOff(t *testing.T) {
	eachKind(t, func(c *park) {
		table, roof := c.block(components.At(3, 0, 0), 3, 1.2, 3), c.block(components.At(-5, 2.3, 0), 3, 1, 3)
		c.stroll("up to the table", heading(0), 30)
		if c.walker().Wall != table || c.walker().Pace() > 0.01 {
			c.t.Errorf("against the table: %+v", c.walker())
		}
		c.jump = true
		c.Step(1)
		c.jump = false
		if c.Step(40); c.walker().Ground != table || c.landing != 1 {
			c.t.Errorf("after a jump it is at %v, with %d landings", c.at(), c.landing)
		}
		if c.Step(70); c.landing != 2 || c.walker().Ground != c.ground {
			c.t.Errorf("past the table it is at %v, with %d landings", c.at(), c.landing)
		}
		c.drop(-5, 0, 0)
		c.jump = true
		c.Until(func() bool { return c.walker().Ceiling == roof })
		c.want("the height at the bump", c.at().Y(), 0.5)
		if c.Step(2); c.at().Y() > 0.499 {
			c.t.Error("it sticks to the ceiling")
		}
	})
}

func TestAWalkerThatIsPutInsideAThingIsNeverPushedThroughTheGround(t *testing.T) {
	c := inPark(t)
	for _, height := range []float32{0.2, 1.2, 2, 3, 9} {
		block := c.block(components.At(0, 0, 0), 6, height, 6)
		if c.drop(0.1, 0, 0.2); c.at().Y() != 0 && mgl32.Abs(c.at().Y()-height) > 0.005 {
			t.Errorf("from inside a block of %v it went to %v", height, c.at())
		}
		c.move = heading(0)
		c.Step(120)
		c.want("the height after walking out", c.at().Y(), 0)
		if c.w.Despawn(block); c.at().X() < 7 {
			t.Errorf("it walked out of a block of %v only to %v", height, c.at())
		}
	}
}
