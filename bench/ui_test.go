package bench

import (
	"fmt"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/ui"
)

// BenchmarkUI times a tick and the building of its frame, for a window full of
// cards. A scroll view costs in proportion to its rows, and a list does not.
func BenchmarkUI(b *testing.B) {
	views := []struct {
		name  string
		rows  []int
		build func(u *ui.UI, rows int)
	}{
		{"scroll", []int{100, 1000}, func(u *ui.UI, rows int) {
			u.Scroll("Cards").Do(func() {
				for i := range rows {
					u.Box().Index(i).Do(func() { playerCard(u) })
				}
			})
		}},
		{"list", []int{100, 100_000}, func(u *ui.UI, rows int) {
			u.List("Cards", rows, 68, func(int) { playerCard(u) })
		}},
	}
	for _, view := range views {
		for _, rows := range view.rows {
			b.Run(fmt.Sprint(view.name, "/", rows), func(b *testing.B) {
				g := gametest.Start(b, func(app *peteca.App) {
					app.Use(ui.Plugin)
					app.OnUI(func(w *ecs.World) {
						u := ui.For(w)
						u.Screen().Do(func() { view.build(u, rows) })
					})
				})
				g.Step(3)
				g.WantText("Helena", "Vote")
				g.Benchmark(b)
			})
		}
	}
}

func playerCard(u *ui.UI) {
	u.Row().Pad(8).Radius(10).Fill(u.Theme.Surface).Do(func() {
		u.Icon(ui.IconPerson)
		u.Label("Helena").Bold().Grow()
		u.Badge("Alive", u.Theme.Success)
		u.Button("Vote")
	})
}
