package draw

import (
	"fmt"
	"math"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/setting"
)

// checkSettings ends the game if a number in what is drawn is out of its range. No
// tick reads these, so once a second is often enough.
func checkSettings(w *ecs.World) {
	checkEnvironment(w)
	setting.CheckEach(w, "Sprite", func(c *setting.Check, s *components.Sprite) {
		c.Vec2("Size", s.Size)
		c.Vec2("Anchor", s.Anchor)
	})
	setting.CheckEach(w, "NineSlice", func(c *setting.Check, s *components.NineSlice) {
		c.Amount("Left", s.Left)
		c.Amount("Top", s.Top)
		c.Amount("Right", s.Right)
		c.Amount("Bottom", s.Bottom)
		c.Amount("Scale", s.Scale)
	})
	setting.CheckEach(w, "Parallax", func(c *setting.Check, p *components.Parallax) {
		c.Vec2("Factor", p.Factor)
		c.Size("Repeat", p.Repeat)
	})
	setting.CheckEach(w, "Camera2D", func(c *setting.Check, camera *components.Camera2D) {
		c.Size("Fit", camera.Fit)
		c.Amount("Zoom", camera.Zoom)
		c.Vec2("Anchor", camera.Anchor)
		c.Number("Bounds", camera.Bounds.X+camera.Bounds.Y)
		c.Number("Bounds", camera.Bounds.W+camera.Bounds.H)
	})
	setting.CheckEach(w, "Camera3D", func(c *setting.Check, camera *components.Camera3D) {
		c.Within("FOV", camera.FOV, math.Pi, "from 0 to π radians")
		c.Within("MinHorizontalFOV", camera.MinHorizontalFOV, math.Pi, "from 0 to π radians")
		c.Amount("Height", camera.Height)
		c.Amount("MinWidth", camera.MinWidth)
		c.Finite("Near", camera.Near)
		c.Amount("Far", camera.Far)
	})
	setting.CheckEach(w, "View", func(c *setting.Check, v *components.View) {
		const shares, sides = "a share of the screen, from 0 to 1", "from 0 to 8192 pixels"
		c.Finite("Viewport.X", v.Viewport.X)
		c.Finite("Viewport.Y", v.Viewport.Y)
		c.Within("Viewport.W", v.Viewport.W, 1, shares)
		c.Within("Viewport.H", v.Viewport.H, 1, shares)
		c.Within("Resolution.X", float32(v.Resolution.X), maxResolution, sides)
		c.Within("Resolution.Y", float32(v.Resolution.Y), maxResolution, sides)
	})
	setting.CheckEach(w, "Light", func(c *setting.Check, l *components.Light) {
		c.Amount("Intensity", l.Intensity)
		c.Amount("Range", l.Range)
		c.Within("Angle", l.Angle, math.Pi, "from 0 to π radians")
		c.Within("InnerAngle", l.InnerAngle, math.Pi, "from 0 to π radians")
	})
	setting.CheckEach(w, "Billboard", func(c *setting.Check, b *components.Billboard) { c.Vec2("Size", b.Size) })
	setting.CheckEach(w, "Polyline", func(c *setting.Check, p *components.Polyline) {
		c.Amount("Width", p.Width)
		for _, point := range p.Points {
			c.Vec3("Points", point)
		}
	})
}

func checkEnvironment(w *ecs.World) {
	var c setting.Check
	env := ecs.Resource[components.Environment](w)
	c.Finite("Fog.Near", env.Fog.Near)
	c.Limit("Fog.Far", env.Fog.Far)
	c.Amount("Ambient.Intensity", env.Ambient.Intensity)
	c.Vec3("Sun.Direction", env.Sun.Direction)
	c.Amount("Sun.Intensity", env.Sun.Intensity)
	c.Amount("Sun.ShadowRadius", env.Sun.ShadowRadius)
	c.Finite("Sun.ShadowAhead", env.Sun.ShadowAhead)
	if !c.OK() {
		peteca.Fail(w, fmt.Errorf("the Environment's %s", c.String()))
	}
}
