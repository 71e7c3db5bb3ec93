package docs

type (
	Summary struct {
		peteca.Outcome
		Kills int
	}
	Oven struct{}
	Cook struct{}
)
