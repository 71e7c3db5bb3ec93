package draw_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/draw"
)

func TestABadNumberInTheEnvironmentIsNamed(t *testing.T) {
	for _, bad := range []float64{math.NaN(), math.Inf(1), -1} {
		run, err := peteca.NewRunner(draw.Plugin, peteca.RunConfig{})
		if err != nil {
			t.Fatal(err)
		}
		ecs.Resource[components.Environment](run.App.World).Sun.Intensity = float32(bad)
		for err == nil && run.Ticks() < 2*peteca.TickRate {
			err = run.Step(&input.Tick{})
		}
		if !strings.Contains(fmt.Sprint(err), "Environment's Sun.Intensity") {
			t.Errorf("with %v the error is %v", bad, err)
		}
	}
}
