package main

import (
	"image"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

const (
	landWidth          = 192 // each layer repeats at this
	lanternX, lanternY = 124, groundY - 27
)

var palette = map[rune]uint32{'k': 0x33202A, 'o': 0xF07B2E, 'd': 0xC2531F, 'w': 0xFFF4E0, 'b': 0x6B4130, 'l': 0xB07A48}

const foxArt = `
	.............k...k..
	ww...........ok.ko..
	wwo..........ooooo..
	wooo.........ookook.
	.oooo.......oooowwwk
	.doooooooooooowwww..
	..ddooooooooooww....
	....dooooooooow.....
	.....ddowwwwood.....
	.....dd......dd.....
	.....kk......kk.....
	.....kk......kk.....
	....................
	.............k...k..
	.............ok.ko..
	www..........ooooo..
	wwooo........ookook.
	.ooooooooooooooowwwk
	..ddoooooooooowwww..
	....doooooooooww....
	.....ddowwwwood.....
	....dd........dd....
	...kk..........kk...
	....................`

const plankArt = `
	.kkkkkkk.
	klllllllk
	klwbbbwlk
	klbbbbblk
	klbbbbblk
	klbbbbblk
	klwbbbwlk
	klllllllk
	.kkkkkkk.`

// pixels makes an image with a pixel for each letter.
func pixels(art string) *render.Image {
	rows := strings.Fields(art)
	return plot(len(rows[0]), len(rows), func(x, y int) uint32 { return palette[rune(rows[y][x])] })
}

// plot makes an image from the colour of each pixel. Zero is transparent.
func plot(width, height int, colorAt func(x, y int) uint32) *render.Image {
	m := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		if rgb := colorAt(i%width, i/width); rgb != 0 {
			m.Set(i%width, i/width, render.Hex(rgb))
		}
	}
	picture := render.NewImage(m)
	picture.Sampler.Nearest = true
	return picture
}

func spawnLand(w *ecs.World) {
	for i, layer := range []struct {
		name    string
		factor  float32
		colorAt func(x, y int) uint32
	}{{"sky", 0.05, sky}, {"peaks", 0.2, peaks}, {"pines", 0.5, pines}, {"ground", 1, ground}} {
		w.Spawn(
			ecs.With(components.Sprite{Image: ecs.AddAsset(w, layer.name, plot(landWidth, 180, layer.colorAt)), Anchor: mgl32.Vec2{-0.5, -0.5}, Layer: int8(i - 4)}),
			ecs.With(components.Parallax{Factor: mgl32.Vec2{layer.factor, 1}, Repeat: mgl32.Vec2{landWidth, 0}}),
		)
	}
}

// wave goes up and down a whole number of times across a layer.
func wave(x, times, height int) int {
	return int(peteca.Sin(float32(x*times)*(2*math.Pi/landWidth)) * float32(height))
}

func abs(n int) int { return max(n, -n) }

func sky(x, y int) uint32 {
	for _, puff := range [][3]int{{30, 52, 8}, {43, 48, 11}, {57, 53, 7}, {132, 33, 6}, {143, 30, 8}} {
		if dx, dy := x-puff[0], y-puff[1]; dx*dx+dy*dy < puff[2]*puff[2] && y < 56-x/100*21 {
			return 0xFFFFFF
		}
	}
	bands := []uint32{0x4FA4E8, 0x66B6EE, 0x83C8F2, 0xA5DBF5, 0xCBECF5}
	return bands[min((y+(x+y)%2*3)/26, len(bands)-1)]
}

func peaks(x, y int) uint32 {
	summit, top := 50, 62
	if x > 186 {
		summit += landWidth
	} else if x > 111 {
		summit, top = 150, 82
	}
	switch {
	case y < top+abs(x-summit)*9/10:
		return 0
	case y < 78+wave(x, 21, 3):
		return 0xF2F7FF
	case x > summit+wave(y, 13, 3):
		return 0x7389BD
	}
	return 0x8CA3D1
}

func pines(x, y int) uint32 {
	below := y - (100 + x/16*7%5*4)
	switch {
	case y > 134+wave(x, 2, 4):
		return 0x3F8F62
	case below < 0 || abs(x%16-8) > min(below/6+below%6/2, 7):
		return 0
	case x%16 > 8:
		return 0x27664F
	}
	return 0x347C5A
}

func ground(x, y int) uint32 {
	speck, across := (x*x*7+y*y*13+x*y*3)%53, abs(2*(x-lanternX)+1)
	switch depth := y - groundY; {
	case depth > 5+wave(x, 24, 2):
		return [...]uint32{0x6B4130, 0x8A5A3C, 0x8A5A3C}[min(speck/3, 2)]
	case depth > 1:
		return 0x58A648
	case depth >= 0 || depth > -3 && x*x%23 == 3:
		return 0x8BD457
	case across < 4 && abs(2*(y-lanternY)+1) < 6:
		return 0xF5D98A
	case across < 6 && abs(2*(y-lanternY)+1) < 10 || across < 2 && y > lanternY-7:
		return 0x33202A
	}
	return 0
}
