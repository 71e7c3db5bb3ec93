package components

import (
	"image"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// View says where the picture of its entity's [Camera2D] or [Camera3D] goes, and what is in it.
// A camera without one has the zero View: the whole screen, and the [MainMask].
//
// Cameras of one Viewport, Order and Target share a picture: the 3D camera of the highest
// Priority, under the 2D one of the highest. Any others among them are not drawn.
type View struct {
	// Viewport is in shares of the screen, or of the Target: {X: 0.5, W: 0.5, H: 1} is the right half.
	// Zero is all of it.
	Viewport render.Rect
	// Order puts the picture over those of lower orders. Of equals, the smaller is on top.
	Order int32
	// Sees is what the camera shows: the entities whose [Mask] shares a bit with it.
	Sees Mask
	// Background takes the place of the sky and of the game's own background, and may be translucent.
	// Left out, it is transparent if the picture lies exactly over another.
	Background render.Color
	// Target, from [render.NewTarget], takes the picture in place of the screen.
	Target ecs.Asset[render.Image]
	// Keep draws over what the Target held in the last frame, for painting.
	Keep bool
	// Resolution, if set, is a size in pixels at which the picture is drawn, to be enlarged
	// by a whole number and centred between black bars. Sprites then lie on its pixels.
	Resolution image.Point
	// Off stops the camera. Its Target keeps its last picture.
	Off bool
}

// Describe makes it local and saved, as the camera is.
func (*View) Describe() ecs.Description { return lens[View]() }

// Mask is a set of up to 32 groups. As a component it says which cameras show its entity, and
// the descendants that have no Mask of their own: those whose [View] sees one of the groups.
// Zero counts as the [MainMask].
type Mask uint32

// The masks that have names. A game names its own from the other bits: 1 << 1, 1 << 2 and so on.
const (
	MainMask Mask = 1         // what has no Mask, and what a camera sees unless it is told otherwise
	AllMasks Mask = 1<<32 - 1 // every group
)

// Meets reports whether two masks have a group in common.
func (m Mask) Meets(other Mask) bool { return max(m, MainMask)&max(other, MainMask) != 0 }
