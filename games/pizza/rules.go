package pizza

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/ui"
	"github.com/peteca-engine/peteca/vec"
)

// Distances are in world units, from centre to centre on the ground.
const (
	startZ       = 10
	courierScale = 1.05
	courierSpeed = 4.6 // units a second

	strikeReach    = 2.8
	strikeCooldown = 500 * time.Millisecond

	zombieSight = 12
	zombieStop  = 2.2

	doorZ         = -10.6
	deliveryReach = 2.5
	// clearedPause is how long the delivery waits after the last kill, so that its status can be read.
	clearedPause = 1500 * time.Millisecond

	warningRange    = 3.6
	warningInterval = 7 * time.Second
	messageTime     = 1600 * time.Millisecond
)

var door = mgl32.Vec2{0, doorZ}

// horde is where each zombie starts, and its speed in units a second. At
// exactly 4 and 5 from the middle, the front pair would hide the rear pair.
var horde = [...]struct{ x, z, speed float32 }{{-3.9, -10, 0.75}, {3.9, -10, 0.7}, {-5.5, -16, 0.6}, {5.5, -16, 0.65}}

// mission is the resource that says how the delivery is going.
type mission struct {
	Kills     int
	Delivered bool
	Pause     peteca.Timer // holds the delivery back
}

// quiet is the resource that holds the next warning back.
type quiet struct{ peteca.Timer }

func (*quiet) Describe() ecs.Description { return ecs.About[quiet]{Class: ecs.Local} }

func missionOf(w *ecs.World) *mission { return ecs.Resource[mission](w) }

func (m *mission) cleared() bool { return m.Kills == len(horde) }

func (m *mission) status() string {
	switch {
	case m.Delivered:
		return deliveredStatus
	case m.cleared():
		return clearedStatus
	}
	return startStatus
}

func placeOf(w *ecs.World, e ecs.Entity) mgl32.Vec2 { return ecs.Get[components.Transform](w, e).XZ() }

// inTheOpen reports whether no scenery stands between two places.
func inTheOpen(w *ecs.World, from, to mgl32.Vec2) bool {
	const waist = 0.9
	_, blocked := physics3d.Raycast(w, mgl32.Vec3{from.X(), waist, from.Y()}, mgl32.Vec3{to.X(), waist, to.Y()}, figureLayer)
	return !blocked
}

// nearestZombie returns the nearest one that is less than a distance from the courier, and not behind a wall.
func nearestZombie(w *ecs.World, within float32) (nearest ecs.Entity, found bool) {
	from := placeOf(w, theCourier(w))
	for e := range ecs.Each[zombie](w) {
		at := placeOf(w, e)
		if distance := vec.Distance(at, from); distance < within && inTheOpen(w, from, at) {
			nearest, found, within = e, true, distance
		}
	}
	return nearest, found
}

func strikeNearest(w *ecs.World) {
	c, m := ecs.Get[courier](w, theCourier(w)), missionOf(w)
	c.Cooldown.Advance(peteca.Clock(w).Step)
	if !peteca.Input(w).Pressed(attack) || c.Cooldown.Running() {
		return
	}
	c.Cooldown = peteca.After(strikeCooldown)
	target, found := nearestZombie(w, strikeReach)
	switch {
	case found:
		face(w, placeOf(w, target))
		fell(w, target)
		say(w, killMessage)
		if m.Kills++; m.cleared() {
			m.Pause = peteca.After(clearedPause)
			peteca.Audio(w).Play(clearedSound)
		}
	case !m.Delivered: // a stray swing must not cut the good news short
		say(w, missMessage)
	}
	swing(w)
}

func warnOfZombies(w *ecs.World) {
	q := ecs.Resource[quiet](w)
	q.Advance(peteca.Clock(w).Step)
	if _, near := nearestZombie(w, warningRange); near && !q.Running() {
		q.Timer = peteca.After(warningInterval)
		say(w, warningMessage)
		peteca.Audio(w).Play(growlSound)
	}
}

// say shows a message, and keeps warnings from cutting it short.
func say(w *ecs.World, message string) {
	ui.For(w).Notify(ui.Notice{Text: message, Duration: messageTime})
	if q := ecs.Resource[quiet](w); q.Left < messageTime {
		q.Timer = peteca.After(messageTime)
	}
}

func deliverAtDoor(w *ecs.World) {
	m, at := missionOf(w), placeOf(w, theCourier(w))
	m.Pause.Advance(peteca.Clock(w).Step)
	if m.Delivered || !m.cleared() || m.Pause.Running() || vec.Distance(at, door) > deliveryReach {
		return
	}
	m.Delivered = true
	ui.For(w).Notify(ui.Notice{Text: deliveredMessage, Duration: 3 * messageTime})
	peteca.Audio(w).Play(deliveredSound)
	beginHandOver(w)
}
