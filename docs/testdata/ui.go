package docs

type Run struct {
	Score         int
	Paused, Music bool
}

var (
	run                    Run
	s                      struct{ Page int }
	p                      struct{ Name string }
	chosen, i              int
	slate, graphite, amber render.Color
	coin, purse            ecs.Entity
	purseRect              render.Rect
	portrait               ui.Painter
)
