// Package dragdrop moves items into zones, by dragging, by a tap on each, or by
// the keyboard: Enter picks up, the arrows choose a zone, Enter drops and
// Escape, or Enter before any arrow, puts back. An item snaps into a zone that accepts it, and otherwise
// flies home.
//
// An item and a zone are entities. In each tick the game gives each a node of
// its interface, with [Source] and [Target]; the node can be a card in a layout,
// or [ui.UI.Place] over anything else. The game draws an item at its
// [Item.Position], and applies its rules to the events [Picked] and [Dropped].
package dragdrop

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
	"github.com/peteca-engine/peteca/vec"
)

// Plugin moves the items, at the end of each tick.
func Plugin(app *peteca.App) {
	app.Use(ui.Plugin)
	app.World.Register(ecs.TypeOf[Item]())
	app.World.OnLoad(0, placeDrops)
	app.On(peteca.Last, carry, fly)
}

// Item is a component for something that can be dragged.
type Item struct {
	// Kind decides which zones accept it.
	Kind string
	// Locked keeps it from being picked up.
	Locked bool

	// The rest is the plugin's to write.
	Phase    Phase
	Position mgl32.Vec2 // of its middle, in the window
	Raised   float32    `ecs:"Lift"` // goes smoothly from 0 at home to 1 anywhere else
	Zone     ecs.Entity // that it is over or in, or else zero

	home    mgl32.Vec2   `ecs:"home"`
	from    mgl32.Vec2   `ecs:"from"`
	flight  peteca.Tween `ecs:"flight"`
	refocus bool         `ecs:"refocus"`
}

// Describe makes it local and saved, as it follows the window and the pointer.
func (*Item) Describe() ecs.Description {
	return ecs.About[Item]{Class: ecs.Local, Saved: true, Plugin: "dragdrop.Plugin"}
}

// Phase is where an item is on its way.
type Phase uint8

// The phases.
const (
	AtHome    Phase = iota
	Dragged         // a pointer holds it
	Carried         // picked up by a key or a tap, it waits for a zone to be chosen
	Returning       // flying home
	Snapping        // flying into its zone
	Placed
)

// Held reports whether the player has the item in hand.
func (i *Item) Held() bool { return i.Phase == Dragged || i.Phase == Carried }

// SendHome takes the item out of its zone, or out of the player's hand.
func (i *Item) SendHome() {
	i.Zone = 0
	i.takeOff(Returning, returnTime)
}

// Zone is a component for a place that holds one item.
type Zone struct {
	// Accepts is the kind of item that it takes. Empty takes any.
	Accepts string
	// Round makes it the ellipse inside its node.
	Round bool
	// Slack is how far outside it an item or a tap still counts as over it, in logical
	// pixels, when that is exactly on no zone.
	Slack float32
	// Outline, unless empty, is the polygon of what the player sees, in the window. Only
	// that is then exactly on the zone, and the rest of its node counts as Slack does.
	Outline []mgl32.Vec2 `ecs:"-"`

	// The rest is the plugin's to write.
	Rect     render.Rect // of its node
	Hovered  bool        // an item is held over it
	Welcomes bool        // and it would take that item
	Holds    ecs.Entity  // the item that is in it, or else zero
}

// Describe makes it local and saved, as it follows the window and the pointer.
func (*Zone) Describe() ecs.Description {
	return ecs.About[Zone]{Class: ecs.Local, Saved: true}
}

// Picked is the event of an item being picked up.
type Picked struct{ Item ecs.Entity }

// Dropped is the event of the player letting an item go, or tapping a zone or any
// spot that the interface does not take while it is carried.
type Dropped struct {
	Item     ecs.Entity
	Zone     ecs.Entity // zero if it was over none
	At       mgl32.Vec2 `ecs:"-"` // where its middle or the tap was, in the window
	Accepted bool
}

// placeDrops gives the drops that wait in a saved world the places of their items.
func placeDrops(f *ecs.File) error {
	drops := ecs.Events[Dropped](f.World)
	for i := range drops {
		if item, ok := ecs.Lookup[Item](f.World, drops[i].Item); ok {
			drops[i].At = item.Position
		}
	}
	return nil
}

// Canceled is the event of an item being put back: by Escape, by a second click
// on its source, because the system took the pointer away, or by loading a world
// that was saved with the item in hand.
type Canceled struct{ Item ecs.Entity }

const (
	snapTime   = 280 * time.Millisecond
	returnTime = 380 * time.Millisecond
	glideRate  = 16 // of a carried item between zones, and of Raised; see peteca.Damp
)

func (i *Item) takeOff(phase Phase, d time.Duration) {
	ease := peteca.EaseInOut
	if phase == Snapping {
		ease = peteca.EaseBack
	}
	i.Phase, i.from, i.flight = phase, i.Position, peteca.NewTween(0, 1, d, ease)
}

// fly moves the items that no pointer holds. It aims at where their nodes are
// now, so a window that changes size leaves nothing behind.
func fly(w *ecs.World) {
	still := ui.For(w).ReducedMotion()
	glide := peteca.Damp(0, 1, glideRate, 1.0/peteca.TickRate)
	if still {
		glide = 1
	}
	for _, item := range ecs.Each[Item](w) {
		goal, lift := item.home, float32(1)
		if zone, ok := ecs.Lookup[Zone](w, item.Zone); ok {
			goal = zone.Rect.Center()
		} else if item.Phase >= Snapping {
			item.SendHome() // its zone is gone
		}
		switch item.Phase {
		case AtHome:
			item.Position, lift = goal, 0
		case Placed:
			item.Position = goal
		case Carried:
			item.Position = vec.Lerp(item.Position, goal, glide)
		case Returning, Snapping:
			item.flight.Advance(peteca.TickDuration)
			item.land(goal, still || !item.flight.Running())
		}
		if item.Phase == Returning {
			item.Raised = min(item.Raised, 1-item.flight.Value())
		} else if item.Raised = peteca.Lerp(item.Raised, lift, glide); mgl32.Abs(item.Raised-lift) < 0.005 || lift == 0 {
			item.Raised = lift
		}
	}
}

// land moves a flying item on, and ends its flight if it has arrived.
func (i *Item) land(goal mgl32.Vec2, arrived bool) {
	switch {
	case !arrived:
		i.Position = vec.Lerp(i.from, goal, i.flight.Value())
	case i.Phase == Snapping:
		i.Position, i.Phase = goal, Placed
	default:
		i.Position, i.Phase, i.Raised = goal, AtHome, 0
	}
}
