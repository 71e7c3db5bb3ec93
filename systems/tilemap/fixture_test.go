package tilemap_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/tilemap"
)

var red, green, blue, yellow, black = render.Hex(0xff0000), render.Hex(0x00ff00), render.Hex(0x0000ff), render.Hex(0xffff00), render.Black

func encode(w, h int, colorAt func(x, y int) render.Color) *fstest.MapFile {
	m := image.NewNRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		m.Set(i%w, i/w, colorAt(i%w, i/w))
	}
	var out bytes.Buffer
	_ = png.Encode(&out, m)
	return &fstest.MapFile{Data: out.Bytes()}
}

// The tiles, of 8x8, by GID: 1 red, 2 green, 3 blue and solid, 4 quartered
// (red, green, then blue, yellow), 5 red and green by turns, 6 a slope, 7 a green
// diamond. 11 is red and 12 green, of 24x24.
const tilesets = `<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="small.png"/>
 <tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4"><animation><frame tileid="0" duration="500"/><frame tileid="1" duration="500"/></animation></tile>
 <tile id="5"><objectgroup><object><polygon points="0,8 8,0 8,8"/></object></objectgroup></tile>
</tileset><tileset firstgid="11" tilewidth="24" tileheight="24"><image source="large.png"/></tileset>`

func mapFile(attributes, body string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte(`<map width="4" height="4" tilewidth="8" tileheight="8" ` + attributes + `>` + tilesets + body + `</map>`), ModTime: time.Unix(1, 0)}
}

func layer(attributes string, columns int, cells string) string {
	return fmt.Sprintf(`<layer width="%d" height="%d" %s><data encoding="csv">%s</data></layer>`, columns, len(strings.Fields(cells))/columns, attributes, cells)
}

// scene is a game of 64x64 pixels that shows one map.
type scene struct {
	*gametest.Game
	t     *testing.T
	files fstest.MapFS
	root  ecs.Entity
}

func show(t *testing.T, attributes, body string, plugins ...peteca.Plugin) *scene {
	s := &scene{t: t, files: fstest.MapFS{
		"m.tmx":     mapFile(attributes, body),
		"large.png": encode(48, 24, func(x, _ int) render.Color { return []render.Color{red, green}[x/24] }),
		"small.png": encode(56, 8, func(x, y int) render.Color {
			diamond := render.Color{}
			if dx, dy := 2*(x%8)-7, 2*y-7; max(dx, -dx)+max(dy, -dy) <= 8 {
				diamond = green
			}
			return []render.Color{red, green, blue, []render.Color{red, green, blue, yellow}[x%8/4+y/4*2], black, yellow, diamond}[x/8]
		}),
	}}
	s.Game = gametest.Start(t, func(app *peteca.App) {
		app.Use(tilemap.Plugin, assets.From(s.files))
		app.Use(plugins...)
		app.OnStart(func(w *ecs.World) {
			s.root = tilemap.Spawn(w, tilemap.Tilemap{Map: assets.Load(w, tilemap.Read, "m.tmx")})
		})
	}, gametest.Size(64, 64))
	return s
}

// look moves the camera.
func (s *scene) look(x, y, zoom float32) {
	ecs.DespawnAll[components.Camera2D](s.World())
	s.World().Spawn(ecs.With(components.At2D(x, y)), ecs.With(components.Camera2D{Zoom: zoom}))
	s.Step(1)
}

func (s *scene) layer(name string) ecs.Entity { return tilemap.FindLayer(s.World(), s.root, name) }

type pixels map[[2]int]render.Color

func (s *scene) want(colors pixels) {
	s.t.Helper()
	shot := s.Screenshot()
	for at, want := range colors {
		if got := render.ColorOf(shot.At(at[0], at[1])); got != want {
			s.t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
}
