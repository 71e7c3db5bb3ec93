// Package text lays out and draws strings.
package text

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// Font is a typeface.
type Font struct{}

// Face picks one of the built-in typefaces.
type Face uint8

// The built-in faces.
const (
	Sans Face = iota
	Bold
	Serif
)

// Align places text along one axis.
type Align uint8

// The alignments.
const (
	Start Align = iota // left, or top
	Center
	End // right, or bottom
)

// Style says how text looks. The zero Style is white 16-unit Sans.
type Style struct {
	Face          Face
	Font          *Font // replaces Face
	Size          float32
	Color         render.Color
	Align, VAlign Align
	LineHeight    float32 // times Size; 0 means 1.25
	Spacing       float32 // added between letters
	MaxLines      int     // more text than this ends in an ellipsis; 0 means no limit
	Outline       float32
	OutlineColor  render.Color
}

// Draw draws s, unwrapped, with the point that the style's alignments name at (x, y).
func Draw(c *render.Canvas, s string, x, y float32, style Style) {}

// DrawIn draws s wrapped to the width of box and aligned within it.
func DrawIn(c *render.Canvas, s string, box render.Rect, style Style) {}

// Shaper measures text and caches its layouts. The zero Shaper is ready.
type Shaper struct{}

// Measure returns the size of s wrapped to width; a width of 0 does not wrap.
func (sh *Shaper) Measure(s string, style Style, width float32) mgl32.Vec2 {
	return mgl32.Vec2{float32(len(s)) * style.Size / 2, style.Size * 1.25}
}

// Caret returns the zero-width rectangle of a caret before the byte at offset.
func (sh *Shaper) Caret(s string, style Style, width float32, offset int) render.Rect {
	return render.Rect{}
}

// OffsetAt returns the byte offset of the caret nearest to p.
func (sh *Shaper) OffsetAt(s string, style Style, width float32, p mgl32.Vec2) int { return 0 }
