package sentinel

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/sentinel/internal/art"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

const (
	zoneSize = 220
	zoneEdge = zoneSize / 2
	// The roads cross at the centre, so the outer blocks straddle the zone's edge,
	// and their far halves fade into the fog.
	blocksAcross = 6
	groundEdge   = blocksAcross * art.BlockSize / 2

	fogStart, fogEnd = 35, 112 // units ahead of the camera
	quarterTurn      = math.Pi / 2
)

var haze = render.Hex(0x6b7d90)

func lightZone(w *ecs.World) {
	*ecs.Resource[components.Environment](w) = components.Environment{
		Sky:     render.Sky{Horizon: haze},
		Fog:     render.Fog{Near: fogStart, Far: fogEnd},
		Ambient: render.Hemisphere{Sky: render.Hex(0xa9c2f2), Ground: render.Hex(0x8a90a4), Intensity: 0.54},
		Sun: render.Sun{
			Direction: mgl32.Vec3{0.85, -0.43, -0.32}, Color: render.Hex(0xffdaa6), Intensity: 1.9,
			ShadowRadius: 40, ShadowAhead: 54,
		},
	}
}

// blockCentre returns the middle of the block in a column and a row, which count from 0.
func blockCentre(column, row int) components.Transform {
	along := func(i int) float32 { return float32((float32(i)+0.5)*art.BlockSize) - groundEdge }
	return components.At(along(column), 0, along(row))
}

func paveZone(w *ecs.World) {
	flat := ecs.AddAsset(w, "ground", &render.Material{NoCastShadow: true})
	decal := func(name string, shape mesh.Shape) ecs.Value {
		return ecs.With(components.Model{Material: flat, Mesh: ecs.AddAsset(w, name, shape.Mesh())})
	}
	stains, lines := decal("stains", art.Stains()), decal("centre lines", art.CentreLines())
	var roadsides, weeds []ecs.Value
	for i := range uint64(7) {
		roadsides = append(roadsides, decal(fmt.Sprint("roadside ", i), art.Roadside(i+1)))
	}
	for i := range uint64(3) {
		weeds = append(weeds, decal(fmt.Sprint("weeds ", i), art.Weeds(i+1)))
	}
	var blocks []mesh.Shape
	for block := range blocksAcross * blocksAcross {
		column, row := block%blocksAcross, block/blocksAcross
		at := blockCentre(column, row)
		blocks = append(blocks, art.Ground(uint64(block)).Move(at.Position.Elem()))
		w.Spawn(local, ecs.With(at.WithYaw(float32(block%4)*quarterTurn)), stains)
		w.Spawn(local, ecs.With(at), lines)
		for side := range 4 { // apart, so that each is drawn only while it is in view
			facing := ecs.With(at.WithYaw(float32(side) * quarterTurn))
			w.Spawn(local, facing, roadsides[(4*block+side)%len(roadsides)])
			w.Spawn(local, facing, weeds[(4*block+side)%len(weeds)])
		}
	}
	// As one large model the ground is drawn last, and only where nothing covers it.
	origin := components.At(0, 0, 0)
	w.Spawn(ecs.With(origin), ecs.With(physics3d.Static(physics3d.Box(2*groundEdge, 2, 2*groundEdge).At(0, -1, 0))),
		ecs.With(components.Model{Material: flat, Mesh: ecs.AddAsset(w, "ground", mesh.Merge(blocks...).Mesh())}))
	w.Spawn(local, decal("crossroads", art.Crossroads()))

	mist := components.Model{
		Mesh:     ecs.AddAsset(w, "mist", art.Mist(2*groundEdge+8, groundEdge-zoneEdge-4, haze).Move(0, 1.2, -zoneEdge).Mesh()),
		Material: ecs.AddAsset(w, "mist", &render.Material{Shading: render.Unlit, Alpha: render.AlphaBlend}),
	}
	for side := range 4 {
		w.Spawn(local, ecs.With(origin.WithYaw(float32(side)*quarterTurn)), ecs.With(mist))
	}
}
