package rendertest

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

func materialScenes() []scene {
	return []scene{
		{"3d/vertex colours", vertexColors}, {"3d/texture", texturing}, {"3d/wrap", wrapping},
		{"3d/perspective", perspective}, {"3d/mipmaps", mipmaps}, {"3d/emissive", emissive},
		{"3d/mask", masking}, {"3d/translucency", translucency},
	}
}

func textured(m *render.Image, sampler render.Sampler) *render.Material {
	m.Sampler = sampler
	return &render.Material{Shading: render.Unlit, Texture: m}
}

// halfClear is green on the left, and nearly transparent on the right.
func halfClear() *render.Image {
	return painted(16, 1, func(x, _ int) render.Color { return render.Hex(green).Fade(1 - 0.75*float32(x/8)) })
}

func vertexColors(s *stage) {
	s.begin(straightOn(), render.Environment{})
	s.add(mesh.Panel(12, 16).Gradient(render.Hex(red), render.Hex(blue)).TurnZ(-mgl32.DegToRad(90)).Mesh(), unlit(white), 0, 0, 0)
	s.show()
	s.wantAll(image.Rect(40, 0, 41, height), 0xbe0041, "a quarter of the way between two colours")
	s.wantAll(image.Rect(width-1, 0, width, height), blue, "at the far end")
}

func texturing(s *stage) {
	panel := mesh.Panel(4, 4).Mesh()
	shifted := textured(imageOf(2, red, green, blue, yellow), render.Sampler{Nearest: true})
	shifted.UVTransform = mgl32.Translate2D(0.5, 0.5)
	s.begin(straightOn(), sunny(mgl32.Vec3{0, 0, 1}, 0))
	s.add(panel, textured(imageOf(2, red, green, blue, yellow), render.Sampler{Nearest: true}), -5, 3, 0)
	s.add(panel, shifted, 0, 3, 0)
	s.add(panel, textured(imageOf(2, black, white), render.Sampler{}), 5.05, 3, 0)
	s.add(panel, &render.Material{Texture: imageOf(1, yellow)}, -5, -3, 0)
	s.add(panel, textured(halfClear(), render.Sampler{}), 0, -3, 0)
	s.show()
	s.wantAll(image.Rect(10, 10, 30, 30), red, "(0, 0) is the texture's top left")
	s.wantAll(image.Rect(10, 30, 30, 50), blue, "v runs down")
	s.wantAll(image.Rect(60, 10, 100, 50), yellow, "UVTransform, and clamping")
	s.want(130, 30, grey, "halfway between two texels")
	s.want(30, 90, litBy(ambient)&yellow, "a texture is lit")
	s.want(95, 90, green, "an opaque material ignores the texture's alpha")
}

func wrapping(s *stage) {
	strip := mesh.Panel(12, 3).Tile(3, 1).Mesh()
	s.begin(straightOn(), render.Environment{})
	for i, wrap := range []render.Wrap{render.WrapClamp, render.WrapRepeat, render.WrapMirror} {
		s.add(strip, textured(imageOf(5, red, red, green, blue, blue), render.Sampler{WrapU: wrap}), 0, 4-4*float32(i), 0)
	}
	s.show()
	s.wantAll(image.Rect(60, 10, 140, 30), blue, "WrapClamp")
	s.want(68, 60, red, "WrapRepeat")
	s.want(92, 60, blue, "WrapRepeat")
	s.want(60, 60, 0x8f0070, "a repeating texture is filtered across its edge")
	s.want(68, 100, blue, "WrapMirror")
	s.want(92, 100, red, "WrapMirror")
}

func perspective(s *stage) {
	camera := render.Camera{Position: mgl32.Vec3{0, 0, 9}}
	s.begin(camera, render.Environment{})
	s.add(mesh.Panel(12, 4).TurnY(1).Mesh(), textured(imageOf(2, red, green), render.Sampler{Nearest: true}), 0, 0, 0)
	s.show()
	s.wantAll(image.Rect(30, 45, 79, 75), red, "the middle of a texture stays at the middle of a slanted wall")
	s.wantAll(image.Rect(81, 50, 100, 70), green, "the middle of a texture stays at the middle of a slanted wall")
}

func mipmaps(s *stage) {
	material := textured(checkerboard(256), render.Sampler{Mipmaps: true})
	s.begin(straightOn(), render.Environment{})
	s.add(mesh.Panel(5.2, 5.2).Mesh(), material, -4, 0, 0)
	s.add(mesh.Panel(4, 4).Tile(1.0/64, 1.0/64).Mesh(), material, 4.04, -0.04, 0)
	s.show()
	s.wantAll(image.Rect(20, 40, 60, 80), grey, "a fine pattern seen small is its mean colour")
	s.wantWithin(2*slack, image.Rect(115, 45, 116, 46), white, "seen large, it is sharp")
}

func emissive(s *stage) {
	panel := mesh.Panel(4, 4).Mesh()
	s.begin(straightOn(), render.Environment{})
	s.add(panel, &render.Material{Emissive: render.Hex(0xff8000)}, -5, 0, 0)
	s.add(panel, &render.Material{Emissive: render.Hex(0xff8000), EmissiveTexture: imageOf(1, 0x80ffff)}, 0, 0, 0)
	s.add(panel, &render.Material{Shading: render.Unlit, Color: render.Hex(0xc04040), Emissive: render.Hex(0x804000)}, 5, 0, 0)
	s.show()
	s.want(30, 60, 0xff8000, "a surface glows in the dark")
	s.want(80, 60, 0x808000, "EmissiveTexture multiplies the glow")
	s.want(130, 60, 0xff8040, "the glow adds, and stops at 255")
}

func masking(s *stage) {
	cutout := textured(halfClear(), render.Sampler{})
	cutout.Alpha = render.AlphaMask
	lenient := *cutout
	lenient.Cutoff = 0.1
	s.begin(straightOn(), render.Environment{})
	s.add(mesh.Panel(8, 4).Mesh(), cutout, 0, 3, 1)
	s.add(mesh.Panel(8, 4).Mesh(), &lenient, 0, -3, 1)
	s.add(mesh.Panel(16, 12).Mesh(), unlit(red), 0, 0, 0)
	s.show()
	s.want(60, 30, green, "the solid half of a mask")
	s.want(100, 30, red, "what is left out hides nothing")
	s.want(100, 90, green, "above the Cutoff, a mask is opaque")
}

func translucency(s *stage) {
	panel, glow, decal := mesh.Panel(4, 4).Mesh(), unlit(0x008080), textured(halfClear(), render.Sampler{})
	glow.Alpha, decal.Alpha = render.AlphaAdd, render.AlphaBlend
	pane := func(rgb uint32, x, z float32) {
		s.frame.Scene.Add(&render.Object{Mesh: panel, Material: unlit(rgb), Transform: place(x, 3, z), Tint: render.White.Fade(0.5)})
	}
	s.frame.Clear = render.Hex(0x0000c0)
	s.begin(straightOn(), render.Environment{})
	pane(red, -4, 2)
	pane(green, -2, 1)
	pane(red, 4, -1)
	s.add(panel, unlit(yellow), 6, 3, 0)
	s.add(panel, glow, -4, -3, 0)
	s.add(panel, decal, 4, -3, 0)
	s.show()
	s.want(30, 30, 0x800060, "one pane")
	s.want(50, 30, 0x804030, "panes blend from back to front")
	s.want(130, 30, yellow, "a solid hides a pane behind it")
	s.want(40, 90, 0x0080ff, "AlphaAdd")
	s.want(135, 90, 0x004090, "a texture's alpha blends")
}
