package soft

import (
	"image"
	"runtime"

	"github.com/peteca-engine/peteca/internal/crew"
	"github.com/peteca-engine/peteca/render"
)

const (
	shadowBlock = 8 // the side of a block of the summary, in texels
	fullSun     = 256
	// Shadow depths have 16 bits, which is an eighth of a texel's width at most.
	shadowShift = ownerBits + depthBits - 16
	shadowRange = 1 << 16
)

// shadowMap is the nearness to the sun of what casts shadows.
type shadowMap struct {
	size    int
	soft    bool
	rough   bool
	texels  []uint16
	nearest []uint16 // for each block, no less than any of its texels
	stale   []bool   // the tiles that hold something from an earlier frame
	// toMap takes a position to texels, whose centres are whole numbers, and a depth.
	toMap    [3]form
	geometry geometry
	looks    []look
	crew     crew.Crew[*shadowMap, shadowWorker]
}

type shadowWorker struct {
	scan  scan
	facet facet
}

func (m *shadowMap) draw(shadow *render.Shadow, textures *textureCache) {
	p, tiles := newProjection(shadow.Matrix), sceneTiling(image.Pt(shadow.Size, shadow.Size))
	if m.size != shadow.Size {
		m.size, m.texels, m.stale = shadow.Size, make([]uint16, shadow.Size*shadow.Size), make([]bool, tiles.count())
		m.nearest = make([]uint16, m.blocks()*m.blocks())
	}
	half := float32(m.size) / 2
	scaled := func(f form, k, offset float32) form { return form{f.x * k, f.y * k, f.z * k, f.w*k + offset} }
	m.soft, m.toMap = shadow.Soft, [3]form{scaled(p.x, half, half-0.5), scaled(p.y, half, half-0.5), scaled(p.nearness, shadowRange, shadow.Bias*shadowRange)}
	m.rough = shadow.Rough
	m.looks = looksOf(m.looks, shadow.Casters, textures)
	m.geometry.place(shadow.Casters, p, tiles, 1)
	clear(m.nearest)
	m.crew.Share(m, runtime.GOMAXPROCS(0), tiles.count(), (*shadowMap).drawTile)
}

func (m *shadowMap) blocks() int { return (m.size + shadowBlock - 1) / shadowBlock }

func (m *shadowMap) drawTile(w *shadowWorker, i int) {
	tile, triangles := m.geometry.tiles.rect(i), m.geometry.inTile(i)
	texels := m.texels[tile.Min.Y*m.size+tile.Min.X:]
	if m.stale[i] {
		for y := range tile.Dy() {
			clear(texels[y*m.size:][:tile.Dx()])
		}
	}
	m.stale[i] = len(triangles) > 0
	for _, t := range triangles {
		w.scan.trace(t, &tile, sampleAt(0, 1))
		m.summarise(t, &tile)
		if l := &m.looks[t.batch]; l.masked {
			w.facet.locate(l, t.source, &m.geometry, tile.Min)
			m.castMasked(texels, &w.scan, &w.facet)
		} else {
			m.cast(texels, &w.scan)
		}
	}
}

func shadowDepth(z depth) uint16 { return uint16(max(0, min(z>>shadowShift, shadowRange-1))) }

func (m *shadowMap) cast(texels []uint16, s *scan) {
	across := s.across
	for y := s.top; y < s.bottom; y++ {
		from, to, z := s.row(y)
		row := texels[y*m.size+from : y*m.size+to]
		for x, old := range row {
			row[x] = uint16(max(depth(old), min(z>>shadowShift, shadowRange-1)))
			z += across
		}
	}
}

func (m *shadowMap) castMasked(texels []uint16, s *scan, f *facet) {
	for y := s.top; y < s.bottom; y++ {
		from, to, z := s.row(y)
		for x := from; x < to; x, z = x+1, z+s.across {
			if texel := &texels[y*m.size+x]; shadowDepth(z) > *texel && f.solidAt(x, y) {
				*texel = shadowDepth(z)
			}
		}
	}
}

// summarise raises the blocks under t's bounds to its nearest corner.
func (m *shadowMap) summarise(t *triangle, tile *image.Rectangle) {
	nearest := max(shadowDepth(depthOf(float64(t.a.z))), shadowDepth(depthOf(float64(t.b.z))), shadowDepth(depthOf(float64(t.c.z))))
	left, right := max(int(t.bounds.left), tile.Min.X)/shadowBlock, (min(int(t.bounds.right), tile.Max.X)-1)/shadowBlock
	top, bottom := max(int(t.bounds.top), tile.Min.Y)/shadowBlock, (min(int(t.bounds.bottom), tile.Max.Y)-1)/shadowBlock
	for y, blocks := top, m.blocks(); y <= bottom; y++ {
		row := m.nearest[y*blocks+left : y*blocks+right+1]
		for x, old := range row {
			row[x] = max(old, nearest)
		}
	}
}

func (m *shadowMap) locate(p vec) vec {
	return vec{m.toMap[0].at(p), m.toMap[1].at(p), m.toMap[2].at(p)}
}

// between fills sun for the pixels from a on, each of which goes pace of the way to b. It returns
// nil if all are known to be in full sun.
func (m *shadowMap) between(sun []uint16, a, b vec, pace float32) []uint16 {
	if len(sun) > 2 && m.clearBetween(a, b) {
		return nil
	}
	m.filter(sun, a, b.sub(a).scale(pace))
	return sun
}

// clearBetween reports whether the summary alone proves that the sun reaches
// everything from a to b. That spares most of the filtering on ground that casts no shadow.
func (m *shadowMap) clearBetween(a, b vec) bool {
	const mostBlocks = 24
	ax, ay, bx, by, last := int(a.x), int(a.y), int(b.x), int(b.y), m.size-1
	left, right := max(min(ax, bx)-1, 0), min(max(ax, bx)+2, last)
	top, bottom := max(min(ay, by)-1, 0), min(max(ay, by)+2, last)
	if left > right || top > bottom {
		return true
	}
	left, right, top, bottom = left/shadowBlock, right/shadowBlock, top/shadowBlock, bottom/shadowBlock
	if (right-left+1)*(bottom-top+1) > mostBlocks {
		return false
	}
	farthest := min(int(a.z), int(b.z))
	for y, blocks := top, m.blocks(); y <= bottom; y++ {
		for _, nearest := range m.nearest[y*blocks+left : y*blocks+right+1] {
			if int(nearest) > farthest && nearest > 0 {
				return false
			}
		}
	}
	return true
}

// filter fills sun with the light, up to fullSun, that reaches p and each step on from it.
func (m *shadowMap) filter(sun []uint16, p, step vec) {
	const one = 1 << 16
	x, y, z := int(p.x*one), int(p.y*one), int64(p.z*one)
	dx, dy, dz := int(step.x*one), int(step.y*one), int64(step.z*one)
	if m.soft {
		x, y = x-one/2, y-one/2
	} else if m.rough {
		x, y = x+one/2, y+one/2
	}
	size, texels := m.size, m.texels
	for i := range sun {
		column, row, across, down, own := x>>16, y>>16, x>>8&0xff, y>>8&0xff, int(max(z>>16, 0))
		x, y, z = x+dx, y+dy, z+dz
		if uint(column) >= uint(size-2) || uint(row) >= uint(size-2) {
			sun[i] = fullSun
			continue
		}
		// A texel's weight counts when it is nearer the sun, which makes own-texel negative.
		at := row*size + column
		shade := 0
		switch {
		case m.rough:
			shade = (own - int(texels[at])) >> 31 & 256
		case m.soft: // four bilinear taps overlap in a 3×3 tent
			shade = (tent(texels[at:at+3], own, across)*(256-down) + tent(texels[at+size:at+size+3], own, across)*256 +
				tent(texels[at+2*size:at+2*size+3], own, across)*down) >> 10
		default:
			shade = (pair(texels[at:at+2], own, across)*(256-down) + pair(texels[at+size:at+size+2], own, across)*down) >> 8
		}
		// Shadows fade out over the last twentieth of the map.
		if margin := 20 * min(column, row, size-2-column, size-2-row); margin < size {
			shade = min(shade, fullSun*margin/size)
		}
		sun[i] = uint16(fullSun - shade)
	}
}

func pair(texels []uint16, own, across int) int {
	return (own-int(texels[0]))>>31&(256-across) + (own-int(texels[1]))>>31&across
}

func tent(texels []uint16, own, across int) int {
	return (own-int(texels[0]))>>31&(256-across) + (own-int(texels[1]))>>31&256 + (own-int(texels[2]))>>31&across
}
