package docs

type Run struct {
	Won   bool
	Score int
}

var cave struct{ Game func(level int) peteca.Plugin }
