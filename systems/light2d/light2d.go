// Package light2d darkens a 2D world, and lights it with point and cone lights, whose soft shadows
// are cast by the colliders of package physics:
//
//	app.Use(light2d.Plugin)
//
//	w.SpawnChild(hero, ecs.With(light2d.Light{Color: render.Hex(0xffc080), Intensity: 1, Range: 240}))
//
// What no light reaches shows in the colour of the [Environment]. The interface is not darkened.
package light2d

import (
	"math"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// Light shines from its entity, and fades to nothing at its range. With an Angle it is a cone along
// the entity's +X, which [components.Transform.WithAngle] turns.
type Light struct {
	Color render.Color // left out, it is white
	// Intensity is 1 for a light that shows what is at its middle in full. Up to 4 widens that middle.
	Intensity float32
	Range     float32
	// Angle is from the axis of a cone to its edge, in radians. The light is full up to InnerAngle,
	// and fades from there.
	Angle, InnerAngle float32
	// Radius is the size of the lamp: the larger, the softer its shadows. Zero means a fortieth of Range.
	Radius float32
	// NoShadows makes it shine through colliders, and cost less.
	NoShadows bool
	Hidden    bool
}

// Describe has it bring a Transform.
func (*Light) Describe() ecs.Description {
	return ecs.About[Light]{Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "light2d.Plugin"}
}

// Environment is the resource that says what is the same for all lights.
type Environment struct {
	// Ambient multiplies what no light reaches. White turns lighting off, and its cost.
	Ambient render.Color
	// Ignore is the physics.Layers whose shapes cast no shadows. Sensors never do.
	Ignore engine.Layers
}

// SetDefaults makes it a blue night.
func (e *Environment) SetDefaults() { *e = Environment{Ambient: render.Hex(0x30344c)} }

// Plugin lights all that is drawn before [peteca.DrawOverlay].
func Plugin(app *peteca.App) {
	app.Use(draw.Plugin)
	app.World.Register(ecs.TypeOf[Light](), ecs.TypeOf[Environment]())
	l := new(lighter)
	ecs.Attach(app.World, l)
	app.OnDraw(peteca.DrawOverlay-1, func(w *ecs.World, f *render.Frame) {
		if !l.layered {
			l.draw(w, f)
		}
	})
	draw.OnMaskedLayer(app, components.AllMasks, math.MaxInt8, func(w *ecs.World, f *render.Frame) {
		if !l.layered && !seesMain(w) { // for which the system above does not run
			l.draw(w, f)
		}
	})
	app.OnCheck(checkLights)
}

// Below is [Plugin] for only the sprite layers below one. Those from there on glow in the dark. It
// panics if it is used twice.
func Below(layer int8) peteca.Plugin {
	return func(app *peteca.App) {
		app.Use(Plugin)
		l := ecs.Attached[lighter](app.World)
		if l.layered {
			panic("light2d: Below is used twice: a world is lit once, so choose one layer")
		}
		l.layered = true
		draw.OnMaskedLayer(app, components.AllMasks, layer, l.draw)
	}
}

func checkLights(w *ecs.World) {
	setting.CheckEach(w, "light2d.Light", func(c *setting.Check, l *Light) {
		c.Amount("Intensity", l.Intensity)
		c.Amount("Range", l.Range)
		c.Amount("Radius", l.Radius)
		c.Within("Angle", l.Angle, math.Pi, "from 0 to π radians")
		c.Within("InnerAngle", l.InnerAngle, math.Pi, "from 0 to π radians")
	})
}
