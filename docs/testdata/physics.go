package docs

type (
	Player struct{}
	Coin   struct{}
)
