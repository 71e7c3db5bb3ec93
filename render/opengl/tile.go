package opengl

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// tileKey names a piece of an image that is over the device's limit. A canvas draws such an image
// from tiles, as shrinking it would blur pixel art and blend a sheet's frames.
type tileKey struct {
	image *render.Image
	at    image.Point // the column and the row
}

// tileSide leaves room for a border, which the filter reads from the neighbouring tiles.
func (d *device) tileSide() int { return d.textures.limit - 2 }

// needsTiles is false of a batch with a custom shader, which may read any part of the image.
func (d *device) needsTiles(b *render.Batch) bool {
	size := b.Image.PixelSize()
	return max(size.X, size.Y) > d.textures.limit && !b.Flat && b.Blur == 0 && b.Shader == nil
}

// drawTiled draws each quad, in order, once for each tile that it shows.
func (d *device) drawTiled(b *render.Batch, quads []render.Quad, toClip mgl32.Vec4) {
	size, end := b.Image.Pixels().Rect.Max, b.First+b.Count
	for first, count := b.First, 0; first < end; first += count {
		tiles := d.tilesOf(&quads[first], size)
		for count = 1; first+count < end && tiles.Size() == image.Pt(1, 1) && d.tilesOf(&quads[first+count], size) == tiles; {
			count++
		}
		for i := range tiles.Dx() * tiles.Dy() {
			share, toTile := d.bindTile(tileKey{b.Image, tiles.Min.Add(image.Pt(i%tiles.Dx(), i/tiles.Dx()))})
			if d.use(programKey{kind: quadProgram, features: withTexture | withTile}, toClip, mgl32.Vec4{}, mgl32.Vec4{}, share, toTile) != nil {
				d.gl.drawElements(6*first, 6*count)
				d.count(2 * count)
			}
		}
	}
}

// tilesOf returns the columns and rows that a quad shows, with a texel to spare for rounding.
func (d *device) tilesOf(q *render.Quad, size image.Point) image.Rectangle {
	tile := func(coordinate float32, texels, spare int) int {
		return min(max(int(coordinate*float32(texels))+spare, 0), texels-1) / d.tileSide()
	}
	return image.Rect(tile(min(q.U0, q.U1), size.X, -1), tile(min(q.V0, q.V1), size.Y, -1),
		tile(max(q.U0, q.U1), size.X, 1)+1, tile(max(q.V0, q.V1), size.Y, 1)+1)
}

// bindTile returns the texture coordinates that are the tile's to draw, and the scale and offset
// from those to its own.
func (d *device) bindTile(key tileKey) (share, toTile mgl32.Vec4) {
	whole, side := key.image.Pixels().Rect, d.tileSide()
	own := image.Rect(0, 0, side, side).Add(key.at.Mul(side))
	t := d.textures.byTile[key]
	if t == nil {
		t = d.newTexture(imageUnit, own.Inset(-1).Intersect(whole))
		d.textures.byTile[key] = t
	}
	d.bindCurrent(imageUnit, t, key.image, render.Sampler{Nearest: key.image.Sampler.Nearest})
	edge := func(texel, texels int) float32 {
		switch { // the outer tiles also draw what lies beyond the image
		case texel == 0:
			return -1e9
		case texel >= texels:
			return 1e9
		}
		return float32(texel) / float32(texels)
	}
	size, width, height := whole.Max, float32(t.size.X), float32(t.size.Y)
	return mgl32.Vec4{edge(own.Min.X, size.X), edge(own.Min.Y, size.Y), edge(own.Max.X, size.X), edge(own.Max.Y, size.Y)},
		mgl32.Vec4{float32(size.X) / width, float32(size.Y) / height, -float32(t.area.Min.X) / width, -float32(t.area.Min.Y) / height}
}
