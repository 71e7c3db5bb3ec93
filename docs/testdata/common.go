// What the snippets of every page take as given. The file with a page's name adds to it, and snippets_test.go implies the imports.
package docs

var (
	app     *peteca.App
	w       *ecs.World
	e, hero ecs.Entity
	f       *render.Frame
	t       *testing.T
	files   embed.FS

	in = peteca.Input(w)
	u  = ui.For(w)
	g  = gametest.Start(t, Game)
)

func Game(*peteca.App)
