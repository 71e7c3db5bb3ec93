package rendertest

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

func lightScenes() []scene {
	return []scene{
		{"3d/hemisphere", hemisphere}, {"3d/sun", sunlight}, {"3d/toon", toon}, {"3d/point light", pointLight},
		{"3d/shadow", shadows}, {"3d/shadow stripes", shadowStripes}, {"3d/shadow shimmer", shadowShimmer},
		{"3d/fog", fog}, {"3d/sky", sky}, {"3d/landscape", landscape},
	}
}

// litBy is the colour of a white surface in an amount of white, linear light.
func litBy(light float32) uint32 { return uint32(min(render.EncodeLight(light), 1)*255+0.5) * 0x010101 }

const ambient, sunshine = 0.1, 0.8

func sunny(direction mgl32.Vec3, shadowRadius float32) render.Environment {
	return render.Environment{
		Ambient: render.Hemisphere{Sky: render.White, Ground: render.White, Intensity: ambient},
		Sun:     render.Sun{Direction: direction, Color: render.White, Intensity: sunshine, ShadowRadius: shadowRadius, ShadowAhead: 10},
	}
}

func overhead() render.Camera {
	camera := straightOn()
	camera.Position = mgl32.Vec3{0, 10, 0}
	return camera.LookingAt(mgl32.Vec3{})
}

func hemisphere(s *stage) {
	s.begin(straightOn(), render.Environment{Ambient: render.Hemisphere{Sky: render.Hex(red), Ground: render.Hex(blue), Intensity: 1}})
	s.add(mesh.Panel(4, 4).Mesh(), nil, -4, 0, 0)
	s.add(mesh.Panel(4, 4).TurnX(-math.Pi/6).Mesh(), nil, 4, 0, 0)
	s.show()
	s.want(40, 60, litBy(0.5)&(red|blue), "a wall gets half of each, added in linear light")
	s.want(120, 60, litBy(0.75)&red|litBy(0.25)&blue, "a slope gets more of the sky")
}

func sunlight(s *stage) {
	s.begin(straightOn(), sunny(mgl32.Vec3{0, 0, -1}, 0))
	s.add(mesh.Panel(3, 3).Mesh(), nil, -6, 3, 0)
	s.add(mesh.Panel(3, 3).TurnY(math.Pi/3).Mesh(), nil, -2, 3, 0)
	s.add(mesh.Panel(3, 3).TurnY(math.Pi).Mesh(), &render.Material{DoubleSided: true}, 2, 3, 0)
	squashed := mgl32.Translate3D(6, 3, 0).Mul4(mgl32.Scale3D(1, 1, 0.01))
	s.frame.Scene.Add(&render.Object{Mesh: mesh.Panel(3, 3).TurnY(1).Mesh(), Transform: render.AffineOf(squashed)})
	s.add(mesh.Sphere(2.5, 32).Smooth().Mesh(), nil, 0.05, -3, 0)
	s.show()
	s.want(20, 30, litBy(ambient+sunshine), "facing the sun")
	s.want(60, 30, litBy(ambient+sunshine/2), "60 degrees from the sun")
	s.want(100, 30, litBy(ambient+sunshine), "the back of a double-sided surface")
	s.want(140, 30, litBy(ambient+sunshine), "normals follow an uneven scale")
	s.want(95, 90, litBy(ambient+sunshine*0.8), "smooth normals")
}

func toon(s *stage) {
	s.begin(straightOn(), sunny(mgl32.Vec3{-1, 0, 0}, 0))
	s.add(mesh.Sphere(5, 32).Smooth().Mesh(), &render.Material{Shading: render.Toon}, 0, 0, 0)
	s.show()
	dark, bright := litBy(ambient), litBy(ambient+sunshine)
	middle := uint32(render.Hex(dark).Mix(render.Hex(bright), 0.55).R) * 0x010101
	s.wantAll(image.Rect(40, 55, 79, 65), dark, "the side away from the sun")
	s.wantAll(image.Rect(85, 55, 99, 65), middle, "the first band")
	s.wantAll(image.Rect(105, 55, 125, 65), bright, "the second band")
}

func pointLight(s *stage) {
	s.begin(straightOn(), render.Environment{})
	s.add(mesh.Panel(16, 12).Mesh(), nil, 0, 0, 0)
	s.frame.Scene.Light(render.PointLight{Position: mgl32.Vec3{0.05, -0.05, 3}, Color: render.Hex(yellow), Intensity: 1, Range: 6})
	s.show()
	s.want(80, 60, litBy(0.75*0.75)&yellow, "under the light, far from any vertex")
	s.want(120, 60, litBy(0.6*11/36*11/36)&yellow, "five units from the light")
	s.want(150, 60, black, "out of range")
}

func shadows(s *stage) {
	ground, slab := mesh.Plane(40, 6).Mesh(), mesh.Box(2, 0.1, 2).Mesh()
	holed := &render.Material{Alpha: render.AlphaMask, DoubleSided: true, Texture: halfClear()}
	lit := litBy(ambient + sunshine*math.Sqrt2/2)
	for quality := range render.High + 1 {
		s.frame.Quality = quality
		s.begin(overhead(), sunny(mgl32.Vec3{1, -1, 0}, 15))
		s.add(ground, nil, 0, 0, -1)
		s.add(ground, &render.Material{NoReceiveShadow: true}, 0, 0, 5)
		s.add(slab, nil, -6, 3, -2)
		s.add(slab, nil, -6, 3, 4)
		s.add(slab, &render.Material{NoCastShadow: true}, 1, 3, -2)
		s.add(mesh.Plane(2, 2).Mesh(), holed, 1, 3, 0.8)
		s.show()
		s.wantAll(image.Rect(43, 33, 57, 47), litBy(ambient), "a shadow has only the ambient light")
		s.wantAll(image.Rect(63, 25, 75, 55), lit, "beside the shadow")
		s.wantAll(image.Rect(11, 31, 29, 49), lit, "the top of what casts it")
		s.want(50, 100, lit, "NoReceiveShadow")
		s.want(120, 40, lit, "NoCastShadow")
		s.want(115, 68, litBy(ambient), "the solid half of a mask casts a shadow")
		s.want(125, 68, lit, "its clear half does not")
	}
}

func shadowStripes(s *stage) {
	for _, ground := range []struct {
		shape    mesh.Shape
		material render.Material
	}{{mesh.Plane(40, 40), render.Material{DoubleSided: true}}, {mesh.Box(40, 0.5, 40).Move(0, -0.25, 0), render.Material{}}} {
		for _, quality := range []render.Quality{render.Low, render.Medium} {
			low := mgl32.Vec3{0.8, -0.3, 0.5}
			s.frame.Quality = quality
			s.begin(overhead(), sunny(low, 15))
			s.add(ground.shape.Mesh(), &ground.material, 0, 0, 0)
			s.show()
			s.wantAll(s.picture().Rect, litBy(ambient-sunshine*low.Normalize().Y()), "flat ground under a low sun does not shadow itself")
		}
	}
}

func shadowShimmer(s *stage) {
	const shift = 7 // pixels, which is no whole number of the map's texels
	ground, slab := mesh.Plane(40, 40).Mesh(), mesh.Box(3, 0.1, 3).TurnY(0.4).Mesh()
	for step := range 2 {
		camera := overhead()
		camera.Position[0] += float32(step*shift) / pixelsPerUnit
		s.begin(camera, sunny(mgl32.Vec3{1, -1, 0.2}, 100))
		s.add(ground, nil, 0, 0, 0)
		s.add(slab, nil, -5, 5, -1)
		s.show()
	}
	s.want(80-shift, 60, litBy(ambient), "in the shadow")
	before := s.pictures[0]
	for y := 30; y < 90; y++ {
		for x := 55; x < 110; x++ {
			if was, is := before.RGBAAt(x+shift, y).R, s.at(x, y).R; gap(was, is) > slack {
				s.faultf("the ground at pixel (%d, %d) went from %d to %d when only the camera moved", x, y, was, is)
				return
			}
		}
	}
}

func fog(s *stage) {
	panel, immune, glow := mesh.Panel(3, 3).Mesh(), unlit(red), unlit(red)
	immune.NoFog, glow.Alpha = true, render.AlphaAdd
	s.begin(straightOn(), render.Environment{Fog: render.Fog{Color: render.Hex(blue), Near: 10, Far: 30}})
	s.add(panel, unlit(red), -6, 0, 5)
	s.add(panel, unlit(red), -3, 0, -10)
	s.add(panel, unlit(red), 0, 0, -40)
	s.add(panel, immune, 3, 0, -40)
	s.add(panel, glow, 6, 0, -10)
	s.show()
	s.want(20, 60, red, "before the fog")
	s.want(50, 60, 0x800080, "halfway through the fog")
	s.want(80, 60, blue, "beyond the fog")
	s.want(110, 60, red, "NoFog")
	s.want(140, 60, 0x800000, "a glow fades to nothing")
}

func sky(s *stage) {
	environment := render.Environment{Sky: render.Sky{Top: render.Hex(blue), Horizon: render.Hex(yellow)}}
	s.begin(render.Camera{Lens: render.Lens{FOV: 2}}, environment)
	s.add(mesh.Panel(1, 1).Mesh(), unlit(red), 0, 0, -5)
	s.show()
	s.want(80, 0, blue, "high in the sky")
	s.wantAll(image.Rect(0, 70, width, height), yellow, "below the horizon")
	s.want(80, 58, red, "the sky is behind everything")
	s.begin(render.Camera{Rotation: mgl32.QuatRotate(math.Pi/2, mgl32.Vec3{0, 0, 1}), Lens: render.Lens{FOV: 2}}, environment)
	s.show()
	s.want(width-1, 60, blue, "the sky turns as the camera rolls")
	s.want(0, 60, yellow, "the sky turns as the camera rolls")
}

// landscape has many features at once, mostly for [Compare].
func landscape(s *stage) {
	ground := mesh.Grid(80, 80, 20, 20).Color(render.Hex(0x7d9a5c)).Mottle(0.06, 1).Mesh()
	pine := mesh.Merge(mesh.Cylinder(0.2, 1, 6).Color(render.Hex(0x6b4a32)).Grounded(),
		mesh.Cone(0.9, 2.4, 7).Gradient(render.Hex(0x2c6038), render.Hex(0x6fae58)).Move(0, 2, 0)).Mesh()
	rock := mesh.Rock(0.8, 3).Color(render.Hex(0x9a9c98)).Mesh()
	day := render.Daylight()
	day.Fog = render.Fog{Near: 10, Far: 40}
	for quality := range render.High + 1 {
		s.frame.Quality = quality
		s.begin(render.Camera{Position: mgl32.Vec3{0, 3, 8}}.LookingAt(mgl32.Vec3{0, 1, 0}), day)
		s.add(ground, nil, 0, 0, 0)
		for i := range 12 {
			s.add(pine, nil, float32(i*7%15-7), 0, float32(2-2*i))
			s.add(rock, nil, float32(i*5%13-4), 0.2, float32(3-2*i))
		}
		s.add(mesh.Sphere(0.8, 16).Smooth().Mesh(), &render.Material{Shading: render.Toon, Color: render.Hex(0xd8b050)}, 2, 0.8, 3)
		s.frame.Scene.Add(&render.Object{Mesh: rock, Transform: place(-1, 0.8, 4), Tint: render.Hex(0x60c0ff).Fade(0.6)})
		if quality == render.Medium {
			s.frame.Scene.Light(render.PointLight{Position: mgl32.Vec3{0, 1.5, 2}, Color: render.Hex(0xff8040), Intensity: 2, Range: 6})
		}
		s.show()
		if top, bottom := s.at(2, 2), s.at(2, height-2); top.B <= top.G || bottom.G <= bottom.B {
			s.faultf("the top is %v and the bottom %v, want blue sky over green grass", top, bottom)
		}
	}
}
