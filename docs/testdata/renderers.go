package docs

var (
	game                 peteca.Plugin
	queue                input.Queue
	tick                 input.Tick
	width, height, scale float32
	sixtieth             *time.Ticker
)

func newRenderer() render.Renderer
func New() render.Renderer
func openConsole(launch.Window) (platform.Platform, error)
