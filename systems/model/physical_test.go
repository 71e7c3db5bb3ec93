package model_test

import (
	"image"
	"math"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/model"
)

// facing shows a sample from the front with no perspective, as wide as the window, under a sky and a sun.
func facing(t *testing.T, name string, side float32) *gametest.Game {
	samples := os.Getenv("PETECA_SAMPLES")
	if samples == "" {
		t.Skip("needs PETECA_SAMPLES")
	}
	return gametest.Start(t, func(app *peteca.App) {
		app.Use(model.Plugin, assets.From(os.DirFS(samples)))
		w := app.World
		box := model.Bounds(w, model.Spawn(w, assets.Load(w, model.ReadPhysical, "gltf/"+name+"/glTF-Binary/"+name+".glb"), components.At(0, 0, 0)))
		width := box.Size().X()
		w.Spawn(ecs.With(components.At(box.Center().Add(mgl32.Vec3{0, 0, 2 * width}).Elem())), ecs.With(components.Camera3D{Lens: render.Lens{Height: width, Near: width, Far: 4 * width}}))
		*ecs.Resource[components.Environment](w) = components.Environment{
			Sky:     render.Sky{Horizon: render.Hex(0x282830)},
			Ambient: render.Hemisphere{Sky: render.Hex(0xd8e4f0), Ground: render.Hex(0x989060), Intensity: 0.6},
			Sun:     render.Sun{Direction: mgl32.Vec3{-0.3, -0.7, -0.7}, Color: render.White, Intensity: 0.4},
		}
	}, gametest.Size(side, side))
}

// gap returns the mean difference in green between two discs of a picture.
func gap(m *image.RGBA, a, b image.Point, radius int) float64 {
	var sum, count float64
	for i := range 4 * radius * radius {
		if x, y := i%(2*radius)-radius, i/(2*radius)-radius; x*x+y*y < radius*radius {
			sum, count = sum+math.Abs(float64(m.RGBAAt(a.X+x, a.Y+y).G)-float64(m.RGBAAt(b.X+x, b.Y+y).G)), count+1
		}
	}
	return sum / count
}

// Each cell of the sample has a dome, and beside it a flat square with the dome's normal map, turned another way in each row.
func TestANormalMapLooksLikeTheShapeThatItStandsFor(t *testing.T) {
	picture := facing(t, "NormalTangentTest", 600).Screenshot()
	for i := range 15 {
		dome := image.Pt(40+216*(i%3), 50+108*(i/3))
		same, shifted := gap(picture, dome, dome.Add(image.Pt(87, 0)), 22), gap(picture, dome, dome.Add(image.Pt(87, 12)), 22)
		if same > 3 || shifted < 3*same {
			t.Errorf("the dome at %v differs from its map by %.1f, and by %.1f from the map when shifted", dome, same, shifted)
		}
	}
}

func TestRoughnessBlursReflectionsAndMetalStrengthensThem(t *testing.T) {
	picture := facing(t, "MetalRoughSpheresNoTextures", 600).Screenshot()
	horizon := func(column, row int) int { // its contrast, across the middle of a ball
		x, y := 75+81*column, 36+81*row
		return int(picture.RGBAAt(x-8, y-2).B) - int(picture.RGBAAt(x-8, y+2).B)
	}
	for i := range 6 {
		if horizon(0, i) <= horizon(0, i+1) || horizon(i, 0) < horizon(i+1, 0) {
			t.Errorf("step %d: the horizon goes from %d to %d with less metal, and from %d to %d with more roughness",
				i, horizon(0, i), horizon(0, i+1), horizon(i, 0), horizon(i+1, 0))
		}
	}
	if smooth, rough := horizon(0, 0), horizon(6, 0); smooth < 80 || rough > 15 {
		t.Errorf("metal shows the horizon with a contrast of %d when smooth, and %d when rough", smooth, rough)
	}
}
