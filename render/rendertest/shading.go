package rendertest

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

// shadingScenes are about scenes that are large, or rich in light.
func shadingScenes() []scene {
	return []scene{
		{"3d/many lights", manyLights}, {"3d/spot light", spotLight}, {"3d/tone map", toneMapping},
		{"3d/physical", physical}, {"3d/normal map", normalMap}, {"3d/long shadows", longShadows}, {"3d/crowd", crowd},
	}
}

func manyLights(s *stage) {
	const columns, rows = 12, 8
	camera := render.Camera{Position: mgl32.Vec3{0, 0, 11}}
	colors := [...]uint32{red, green, blue, yellow, white}
	under := func(i int) mgl32.Vec3 { // the middle of a pixel
		ray := camera.Ray(mgl32.Vec2{float32(8+13*(i%columns)) + 0.5, float32(7+14*(i/columns)) + 0.5}, mgl32.Vec2{width, height})
		return ray.Origin.Sub(ray.Direction.Mul(ray.Origin.Z() / ray.Direction.Z()))
	}
	s.begin(camera, render.Environment{})
	s.add(mesh.Panel(20, 16).Mesh(), nil, 0, 0, 0)
	for i := range columns * rows {
		s.frame.Scene.Light(render.PointLight{Position: under(i).Add(mgl32.Vec3{0, 0, 1}), Color: render.Hex(colors[i%len(colors)]), Intensity: 4, Range: 1.25})
	}
	s.show()
	for i := range columns * rows {
		x, y := 8+13*(i%columns), 7+14*(i/columns)
		s.wantWithin(16, image.Rect(x, y, x+1, y+1), litBy(4*0.36*0.36)&colors[i%len(colors)], "each of 96 lights shines")
	}
}

func spotLight(s *stage) {
	s.begin(straightOn(), render.Environment{})
	s.add(mesh.Panel(16, 12).Mesh(), nil, 0, 0, 0)
	ahead := mgl32.Vec3{0, 0, -3}
	s.frame.Scene.Light(render.PointLight{Position: mgl32.Vec3{-3.95, -0.05, 3}, Color: render.Hex(green), Intensity: 0.8, Range: 1000, Direction: ahead, Angle: math.Pi / 4, InnerAngle: 0.6})
	s.frame.Scene.Light(render.PointLight{Position: mgl32.Vec3{4.05, -0.05, 2}, Color: render.Hex(red), Intensity: 2, Range: 1000, Direction: ahead, Angle: 1, InverseSquare: true})
	s.show()
	s.want(40, 60, litBy(0.8)&green, "on the axis")
	s.want(56, 60, litBy(0.8*3/3.4)&green, "within the inner angle")
	s.want(40, 28, black, "outside the cone")
	s.want(120, 60, litBy(2.0/4)&red, "an inverse square, two units away")
}

func toneMapping(s *stage) {
	const orange, brown = 0xff6000, 0x804020
	panel := mesh.Panel(4, 4)
	glare := sunny(mgl32.Vec3{0, 0, -1}, 0)
	glare.Sun.Intensity = 4 - ambient
	s.begin(straightOn(), glare)
	for i, rgb := range []uint32{brown, orange} {
		y := 3 - 6*float32(i)
		s.add(panel.Color(render.Hex(rgb)).Mesh(), nil, -5, y, 0)
		s.add(panel.Mesh(), &render.Material{Texture: imageOf(1, rgb)}, 0, y, 0)
		s.add(mesh.Sphere(2, 48).Smooth().Mesh(), &render.Material{Color: render.Hex(rgb)}, 5.05, y-0.05, 0)
	}
	s.show()
	for x := 30; x < width; x += 50 {
		s.want(x, 30, 0xdd6e37, "a colour below the clip is left alone")
		s.want(x, 90, 0xff7b2b, "a brighter one keeps its hue, and pales")
	}
}

func physical(s *stage) {
	const gold = 0xffc040
	ball := mesh.Sphere(1.9, 48).Smooth().Mesh()
	light := sunny(mgl32.Vec3{0, 0, -1}, 0)
	light.Ambient = render.Hemisphere{Sky: render.White, Ground: render.Black, Intensity: 0.4}
	light.Sun.Intensity = 0.3
	s.begin(straightOn(), light)
	for i := range 12 {
		material := &render.Material{Shading: render.Physical, Color: render.Hex(gold), Roughness: float32(i%4) / 3, Metalness: float32(i / 4 % 2)}
		if i >= 8 { // as the second row, from a texture
			material.SurfaceTexture = imageOf(1, uint32(i%4*85)<<8|0xff00ff)
			material.Roughness, material.Metalness = 1, 1
		}
		s.add(ball, material, float32(i%4*4)-5.95, 3.95-float32(i/4*4), 0)
	}
	s.frame.Scene.Light(render.PointLight{Position: mgl32.Vec3{1, 8, 3}, Color: render.Hex(blue), Intensity: 2, Range: 7})
	s.show()
	s.want(20, 20, white, "a smooth surface mirrors the sun, in the sun's colour")
	s.wantWithin(3*slack, image.Rect(20, 72, 21, 73), black, "smooth metal mirrors the dark ground")
	s.want(140, 20, 0xba8c35, "a rough surface that is not metal is nearly matte")
	s.want(140, 60, 0x916a22, "rough metal")
	for x := 20; x < width; x += 40 {
		c := s.at(x+5, 53)
		s.want(x+5, 93, uint32(c.R)<<16|uint32(c.G)<<8|uint32(c.B), "SurfaceTexture has roughness in green and metalness in blue")
	}
	if sky := s.at(20, 50); sky.R < 150 || sky.B > sky.R/2 {
		s.faultf("the top of a smooth gold ball is %v, want the sky, tinted", sky)
	}
}

func normalMap(s *stage) {
	// The texture leans half a right angle up the image.
	leaning := &render.Material{Shading: render.Physical, Roughness: 1, NormalTexture: imageOf(1, 0x80dada), DoubleSided: true}
	panel := mesh.Panel(3, 3).Mesh()
	s.begin(straightOn(), render.Environment{Sun: render.Sun{Direction: mgl32.Vec3{0, -1, -1}, Color: render.White, Intensity: 0.8}})
	for i, turn := range []mgl32.Mat4{
		mgl32.Ident4(), mgl32.HomogRotate3DZ(math.Pi / 2), mgl32.HomogRotate3DZ(math.Pi), mgl32.Scale3D(-1, 1, 1), mgl32.HomogRotate3DY(math.Pi),
	} {
		s.frame.Scene.Add(&render.Object{Mesh: panel, Material: leaning, Transform: render.AffineOf(mgl32.Translate3D(float32(i%4*4)-6, 3-float32(i/4*6), 0).Mul4(turn))})
	}
	s.show()
	s.wantWithin(2*slack, image.Rect(10, 20, 30, 40), litBy(0.8*0.97), "green leans the normal up the image")
	s.wantWithin(2*slack, image.Rect(50, 20, 70, 40), litBy(0.4*0.97), "the tangents turn with the surface")
	s.wantWithin(16, image.Rect(90, 20, 110, 40), black, "upside down, it leans away from the sun")
	s.wantWithin(2*slack, image.Rect(130, 20, 150, 40), litBy(0.8*0.97), "in a mirror")
	s.wantWithin(16, image.Rect(10, 80, 30, 100), black, "from behind, a bump is a hollow")
}

func longShadows(s *stage) {
	ground, slab := mesh.Plane(900, 900).Mesh(), mesh.Box(1, 0.02, 1).Mesh()
	camera := render.Camera{Position: mgl32.Vec3{0, 6, 0}, Lens: render.Lens{FOV: 0.9}}.LookingAt(mgl32.Vec3{0, 0, -20})
	dark, lit := litBy(ambient), litBy(ambient+sunshine*math.Sqrt2/2)
	for quality := range render.High + 1 {
		s.frame.Quality = quality
		s.begin(camera, sunny(mgl32.Vec3{1, -1, 0}, render.WholeView))
		s.add(ground, nil, 0, 0, 0)
		for _, far := range []float32{8, 45, 300} { // each casts its shadow on the line x = 0
			at := mgl32.Translate3D(-far, far, -far).Mul4(mgl32.Scale3D(far/3, 1, far/2))
			s.frame.Scene.Add(&render.Object{Mesh: slab, Transform: render.AffineOf(at)})
		}
		s.show()
		for _, far := range []float32{8, 45, 300} {
			s.wantAt(camera, mgl32.Vec3{0, 0, -far}, dark, "shadows reach as far as the view")
			s.wantAt(camera, mgl32.Vec3{far / 3, 0, -far}, lit, "beside a shadow")
		}
		s.wantAll(image.Rect(140, 28, width, height), lit, "no map stripes the ground")
	}
}

func crowd(s *stage) {
	const columns, rows = 25, 20
	part := mesh.Box(0.2, 0.2, 0.2)
	figure := mesh.Merge(part.Color(render.Hex(red)).Joint(0), part.Color(render.Hex(green)).Joint(1)).Mesh()
	light := sunny(mgl32.Vec3{0, 0, -1}, 20)
	light.Sun.Intensity = 1 - ambient
	sides := &render.Material{DoubleSided: true}
	s.begin(straightOn(), light)
	reach := func(i int) int { return i%3%2*4 - 2 } // in pixels
	for i := range columns * rows {
		s.frame.Scene.Add(&render.Object{
			Mesh: figure, Material: sides, Transform: place(float32(i%columns)*0.6-7.5, 5.7-float32(i/columns)*0.6, float32(i%7)),
			Joints: []mgl32.Mat4{mgl32.Ident4(), mgl32.Translate3D(0, float32(reach(i))/pixelsPerUnit, 0)},
		})
	}
	s.show()
	for i := 0; i < columns*rows && len(s.faults) == 0; i++ {
		x, y := 5+6*(i%columns), 3+6*(i/columns)
		s.want(x, y, red, "each of a crowd has its own place")
		s.want(x, y-reach(i), green, "each of a crowd has its own pose")
	}
	if calls := s.renderer.Stats().DrawCalls; calls > 3 {
		s.faultf("500 skinned copies took %d draw calls, want one for their shadows, their fronts and their backs", calls)
	}
}
