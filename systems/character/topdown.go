package character

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/character/internal/sweep"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

// TopDown makes an entity walk in a 2D game that is seen from above, and has no
// gravity. The entity needs a [physics.Character] body. It slides along walls and
// round small corners, and pushes dynamic bodies. The game may set the body's
// Velocity at any time, for a dash or a knock-back.
type TopDown struct {
	Speed float32 // units a second
	// Acceleration is in units a second squared: zero is at once, and less is never.
	// Friction, unless zero, takes its place while Move is zero.
	Acceleration, Friction float32
	// CornerSlip is how far it goes aside to pass a corner, such as a door's frame.
	// Zero is a fifth of its width, and less is none.
	CornerSlip float32

	// Move is for the game to set, as an input axis gives it. A length over 1 counts as 1.
	Move mgl32.Vec2

	// Wall is what was last in its way in this tick, or zero.
	Wall ecs.Entity
	// Crusher is the body that it is caught in, or zero. See [Crushed].
	Crusher ecs.Entity
}

// Describe has it bring a Transform. Its body is for the game to shape.
func (*TopDown) Describe() ecs.Description {
	return ecs.About[TopDown]{Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "character.Plugin"}
}

type topDown struct {
	*TopDown
	*physics.Body
}

var topDownQuery = ecs.NewQuery[topDown]()

func (t topDown) steer(dt float32) {
	rate := t.Acceleration
	if t.Move == (mgl32.Vec2{}) {
		rate = cmp.Or(t.Friction, rate)
	}
	wanted := vec.Scale(t.Move, t.Speed/max(1, vec.Len(t.Move)))
	if gap, most := wanted.Sub(t.Velocity), mostChange(rate, dt); vec.Len(gap) > most {
		wanted = vec.AddScaled(t.Velocity, gap, most/vec.Len(gap))
	}
	t.Velocity = wanted
}

func (t *TopDown) move(m *mover2D) {
	t.Wall = 0
	for c := range physics.Contacts(m.w, m.entity) {
		if sweep.Dynamic(m.w, c.B) {
			t.Wall = c.B
		}
	}
	pulled := m.jointed || t.Wall != 0
	if pulled {
		m.yield()
	}
	m.escape(&t.Crusher, func(physics.Hit) bool { return false })
	if !pulled {
		t.slide(m)
	}
}

func (t *TopDown) slide(m *mover2D) {
	wanted, reach := m.velocity, orShare(t.CornerSlip, m.Size()[0], 1.0/5)
	by, seconds := vec.Scale(wanted, m.dt), m.dt
	var last mgl32.Vec2
	for range sweep.MostTurns {
		hit, blocked := m.Advance(by)
		if !blocked {
			return
		}
		by, seconds = vec.Scale(by, hit.Left), float32(seconds*hit.Left)
		if sweep.Dynamic(m.w, hit.Entity) {
			reach = 0
		}
		if headOn := vec.Dot(vec.Normalize(by), hit.Normal) < -0.9; headOn {
			var slipped bool
			if by, slipped = m.Slip(by, hit.Normal, reach); slipped {
				continue
			}
		}
		if t.Wall = hit.Entity; m.rebound(hit.Hit) {
			return
		}
		face := m.Face(hit.Hit, wanted)
		by = sweep.Along(by, hit.Normal)
		cornered := last != (mgl32.Vec2{}) && (vec.Dot(by, last) < -m.Slop/100 || vec.Len(by) < m.Slop/100)
		if (cornered || face != hit.Normal) && m.Skirt(vec.Scale(wanted, seconds), face, reach) {
			m.velocity = sweep.Along(wanted, face)
			return
		}
		if m.velocity = vec.AddScaled(m.velocity, hit.Normal, m.approach(hit.Hit)); cornered {
			m.velocity = mgl32.Vec2{}
			return
		}
		last = hit.Normal
	}
}

func (t *TopDown) valid(w *ecs.World, entity ecs.Entity) bool {
	var check setting.Check
	check.Amount("Speed", t.Speed)
	check.Number("Acceleration", t.Acceleration)
	check.Number("Friction", t.Friction)
	check.Finite("CornerSlip", t.CornerSlip)
	check.Vec2("Move", t.Move)
	return check.Passes(w, entity, "character.TopDown")
}
