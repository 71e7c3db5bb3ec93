//peteca:presentation

package draw

import (
	"math"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/render"
)

// A look is a sprite's picture, made ready once in a frame for all that share it.
type look struct {
	key     lookKey
	variant uint32 // zero for a sprite that is neither scaled nor shaded
	layer   *layer
	// quad is the sprite upright and unscaled at the world's origin. It is in sight
	// while its corner is between lo and hi.
	quad   render.Quad
	lo, hi mgl32.Vec2
	// texture, and the quad's place in it, are found only when a sprite is in sight.
	texture *render.Image

	image  *render.Image
	source render.Rect
	w, h   float32 // in world units; negative when flipped
}

// lookKey is every field of a sprite but its tint, as words. Hashing and comparing
// those takes a third of the instructions that the fields themselves would.
type lookKey [4]uint64

// These fail to compile unless a lookKey covers a Sprite from its Image to its end.
var (
	_ [unsafe.Sizeof(components.Sprite{}) - unsafe.Sizeof(render.Color{})]byte = [unsafe.Sizeof(lookKey{})]byte{}
	_ [unsafe.Offsetof(components.Sprite{}.Image)]byte                         = [unsafe.Sizeof(render.Color{})]byte{}
)

func keyOf(s *components.Sprite) *lookKey { return (*lookKey)(unsafe.Pointer(&s.Image)) }

func (k *lookKey) is(other *lookKey) bool {
	return k[0] == other[0] && k[1] == other[1] && k[2] == other[2] && k[3] == other[3]
}

// lookTable is a cache in which each look has two places. A clash only costs time.
type lookTable [1 << lookBits]look

const (
	lookBits = 9
	lookHash = 0x9e3779b97f4a7c15 // the golden ratio
)

// slot returns a look's first place; the second is its neighbour, slot^1.
func (k *lookKey) slot(variant uint32) uint64 {
	return (k[0] + 3*k[1] + 5*k[2] + 9*k[3] + uint64(variant)) * lookHash >> (64 - lookBits)
}

// lookOf returns the look of a sprite that is magnified by detail.
func (d *spriteDrawer) lookOf(s *components.Sprite, detail float32) *look {
	key, variant := keyOf(s), math.Float32bits(detail)^oneBits
	if d.shader != nil {
		variant++
	}
	slot := key.slot(variant)
	l, second := &d.looks[slot], &d.looks[slot^1]
	switch {
	case l.key.is(key) && l.variant == variant:
		return l
	case second.key.is(key) && second.variant == variant:
		return second
	case l.image != nil:
		l = second
	}
	*l = look{key: *key, variant: variant, layer: &d.layers[uint8(s.Layer)], image: d.images.Get(s.Image)}
	if l.image != nil && !s.Hidden {
		l.cut(s)
		l.place(s, d)
	}
	return l
}

// cut finds the sprite's frame in its sheet, and its size.
func (l *look) cut(s *components.Sprite) {
	columns, rows := int(max(s.Columns, 1)), int(max(s.Rows, 1))
	frame := int(s.Frame) % (columns * rows)
	w, h := l.image.Size()
	w, h = w/float32(columns), h/float32(rows)
	l.source = render.XYWH(float32(frame%columns)*w, float32(frame/columns)*h, w, h)
	if s.Size != (mgl32.Vec2{}) {
		w, h = s.Size.Elem()
	}
	if s.FlipX {
		w = -w
	}
	if s.FlipY {
		h = -h
	}
	l.w, l.h = w, h
}

func (l *look) place(s *components.Sprite, d *spriteDrawer) {
	w, h := l.w*d.cos, l.h*d.cos
	l.quad = render.Quad{
		X: d.origin[0] - (s.Anchor[0]+0.5)*w, Y: d.origin[1] - (s.Anchor[1]+0.5)*h,
		AX: w, BY: h, Color: tintOf(render.White, s.Additive),
	}
	l.lo, l.hi = mgl32.Vec2{-max(w, 0), -max(h, 0)}, mgl32.Vec2{d.width - min(w, 0), d.height - min(h, 0)}
}

// findTexture has the canvas put the picture in its atlas.
func (d *spriteDrawer) findTexture(l *look, detail float32) {
	d.canvas.Shade(d.shader, d.params)
	r := d.canvas.Region(l.image, l.source, magnitude(l.w)*detail, magnitude(l.h)*detail)
	d.canvas.Shade(nil, [4]float32{})
	l.texture, l.quad.U0, l.quad.V0, l.quad.U1, l.quad.V1 = r.Image, r.U0, r.V0, r.U1, r.V1
}

const oneBits = 0x3f800000 // of the float32 1

// detailFor rounds a sprite's scale up to a power of two, so that one that is
// squashed or spun needs few rasters.
func detailFor(scale float32) float32 {
	const fraction = 1<<23 - 1
	return math.Float32frombits((math.Float32bits(scale*0.999) + fraction) &^ fraction)
}
