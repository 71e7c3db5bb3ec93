package main

import (
	"bytes"
	"testing"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
)

func TestTheSunCastsShadowsThatShow(t *testing.T) {
	g := gametest.Start(t, game, gametest.Size(160, 90))
	shadowed := bytes.Clone(g.Screenshot().Pix)
	ecs.Resource[components.Environment](g.World()).Sun.ShadowRadius = 0
	darker := 0
	for i, lit := range g.Screenshot().Pix {
		if int(lit)-int(shadowed[i]) > 30 {
			darker++
		}
	}
	if darker < 100 {
		t.Errorf("shadows darken only %d channels", darker)
	}
}
