package main

import (
	"testing"

	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
)

func TestF3OpensTheInspector(t *testing.T) {
	g := gametest.Start(t, game)
	g.WantNoText("Inspector")
	g.Press(input.KeyF3)
	g.UntilSees("Inspector")
}
