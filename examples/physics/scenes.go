package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

const floorY = stageHeight - 24

var scenes = [...]ecs.System{buildRavine, buildPiles, buildJoints, buildTumbler}

// paint is the component that has a body drawn, in a colour.
type paint struct{ render.Color }

func spawn(w *ecs.World, x, y float32, body physics.Body, color render.Color) ecs.Entity {
	return w.Spawn(ecs.With(components.At2D(x, y)), ecs.With(body), ecs.With(paint{color}))
}

func join(w *ecs.World, joints ...physics.Joint) {
	for _, j := range joints {
		w.Spawn(ecs.With(j))
	}
}

// on returns an anchor on an entity or, for entity 0, on the stage.
func on(e ecs.Entity, x, y float32) physics.Anchor {
	return physics.Anchor{Entity: e, Point: mgl32.Vec2{x, y}}
}

func bar(x0, y0, x1, y1, radius float32) physics.Shape {
	return physics.Segment(mgl32.Vec2{x0, y0}, mgl32.Vec2{x1, y1}, radius)
}

func around(radius, turns float32) mgl32.Vec2 {
	return vec.Turn(mgl32.Vec2{radius, 0}, 2*math.Pi*turns)
}

func regular(sides int, radius float32) physics.Shape {
	p := make([]mgl32.Vec2, sides)
	for i := range p {
		p[i] = around(radius, float32(i)/float32(sides))
	}
	return physics.Polygon(p[0], p[1], p[2], p[3:]...)
}

func spawnTrinket(w *ecs.World, x, y float32) ecs.Entity {
	r := peteca.Random(w, "trinkets")
	shapes := [...]physics.Shape{physics.Circle(9), physics.Circle(7), physics.Box(15, 15), regular(3, 11), regular(6, 10), bar(-5, 0, 5, 0, 5)}
	kind := r.IntN(len(shapes))
	return spawn(w, x, y, physics.Dynamic(shapes[kind]), spectrum(float32(kind)/float32(len(shapes)-1)))
}

func buildRoom(w *ecs.World) {
	const thick = 400
	side, lid := physics.Box(thick, stageHeight+2*thick), physics.Box(stageWidth, thick)
	w.Spawn(ecs.With(physics.Static(
		side.At(-thick/2, stageHeight/2), side.At(stageWidth+thick/2, stageHeight/2),
		lid.At(stageWidth/2, -thick/2), lid.At(stageWidth/2, floorY+thick/2))))
}

func buildPiles(w *ecs.World) {
	const base, size = 15, 26
	for row := range base {
		for i := range base - row {
			x, y := 400+float32((float32(i)+float32(float32(row)/2))*(size+1)), floorY-float32((float32(row)+0.5)*size)
			spawn(w, x, y, physics.Dynamic(physics.Box(size, size)), spectrum(float32(row)/(base-1)))
		}
	}
	// The wrecking ball waits on a ledge for someone to knock it off.
	ball := physics.Circle(36).WithDensity(10)
	spawn(w, 0, 0, physics.Static(bar(8, 196, 110, 196, 6)), slate)
	join(w, physics.Rope(on(spawn(w, 72, 154, physics.Dynamic(ball), silver), 0, -30), on(0, 440, 20), 400))

	spawn(w, 0, 0, physics.Static(bar(930, 60, 930, 150, 5), bar(930, 150, 1055, 250, 5), bar(1234, 150, 1115, 250, 5), bar(900, 420, 900, floorY, 6)), slate)
	for i := range 12 {
		spawn(w, 985+float32(float32(i%6)*40)+float32(float32(i/6)*20)-10, 310+float32(float32(i/6)*44), physics.Static(physics.Circle(4)), slate)
	}
	marble := physics.Circle(7).WithBounce(0.3).WithFriction(0.05)
	for i := range 180 {
		column, row := float32(i%18), float32(i/18)
		spawn(w, 950+float32(column*15)+float32(float32(i/18%2)*6), 10+float32(row*15), physics.Dynamic(marble), spectrum(column/17))
	}
}

func buildJoints(w *ecs.World) {
	buildCradle(w, 250, 40)
	buildBridge(w, 400, 370)
	buildPiston(w, 80, floorY-64)
	for i := range 3 {
		x := 560 + float32(float32(i)*80)
		weight := spawn(w, x, 90, physics.Dynamic(regular(6, 18+float32(5*float32(i)))), spectrum(0.3*float32(i)))
		join(w, physics.Spring(on(weight, 0, -12), on(0, x, 40), 70, 12_000, 150))
	}
	mill := spawn(w, 1040, 280, physics.Dynamic(bar(-110, 0, 110, 0, 7), bar(0, -110, 0, 110, 7)), spectrum(0.75))
	join(w, physics.Pivot(on(mill, 0, 0), on(0, 1040, 280)).WithMotor(-1.2, 5e9))
	for i := range 30 {
		spawnTrinket(w, 960+float32(float32(i%6)*26), 20+float32(float32(i/6)*26))
	}
}

func buildCradle(w *ecs.World, x, y float32) {
	const radius, length = 18, 160
	ball := physics.Circle(radius).WithBounce(1).WithFriction(0)
	for i := range 5 {
		hook := mgl32.Vec2{x + float32(float32(i-2)*(2*radius+1)), y}
		at := hook.Add(around(length, 0.25))
		if i == 0 {
			at = hook.Add(around(length, 0.39))
		}
		join(w, physics.Rod(on(spawn(w, at.X(), at.Y(), physics.Dynamic(ball), silver), 0, 0), physics.Anchor{Point: hook}, length))
	}
}

func buildBridge(w *ecs.World, x, y float32) {
	const planks, length = 14, 32
	plank := physics.Box(length-2, 10).WithDensity(4)
	last := on(0, x, y)
	for i := range planks {
		e := spawn(w, x+float32((float32(i)+0.5)*length), y, physics.Dynamic(plank), amber)
		join(w, physics.Pivot(on(e, -length/2, 0), last))
		last = on(e, length/2, 0)
	}
	join(w, physics.Rod(last, on(0, x+planks*length+16, y), 30))
	for i := range 5 {
		spawn(w, x+160+float32(float32(i%3)*36)+float32(float32(i/3)*18), y-24-float32(float32(i/3)*34), physics.Dynamic(physics.Box(32, 32)), spectrum(float32(i)/4))
	}
}

// buildPiston makes a crank that drives a ram along a slider, at a ball on a rope.
func buildPiston(w *ecs.World, x, y float32) {
	const throw, rod = 32, 120
	crank := spawn(w, x, y, physics.Dynamic(physics.Circle(44)), spectrum(0))
	ram := spawn(w, x+throw+rod, y, physics.Dynamic(physics.Box(64, 30), physics.Box(10, 56).At(37, 0)), spectrum(0.6))
	ball := spawn(w, x+throw+rod+68, y, physics.Dynamic(physics.Circle(22).WithBounce(0.5)), spectrum(0.4))
	join(w,
		physics.Pivot(on(crank, 0, 0), on(0, x, y)).WithMotor(3, 2e9),
		physics.Rod(on(crank, throw, 0), on(ram, 0, 0), rod),
		physics.Slider(on(ram, 0, 0), on(0, x+rod, y), mgl32.Vec2{1, 0}).WithLimits(-44, 44),
		physics.Rope(on(ball, 0, 0), on(0, x+throw+rod+50, y-150), 151))
}

func buildTumbler(w *ecs.World) {
	const x, y, radius, sides = stageWidth / 2, floorY / 2, 245, 8
	var shapes []physics.Shape
	for i := range sides {
		from, to := around(radius, float32(i)/sides), around(radius, float32(i+1)/sides)
		if shapes = append(shapes, physics.Segment(from, to, 9)); i%2 == 0 {
			shapes = append(shapes, physics.Segment(from, vec.Scale(from, 0.72), 7))
		}
	}
	drum := physics.Kinematic(shapes...)
	drum.Spin = 0.7
	spawn(w, x, y, drum, slate)
	for i := range 256 {
		spawnTrinket(w, x+float32((float32(i%16)-7.5)*20), y+float32((float32(i/16)-7.5)*20))
	}
	for _, side := range []float32{170, stageWidth - 170} {
		const size = 30
		for i := range 33 {
			column, row := float32(i%3-1), float32(i/3)
			spawn(w, side+float32(column*(size+1)), floorY-float32((row+0.5)*size), physics.Dynamic(physics.Box(size, size)), spectrum(row/10))
		}
	}
}
