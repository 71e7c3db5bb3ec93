package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// skySpan is the slope above the horizon at which the sky has its top colour.
const skySpan = 0.6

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

func (s *Scene) prepareLighting() {
	ambient, sun := s.environment.Ambient, s.environment.Sun
	lighting := Lighting{
		Sky:    radiance(ambient.Sky, ambient.Intensity),
		Ground: radiance(ambient.Ground, ambient.Intensity),
		Points: s.pass.Lighting.Points[:0],
	}
	if sun.Direction != (mgl32.Vec3{}) {
		lighting.Sun, lighting.ToSun = radiance(sun.Color, sun.Intensity), sun.Direction.Normalize().Mul(-1)
	}
	eye := s.camera.Position
	slices.SortStableFunc(s.lights, func(a, b PointLight) int {
		return cmp.Compare(a.Position.Sub(eye).Len()-a.Range, b.Position.Sub(eye).Len()-b.Range)
	})
	for _, light := range s.lights[:min(len(s.lights), MaxPointLights)] {
		lighting.Points = append(lighting.Points, LinearPointLight{light.Position, radiance(light.Color, light.Intensity), light.Range})
	}
	s.pass.Lighting = lighting
}
