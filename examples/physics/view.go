package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/vec"
)

// view is a place on the screen that shows the stage's whole height.
type view struct{ render.Rect }

func (v view) scale() float32 { return v.H / stageHeight }

// window returns the part of the stage that shows, which is about a focus if not all of it fits.
func (v view) window(focus float32) render.Rect {
	width := min(v.W/v.scale(), stageWidth)
	return render.XYWH(mgl32.Clamp(focus-float32(width/2), 0, stageWidth-width), 0, width, stageHeight)
}

func (v view) toStage(screen mgl32.Vec2, focus float32) mgl32.Vec2 {
	return vec.AddScaled(mgl32.Vec2{v.window(focus).X, 0}, screen.Sub(mgl32.Vec2{v.X, v.Y}), 1/v.scale())
}

// views is the resource that says where the stage is on screen. An upright one has room for a close-up.
type views struct {
	Whole, Close view
	// The close-up's Focus is an X on the stage, which drifts towards Aim.
	Aim, Focus, LastFocus float32
}

func (v *views) SetDefaults() { v.Aim = stageWidth / 2 }

func (v *views) layOut(room render.Rect) {
	const gap = 12
	v.Whole.Rect, v.Close.Rect = room.Fit(stageWidth, stageHeight), render.Rect{}
	if spare := room.H - v.Whole.H - gap; spare > float32(1.5*v.Whole.H) {
		v.Whole.Y, v.Close.Rect = room.Y+spare+gap, render.XYWH(room.X, room.Y, room.W, spare)
	}
}

// follow keeps the close-up on a car that drives, and then on the bridge that it has crossed by itself.
func (v *views) follow(toys *ecs.World) {
	if e, c, found := ecs.First[car](toys); found && c.Pedal != 0 {
		const lead = 110
		if v.Aim = ecs.Get[components.Transform](toys, e).Position.X() + float32(lead*c.Pedal); !c.Steered && v.Aim > parkingX {
			v.Aim = stageWidth / 2
		}
	}
	v.Focus = peteca.Lerp(v.Focus, v.Aim, 0.06)
}
