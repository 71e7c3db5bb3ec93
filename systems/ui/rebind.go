package ui

import (
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
)

// listenSeconds is how long a widget waits for a key. No key can cancel, as each can be chosen.
const listenSeconds = 5

// Rebinding is [Plugin] for a game that has a [UI.KeyBinding]. It keeps the keys that
// players choose between runs, in the save "controls".
func Rebinding(app *peteca.App) {
	app.Use(Plugin)
	ecs.Attach(app.World, new(rebinds))
	peteca.Persist(app, storage.Format[keptControls]{Name: "controls"})
	app.OnStart(func(w *ecs.World) {
		peteca.Input(w).Choices = slices.Clone(ecs.Resource[keptControls](w).Choices)
	})
	app.On(peteca.First, listenForKey).Before(takeInput)
	app.On(peteca.Last, keepControls)
}

// rebinds marks a world that has the plugin.
type rebinds struct{}

type keptControls struct{ Choices []input.Choice }

// listening is the widget that waits for a key, and the labels that widgets have given to actions.
type listening struct {
	button    id
	player    int
	control   input.Control
	ticksLeft int32
	shown     bool // it was built in the last tick
	chosen    id   // the button whose key came in this tick
	labels    []actionLabel
}

type actionLabel struct {
	action input.Action
	label  string
}

func (*listening) Describe() ecs.Description {
	return ecs.About[listening]{Class: ecs.Local, Name: "ui.listening"}
}

func listenForKey(w *ecs.World) {
	l, in := ecs.Resource[listening](w), peteca.Input(w)
	if l.chosen = 0; l.button == 0 {
		return
	}
	touched := slices.ContainsFunc(in.Raw.Pointers, func(p input.Pointer) bool { return p.Pressed && p.ID != input.Mouse })
	if l.ticksLeft--; !l.shown || l.ticksLeft < 0 || in.FocusLost || touched {
		l.button = 0
		return
	}
	l.shown = false
	if k := in.Player(l.player).TakePress(); k != input.NoKey {
		in.Player(l.player).Choose(l.control, k)
		l.chosen, l.button = l.button, 0
	}
	in.CaptureKeyboard()
}

func keepControls(w *ecs.World) {
	if kept, now := ecs.Resource[keptControls](w), peteca.Input(w).Choices; !slices.Equal(kept.Choices, now) {
		kept.Choices = slices.Clone(now)
		peteca.SaveNow(w)
	}
}

// KeyBinding lets a player choose the key for an action, or the four of an axis. It shows
// those of the device that the player used last. After a click it takes the next key,
// mouse button or gamepad button, whichever that is, or gives up after five seconds. It
// says when a key does something else too, and has a button that brings back the game's keys.
// It panics without [Rebinding].
func (u *UI) KeyBinding(label string, p input.Player, a input.Action) Node {
	if ecs.Attached[rebinds](u.world) == nil {
		panic("ui: a KeyBinding needs its plugin, which keeps the keys between runs: call app.Use(ui.Rebinding)")
	}
	b := binder{UI: u, listening: ecs.Resource[listening](u.world), who: p}
	b.remember(a, label)
	n := u.Column().Role(platform.RoleGroup, label).Key(u.Sprintf("%s %d", string(a), p.Index())).seal().Gap(6).Disabled(!p.Local())
	var ways [input.SwipeDown + 1]bool
	for c := range p.Controls(a) {
		ways[c.Way] = true
	}
	n.Do(func() {
		u.Row().MinSize(0, u.Theme.Target).Do(func() {
			u.add().Grow().data().text = label
			if p.HasChosen(a) && u.IconButton(IconRestart, u.Sprintf(u.Theme.Keys.Reset, label)).Quiet().Clicked() {
				p.Unchoose(a)
				b.changed, b.refocus = true, true
			}
			if ways[input.NoSwipe] {
				b.button(input.Control{Action: a}).MinSize(3.5*u.Theme.Target, u.Theme.Target)
			}
		})
		if slices.Contains(ways[input.SwipeLeft:], true) {
			u.Grid(2).Do(func() { b.wayButtons(a, ways[:]) })
		}
		b.conflicts(a)
	})
	n.data().changed = b.changed
	return n
}

// binder builds one [UI.KeyBinding].
type binder struct {
	*UI
	listening *listening
	who       input.Player
	changed   bool
	refocus   bool // the button that has the focus is about to go
}

func (b *binder) wayButtons(a input.Action, ways []bool) {
	for _, way := range [...]input.Direction{input.SwipeUp, input.SwipeDown, input.SwipeLeft, input.SwipeRight} {
		if ways[way] {
			b.button(input.Control{Action: a, Way: way})
		}
	}
}

func (b *binder) remember(a input.Action, label string) {
	l := b.listening
	if i := slices.IndexFunc(l.labels, func(known actionLabel) bool { return known.action == a }); i >= 0 {
		l.labels[i].label = label
	} else {
		l.labels = append(l.labels, actionLabel{a, label})
	}
}

// name returns the label of a control's widget, or else the name of its action.
func (b *binder) name(c input.Control) string {
	name := string(c.Action)
	for _, known := range b.listening.labels {
		if known.action == c.Action {
			name = known.label
		}
	}
	if c.Way == input.NoSwipe {
		return name
	}
	return b.Sprintf("%s %s", name, b.Theme.Keys.Ways[c.Way-input.SwipeLeft])
}

func (b *binder) button(c input.Control) Node {
	l, t := b.listening, &b.Theme
	n := b.Button(b.name(c)).Lines(1).Pad(6, t.Gap)
	self, shown := n.data().id, b.keyNames(c)
	n.Icon([...]Icon{input.SwipeLeft: IconLeft, input.SwipeRight: IconRight, input.SwipeUp: IconUp, input.SwipeDown: IconDown}[c.Way])
	if b.refocus && b.state.keysOn {
		n.Focus()
	}
	if b.refocus = false; n.Clicked() {
		l.button, l.player, l.control, l.ticksLeft = self, b.who.Index(), c, listenSeconds*peteca.TickRate
		b.Announce(b.Sprintf(t.Keys.Listening, listenSeconds))
	}
	if _, conflict := b.who.Conflict(c); l.button == self && n.enabled() {
		l.shown, shown = true, b.Sprintf(t.Keys.Listening, 1+max(l.ticksLeft-1, 0)/peteca.TickRate)
		n.Primary().Icon("")
	} else if conflict {
		n.Border(2, t.Warning)
	}
	if l.chosen == self {
		b.changed = true
		b.Announce(b.Sprintf("%s: %s", b.name(c), shown))
	}
	n.data().text, n.data().value = shown, shown
	return n
}

// keyNames lists a control's keys on the kind of device that the player used last.
func (b *binder) keyNames(c input.Control) (names string) {
	last := b.who.LastDevice()
	if last == 0 {
		last = b.in.LastDevice()
	}
	for k := range b.who.KeysOf(c) {
		switch {
		case k.Device().Has(input.AnyPad) != last.Has(input.AnyPad):
		case names == "":
			names = b.KeyName(k)
		default:
			names = b.Sprintf("%s / %s", names, b.KeyName(k))
		}
	}
	if names == "" {
		return "—"
	}
	return names
}

func (b *binder) conflicts(a input.Action) {
	words := &b.Theme.Keys
	for c := range b.who.Controls(a) {
		other, found := b.who.Conflict(c)
		if !found {
			continue
		}
		use := b.name(other.Control)
		if other.Player != b.who.Index() {
			use = b.Sprintf(words.OtherPlayer, use, other.Player+1)
		}
		b.Caption(b.Sprintf(words.Conflict, b.KeyName(other.Key), use)).Icon(IconWarning).Color(b.Theme.Warning).Self(End).Live()
	}
}
