package components

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// Sprite shows an image at its entity's pose. Higher layers draw over lower
// ones and, within a layer, a higher Z over a lower one. Two sprites that tie on
// both keep their order for as long as they live.
type Sprite struct {
	// Tint multiplies the image. Zero means none.
	Tint  render.Color
	Image ecs.Asset[render.Image]
	// Size is in world units, before the pose's scale. Zero means the size of the
	// image, or of one frame of a sheet: to shrink it away, change the Transform's Scale.
	Size mgl32.Vec2
	// Anchor is the point that stands at the pose, from the sprite's centre, in
	// fractions of its size: {0, 0.5} is the middle of the bottom edge.
	Anchor mgl32.Vec2
	// Columns and Rows cut the image into a sheet of equal frames; 0 counts as 1.
	Columns, Rows uint8
	// Frame counts along the sheet's rows from 0, and wraps around.
	Frame uint16

	Layer        int8
	FlipX, FlipY bool // mirror about the anchor
	Additive     bool // add light to what is behind
	Hidden       bool
}

// SpriteClip is a run of frames in a sprite's sheet, or else a [Flipbook].
type SpriteClip struct {
	First, Count uint16
	FPS          float32
	Once         bool // rest on the last frame, rather than loop
	// Book, if set, takes the place of First, Count and FPS. assets.Clip sets it from an Aseprite tag.
	Book ecs.Asset[Flipbook]
}

// Flipbook is an animation whose frames are images of their own, each shown for its own time.
type Flipbook struct {
	Frames []FlipbookFrame
	Once   bool // rest on the last frame, whatever the clip says
}

// FlipbookFrame is one picture of a [Flipbook].
type FlipbookFrame struct {
	Image   ecs.Asset[render.Image]
	Seconds float32
}

// SpriteAnimation sets the Frame of its entity's [Sprite], or from a [Flipbook] its Image, as
// simulated time passes.
type SpriteAnimation struct {
	Clip SpriteClip
	// Played is how many frames into the clip the animation is.
	Played float32
	// Ended is set when a Flipbook comes to rest. Ask [SpriteAnimation.Done], which knows every clip.
	Ended bool
}

// Play starts a clip, unless it is the current one.
func (a *SpriteAnimation) Play(clip SpriteClip) {
	if a.Clip != clip {
		*a = SpriteAnimation{Clip: clip}
	}
}

// Done reports whether a clip that plays Once has ended.
func (a *SpriteAnimation) Done() bool {
	return a.Ended || a.Clip.Book == 0 && a.Clip.Once && a.Played >= float32(a.Clip.Count)
}

// NineSlice makes its entity's [Sprite] keep the shape of its border at any Size.
type NineSlice render.Slices

// SpriteShader draws its entity's [Sprite] with custom GLSL, in a draw call of its own
// unless its neighbours have the same image, shader and parameters.
type SpriteShader struct {
	Shader ecs.Asset[render.Shader]
	Params [4]float32
}

// SpriteBlend mixes its entity's [Sprite] with what is behind it in another way than the normal one.
type SpriteBlend struct{ Mode render.BlendMode }

// Parallax makes its entity's [Sprite] seem far away, or near.
type Parallax struct {
	// Factor is how much of the camera's movement the sprite shows on each axis: 1
	// as the rest of the world does, 0.3 for distant hills, 0 for none.
	Factor mgl32.Vec2
	// Repeat, if positive on an axis, draws the sprite again at that spacing for as
	// far as the camera sees, up to 256 times.
	Repeat mgl32.Vec2
}

// ParallaxOrigin makes its entity's [Parallax] move nothing when this point of the
// world is in the middle of the view. Without it, that is when the world's origin
// is in the view's corner.
type ParallaxOrigin struct{ At mgl32.Vec2 }
