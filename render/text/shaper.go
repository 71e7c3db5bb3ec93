package text

import (
	"hash/maphash"
	"iter"
	"math"
	"weak"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/font"

	"github.com/peteca-engine/peteca/render"
)

const (
	// generationWeight is how much new text a generation of layouts takes, in bytes,
	// with lightLayout more for each layout. Text that has been seen before does not
	// count, so the cache grows to hold all that is in use, however much that is.
	generationWeight = 1 << 17
	lightLayout      = 32
	// maxRemembered bounds each of the two generations of hashes of dropped layouts.
	maxRemembered = 1 << 16
)

// Shaper measures text, and caches the layouts that it has used recently. The zero
// Shaper is ready. It is for one goroutine.
type Shaper struct {
	recent, older map[layoutKey]*layout
	weight        int                    // of what is new in recent
	dropped       [2]map[uint64]struct{} // hashes of keys, the newer first
	typesetter    typesetter
	// fonts are those that the caches hold parts of, and which must not live on for that.
	fonts []weak.Pointer[Font]

	// quick is in front of the maps, whose hashing is slow in a browser.
	quick *[1024]keyedLayout
}

type keyedLayout struct {
	key    layoutKey
	layout *layout
}

// layoutKey is what decides a layout. Its lengths are in ems, so that sizes share one.
type layoutKey struct {
	text           string
	font           *font.Font
	width, spacing length
	maxLines       int
}

// A layout is a string broken into lines. Its lengths are in ems.
type layout struct {
	lines []line // at least one
	width float32
}

type line struct {
	glyphs      []glyph
	stops       []stop // at least one
	width       float32
	rightToLeft bool // its paragraph's direction
}

type glyph struct {
	*symbol
	x, y float32
}

// A stop is a place where a caret can stand: before a character, or at a paragraph's end.
// Those of a line's characters are listed from left to right.
type stop struct {
	offset      int32 // in bytes
	x           float32
	left, right float32 // of the character
}

func (l *layout) size(style *Style) mgl32.Vec2 {
	return mgl32.Vec2{l.width * style.Size, float32(len(l.lines)) * style.LineHeight * style.Size}
}

// indent returns where a line's left end is in a box of the given width.
func (l *layout) indent(line *line, style *Style, width float32) float32 {
	if line.rightToLeft && style.Align == Start {
		return float32((l.width - line.width) * style.Size)
	}
	return float32((width - float32(line.width*style.Size)) * style.Align.share())
}

func (sh *Shaper) layout(s string, style *Style, width float32) *layout {
	f := style.font()
	key := layoutKey{text: s, font: f.font, width: unlimited, maxLines: max(style.MaxLines, 0)}
	if spacing := style.Spacing / style.Size; spacing >= -1 && spacing != 0 {
		key.spacing = length(math.Round(float64(min(spacing, 4)) * em))
	}
	// The slack lets text fit a box of its measured width, despite rounding.
	if ems := float64(width+0.02) / float64(style.Size); width > 0 && ems < unlimited/em {
		key.width = length(math.Ceil(ems * em))
	}
	if sh.quick == nil {
		sh.quick = new([1024]keyedLayout)
	}
	quick := &sh.quick[key.sample()%uint32(len(sh.quick))]
	if quick.layout == nil || quick.key != key {
		*quick = keyedLayout{key, sh.cached(key, f)}
	}
	return quick.layout
}

// sample hashes a few of the key's bytes.
func (k *layoutKey) sample() uint32 {
	h := uint32(len(k.text))<<16 + uint32(k.width) + uint32(k.maxLines)
	for i := len(k.text) - 1; i >= 0; i -= 1 + len(k.text)/6 {
		h = h*31 + uint32(k.text[i])
	}
	return h * 0x9e3779b1 >> 16
}

func (sh *Shaper) cached(key layoutKey, f *Font) *layout {
	if l := sh.recent[key]; l != nil {
		return l
	}
	l := sh.older[key]
	if l == nil {
		sh.admit(f)
		l = sh.typesetter.layout(key)
		if !sh.hasDropped(key) {
			sh.weight += len(key.text) + lightLayout
		}
	}
	if sh.recent == nil || sh.weight > generationWeight {
		sh.startGeneration()
	}
	delete(sh.older, key)
	sh.recent[key] = l
	return l
}

var keySeed = maphash.MakeSeed()

func (k *layoutKey) hash() uint64 {
	return maphash.String(keySeed, k.text) + uint64(k.width)<<32 + uint64(k.spacing)<<8 + uint64(k.maxLines)
}

func (sh *Shaper) hasDropped(key layoutKey) bool {
	hash := key.hash()
	_, lately := sh.dropped[0][hash]
	_, earlier := sh.dropped[1][hash]
	return lately || earlier
}

// startGeneration drops the layouts that have gone unused for a whole one.
func (sh *Shaper) startGeneration() {
	if sh.dropped[0] == nil || len(sh.dropped[0]) > maxRemembered {
		sh.dropped = [2]map[uint64]struct{}{{}, sh.dropped[0]}
	}
	for key := range sh.older {
		sh.dropped[0][key.hash()] = struct{}{}
	}
	sh.recent, sh.older, sh.weight = map[layoutKey]*layout{}, sh.recent, 0
	clear(sh.quick[:]) // or it could keep any amount of text alive
}

// admit notes a font that is about to be used, and empties the caches if the game has dropped another.
func (sh *Shaper) admit(f *Font) {
	known := false
	for _, other := range sh.fonts {
		if other.Value() == nil {
			clear(sh.quick[:])
			*sh, known = Shaper{quick: sh.quick}, false
			break
		}
		known = known || other.Value() == f
	}
	if !known {
		sh.fonts = append(sh.fonts, weak.Make(f))
	}
}

// Measure returns the size of s wrapped to width; a width of 0 does not wrap. An
// empty string is one line high. The outline is not counted.
func (sh *Shaper) Measure(s string, style Style, width float32) mgl32.Vec2 {
	style = style.withDefaults()
	return sh.layout(s, &style, width).size(&style)
}

// Caret returns a rectangle of no width and one line's height, before the byte at
// offset. It is measured from the top left of a box of the given width. Where the
// direction changes, the caret stands by the text of the paragraph's own direction.
func (sh *Shaper) Caret(s string, style Style, width float32, offset int) render.Rect {
	style = style.withDefaults()
	l := sh.layout(s, &style, width)
	lines := l.lines
	row, best := 0, stop{offset: -1, x: lines[0].stops[0].x}
	for i := range lines {
		for _, at := range lines[i].stops {
			if int(at.offset) <= offset && at.offset >= best.offset {
				row, best = i, at
			}
		}
	}
	height := style.LineHeight * style.Size
	return render.XYWH(l.indent(&lines[row], &style, width)+float32(best.x*style.Size), float32(row)*height, 0, height)
}

// OffsetAt returns the byte offset of the caret nearest to p, which is measured
// as Caret's result is. It never splits a letter from its accents.
func (sh *Shaper) OffsetAt(s string, style Style, width float32, p mgl32.Vec2) int {
	style = style.withDefaults()
	l := sh.layout(s, &style, width)
	lines := l.lines
	row := &lines[0]
	if y := p[1] / (style.LineHeight * style.Size); y > 0 {
		row = &lines[int(min(y, float32(len(lines)-1)))]
	}
	x, best := (p[0]-l.indent(row, &style, width))/style.Size, row.stops[0]
	for _, at := range row.stops {
		if mgl32.Abs(at.x-x) < mgl32.Abs(best.x-x) {
			best = at
		}
	}
	return int(best.offset)
}

// Selection yields the rectangles that cover the bytes between two offsets, measured
// as Caret's is. A line has several where the selection crosses a change of direction.
func (sh *Shaper) Selection(s string, style Style, width float32, from, to int) iter.Seq[render.Rect] {
	return func(yield func(render.Rect) bool) {
		style := style.withDefaults()
		l, height := sh.layout(s, &style, width), style.LineHeight*style.Size
		for row := range l.lines {
			indent := l.indent(&l.lines[row], &style, width)
			for left, right := range l.lines[row].spans(min(from, to), max(from, to)) {
				if !yield(render.XYWH(indent+float32(left*style.Size), float32(row)*height, (right-left)*style.Size, height)) {
					return
				}
			}
		}
	}
}

// spans yields the ends of each unbroken stretch of the characters in a range of bytes.
func (l *line) spans(from, to int) iter.Seq2[float32, float32] {
	return func(yield func(left, right float32) bool) {
		var left, right float32
		for _, at := range l.stops {
			if int(at.offset) < from || int(at.offset) >= to || at.left == at.right {
				continue
			}
			if at.left != right {
				if left < right && !yield(left, right) {
					return
				}
				left = at.left
			}
			right = at.right
		}
		if left < right {
			yield(left, right)
		}
	}
}
