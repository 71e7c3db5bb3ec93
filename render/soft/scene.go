package soft

import (
	"image"
	"runtime"

	"github.com/peteca-engine/peteca/internal/crew"
	"github.com/peteca-engine/peteca/render"
)

const maxSamples = 4

// scenePass draws the 3D scene. In each tile it first finds which solid
// triangle owns each sample, then shades each pixel once, however many
// triangles overlap there, and then blends the translucent ones over that.
type scenePass struct {
	target     surface
	pass       *render.ScenePass
	background pixel
	samples    int
	looks      []look
	unfogged   []render.MeshBatch // see pairTwins
	textures   textureCache
	lighting   lighting
	shadow     shadowMaps
	geometry   geometry
	crew       crew.Crew[*scenePass, sceneTile]
}

// A sceneTile is one goroutine's buffers, and the tile that it is drawing.
type sceneTile struct {
	*scenePass
	rect      image.Rectangle
	triangles []*triangle
	depths    [maxSamples]depthPlane
	colors    [maxSamples][sceneTileHeight][sceneTileWidth]pixel // unused with one sample
	scans     [maxSamples]scan
	shader    shader
	facets    []facet
	facetOf   []int32 // for each triangle, one more than its place in facets, or 0
	loose     facet   // for a masked or translucent triangle, which is used at once
	shaded    [sceneTileWidth]pixel
	seen      [sceneTileWidth]uint8 // a bit for each sample
}

func (s *scenePass) draw(target surface, pass *render.ScenePass, background pixel, time float32) {
	s.target, s.pass, s.background, s.samples = target, pass, background, 1
	if pass.Samples > 1 {
		s.samples = maxSamples
	}
	if pass.Shadow.Size > 0 {
		s.shadow.draw(&pass.Shadow, &s.textures)
	}
	s.lighting.set(pass, &s.shadow)
	s.looks = looksOf(s.looks, pass.Batches, &s.textures)
	s.pairTwins(time)
	s.geometry.place(pass.Batches, newProjection(pass.ViewProjection), sceneTiling(target.bounds().Max), s.samples)
	s.crew.Share(s, runtime.GOMAXPROCS(0), s.geometry.tiles.count(), (*scenePass).drawTile)
}

func (s *scenePass) drawTile(t *sceneTile, i int) {
	t.scenePass, t.shader.lighting, t.rect, t.triangles = s, &s.lighting, s.geometry.tiles.rect(i), s.geometry.inTile(i)
	t.shader.findPoints(&s.pass.Lighting.Tiles, t.rect, s.geometry.tiles.size)
	for sample := range s.samples {
		clear(t.depths[sample][:t.rect.Dy()])
	}
	solid := 0
	for ; solid < len(t.triangles) && int(t.triangles[solid].batch) < s.pass.Solid; solid++ {
		t.claim(t.triangles[solid], depth(solid+1)&ownerMask)
	}
	t.facets, t.facetOf = t.facets[:0], sized(t.facetOf, solid)
	clear(t.facetOf)
	for y := range t.rect.Dy() {
		t.shadeRow(y)
		for sample := 1; sample < s.samples; sample++ {
			t.shadeEdges(sample, y)
		}
	}
	for _, translucent := range t.triangles[solid:] {
		t.blend(translucent)
	}
	if s.samples > 1 {
		t.resolve()
	}
}

// colorRow returns the colours of one sample of each pixel in a row of the tile.
func (t *sceneTile) colorRow(sample, y int) []pixel {
	if t.samples == 1 {
		return t.target.row(t.rect.Min.Y + y)[t.rect.Min.X:t.rect.Max.X]
	}
	return t.colors[sample][y][:t.rect.Dx()]
}

// resolve averages the samples into the target.
func (t *sceneTile) resolve() {
	for y := range t.rect.Dy() {
		out := t.target.row(t.rect.Min.Y + y)[t.rect.Min.X:t.rect.Max.X]
		first, second, third, fourth := t.colors[0][y][:len(out)], t.colors[1][y][:len(out)], t.colors[2][y][:len(out)], t.colors[3][y][:len(out)]
		for x, a := range first {
			if b, c, d := second[x], third[x], fourth[x]; (a^b)|(a^c)|(a^d) != 0 {
				a = ((a.Lanes() + b.Lanes() + c.Lanes() + d.Lanes() + 2*eachLane) >> 2 & lowBytes).Pixel()
			}
			out[x] = a
		}
	}
}

// skySpan colours out with the background, from (x, y) of the target on.
func (s *scenePass) skySpan(out []pixel, x, y int) {
	sky, view := &s.pass.Sky, s.geometry.viewport
	if !sky.Visible {
		fill(out, s.background)
		return
	}
	horizon, top := vecOf(sky.Horizon), vecOf(sky.Top)
	height := sky.Rise[0]*((float32(x)+0.5)/view.halfWidth-1) + sky.Rise[1]*(1-(float32(y)+0.5)/view.halfHeight) + sky.Rise[2]
	step := sky.Rise[0] / view.halfWidth
	if first := horizon.mix(top, unit(height)).pixel(1); first == horizon.mix(top, unit(height+step*float32(len(out)))).pixel(1) {
		fill(out, first)
		return
	}
	for i := range out {
		out[i] = horizon.mix(top, unit(height+step*float32(i))).pixel(1)
	}
}
