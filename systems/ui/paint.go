package ui

import (
	"cmp"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
)

// paint draws the display list of the last tick.
func paint(w *ecs.World, f *render.Frame) {
	u := ecs.Attached[UI](w)
	for _, i := range u.roots {
		f.Canvas.Save()
		f.Canvas.Zoom(u.state.laidZoom())
		Node{u, i}.paint(&f.Canvas, u.nodes[0].rect)
		f.Canvas.Restore()
	}
}

// overhang is how far outside its rectangle a node is taken to draw.
const overhang = 48

func (n Node) paint(c *render.Canvas, clip render.Rect) {
	d, b := n.data(), n.box()
	if b.Hidden || d.look.opacity <= 0 {
		return
	}
	shows := d.rect.Inset(-overhang).Overlaps(clip)
	if !shows && (d.clips || b.First == 0) {
		return
	}
	if d.look.opacity < 1 && n.overlaps() {
		c.Group(d.look.opacity, func() { n.paintParts(c, clip, shows, 1) })
	} else {
		n.paintParts(c, clip, shows, d.look.opacity)
	}
}

// overlaps is false of a node that is plain text or an icon, whose fading needs no pass.
func (n Node) overlaps() bool {
	d := n.data()
	l := &d.look
	return n.box().First != 0 || d.paint != nil || d.detail != nil || d.focus > 0 || d.font.Outline > 0 ||
		l.gradient != 0 || l.fill.A|l.shadow.A|l.wash.A|l.border.A > 0
}

func (n Node) paintParts(c *render.Canvas, clip render.Rect, shows bool, opacity float32) {
	d, b := n.data(), n.box()
	c.Save()
	c.Fade(opacity)
	if mid := d.rect.Center(); d.look.scale != 1 {
		c.Translate(mid.X(), mid.Y())
		c.Scale(d.look.scale, d.look.scale)
		c.Translate(-mid.X(), -mid.Y())
	}
	if shows {
		n.paintBackground(c)
		n.paintContent(c)
	}
	if d.clips {
		clip = clip.Intersect(d.rect)
		c.Save()
		c.Clip(d.rect)
	}
	for i := b.First; i != 0; i = n.u.tree.Boxes[i].Next {
		Node{n.u, i}.paint(c, clip)
	}
	if d.clips {
		c.Restore()
	}
	if d.traits.has(scrolls) {
		paintScrollBar(c, d)
	}
	if shows && d.focus > 0 && !d.traits.has(edits) {
		n.paintFocus(c, clip)
	}
	c.Restore()
}

func (d *node) radius() float32 { return min(d.look.radius, d.rect.W/2, d.rect.H/2) }

func (n Node) paintBackground(c *render.Canvas) {
	d := n.data()
	l, r, radius := &d.look, d.rect, d.radius()
	if l.glass > 0 {
		c.Blur(r, radius, l.glass)
	}
	if l.shadow.A > 0 {
		c.Shadow(r.Offset(0, l.shadowDrop), radius, l.shadowBlur, l.shadow)
	}
	if l.gradient != 0 {
		c.RoundRect(r, radius, n.u.gradients[l.gradient-1])
	} else if l.fill.A > 0 {
		c.RoundRect(r, radius, l.fill)
	}
	if l.wash.A > 0 {
		c.RoundRect(r, radius, l.wash)
	}
	if l.borderWidth > 0 && l.border.A > 0 {
		c.Border(r, radius, l.borderWidth, l.border)
	}
}

func (n Node) paintContent(c *render.Canvas) {
	d := n.data()
	if d.paint != nil {
		c.Save()
		d.paint(c, Painting{
			World: n.u.world, Rect: d.rect, Color: d.look.ink, Arg: d.arg,
			Hover: d.hover, Press: d.press, Selection: d.selection,
		})
		c.Restore()
	}
	if d.underlined && d.selection > 0 {
		paintUnderline(c, d)
	}
	switch {
	case d.detail != nil:
		d.detail(n.u, c, d)
	case d.text != "":
		n.paintText(c)
	case d.icon != "":
		d.icon.Draw(c, d.textBox, d.look.ink)
	}
}

//peteca:presentation
func (n Node) paintText(c *render.Canvas) {
	d := n.data()
	box, style := d.textBox, d.font.Style
	style.Color, style.VAlign = d.look.ink, text.Center
	if d.icon != "" {
		// The icon and the text are aligned together, as one run.
		spare := max(0, box.W-n.box().Natural)
		box.X, box.W = box.X+round(spare*float32(style.Align)/2), box.W-spare
		side := d.font.Size * iconSize
		d.icon.Draw(c, render.XYWH(box.X, box.Y+(box.H-side)/2, side, side), cmp.Or(d.iconInk, style.Color))
		box.X, box.W = box.X+d.iconRoom(), box.W-d.iconRoom()
	}
	box.W = max(1, box.W+wrapSlack)
	text.DrawIn(c, d.text, box, style)
}

// paintFocus rings the node: outside it, or inside where a scroll view would cut the ring.
func (n Node) paintFocus(c *render.Canvas, clip render.Rect) {
	const width, gap = 2.5, 2
	d := n.data()
	ring, radius := d.rect.Inset(-width-gap), d.radius()+width+gap
	if ring.X < clip.X || ring.Right() > clip.Right() || ring.Y < clip.Y || ring.Bottom() > clip.Bottom() {
		ring, radius = d.rect, d.radius()
	}
	c.Border(ring, radius, width, n.u.Theme.Focus.Fade(d.focus))
}
