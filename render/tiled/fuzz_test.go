package tiled_test

import (
	"image"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/peteca-engine/peteca/render/tiled"
)

// FuzzRead changes a map and one file that it may refer to, as "other".
func FuzzRead(f *testing.F) {
	files := project()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		for _, text := range []string{fullTMX, fullJSON} {
			if strings.Contains(text, name) {
				f.Add(strings.ReplaceAll(text, name, "sets/other"), string(files[name].Data))
			}
		}
	}
	for _, other := range []string{"sets/trees.tsx", "sets/old.json"} {
		for _, grid := range []string{`orientation="isometric"`, `orientation="hexagonal" hexsidelength="4" staggeraxis="x"`} {
			f.Add(tmx(grid, `<tileset firstgid="9" source="../sets/other"/><objectgroup><object gid="12"/></objectgroup>`), string(files[other].Data))
		}
	}
	encoded := encodings([]tiled.GID{1, 0, 2 | tiled.FlipDiagonal, 6, 6, 3})
	for _, name := range slices.Sorted(maps.Keys(encoded)) {
		f.Add(encoded[name], "")
	}
	f.Fuzz(func(t *testing.T, text, other string) {
		files["maps/m"], files["sets/other"] = &fstest.MapFile{Data: []byte(text)}, &fstest.MapFile{Data: []byte(other)}
		m, err := tiled.Read(files, "maps/m")
		if err != nil {
			if !strings.HasPrefix(err.Error(), "tiled: maps/m: ") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		m.CellsIn(m.Bounds())
		for l := range m.AllLayers() {
			checkLayer(t, m, l)
		}
	})
}

func checkLayer(t *testing.T, m *tiled.Map, l *tiled.Layer) {
	for at, chunk := range l.Chunks {
		for i, gid := range chunk {
			cell := at.Mul(tiled.ChunkSize).Add(image.Pt(i%tiled.ChunkSize, i/tiled.ChunkSize))
			if gid == 0 {
				continue
			}
			if m.Tile(gid) == nil || !cell.In(l.Used) || l.At(cell) != gid {
				t.Fatalf("cell %v holds %d, which is no tile or is outside %v", cell, gid, l.Used)
			}
			m.Place(m.Tile(gid).At(time.Second), gid)
		}
	}
	for _, o := range l.Objects {
		if o.Shape == tiled.TileShape {
			o.Place(m.Tile(o.GID).At(time.Second))
		}
		for _, p := range o.Path() {
			if math.IsNaN(float64(p[0] + p[1])) {
				t.Fatalf("object %d has the point %v", o.ID, p)
			}
		}
	}
}
