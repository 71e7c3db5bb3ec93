package tilemap_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/tilemap"
)

func TestFlips(t *testing.T) {
	const x, y, d = 4 | tiled.FlipX, 4 | tiled.FlipY, 4 | tiled.FlipDiagonal
	s := show(t, "", layer("", 8, fmt.Sprint(4, x, y, x|y, d, d|x, d|y, d|x|y)))
	for i, top := range [][2]render.Color{{red, green}, {green, red}, {blue, yellow}, {yellow, blue}, {red, blue}, {blue, red}, {green, yellow}, {yellow, green}} {
		s.want(pixels{{8*i + 1, 1}: top[0], {8*i + 6, 1}: top[1]})
	}
}

func TestNoSeamsAtAnyZoomOrPlace(t *testing.T) {
	smooth := `<properties><property name="smooth" type="bool" value="true"/></properties>`
	for _, c := range []struct{ attributes, properties, tile string }{
		{"", "", "2 "}, {"", smooth, "2 "}, {`orientation="isometric"`, "", "7 "},
		{`orientation="staggered"`, "", "7 "}, {`orientation="staggered" staggeraxis="x"`, "", "7 "},
	} {
		s := show(t, c.attributes, c.properties+layer("", 100, strings.Repeat(c.tile, 100*100)))
		middle := ecs.NamedAsset[tilemap.Map]("m.tmx").Get(s.World()).CellBox(image.Pt(50, 50))
		for zoom := float32(0.31); zoom < 9; zoom *= 1.23 {
			s.look(middle.X+zoom*1.7, middle.Y-zoom*0.3, zoom)
			shot := s.Screenshot()
			for i := range 64 * 64 {
				if got := render.ColorOf(shot.At(i%64, i/64)); got != green {
					t.Fatalf("%+v at zoom %g: the pixel at (%d, %d) is %v", c, zoom, i%64, i/64, got)
				}
			}
		}
	}
}

func TestLargeTilesOverlapInTheEditorsOrder(t *testing.T) {
	for _, c := range []struct {
		attributes, cells string
		want              render.Color
	}{
		{`renderorder="right-down"`, "11 11 11 12", green}, {`renderorder="left-down"`, "11 11 12 11", green},
		{`renderorder="right-up"`, "11 12 11 11", green}, {`renderorder="left-up"`, "12 11 11 11", green},
		{`orientation="isometric"`, "0 12 11 0", green}, {`orientation="staggered" staggeraxis="x" staggerindex="even"`, "12 11 0 0", green},
	} {
		show(t, c.attributes, layer("", 2, c.cells)).want(pixels{{20, 4}: c.want})
	}
}

func TestATileShowsWhenOnlyItsOverhangIsInSight(t *testing.T) {
	s := show(t, "", layer("", 1, "11"))
	s.look(20+32, -12-32, 1)
	s.want(pixels{{3, 60}: red, {4, 60}: black, {3, 59}: black})
}

func TestGroupsPassOnTheirLook(t *testing.T) {
	s := show(t, `backgroundcolor="#0000ff"`, `<group name="g" offsetx="8" tintcolor="#00ffff">`+layer(`offsety="8" opacity="0.5"`, 1, "6")+
		`<objectgroup><object gid="6" x="16" y="8"/></objectgroup></group>`)
	s.want(pixels{{1, 1}: blue, {9, 9}: render.Hex(0x00807f), {25, 1}: green})
	ecs.Get[tilemap.Layer](s.World(), s.layer("g")).Hidden = true
	s.Step(1)
	s.want(pixels{{9, 9}: blue, {25, 1}: blue})
}

func TestParallaxIsMeasuredFromTheMiddleOfTheView(t *testing.T) {
	s := show(t, `parallaxoriginx="32" parallaxoriginy="32"`, `<group parallaxx="0.5">`+layer(`parallaxx="0.5"`, 1, "1")+
		`<objectgroup><object gid="2" y="16"/></objectgroup></group><imagelayer offsety="40" repeatx="1" parallaxx="0"><image source="large.png"/></imagelayer>`)
	s.want(pixels{{0, 0}: red, {0, 8}: green, {23, 41}: red, {24, 41}: green, {48, 41}: red})
	s.look(32-40, 32, 1)
	s.want(pixels{{9, 0}: black, {10, 0}: red, {19, 8}: black, {20, 8}: green, {23, 41}: red, {24, 41}: green})
}

func TestTilesAndObjectsAnimate(t *testing.T) {
	s := show(t, "", layer("", 1, "5")+`<objectgroup><object gid="5" x="8" y="8"/></objectgroup>`)
	for _, color := range []render.Color{red, green, red} {
		s.want(pixels{{1, 1}: color, {9, 1}: color})
		s.Wait(time.Second / 2)
	}
}

func TestObjectsLieBetweenTheirLayers(t *testing.T) {
	flipped := fmt.Sprint(4 | tiled.FlipX)
	s := show(t, "", layer("", 3, "1 1 1")+`<objectgroup><object gid="2" y="8" width="16" height="8"/>
		<object gid="2" x="32" y="10"/><object gid="3" x="32" y="8"/>
		<object gid="`+flipped+`" y="48" width="16" height="16"/><object gid="4" x="32" y="32" rotation="90"/>
		<object y="50" width="60" height="12"><text>Olá</text></object></objectgroup>`+layer("", 1, "3"))
	s.want(pixels{{1, 1}: blue, {9, 1}: green, {17, 1}: red, {33, 5}: green, {1, 33}: green, {14, 46}: blue, {38, 33}: red})
	s.WantText("Olá")
	dot := ecs.AddAsset(s.World(), "dot", render.Paint(4, 4, 1, func(c *render.Canvas) { c.Rect(render.XYWH(0, 0, 4, 4), yellow) }))
	s.World().Spawn(ecs.With(components.At2D(2, 2)), ecs.With(components.Sprite{Image: dot}))
	s.Step(1)
	s.want(pixels{{1, 1}: yellow})
}

func TestAFrameDrawsOnlyWhatCanBeSeen(t *testing.T) {
	s := show(t, "", layer("", 700, strings.Repeat("2 ", 700*700)))
	s.look(2800, 2800, 1)
	if quads := len(s.Frame().Canvas.Quads()); quads != 64 {
		t.Errorf("drew %d quads, want the 64 in sight", quads)
	}
	s.look(2800, 2800, 0.011)
	if quads := len(s.Frame().Canvas.Quads()); quads > 1<<18 {
		t.Errorf("drew %d quads from afar", quads)
	}
	s.want(pixels{{3, 3}: green, {32, 32}: green, {60, 60}: green})
}

func TestALayersBlendModeReachesItsTilesObjectsAndMembers(t *testing.T) {
	s := show(t, "", layer("", 4, "1 1 1 1")+layer(`mode="screen"`, 4, "2 0 0 0")+
		`<group mode="multiply">`+layer("", 4, "0 2 0 0")+`<objectgroup><object id="1" gid="2" x="16" y="8" width="8" height="8"/></objectgroup></group>`+
		layer("", 4, "0 0 0 2"))
	s.want(pixels{{4, 4}: yellow, {12, 4}: black, {20, 4}: black, {28, 4}: green})
}
