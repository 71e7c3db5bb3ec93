package render

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// WholeView is the ShadowRadius with which a [Sun]'s shadows cover all that the camera sees.
const WholeView = 1e9

// Environment is the light and air of a scene. In the zero value lit surfaces are black: start
// from [Daylight].
type Environment struct {
	Sky     Sky
	Fog     Fog
	Ambient Hemisphere
	Sun     Sun
}

// Sky is the background: Horizon at eye level and below, rising to Top about 30 degrees above it.
// Without a Top it is one colour, which is cheaper. Without a Horizon there is no sky, and the
// frame's background shows.
type Sky struct{ Top, Horizon Color }

// Fog fades surfaces into a colour between two depths ahead of the camera. It is off unless Far is
// beyond Near. Without a Color it takes the sky's horizon.
type Fog struct {
	Color     Color
	Near, Far float32
}

// Hemisphere is soft light from all around: Sky on what faces up, and Ground on what faces down.
// White light with an intensity of 1 shows a surface in exactly its own colour.
type Hemisphere struct {
	Sky, Ground Color
	Intensity   float32
}

// Sun is the directional light, and the only one that casts shadows.
type Sun struct {
	// Direction is the way that the light travels. It need not have length 1.
	Direction mgl32.Vec3
	Color     Color
	Intensity float32
	// ShadowRadius is [WholeView], or zero for no shadows. Any other number keeps shadows within that
	// radius of a point ahead of the camera, which is cheaper where the view is long.
	ShadowRadius float32
	// ShadowAhead is how far ahead of the camera that point lies. Zero means three quarters of the
	// radius, which suits a chase camera; from above, give the distance to the ground.
	ShadowAhead float32
}

// Daylight returns a clear afternoon: a warm sun with shadows, and a cool fill.
func Daylight() Environment {
	return Environment{
		Sky:     Sky{Top: Color{104, 156, 216, 255}, Horizon: Color{204, 222, 236, 255}},
		Ambient: Hemisphere{Sky: Color{200, 218, 255, 255}, Ground: Color{150, 138, 122, 255}, Intensity: 0.5},
		Sun:     Sun{Direction: mgl32.Vec3{0.55, -0.75, -0.45}, Color: Color{255, 241, 218, 255}, Intensity: 0.9, ShadowRadius: WholeView},
	}
}

// Lighting is a scene's light as a renderer needs it. Its colours are linear, times their intensity.
//
// Light adds up in linear space, is encoded with [EncodeLight], and then multiplies the surface's
// sRGB colour, which is the same as lighting the linear colour. For each vertex, with the unit
// normal n (see [MeshBatch]):
//
//	facing = dot(n, ToSun)
//	shade  = mix(Ground, Sky, n.y/2 + 0.5)
//	lit    = shade + Sun*max(facing, 0)     // Matte
//	lit    = shade + Sun                    // Toon
//
// For each pixel, where sun starts as the visibility that [Shadow] gives, or 1:
//
//	sun  *= 0.55*clamp(facing*16) + 0.45*clamp((facing-0.4)*16)     // Toon only
//	light = mix(EncodeLight(shade), EncodeLight(lit), sun)          // encoded for each vertex
//	light = EncodeLight(mix(shade, lit, sun) + points)              // if the batch is PointLit
//	light = 1                                                       // Unlit
//
// clamp is to [0, 1]. points sums what arrives from each [LinearPointLight], times max(dot(n, l), 0)
// with n normalised again.
//
// A [Physical] surface is lit at each pixel, with GGX highlights. With its sRGB colour c decoded by
// [DecodeLight], the unit vector v toward the Eye, its metalness m, its roughness r (at least 0.12)
// and a = r²:
//
//	f0      = mix(0.04, c, m)
//	diffuse = c * (1 - m) * 0.96
//
// Light that arrives from the direction l, from the sun (times its visibility) or from a point,
// is multiplied by this, where h = normalize(l + v), and nl, nv, nh and vh are clamped dot products:
//
//	gloss = a² / (nh²*(a² - 1) + 1)² / (2*mix(2*nl*nv, nl + nv, a) + 0.0001)
//	nl * (diffuse + mix(f0, 1, (1 - vh)⁵) * gloss)
//
// The hemisphere adds this, times the occlusion, where y is the height of v reflected about
// mix(n, v, a/2), normalised, and the horizon is brightest above and darkest below:
//
//	sharp   = mix(Ground*(0.6 - 0.6*y), Sky*(1.6 - 0.9*y), clamp(y/(2*a + 0.02) + 0.5))
//	around  = mix(sharp, mix(Ground, Sky, y/2 + 0.5), r)
//	diffuse*mix(Ground, Sky, n.y/2 + 0.5) + around*mix(f0, max(1 - r, f0), (1 - nv)⁵)
//
// EncodeLight of the sum is the lit colour.
type Lighting struct {
	Sky, Ground mgl32.Vec3
	Sun, ToSun  mgl32.Vec3
	// Eye gives the way from a point p to the camera: Eye.xyz - p*Eye.w.
	Eye    mgl32.Vec4
	Points []LinearPointLight
	Tiles  LightTiles
}

// EncodeLight converts an amount of linear light to sRGB. The curve stays within 2 in 255 of the
// standard's above the darkest tones, and costs a square root where that costs a power.
//
//peteca:presentation
func EncodeLight(linear float32) float32 {
	linear = min(linear, 16)
	return 1.138*float32(math.Sqrt(float64(linear))) - 0.138*linear
}

// DecodeLight is the inverse of [EncodeLight], from 0 to 1.
//
//peteca:presentation
func DecodeLight(encoded float32) float32 {
	root := (1.138 - float32(math.Sqrt(float64(1.138*1.138-0.552*encoded)))) / 0.276
	return root * root
}

// ToneMap brings a lit sRGB colour within range. One with no channel over 1 stays as it is. A
// brighter one keeps its hue, and turns toward white the more that it had to be dimmed:
//
//	fitted = c / max(c.r, c.g, c.b, 1)
//	lost   = mean(c) - mean(fitted)
//	mix(fitted, 1, lost/(lost + 3 - 3*mean(fitted)))
//
//peteca:presentation
func ToneMap(r, g, b float32) (red, green, blue float32) {
	if r <= 1 && g <= 1 && b <= 1 {
		return r, g, b
	}
	sum, dim := r+g+b, 1/max(r, g, b)
	lost := sum - sum*dim
	white := lost / (lost + 9.0001 - 3*sum*dim)
	dim *= 1 - white
	return r*dim + white, g*dim + white, b*dim + white
}

// radiance converts a light's sRGB colour to linear.
//
//peteca:presentation
func radiance(c Color, intensity float32) (linear mgl32.Vec3) {
	for i, x := range encoded(c).Vec3() {
		if x <= 0.04045 {
			linear[i] = x / 12.92
		} else {
			linear[i] = float32(math.Pow((float64(x)+0.055)/1.055, 2.4))
		}
	}
	return linear.Mul(max(intensity, 0))
}

// skySpan is the slope above the horizon at which the sky has its top colour.
const skySpan = 0.6

//peteca:presentation
func (s *Scene) skyRamp(aspect float32) SkyRamp {
	sky := s.environment.Sky
	ramp := SkyRamp{
		Visible: sky.Horizon.A != 0,
		Top:     encoded(cmp.Or(sky.Top, sky.Horizon)).Vec3(),
		Horizon: encoded(sky.Horizon).Vec3(),
		Rise:    mgl32.Vec3{0, 0.5, 0.5}, // parallel rays have no horizon: span the picture
	}
	if !s.camera.orthographic() {
		h := s.camera.halfHeight(aspect)
		ramp.Rise = mgl32.Vec3{s.right[1] * h * aspect, s.up[1] * h, s.ahead[1]}.Mul(1 / skySpan)
	}
	return ramp
}

//peteca:presentation
func (s *Scene) fogRamp() FogRamp {
	fog := s.environment.Fog
	if fog.Far <= fog.Near {
		return FogRamp{}
	}
	return FogRamp{
		Color: encoded(cmp.Or(fog.Color, s.environment.Sky.Horizon)).Vec3(),
		Plane: s.ahead.Sub(mgl32.Vec4{0, 0, 0, fog.Near}).Mul(1 / (fog.Far - fog.Near)),
	}
}

//peteca:presentation
func (s *Scene) prepareLighting() {
	ambient, sun := s.environment.Ambient, s.environment.Sun
	l := &s.pass.Lighting
	l.Sky, l.Ground = radiance(ambient.Sky, ambient.Intensity), radiance(ambient.Ground, ambient.Intensity)
	l.Sun, l.ToSun, l.Eye = mgl32.Vec3{}, mgl32.Vec3{}, s.camera.Position.Vec4(1)
	if sun.Direction != (mgl32.Vec3{}) {
		l.Sun, l.ToSun = radiance(sun.Color, sun.Intensity), sun.Direction.Normalize().Mul(-1)
	}
	if s.camera.orthographic() {
		l.Eye = s.eye.Forward.Mul(-1).Vec4(0)
	}
	s.preparePoints(l)
}
