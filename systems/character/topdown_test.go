package character_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/physics"
)

// inRoom puts a TopDown, 30 across, at the origin: once square, and once round.
func inRoom(t *testing.T, walls []physics.Shape, test func(course, *character.TopDown)) {
	for name, shape := range map[string]physics.Shape{"box": physics.Box(30, 30), "circle": physics.Circle(15)} {
		t.Run(name, func(t *testing.T) {
			gametest.EachPhysics(t, func(t *testing.T, engine gametest.Option) {
				c := course{t: t, Game: gametest.Start(t, func(app *peteca.App) {
					app.Use(physics.With(physics.Settings{UnitsPerMeter: 32}), countFootwork)
				}, engine)}
				c.floor, c.runner = c.spawn(0, 0, physics.Static(walls...)), c.spawn(0, 0, physics.Character(shape), ecs.With(character.TopDown{Speed: 120}))
				c.Step(1)
				test(c, ecs.Get[character.TopDown](c.World(), c.runner))
			})
		})
	}
}

func TestATopDownIsNoFasterOnADiagonalAndBrakes(t *testing.T) {
	inRoom(t, nil, func(c course, legs *character.TopDown) {
		legs.Move = xy{1, 1}
		c.Step(60)
		c.near("the way", c.at().Len(), 120, 0.01)
		legs.Move, legs.Friction = xy{}, 240
		c.Step(60)
		c.near("the way, with the braking", c.at().Len(), 150, 1.1)
	})
}

func TestItSlidesAlongTrianglesAndPastADoorFrameWithNoJitter(t *testing.T) {
	const jut = 0.02 * 32
	wall := []physics.Shape{block(100, 15-jut, 108, 30)}
	for x := float32(-40); x < 300; x += 20 {
		wall = append(wall, physics.Polygon(xy{x, 15}, xy{x + 20, 15}, xy{x, 35}), physics.Polygon(xy{x + 20, 15}, xy{x + 20, 35}, xy{x, 35}))
	}
	for _, move := range []xy{{1, 0}, {1, 1}, {0.3, 1}} {
		inRoom(t, wall, func(c course, legs *character.TopDown) {
			legs.Move = move
			pace, turns, way := 2*move.Normalize().X(), 0, float32(1)
			for c.at().X() < 200 {
				from := c.at()
				c.Step(1)
				moved := c.at().Sub(from)
				c.near(fmt.Sprint("a tick's way along, from ", from), moved.X(), pace+0.1, 0.4)
				if moved.Y()*way < -0.01 {
					turns, way = turns+1, -way
				}
			}
			if turns > 2 || move.Y() > 0 && legs.Wall != c.floor {
				c.t.Errorf("it has turned to and from the wall %d times, and touches %v", turns, legs.Wall)
			}
		})
	}
}

func TestItSlidesAlongASlantingWallAndRestsInACorner(t *testing.T) {
	inRoom(t, []physics.Shape{physics.Polygon(xy{0, 60}, xy{200, -140}, xy{200, 60}), block(0, -120, 200, -100)}, func(c course, legs *character.TopDown) {
		legs.Move = xy{1, 0}
		c.Step(30)
		c.near("the speed along the wall", c.body(c.runner).Velocity.Len(), 120/math.Sqrt2, 0.1)
		c.Step(120)
		c.near("its Y", c.at().Y(), -85, 0.2)
		c.wantStill()
		legs.Move = xy{-1, 0}
		from := c.at()
		c.Step(30)
		c.near("the way out", c.at().Sub(from).Len(), 60, 0.1)
	})
}

func TestItFindsADoorThatItNearlyFaces(t *testing.T) {
	for off, passes := range map[float32]bool{5: true, -5: true, 20: false} {
		inRoom(t, []physics.Shape{block(50, -200, 70, off-16), block(50, off+16, 70, 200)}, func(c course, legs *character.TopDown) {
			legs.Move = xy{1, 0}
			if c.Step(60); c.at().X() > 110 != passes {
				c.t.Errorf("with the door %g aside, it is at %v", off, c.at())
			}
		})
	}
}

func TestATopDownPushesCratesAndCanBeCrushed(t *testing.T) {
	inRoom(t, []physics.Shape{block(150, -99, 152, 99)}, func(c course, legs *character.TopDown) {
		crate := physics.Dynamic(physics.Box(30, 60))
		crate.Upright, crate.Drag = true, 5
		pushed := c.spawn(40, 0, crate)
		legs.Move = xy{1, 0}
		c.Step(180)
		c.near("the crate's X", c.place(pushed).XY().X(), 135, 0.5)
		c.near("its own", c.at().X(), 105, 0.5)
		c.wantFootwork(footwork{})

		c.World().Despawn(pushed)
		ecs.Get[character.TopDown](c.World(), c.runner).Move = mgl32.Vec2{}
		c.body(c.spawn(0, 0, physics.Kinematic(physics.Box(100, 400)))).Velocity[0] = 120
		c.Step(42)
		c.near("its X against the wall", c.at().X(), 135, 0.3)
		c.wantFootwork(footwork{Crushes: 1})
	})
}
