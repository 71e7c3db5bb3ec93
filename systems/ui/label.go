package ui

import (
	"math"

	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
	"github.com/peteca-engine/peteca/systems/ui/internal/flex"
)

// typography is a text style, and which parts of it a node set for itself.
// The rest come from its parent.
type typography struct {
	text.Style
	ownFace, ownAlign bool
}

func (t *typography) inherit(from *text.Style) {
	if !t.ownFace {
		t.Face, t.Font = from.Face, from.Font
	}
	if !t.ownAlign {
		t.Align = from.Align
	}
	if t.Size == 0 {
		t.Size = from.Size
	}
	if t.LineHeight == 0 {
		t.LineHeight = from.LineHeight
	}
	if t.Outline == 0 {
		t.Outline, t.OutlineColor = from.Outline, from.OutlineColor
	}
}

// Label is text, which wraps to the room that it has.
func (u *UI) Label(s string) Node { return u.words(platform.RoleText, s) }

// Labelf is a label made with [UI.Sprintf].
func (u *UI) Labelf(format string, args ...any) Node { return u.Label(u.Sprintf(format, args...)) }

// Caption is a small, muted label.
func (u *UI) Caption(s string) Node {
	return u.Label(s).TextSize(u.Theme.TextSize - 3).Color(u.Theme.Muted)
}

// Heading is a large, bold label.
func (u *UI) Heading(s string) Node {
	return u.words(platform.RoleHeading, s).TextSize(u.Theme.TextSize + 6).Bold().With(u.Theme.Heading)
}

// Badge is a short label in a capsule, tinted with a colour.
func (u *UI) Badge(s string, color render.Color) Node {
	n := u.Label(s).Pad(3, 9).Radius(Round).TextSize(u.Theme.TextSize - 4).Bold().Lines(1)
	if parent := &u.tree.Boxes[u.parent]; parent.Flow == flex.Column && parent.Align == flex.Auto {
		n.Self(Start)
	}
	return n.Color(color.Mix(u.Theme.Text, 0.25)).Fill(color.Fade(0.16)).Border(1, color.Fade(0.4)).With(u.Theme.Badge)
}

func (u *UI) words(role platform.Role, s string) Node {
	n := u.add().Role(role, s)
	n.data().text = s
	return n
}

// TextSize sets the size of text and icons in the node and its children.
func (n Node) TextSize(size float32) Node { n.data().font.Size = max(size, nothing); return n }

// Face picks a built-in typeface for the node and its children.
func (n Node) Face(face text.Face) Node {
	f := &n.data().font
	f.Face, f.Font, f.ownFace = face, nil, true
	return n
}

// Bold is Face(text.Bold).
func (n Node) Bold() Node { return n.Face(text.Bold) }

// Font sets a typeface of the game's own for the node and its children.
func (n Node) Font(font *text.Font) Node {
	f := &n.data().font
	f.Font, f.ownFace = font, true
	return n
}

// TextAlign aligns the text of the node and its children: Start, Center or End.
func (n Node) TextAlign(a Alignment) Node {
	f := &n.data().font
	f.Align, f.ownAlign = text.Start, true
	if a == Center || a == End {
		f.Align += text.Align(a - Start)
	}
	return n
}

// LineHeight spaces the lines of the node and its children, in multiples of the text's size.
func (n Node) LineHeight(height float32) Node { n.data().font.LineHeight = height; return n }

// Outline draws a line around the letters of the node and its children.
func (n Node) Outline(width float32, color render.Color) Node {
	f := &n.data().font
	f.Outline, f.OutlineColor = width, color
	return n
}

// Spacing adds room between the node's letters.
func (n Node) Spacing(spacing float32) Node { n.data().font.Spacing = spacing; return n }

// Lines ends the node's text in an ellipsis after so many lines.
func (n Node) Lines(most int) Node { n.data().font.MaxLines = most; return n }

// Live has a screen reader say the node's label when it appears and whenever it changes.
func (n Node) Live() Node {
	d := n.keep().data()
	d.live, d.role = true, platform.RoleStatus
	return n
}

// Sizes of an icon beside text, in multiples of the text's size.
const (
	iconSize = 1.25
	iconGap  = 0.45
)

// iconRoom is the width that the icon takes before the text.
func (d *node) iconRoom() float32 {
	switch {
	case d.icon == "":
		return 0
	case d.text == "":
		return d.font.Size * iconSize
	}
	return d.font.Size * (iconSize + iconGap)
}

// wrapSlack keeps rounding from breaking a line that was measured to fit.
const wrapSlack = 0.5

// measureWidth tells the layout how wide the node's text and icon are.
func (n Node) measureWidth() {
	d, b := n.data(), n.box()
	if d.text == "" && d.icon == "" || d.traits.has(edits) {
		return
	}
	var width float32
	if d.text != "" {
		width = ceil(n.u.shaper.Measure(d.text, d.font.Style, 0).X())
	}
	b.Natural = width + d.iconRoom()
	b.Narrowest = b.Natural
	if !d.traits.has(pressable) {
		b.Narrowest = min(width, 4*d.font.Size) + d.iconRoom()
	}
}

// heights lets the layout ask how tall text is.
type heights UI

func (h *heights) HeightFor(index int32, width float32) float32 {
	d := &h.nodes[index]
	if d.wraps {
		return ceil(h.shaper.Measure(d.value, text.Style{Size: d.font.Size, Face: d.font.Face}, max(1, width)).Y())
	}
	var height float32
	if d.icon != "" {
		height = d.font.Size * iconSize
	}
	if d.text == "" || d.traits.has(edits) {
		return height
	}
	if width+wrapSlack >= h.tree.Boxes[index].Natural {
		width = 0 // it fits unwrapped, and that layout is already made
	} else {
		width = max(1, width-d.iconRoom()+wrapSlack)
	}
	return max(height, ceil(h.shaper.Measure(d.text, d.font.Style, width).Y()))
}

func ceil(v float32) float32  { return float32(math.Ceil(float64(v))) }
func round(v float32) float32 { return float32(math.Round(float64(v))) }
