package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

// dot is what the touch controls steer. Its position goes from -1 to 1.
type dot struct {
	Position mgl32.Vec2
	Glow     float32
}

func bindControls(w *ecs.World) {
	peteca.Input(w).BindAxis("move", input.WASD(), input.RightStick())
	peteca.Input(w).Bind("glow", input.KeyG, input.PadX)
}

func moveDot(w *ecs.World) {
	d, in, delta := ecs.Resource[dot](w), peteca.Input(w), peteca.Clock(w).Delta
	for axis, push := range in.Axis("move") {
		d.Position[axis] = mgl32.Clamp(d.Position[axis]+float32(1.5*push*delta), -1, 1)
	}
	if d.Glow = peteca.Damp(d.Glow, 0, 6, delta); in.Down("glow") {
		d.Glow = 1
	}
}

func touchPage(u *ui.UI, player input.Player) {
	section(u, "TWO FINGERS AT ONCE, OR KEYS", func() {
		u.Box().Height(380).Radius(10).Fill(render.Vertical(render.Hex(0x24406e), render.Hex(0x3f8f8a))).Paint(paintDot).Do(func() {
			u.Joystick("Move", "move").At(ui.BottomLeft).Margin(16)
			u.TouchButton("GLOW", "glow").At(ui.BottomRight).Margin(28).Size(88, 88).Radius(ui.Round).Fill(render.Hex(0xf2604f))
		})
		u.Prompt("Move", player, "move")
		u.Prompt("Glow", player, "glow")
	})
	section(u, "CHOOSE THE KEYS", func() {
		u.KeyBinding("Move", player, "move")
		u.KeyBinding("Glow", player, "glow")
	})
}

//peteca:presentation
func paintDot(c *render.Canvas, p ui.Painting) {
	d, room, gold := ecs.Resource[dot](p.World), p.Rect.Inset(36), render.Hex(0xffd166)
	x, y := room.Center().X()+d.Position.X()*room.W/2, room.Center().Y()+d.Position.Y()*room.H/2
	c.Circle(x, y, 14+20*d.Glow, gold.Fade(0.3))
	c.Circle(x, y, 14, gold)
}
