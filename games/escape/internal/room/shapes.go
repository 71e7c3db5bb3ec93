package room

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/games/escape/internal/picture"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

const (
	quarter = math.Pi / 2
	cm      = 0.01
)

var (
	ink, dark, walnut, oak = picture.Ink, picture.Dark, picture.Walnut, picture.Oak
	sepia, paper, brass    = picture.Sepia, picture.Paper, picture.Brass
	moss, pine, mist       = picture.Moss, picture.Pine, picture.Mist
	wine                   = picture.Blood.Mix(picture.Dark, 0.4)
	iron                   = render.Hex(0x3c3f38)
	flame                  = render.Hex(0xffdf9a)
)

// inked draws a line round a convex shape: the inside of a slightly larger one.
func inked(s mesh.Shape) mesh.Shape {
	low, high := s.Bounds()
	size, middle := high.Sub(low), low.Add(high).Mul(0.5)
	line := min(max(size[0], size[1], size[2])*0.07, 0.016)
	hull := s.Move(middle.Mul(-1).Elem()).Scale(1+line/size[0], 1+line/size[1], 1+line/size[2]).Move(middle.Elem())
	return mesh.Merge(s, hull.Inverted().Color(ink))
}

// box is an inked cuboid, given by the middle of its lower back edge.
func box(x, y, z, width, height, depth float32, color render.Color) mesh.Shape {
	return inked(mesh.Box(width, height, depth).Color(color)).Move(x, y+height/2, z+depth/2)
}

// points pairs up coordinates.
func points(xy ...float32) []mgl32.Vec2 {
	list := make([]mgl32.Vec2, len(xy)/2)
	for i := range list {
		list[i] = mgl32.Vec2{xy[2*i], xy[2*i+1]}
	}
	return list
}

// turned is a shape from the lathe, given as pairs of a radius and a height.
func turned(color render.Color, profile ...float32) mesh.Shape {
	return inked(mesh.Lathe(10, points(profile...)).Smooth().Color(color))
}

func ball(radius float32, color render.Color) mesh.Shape {
	return inked(mesh.Sphere(radius, 8+4*int(min(radius/0.06, 1))).Smooth().Color(color))
}

// wire joins points, given as X, Y and Z in turn.
func wire(radius float32, color render.Color, xyz ...float32) mesh.Shape {
	return mesh.Repeat(len(xyz)/3-1, func(i int) mesh.Shape {
		return mesh.Rod(mgl32.Vec3(xyz[3*i:]), mgl32.Vec3(xyz[3*i+3:]), radius, radius, 4)
	}).Smooth().Color(color)
}

// hoop is a ring that faces +Z.
func hoop(radius, thickness float32, color render.Color) mesh.Shape {
	return mesh.Torus(radius, thickness, 20, 4).Smooth().Color(color).TurnX(quarter)
}

// disc is a flat circle that faces +Z.
func disc(radius float32, color render.Color) mesh.Shape {
	return mesh.Lathe(20, points(radius, 0, 0, 0.001)).Color(color).TurnX(quarter)
}

// panel is an upright rectangle, in cells so that light can vary across it.
func panel(width, height float32, cells int) mesh.Shape {
	return mesh.Grid(width, height, cells, cells).TurnX(quarter)
}

// frame is four bars round an opening that is centred on the origin.
func frame(width, height, bar, depth float32, color render.Color) mesh.Shape {
	return mesh.Merge(
		box((width+bar)/2, -height/2, 0, bar, height, depth, color).PairX(),
		box(0, height/2, 0, width+2*bar, bar, depth, color),
		box(0, -height/2-bar, 0, width+2*bar, bar, depth, color),
	)
}

// painting is a portrait in a gilt frame, hung from a nail a little askew.
func (b *builder) painting(m *render.Image, x, y, width, tilt float32) []part {
	height := width * 4 / 3
	hang := func(s mesh.Shape) mesh.Shape { return s.TurnZ(tilt).Move(x, y, 0) }
	return []part{
		solid(hang(frame(width, height, 0.02, 0.04, dark)), hang(frame(width+0.04, height+0.04, 0.05, 0.05, brass.Darken(0.15)))),
		{shape: hang(panel(width, height, 2).Move(0, 0, 0.02)), look: b.textured(m)},
		solid(hang(wire(0.005, ink, -width/3, height/2, 0.01, 0, height/2+0.2, 0.01, width/3, height/2, 0.01))),
	}
}

// legs are four turned legs under a top of some width and depth.
func legs(width, depth, height float32, color render.Color) mesh.Shape {
	leg := inked(mesh.Lathe(6, points(0.018, 0, 0.03, height*0.6, 0.02, height*0.68, 0.04, height*0.8, 0.03, height)).Smooth().Color(color))
	return leg.Move(width/2, 0, depth/2).PairX().PairZ()
}

func hat(color render.Color) mesh.Shape {
	return mesh.Merge(
		turned(color, 0, 0, 0.17, 0.005, 0.18, 0.025, 0.105, 0.02, 0.105, 0.09, 0.07, 0.145, 0, 0.16),
		mesh.Cylinder(0.109, 0.03, 12).Color(wine).Move(0, 0.04, 0),
	)
}

func chair() mesh.Shape {
	return mesh.Merge(
		legs(0.36, 0.36, 0.44, walnut), box(0, 0.44, -0.22, 0.44, 0.04, 0.44, oak),
		box(0.19, 0.48, -0.21, 0.04, 0.5, 0.04, walnut).PairX(),
		box(0, 0.86, -0.205, 0.34, 0.1, 0.03, oak), box(0, 0.66, -0.205, 0.34, 0.05, 0.03, oak),
	)
}

// creature is a flat, cut-out fish or moth.
func (b *builder) creature(f picture.Figure, color render.Color, shape mesh.Shape) part {
	look := b.material(&render.Material{Shading: render.Unlit, Texture: picture.Creature(f, color), Alpha: render.AlphaBlend, DoubleSided: true})
	return part{shape: shape, look: look, bright: true}
}
