package components

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// Camera2D shows the 2D world centred on its entity's pose, and turned with it. With
// no camera, world coordinates are those of the screen. A [View] gives it a part of the screen.
type Camera2D struct {
	// Fit is a size, in world units, that the view always holds, whatever the
	// window. Zero leaves an axis free: {0, 450} shows exactly 450 from top to bottom.
	Fit mgl32.Vec2
	// Zoom magnifies further, and is cheap to animate. Zero means 1.
	Zoom float32
	// Anchor is where the pose appears, from the screen's centre, in fractions of
	// the screen: {-0.15, 0} puts it at 35% of the width.
	Anchor mgl32.Vec2
	// Bounds, unless empty, is an area that the view never leaves. A view that is
	// larger is centred on it.
	Bounds render.Rect
	// Priority chooses among the cameras that share a [View]: the highest is used.
	Priority int32
}
