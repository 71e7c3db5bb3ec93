package escape

import (
	"fmt"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/escape/internal/art"
	"github.com/peteca-engine/peteca/games/escape/internal/room"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/inventory"
	"github.com/peteca-engine/peteca/systems/pick"
)

const (
	shakeTime = 450 * time.Millisecond
	exitTime  = 2200 * time.Millisecond
)

// uses lists what each item is for. An item works on the larger thing that holds
// its mark too, so that nobody need zoom first.
var uses = [...]struct {
	item  inventory.Item
	thing room.Thing
}{
	{keyItem, room.Door}, {keyItem, room.Keypad}, {keyItem, room.Cover},
	{photoItem, room.Board},
	{lensItem, room.Drawer + 2}, {lensItem, room.Card + room.Thing(tinyFigure)},
}

// caseEvents returns nothing once the detective is on his way out. Its callers run
// in every state, or his last actions would wait for them, and land in the next case.
func caseEvents[T any](w *ecs.World) []T {
	if peteca.State[phase](w) != investigating {
		return nil
	}
	return ecs.Events[T](w)
}

func followTaps(w *ecs.World) {
	d := detectiveOf(w)
	for _, tap := range caseEvents[pick.Tapped](w) {
		switch steps := d.stepsTo(tap.At); {
		case d.moving() && (tap.Entity == 0 || d.Zoom != wholeWall):
			// The second half of a double click must not land on what is zooming into view.
		case steps != 0:
			d.turn(steps)
		default:
			d.touch(tap.Entity)
		}
	}
}

// touch tries the selected item on an entity, or else examines it. Zero is the bare room.
func (d detective) touch(e ecs.Entity) {
	d.Stray = true
	if inventory.UseOn(d.w, d.entity, d.markOf(e)) {
		return
	}
	if t, ok := d.thingAt(e); ok {
		d.examine(t)
	}
}

// markOf returns the mark of an entity of the room, or zero if it has none.
func (d detective) markOf(thing ecs.Entity) ecs.Entity {
	for e, m := range ecs.Each[mark](d.w) {
		if d.things[m.Of] == thing {
			return e
		}
	}
	return 0
}

func (d detective) examine(t room.Thing) {
	if t >= room.Button && t <= room.Erase {
		d.press(t)
		return
	}
	sound, message := paperSound, d.describe(t)
	switch t {
	case room.Key:
		d.take(keyItem, &d.KeyTaken)
	case room.Lens:
		d.take(lensItem, &d.LensTaken)
	case room.LostPhoto:
		d.take(photoItem, &d.PhotoTaken)
	case room.Plant:
		if !d.PlantMoved {
			d.PlantMoved, sound = true, slideSound
		}
	case room.Board:
		d.BoardSeen = true
	case room.Drawer, room.Drawer + 1, room.Drawer + 2:
		d.Opened[t-room.Drawer], sound = true, slideSound
	case room.Door, room.Cover:
		sound = thudSound
	case room.Exit:
		d.Pause, d.Lasted, sound = peteca.After(exitTime), peteca.Clock(d.w).Elapsed-d.Began, whooshSound
		peteca.SetState(d.w, leaving)
	}
	if room.CloseUp(t) != (camera.CloseUp{}) {
		d.Zoom = t
	}
	d.say(message)
	peteca.Audio(d.w).Play(sound)
}

// describe returns what the detective thinks of a thing, as it is before he touches it.
func (c *caseFile) describe(t room.Thing) string {
	switch {
	case t >= room.Photo && t < room.Card:
		return fmt.Sprintf(photoMessage, ordinals[t-room.Photo], figureNames[c.Thread[t-room.Photo]])
	case t == cardOf(tinyFigure) && !c.Magnified:
		return tinyMessage
	case t >= room.Card && t < room.Numeral:
		f := art.Figure(t - room.Card)
		return fmt.Sprintf(cardMessage, figureNames[f], c.Digits[f])
	case t == room.Keypad && c.DoorOpen:
		return hintExit
	}
	later := t == room.Plant && c.PlantMoved || t == room.Keypad && c.Unlocked || t == room.Board && c.Pinned ||
		t == room.Outline && c.PhotoTaken || t == room.Drawer && c.LensTaken || t == room.Drawer+2 && c.Magnified
	if later {
		return thingWords[t].later
	}
	return thingWords[t].first
}

func (d detective) take(item inventory.Item, taken *bool) {
	if !*taken {
		*taken = inventory.Add(d.w, d.entity, item, 1) == 0
	}
}

// selectNext selects each item in turn, and then none.
func selectNext(w *ecs.World) {
	if !peteca.Input(w).Pressed(nextItem) {
		return
	}
	d := detectiveOf(w)
	slot, _ := d.pockets().Selection()
	slot++
	for slot < slots && d.pockets().Slots[slot].Count == 0 {
		slot++
	}
	inventory.Toggle(w, d.entity, slot)
}

func noteSelection(w *ecs.World) {
	for _, selected := range caseEvents[inventory.Selected](w) {
		switch d := detectiveOf(w); {
		case selected.Item != inventory.Item{}:
			d.say(fmt.Sprintf(selectedMessage, itemName(selected.Item)))
			d.Stray, d.InHand = true, true
			peteca.Audio(w).Play(clickSound)
		case d.InHand && d.Zoom != wholeWall:
			d.say(d.describe(d.Zoom))
		case d.InHand:
			d.Reading, d.InHand = peteca.Timer{}, false
		}
	}
}

func judgeUses(w *ecs.World) {
	d := detectiveOf(w)
	for _, use := range caseEvents[inventory.Used](w) {
		switch {
		case !use.Accepted:
			inventory.Deselect(w, d.entity)
			d.refuse(fmt.Sprintf(wrongItemMessage, itemName(use.Item)))
		case use.Item == keyItem:
			d.Unlocked = true
			d.succeed(room.DoorWall, room.Keypad, unlockedMessage)
		case use.Item == photoItem:
			d.Pinned, d.BoardSeen = true, true
			d.succeed(room.SceneWall, room.Board, pinnedMessage)
		case use.Item == lensItem:
			d.Magnified, d.Opened[2] = true, true
			d.succeed(room.DeskWall, room.Drawer+2, magnifiedMessage+d.describe(cardOf(tinyFigure)))
		}
	}
}

// succeed shows the result of a solved puzzle, even if the player has just turned away.
func (d detective) succeed(wall room.Wall, zoom room.Thing, message string) {
	d.Steps += int(wall - d.wall())
	d.Zoom, d.Stray = zoom, true
	d.say(message)
	peteca.Audio(d.w).Play(chordSound)
}

func (d detective) refuse(message string) {
	size := float32(0.05)
	if d.Zoom != wholeWall {
		size = room.CloseUp(d.Zoom).Size.Y() * 0.02
	}
	camera.Shake(d.w, d.camera, size, shakeTime)
	d.say(message)
	peteca.Audio(d.w).Play(thudSound)
}

func walkOut(w *ecs.World) {
	d := detectiveOf(w)
	if d.Zoom = room.Exit; d.Pause.Advance(peteca.Clock(w).Step) {
		peteca.SetState(w, escaped)
		peteca.Audio(w).Play(chordSound)
	}
}
