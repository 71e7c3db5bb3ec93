package opengl

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/bulk"
	"github.com/peteca-engine/peteca/render"
)

// tableRow is the number of entries in a row of a table's texture.
const tableRow = 512

// A table is a list that mesh.glsl reads from a texture of floats: a block of uniforms would hold
// only a few hundred entries.
type table struct {
	texture uint32
	entries []render.Affine
}

func (d *device) uploadTable(t *table, unit uint32, what string) {
	count := len(t.entries)
	if count == 0 {
		return
	}
	rows := (count + tableRow - 1) / tableRow
	if rows > d.textures.limit {
		d.fail(fmt.Errorf("opengl: the scene has %d %s, but this device takes at most %d", count, what, d.textures.limit*tableRow))
		return
	}
	fresh := t.texture == 0
	if fresh {
		t.texture = d.gl.create(textureObject)
	}
	if d.editTexture(unit, t.texture); fresh {
		d.setSampler(render.Sampler{Nearest: true})
	}
	t.entries = slices.Grow(t.entries, rows*tableRow-count)
	d.gl.texFloats(3*tableRow, rows, bulk.Bytes(t.entries[:rows*tableRow]))
}

func (d *device) freeTable(t *table) {
	if t.texture != 0 {
		d.destroyTexture(t.texture)
	}
}

// A lightTable has a run of entries for each distinct set of lights, so that a pixel reads its own
// with no index between. The runs follow a texel for each tile, which says where its run is.
type lightTable struct {
	table
	runs  map[render.LightSet]mgl32.Vec4
	spots bool
}

func (d *device) uploadLights(l *render.Lighting) {
	const tilesInRow = 1024
	t := &d.scene.lights
	if len(l.Points) == 0 {
		return
	}
	if t.runs == nil {
		t.runs = map[render.LightSet]mgl32.Vec4{}
	}
	clear(t.runs)
	t.spots = slices.ContainsFunc(l.Points, func(p render.LinearPointLight) bool { return p.Cone != mgl32.Vec4{3: 1} })
	t.entries = append(t.entries[:0], make([]render.Affine, (len(l.Tiles.Sets)/tilesInRow+1)*tableRow)...)
	var run mgl32.Vec4
	for i := range l.Tiles.Sets {
		if set := &l.Tiles.Sets[i]; i == 0 || *set != l.Tiles.Sets[i-1] {
			run = t.runOf(set, l.Points)
		}
		t.entries[i/tilesInRow*tableRow+i%tilesInRow/3][i%tilesInRow%3] = run
	}
	d.uploadTable(&t.table, lightsUnit, "lights in its tiles")
}

func (t *lightTable) runOf(set *render.LightSet, points []render.LinearPointLight) mgl32.Vec4 {
	run, known := t.runs[*set]
	if known {
		return run
	}
	run[0] = float32(len(t.entries))
	for i := range set.All() {
		p := &points[i]
		entry := render.Affine{p.Position.Vec4(1 / (p.Range * p.Range)), p.Color.Vec4(0), p.Cone}
		if p.InverseSquare {
			entry[1][3] = 1
		}
		t.entries = append(t.entries, entry)
	}
	run[1] = float32(len(t.entries))
	t.runs[*set] = run
	return run
}
