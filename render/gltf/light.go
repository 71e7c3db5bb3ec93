package gltf

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// Light is one of KHR_lights_punctual. It shines from a node, along the node's -Z.
type Light struct {
	Name  string
	Color render.Color
	// Intensity is in the units of a [render.Sun], or of a [render.PointLight] with InverseSquare.
	Intensity float32
	// Directional marks a sun, which has no Range.
	Directional bool
	// Range is the file's or, if it gives none, where the light is too dim to see.
	Range float32
	// Angle and InnerAngle are zero unless it is a spot light.
	Angle, InnerAngle float32
}

type lightJSON struct {
	Name, Type       string
	Color            []float32
	Intensity, Range *float32
	Spot             struct {
		InnerConeAngle float32
		OuterConeAngle *float32
	}
}

// A file has no exposure. Most are made to be seen at 1, but Blender writes real lux and candelas,
// which are 683 times its own units. A light past one of these limits tells the two apart.
const (
	lumensPerWatt            = 683
	mostLux, mostCandelas    = 50, 200
	dimmest                  = 1.0 / 256 // of white, in linear light
	longestRange, widestCone = 1e6, math.Pi / 2
)

func (r *reader) readLights() error {
	given := r.doc.Extensions.Punctual.Lights
	exposure := float32(1 / math.Pi) // a matte surface spreads light over a hemisphere
	if slices.ContainsFunc(given, lightJSON.isDazzling) {
		exposure /= lumensPerWatt
	}
	for i := range given {
		light, err := given[i].read(exposure)
		if err != nil {
			return fmt.Errorf("KHR_lights_punctual: %w", in("lights", i, err))
		}
		r.model.Lights = append(r.model.Lights, light)
	}
	return nil
}

func (l lightJSON) isDazzling() bool {
	return l.Intensity != nil && (*l.Intensity > mostCandelas || l.Type == "directional" && *l.Intensity > mostLux)
}

func (l *lightJSON) read(exposure float32) (Light, error) {
	color := mgl32.Vec3{1, 1, 1}
	if err := fill(color[:], "color", l.Color); err != nil {
		return Light{}, err
	}
	light := Light{Name: l.Name, Color: colorOf(color.Vec4(1)), Intensity: exposure * *cmp.Or(l.Intensity, new(float32(1)))}
	if light.Intensity < 0 || l.Range != nil && *l.Range < 0 {
		return light, errors.New("its intensity or its range is negative")
	}
	switch l.Type {
	case "directional":
		light.Directional = true
		return light, nil
	case "spot":
		light.Angle = mgl32.Clamp(*cmp.Or(l.Spot.OuterConeAngle, new(float32(math.Pi/4))), 1e-4, widestCone)
		light.InnerAngle = mgl32.Clamp(l.Spot.InnerConeAngle, 0, light.Angle)
	case "point":
	default:
		return light, fmt.Errorf("there is no type %.20q", l.Type)
	}
	if light.Range = float32(math.Sqrt(float64(light.Intensity) / dimmest)); l.Range != nil && *l.Range > 0 {
		light.Range = *l.Range
	}
	light.Range = min(light.Range, longestRange)
	return light, nil
}
