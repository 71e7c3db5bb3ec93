package render

import "image"

// Quad is the one 2D primitive: a textured, tinted parallelogram. Positions are
// in pixels, y down, with pixel centres at +0.5. For s and t from 0 to 1, the point
//
//	(X, Y) + s·(AX, AY) + t·(BX, BY)
//
// takes the colour texture(U0 + s·(U1−U0), V0 + t·(V1−V0)) · Color, and goes
// over the target as src + dst·(1−src.alpha). Colours are premultiplied and
// stay in sRGB. A pixel is covered when its centre is inside, by the top-left
// rule; either winding occurs. The texture holds the antialiasing.
type Quad struct {
	X, Y   float32
	AX, AY float32
	BX, BY float32
	// Texture coordinates run from 0 to 1 over the image, from its top left.
	U0, V0, U1, V1 float32
	// Color is premultiplied RGBA. With an alpha of 0 it adds light.
	Color [4]uint8
}

// Flat reports whether the quad is plain Color, so that a renderer may skip
// the texture. Its coordinates then point at a white texel.
func (q *Quad) Flat() bool { return q.U1 == 0 && q.V1 == 0 && q.U0 == 0 && q.V0 == 0 }

// Batch is a run of quads that one draw call can draw. A simple renderer needs
// only First, Count, Image and Clip, and skips the batches that have Blur.
type Batch struct {
	First, Count int             // the range in Canvas.Quads; never empty
	Image        *Image          // the texture; never nil
	Clip         image.Rectangle // the scissor, in pixels; within the frame

	Flat   bool // a hint: every quad is Flat
	Opaque bool // a hint: every pixel is opaque, so blending may be off

	// Blur, when positive, makes the quads a mask. What is already drawn is
	// blurred by a Gaussian of this standard deviation, in pixels, and the quads
	// draw that, multiplied by their alpha, in place of their colour.
	Blur float32

	// Shader, if any, replaces the plain shading in renderers that can run it.
	Shader *Shader
	Params [4]float32 // for Shader
}
