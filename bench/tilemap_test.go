package bench

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/tilemap"
)

// BenchmarkTilemap compares a tick and a frame of a map of 1,000x1,000 tiles with
// those of one of 100x100, at the same zoom.
func BenchmarkTilemap(b *testing.B) {
	b.Run("peteca", func(b *testing.B) { benchMapFrame(b, 1000) })
	b.Run("baseline", func(b *testing.B) { benchMapFrame(b, 100) })
}

// squareMap has two full layers of 16x16 tiles, drawn at random from 64.
func squareMap(b *testing.B, side int) fstest.MapFS {
	var sheet bytes.Buffer
	if err := png.Encode(&sheet, image.NewGray(image.Rect(0, 0, 128, 128))); err != nil {
		b.Fatal(err)
	}
	var text strings.Builder
	fmt.Fprintf(&text, `<map width="%d" height="%[1]d" tilewidth="16" tileheight="16">
		<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>`, side)
	random := peteca.NewRand(1)
	for range 2 {
		text.WriteString(`<layer><data encoding="csv">`)
		for range side * side {
			fmt.Fprint(&text, 1+random.IntN(64), ",")
		}
		text.WriteString(`</data></layer>`)
	}
	return fstest.MapFS{"sheet.png": {Data: sheet.Bytes()}, "map.tmx": {Data: []byte(text.String() + "</map>")}}
}

func benchMapFrame(b *testing.B, side int) {
	app, f := peteca.NewApp(1), render.NewFrame(1280, 720, 1)
	app.Use(tilemap.Plugin, assets.From(squareMap(b, side)))
	tilemap.Spawn(app.World, tilemap.Tilemap{Map: assets.Load(app.World, tilemap.Read, "map.tmx")})
	camera := app.World.Spawn(ecs.With(components.At2D(0, 0)), ecs.With(components.Camera2D{}))
	var in input.Tick
	ticks := 0
	frame := func() {
		ticks++ // the camera sweeps the whole map, so that the large one's cells are not all in a cache
		x, y := 648+16*(ticks*7%(side-81)), 364+16*(ticks*3%(side-46))
		ecs.Set(app.World, camera, components.At2D(float32(x), float32(y)))
		if err := app.Tick(&in); err != nil {
			b.Fatal(err)
		}
		f.Reset(1280, 720, 1)
		app.Draw(f)
	}
	frame()
	b.ReportAllocs()
	for b.Loop() {
		frame()
	}
	if quads, batches := len(f.Canvas.Quads()), len(f.Canvas.Batches()); quads != 2*81*46 || batches != 1 {
		b.Fatalf("drew %d quads in %d batches, want %d in one", quads, batches, 2*81*46)
	}
}
