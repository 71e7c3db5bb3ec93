package draw

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// A look is a sprite's picture, made ready once in a frame for all that share it.
type look struct {
	key  lookKey
	w, h float32 // zero if there is nothing to draw

	image  *render.Image
	source render.Rect
	// region is found only when a sprite is in sight, at the magnification detail.
	region render.Region
	detail float32
	shaded bool
}

// lookKey is the fields of a sprite that choose its picture, packed to compare fast.
type lookKey struct{ frame, size uint64 }

func keyOf(s *components.Sprite) lookKey {
	return lookKey{
		uint64(s.Image) | uint64(s.Columns)<<32 | uint64(s.Rows)<<40 | uint64(s.Frame)<<48,
		uint64(math.Float32bits(s.Size[0])) | uint64(math.Float32bits(s.Size[1]))<<32,
	}
}

// lookTable is a cache in which each key has one place. A clash only costs time.
type lookTable [1024]look

func (t *lookTable) slot(key lookKey) *look { return &t[(key.frame^key.size)*0x9e3779b97f4a7c15>>54] }

func (l *look) fill(s *components.Sprite, images *ecs.AssetTable[render.Image]) {
	*l = look{key: keyOf(s), image: images.Get(s.Image)}
	if l.image == nil {
		return
	}
	columns, rows := int(max(s.Columns, 1)), int(max(s.Rows, 1))
	frame := int(s.Frame) % (columns * rows)
	w, h := l.image.Size()
	w, h = w/float32(columns), h/float32(rows)
	l.source = render.XYWH(float32(frame%columns)*w, float32(frame/columns)*h, w, h)
	if l.w, l.h = s.Size.Elem(); s.Size == (mgl32.Vec2{}) {
		l.w, l.h = w, h
	}
}

// detailFor rounds a sprite's scale up to a power of two, so that one that is
// squashed or spun needs few rasters.
func detailFor(scale float32) float32 {
	const fraction = 1<<23 - 1
	return math.Float32frombits((math.Float32bits(scale*0.999) + fraction) &^ fraction)
}
