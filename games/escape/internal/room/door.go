package room

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/games/escape/internal/picture"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

const (
	doorWidth, doorHeight = 1.04, 2.16
	keypadX, keypadY      = 0.98, 1.3
)

func (b *builder) doorWall(words picture.Lettering) {
	b.door(words.Number)
	b.keypad()
	b.clock()
	b.prop(Mirror, b.painting(picture.Mirror(), 1.8, 1.72, 0.54, 0)...)
	b.furnish(umbrellas().Move(1.7, 0, 0.26), suitcase().TurnY(-0.2).Move(1.1, 0, 0.2), box(0, 0, 0.2, 1, 0.012, 0.5, wine.Darken(0.2)))
	for _, x := range []float32{-0.98, 0.98} {
		b.fixed = append(b.fixed, disc(0.06, brass).Move(x, 1.9, 0.01), wire(0.012, brass, x, 1.9, 0, x, 1.84, 0.1, x, 1.98, 0.15))
		shade := mesh.Lathe(10, points(0, 0, 0.04, 0, 0.075, 0.07, 0.06, 0.14, 0.085, 0.19)).Gradient(brass, flame.Lighten(0.4))
		b.add(bright(shade.Move(x, 1.96, 0.15)), b.halo(x, 2.06, 0.06, 0.8, flame.Fade(0.4)))
	}
	for i := range 3 { // ever smaller doors, up the wall
		size, x, y := 0.42-0.1*float32(i), float32(i)*1.1-1.1, 3.2+0.4*float32(i)
		small := mesh.Merge(box(0, 0, 0, 1, 2.1, 0.08, moss), frame(1, 2.1, 0.12, 0.12, walnut).Move(0, 1.05, 0), ball(0.07, brass).Move(0.35, 1, 0.12))
		b.furnish(small.Scale(size, size, size).TurnZ(0.12-0.14*float32(i)).Move(x, y, 0))
	}
}

func (b *builder) door(number string) {
	b.furnish(mesh.Merge(
		box(doorWidth/2+0.06, 0, 0, 0.12, doorHeight, 0.09, walnut).PairX(),
		box(0, doorHeight, 0, doorWidth+0.3, 0.14, 0.1, walnut), box(0, doorHeight+0.14, 0, doorWidth+0.42, 0.05, 0.14, oak),
		inked(mesh.Prism(doorWidth+0.3, 0.22, 0.08).Color(walnut)).Move(0, doorHeight+0.3, 0.04),
		hoop(0.04, 0.012, brass).Move(0, doorHeight+0.28, 0.09),
	))
	leaf := panel(doorWidth, doorHeight, 4).Move(0, doorHeight/2, 0)
	b.thing(Exit, mgl32.Vec3{}, part{shape: leaf.Move(0, 0, 0.01), look: b.textured(picture.Jetty()), bright: true})
	paint := b.textured(picture.Door(number))
	door := b.thing(Door, mgl32.Vec3{-doorWidth / 2, 0, 0.05},
		part{shape: leaf.Move(0, 0, 0.062), look: paint},
		part{shape: leaf.TurnY(2*quarter).Color(mist.Darken(0.2)).Move(0, 0, 0.015), look: paint, bright: true},
		solid(
			mesh.Box(doorWidth, doorHeight, 0.04).Color(pine).Move(0, doorHeight/2, 0.038),
			box(0.43, 0.9, 0.06, 0.07, 0.22, 0.01, brass.Darken(0.2)), ball(0.04, brass).Move(0.43, 1.04, 0.11),
		),
	)
	b.moves(door, components.At(0, 0, 0).WithYaw(-1.85), 2.2)
}

func (b *builder) keypad() {
	const width, height, depth, pitch = 0.32, 0.48, 0.05, 0.086
	const face = depth + 0.002
	screws := disc(0.007, ink).Move(width/2-0.014, 0, face).PairX()
	b.prop(Keypad, solid(mesh.Merge(
		box(0, -height/2, 0, width, height, depth, brass.Darken(0.25)),
		screws.Move(0, height/2-0.014, 0), screws.Move(0, 0.014-height/2, 0),
		mesh.Repeat(4, func(i int) mesh.Shape { return box(0.064*(float32(i)-1.5), 0.135, depth, 0.054, 0.075, 0.002, ink) }),
		hoop(0.02, 0.004, ink).Move(-pitch, -0.175, face), disc(0.018, wine).Move(-pitch, -0.175, face),
	).Move(keypadX, keypadY, 0)))
	b.fixed = append(b.fixed, wire(0.01, iron, keypadX, keypadY-height/2, 0.02, keypadX, 1, 0.02, doorWidth/2+0.1, 1, 0.02))

	for i := range 4 {
		at := mgl32.Vec3{keypadX + 0.064*(float32(i)-1.5), keypadY + 0.172, face + 0.003}
		b.register(Display+Thing(i), b.spawn(at, part{shape: mesh.Panel(0.075, 0.075).Color(flame).Move(at.Elem()), look: DigitLook(0), bright: true}))
	}
	for i, t := range []Thing{Button + 1, Button + 2, Button + 3, Button + 4, Button + 5, Button + 6, Button + 7, Button + 8, Button + 9, Button, Erase} {
		cell := i + i/9 // the last row starts with the lamp
		at := mgl32.Vec3{keypadX + pitch*float32(cell%3-1), keypadY + 0.08 - 0.085*float32(cell/3), depth}
		sign := part{shape: mesh.Panel(0.066, 0.066).Color(ink).Move(at[0], at[1], depth+0.017), bright: true}
		if t == Erase {
			sign.look, sign.shape = b.material(overlay(picture.Glyph("←"))), sign.shape.Color(wine)
		} else {
			sign.look = DigitLook(int(t - Button))
		}
		button := inked(mesh.BevelledBox(0.072, 0.07, 0.03, 0.007).Color(paper)).Move(at.Elem())
		b.moves(b.thing(t, at, solid(button), sign), components.At(0, -0.002, -0.011).WithScale(0.9), 10)
	}

	lid := mesh.Merge(
		box(0, -height/2, 0, width, height, 0.03, iron.Lighten(0.12)),
		frame(width-0.07, height-0.07, 0.008, 0.034, brass.Darken(0.2)),
		box(width/2, 0.1, 0, 0.025, 0.07, 0.036, brass), box(width/2, -0.17, 0, 0.025, 0.07, 0.036, brass),
		disc(0.075, brass).Move(0, 0, 0.032), hoop(0.075, 0.004, ink).Move(0, 0, 0.032), keyhole(ink).Move(0, 0, 0.036),
	)
	inside := mesh.Panel(width-0.03, height-0.03).TurnY(2*quarter).Move(keypadX, keypadY, depth)
	cover := b.thing(Cover, mgl32.Vec3{keypadX + width/2, keypadY, depth + 0.012},
		solid(lid.Move(keypadX, keypadY, depth+0.002)), part{shape: inside, look: b.textured(picture.Plate()), bright: true},
	)
	b.moves(cover, components.At(0.02, 0, 0.02).WithYaw(2.95), 4)
}

func keyhole(color render.Color) mesh.Shape {
	return mesh.Merge(disc(0.02, color).Move(0, 0.018, 0), mesh.Polygon(points(-0.007, 0.01, 0.007, 0.01, 0.018, -0.045, -0.018, -0.045)).Color(color))
}

// clock is a tall one, whose eye follows its pendulum.
func (b *builder) clock() {
	const x, face, beat = -1.62, 1.92, 2.6
	b.prop(Clock,
		solid(mesh.Merge(
			box(0, 0, 0, 0.56, 0.1, 0.32, dark), box(0, 0.1, 0, 0.5, 0.42, 0.29, walnut), frame(0.3, 0.22, 0.02, 0.01, oak).Move(0, 0.31, 0.29),
			box(0, 0.52, 0, 0.4, 1.16, 0.22, walnut), mesh.Panel(0.28, 0.98).Color(ink).Move(0, 1.1, 0.224), frame(0.28, 0.98, 0.025, 0.04, oak).Move(0, 1.1, 0.22),
			box(0, 1.68, 0, 0.52, 0.48, 0.28, walnut), box(0, 2.16, 0, 0.6, 0.05, 0.32, oak),
			inked(mesh.Prism(0.56, 0.16, 0.28).Color(walnut)).Move(0, 2.29, 0.15), ball(0.035, brass).Move(0, 2.4, 0.24),
		).Move(x, 0, 0)),
		part{shape: mesh.Panel(0.4, 0.4).Move(x, face, 0.284), look: b.textured(picture.Dial())},
	)
	pivot := mgl32.Vec3{x, 1.58, 0.24}
	pendulum := mesh.Merge(wire(0.007, brass, 0, 0, 0, 0, -0.75, 0), disc(0.065, brass).Move(0, -0.78, 0.008))
	b.sways(b.spawn(pivot, solid(pendulum.Move(pivot.Elem()))), mgl32.Vec3{}, 0.085, beat)
	pivot = mgl32.Vec3{x, face, 0.288}
	iris := mesh.Merge(disc(0.045, moss), disc(0.022, ink).Move(0, 0, 0.002))
	b.sways(b.spawn(pivot, solid(iris.Move(pivot.Elem()))), mgl32.Vec3{0.035, 0, 0}, 0, beat)
}

func umbrellas() mesh.Shape {
	umbrella := func(color render.Color) mesh.Shape {
		return mesh.Merge(
			turned(color, 0, 0.1, 0.06, 0.72, 0, 0.76),
			wire(0.011, oak, 0, 0.7, 0, 0, 0.95, 0, 0.03, 1, 0, 0.08, 1, 0, 0.1, 0.94, 0),
		)
	}
	return mesh.Merge(
		turned(brass.Darken(0.3), 0, 0, 0.15, 0, 0.13, 0.05, 0.13, 0.46, 0.15, 0.5, 0.12, 0.5, 0, 0.4),
		umbrella(iron).TurnZ(-0.14), umbrella(wine).TurnY(3).TurnZ(0.16).Move(0, -0.06, 0.03),
	)
}

func suitcase() mesh.Shape {
	return mesh.Merge(
		inked(mesh.BevelledBox(0.58, 0.4, 0.18, 0.025).Color(oak)).Move(0, 0.2, 0),
		box(0.17, 0, -0.095, 0.04, 0.405, 0.19, dark).PairX(), box(0.17, 0.28, 0.095, 0.05, 0.04, 0.005, brass).PairX(),
		wire(0.012, dark, -0.07, 0.4, 0, -0.06, 0.46, 0, 0.06, 0.46, 0, 0.07, 0.4, 0), disc(0.06, paper).Move(-0.03, 0.16, 0.092),
	)
}
