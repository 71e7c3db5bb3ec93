package input_test

import (
	"slices"
	"testing"

	"github.com/peteca-engine/peteca/platform/input"
)

var jump = input.Control{Action: "jump"}

func TestKeysAreNamedByTheLayout(t *testing.T) {
	r := newRig()
	for k, char := range map[input.Key]rune{input.KeyW: 'z', input.KeySemicolon: 'ç', input.KeyM: ',', input.Key1: '&', input.KeyD: 'в', input.KeyS: 's'} {
		r.Label(k, char)
	}
	r.Key(input.KeyW, input.Press)
	in := r.step()
	for k, want := range map[input.Key]string{
		input.KeyW: "Z", input.KeySemicolon: "Ç", input.KeyM: ",", input.Key1: "1", input.KeyD: "D", input.KeyS: "S", input.Letter('w'): "W",
		input.KeySlash: "/", input.KeyCapsLock: "Caps Lock", input.KeyF12: "F12", input.KeyNumpadDecimal: "Num .", input.PadRightStickDown: "Right stick ↓",
	} {
		if got := in.KeyName(k); got != want {
			t.Errorf("%v is named %q, want %q", k, got, want)
		}
	}
	if !in.KeyPressed(input.KeyW) || in.KeyPressed(input.KeyM) || len(r.tick.Keys) != 4 {
		t.Errorf("the labels changed the presses, or more than the news came: %v", r.tick.Keys)
	}
	if r.Label(input.KeyW, 'w'); r.step().KeyName(input.KeyW) != "W" || !in.KeyDown(input.KeyW) {
		t.Error("a change of layout was missed, or let the key go")
	}
}

func TestAChoiceStaysWithItsHalfOfTheKeyboard(t *testing.T) {
	r := newRig()
	r.in.Bind("jump", input.KeySpace, input.KeyEnter, input.PadA)
	r.in.AllowJoining("jump", 3)
	r.in.Player(0).Use(input.KeyboardRight)
	r.in.Player(0).Choose(jump, input.KeyB)
	r.in.Player(0).Leave()

	r.in.Player(0).Use(input.Pad(0))
	r.Key(input.KeyB, input.Press)
	r.step()
	r.Key(input.KeyB, input.Release)
	r.step()
	r.Key(input.KeyB, input.Press)
	in := r.step()
	if in.Player(1).Devices() != input.KeyboardRight || !in.Player(1).Pressed("jump") || !in.Pressed("jump") || in.Player(0).Down("jump") {
		t.Errorf("the key did not join and work the right half alone: player 1 has %b", in.Player(1).Devices())
	}
	r.Key(input.KeyB, input.Release)
	r.Key(input.KeyEnter, input.Press)
	if r.step().Down("jump") {
		t.Error("the key that was replaced still works")
	}
}

func TestAKeyThatIsTakenNeitherRepeatsNorComesUp(t *testing.T) {
	r := newRig()
	r.Key(input.KeyW, input.Press)
	if k := r.step().Player(0).TakePress(); k != input.KeyW || r.in.AnyPressed() {
		t.Fatalf("took %v, and left a press: %t", k, r.in.AnyPressed())
	}
	for _, phase := range []input.Phase{input.Repeat, input.Release} {
		r.Key(input.KeyW, phase)
		if in := r.step(); in.Raw.Repeated(input.KeyW) || in.Raw.Repeated(input.Letter('w')) || in.Down("jump") || in.Released("jump") {
			t.Errorf("phase %d got through", phase)
		}
	}
}

func TestAMatchHasTheChoicesOfWhoeverPlaysAlone(t *testing.T) {
	r := newRig()
	r.in.Player(0).Choose(jump, input.KeyJ)
	r.in.Player(0).Choose(jump, input.PadY)
	r.in.Apply(&input.Tick{Match: input.Match{Online: true, Local: 2, Players: [input.MaxPlayers]input.PlayerInput{2: input.Idle(input.Present)}}})
	if keys := r.in.LocalPlayer().Keys("jump"); !slices.Equal(keys, []input.Key{input.KeyJ, input.PadY}) {
		t.Errorf("the keys are %v", keys)
	}
}

func TestALetterConflictsWithThePlaceThatBearsIt(t *testing.T) {
	r := newRig()
	r.in.Bind("mute", input.Letter('m'))
	r.Label(input.KeySemicolon, 'm')
	p := r.step().Player(0)
	if c, found := p.Conflict(jump); found {
		t.Errorf("the game's own W is a conflict: %v", c)
	}
	p.Choose(jump, input.KeySemicolon)
	if c, _ := p.Conflict(jump); c.Action != "mute" {
		t.Errorf("the conflict is %+v", c)
	}
}
