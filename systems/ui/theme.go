package ui

import "github.com/peteca-engine/peteca/render"

// Theme is the colours, measures and styles that widgets start from. Begin
// with [Dark] or [Light], and change what the game needs.
type Theme struct {
	Background render.Color // for the game to clear to, and the inside of fields
	Surface    render.Color // panels and dialogs
	Raised     render.Color // buttons
	Outline    render.Color
	Text       render.Color
	Muted      render.Color // secondary text
	Accent     render.Color
	OnAccent   render.Color // text on the accent
	Success    render.Color
	Warning    render.Color
	Danger     render.Color
	Focus      render.Color // the focus ring
	Scrim      render.Color // over what is behind a modal
	Shadow     render.Color

	TextSize float32
	Radius   float32 // of a control; panels are rounder
	Gap      float32 // between the children of a row or a column
	Pad      float32 // inside a panel
	Margin   float32 // between an anchor and the edge of the window
	Target   float32 // the least height of a control

	// Each style, unless nil, is applied over a widget's usual looks.
	Panel, Heading, Badge          Style
	Button, Primary, Field         Style
	Modal, Toast, Tooltip, Touched Style // Touched is for touch buttons and joysticks

	// Toasts gather at ToastAnchor, ToastMargin away from the top or the
	// bottom. A new one pushes out the oldest past MaxToasts.
	ToastAnchor Anchor
	ToastMargin float32
	MaxToasts   int

	// CloseLabel names the button that closes a dialog or a drawer.
	CloseLabel string
	// Keys is the words of key bindings and prompts.
	Keys KeyWords
}

// Dark returns the default theme: slate, with a blue accent.
func Dark() Theme {
	return Theme{
		Background: render.Hex(0x0e1118),
		Surface:    render.Hex(0x181d29),
		Raised:     render.Hex(0x272e40),
		Outline:    render.White.Fade(0.1),
		Text:       render.Hex(0xeef1f8),
		Muted:      render.Hex(0x9aa4bb),
		Accent:     render.Hex(0x4f6ef2),
		OnAccent:   render.White,
		Success:    render.Hex(0x3ecf8e),
		Warning:    render.Hex(0xf5b440),
		Danger:     render.Hex(0xf0566a),
		Focus:      render.Hex(0xffd166),
		Scrim:      render.Hex(0x05070c).Fade(0.66),
		Shadow:     render.Black.Fade(0.45),

		TextSize: 16, Radius: 10, Gap: 8, Pad: 16, Margin: 16, Target: 44,
		ToastAnchor: Bottom, ToastMargin: 32, MaxToasts: 3,
		CloseLabel: "Close", Keys: englishKeyWords(),
	}
}

// Light returns a theme of white surfaces and dark text.
func Light() Theme {
	t, ink := Dark(), render.Hex(0x1b2437)
	t.Background, t.Surface, t.Raised = render.Hex(0xf1f4f9), render.White, render.Hex(0xe9edf5)
	t.Text, t.Muted, t.Outline = ink, render.Hex(0x5a6680), ink.Fade(0.13)
	t.Accent, t.Focus = render.Hex(0x3d5ce0), render.Hex(0xd9480f)
	t.Success, t.Warning, t.Danger = render.Hex(0x14855a), render.Hex(0xb46a00), render.Hex(0xd12f47)
	t.Scrim, t.Shadow = ink.Fade(0.55), ink.Fade(0.2)
	return t
}
