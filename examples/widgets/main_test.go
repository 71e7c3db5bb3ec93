package main

import (
	"testing"

	"github.com/peteca-engine/peteca/games/gametest"
)

func TestEveryPageSuitsAPhone(t *testing.T) {
	g := gametest.Start(t, gallery, gametest.Phone())
	for page, text := range map[string]string{"Controls": "Play", "Data": "Fri", "Style": "Frosted", "Touch": "GLOW"} {
		g.Click(page)
		g.Step(20)
		g.WantText(text)
		g.WantTouchTargets()
	}
}

func TestRandomInputReplaysAndRollsBack(t *testing.T) {
	for seed, device := range []gametest.Option{gametest.Size(1280, 720), gametest.Phone()} {
		g := gametest.Start(t, gallery, device)
		g.Monkey(uint64(seed), 1500)
		g.CheckRollback(func() { g.Monkey(uint64(seed)+7, 500) })
		g.CheckReplay()
	}
}
