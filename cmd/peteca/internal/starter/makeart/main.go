// Makeart paints the pictures of the 2d template. Its maps and tilesets are edited in Tiled.
//
//peteca:presentation
package main

import (
	"bytes"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"github.com/peteca-engine/peteca/render"
)

const side = 64 // of a tile, in pixels

var hex = render.Hex

// palette is the look of one level.
type palette struct {
	soil, turf, leaf, bloom, water render.Color
	horizon, far, middle, near     render.Color
	night                          bool
}

var palettes = map[string]palette{
	"day": {
		soil: hex(0xB9764E), turf: hex(0x6FCB55), leaf: hex(0x3FA866), bloom: hex(0xFF7A8A), water: hex(0x3DB4E6),
		horizon: hex(0xFFF4D9), far: hex(0xB4D3F0), middle: hex(0x9AD6C8), near: hex(0x79C6A4),
	},
	"dusk": {
		soil: hex(0x7B4A5F), turf: hex(0x45C4B0), leaf: hex(0xE0679A), bloom: hex(0xFFD873), water: hex(0x5A6FE0),
		horizon: hex(0xFF9E7A), far: hex(0x9A68A8), middle: hex(0x6C5298), near: hex(0x45397A), night: true,
	},
}

func main() {
	write("hero", heroFrames*heroSide, heroSide, paintHero)
	write("star", starFrames*side, side, paintStars)
	write("lift", 3*side, 36, paintLift)
	write("spikes", side, 40, paintSpikes)
	write("door", 128, 152, paintDoor)
	write("lantern", 96, 144, func(c *render.Canvas) { paintLantern(c, false) })
	write("lantern-lit", 96, 144, func(c *render.Canvas) { paintLantern(c, true) })
	for name, p := range palettes {
		write(name+"-tiles", columns*side, rows*side, p.paintTiles)
		write(name+"-tree", 224, 288, p.paintTree)
		write(name+"-glow", 256, 1100, p.paintGlow)
		write(name+"-sky", 1536, 900, p.paintSky)
		write(name+"-peaks", 1280, 800, p.paintPeaks)
		write(name+"-hills", 1024, 640, p.paintHills)
	}
}

func write(name string, w, h float32, paint func(*render.Canvas)) {
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&out, render.Paint(w, h, 1, paint).Pixels()); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join("2d", "art", name+".png"), out.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// at paints with the origin at a point.
func at(c *render.Canvas, x, y float32, paint func()) {
	c.Save()
	c.Translate(x, y)
	paint()
	c.Restore()
}
