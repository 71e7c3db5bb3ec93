package ui

import (
	"strings"

	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
)

// KeyWords is what [UI.KeyBinding] and [UI.Prompt] say. Each string is a format.
type KeyWords struct {
	Listening   string // with the seconds that are left
	Reset       string // with the widget's label
	Conflict    string // with the key, and its other use
	OtherPlayer string // with that use, and the player's number
	// Ways are the words for left, right, up and down.
	Ways [4]string
	// Names replaces those of [input.State.KeyName].
	Names map[input.Key]string
}

func englishKeyWords() KeyWords {
	return KeyWords{
		Listening: "Press a key… %d", Reset: "Reset %s", Conflict: "%s is also %s", OtherPlayer: "%s of player %d",
		Ways: [4]string{"left", "right", "up", "down"},
	}
}

// KeyName returns the theme's name for a key, or else [input.State.KeyName].
func (u *UI) KeyName(k input.Key) string {
	if name, ok := u.Theme.Keys.Names[k]; ok {
		return name
	}
	return u.in.KeyName(k)
}

// Prompt is the key for an action, or the keys of an axis, and then a label. It follows the
// device that the player used last, and is hidden for one with no such key, as the touch screen is.
func (u *UI) Prompt(label string, p input.Player, a input.Action) Node {
	keys, spoken := u.promptKeys(p, a)
	n := u.Row().Gap(4)
	if n.box().Hidden = spoken == ""; spoken == "" {
		return n
	}
	return n.Role(platform.RoleImage, u.Sprintf("%s: %s", label, spoken)).Do(func() {
		for _, k := range keys {
			if k != input.NoKey {
				u.keyCap(u.capName(k, keys), k.Device().Has(input.AnyPad))
			}
		}
		u.add().Margin(0, 0, 0, 3).Lines(1).data().text = label
	})
}

// promptKeys returns one key for an action, a stick or a gamepad's cross, and otherwise those of each way.
func (u *UI) promptKeys(p input.Player, a input.Action) (keys [4]input.Key, spoken string) {
	count := 0
	for c := range p.Controls(a) {
		if k := p.Prompt(c); k != input.NoKey {
			if keys[count], count = k, count+1; c.Way == input.NoSwipe {
				break
			}
		}
	}
	for _, whole := range [...]input.Directions{input.LeftStick(), input.RightStick(), input.DPad()} {
		if keys == [4]input.Key{whole.Up, whole.Left, whole.Down, whole.Right} {
			keys = [4]input.Key{3: whole.Right}
		}
	}
	for _, k := range keys {
		if k != input.NoKey && spoken == "" {
			spoken = u.capName(k, keys)
		} else if k != input.NoKey {
			spoken = u.Sprintf("%s %s", spoken, u.capName(k, keys))
		}
	}
	return keys, spoken
}

// capName leaves the arrow out where one way stands for a whole stick.
func (u *UI) capName(k input.Key, keys [4]input.Key) string {
	if keys[0] == input.NoKey {
		return strings.TrimSuffix(u.KeyName(k), " →")
	}
	return u.KeyName(k)
}

func (u *UI) keyCap(name string, round bool) {
	t := &u.Theme
	side := float32(t.TextSize*1.6) + 1
	n := u.add().MinSize(side, side).Pad(1, t.TextSize*0.4).TextSize(t.TextSize * 0.85).Bold().TextAlign(Center).Lines(1)
	n.Color(t.Surface).Fill(t.Text).Radius(t.TextSize*0.35).Shadow(0.5, 2, t.Muted.Darken(0.35)).data().text = name
	if round {
		n.Radius(Round)
	}
}
