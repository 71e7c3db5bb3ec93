package soft

import (
	"image"
	"runtime"

	"github.com/peteca-engine/peteca/internal/crew"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/internal/raster"
)

// Tiles are wide because every fast path works along a row.
const canvasTileWidth, canvasTileHeight = 256, 32

// canvasPass draws the 2D quads. It sorts them into tiles, dropping those that
// an opaque quad hides, and then draws the tiles at once. A blur reads across
// tiles, so everything before it is finished first.
type canvasPass struct {
	target surface
	alpha  pixel // full on the screen, which stays opaque
	quads  []render.Quad
	styles []style
	tiles  tiling
	bins   []bin
	blur   blurPass
	crew   crew.Crew[*canvasPass, canvasWorker]
}

type canvasWorker struct {
	image, backdrop spanBuffer
	fragment        render.Fragment
}

// A bin is what remains to be drawn in one tile.
type bin struct {
	background pixel // fills the tile first, unless it is 0
	pieces     []piece
}

type piece struct{ quad, style int32 }

// A style is what the quads of one batch share.
type style struct {
	texture                  surface
	clip                     image.Rectangle
	nearest, opaque, frosted bool
	blend                    raster.Blend
	twin                     twin
}

// special reports that quads neither hide what is behind them nor take a short cut.
func (s *style) special() bool { return s.blend != raster.Normal || s.twin.run != nil }

func (s *style) read(buf *spanBuffer, path walk, n int) []pixel {
	if s.nearest {
		s.texture.nearestSpan(buf.texels[:n], path)
		return buf.texels[:n]
	}
	return s.texture.smoothSpan(buf, path, n)
}

// draw draws a pass's quads over background, or over what target holds if that is 0.
func (c *canvasPass) draw(target surface, pass *render.Pass, background pixel, time float32) {
	c.target, c.alpha, c.quads, c.styles = target, 0, pass.Quads, c.styles[:0]
	if pass.Target == nil {
		c.alpha = fullAlpha
	}
	c.tiles = newTiling(target.bounds().Max, image.Pt(canvasTileWidth, canvasTileHeight))
	c.bins = sized(c.bins, c.tiles.count())
	for i := range c.bins {
		c.bins[i].background = background
	}
	for _, batch := range pass.Batches {
		s := style{
			texture: surfaceOf(batch.Image.Pixels()), clip: batch.Clip.Intersect(target.bounds()),
			nearest: batch.Image.Sampler.Nearest, opaque: batch.Opaque && batch.Blur <= 0, frosted: batch.Blur > 0,
			blend: raster.Blend(batch.Blend), twin: twinOf(batch.Shader, batch.Params, batch.Image, time),
		}
		if s.clip.Empty() || len(s.texture.pix) == 0 {
			continue
		}
		if s.frosted {
			c.flush()
			c.blur.prepare(target, c.extent(&batch, s.clip), batch.Blur)
		}
		c.styles = append(c.styles, s)
		for i := range batch.Count {
			c.sort(piece{int32(batch.First + i), int32(len(c.styles) - 1)})
		}
	}
	c.flush()
	clear(c.styles) // let go of the images
	c.quads = nil
}

func (c *canvasPass) extent(batch *render.Batch, clip image.Rectangle) (all image.Rectangle) {
	for i := range batch.Count {
		all = all.Union(quadBounds(&c.quads[batch.First+i], clip))
	}
	return all
}

// sort adds a piece to the bin of each tile that it touches.
func (c *canvasPass) sort(p piece) {
	q, s := &c.quads[p.quad], &c.styles[p.style]
	area := quadBounds(q, s.clip)
	if det := q.AX*q.BY - q.AY*q.BX; area.Empty() || det == 0 || det-det != 0 { // the last is NaN and infinity
		return
	}
	hides := upright(q) && !s.frosted && !s.special() && (s.opaque || q.Flat() && q.Color[3] == 255) && area.Dx() > canvasTileHeight
	for row := area.Min.Y / canvasTileHeight; row <= (area.Max.Y-1)/canvasTileHeight; row++ {
		for column := area.Min.X / canvasTileWidth; column <= (area.Max.X-1)/canvasTileWidth; column++ {
			i := row*c.tiles.columns + column
			b := &c.bins[i]
			if hides && c.tiles.rect(i).In(area) {
				b.background, b.pieces = 0, b.pieces[:0]
			}
			b.pieces = append(b.pieces, p)
		}
	}
}

func (c *canvasPass) flush() {
	c.crew.Share(c, runtime.GOMAXPROCS(0), len(c.bins), (*canvasPass).drawTile)
}

func (c *canvasPass) drawTile(w *canvasWorker, i int) {
	b, tile := &c.bins[i], c.tiles.rect(i)
	if b.background != 0 {
		for y := tile.Min.Y; y < tile.Max.Y; y++ {
			fill(c.target.row(y)[tile.Min.X:tile.Max.X], b.background)
		}
	}
	for _, p := range b.pieces {
		q, s := &c.quads[p.quad], &c.styles[p.style]
		c.drawQuad(w, q, s, quadBounds(q, s.clip.Intersect(tile)))
	}
	b.background, b.pieces = 0, b.pieces[:0]
}
