package docs

type (
	Player struct{}
	Coin   struct{}
	Vase   struct{}
)
