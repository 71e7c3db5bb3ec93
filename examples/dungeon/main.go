// Dungeon lights a pixel-art vault with fires and a lantern. Walls, pillars and crates cast soft
// shadows, and the animations are the tags of a sheet in Aseprite's format.
package main

import (
	"embed"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/light2d"
	"github.com/peteca-engine/peteca/systems/physics"
)

//go:embed dungeon.json dungeon.png
var files embed.FS

const (
	sheet     = "dungeon.json"
	tile      = 16
	fireLayer = 2 // which is not darkened
)

var idle, walk, burn = assets.Clip(sheet, "idle"), assets.Clip(sheet, "walk"), assets.Clip(sheet, "fire")

// plan has walls (#), pillars (o), crates (x), fires (f), glowing moss (m) and the hero (@).
var plan = [...]string{
	"##########################",
	"#.........#..............#",
	"#..o...o..#....x.....m...#",
	"#.........#.......o......#",
	"#....f...................#",
	"#..............o.........#",
	"#..o...o..#.@............#",
	"#.........#......x.......#",
	"####..#####.........######",
	"#.........####..o........#",
	"#.x....o.....#.......f...#",
	"#...m.............x......#",
	"#............#...........#",
	"##########################",
}

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title, app.Background = "Dungeon: the arrows walk", render.Black
	app.Use(physics.With(physics.Settings{UnitsPerMeter: tile}), character.Plugin, light2d.Below(fireLayer), assets.From(files))
	app.OnStart(build)
	app.OnTick(steer, flicker)
}

func build(w *ecs.World) {
	assets.Load(w, assets.PixelSheet, sheet)
	ecs.Resource[light2d.Environment](w).Ambient = render.Hex(0x282a48)
	for row, line := range plan {
		for column, kind := range line {
			furnish(w, kind, ecs.With(components.At2D(float32(column*tile+tile/2), float32(row*tile+tile/2))))
		}
	}
}

func furnish(w *ecs.World, kind rune, at ecs.Value) {
	show := func(frame string, layer int8) ecs.Value {
		return ecs.With(components.Sprite{Image: assets.Frame(sheet, frame), Layer: layer})
	}
	floor := w.Spawn(at, show("floor", 0))
	switch kind {
	case '#':
		w.Spawn(at, show("wall", 1), ecs.With(physics.Static(physics.Box(tile, tile))))
	case 'o':
		w.Spawn(at, show("pillar", 1), ecs.With(physics.Static(physics.Circle(7))))
	case 'x':
		crate := physics.Dynamic(physics.Box(tile, tile))
		crate.Drag, crate.SpinDrag = 8, 12
		w.Spawn(at, show("crate", 1), ecs.With(crate))
	case 'm':
		ecs.Get[components.Sprite](w, floor).Image = assets.Frame(sheet, "moss")
		w.Spawn(at, ecs.With(light2d.Light{Color: render.Hex(0x40e0b0), Intensity: 0.9, Range: 80}))
	case 'f':
		w.Spawn(at, ecs.With(components.Sprite{Layer: fireLayer}), ecs.With(components.SpriteAnimation{Clip: burn}),
			ecs.With(physics.Static(physics.Circle(5))), ecs.With(light2d.Light{Color: render.Hex(0xffb060), Range: 130}))
	case '@':
		spawnHero(w, at)
	}
}

// lantern marks the light that points the way that the hero walks.
type lantern struct{}

func spawnHero(w *ecs.World, at ecs.Value) {
	hero := w.Spawn(at, ecs.With(components.Sprite{Layer: fireLayer}), ecs.With(components.SpriteAnimation{Clip: idle}),
		ecs.With(physics.Character(physics.Circle(6))), ecs.With(character.TopDown{Speed: 70, Acceleration: 700}),
		ecs.With(light2d.Light{Color: render.Hex(0xfff0c8), Intensity: 0.4, Range: 36}))
	w.SpawnChild(hero, ecs.With(lantern{}), ecs.With(light2d.Light{Color: render.Hex(0xfff0c8), Intensity: 1, Range: 170, Angle: 0.6, InnerAngle: 0.3}))
	vault := render.XYWH(0, 0, float32(tile*len(plan[0])), float32(tile*len(plan)))
	w.SpawnChild(hero, ecs.With(components.Camera2D{Fit: mgl32.Vec2{0, vault.H}, Bounds: vault}))
}

func steer(w *ecs.World) {
	e, hero := ecs.Single[character.TopDown](w)
	animation := ecs.Get[components.SpriteAnimation](w, e)
	if hero.Move = peteca.Input(w).KeyAxis(input.Arrows(), input.WASD()); hero.Move == (mgl32.Vec2{}) {
		animation.Play(idle)
		return
	}
	animation.Play(walk)
	if hero.Move.X() != 0 {
		ecs.Get[components.Sprite](w, e).FlipX = hero.Move.X() < 0
	}
	beam, _ := ecs.Single[lantern](w)
	aim := ecs.Get[components.Transform](w, beam)
	off := peteca.Atan2(hero.Move.Y(), hero.Move.X()) - aim.Angle()
	*aim = aim.WithAngle(aim.Angle() + float32(0.2*peteca.Atan2(peteca.Sin(off), peteca.Cos(off))))
}

// flicker brightens each fire with the frame that it shows.
func flicker(w *ecs.World) {
	for e, animation := range ecs.Each[components.SpriteAnimation](w) {
		if animation.Clip == burn {
			ecs.Get[light2d.Light](w, e).Intensity = 1.25 + float32(0.1*peteca.Sin(3.14*animation.Played))
		}
	}
}
