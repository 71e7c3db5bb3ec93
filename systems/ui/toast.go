package ui

import (
	"slices"
	"time"

	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui/internal/flex"
)

// Notice is a message that shows for a while and takes no input.
type Notice struct {
	Text     string
	Icon     Icon
	Color    render.Color  // of the icon and the border
	Duration time.Duration // zero is long enough to read it
}

type toast struct {
	Notice
	ticksLeft int32
}

// Toast shows a short message for a while, and has screen readers say it. Call
// it once, from any system. One that is already showing stays longer.
func (u *UI) Toast(message string) { u.Notify(Notice{Text: message}) }

// Notify is [UI.Toast] with more to choose.
func (u *UI) Notify(n Notice) {
	const least, perByte = 1400 * time.Millisecond, 35 * time.Millisecond
	if n.Duration == 0 {
		n.Duration = least + time.Duration(len(n.Text))*perByte
	}
	s, fresh := u.state, toast{n, ticks(n.Duration)}
	if at := slices.IndexFunc(s.toasts, func(t toast) bool { return t.Text == n.Text }); at >= 0 {
		s.toasts[at] = fresh
		return
	}
	s.toasts = append(s.toasts, fresh)
	s.toasts = slices.Delete(s.toasts, 0, max(0, len(s.toasts)-max(1, u.Theme.MaxToasts)))
	u.Announce(n.Text)
}

// ClearToasts takes every toast away, as when a game restarts.
func (u *UI) ClearToasts() { u.state.toasts = u.state.toasts[:0] }

func (u *UI) buildToasts() {
	s, t := u.state, &u.Theme
	s.toasts = slices.DeleteFunc(s.toasts, func(t toast) bool { return t.ticksLeft < -leaveTicks })
	if len(s.toasts) == 0 {
		return
	}
	stack := u.Anchor(t.ToastAnchor).Key("toasts").Margin(t.ToastMargin, t.Margin)
	stack.data().layer = toastLayer
	slide := 12 * (float32(t.ToastAnchor.alignments()[flex.Y]) - float32(flex.Center))
	stack.Do(func() {
		for i := range s.toasts {
			toast := &s.toasts[i]
			n := u.words(platform.RoleStatus, toast.Text).Enter(0, slide).Show(toast.ticksLeft > 0).With(bubble)
			n.Icon(toast.Icon).MaxWidth(520).Pad(11, 20).Radius(21).TextAlign(Center)
			if toast.Color.A > 0 {
				n.Border(1.5, toast.Color)
				n.data().iconInk = toast.Color
			}
			n.With(t.Toast)
			toast.ticksLeft--
		}
	})
}

// bubble is the look that toasts and tooltips share. It is dark in every theme.
func bubble(n Node) {
	n.Fill(render.Hex(0x0a0d14).Fade(0.92)).Color(render.White).Border(1, render.White.Fade(0.16))
	n.Shadow(10, 4, n.u.Theme.Shadow)
}
