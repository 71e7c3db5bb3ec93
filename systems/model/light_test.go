package model_test

import (
	"math"
	"testing"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/model"
)

func TestAFilesLightsShineFromTheirNodes(t *testing.T) {
	for name, light := range map[string]object{
		"point":       {"type": "point", "intensity": 50 * math.Pi},
		"spot":        {"type": "spot", "intensity": 50 * math.Pi, "spot": object{"innerConeAngle": 0.3}},
		"directional": {"type": "directional", "intensity": math.Pi / 2},
	} {
		t.Run(name, func(t *testing.T) {
			f := triangle()
			f.Root["extensions"] = object{"KHR_lights_punctual": object{"lights": []object{light}}}
			f.Add("nodes", object{"translation": []int{0, 0, 10}, "extensions": object{"KHR_lights_punctual": object{"light": 0}}})
			s := start(t, f, assets.Load[model.Model])
			if got := s.Screenshot().RGBAAt(202, 197).R; got < 185 || got > 190 {
				t.Errorf("the triangle is %d, want 188 for half of white", got)
			}
			ecs.Get[model.Instance](s.w, s.hero).Hidden = true
			s.Step(1)
			if l := s.Frame().Scene.Pass().Lighting; len(l.Points) > 0 || l.Sun.Len() > 0 {
				t.Errorf("a hidden model still shines: %v and a sun of %v", l.Points, l.Sun)
			}
		})
	}
}
