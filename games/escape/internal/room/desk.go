package room

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/escape/internal/picture"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

const (
	deskTop, deskDepth = 0.9, 0.52
	drawerSpacing      = 0.7
	drawerFloor        = 0.7  // the height of what lies in one
	drawerTravel       = 0.46 // how far it slides out
	drawerMiddle       = 0.3  // how far its contents are from the wall, while it is shut
)

func (b *builder) deskWall(picture.Lettering) {
	b.furnish(mesh.Merge(
		box(0, deskTop-0.04, 0, 2.3, 0.04, deskDepth+0.04, oak), box(0, 0.58, 0.02, 2.2, 0.28, deskDepth-0.03, dark),
		legs(2.06, deskDepth-0.14, 0.58, walnut).Move(0, 0, deskDepth/2), wire(0.018, walnut, -1.03, 0.18, 0.07, 1.03, 0.18, 0.07),
	))
	b.furnish(turned(moss, 0, 0, 0.12, 0, 0.16, 0.32, 0.145, 0.32, 0, 0.2).Move(0.66, 0, 0.26))
	b.fixed = append(b.fixed, inked(mesh.Rock(0.06, 1).Color(paper)).Move(0.66, 0.32, 0.26), inked(mesh.Rock(0.05, 2).Color(paper)).Move(0.4, 0.04, 0.45))
	b.drawers()
	b.deskLamp(-0.82)
	b.prop(Typewriter, solid(typewriter().Move(0, deskTop, 0.14)))
	b.prop(Telephone, solid(telephone().TurnY(-0.3).Move(0.78, deskTop, 0.28)))
	b.prop(Uncle, b.painting(picture.Uncle(), 0, 1.98, 0.66, 0.02)...)
	b.prop(Books, solid(bookcase().Move(-1.68, 0, 0)))
	b.jars(1.62)
	b.furnish(box(1.66, 0, 0.03, 0.6, 0.36, 0.42, sepia.Darken(0.2)), mesh.Merge(
		box(0, 0, -0.18, 0.5, 0.28, 0.36, sepia), box(0, 0.28, -0.19, 0.53, 0.06, 0.38, sepia.Darken(0.1)), box(0, 0.1, 0.18, 0.2, 0.1, 0.004, paper),
	).TurnY(-0.2).Move(1.64, 0.36, 0.25))
	b.add(b.painting(picture.Nobody(), 1.1, 3.75, 0.66, 3.1)...)
	ladder := mesh.Merge(wire(0.025, oak, 0.2, 0, 0, 0.2, 1.9, 0).PairX(), mesh.Repeat(6, func(i int) mesh.Shape {
		return wire(0.018, oak, -0.2, 0.2, 0, 0.2, 0.2, 0).Move(0, 0.3*float32(i), 0)
	}))
	b.fixed = append(b.fixed, ladder.TurnZ(-0.12).Move(-1, 3.1, 0.1))
}

// drawers adds the three, and what each holds.
func (b *builder) drawers() {
	var drawer [3]ecs.Entity
	for i, lining := range []*render.Image{picture.Lining(wine), picture.Pond(), picture.Lining(moss)} {
		front := mesh.Merge(
			box(0, 0.61, deskDepth-0.01, 0.66, 0.22, 0.03, walnut.Lighten(0.06)), frame(0.56, 0.14, 0.008, 0.004, oak.Lighten(0.1)).Move(0, 0.72, deskDepth+0.02),
			wire(0.01, brass, -0.07, 0.74, deskDepth+0.02, -0.06, 0.7, deskDepth+0.05, 0.06, 0.7, deskDepth+0.05, 0.07, 0.74, deskDepth+0.02),
			disc(0.02, brass).Move(0.07, 0.74, deskDepth+0.022).PairX(),
		)
		sides := box(0.305, 0.63, 0.04, 0.02, 0.15, 0.47, walnut).PairX()
		x := drawerSpacing * float32(i-1)
		drawer[i] = b.thing(Drawer+Thing(i), mgl32.Vec3{x, drawerFloor, drawerMiddle},
			solid(front.Move(x, 0, 0)), bright(sides.Move(x, 0, 0)),
			part{shape: mesh.Plane(0.6, 0.48).Move(x, drawerFloor-0.01, 0.28), look: b.textured(lining), bright: true},
		)
		b.moves(drawer[i], components.At(0, 0, drawerTravel), 7)
	}
	b.card(picture.Eye, drawer, 0, -0.125, -0.06, 0.1)
	b.card(picture.Fish, drawer, 1, -0.13, -0.1, 0.1)
	b.card(picture.Moon, drawer, 1, 0.135, 0.08, -0.07)
	b.card(picture.Moth, drawer, 2, 0, 0.06, -0.05)

	at := inDrawer(0, 0.18, 0.02)
	lens := b.thing(Lens, at, bright(
		hoop(0.062, 0.008, brass).TurnX(-quarter).Move(at.Elem()), disc(0.06, mist.Mix(wine, 0.35)).TurnX(-quarter).Move(at.Elem()),
		hoop(0.071, 0.003, ink).TurnX(-quarter).Move(at.Elem()), wire(0.003, paper, -0.04, 0.004, 0, -0.032, 0.004, -0.025, -0.01, 0.004, -0.04).Move(at.Elem()),
		wire(0.012, ink, -0.05, 0, 0.045, -0.15, 0, 0.13).Move(at.Elem()),
	))
	b.attach(lens, drawer[0])
	b.shrinks(lens, 0)

	at = inDrawer(1, 0.16, -0.1)
	ripples := mesh.Repeat(3, func(i int) mesh.Shape {
		return hoop(0.025+0.028*float32(i), 0.0014, moss.Mix(mist, 0.4-0.15*float32(i)))
	})
	b.attach(b.spawn(at, bright(ripples.TurnX(-quarter).Move(at[0], drawerFloor-0.008, at[2]))), drawer[1])
	at = inDrawer(1, -0.15, 0.11)
	fish := b.spawn(at, b.creature(picture.Fish, render.Hex(0xc07a3c), mesh.Plane(0.16, 0.16).Move(at[0], drawerFloor-0.005, at[2])))
	b.attach(fish, drawer[1])
	b.sways(fish, mgl32.Vec3{0.05, 0, 0.01}, 0, 0.9)
	moths := mesh.Repeat(4, func(i int) mesh.Shape {
		return mesh.Plane(0.115, 0.115).TurnY(0.2 - 0.25*float32(i%3)).Move(inDrawer(2, 0.135*(float32(i)-1.5), -0.12).Elem())
	})
	b.attach(b.spawn(inDrawer(2, 0, 0), b.creature(picture.Moth, sepia, moths)), drawer[2])
}

func inDrawer(drawer int, x, z float32) mgl32.Vec3 {
	return mgl32.Vec3{drawerSpacing*float32(drawer-1) + x, drawerFloor, drawerMiddle + z}
}

// card lays a figure's card in a drawer. Its digit can shrink to a speck.
func (b *builder) card(f picture.Figure, drawers [3]ecs.Entity, drawer int, x, z, angle float32) {
	at := inDrawer(drawer, x, z)
	lay := func(s mesh.Shape) mesh.Shape { return s.TurnY(angle).Move(at.Elem()) }
	card := b.thing(Card+Thing(f), at,
		part{shape: lay(mesh.Plane(0.28, 0.16)), look: b.textured(picture.Card(f)), bright: true},
		bright(lay(mesh.Plane(0.286, 0.168).Color(ink).Move(0.001, -0.003, 0.002))),
	)
	b.attach(card, drawers[drawer])
	digit := lay(mesh.Plane(0.13, 0.13).Color(picture.Blood.Darken(0.25)).Move(0.08, 0.003, 0))
	low, high := digit.Bounds()
	middle := low.Add(high).Mul(0.5)
	parts := []part{{shape: digit, look: DigitLook(0), bright: true}}
	if f == picture.Moth { // ringed, so that the speck is noticed
		parts = append(parts, bright(hoop(0.056, 0.006, ink).TurnX(-quarter).Move(middle.Elem())))
	}
	numeral := b.spawn(middle, parts...)
	b.attach(numeral, drawers[drawer])
	b.shrinks(numeral, 0.12)
	b.register(Numeral+Thing(f), numeral)
}

func (b *builder) deskLamp(x float32) {
	b.fixed = append(b.fixed, turned(brass, 0, 0, 0.1, 0, 0.09, 0.025, 0.015, 0.05, 0.025, 0.15, 0.012, 0.2, 0.012, 0.36, 0, 0.36).Move(x, deskTop, 0.26))
	shade := mesh.Lathe(12, points(0.19, 0, 0.16, 0.09, 0.08, 0.16, 0, 0.17)).Gradient(render.Hex(0xc4d68a), moss)
	b.add(bright(inked(shade).Move(x, deskTop+0.32, 0.26)), b.halo(x, deskTop+0.3, 0.05, 1.1, flame.Fade(0.35)))
	for i, at := range []mgl32.Vec3{{x - 0.08, 1.6, 0.2}, {x + 0.17, 1.5, 0.25}} {
		moth := b.creature(picture.Moth, paper, mesh.Panel(0.11, 0.11).Move(at.Elem()))
		b.sways(b.spawn(at, moth), mgl32.Vec3{0.06, 0.04 - 0.09*float32(i), 0}, 0.5, 1.7+0.6*float32(i))
	}
}

func typewriter() mesh.Shape {
	keys := mesh.Repeat(24, func(i int) mesh.Shape {
		row := float32(i / 8)
		return mesh.Box(0.026, 0.016, 0.026).Color(paper).Move(0.042*(float32(i%8)-3.5), 0.1-0.022*row, 0.2+0.042*row)
	})
	lines := mesh.Repeat(5, func(i int) mesh.Shape {
		return mesh.Panel(0.17, 0.006).Color(dark).Move(0, 0.37-0.03*float32(i), 0.046)
	})
	return mesh.Merge(
		box(0, 0, 0, 0.42, 0.045, 0.33, iron), box(0, 0.045, 0, 0.4, 0.11, 0.18, iron), keys, box(0, 0.115, 0.18, 0.12, 0.02, 0.003, brass),
		wire(0.028, ink, -0.25, 0.18, 0.07, 0.25, 0.18, 0.07), ball(0.028, brass).Move(0.26, 0.18, 0.07).PairX(),
		box(0, 0.18, 0.04, 0.24, 0.23, 0.004, paper), lines,
	)
}

func telephone() mesh.Shape {
	return mesh.Merge(
		inked(mesh.BevelledBox(0.24, 0.13, 0.22, 0.02).Taper(0.6, 0.5).Color(wine)).Move(0, 0.065, 0),
		mesh.Merge(disc(0.05, paper), hoop(0.033, 0.007, iron)).TurnX(-0.42).Move(0, 0.07, 0.09),
		wire(0.007, brass, 0.04, 0.12, 0, 0.05, 0.18, 0).PairX(), wire(0.018, wine, -0.12, 0.18, 0, 0, 0.195, 0, 0.12, 0.18, 0),
		turned(wine, 0, 0, 0.048, 0, 0.04, 0.035, 0, 0.06).Move(0.135, 0.13, 0).PairX(),
	)
}

func bookcase() mesh.Shape {
	const width, shelves, spacing = 0.76, 5, 0.42
	random := peteca.NewRand(3)
	cloths := []render.Color{wine, moss, sepia, pine, oak, paper.Darken(0.2)}
	parts := []mesh.Shape{
		panel(width, shelves*spacing, 2).Color(dark.Darken(0.4)).Move(0, 0.1+shelves*spacing/2, 0.04),
		box(width/2, 0, 0, 0.04, 0.1+shelves*spacing, 0.3, walnut).PairX(),
		box(0, 0, 0, width, 0.1, 0.31, walnut), box(0, 0.1+shelves*spacing, 0, width+0.12, 0.07, 0.34, oak),
	}
	for shelf := range shelves {
		y := 0.1 + spacing*float32(shelf)
		parts = append(parts, box(0, y, 0, width, 0.03, 0.29, oak))
		end := float32(width/2 - 0.08 - 0.24*float32(shelf%2))
		for x := float32(-width/2 + 0.03); x < end; {
			thick, tall := random.Range(0.045, 0.075), random.Range(0.22, 0.33)
			book := mesh.Box(thick-0.008, tall, 0.2).Color(cloths[random.IntN(len(cloths))]).Move(0, tall/2, 0.16)
			band := mesh.Panel(thick-0.008, 0.016).Color(brass).Move(0, tall*0.75, 0.262)
			parts = append(parts, mesh.Merge(book, band).Move(x+thick/2, y+0.03, 0))
			x += thick
		}
	}
	skull := mesh.Merge(ball(0.08, paper).Move(0, 0.11, 0), box(0, 0, -0.02, 0.08, 0.06, 0.08, paper), disc(0.02, ink).Move(0.03, 0.1, 0.078).PairX())
	hourglass := turned(mist, 0, 0, 0.06, 0, 0.05, 0.07, 0.008, 0.12, 0.05, 0.17, 0.06, 0.24, 0, 0.24)
	return mesh.Merge(append(parts, skull.TurnY(0.5).Move(0.24, 0.13+3*spacing, 0.2), hourglass.Move(0.24, 0.13+spacing, 0.2))...)
}

// jars are two shelves of specimens.
func (b *builder) jars(x float32) {
	jar := func(x, y, height float32, liquid render.Color) mesh.Shape {
		return mesh.Merge(
			turned(liquid, 0, 0, 0.085, 0, 0.085, height-0.04, 0.06, height, 0, height),
			turned(brass.Darken(0.2), 0, height, 0.066, height, 0.066, height+0.03, 0, height+0.03),
		).Move(x, y+0.03, 0.12)
	}
	shelf := mesh.Merge(box(0, 0, 0, 0.8, 0.03, 0.24, oak), wire(0.012, iron, 0.3, 0, 0.2, 0.3, -0.16, 0).PairX())
	eye := mesh.Merge(disc(0.042, paper), disc(0.022, moss).Move(0, 0, 0.002), disc(0.01, ink).Move(0, 0, 0.004)).TurnY(-0.5)
	pickle := moss.Mix(brass, 0.45)
	b.prop(Jars, solid(mesh.Merge(
		shelf, jar(-0.25, 0, 0.26, pickle), jar(0, 0, 0.2, wine), jar(0.25, 0, 0.3, picture.Sage), eye.Move(-0.295, 0.15, 0.2),
		mesh.Panel(0.08, 0.07).Color(paper).TurnY(-0.5).Move(-0.043, 0.12, 0.2), eye.Scale(0.8, 0.8, 0.8).Move(0.205, 0.2, 0.2),
		shelf.Move(0, 0.56, 0), jar(-0.2, 0.56, 0.3, picture.Sage), jar(0.2, 0.56, 0.22, pickle),
		eye.Move(-0.245, 0.68, 0.2), eye.Scale(0.7, 0.7, 0.7).Move(-0.24, 0.78, 0.2), eye.Move(0.155, 0.69, 0.2),
	).Move(x, 1.3, 0)))
}
