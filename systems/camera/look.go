package camera

import (
	"cmp"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/vec"
)

// Look lets the player turn its camera's [Chase], which then orbits, or its [FirstPerson].
// The zero Look turns by the right stick, and by a drag of a finger or the mouse.
//
// Pointers are this machine's, so in an online game the camera must be an [ecs.LocalEntity].
type Look struct {
	// Mouse has a click lock the pointer, after which moving the mouse turns the camera.
	// Escape frees it, and so does a pause.
	Mouse bool
	// NoDrag leaves drags to the game.
	NoDrag bool
	// Axis, if set, is the action of a Player that turns the camera, in place of any right stick.
	Axis   input.Action
	Player int
	// Sensitivity multiplies every turn; zero means 1. At 1, a full stick turns 150° in
	// a second, the mouse 1° in 7 pixels, and a drag twice that.
	Sensitivity float32
	// InvertY has a push away from the player look down.
	InvertY bool
	// MinPitch and MaxPitch limit how far down the camera looks, in radians. With both
	// zero, a Chase goes from 20° up to 80° down, and a FirstPerson 88° each way.
	MinPitch, MaxPitch float32
	// Nearest and Farthest, unless zero, let the wheel change a Chase's Distance between them.
	Nearest, Farthest float32
}

// Describe has it bring a Transform.
func (*Look) Describe() ecs.Description { return rig[Look]() }

const (
	degree     = math.Pi / 180
	stickTurn  = 150 * degree / peteca.TickRate // in a tick, which slow motion does not stretch
	mouseTurn  = degree / 7
	dragTurn   = 2 * mouseTurn
	wheelZoom  = 0.12 // for each notch, as a logarithm
	swingDelay = 1500 * time.Millisecond
)

var lookers = ecs.NewQuery[struct {
	*Look
	Orbit *Chase       `ecs:"optional"`
	Eyes  *FirstPerson `ecs:"optional"`
}]()

func look(w *ecs.World) {
	for e, c := range lookers.Each(w) {
		if !c.valid(w, e) {
			continue
		}
		turn := c.read(w)
		if rig := c.Eyes; rig != nil {
			c.apply(turn, &rig.Yaw, &rig.Pitch, -88*degree, 88*degree)
		} else if rig := c.Orbit; rig != nil {
			c.apply(turn, &rig.Yaw, &rig.Pitch, -20*degree, 80*degree)
			c.orbit(w, rig, turn)
		}
	}
}

// read returns how far the player has turned in this tick, to the right and down.
func (l *Look) read(w *ecs.World) mgl32.Vec2 {
	in := peteca.Input(w)
	stick := in.KeyAxis(input.RightStick())
	if l.Axis != "" {
		stick = in.Player(l.Player).Axis(l.Axis)
	}
	turn := vec.Scale(stick, stickTurn)
	if l.Mouse {
		peteca.LockPointer(w)
		turn = vec.AddScaled(turn, in.Motion(), mouseTurn)
	}
	if drag, ok := in.Drag(); ok && !l.NoDrag {
		turn = vec.AddScaled(turn, drag.Delta, dragTurn)
	}
	if l.InvertY {
		turn[1] = -turn[1]
	}
	return vec.Scale(turn, cmp.Or(l.Sensitivity, 1))
}

func (l *Look) apply(turn mgl32.Vec2, yaw, pitch *float32, least, most float32) {
	if l.MinPitch != 0 || l.MaxPitch != 0 {
		least, most = l.MinPitch, l.MaxPitch
	}
	if turn[0] != 0 {
		*yaw = float32(math.Remainder(float64(*yaw-turn[0]), 2*math.Pi))
	}
	// A pitch that the game has put past a limit stays, and can only come back.
	*pitch = mgl32.Clamp(*pitch+turn[1], min(least, *pitch), max(most, *pitch))
}

func (l *Look) orbit(w *ecs.World, c *Chase, turn mgl32.Vec2) {
	if turn != (mgl32.Vec2{}) {
		c.unswung = swingDelay
	}
	if notches := peteca.Input(w).Wheel().Y(); notches != 0 && l.Farthest > 0 {
		c.Distance = mgl32.Clamp(c.Distance*peteca.Exp(wheelZoom*mgl32.Clamp(notches, -99, 99)), l.Nearest, l.Farthest)
	}
}

func (l *Look) valid(w *ecs.World, entity ecs.Entity) bool {
	var check setting.Check
	check.Amount("Sensitivity", l.Sensitivity)
	check.Finite("MinPitch", l.MinPitch)
	check.Amount("MaxPitch less its MinPitch", l.MaxPitch-l.MinPitch)
	check.Amount("Farthest", l.Farthest)
	check.Within("Nearest", l.Nearest, l.Farthest, "from 0 to its Farthest")
	check.Within("Player", float32(l.Player), input.MaxPlayers-1, "from 0 to 7")
	return check.Passes(w, entity, "camera.Look")
}
