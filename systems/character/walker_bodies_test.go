package character_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

func TestAWalkerRidesAPlatformThatMovesOrTurns(t *testing.T) {
	for name, move := range map[string]func(*components.Transform, *physics3d.Body, float32){
		"by velocity": func(_ *components.Transform, b *physics3d.Body, s float32) {
			b.Velocity, b.Spin = mgl32.Vec3{3, 5 * float32(math.Copysign(1, float64(peteca.Sin(6*s)))), 0}, mgl32.Vec3{0, 1, 0}
		},
		"by transform": func(t *components.Transform, _ *physics3d.Body, s float32) {
			*t = components.At(3*s, 5+2*peteca.Sin(4*s), 0).WithYaw(-s)
		},
	} {
		c := inPark(t)
		deck := c.w.Spawn(ecs.With(components.At(0, 5, 0)), ecs.With(physics3d.Kinematic(physics3d.Box(6, 0.4, 6).At(0, -0.2, 0))))
		c.drop(2, 5, 0)
		for tick := range 180 {
			place := ecs.Get[components.Transform](c.w, deck)
			move(place, ecs.Get[physics3d.Body](c.w, deck), float32(tick)/60)
			c.Step(1)
			if own := c.place().RelativeTo(*place); own.Position.Sub(mgl32.Vec3{2, 0, 0}).Len() > 0.01 || mgl32.Abs(own.Yaw()) > 0.01 || c.walker().Airborne || c.walker().Pace() > 0 {
				t.Fatalf("%s, at tick %d it is at %v on the deck", name, tick, own)
			}
		}
	}
}

func TestAJumpKeepsThePlatformsSpeed(t *testing.T) {
	c, raft := inPark(t), physics3d.Kinematic(physics3d.Box(2, 0.4, 2))
	deck := c.w.Spawn(ecs.With(components.At(0, 1, 0)), ecs.With(raft))
	c.drop(0, 1.3, 0)
	ecs.Get[physics3d.Body](c.w, deck).Velocity[0], c.jump = 5, true
	c.Step(1)
	c.jump = false
	c.Step(60)
	c.want("where it lands on the deck", c.at().X()-ecs.Get[components.Transform](c.w, deck).Position.X(), 0)
}

func TestAWalkerThatIsPutElsewhereLeavesItsPlatformsSpeedBehind(t *testing.T) {
	for _, inTheAir := range []bool{false, true} {
		c := inPark(t)
		deck := c.w.Spawn(ecs.With(components.At(0, 1, 0)), ecs.With(physics3d.Kinematic(physics3d.Box(4, 0.4, 4))))
		c.drop(1, 1.3, 0)
		ecs.Get[physics3d.Body](c.w, deck).Spin[1] = 1
		c.Step(5)
		c.jump = inTheAir
		c.Step(2)
		c.drop(10, 1, 0)
		c.want("how far it lands from where it was put", c.place().XZ().Sub(mgl32.Vec2{10, 0}).Len(), 0)
	}
}

func TestAMovingWallPushesAWalkerAndThenCrushesItOnce(t *testing.T) {
	c, ram := inPark(t), physics3d.Kinematic(physics3d.Box(4, 3, 4).Grounded())
	ram.Velocity[0] = 1
	by, wall := c.w.Spawn(ecs.With(components.At(-3, 0, 0)), ecs.With(ram)), c.block(components.At(3, 0, 0), 2, 3, 4)
	c.Wait(2 * time.Second)
	c.want("x while it is pushed", c.at().X(), 1.35)
	c.Wait(800 * time.Millisecond)
	if len(c.crushes) != 1 || c.crushes[0].By != by && c.crushes[0].By != wall || c.at().X() > 2 {
		t.Errorf("it is at %v, after %v", c.at(), c.crushes)
	}
}

func TestAWalkerPushesACrateLandsOnItAndLeavesItAloneFromAbove(t *testing.T) {
	c := inPark(t)
	crate := c.w.Spawn(ecs.With(components.At(2, 0.5, 0)), ecs.With(physics3d.Dynamic(physics3d.Box(1, 1, 1))))
	safe := c.w.Spawn(ecs.With(components.At(2, 0.5, 9)), ecs.With(physics3d.Dynamic(physics3d.Box(1, 1, 1).WithDensity(20))))
	c.block(components.At(7, 0, 0), 1, 3, 5)
	box := func(e ecs.Entity) *components.Transform { return ecs.Get[components.Transform](c.w, e) }
	c.walker().Acceleration = 40
	c.stroll("behind the crate", heading(0), 180)
	c.want("the crate's miss, against the wall", box(crate).Position.Sub(mgl32.Vec3{6, 0.5, 0}).Len(), 0)
	c.want("the walker's x", c.at().X(), 5.15)

	c.drop(5.6, 4, 0.3)
	c.Step(60)
	landed := c.at()
	if c.Step(600); c.at().Sub(landed).Len() > 0.001 || c.walker().Ground != crate {
		t.Errorf("on the crate it crept from %v to %v", landed, c.at())
	}
	c.want("the height there", c.at().Y(), 1)
	c.want("the crate's miss", box(crate).Position.Sub(mgl32.Vec3{6, 0.5, 0}).Len(), 0)

	c.drop(0, 0, 9)
	c.stroll("behind the safe", heading(0), 90)
	c.want("the safe's x", box(safe).Position.X(), 2)
}

func TestAWalkerKicksClutterOpensDoorsAndTouchesSensors(t *testing.T) {
	type Coin struct{}
	coins := 0
	c := inPark(t, func(app *peteca.App) {
		app.OnTick(func(w *ecs.World) {
			for range physics3d.Touches[character.Walker, Coin](w) {
				coins++
			}
		})
	})
	can := c.w.Spawn(ecs.With(components.At(1, 0.15, 0.1)), ecs.With(physics3d.Dynamic(physics3d.Sphere(0.15))))
	door := c.w.Spawn(ecs.With(components.At(5, 1.1, -0.2)), ecs.With(physics3d.Dynamic(physics3d.Box(0.1, 2, 1.4))))
	pin := mgl32.Vec3{5, 1.1, -0.9}
	ecs.Set(c.w, door, physics3d.Hinge(physics3d.AnchorAt(c.w, door, pin), physics3d.Anchor{Point: pin}, mgl32.Vec3{0, 1, 0}).WithSpring(0.5, 0.3))
	c.w.Spawn(ecs.With(Coin{}), ecs.With(components.At(7, 1, 0)), ecs.With(physics3d.Sensor(physics3d.Sphere(0.6))))
	c.stroll("over a can", heading(0), 45)
	c.want("x after the can", c.at().X(), 3)
	c.stroll("through a door", heading(0), 90)
	if at := ecs.Get[components.Transform](c.w, can).Position; at.X() < 2 || coins != 1 || c.at().X() < 8 {
		t.Errorf("the can is at %v and the walker at %v, with %d coins", at, c.at(), coins)
	}
}

func TestWalkersStopEachOtherAndTakeTheirSizeFromTheirBodies(t *testing.T) {
	c := inPark(t)
	c.place().Scale = mgl32.Vec3{2, 2, 2}
	c.w.Spawn(ecs.With(components.At(6, 0, 0)), ecs.With(physics3d.Character(physics3d.Capsule(0.5, 3).Grounded())),
		ecs.With(character.Walker{Speed: 4, Move: mgl32.Vec2{-1, 0}}))
	c.block(components.At(1.5, 0, 0), 0.1, 5, 5)
	ecs.Get[physics3d.Body](c.w, c.hero).Shapes[0].Ignore = 2
	for e, b := range ecs.Each[physics3d.Body](c.w) {
		if e != c.ground && !b.Character {
			b.Shapes[0].Layer = 2
		}
	}
	c.stroll("through a curtain, into another", heading(0), 90)
	c.want("x where they meet", c.at().X(), 2.4)
	c.wantStill("face to face")
}

func TestAFloorAtZeroHoldsWhereTheGroundIsNoCollider(t *testing.T) {
	c := inPark(t)
	c.w.Despawn(c.ground)
	*c.walker() = character.Walker{Speed: 4}
	c.block(components.At(2, 0, 0), 1, 0.2, 3)
	c.block(components.At(10, -3, 0), 8, 1, 8)
	c.stroll("over a kerb on the floor", heading(0), 60)
	c.want("the height on the floor", c.at().Y(), 0)
	c.Step(90)
	c.want("the height in the cellar", c.at().Y(), -2)
}

func TestAWalkerRollsBackAndIsSaved(t *testing.T) {
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(physics3d.Plugin, character.Plugin)
		app.OnStart(func(w *ecs.World) {
			turntable := physics3d.Kinematic(physics3d.Cylinder(3, 0.4))
			turntable.Spin[1] = 1
			w.Spawn(ecs.With(turntable))
			w.Spawn(ecs.With(components.At(0, -0.5, 0)), ecs.With(physics3d.Static(physics3d.Box(40, 1, 40))))
			w.Spawn(ecs.With(components.At(1, 1, 0)), ecs.With(physics3d.Dynamic(physics3d.Box(1, 1, 1))))
			w.Spawn(ecs.With(components.At(-1, 1, 0)), ecs.With(character.Walker{Speed: 3, JumpSpeed: 4}))
		})
		app.OnTick(func(w *ecs.World) {
			_, k := ecs.Single[character.Walker](w)
			k.Move, k.Jump = peteca.Polar(1, 2*peteca.Clock(w).Seconds()), peteca.Random(w, "jumps").Range(0, 1) < 0.02
		})
	})
	g.Step(40)
	g.CheckRollback(func() { g.Step(120) })
	g.CheckSavedWorld(func() { g.Step(120) })
}

func TestAWalkerThatStartsOnAColliderFallsIntoAPit(t *testing.T) {
	for floor, want := range map[float32]float32{0: -10, -3: -3} {
		c := inPark(t)
		c.w.Despawn(c.ground)
		c.walker().Floor = floor
		c.block(components.At(0, 0, 0), 2, 0.5, 2)
		c.drop(0, 0.5, 0)
		c.move = heading(0)
		c.Step(120)
		c.want("the height past the ledge", max(c.at().Y(), -10), want)
	}
}

func TestAWalkersJumpIsForgivenAndCanBeCutShort(t *testing.T) {
	c := inPark(t)
	press := func() { c.jump = true; c.Step(1); c.jump = false }
	c.walker().JumpBuffer, c.walker().LedgeGrace = 100*time.Millisecond, 100*time.Millisecond
	c.block(components.At(0, 0, 0), 2, 3, 2)
	for want, late := range []int{9, 4} {
		c.Step(60)
		c.drop(0, 3, 0)
		c.move, c.jumps = heading(0), 0
		c.Until(func() bool { return c.walker().Airborne })
		c.Step(late)
		press()
		if press(); c.jumps != want {
			t.Errorf("%d ticks after the ledge, it jumped %d times", late, c.jumps)
		}
	}
	c.Until(func() bool { return c.at().Y() < 0.4 })
	press()
	if c.Step(6); c.jumps == 0 || c.walker().Velocity.Y() < 5 {
		t.Errorf("a press before the landing gave a velocity of %v", c.walker().Velocity)
	}
	c.drop(9, 0, 0)
	c.walker().ShortJump = 0.25
	press()
	c.Until(func() bool { return c.walker().Velocity.Y() <= 0 })
	c.want("the height of a short jump", c.at().Y(), 1.33/4)
}

func TestAWalkerRidesALiftThatAMotorDrivesAndWeighsOnASeesaw(t *testing.T) {
	c := inPark(t)
	lift := c.w.Spawn(ecs.With(components.At(0, 1, 0)), ecs.With(physics3d.Dynamic(physics3d.Box(3, 0.2, 3))))
	rail := physics3d.Slider(physics3d.Anchor{Entity: lift}, physics3d.Anchor{Point: mgl32.Vec3{0, 1, 0}}, mgl32.Vec3{0, 1, 0})
	ecs.Set(c.w, lift, rail.WithMotor(0, 60))
	c.drop(1, 1.2, 0)
	for _, speed := range []float32{2, -1, 6} {
		ecs.Get[physics3d.Joint](c.w, lift).Speed = speed
		c.Step(20)
		from := c.at().Y()
		c.stroll("on the lift", mgl32.Vec2{}, 30)
		c.want("the speed of the ride", 2*(c.at().Y()-from), speed)
	}

	pin := mgl32.Vec3{20, 1, 0}
	plank := c.w.Spawn(ecs.With(components.At(pin.Elem())), ecs.With(physics3d.Dynamic(physics3d.Box(6, 0.2, 1))))
	ecs.Set(c.w, plank, physics3d.Hinge(physics3d.Anchor{Entity: plank}, physics3d.Anchor{Point: pin}, mgl32.Vec3{0, 0, 1}).WithSpring(60, 20))
	c.drop(22, 1.2, 0)
	c.Step(150)
	// Its mass is 0.6, so at 2 metres the spring gives by 0.6 × 9.8 × 2 / 60 radians.
	c.want("the seesaw's angle", physics3d.Measure(c.w, plank).Position, -0.196)
}

func TestAWalkerTouchesWhatReportsAsIn2D(t *testing.T) {
	type Spikes struct{}
	var touched []ecs.Entity
	var began []physics3d.Began
	ended := 0
	c := inPark(t, func(app *peteca.App) {
		app.OnTick(func(w *ecs.World) {
			for _, spikes := range physics3d.Touches[character.Walker, Spikes](w) {
				touched = append(touched, spikes)
			}
			began, ended = append(began, ecs.Events[physics3d.Began](w)...), ended+len(ecs.Events[physics3d.Ended](w))
		})
	})
	var want []ecs.Entity
	eachBody := []physics3d.Body{
		physics3d.Static(physics3d.Box(1, 1, 1).Grounded().WithReport()),
		physics3d.Kinematic(physics3d.Mesh(ecs.AddAsset(c.w, "cube", mesh.Box(1, 1, 1).Grounded().Mesh())).WithReport()),
		physics3d.Character(physics3d.Box(1, 1, 1).Grounded().WithReport()),
	}
	for i, body := range eachBody {
		z := float32(5 * i)
		spikes := c.w.Spawn(ecs.With(Spikes{}), ecs.With(components.At(2, 0, z)), ecs.With(body))
		c.drop(0, 0, z)
		c.stroll("into it", heading(0), 40)
		c.drop(2, 1.5, z)
		c.drop(-9, 0, z)
		want = append(want, spikes, spikes)
	}
	if !slices.Equal(touched, want) || ended != len(want) {
		t.Fatalf("it touched %v, want %v, and %d touches ended", touched, want, ended)
	}
	if side := began[0]; side.A != c.hero || side.Normal.X() < 0.99 || mgl32.Abs(side.Point.X()-1.5) > 0.01 {
		t.Errorf("the first touch is %+v", side)
	}
}

func TestAWalkerIsSteeredByTheMainCameraOrByItsOwn(t *testing.T) {
	c := inPark(t)
	eye := func(yaw float32, view components.View) ecs.Entity {
		return c.w.Spawn(ecs.With(components.At(0, 0, 0).WithYaw(yaw)), ecs.With(components.Camera3D{Priority: int32(yaw)}), ecs.With(view))
	}
	mirror := eye(math.Pi, components.View{Target: ecs.AddAsset(c.w, "mirror", render.NewTarget(8, 8))})
	eye(4, components.View{Viewport: render.XYWH(0, 0, 0.2, 0.2)})
	eye(5, components.View{Off: true})
	eye(math.Pi/2, components.View{})
	c.stroll("to the right", heading(0), 15)
	c.want("z, by the main camera", c.at().Z(), -1)
	c.walker().Camera = mirror
	c.stroll("to the right", heading(0), 15)
	c.want("x, by its own", c.at().X(), -1)
}
