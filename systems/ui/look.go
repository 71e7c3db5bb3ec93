package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/vec"
)

// look is the part of a node that the states blend.
type look struct {
	fill, wash, border, shadow render.Color
	ink, accent                render.Color // zero takes the parent's
	gradient                   int32        // 1 more than its index in UI.gradients
	borderWidth, radius        float32
	shadowBlur, shadowDrop     float32
	glass, opacity, scale      float32
	offset                     mgl32.Vec2
}

// The states that have a style, in the order in which they apply.
const (
	whenSelected = iota
	whenFocused
	whenHovered
	whenPressed
	whenDisabled
	lookStates
)

// Fill paints the node's background with a colour or a gradient.
func (n Node) Fill(brush render.Brush) Node {
	l := &n.data().look
	switch b := brush.(type) {
	case render.Color:
		l.fill, l.gradient = b, 0
	case render.Gradient:
		n.u.gradients = append(n.u.gradients, b)
		l.gradient = int32(len(n.u.gradients))
	}
	return n
}

// Border draws a line just inside the node's edge.
func (n Node) Border(width float32, color render.Color) Node {
	l := &n.data().look
	l.borderWidth, l.border = n.finite("Border", width), color
	return n
}

// Round is a radius that makes a circle or a capsule of any node.
const Round = 1e4

// Radius rounds the node's corners.
func (n Node) Radius(radius float32) Node {
	n.data().look.radius = n.number("Radius", radius)
	return n
}

// Shadow casts a shadow, blurred and dropped by so many logical pixels.
func (n Node) Shadow(blur, drop float32, color render.Color) Node {
	l := &n.data().look
	l.shadowBlur, l.shadowDrop, l.shadow = n.finite("Shadow", blur), n.finite("Shadow", drop), color
	return n
}

// Glass blurs what is behind the node. Give it a translucent fill too.
func (n Node) Glass(blur float32) Node { n.data().look.glass = n.finite("Glass", blur); return n }

// Opacity fades the node and its children as one, from 0 to 1.
func (n Node) Opacity(opacity float32) Node {
	n.data().look.opacity = n.finite("Opacity", opacity)
	return n
}

// Offset moves the node and its children after the layout, which it leaves alone.
func (n Node) Offset(dx, dy float32) Node {
	n.data().look.offset = mgl32.Vec2{n.finite("Offset", dx), n.finite("Offset", dy)}
	return n
}

// Scale draws the node and its children larger or smaller about its middle.
// Where it takes clicks does not change.
func (n Node) Scale(factor float32) Node { n.data().look.scale = n.finite("Scale", factor); return n }

// Color sets the colour of text and icons in the node and its children.
func (n Node) Color(color render.Color) Node { n.data().look.ink = color; return n }

// Accent replaces the theme's accent in the node and its children: the colour
// of a slider, a toggle, a gauge, a badge or a chosen tab.
func (n Node) Accent(color render.Color) Node { n.data().look.accent = color; return n }

// WhenHovered blends into a style while the mouse is over the node, in place
// of the usual highlight. The style of a state sets looks, not layout:
// fill, border, radius, shadow, glass, opacity, offset, scale and colours.
func (n Node) WhenHovered(style Style) Node {
	return n.trait(hoverable, true).when(whenHovered, style)
}

// WhenPressed blends into a style while the node is held down.
func (n Node) WhenPressed(style Style) Node { return n.when(whenPressed, style) }

// WhenFocused blends into a style while the node shows the focus. The ring is drawn too.
func (n Node) WhenFocused(style Style) Node { return n.when(whenFocused, style) }

// WhenSelected blends into a style while the node is [Node.Selected].
func (n Node) WhenSelected(style Style) Node { return n.when(whenSelected, style) }

// WhenDisabled applies a style while the node is [Node.Disabled], in place of the usual fading.
func (n Node) WhenDisabled(style Style) Node { return n.when(whenDisabled, style) }

func (n Node) when(state int, style Style) Node {
	n.keep().data().when[state] = style
	return n
}

// Painter draws a node's own picture, over its background and under its
// children. It runs when a frame is drawn, and must change nothing.
type Painter func(c *render.Canvas, p Painting)

// Painting is what a [Painter] has to go on.
type Painting struct {
	World *ecs.World
	Rect  render.Rect  // the node, in the canvas's coordinates
	Color render.Color // of its text
	Arg   int          // from [Node.Arg]
	// How far the node is into each state, from 0 to 1.
	Hover, Press, Selection float32
}

// Paint gives the node a picture drawn in code. A closure that captures
// variables allocates in every tick; a plain function with [Node.Arg] does not.
func (n Node) Paint(p Painter) Node { n.data().paint = p; return n }

// Arg hands a number to the node's [Painter], such as which portrait to draw.
func (n Node) Arg(arg int) Node { n.data().arg = arg; return n }

// blendStates moves the look towards the style of each state that the node is in.
func (n Node) blendStates() {
	d := n.data()
	amounts := [lookStates]float32{d.selection, d.focus, d.hover, d.press, 0}
	if d.traits.has(disabled) && !n.u.nodes[n.box().Parent].traits.has(disabled) {
		amounts[whenDisabled] = 1
	}
	for state, amount := range amounts {
		if amount == 0 {
			continue
		}
		base := d.look
		if style := d.when[state]; style != nil {
			style(n)
		} else {
			d.usualLook(state)
		}
		d.look = base.blend(&d.look, amount)
	}
}

func (d *node) usualLook(state int) {
	control := d.traits.has(pressable) && !d.traits.has(modal|slides|edits|draggable)
	switch {
	case state == whenDisabled:
		d.look.opacity *= 0.42
	case state == whenHovered && control:
		d.look.wash = d.look.ink.Fade(0.09)
	case state == whenPressed && control:
		d.look.wash = render.Black.Fade(0.16)
		d.look.offset[1]++
		d.look.shadowDrop /= 2
	}
}

func (l look) blend(to *look, t float32) look {
	if t >= 1 {
		return *to
	}
	l.fill, l.wash = mix(l.fill, to.fill, t), mix(l.wash, to.wash, t)
	l.border, l.shadow = mix(l.border, to.border, t), mix(l.shadow, to.shadow, t)
	l.ink, l.accent = mix(l.ink, to.ink, t), mix(l.accent, to.accent, t)
	l.borderWidth, l.radius = peteca.Lerp(l.borderWidth, to.borderWidth, t), peteca.Lerp(l.radius, to.radius, t)
	l.shadowBlur, l.shadowDrop = peteca.Lerp(l.shadowBlur, to.shadowBlur, t), peteca.Lerp(l.shadowDrop, to.shadowDrop, t)
	l.glass, l.opacity, l.scale = peteca.Lerp(l.glass, to.glass, t), peteca.Lerp(l.opacity, to.opacity, t), peteca.Lerp(l.scale, to.scale, t)
	l.offset = vec.Lerp(l.offset, to.offset, t)
	if t >= 0.5 {
		l.gradient = to.gradient
	}
	return l
}

// mix blends two colours. A transparent one takes the hue of the other, or the
// way between them would pass through grey.
func mix(from, to render.Color, t float32) render.Color {
	switch {
	case from.A == 0:
		return to.Fade(t)
	case to.A == 0:
		return from.Fade(1 - t)
	}
	return from.Mix(to, t)
}
