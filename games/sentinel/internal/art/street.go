package art

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

// A block is a yard, its verges, and half of each road around it.
const (
	BlockSize = 44
	RoadWidth = 13

	half  = BlockSize / 2.0
	kerb  = half - RoadWidth/2.0 // from the middle of the block to the road
	verge = 2.6
)

var (
	asphalt = render.Hex(0x3c4349)
	soil    = render.Hex(0x526058)
	grass   = render.Hex(0x4b6e42)
	marking = render.Hex(0xcfc8a8)
)

// Ground returns the flat surface of a block, at y = 0. No part covers another,
// as shading the ground is most of the cost of a frame.
func Ground(seed uint64) mesh.Shape {
	const yard = 2 * (kerb - verge)
	road := facets(half+kerb, half-kerb, 1, 1, seed).Color(asphalt).Move((half-kerb)/2, 0, (half+kerb)/2)
	lawn := facets(2*kerb-verge, verge, 3, 1, seed).Color(grass).Move(verge/2, 0, kerb-verge/2)
	return mesh.Merge(around(road), around(lawn).Mottle(0.05, seed), facets(yard, yard, 3, 3, seed).Color(soil).Mottle(0.03, seed))
}

// facets is a flat rectangle of uneven triangles.
func facets(width, depth float32, columns, rows int, seed uint64) mesh.Shape {
	return mesh.Grid(width, depth, columns, rows).Warp(func(p mgl32.Vec3) mgl32.Vec3 {
		if mgl32.Abs(p[0]) > float32(width/2)-0.01 || mgl32.Abs(p[2]) > float32(depth/2)-0.01 {
			return p
		}
		random := peteca.NewRand(seed ^ uint64(int64(float32(p[0]*977)+float32(p[2]*131071))))
		return p.Add(mgl32.Vec3{random.Range(-0.3, 0.3) * width / float32(columns), 0, random.Range(-0.3, 0.3) * depth / float32(rows)})
	})
}

// Roadside returns what lies on the +Z side of a block's [Ground]: paint, kerbs, cracks and the
// verge's ragged edge. It is all flat colours, which are the cheapest to shade.
func Roadside(seed uint64) mesh.Shape {
	random := peteca.NewRand(seed)
	return mesh.Merge(roadPaint(&random), kerbstones(&random), wear(&random), raggedEdge(&random))
}

// Stains returns the patches of mud and moss in a block's yard.
func Stains() mesh.Shape {
	random := peteca.NewRand(2)
	return mesh.Repeat(5, func(i int) mesh.Shape {
		color := soil.Darken(0.1)
		if i%2 == 1 {
			color = soil.Mix(grass, 0.45)
		}
		return blot(&random, random.Range(1.5, 3.2)).Color(color).Move(random.Range(-9, 9), 0.02+float32(0.004*float32(i)), random.Range(-9, 9))
	})
}

// Crossroads returns what marks the middle of the zone: skid marks, a manhole and an oil stain.
func Crossroads() mesh.Shape {
	random := peteca.NewRand(8)
	skid := func(radius float32) mesh.Shape {
		const steps = 9
		return mesh.Repeat(steps, func(i int) mesh.Shape {
			from, to := 0.15+float32(0.14*float32(i)), 0.15+float32(0.14*float32(i+1))
			piece := flat([]mgl32.Vec2{peteca.Polar(radius, from), peteca.Polar(radius+0.45, from), peteca.Polar(radius+0.45, to), peteca.Polar(radius, to)})
			return piece.Color(asphalt.Darken(0.3 - float32(0.06*mgl32.Abs(float32(i-steps/2)))))
		})
	}
	lid := mesh.Merge(
		mesh.Repeat(3, func(i int) mesh.Shape {
			return mesh.Plane(1.3, 0.16).Color(asphalt.Darken(0.4)).Move(0, 0.1, 0.42*float32(i-1))
		}),
		mesh.Lathe(10, []mgl32.Vec2{{1.05, 0.08}, {0, 0.08}}).Color(steel.Darken(0.52)),
		mesh.Lathe(10, []mgl32.Vec2{{1.25, 0.06}, {0, 0.06}}).Color(asphalt.Darken(0.45)))
	return mesh.Merge(
		lid.TurnY(0.5).Move(3.7, 0, 3.6),
		mesh.Merge(skid(12), skid(14.4)).Move(-15, 0.028, -10.4),
		blot(&random, 0.9).Color(asphalt.Darken(0.2)).Move(-3.6, 0.02, 4.6))
}

// roadPaint is for the road along X, beyond +Z.
func roadPaint(random *peteca.Rand) mesh.Shape {
	worn := marking.Mix(asphalt, 0.5)
	zebra := func(i int) mesh.Shape {
		return mesh.Plane(2.8, 0.75).Color(worn.Mix(asphalt, random.Range(0, 0.3))).Move(kerb-2, 0, half-1.6-float32(1.35*float32(i)))
	}
	return mesh.Merge(
		mesh.Plane(2*kerb-9, 0.2).Color(worn).Move(0, 0, kerb+0.9),
		mesh.Repeat(4, zebra), mesh.Repeat(4, zebra).MirrorX()).Move(0, 0.05, 0)
}

func kerbstones(random *peteca.Rand) mesh.Shape {
	const stones, width, height = 8, 0.6, 0.2
	const length = (2*kerb - width) / stones
	edges := mesh.Panel(2*kerb, height).Color(concrete.Darken(0.3)).Move(0, height/2, width/2).PairZ()
	return mesh.Merge(edges, mesh.Repeat(stones, func(i int) mesh.Shape {
		return mesh.Plane(length, width).Color(concrete.Darken(0.14+float32(0.08*float32(i%2))+random.Range(0, 0.06))).
			Move(-kerb+float32(length*(float32(i)+0.5)), height, 0)
	})).Move(0, 0, kerb-width/2)
}

// wear is the cracks, a patch and a drain in one half of a road.
func wear(random *peteca.Rand) mesh.Shape {
	grate := mesh.Merge(mesh.Plane(1.8, 0.7).Color(asphalt.Darken(0.55)), mesh.Repeat(4, func(i int) mesh.Shape {
		return mesh.Plane(0.2, 0.7).Color(steel.Darken(0.4)).Move(float32(0.4*float32(i))-0.6, 0.01, 0)
	}))
	return mesh.Merge(
		mesh.Repeat(2, func(i int) mesh.Shape {
			return crack(random, 5, 0.22).TurnY(random.Range(0.9, 2.2)).Move(-19+float32(20*float32(i))+random.Range(0, 14), 0.035, kerb+random.Range(2, 4))
		}).Color(asphalt.Darken(0.5)),
		blot(random, random.Range(0.9, 1.7)).Scale(1.6, 1, 1).Color(asphalt.Darken(0.13)).Move(random.Range(-9, 9), 0.02, kerb+random.Range(2.6, 4.2)),
		grate.Move(random.Range(-8, 8), 0.03, kerb+0.4))
}

// crack is a zigzag that sets off along +Z, forks, and thins to nothing.
func crack(random *peteca.Rand, steps int, width float32) mesh.Shape {
	var parts []mesh.Shape
	var at mgl32.Vec2
	for i := range steps {
		next := at.Add(mgl32.Vec2{random.Range(0.1, 0.5) * float32(1-2*(i%2)), random.Range(0.4, 0.9)})
		from, to := float32(width*float32(steps-i)/float32(steps)/2)+0.02, float32(width*float32(steps-i-1)/float32(steps)/2)+0.02
		parts = append(parts, flat([]mgl32.Vec2{{at[0] - from, at[1]}, {at[0] + from, at[1]}, {next[0] + to, next[1]}, {next[0] - to, next[1]}}))
		if i == 1 && steps > 3 {
			parts = append(parts, crack(random, 3, width*0.7).TurnY(random.Range(0.6, 1)).Move(next[0], 0, next[1]))
		}
		at = next
	}
	return mesh.Merge(parts...)
}

// Weeds returns the tufts on the verge of a [Roadside].
func Weeds(seed uint64) mesh.Shape {
	random := peteca.NewRand(seed)
	blade := mesh.Polygon([]mgl32.Vec2{{-0.16, 0}, {0.16, 0}, {0, 1}}).Gradient(grass, grass.Mix(render.Hex(0xc4d070), 0.55)).TwoSided()
	tuft := mesh.Repeat(3, func(i int) mesh.Shape { return blade.TurnX(0.5).TurnY(2.1 * float32(i)) })
	return mesh.Repeat(6, func(int) mesh.Shape {
		size := random.Range(0.7, 1.3)
		return tuft.Scale(size, size, size).TurnY(random.Range(0, 6)).Move(random.Range(-13, 13), 0, kerb-random.Range(1.1, verge+0.6))
	})
}

func raggedEdge(random *peteca.Rand) mesh.Shape {
	return mesh.Repeat(10, func(i int) mesh.Shape {
		return flat([]mgl32.Vec2{{-1.8, 0.1}, {1.8, 0.1}, {random.Range(-1, 1), -random.Range(0.3, 1.2)}}).
			Color(grass).Move(2.5*(float32(i)-4.5), 0.045, kerb-verge)
	})
}

// CentreLines returns the lines down the middle of the roads on a block's +X and +Z sides.
func CentreLines() mesh.Shape {
	line := mesh.Plane(BlockSize, 0.48).Color(marking).Move(0, 0.05, half)
	return mesh.Merge(line, line.TurnY(quarter))
}

// blot is an uneven, flat patch.
func blot(random *peteca.Rand, radius float32) mesh.Shape {
	outline := make([]mgl32.Vec2, 8)
	for i := range outline {
		outline[i] = peteca.Polar(radius*random.Range(0.7, 1.1), 2*math.Pi*float32(i)/float32(len(outline)))
	}
	return flat(outline)
}

// flat lays an outline of X and Z on the ground.
func flat(outline []mgl32.Vec2) mesh.Shape { return mesh.Polygon(outline).TurnX(-quarter).MirrorZ() }

// Mist returns a flat strip along X that thickens from nothing, at z = 0, to a solid colour at -depth,
// and stays so for as far again.
func Mist(length, depth float32, color render.Color) mesh.Shape {
	strip := mesh.Panel(length, depth).Grounded()
	return mesh.Merge(strip.Gradient(color.Fade(0), color), strip.Color(color).Move(0, depth, 0)).TurnX(-quarter)
}
